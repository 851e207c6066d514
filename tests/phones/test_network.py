"""The LAN and the hotspot, on a made-up machine. This one's network is never touched."""

import asyncio
import os
import socket
import subprocess
import sys
from pathlib import Path

import ifaddr
import pytest

from kiosk.commands.doctor import Absent, Doctor
from kiosk.config import Config
from kiosk.engine.phones import Hotspot
from kiosk.errors import Fault
from kiosk.language.messages import Message
from kiosk.phones.link import network_for
from kiosk.phones.network import hotspot, lan, lan_or_hotspot, nmcli
from kiosk.phones.network.reach import PhonesConfig, Reach

OURS = Hotspot("Thing Kiosk", "abcdefghjkmn")
HOUSE = "Ann's: 2.4 GHz"
PROFILE = "thing-kiosk-hotspot"

# By the start of a name: whether it is hardware, its kind of link, and its DEVTYPE.
KINDS = {
    "lo": (False, 772, ""),
    "e": (True, 1, ""),
    "wl": (True, 1, "wlan"),
    "ww": (True, 1, "wwan"),
    "usb": (True, 1, "gadget"),
    "docker": (False, 1, "bridge"),
    "br": (False, 1, "bridge"),
    "veth": (False, 1, ""),
    "zt": (False, 1, ""),
    "tun": (False, 65534, ""),
    "tailscale": (False, 65534, ""),
    "wg": (False, 65534, "wireguard"),
}

# Its words and statuses are those of nmcli 1.42. Its state is the files beside it.
NMCLI = r"""#!/bin/bash
cd "${0%/*}"
shift 5
echo "$*" >>calls
fail() { echo "Error: $2" >&2; exit "$1"; }
failed() { fail 4 "Connection activation failed: $1"; }
[[ -e stopped ]] && fail 8 "NetworkManager is not running."
[[ -e hung ]] && exec sleep 60
on=$(<on)
case $* in
    *"device show")
        state="30 (disconnected)"
        [[ $on ]] && state="100 (connected)"
        [[ -e off ]] && state="20 (unavailable)"
        [[ -e unmanaged ]] && state="10 (unmanaged)"
        row='GENERAL.DEVICE:%s\nGENERAL.TYPE:%s\nGENERAL.STATE:%s\nGENERAL.CONNECTION:%s\n'
        wifi="${row}WIFI-PROPERTIES.AP:%s\n\n"
        [[ -e no_wifi ]] || printf "$wifi" wlan0 wifi "$state" "$on" "$(<ap)"
        [[ -e spare ]] && printf "$wifi" wlan1 wifi "30 (disconnected)" "" yes
        printf "$row" lo loopback "100 (connected (externally))" lo ;;
    *"connection show") echo lo; [[ -e no_profile ]] || echo thing-kiosk-hotspot ;;
    "general permissions")
        [[ -e no_rule ]] && may=(auth no) || may=(yes yes)
        printf 'org.freedesktop.NetworkManager.%s:%s\n' \
            network-control "${may[0]}" wifi.scan auth wifi.share.protected "${may[1]}" ;;
    "radio wifi") [[ -e off ]] && echo disabled || echo enabled ;;
    *general)
        [[ -e joining ]] || { echo disconnected:started; exit; }
        echo connecting:started; mv joining on ;;
    "connection up id thing-kiosk-hotspot "*)
        : >on
        [[ -e unplugged ]] && failed "No suitable device found for this connection"
        echo "$4" >on
        [[ -e slow ]] && fail 3 "Timeout expired (30 seconds)"
        [[ -e stuck ]] && exec sleep 60
        echo "Connection successfully activated" ;;
    "connection up id "*) echo "$4" >joining ;;
    "connection down id $on") : >on ;;
    "connection down id "*) fail 10 "'$4' is not an active connection." ;;
    *) fail 2 "argument '$1' not understood." ;;
esac
"""


class Machine:
    def __init__(self, folder):
        self.folder = folder
        self.addresses = {}
        self.wifi = ""
        self.set("ap", "yes")
        self.set("dnsmasq")
        self.set("password", f"{OURS.password}\n")
        self.set("nmcli", NMCLI).chmod(0o755)
        self.has("lo 127.0.0.1", "wlan0")

    def set(self, name, text=""):
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def has(self, *interfaces):
        """Each is like "eth0 192.168.1.20", and then perhaps "router" or "down"."""
        routes = ["Iface Destination Gateway Flags RefCnt Use Metric Mask MTU Window IRTT"]
        for label, *words in map(str.split, interfaces):
            name = label.partition(":")[0]
            is_hardware, link, kind = next(v for k, v in KINDS.items() if name.startswith(k))
            facts = {"type": link, "operstate": "down" if "down" in words else "up"}
            facts["uevent"] = (f"DEVTYPE={kind}\n" if kind else "") + f"INTERFACE={name}"
            for file, fact in (facts | ({"device": ""} if is_hardware else {})).items():
                self.set(f"sys/class/net/{name}/{file}", f"{fact}\n")
            routes.append(f"{name} 0001A8C0 00000000 0001 0 0 100 00FFFFFF 0 0 0")
            if "router" in words:
                routes.append(f"{name} 00000000 0101A8C0 0003 0 0 100 00000000 0 0 0")
            if words:
                self.addresses[label] = words[0]
        self.set("proc/net/route", "\n".join(routes))

    @property
    def wifi(self):
        """The profile that the Wi-Fi is on."""
        return (self.folder / "on").read_text().strip()

    @wifi.setter
    def wifi(self, profile):
        self.set("on", profile)

    @property
    def changes(self):
        calls = self.folder / "calls"
        lines = calls.read_text().splitlines() if calls.exists() else []
        return [line for line in lines if line.startswith("connection")]

    def adapters(self):
        on_wifi = {PROFILE: {"wlan0": "10.82.0.1"}, HOUSE: {"wlan0": "192.168.1.30"}}
        return [
            ifaddr.Adapter(
                name, name, [ifaddr.IP(("fe80::1", 0, 2), 64, name), ifaddr.IP(ip, 24, name)]
            )
            for name, ip in (self.addresses | on_wifi.get(self.wifi, {})).items()
        ]


@pytest.fixture
def machine(tmp_path, monkeypatch):
    machine = Machine(tmp_path)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    monkeypatch.setattr(ifaddr, "get_adapters", machine.adapters)
    monkeypatch.setattr(lan, "ROOT", tmp_path)
    monkeypatch.setattr(lan, "IW", tmp_path / "iw")
    monkeypatch.setattr(lan_or_hotspot, "LOOK_EVERY", 0.01)
    monkeypatch.setattr(lan_or_hotspot, "TO_SCAN", 0)
    for name in "PASSWORD", "DNSMASQ", "COUNTRY", "RASPI_CONFIG":
        monkeypatch.setattr(hotspot, name, tmp_path / name.lower())
    return machine


@pytest.fixture
def network(machine):
    return network_for(PhonesConfig())


async def until(condition):
    while not condition():  # noqa: ASYNC110 (another process brings it about)
        await asyncio.sleep(0.01)


async def fault_of(attempt):
    with pytest.raises(Fault) as caught:
        await attempt
    assert isinstance(caught.value.message, Message)
    return caught.value.message


@pytest.mark.parametrize(
    ("interfaces", "chosen"),
    [
        ("docker0 172.17.0.1, br-5f2 172.18.0.1, wlp2s0 192.168.1.7", "192.168.1.7"),
        ("tun0 10.8.0.2 router, wg0 10.9.0.2, zt3jn 10.147.1.2, eth0 10.0.0.5", "10.0.0.5"),
        ("wwan0 10.64.2.9 router, usb0 10.12.194.1, wlan0 172.20.10.3", "172.20.10.3"),
        ("wlan0 192.168.1.7 router, eth0 192.168.1.8 router", "192.168.1.8"),
        ("eth0 192.168.7.2, wlan0 192.168.1.7 router", "192.168.1.7"),
        ("eth0 192.168.1.8 router down, wlan0 192.168.1.7", "192.168.1.7"),
        ("eth0:avahi 169.254.7.7 router, wlan0 192.168.1.7", "192.168.1.7"),
        ("eth0:avahi 169.254.7.7", "169.254.7.7"),
        ("eth0 203.0.113.9 router, eth1 192.168.0.1", "192.168.0.1"),
        ("eth0 203.0.113.9 router, wlan0 100.64.3.3", None),
        ("tailscale0 100.101.1.2, br0 192.168.1.9 router, veth1 169.254.1.1", None),
    ],
)
async def test_the_address_is_the_one_on_the_real_lan(machine, network, interfaces, chosen):
    machine.has(*interfaces.split(","))
    assert await network.lan_address() == chosen


async def test_the_config_overrules_the_choice(machine):
    machine.has("eth0 192.168.1.8", "br0 192.168.2.9")
    reach = await network_for(PhonesConfig(address="192.168.2.9")).up(by_hotspot=False)
    assert reach == Reach("192.168.2.9", can_switch=True)


async def test_an_address_that_the_box_lacks_is_a_fault_and_not_a_reason_for_the_hotspot(machine):
    network = network_for(PhonesConfig(address="192.168.2.9"))
    assert "192.168.2.9 isn't this box's" in await fault_of(network.up(by_hotspot=False))
    assert machine.changes == []


async def test_a_loopback_address_leaves_the_network_alone(machine):
    network = network_for(PhonesConfig(address="127.0.0.2"))
    assert await network.up(by_hotspot=True) == Reach("127.0.0.2")
    assert machine.changes == []


async def test_the_wifi_is_taken_only_for_the_hotspot_and_is_given_back(machine, network):
    machine.wifi = HOUSE
    on_the_lan = await network.up(by_hotspot=False)
    await network.down()
    assert (on_the_lan, machine.changes) == (Reach("192.168.1.30", can_switch=True), [])
    assert await network.up(by_hotspot=True) == Reach("10.82.0.1", OURS, can_switch=True)
    assert machine.wifi == PROFILE
    await network.down()
    assert await network.up(by_hotspot=False) == on_the_lan  # which it has had to wait for


async def test_with_no_lan_it_is_the_hotspot(machine, network):
    assert await network.up(by_hotspot=False) == Reach("10.82.0.1", OURS, can_switch=False)
    await network.down()
    assert machine.wifi == ""


async def test_a_cable_is_something_to_switch_back_to(machine, network):
    machine.has("eth0 192.168.1.8")
    assert (await network.up(by_hotspot=True)).can_switch


async def test_a_spare_radio_leaves_the_box_on_its_network(machine, network):
    machine.wifi = HOUSE
    machine.set("spare")
    await network.up(by_hotspot=True)
    assert machine.changes == [f"connection up id {PROFILE} ifname wlan1"]


async def test_after_a_boot_a_network_that_is_on_its_way_is_waited_for(machine, network):
    machine.set("joining", HOUSE)
    assert (await network.up(by_hotspot=False)).address == "192.168.1.30"


async def test_a_network_that_never_comes_gives_way_to_the_hotspot(machine, network, monkeypatch):
    monkeypatch.setattr(lan_or_hotspot, "TO_JOIN", 0.05)
    machine.set("nmcli", NMCLI.replace("disconnected:started", "connecting:started"))
    assert (await network.up(by_hotspot=False)).hotspot == OURS


async def test_a_hotspot_that_a_crash_left_keeps_its_guests(machine, network):
    machine.wifi = PROFILE
    assert (await network.up(by_hotspot=True))[:2] == ("10.82.0.1", OURS)
    assert machine.changes == []
    await network.down()
    assert machine.wifi == ""


async def test_a_hotspot_that_a_crash_left_is_not_taken_for_the_lan(machine, network, monkeypatch):
    monkeypatch.setattr(lan_or_hotspot, "TO_SCAN", 10)
    machine.wifi = PROFILE
    opening = asyncio.create_task(network.up(by_hotspot=False))
    await until(lambda: not machine.wifi)
    await asyncio.sleep(0.1)  # NetworkManager scans, and says only that it is disconnected
    machine.wifi = HOUSE
    assert (await opening)[:2] == ("192.168.1.30", None)
    assert machine.changes == [f"connection down id {PROFILE}"]


MISHAPS = {
    "no password": (lambda m: (m.folder / "password").unlink(), "installed with NetworkManager"),
    "no wifi": (lambda m: m.set("no_wifi"), "no Wi-Fi that can be a hotspot"),
    "client only": (lambda m: m.set("ap", "no"), "no Wi-Fi that can be a hotspot"),
    "off": (lambda m: m.set("off"), "nmcli radio wifi on"),
    "no country": (
        lambda m: [m.set("off"), m.set("raspi_config"), m.set("country", "00\n")],
        "country",
    ),
    "off on a pi": (
        lambda m: [m.set("off"), m.set("raspi_config"), m.set("country", "GB\n")],
        "radio wifi on",
    ),
    "unmanaged": (lambda m: m.set("unmanaged"), "can't use the Wi-Fi"),
}
DEFECTS = {
    "stopped": (lambda m: m.set("stopped"), "NetworkManager isn't answering"),
    "no profile": (lambda m: m.set("no_profile"), "Install the box again"),
    "no rule": (lambda m: m.set("no_rule"), "Install the box again"),
    "no dnsmasq": (lambda m: (m.folder / "dnsmasq").unlink(), "Install the box again"),
    "empty password": (lambda m: m.set("password"), "Install the box again"),
}


@pytest.mark.parametrize("case", MISHAPS | DEFECTS)
async def test_a_hotspot_that_cannot_be_had_names_the_fix(machine, network, case):
    spoil, fix = (MISHAPS | DEFECTS)[case]
    spoil(machine)
    assert fix in (cause := await fault_of(network.up(by_hotspot=True)))
    assert await fault_of(network.up(by_hotspot=False)) == f"{lan_or_hotspot.NO_LAN}. {cause}"
    machine.has("eth0 192.168.1.8")
    assert await network.up(by_hotspot=False) == Reach("192.168.1.8", can_switch=False)
    assert machine.changes == []
    with pytest.raises(Fault if case in DEFECTS else Absent, match=fix):
        await Doctor(Config(), None).hotspot()


async def test_without_nmcli_the_lan_still_serves(machine, network, monkeypatch):
    monkeypatch.setenv("PATH", str(machine.folder / "nowhere"))
    assert "needs NetworkManager" in await fault_of(network.up(by_hotspot=False))
    machine.has("eth0 192.168.1.8")
    assert await network.up(by_hotspot=False) == Reach("192.168.1.8")


@pytest.mark.parametrize("failure", ["unplugged", "slow"])
async def test_a_hotspot_that_fails_to_start_gives_the_wifi_back(machine, network, failure, caplog):
    machine.wifi = HOUSE
    machine.set(failure)
    assert "wouldn't start" in await fault_of(network.up(by_hotspot=True))
    assert "Error: " in caplog.text
    assert (await network.up(by_hotspot=False)).address == "192.168.1.30"


async def test_the_loop_runs_on_while_it_starts_and_giving_up_gives_the_wifi_back(machine, network):
    machine.wifi = HOUSE
    machine.set("stuck")
    starting = asyncio.create_task(network.up(by_hotspot=True))
    await until(lambda: machine.wifi == PROFILE)
    starting.cancel()
    await asyncio.wait([starting])
    assert machine.changes[1:] == [f"connection down id {PROFILE}", f"connection up id {HOUSE}"]


async def test_an_nmcli_that_hangs_is_given_up(machine, network, monkeypatch):
    monkeypatch.setattr(nmcli, "PATIENCE", 0.05)
    machine.set("hung")
    assert "isn't answering" in await fault_of(network.up(by_hotspot=True))


async def test_doctor_does_not_start_a_hotspot_that_is_sound(machine):
    assert "wlan0 can be 'Thing Kiosk'" in await Doctor(Config(), None).hotspot()
    assert machine.changes == []


@pytest.mark.parametrize(
    ("phones", "check", "verdict", "words"),
    [
        (PhonesConfig(), Doctor.lan, Absent, "No network"),
        (PhonesConfig(allowed=False, address="10.0.0.9"), Doctor.lan, Absent, "forbids"),
        (PhonesConfig(allowed=False), Doctor.hotspot, Absent, "forbids"),
        (PhonesConfig(address="10.0.0.9"), Doctor.lan, Fault, "isn't this box's"),
    ],
)
async def test_doctor_fails_only_what_was_asked_for(machine, phones, check, verdict, words):
    with pytest.raises(verdict, match=words):
        await check(Doctor(Config(phones=phones), None))


async def test_doctor_fails_a_wifi_that_saves_power(machine):
    def iw_says(state):
        machine.set("iw", f'#!/bin/sh\n[ "$2" = wlan0 ] && echo "Power save: {state}"').chmod(0o755)

    machine.wifi = HOUSE
    doctor = Doctor(Config(phones=PhonesConfig(port=0)), None)
    iw_says("on")
    with pytest.raises(Fault, match="sudo iw dev wlan0 set power_save off"):
        await doctor.lan()
    iw_says("off")
    assert "192.168.1.30" in await doctor.lan()


async def test_doctor_finds_a_port_that_is_taken(machine):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        doctor = Doctor(Config(phones=PhonesConfig(address="127.0.0.1", port=port)), None)
        with pytest.raises(Fault, match=f"port {port} can't be used: Address already in use"):
            await doctor.lan()
    assert f"http://127.0.0.1:{port}" in await doctor.lan()


def test_the_kernel_is_read_as_it_really_writes():
    [loopback] = [each for each in lan.interfaces() if each.address == "127.0.0.1"]
    assert loopback == lan.Interface("lo", "127.0.0.1", False, False, True, False)


def test_the_config_loads_nothing_that_phones_need():
    code = "import sys, kiosk.config; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=Path(__file__).parents[2])
    assert {b"ifaddr", b"kiosk.phones.network.lan", b"kiosk.phones.network.hotspot"}.isdisjoint(
        loaded.split()
    )

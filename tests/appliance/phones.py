"""Has the installed box seat phones under QEMU, on a LAN and on its hotspot. As root:

    python -m tests.appliance.phones DIR

It builds the image in DIR, and leaves a screenshot there for each step. The guest has no
network card: every network in this is inside it.
"""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

import numpy as np
import zxingcpp

from tests.appliance import radios
from tests.appliance.boot import ADD_NAMES, AS_THE_BOX, BANNER, LOG, NEXT, PARTY, PLAY, RESUME
from tests.appliance.machine import HEIGHT, WIDTH, Machine, wait_for

PYTHON = "/opt/thing-kiosk/bin/python"
ON_THE_LAN, ON_THE_HOTSPOT = f"{radios.ON_THE_LAN}:8080", "10.82.0.1:8080"
OTHER_PORT = 2222

PHONES, HOME = (580, 294), (165, 294)
TO_THE_HOTSPOT, TO_THE_HOUSE = (516, 304), (400, 330)
DONE_ON_THE_LAN, DONE_ON_THE_HOTSPOT = (604, 318), (502, 348)  # both amber


def scan(box):
    """The QR codes on the screen: the Wi-Fi's, if there is one, and then the page's."""
    picture = np.frombuffer(box.screen(), np.uint8).reshape(HEIGHT, WIDTH, 3)
    return sorted(code.text for code in zxingcpp.read_barcodes(picture))


def listening(box):
    return box.shell("ss -Hltnup | grep thing-kiosk | awk '{print $5}'")


def take_a_seat(box, url, name, token=""):
    phone = f"{radios.PHONE} {PYTHON} /srv/thing-kiosk/tests/appliance/phone.py"
    said = box.shell(f"{phone} {url} {name} {token} 2>&1")
    assert said.startswith("seated "), said
    return said.split()[1]


def reaches(box, address):
    connect = f"timeout 20 bash -c ': </dev/tcp/{address}/{OTHER_PORT}' 2>/dev/null"
    return box.shell(f"{radios.PHONE} {connect} && echo yes") == "yes"


def set_the_scene(box):
    box.expect("1 home", BANNER)
    box.plug_in_a_panel()
    radios.switch_on(box)
    radios.add_a_container(box)
    radios.join_the_house(box)
    for place in "", "ip netns exec container":
        box.shell(f"systemd-run -q {place} busybox httpd -f -p {OTHER_PORT} -h /mnt")


def seat_a_phone_on_the_lan(box):
    box.touch(*PARTY)
    box.expect("2 seating", ADD_NAMES)
    assert listening(box) == ""
    box.touch(*PHONES)
    box.expect("3 a code for the LAN", DONE_ON_THE_LAN)
    [url] = scan(box)
    assert (listening(box), url.split("/")[2]) == (ON_THE_LAN, ON_THE_LAN)
    radios.phone_joins(box, radios.HOUSE, radios.HOUSE_PASSWORD)
    take_a_seat(box, url, "Ann")
    assert reaches(box, radios.ON_THE_LAN)
    box.expect("4 a phone is seated by the LAN", DONE_ON_THE_LAN)


def switch_to_the_hotspot(box, step):
    """Returns the page's address, and the Wi-Fi's name and password, as a camera reads them."""
    box.touch(*TO_THE_HOTSPOT)
    box.expect(step, DONE_ON_THE_HOTSPOT)
    code, url = scan(box)
    wifi = dict(field.split(":") for field in code.removeprefix("WIFI:").split(";") if field)
    assert (listening(box), url.split("/")[2]) == (ON_THE_HOTSPOT, ON_THE_HOTSPOT)
    return url, wifi["S"], wifi["P"]


def seat_a_phone_on_the_hotspot(box):
    url, *wifi = switch_to_the_hotspot(box, "5 two codes for the hotspot")
    assert radios.phone_joins(box, *wifi).startswith("10.82.0.")
    take_a_seat(box, url, "Bo")
    box.expect("6 a phone is seated by the hotspot", DONE_ON_THE_HOTSPOT)
    others = "10.82.0.1", radios.CONTAINER
    assert not any(reaches(box, address) for address in others)
    box.shell("nft delete table inet thing-kiosk-wlan0")
    assert all(reaches(box, address) for address in others)
    print("ok  only the firewall kept it from another port, and from a host behind the box")
    box.touch(*TO_THE_HOUSE)
    box.expect("7 back on the LAN", DONE_ON_THE_LAN)
    assert listening(box) == ON_THE_LAN


def leave(box):
    switch_to_the_hotspot(box, "8 the hotspot again")
    box.touch(*DONE_ON_THE_HOTSPOT)
    box.touch(*HOME)
    box.expect("9 home", BANNER)
    wait_for("the Wi-Fi to be given back", lambda: radios.is_on_the_house(box))
    assert (listening(box), box.shell("nft list tables")) == ("", "")
    print("ok  leaving closed the port, and gave the Wi-Fi back")


def crash_in_a_game(box):
    box.touch(*PARTY)
    box.touch(*PHONES)
    box.expect("10 the hotspot is remembered", DONE_ON_THE_HOTSPOT)
    url, wifi = scan(box)[1], ("Thing Kiosk", box.shell("cat /etc/thing-kiosk/hotspot-password"))
    radios.phone_joins(box, *wifi)
    tokens = {name: take_a_seat(box, url, name) for name in ("Cy", "Di", "Ed")}
    box.touch(*DONE_ON_THE_HOTSPOT)
    box.touch(*NEXT)
    box.expect("11 which game", PLAY)
    box.touch(*PLAY)
    wait_for("a game", lambda: "Ed" in box.shell(f"{AS_THE_BOX} export 2>&1"))
    box.restarts_after("KILL")
    wait_for("the Wi-Fi to be given back", lambda: radios.is_on_the_house(box))
    box.expect("12 SIGKILL gave the Wi-Fi back", BANNER)
    box.touch(*BANNER)
    wait_for("the hotspot", lambda: listening(box) == ON_THE_HOTSPOT)
    radios.phone_joins(box, *wifi)
    take_a_seat(box, url, "Cy", tokens["Cy"])
    box.expect("13 resumed with the phone in its seat", RESUME)


def stop_and_uninstall(box):
    box.shell("systemctl stop thing-kiosk")
    wait_for("the Wi-Fi to be given back", lambda: radios.is_on_the_house(box))
    print(report := box.shell(f"cd /root && {AS_THE_BOX} doctor | grep -E '^.{{6}}(lan|hotspot)'"))
    assert [line.split()[0] for line in report.splitlines()] == ["ok", "ok"]
    box.shell("mv /usr/sbin/nft /root")
    said = box.shell("nmcli connection up thing-kiosk-hotspot 2>&1")
    box.shell("mv /root/nft /usr/sbin")
    assert "activation failed" in said, said
    print("ok  with no firewall, the hotspot doesn't start")
    box.shell("/srv/thing-kiosk/run uninstall 2>&1")
    assert "hotspot" not in box.shell("nmcli connection; find /etc -name '*hotspot*'")
    wait_for("the house", lambda: radios.is_on_the_house(box))
    print("ok  uninstalled, and still on its network")


STEPS = (
    *(set_the_scene, seat_a_phone_on_the_lan, seat_a_phone_on_the_hotspot, leave),
    *(crash_in_a_game, stop_and_uninstall),
)


def main(folder):
    subprocess.run([Path(__file__).with_name("image"), folder], check=True)
    with closing(Machine(folder, "speaker")) as box:
        box.plug_in("usb-audio", "speaker", audiodev="speaker")
        for step in STEPS:
            step(box)
        print(box.shell(LOG))


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())

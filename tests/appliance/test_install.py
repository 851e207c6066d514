"""The installer and the unit, as far as they can be checked without booting. boot.py boots."""

import configparser
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.markers import Marker

from kiosk import config
from kiosk.menus.power import LOGIN_PROMPT
from kiosk.phones.network import hotspot
from kiosk.phones.network.reach import LOCAL_RANGES

ROOT = Path(__file__).parents[2]
UNIT = ROOT / "systemd" / "thing-kiosk.service"


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    # It also checks that the program is there, so it is pointed at this environment's.
    (tmp_path / UNIT.name).write_text(UNIT.read_text().replace("/opt/thing-kiosk", sys.prefix))
    result = subprocess.run(
        ["systemd-analyze", "verify", tmp_path / UNIT.name], capture_output=True, text=True
    )
    assert (result.returncode, UNIT.name in result.stderr) == (0, False), result.stderr


def test_a_display_that_is_not_ready_is_tried_again_without_limit():
    unit = configparser.ConfigParser(strict=False)
    unit.read(UNIT)
    assert (unit["Service"]["Restart"], unit["Unit"]["StartLimitIntervalSec"]) == ("always", "0")
    assert unit["Service"]["Environment"] == "SDL_VIDEODRIVER=kmsdrm"  # never off screen


def test_the_unit_allows_only_local_ipv4_and_gives_the_wifi_back():
    unit = configparser.ConfigParser(strict=False)
    unit.read(UNIT)
    service = unit["Service"]
    assert set(service["RestrictAddressFamilies"].split()) == {"AF_UNIX", "AF_NETLINK", "AF_INET"}
    assert (service["IPAddressDeny"], *service["IPAddressAllow"].split()) == ("any", *LOCAL_RANGES)
    assert f"nmcli connection down id {hotspot.PROFILE} " in service["ExecStopPost"]


def test_the_config_that_is_installed_is_a_good_one():
    assert config.read(ROOT / "systemd" / "config.toml") == config.Config(fullscreen=True)


@pytest.mark.parametrize("command", ["install", "uninstall"])
def test_a_dry_run_says_what_it_would_do_and_does_none_of_it(command):
    refuse = "".join(
        f"{name}() {{ exit 9; }};"
        for name in ("install", "rm", "ln", "useradd", "apt-get", "runuser")
    )
    script = f'source "$1"; {refuse} main {command} --dry-run'
    said = subprocess.check_output(["bash", "-c", script, "test", ROOT / "run"], text=True)
    assert "/etc/systemd/system/thing-kiosk.service" in said
    assert not re.search(r"\brm .*/var/lib", said)
    assert ("systemctl -q enable" in said) == (command == "install")


def installer(script):
    """Its functions, on a machine where NetworkManager is enabled but nothing is running."""
    sources = 'source "$1"; source "$HOME_DIR/systemd/install.sh"'
    stand_ins = "systemctl() { [[ $* == *is-enabled* ]]; }; install_packages() { :; }"
    command = ["bash", "-c", f"{sources}; {stand_ins}; {script}", "test", ROOT / "run"]
    return subprocess.check_output(command, text=True, stderr=subprocess.STDOUT)


def test_uninstall_removes_every_file_that_was_put_in_etc_but_the_config():
    files = {
        command: set(re.findall(r" (/etc/[\w./-]+)", installer(f"{command}_box --dry-run")))
        for command in ("install", "uninstall")
    }
    profile = f"/etc/NetworkManager/system-connections/{hotspot.PROFILE}.nmconnection"
    assert sum("polkit" in file or "wifi" in file for file in files["install"]) == 4
    assert files["install"] - files["uninstall"] <= {"/etc/thing-kiosk/config.toml"}
    assert files["uninstall"] >= {profile, str(hotspot.PASSWORD)}


def test_a_network_that_another_manager_runs_is_left_alone():
    said = installer("systemctl() { return 1; }; install_box --dry-run")
    assert "the box gets no hotspot" in said
    assert not re.search(r"^\+ .*(hotspot|profile|NetworkManager|nmcli)", said, re.MULTILINE)
    assert "network-manager" not in (ROOT / "systemd" / "packages.txt").read_text()


def test_the_hotspot_has_its_own_password_which_an_upgrade_keeps(tmp_path):
    def install(folder):
        places = f"SERVICE=$(id -g); PROFILE={folder}/profile; PASSWORD={folder}/password"
        only_those = 'step() { echo "+ $*"; if [[ $1 == write_* ]]; then "$@"; fi; }'
        said = installer(f"{places}; {only_those}; install_hotspot")
        profile = configparser.ConfigParser()
        profile.read(folder / "profile")
        password = profile["wifi-security"]["psk"]
        assert password not in said
        assert re.fullmatch("[a-z]{12}", password)
        assert (folder / "password").read_text().strip() == password
        modes = [(folder / file).stat().st_mode & 0o777 for file in ("profile", "password")]
        assert modes == [0o600, 0o640]
        return password

    assert install(tmp_path / "one") == install(tmp_path / "one") != install(tmp_path / "other")


def test_the_profile_is_the_one_that_the_box_tells_guests_of():
    profile = configparser.ConfigParser()
    profile.read(ROOT / "systemd" / "hotspot.nmconnection")
    connection, wifi, ipv4 = (profile[part] for part in ("connection", "wifi", "ipv4"))
    assert (connection["id"], connection["autoconnect"]) == (hotspot.PROFILE, "false")
    assert (wifi["ssid"], wifi["band"]) == (hotspot.NAME, "bg")
    assert (ipv4["method"], ipv4["address1"]) == ("shared", f"{hotspot.ADDRESS}/24")


@pytest.mark.parametrize("python", ["3.11", "3.13"])
def test_every_locked_dependency_has_a_wheel_for_a_pi(python):
    pi = {
        "sys_platform": "linux",
        "platform_machine": "aarch64",
        "python_full_version": f"{python}.2",
    }
    locked = tomllib.loads((ROOT / "uv.lock").read_text())["package"]

    def needs(package):
        extras = package.get("optional-dependencies", {}).get("neural", [])
        for needed in package.get("dependencies", []) + extras:
            if "marker" not in needed or Marker(needed["marker"]).evaluate(pi):
                [found] = [
                    p
                    for p in locked
                    if (p["name"], p["version"])
                    == (needed["name"], needed.get("version", p["version"]))
                ]
                yield found
                yield from needs(found)

    tag = "cp" + python.replace(".", "")
    glibc = r"manylinux(2014|_2_([12]\d|3[0-6]))"  # Bookworm has 2.36
    fits = re.compile(rf"-(none-any|({tag}-{tag}|abi3|py3-none)-.*{glibc}_aarch64.*)\.whl")
    packages = list(needs(next(p for p in locked if p["name"] == "thing-kiosk")))
    assert {"kivy", "onnxruntime", "numpy", "miniaudio", "cffi"} <= {
        package["name"] for package in packages
    }
    assert [
        p["name"] for p in packages if not any(fits.search(w["url"]) for w in p.get("wheels", []))
    ] == []


SMALL_PI = "memory_kb() { echo 430000; }"
NO_PIPER = 'step() { echo "+ $*"; [[ $* != *"--extra neural"* ]]; }'
NO_HUB = 'step() { echo "+ $*"; [[ $* != *"voice install"* ]]; }'


@pytest.mark.parametrize(
    ("machine", "flags", "fetches", "why_plain"),
    [
        (":", "", True, ""),
        (":", "--no-neural", False, ""),
        ("NO_NEURAL=/", "", False, "installed with --no-neural"),
        ("NO_NEURAL=/", "--neural", True, ""),
        (SMALL_PI, "", False, "under 1 GB"),
        (SMALL_PI, "--neural", True, ""),
        (NO_PIPER, "", False, "Piper could not be installed"),
        (NO_HUB, "", True, "could not be fetched"),
    ],
)
def test_the_neural_voice_is_the_default_and_an_install_ends_well_without_it(
    machine, flags, fetches, why_plain
):
    said = installer(f"memory_kb() {{ echo 920000; }}; {machine}; install_box --dry-run {flags}")
    assert ("voice install" in said, "voice render" in said) == (fetches, True)
    assert ("sudo ./run install --neural" in said, why_plain in said) == (bool(why_plain), True)
    syncs = [line for line in said.splitlines() if "uv sync" in line]
    assert ("--extra neural" in syncs[-1], "enable thing-kiosk" in said) == (fetches, True)


def test_the_installer_says_how_to_get_in_again_before_the_box_takes_the_console():
    said = installer("is_booted() { true; }; install_box --dry-run")
    assert said.index("Settings, then Terminal") < said.index("+ systemctl start")
    assert "systemd.mask=thing-kiosk.service" in said


def test_the_login_prompt_that_the_box_may_start_is_the_one_that_stops_it():
    assert f"Conflicts={LOGIN_PROMPT}\n" in UNIT.read_text()
    assert f'"{LOGIN_PROMPT}"' in UNIT.with_name("50-thing-kiosk.rules").read_text()

"""`./run`, with stand-ins for the commands that would change this machine."""

import subprocess
from pathlib import Path

import pytest

RUN = Path(__file__).parents[2] / "run"
STAND_INS = """
source "$1"; HOME_DIR=$2; BIN=$2/.venv/bin
is_installed() { [[ $1 == python3 ]]; }
sudo() { "$@"; }
env() { "${@:2}"; }
apt-get() { echo "apt-get $*" >&2; }
install_uv() { UV="echo"; }
exec() { echo "$@"; }
"""


def run(tmp_path, script):
    (tmp_path / "systemd").symlink_to(RUN.parent / "systemd")
    command = ["bash", "-c", STAND_INS + script, "test", RUN, tmp_path]
    return subprocess.check_output(command, text=True, stderr=subprocess.STDOUT)


@pytest.mark.parametrize(
    ("system", "packages", "is_from_pypi"),
    [
        ("on_a_pi() { false; }", set(), False),
        ("on_a_pi() { true; }; apt-cache() { true; }", {"python3-lgpio"}, False),
        ("on_a_pi() { true; }; apt-cache() { return 100; }", {"swig", "gcc"}, True),
    ],
    ids=["no Pi", "Raspberry Pi OS", "Debian on a Pi"],
)
def test_a_pi_gets_the_pin_library_from_wherever_it_can_be_had(
    tmp_path, system, packages, is_from_pypi
):
    output = run(tmp_path, f"{system}; let_this_user_at_the_pins() {{ :; }}; main --version")
    [install] = [line.split() for line in output.splitlines() if line.startswith("apt-get install")]
    assert "libespeak-ng1" in install
    assert {"python3", "xvfb", "python3-lgpio", "swig", "gcc"} & set(install) == packages
    assert ("--system-site-packages" in output) == bool(packages)
    assert ("--group pins" in output) == is_from_pypi


def test_on_a_pi_the_installer_gives_the_pins_a_group_before_it_adds_the_box_to_it(tmp_path):
    output = run(tmp_path, "on_a_pi() { true; }; getent() { true; }; main install --dry-run")
    assert output.index("+ make_a_group_for_the_pins") < output.index("+ usermod -aG gpio")


@pytest.mark.parametrize(
    ("display", "command"), [("true", ""), ("false", " demo party --speed 50")]
)
def test_with_no_display_it_plays_the_demo(tmp_path, display, command):
    output = run(tmp_path, f"has_display() {{ {display}; }}; main")
    assert output.endswith(f"thing-kiosk{command}\n")


@pytest.mark.parametrize("command", ["", "demo", "install --dry-run"])
def test_a_32_bit_system_is_refused_before_anything_is_installed(tmp_path, command):
    with pytest.raises(subprocess.CalledProcessError) as refused:
        run(tmp_path, f"dpkg() {{ echo armhf; }}; main {command}")
    [line] = refused.value.output.splitlines()
    assert "Raspberry Pi OS Lite (64-bit)" in line


TWO_RADIOS = """
iw() {
    case $* in
        dev) printf 'phy#1\\n\\tInterface wlan1\\nphy#0\\n\\tInterface wlan0\\n' ;;
        "dev wlan0 get power_save") echo "Power save: on" ;;
        *"get power_save") echo "Power save: off" ;;
        *) echo "iw $*" ;;
    esac
}
on_a_pi() { true; }; has_display() { true; }; set_up() { :; }
"""


@pytest.mark.parametrize(
    ("arguments", "is_the_box"),
    [("", True), ("--config=a --data-dir b", True), ("--data-dir b export", False)],
)
def test_opening_the_box_on_a_pi_switches_off_the_wifis_power_saving(
    tmp_path, arguments, is_the_box
):
    said = run(tmp_path, f"{TWO_RADIOS} main {arguments}").splitlines()
    changes = [line for line in said if line.startswith("iw")]
    assert changes == ["iw dev wlan0 set power_save off"] * is_the_box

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


@pytest.mark.parametrize("flags", ["", "--neural"])
def test_the_neural_voice_is_installed_only_when_it_is_asked_for(flags):
    script = f'source "$1"; main install --dry-run {flags}'
    said = subprocess.check_output(["bash", "-c", script, "test", ROOT / "run"], text=True)
    assert ("--extra neural" in said) == ("voice install" in said) == bool(flags)

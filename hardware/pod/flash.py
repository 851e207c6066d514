"""Puts the firmware on a Pico, through mpremote."""

import subprocess
import sys
from pathlib import Path

from hardware.pod.ports import picos

FIRMWARE = Path(__file__).with_name("firmware.py")
_PATIENCE = 30


class FlashError(Exception):
    """The message names the fix."""


def flash(port: str | None) -> str:
    """Returns the port that it used."""
    found = [port] if port else picos()
    if not found:
        raise FlashError(
            "no Pico was found. Put MicroPython on it, and plug it in: see docs/makers/pods.md"
        )
    if len(found) > 1:
        raise FlashError(f"there are several Picos; choose one with --port: {', '.join(found)}")
    steps = ["connect", f"port:{found[0]}", "fs", "cp", str(FIRMWARE), ":main.py", "+", "reset"]
    try:
        done = subprocess.run(
            [sys.executable, "-m", "mpremote", *steps],
            capture_output=True,
            text=True,
            timeout=_PATIENCE,
        )
    except subprocess.TimeoutExpired:
        raise FlashError(f"{found[0]} didn't answer. Unplug it, and try again") from None
    if done.returncode:
        said = (done.stderr or done.stdout).strip().rpartition("\n")[2]
        raise FlashError(f"{found[0]} couldn't be written ({said}). Stop the box if it is running")
    return found[0]

"""What the system says of the computer that the box is on."""

import platform
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

from kiosk.language.messages import _

ROOT = Path("/")
NO_TOUCH = _("No touchscreen. Check its USB or ribbon cable")

_IS_DIRECT = 2  # an input device's property: what is touched is the screen itself


class TouchDevice(NamedTuple):
    name: str
    files: list[Path]


def model() -> str:
    name = _read("proc/device-tree/model") or _read("sys/class/dmi/id/product_name")
    return name.strip("\0\n ") or "unknown"


def today() -> date | None:
    """None on a Pi that hasn't had the time from a network since it started, as it has no clock."""
    is_set = "Raspberry Pi" not in model() or (ROOT / "run/systemd/timesync/synchronized").exists()
    return date.today() if is_set else None


def system() -> str:
    name = platform.system()
    with suppress(OSError):
        name = platform.freedesktop_os_release()["PRETTY_NAME"]
    return f"{name}, {platform.architecture()[0]}, Python {platform.python_version()}"


def kernel() -> str:
    return f"{platform.release()} {platform.machine()}"


def screens() -> list[str]:
    """The video outputs that have a screen connected."""
    outputs = sorted(ROOT.glob("sys/class/drm/*/status"))
    return [status.parent.name for status in outputs if _read(status).strip() == "connected"]


def touch_devices() -> list[TouchDevice]:
    """Panels, and then mice."""
    panels: list[TouchDevice] = []
    mice: list[TouchDevice] = []
    for device in _read("proc/bus/input/devices").split("\n\n"):
        fields = dict(line[3:].split("=", 1) for line in device.splitlines() if "=" in line)
        handlers = fields.get("Handlers", "")
        files = [ROOT / "dev/input" / name for name in handlers.split() if name.startswith("event")]
        is_a_panel = int(fields.get("PROP", "0"), 16) & _IS_DIRECT
        if is_a_panel or "mouse" in handlers:
            (panels if is_a_panel else mice).append(TouchDevice(fields["Name"].strip('"'), files))
    return panels + mice


def _read(path: str | Path) -> str:
    try:
        return (ROOT / path).read_text(errors="replace")
    except OSError:
        return ""

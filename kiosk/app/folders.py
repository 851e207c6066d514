"""Where the box keeps its files."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from kiosk.errors import BadInput

INSTALLED = Path("/var/lib/thing-kiosk")  # the data folder of the service


@dataclass(frozen=True)
class Folders:
    data: Path  # the store
    speech: Path  # rendered lines, which are safe to delete
    lines: Path  # the owner's recordings

    @classmethod
    def of(cls, data_dir: Path | None, own_lines: Path | None = None) -> Self:
        """By `--data-dir` and the config, or else in the user's usual places."""
        data = data_dir or _usual("data")
        if any(folder.is_file() for folder in (data, *data.parents)):
            raise BadInput(f"--data-dir: {data} is not a folder")
        return cls(data, (data_dir or _usual("cache")) / "speech", own_lines or data / "lines")

    @property
    def voices(self) -> Path:
        return self.data / "voices"


def where_an_installed_box_looks(data_dir: Path | None) -> str:
    """Advice for someone who gave no `--data-dir` on a machine where the box is installed."""
    is_astray = not data_dir and INSTALLED.is_dir()
    return f"For the installed box, use sudo and --data-dir {INSTALLED}" if is_astray else ""


def usual_config() -> Path:
    return _usual("config") / "config.toml"


def _usual(kind: str) -> Path:
    from platformdirs import PlatformDirs

    return Path(getattr(PlatformDirs("thing-kiosk"), f"user_{kind}_dir"))

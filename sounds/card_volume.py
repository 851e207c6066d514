"""A sound card's own volume controls, through amixer.

ALSA starts a new card at -20 dB, and the box's Volume can only turn it further down. Full scale is
no answer either: on a Pi's jack that is +4 dB, which clips.
"""

import logging
import os
import re
import subprocess
from typing import NamedTuple

log = logging.getLogger(__name__)

# A microphone has a playback volume too, and would howl.
_OUTPUTS = re.compile(r"Master|Speaker|Headphone|Headset|PCM|Front|.*\bOutput\b.*")
_CONTROL = re.compile(r"^Simple mixer control '(.*)',(\d+)\n((?:  .*\n)*)", re.MULTILINE)
_CHANNEL = re.compile(r": Playback(?: -?\d+ \[(\d+)%])?(?: \[(-?[\d.]+)dB])?(?: \[(on|off)])?")
_PATIENCE = 5  # seconds
_NEAR_ENOUGH = 2.0  # dB. A control moves in steps, and may have none at zero.


class Control(NamedTuple):
    """As its quietest channel is set."""

    name: str
    number: int  # among those of that name
    percent: int | None  # None: it is only a switch
    decibels: float | None  # None: the card doesn't say
    is_muted: bool

    @property
    def is_down(self) -> bool:
        is_near_zero = self.decibels is not None and self.decibels > -_NEAR_ENOUGH
        return self.is_muted or not (is_near_zero or self.percent in (None, 100))

    def __str__(self) -> str:
        if self.is_muted or self.percent is None:
            return f"{self.name} {'muted' if self.is_muted else 'on'}"
        level = f"{self.percent}%" if self.decibels is None else f"{self.decibels:g} dB"
        return f"{self.name} at {level}"


def controls(card: int) -> list[Control]:
    """Those that set how loud it plays. None, if it has none or amixer can't be run."""
    found = []
    for name, number, body in _CONTROL.findall(_amixer(card, "scontents")):
        channels = [channel for channel in _CHANNEL.findall(body) if any(channel)]
        if channels and _OUTPUTS.fullmatch(name):
            percents, decibels, switches = zip(*channels, strict=True)
            percent = min(map(int, percents)) if all(percents) else None
            level = min(map(float, decibels)) if all(decibels) else None
            found.append(Control(name, int(number), percent, level, "off" in switches))
    return found


def turn_up(card: int) -> None:
    """Unmutes each control, and sets it to 0 dB, or as near as it goes."""
    for control in controls(card):
        if control.is_down or (control.decibels or 0) > _NEAR_ENOUGH:
            level = "100%" if control.decibels is None else "0dB"
            volume = [] if control.percent is None else [level]
            which = f"'{control.name}',{control.number}"
            _amixer(card, "sset", which, "playback", *volume, *["unmute"] * control.is_muted)


def _amixer(card: int, *arguments: str) -> str:
    try:
        return subprocess.run(
            ["amixer", "--card", str(card), *arguments],
            env=os.environ | {"LC_ALL": "C"},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=_PATIENCE,
            errors="replace",
        ).stdout
    except (OSError, subprocess.TimeoutExpired) as error:
        log.warning("The sound card's own volume can't be set: %s", error)
        return ""

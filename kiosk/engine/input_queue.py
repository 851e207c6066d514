"""Holds the touches that a host has not read yet, and wakes the host when anything happens."""

import asyncio
import math
from collections import deque
from collections.abc import Callable, Iterable

from kiosk.engine.seats import Press
from kiosk.engine.touches import Touch

# A touch this soon after a new scene was meant for the old one: a double tap, or a panel that
# reports each touch twice.
SETTLING = 0.25
DOUBLE_PRESS = 0.6  # a button that has answered can't answer again this soon


class InputQueue:
    def __init__(self, now: Callable[[], float]) -> None:
        self.touches: deque[Touch] = deque()
        self.changes = 0  # how often a button, a phone or a fault has changed
        self.should_wake = asyncio.Event()
        self.last_answer = Press(-math.inf, 0, "")
        self._now = now
        self._scene_began = -math.inf

    @property
    def is_settling(self) -> bool:
        return self._now() - self._scene_began < SETTLING

    def start_settling(self) -> None:
        self._scene_began = self._now()

    def put(self, touch: Touch) -> None:
        self.touches.append(touch)
        self.should_wake.set()

    def pop(self) -> Touch | None:
        return self.touches.popleft() if self.touches else None

    def note_a_change(self) -> None:
        self.changes += 1
        self.should_wake.set()

    def answers_among(self, presses: Iterable[Press]) -> list[Press]:
        """Leaves out a second press of the button that gave the last answer."""
        last = self.last_answer
        return [p for p in presses if p.station != last.station or p.at - last.at > DOUBLE_PRESS]

"""Ignores the second tap of a double tap, if the first has put a new key under the finger."""

import math
from collections.abc import Callable, Sequence
from enum import Enum

from kiosk.engine.touches import Flip, OnKey
from kiosk.screens.backend.sheet import Target, TurnPage
from kiosk.screens.geometry import Point, contains

WITHIN = 0.6  # seconds
NEAR = 1 / 8  # of the screen's height

_AFTER_DRAWING = 0.1  # a tap that came during a slow frame is only read once that is done


class DoubleTap:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._ends = -math.inf
        self._point: Point = (0, 0)
        self._targets: Sequence[Target] = ()  # as the first tap found them
        self._is_drawing = False
        self._is_final = False

    @property
    def was_just_tapped(self) -> bool:
        return self._now() < self._ends

    def counts(self, point: Point, targets: Sequence[Target], height: float) -> bool:
        """Whether a tap is to be acted on. A page may always be turned."""
        if self.was_just_tapped and math.dist(point, self._point) < NEAR * height:
            key = _key_at(point, targets)
            if key is not Flip and key != _key_at(point, self._targets):
                if self._is_final:
                    self._ends = self._now() + WITHIN
                return False
        self._ends, self._point, self._targets = self._now() + WITHIN, point, targets
        return True

    def scene_changes(self, *, is_final: bool) -> None:
        """A key that looks the same now answers another question, or for another player.

        Where the answer is final, no run of taps gives it, however long.
        """
        self._is_final = is_final
        self._targets, self._is_drawing = (), self.was_just_tapped

    def drawn(self, *, is_shown: bool) -> None:
        if self._is_drawing:
            self._ends = max(self._ends, self._now() + _AFTER_DRAWING)
            self._is_drawing = not is_shown


def _key_at(point: Point, targets: Sequence[Target]) -> object:
    """What identifies a key, even after its number or its letter's case has changed."""
    does = next((t.does for t in reversed(targets) if contains(t.outline, point)), None)
    if isinstance(does, TurnPage):
        return Flip
    return does if isinstance(does, Enum | OnKey | None) else type(does)

"""Keeps a view's picture on a canvas: it draws it, moves it, and dissolves the one before."""

import math
from collections.abc import Callable
from typing import Any

from kiosk.engine.views import View
from kiosk.language.messages import Language
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.motion import Motion

DISSOLVE = 0.2  # seconds


class Projector:
    def __init__(self, canvas: Any, now: Callable[[], float] | None, luck: int) -> None:
        """Things move by the clock `now`. Without one, each is drawn where it comes to rest."""
        from kivy.graphics import Canvas

        self.now = now
        self.is_still = False
        self.view = View()
        self.sheet = Sheet((1, 1))
        self._luck = luck
        self._shown_at = 0.0
        self._leaving: Sheet | None = None
        self._below, self._above = Canvas(), Canvas()
        canvas.add(self._below)
        canvas.add(self._above)

    def change_to(self, view: View, *, cuts: bool) -> None:
        """Call `draw` next."""
        if view.animation_key != self.view.animation_key:
            dissolves = type(view) is not type(self.view) and view.can_fade and self.view.can_fade
            self._leaving = self.sheet if dissolves and not cuts else None
            self._shown_at, self._luck = self.now() if self.now else 0, self._luck + 1
        self.view = view

    def draw(self, size: tuple[int, int], page: int, language: Language, is_upright: bool) -> None:
        draw(self.view, drawn := Sheet(size, page, language, self._luck, is_upright=is_upright))
        self.sheet = drawn  # only now, so that the last one's parts were there to be reused
        for canvas, sheet in (self._below, self.sheet), (self._above, self._leaving):
            canvas.clear()
            if sheet:
                canvas.add(sheet.instructions)
        self.move()

    def move(self) -> None:
        now = self.now() if self.now and not self.is_still else None
        motion = Motion() if now is None else Motion(now - self._shown_at, now)
        self.sheet.move(motion)
        if self._leaving:
            self._above.opacity = 0.8 * (1 - motion.progress(DISSOLVE)) ** 2
            if not self._above.opacity:
                self._above.clear()
                self._leaving = None

    def come_to_rest(self) -> None:
        self._shown_at = -math.inf

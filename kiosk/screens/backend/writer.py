"""Draws text, straight or bent, and notes where each line went."""

import math
from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import Language
from kiosk.screens.backend import lettering
from kiosk.screens.backend.lettering import Written
from kiosk.screens.backend.pen import Pen
from kiosk.screens.colours import Colour
from kiosk.screens.geometry import Point, Rect
from kiosk.screens.theme import ICE, SMALLEST_TEXT

_BEND_EVERY = 12  # pixels, for text on a curve
_CAPITALS = 0.39  # of the size: how far they reach above and below the middle of a line


class Align(Enum):
    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Label(NamedTuple):
    """A line of text as it was drawn, for the tests to check."""

    text: str
    colour: Colour
    strip: Sequence[Point]  # in the window's pixels: from the left, a top and then a bottom


class Writer(Pen):
    def __init__(self, window_size: tuple[int, int], language: Language, is_upright: bool) -> None:
        super().__init__(window_size, is_upright)
        self.language = language
        self._written: list[Written] = []
        self._labels: list[Label] = []
        self._in_use: list[lettering.Lettering] = []  # so that no texture dies while it is shown

    def text(
        self,
        text: str,
        box: Rect,
        size: float,
        colour: Colour = ICE,
        face: Typeface = Typeface.TEXT,
        align: Align = Align.CENTRE,
    ) -> None:
        """Text at `size`, or as much smaller as fits the box. It wraps if the box is tall."""
        pixels, lines = self._fit(self.language.words(text), face, size, box.width, box.height)
        size = pixels / self._scale
        for number, line in enumerate(lines):
            letters = self._letter(line, face, pixels)
            wide = letters.width / self._scale
            x = box.left + (box.width - wide) * align.value
            y = box.centre[1] + (number - (len(lines) - 1) / 2) * size * lettering.LEADING
            ends = [(at, y + way * size * _CAPITALS) for at in (x, x + wide) for way in (-1, 1)]
            self._labels.append(Label(line, colour, self._placed(ends)))
            width, height = (side / self._scale for side in letters.texture.size)
            left, top = x + letters.left / self._scale, y + letters.top / self._scale
            a, b, c, d = self._placed(Rect(left, top, width, height).corners())
            dx, dy = round(a[0]) - a[0], round(a[1]) - a[1]  # whole pixels keep it crisp
            self._print(letters, [(px + dx, py + dy) for px, py in (a, d, b, c)], colour)

    def bent_text(
        self,
        text: str,
        bend: Callable[[float, float], Point],
        room: float,
        size: float,
        colour: Colour,
        face: Typeface = Typeface.DISPLAY,
    ) -> None:
        """One line, centred on `bend(0, 0)`. `bend(x, y)` says where each point of it goes."""

        def strip(left: float, width: float, top: float, bottom: float) -> list[Point]:
            """It is given pixels of the real screen."""
            steps = math.ceil(width / self._scale / _BEND_EVERY) or 1
            xs = [(left + width * step / steps) / self._scale for step in range(steps + 1)]
            return self._placed(bend(x, y / self._scale) for x in xs for y in (top, bottom))

        text = self.language.words(text)
        pixels, _ = self._fit(text, face, size, room, 0)
        letters = self._letter(text, face, pixels)
        left, reach = -letters.width / 2, pixels * _CAPITALS
        self._labels.append(Label(text, colour, strip(left, letters.width, -reach, reach)))
        (width, height), top = letters.texture.size, letters.top
        self._print(letters, strip(left + letters.left, width, top, top + height), colour)

    def width_of(self, text: str, size: float, face: Typeface) -> float:
        pixels = round(size * self._scale)
        return lettering.width(self.language.words(text), face, pixels) / self._scale

    def lines_in(self, text: str, width: float, size: float) -> int:
        text, pixels = self.language.words(text), round(size * self._scale)
        return len(lettering.wrap(text, Typeface.TEXT, pixels, width * self._scale))

    def shortened(
        self, text: str, width: float, face: Typeface = Typeface.TEXT, size: float = SMALLEST_TEXT
    ) -> str:
        """The text, cut off with an ellipsis if it is wider than that at this size."""
        text = self.language.words(text)
        while len(text) > 1 and self.width_of(text, size, face) > width:
            text = text[:-2].rstrip() + "…"
        return text

    def name(
        self,
        text: str,
        box: Rect,
        size: float,
        colour: Colour = ICE,
        face: Typeface = Typeface.DISPLAY,
        align: Align = Align.CENTRE,
    ) -> None:
        """One line that players may have made too long. It is cut off before it gets too small."""
        self.text(self.shortened(text, box.width, face), box.line, size, colour, face, align)

    def ink_of(self, text: str, width: float, size: float, face: Typeface) -> float:
        """The light that a `name` would give, if it were drawn."""
        text = self.shortened(text, width, face)
        pixels, _ = self._fit(text, face, size, width, 0)
        return lettering.letter(text, face, pixels).ink / self._scale**2

    def _fit(
        self, text: str, face: Typeface, size: float, width: float, height: float
    ) -> tuple[int, Sequence[str]]:
        pixels, lines, written = lettering.fit(text, face, size, width, height, self._scale)
        self._written.append(written)
        return pixels, lines

    def _letter(self, text: str, face: Typeface, pixels: int) -> lettering.Lettering:
        letters = lettering.letter(text, face, pixels)
        self._in_use.append(letters)
        if self.light is not None:
            self.light += letters.ink / self._scale**2
        return letters

    def _print(self, letters: lettering.Lettering, strip: Sequence[Point], colour: Colour) -> None:
        last_column = len(strip) // 2 - 1
        places = [(n // 2 / last_column, n % 2) for n in range(len(strip))]
        self._mesh(strip, places, "triangle_strip", colour, letters.texture)

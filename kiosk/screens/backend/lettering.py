"""Turns text into textures. There is no markup, so a name can only ever be text.

Kivy draws plain text. It neither shapes nor has a font fallback, so Pango draws the rest.
"""

import math
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any

from kiosk.language.letters import shaping
from kiosk.language.letters.typefaces import PLAIN, Typeface
from kiosk.screens.backend import textures
from kiosk.screens.theme import SMALLEST_TEXT

GAMMA = 2.2
LEADING = 1.18
SMALLEST = 8  # the last resort, for an owner's catalogue whose words are longer than ours


@dataclass(frozen=True)
class Written:
    text: str
    size: float
    fits: bool


@dataclass(frozen=True)
class Lettering:
    """One line of text, in pixels of the real screen."""

    texture: Any
    left: int
    top: int  # from the middle of the line
    width: int  # that it takes up
    label: Any = None  # Kivy's, whose texture would die with it

    @cached_property
    def ink(self) -> float:
        """The light that it gives, in fully lit pixels."""
        import numpy as np

        alpha = np.frombuffer(self.texture.pixels, np.uint8)[3::4]
        return float(((alpha / 255) ** GAMMA).sum())


@lru_cache(maxsize=64)
def letter(text: str, face: Typeface, size: int) -> Lettering:
    baseline = round(size * (0.42 if face is Typeface.DISPLAY else 0.31))  # centres the capitals
    if text and _is_for_kivy(text):
        label = _label(face, size, text)
        label.refresh()
        label.texture.bind()  # Kivy draws it on first use
        label._surface = None  # its own copy of the pixels, which it would keep
        top = baseline - label.get_ascent()
        return Lettering(label.texture, 0, top, label.texture.width, label)
    drawn = shaping.picture(text, face, size) if text else shaping.Picture((1, 1), b"\0", 0, 0)
    texture = textures.white(drawn.size, drawn.alpha)
    return Lettering(texture, drawn.left, baseline + drawn.top, width(text, face, size))


@lru_cache(maxsize=4096)
def width(text: str, face: Typeface, size: int) -> int:
    if _is_for_kivy(text):
        return int(_ruler(face, size).get_extents(text)[0])
    return shaping.width(text, face, size)


@lru_cache(maxsize=1024)
def fit(
    text: str, face: Typeface, size: float, wide: float, tall: float, scale: float
) -> tuple[int, tuple[str, ...], Written]:
    """The largest size that fits, in real pixels, and the lines that the text breaks into."""
    room = wide * scale
    while True:
        pixels = max(round(size * scale), 1)
        most_lines = max(int(tall / (size * LEADING)), 1)
        lines = wrap(text, face, pixels, room) if most_lines > 1 else (text,)
        fits = len(lines) <= most_lines and all(width(line, face, pixels) <= room for line in lines)
        if fits or size <= SMALLEST:
            return pixels, lines, Written(text, size, fits)
        # A single line's width goes by its size, so there is no need to creep down to it.
        share = room / width(text, face, pixels) if tall < 2 * SMALLEST else 0.93
        least = SMALLEST_TEXT if size > SMALLEST_TEXT else SMALLEST
        size = max(min(int(size * share), math.ceil(size) - 1), least)


@lru_cache(maxsize=512)
def wrap(text: str, face: Typeface, size: int, room: float) -> tuple[str, ...]:
    """Into the fewest lines, and those about as long as each other."""
    if width(text, face, size) <= room:
        return (text,) if text else ()
    words, space = text.split(), width(" ", face, size)
    widths = [width(word, face, size) + space for word in words]

    def breaks(most: float) -> list[int]:
        starts, used = [0], 0
        for number, wide in enumerate(widths):
            if used and used + wide > most:
                starts, used = [*starts, number], 0
            used += wide
        return starts

    starts = breaks(room)
    even = sum(widths) / len(starts)
    for slack in (1.05, 1.15, 1.3):
        if even * slack < room and len(breaks(even * slack)) == len(starts):
            starts = breaks(even * slack)
            break
    return tuple(" ".join(words[a:b]) for a, b in pairwise([*starts, len(words)]))


def _is_for_kivy(text: str) -> bool:
    """Without Pango, a stored name is better drawn as boxes than not at all."""
    return bool(PLAIN.fullmatch(text)) or not shaping.is_installed()


@lru_cache(maxsize=64)
def _ruler(face: Typeface, size: int) -> Any:
    return _label(face, size)


def _label(face: Typeface, size: int, text: str = "") -> Any:
    from kivy.core.text import Label

    return Label(text=text, font_name=face.file, font_size=size, font_hinting="light")

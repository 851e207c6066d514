"""Colours, and the ways to mix them. The box's own are in theme.py."""

from collections.abc import Sequence
from typing import NamedTuple

from kiosk.screens.geometry import Point

Colour = tuple[float, ...]  # red, green, blue and perhaps opacity, each from 0 to 1


class Gradient(NamedTuple):
    """It runs evenly through its colours, and keeps the first and the last beyond its ends."""

    start: Point
    end: Point
    colours: tuple[Colour, ...]


Paint = Colour | Gradient


def rgb(code: int) -> Colour:
    return (code >> 16) / 255, (code >> 8 & 255) / 255, (code & 255) / 255


def downward(top: float, bottom: float, *colours: Colour) -> Gradient:
    return Gradient((0, top), (0, bottom), colours)


def faded(colour: Colour, opacity: float) -> Colour:
    return (*colour[:3], opacity)


def with_alpha(colour: Colour) -> Colour:
    return (*colour, 1)[:4]


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    """With that share of the other."""
    pairs = zip(with_alpha(one), with_alpha(other), strict=True)
    return tuple(a + (b - a) * share for a, b in pairs)


def among(colours: Sequence[Colour], share: float) -> Colour:
    """The colour that far, from 0 to 1, along a run of them."""
    place = share * (len(colours) - 1)
    first = min(int(place), len(colours) - 2)
    return mixed(colours[first], colours[first + 1], place - first)

"""The faces of the dice. Their symbols are original."""

import math
from collections.abc import Sequence
from typing import assert_never

from kiosk.coop import labels
from kiosk.coop.pieces import Face, Sky
from kiosk.language.letters.typefaces import Typeface
from kiosk.screens.art import symbols
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour, Gradient, mixed
from kiosk.screens.geometry import Point, Rect, circle, polar
from kiosk.screens.theme import DEEP, DIM, ICE, MIST, PANEL, RED, SMALLEST_TEXT

_SMALLEST_WITH_A_WORD = 52


def draw_side(sheet: Sheet, size: float, face: Face | Sky | None, body: Colour) -> None:
    """One that isn't the result. Like a result, it is drawn round (0, 0)."""
    sheet.fill(Rect.around(0, 0, size, size).corners(), body, mixed(body, DEEP, 0.25))
    if face:
        draw_symbol(sheet, face, (0, 0), size * 0.3, mixed(body, DEEP, 0.6))


def draw_result(sheet: Sheet, size: float, face: Face | Sky, is_cancelled: bool) -> None:
    """A bad one is dark, so that it can be told from across the table."""
    square, half = Rect.around(0, 0, size, size), size / 2
    sheet.fill(square.corners(), Gradient((-half, -half), (half, half), (ICE, ICE, MIST)), ICE)
    ink = DEEP
    if isinstance(face, Face) and face.is_bad:
        sheet.fill(square.inset(size * 0.04, size * 0.04).corners(), mixed(DEEP, PANEL, 0.3))
        ink = DIM if is_cancelled else RED if face is Face.THREAT else ICE
    word = labels.of(face).upper()
    if (
        size < _SMALLEST_WITH_A_WORD
        or sheet.width_of(word, SMALLEST_TEXT, Typeface.DISPLAY) > 0.92 * size
    ):
        draw_symbol(sheet, face, (0, 0), size * 0.32, ink)
        return
    draw_symbol(sheet, face, (0, -size * 0.12), size * 0.26, ink)
    line = Rect.around(0, size * 0.31, size * 0.92, 0)
    sheet.text(word, line, max(size * 0.18, SMALLEST_TEXT), ink, Typeface.DISPLAY)


def draw_symbol(sheet: Sheet, face: Face | Sky, centre: Point, radius: float, ink: Colour) -> None:
    def at(reach: float, turns: float) -> Point:
        return polar(centre, radius * reach, turns)

    def strokes(lines: Sequence[Sequence[Point]], weight: float) -> None:
        for line in lines:
            sheet.stroke(line, ink, radius * weight)

    match face:
        case Face.USE:  # a switch
            arc = [0.11 + 0.78 * step / 24 for step in range(25)]
            sheet.band([at(1, t) for t in arc], [at(0.72, t) for t in arc], ink)
            strokes([[at(1.05, 0), at(0.05, 0.5)]], 0.28)
        case Face.REPAIR:  # a nut
            steps = [step / 24 for step in range(25)]
            flats = [
                math.cos(math.pi / 6) / math.cos((t * 6 % 1 - 0.5) * math.pi / 3) for t in steps
            ]
            sheet.band(
                [at(1.1 * r, t) for r, t in zip(flats, steps, strict=True)],
                [at(0.5, t) for t in steps],
                ink,
            )
        case Face.SABOTAGE:  # a cut cable
            strokes([[at(1.15, t), at(1.15, t + 0.5)] for t in (0.125, 0.375)], 0.34)
        case Face.THREAT:
            symbols.burst(sheet, centre, radius * 1.05, ink)
        case Sky.CLEAR:
            sheet.fill(circle(centre, radius * 0.55), ink)
            strokes([[at(0.8, ray / 8), at(1.1, ray / 8)] for ray in range(8)], 0.14)
        case Sky.SNOW:
            strokes([[at(1.05, arm / 6), at(1.05, arm / 6 + 0.5)] for arm in range(3)], 0.14)
            strokes(
                [[at(0.9, a / 6 - 0.05), at(0.6, a / 6), at(0.9, a / 6 + 0.05)] for a in range(6)],
                0.1,
            )
        case Sky.STORM:
            spirals = [[at(0.15 + s / 11, arm / 3 + s / 20) for s in range(11)] for arm in range(3)]
            strokes(spirals, 0.17)
        case _:
            assert_never(face)

"""Draws the dice. Their symbols are original."""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import assert_never

from kiosk.coop import labels
from kiosk.coop.pieces import Face, Sky
from kiosk.coop.views import ROLL_SECONDS, Die
from kiosk.screens.art import symbols
from kiosk.screens.backend import lettering
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour
from kiosk.screens.geometry import Point, Pose, Rect, circle, polar, posed
from kiosk.screens.motion import Motion
from kiosk.screens.theme import DEEP, FROST, ICE, PANEL, RED, RULE

_SMALLEST_WITH_A_WORD = 60
_FACES_WHILE_ROLLING = 3


def lay_out(box: Rect, count: int, largest: float) -> list[Rect]:
    """Squares for that many dice, as large as the box allows."""

    def side(rows: int) -> float:
        return min(box.height / rows, box.width / math.ceil(count / rows), largest * 1.14)

    rows = max(range(1, 5), key=side)
    columns, step = math.ceil(count / rows), side(rows)
    squares = []
    for number in range(count):
        row, column = divmod(number, columns)
        in_row = min(columns, count - row * columns)
        x = box.centre[0] + (column - (in_row - 1) / 2) * step
        y = box.centre[1] + (row - (rows - 1) / 2) * step
        squares.append(Rect.around(x, y, step / 1.14, step / 1.14))
    return squares


def draw_die(sheet: Sheet, box: Rect, die: Die) -> None:
    if die.is_rolling and die.face:
        sheet.animate(_roll, box, replace(die, is_rolling=False))
    else:
        sheet.stamp(Pose(box.centre), _die, box.width, die)


def _roll(sheet: Sheet, motion: Motion, box: Rect, die: Die) -> None:
    if (rolled := motion.progress(ROLL_SECONDS)) == 1:
        draw_die(sheet, box, die)
        return
    # While it rolls it shows only the light faces, so that it doesn't flicker light and dark.
    rng = Random(hash((box.left, box.top, int(rolled * _FACES_WHILE_ROLLING))))
    faces: list[Face | Sky] = [*Sky] if isinstance(die.face, Sky) else [Face.USE, Face.REPAIR]
    tilt = (1 - rolled) ** 2 * (0.3 if box.left // 100 % 2 else -0.25)
    sheet.stamp(posed(box.centre, tilt), _die, box.width, Die(rng.choice(faces)))


def _die(sheet: Sheet, size: float, die: Die) -> None:
    centre = 0.0, 0.0
    corners = [(corner + 0.5) / 4 for corner in range(4)]
    outline = [
        polar(centre, size * 0.645, turn + bevel) for turn in corners for bevel in (-0.016, 0.016)
    ]
    if not die.face:
        sheet.fill(outline, PANEL, RULE)
        return
    is_bad = isinstance(die.face, Face) and die.face.is_bad
    body, ink = (DEEP, RED if die.face is Face.THREAT else ICE) if is_bad else (ICE, DEEP)
    ink = RULE if die.is_cancelled else ink
    sheet.fill(outline, body, ink if is_bad else body)
    has_word = size >= _SMALLEST_WITH_A_WORD
    middle = (0, -size * 0.11) if has_word else centre
    _symbol(sheet, die.face, middle, size * (0.25 if has_word else 0.32), ink)
    if has_word:
        word = Rect.around(0, size * 0.32, size * 0.88, 0)
        sheet.text(
            labels.of(die.face).upper(), word, max(size * 0.17, 13), ink, lettering.Typeface.DISPLAY
        )
    if die.note:
        sheet.text(die.note, Rect.around(0, size / 2 + 12, size, 0), 17, FROST)


def _symbol(sheet: Sheet, face: Face | Sky, centre: Point, radius: float, ink: Colour) -> None:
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

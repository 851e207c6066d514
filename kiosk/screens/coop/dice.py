"""The dice: cubes that tumble, and settle with their result to the front."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from random import Random

from kiosk.coop.pieces import Face, Sky
from kiosk.coop.views import ROLL_SECONDS, Die
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour, mixed
from kiosk.screens.coop.die_faces import draw_result, draw_side
from kiosk.screens.geometry import Point, Pose, Rect
from kiosk.screens.motion import Motion
from kiosk.screens.theme import BLACK, DIM, FROST, ICE, MIST, PANEL

_Vector = tuple[float, float, float]  # to the right, down, and toward the viewer

_APART = 1.08  # of a die's width, from its middle to the next one's
_DEPTH = 0.15  # how long an edge looks that runs away from the viewer
_TUMBLES = (0.42, 0.58), (0, 0.12), (0.1, 0.6)  # turns about each axis: the result begins face down
# Which way each side faces, which ways are across it and down it, and its shade.
_SIDES: Sequence[tuple[_Vector, _Vector, _Vector, Colour]] = (
    ((0, 0, 1), (1, 0, 0), (0, 1, 0), ICE),
    ((0, -1, 0), (1, 0, 0), (0, 0, 1), FROST),
    ((1, 0, 0), (0, 0, -1), (0, 1, 0), DIM),
    ((0, 0, -1), (-1, 0, 0), (0, 1, 0), MIST),
    ((0, 1, 0), (1, 0, 0), (0, 0, -1), FROST),
    ((-1, 0, 0), (0, 0, 1), (0, 1, 0), FROST),
)


def lay_out(box: Rect, count: int, largest: float) -> list[Rect]:
    """Squares for that many dice, as large as the box allows."""

    def side(rows: int) -> float:
        return min(box.height / rows, box.width / math.ceil(count / rows), largest * _APART)

    rows = max(range(1, 5), key=side)
    columns, step = math.ceil(count / rows), side(rows)
    squares = []
    for number in range(count):
        row, column = divmod(number, columns)
        in_row = min(columns, count - row * columns)
        x = box.centre[0] + (column - (in_row - 1) / 2) * step
        y = box.centre[1] + (row - (rows - 1) / 2) * step
        squares.append(Rect.around(x, y, step / _APART, step / _APART))
    return squares


def draw_die(sheet: Sheet, box: Rect, die: Die) -> None:
    if die.is_rolling and die.face:
        sheet.animate(_roll, box, replace(die, is_rolling=False))
    else:
        sheet.stamp(Pose(box.centre), _at_rest, box.width, die)


def _roll(sheet: Sheet, motion: Motion, box: Rect, die: Die) -> None:
    """It bounces lower and lower, and rocks as it settles.

    It never makes a whole turn, so a dark face comes up only once, and doesn't flicker.
    """
    if (rolled := motion.progress(ROLL_SECONDS)) == 1:
        draw_die(sheet, box, die)
        return
    rng, (x, y), size = Random(hash((box, sheet.luck))), box.centre, box.width
    to_go = (1 - rolled) ** 2 * math.cos(rolled**2 * 1.5 * math.pi)
    turns = [to_go * rng.uniform(*span) * rng.choice((-1, 1)) for span in _TUMBLES]
    height = (1 - rolled) ** 1.5 * abs(math.cos(rolled * rng.uniform(2.2, 3) * math.pi))
    x += rng.uniform(-0.1, 0.1) * size * (1 - rolled) ** 2
    _shadow(sheet, (x, y), size * (1 - 0.3 * height))
    _cube(sheet, (x, y - 0.1 * size * height), size, turns, die, 1 - 0.2 * (1 - rolled) ** 2)


def _at_rest(sheet: Sheet, size: float, die: Die) -> None:
    _shadow(sheet, (0, 0), size)
    _cube(sheet, (0, 0), size, (0, 0, 0), die, 1)
    if die.note:
        sheet.text(die.note, Rect.around(0, size / 2 + 12, size, 0), 17, FROST)


def _shadow(sheet: Sheet, centre: Point, size: float) -> None:
    sheet.glow((centre[0] + size * 0.08, centre[1] + size * 0.36), size * 0.85, BLACK, 0.4)


def _cube(
    sheet: Sheet, centre: Point, size: float, turns: Sequence[float], die: Die, scale: float
) -> None:
    """Turned about each axis. With no turn, its result is to the front."""
    edge = round(size / (1 + _DEPTH))
    axes = [
        _on_the_screen(_turned(axis, turns))
        for axis in ((scale, 0, 0), (0, scale, 0), (0, 0, scale))
    ]
    others = cycle([*Sky] if isinstance(die.face, Sky) else [Face.USE, Face.REPAIR])

    def seen(vector: _Vector) -> Point:
        x, y = (
            sum(part * axis[n] for part, axis in zip(vector, axes, strict=True)) for n in (0, 1)
        )
        return x, y

    for number, ((*directions, shade), other) in enumerate(zip(_SIDES, others, strict=False)):
        (x, y), across, down = map(seen, directions)
        if across[0] * down[1] <= across[1] * down[0]:  # it is seen from behind
            continue
        pose = Pose((centre[0] + x * edge / 2, centre[1] + y * edge / 2), across, down)
        if not die.face:
            sheet.stamp(pose, draw_side, edge, None, mixed(shade, PANEL, 0.8))
        elif number:
            sheet.stamp(pose, draw_side, edge, other, shade)
        else:
            sheet.stamp(pose, draw_result, edge, die.face, die.is_cancelled)


def _turned(vector: _Vector, turns: Sequence[float]) -> _Vector:
    x, y, z = vector
    for turn in turns:  # about the first axis, and then the next becomes the first
        cos, sin = math.cos(math.tau * turn), math.sin(math.tau * turn)
        x, y, z = y * cos - z * sin, y * sin + z * cos, x
    return x, y, z


def _on_the_screen(vector: _Vector) -> Point:
    """Depth slants away, so that a die at rest has a square front, with crisp words on it."""
    x, y, z = vector
    return x - _DEPTH * z, y + _DEPTH * z

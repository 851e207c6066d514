"""The suspicion track: each character's cube, the round of their clean test, and the Threat."""

from kiosk.coop.views import Figure, Track
from kiosk.screens.art import symbols
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.backend.writer import Align
from kiosk.screens.coop.figures import MARK_WIDTH, test_mark, token
from kiosk.screens.geometry import Rect
from kiosk.screens.theme import DEEP, FROST, GREEN, PANEL, RED, RULE, YELLOW

_CUBE = 21  # pixels


def draw_track(sheet: Sheet, box: Rect, track: Track) -> None:
    here = [
        [track.figures[who - 1] for who, cube in track.cubes if cube == space]
        for space in range(track.end + 1)
    ]
    # A crowded space is drawn wider, so that every cube stays legible.
    widths = [
        (18 if pairs else 36) + sum(map(_width, pairs)) + 28 * (space == track.threat)
        for space, pairs in enumerate(map(_in_pairs, here))
    ]
    for space, (cell, cubes) in enumerate(zip(box.columns(widths, gap=3), here, strict=True)):
        has_threat = space == track.threat
        sheet.fill(cell.corners(), DEEP if has_threat else PANEL, RED if has_threat else RULE)
        stripe = {track.yellow: YELLOW, track.green: GREEN}.get(space)
        if stripe:
            sheet.block(Rect(cell.left, cell.bottom - 4, cell.width, 4), stripe)
        sheet.text(
            str(space), Rect(cell.left + 3, cell.top + 9, 20, 0), 14, FROST, align=Align.LEFT
        )
        x = cell.left + 24
        for pair in _in_pairs(cubes):
            for row, figure in enumerate(pair):
                y = cell.centre[1] - 2 + (row - 0.5) * _CUBE * (len(cubes) > 1)
                token(sheet, (x, y), 10, figure)
                test_mark(sheet, (x + (_CUBE + MARK_WIDTH) / 2, y), figure)
            x += _width(pair)
        if has_threat:
            x = cell.right - 16 if cubes else cell.centre[0] + 2
            symbols.burst(sheet, (x, cell.centre[1] + 2), 13 if cubes else 16, RED)


def _in_pairs(cubes: list[Figure]) -> list[list[Figure]]:
    return [cubes[first : first + 2] for first in range(0, len(cubes), 2)]


def _width(pair: list[Figure]) -> float:
    return _CUBE + (MARK_WIDTH + 1) * any(figure.tested_in for figure in pair)

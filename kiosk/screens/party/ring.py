"""The ring: the seats as they sit round the table, each name facing its owner.

It runs round the edge of the screen, like a race track, so that long names have room.
"""

import math
from collections.abc import Collection, Mapping
from functools import partial

from kiosk.party.views import Ring, Seat
from kiosk.screens import symbols
from kiosk.screens.geometry import Box, Point, circle
from kiosk.screens.lettering import Face
from kiosk.screens.sheet import Sheet
from kiosk.screens.theme import (
    AMBER,
    DEEP,
    FROST,
    ICE,
    PANEL,
    RED,
    RULE,
    STAGE_HEIGHT,
    WIDTH,
    Colour,
)
from kiosk.views import Act, Touch

MOST_NAMES = 16  # above this, the ring has ticks
FEWEST_PLACES = 5

_HALF_BAND = 27
_RADIUS = STAGE_HEIGHT / 2 - 6 - _HALF_BAND
_HALF_STRAIGHT = (WIDTH - STAGE_HEIGHT) / 2
_LENGTH = 4 * _HALF_STRAIGHT + math.tau * _RADIUS
_GAP = 6
_SMALLEST_ON_ONE_LINE = 18


def draw_ring(
    sheet: Sheet,
    ring: Ring,
    *,
    lit: Collection[int | None] = (),
    glow: Colour = AMBER,
    pickable: Collection[int] = (),
    counts: Mapping[int, int] | None = None,
) -> None:
    places = max(len(ring.seats), FEWEST_PLACES)
    has_names = places <= MOST_NAMES
    half = (_LENGTH / places - _GAP) / 2
    for number in range(1, places + 1):
        middle = _LENGTH * (number - 1) / places
        steps = [middle + half * (step / 8 - 1) for step in range(17)]
        reach = _HALF_BAND if has_names or number in lit else -10
        outer, inner = ([_point(s, depth) for s in steps] for depth in (_HALF_BAND, -reach))
        if number > len(ring.seats):
            sheet.band(outer, inner, DEEP, PANEL)
            sheet.bent_text(str(number), partial(_bend, middle), 2 * half, 28, RULE)
            continue
        seat = ring[number]
        fill, edge, ink = (glow, glow, DEEP) if number in lit else _colours(seat, has_names)
        sheet.band(outer, inner, fill, FROST if number in pickable and number not in lit else edge)
        if has_names:
            _name(sheet, seat, middle, 2 * half - 14, ink)
        if has_names and number in pickable:
            sheet.target([*outer, *reversed(inner)], _point(middle, 0), Touch(Act.PICK, number))
        badge = _point(middle, -_HALF_BAND - 18 if has_names else -8)
        if counts and number in counts and has_names:
            sheet.fill(circle(badge, 15), ICE)
            sheet.text(str(counts[number]), Box.around(*badge, 24, 0), 20, DEEP, Face.DISPLAY)
        elif seat.infected:
            symbols.side(sheet, badge, 11, RED, infected=True)


def facing(seat: int, seats: int) -> int:
    """The edge of the screen that is nearest a seat: 0 bottom, 1 left, 2 top, 3 right."""
    along = _LENGTH * (seat - 1) / seats
    (x, y), (out_x, out_y) = _point(along, 0), _point(along, 1)
    return round(math.atan2(x - out_x, out_y - y) / (math.pi / 2)) % 4


def _colours(seat: Seat, has_names: bool) -> tuple[Colour, Colour, Colour]:
    """Its fill, its edge and its name's."""
    if seat.out:
        return DEEP, PANEL if has_names else RULE, RED if seat.infected else FROST
    if seat.infected:
        return RED, RED, DEEP
    return PANEL if has_names else RULE, RULE, ICE


def _name(sheet: Sheet, seat: Seat, middle: float, room: float, ink: Colour) -> None:
    if sheet.width_of(seat.name, _SMALLEST_ON_ONE_LINE, Face.DISPLAY) <= room:
        lines, size = {0: seat.name}, 32
    else:
        first, second = _halves(seat.name)
        lines, size = {-11: first, 12: second}, _SMALLEST_ON_ONE_LINE
    for drop, text in lines.items():
        sheet.bent_text(text, partial(_bend, middle, drop=drop), room, size, ink)
    if seat.out:
        reach = min(sheet.width_of(seat.name, size, Face.DISPLAY), room) / 2 + 5
        steps = [middle + reach * (step / 6 - 1) for step in range(13)]
        sheet.band([_point(s, 1.4) for s in steps], [_point(s, 0.6) for s in steps], ink)


def _halves(name: str) -> tuple[str, str]:
    middle = len(name) // 2
    breaks = [i for i, letter in enumerate(name) if letter in " -" and abs(i - middle) <= 4]
    if breaks:
        return name[: breaks[0] + 1].rstrip(), name[breaks[0] + 1 :]
    return f"{name[:middle]}-", name[middle:]


def _bend(middle: float, x: float, y: float, drop: float = 0) -> Point:
    # Seen from outside the ring, left to right is anticlockwise, and down is outward.
    return _point(middle - x, y + drop)


def _point(along: float, depth: float) -> Point:
    """The point that far clockwise from the middle of the bottom edge, and that far outward."""
    along %= _LENGTH
    is_right_half = along > _LENGTH / 2
    along -= _LENGTH / 2 * is_right_half  # the right half is the left, turned round
    angle = min(max((along - _HALF_STRAIGHT) / _RADIUS, 0), math.pi)
    straight = min(along, _HALF_STRAIGHT) - max(along - _HALF_STRAIGHT - math.pi * _RADIUS, 0)
    x = -straight - (_RADIUS + depth) * math.sin(angle)
    y = (_RADIUS + depth) * math.cos(angle)
    sign = -1 if is_right_half else 1
    return WIDTH / 2 + sign * x, STAGE_HEIGHT / 2 + sign * y

"""The ring: the seats as they sit round the table, each name facing its owner."""

import math
from collections.abc import Collection, Mapping
from functools import partial

from kiosk.engine.views import Act, Touch
from kiosk.locale.messages import _
from kiosk.party.views import Ring, Seat
from kiosk.screens import symbols
from kiosk.screens.backend.lettering import Typeface
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour
from kiosk.screens.geometry import Point, Rect, circle
from kiosk.screens.party.frost import draw_frost
from kiosk.screens.party.track import HALF_BAND, LENGTH, along, point, step_inside
from kiosk.screens.theme import AMBER, DEEP, FROST, ICE, PANEL, RED, RULE

MOST_NAMES = 16  # above this, the ring has ticks
FEWEST_PLACES = 5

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
    marked: Collection[int] = (),
) -> None:
    """With `counts`, each seat's badge is its number. The `marked` get the infected's symbol."""
    places = max(len(ring.seats), FEWEST_PLACES)
    if ring.infected:
        # In steps, so that a large table's frost is seldom drawn anew.
        share = min(math.ceil(20 * ring.infected / len(ring.living)) / 20, 0.5)
        sheet.part(draw_frost, share, inner_edge(places))
    for seat in ring.seats:
        number = seat.number
        sheet.part(_seat, seat, places, glow if number in lit else None, number in pickable)
        if number in marked:
            sheet.part(_mark, seat.chair, places, True)
        elif counts and number in counts and places <= MOST_NAMES:
            sheet.part(_count, seat.chair, places, counts[number])
        elif seat.infected or (seat.cleared_on and counts is None and not marked):
            sheet.part(_badge, seat, places)
    for number in range(len(ring.seats) + 1, places + 1):
        sheet.part(_empty_place, number, places)


def draw_note(sheet: Sheet, seat: int, places: int, text: str, size: float, colour: Colour) -> None:
    """A few words just inside a seat, which face its owner."""
    middle, room = along(seat, places), min(0.8 * LENGTH / places, 200)
    size = min(size, room / 6.5)
    shown = sheet.shortened(text, room, 12)
    depth = -HALF_BAND - 4 - size * 0.7
    sheet.bent_text(shown, partial(_bend_inside, middle, depth), room, size, colour, Typeface.TEXT)


def inner_edge(places: int) -> float:
    """How far outward of the track's middle a seat's inner edge is."""
    return -HALF_BAND if places <= MOST_NAMES else 10


def facing(seat: int, seats: int) -> int:
    """The edge of the screen that is nearest a seat: 0 bottom, 1 left, 2 top, 3 right."""
    (x, y), (out_x, out_y) = (point(along(seat, seats), depth) for depth in (0, 1))
    return round(math.atan2(x - out_x, out_y - y) / (math.pi / 2)) % 4


def _seat(sheet: Sheet, seat: Seat, places: int, glow: Colour | None, is_pickable: bool) -> None:
    has_names, middle = places <= MOST_NAMES, along(seat.chair, places)
    outer, inner = _outline(seat.chair, places, -HALF_BAND if glow else inner_edge(places))
    fill, edge, ink = (glow, glow, DEEP) if glow else _colours(seat, has_names)
    sheet.band(outer, inner, fill, FROST if is_pickable and not glow else edge)
    if has_names and seat.name:
        _name(sheet, seat, middle, LENGTH / places - _GAP - 14, ink)
    elif has_names:  # in an example
        symbols.side(sheet, point(middle, 0), 17, ink, infected=seat.infected)
        if seat.out:
            _strike_out(sheet, middle, 34, ink)
    if has_names and is_pickable:
        sheet.target([*outer, *reversed(inner)], point(middle, 0), Touch(Act.PICK, seat.number))


def _empty_place(sheet: Sheet, number: int, places: int) -> None:
    sheet.band(*_outline(number, places, -HALF_BAND), DEEP, PANEL)
    sheet.bent_text(str(number), partial(_bend, along(number, places)), LENGTH / places, 28, RULE)


def _count(sheet: Sheet, seat: int, places: int, ballots: int) -> None:
    badge = point(along(seat, places), -HALF_BAND - 18)
    sheet.fill(circle(badge, 15), ICE)
    sheet.text(str(ballots), Rect.around(*badge, 24, 0), 20, DEEP, Typeface.DISPLAY)


def _badge(sheet: Sheet, seat: Seat, places: int) -> None:
    if places <= MOST_NAMES and not seat.infected:
        note = _("clean on day {day}", day=seat.cleared_on)
        draw_note(sheet, seat.chair, places, note, 18, ICE)
    elif places > MOST_NAMES or seat.name:
        _mark(sheet, seat.chair, places, seat.infected)


def _mark(sheet: Sheet, chair: int, places: int, infected: bool) -> None:
    badge = point(along(chair, places), inner_edge(places) - 17)
    symbols.side(sheet, badge, 10, RED if infected else ICE, infected=infected)


def _outline(seat: int, places: int, inner: float) -> tuple[list[Point], list[Point]]:
    half, pieces = (LENGTH / places - _GAP) / 2, max(round(120 / places), 2)
    steps = [along(seat, places) + half * (2 * step / pieces - 1) for step in range(pieces + 1)]
    return [point(s, HALF_BAND) for s in steps], [point(s, inner) for s in steps]


def _colours(seat: Seat, has_names: bool) -> tuple[Colour, Colour, Colour]:
    """The colours of a seat's fill, edge and name."""
    if seat.out:
        return DEEP, PANEL if has_names else RULE, RED if seat.infected else FROST
    if seat.infected:
        return RED, RED, DEEP
    return PANEL if has_names else RULE, RULE, ICE


def _name(sheet: Sheet, seat: Seat, middle: float, room: float, ink: Colour) -> None:
    if sheet.width_of(seat.name, _SMALLEST_ON_ONE_LINE, Typeface.DISPLAY) <= room:
        lines, size = {0: seat.name}, 32
    else:
        first, second = _halves(seat.name)
        lines, size = {-11: first, 12: second}, _SMALLEST_ON_ONE_LINE
    for drop, text in lines.items():
        sheet.bent_text(text, partial(_bend, middle, drop=drop), room, size, ink)
    if seat.out:
        reach = min(sheet.width_of(seat.name, size, Typeface.DISPLAY), room) / 2 + 5
        _strike_out(sheet, middle, reach, ink)


def _strike_out(sheet: Sheet, middle: float, reach: float, ink: Colour) -> None:
    sheet.curve([point(middle + reach * (step / 6 - 1), 1) for step in range(13)], ink, 2.4)


def _halves(name: str) -> tuple[str, str]:
    middle = len(name) // 2
    breaks = [i for i, letter in enumerate(name) if letter in " -" and abs(i - middle) <= 4]
    if breaks:
        return name[: breaks[0] + 1].rstrip(), name[breaks[0] + 1 :]
    return f"{name[:middle]}-", name[middle:]


def _bend(middle: float, x: float, y: float, drop: float = 0) -> Point:
    # Seen from outside the ring, left to right is anticlockwise, and down is outward.
    return point(middle - x, y + drop)


def _bend_inside(middle: float, depth: float, x: float, y: float) -> Point:
    return point(step_inside(middle, -x, depth), y + depth)

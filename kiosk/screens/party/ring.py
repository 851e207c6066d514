"""The ring: the seats as they sit round the table, each name facing its owner.

On an upright screen they are in two rows, which face the room.
"""

import math
from collections.abc import Collection, Mapping
from functools import partial

from kiosk.engine.touches import OnSeat
from kiosk.language.letters.typefaces import Typeface
from kiosk.party.views.common import Ring, Seat
from kiosk.screens.art import symbols
from kiosk.screens.art.landscape import daylight
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour, faded, mixed
from kiosk.screens.geometry import Point, Pose, Rect, posed
from kiosk.screens.party import rows, tabs
from kiosk.screens.party.frost import draw_frost
from kiosk.screens.party.track import (
    HALF_BAND,
    LENGTH,
    MOST_NAMES,
    along,
    inner_edge,
    point,
    toward_the_chair,
)
from kiosk.screens.theme import BLACK, DEEP, DIM, FROST, GORE, ICE, PANEL, RED, RULE, SMALLEST_TEXT

FEWEST_PLACES = 3

_GAP = 6
_SMALLEST_ON_ONE_LINE = 18
_JOINING_SCRIPTS = "\u0590"  # begin here, after Latin, Greek, Cyrillic and Armenian


def draw_ring(
    sheet: Sheet,
    ring: Ring,
    *,
    lit: Collection[int | None] = (),
    glow: Colour | None = None,
    pickable: Collection[int] = (),
    counts: Mapping[int, int] | None = None,
    marked: Collection[int] = (),
    has_notes: bool = True,
    by_day: bool = False,
) -> None:
    """Draws the seats. The `lit` shine in `glow`, or else each in their own colour.

    With `counts`, each seat's tab is its number. The `marked` get the infected's symbol.
    """
    if by_day:
        daylight(sheet)
    places = max(len(ring.seats), FEWEST_PLACES)
    if ring.infected:
        # In steps, so that a large table's frost is seldom drawn anew.
        share = min(math.ceil(20 * ring.infected / len(ring.living)) / 20, 0.5)
        sheet.part(draw_frost, share, places)
    shining = {s: glow or symbols.colour_of(s.emblem) for s in ring.seats if s.number in lit}
    if len(shining) <= 3 and sheet.background != BLACK:  # a mark must lie on the same dark
        for seat, colour in shining.items():
            _halo(sheet, seat.chair, places, colour)
    for seat in ring.seats:
        number = seat.number
        sheet.part(
            _seat_in_a_row if sheet.is_upright else _seat,
            seat,
            places,
            shining.get(seat),
            number in pickable,
        )
        if number in marked:
            sheet.part(tabs.mark, seat.chair, places, True)
        elif counts and number in counts and places <= MOST_NAMES:
            sheet.part(tabs.count, seat.chair, places, counts[number])
        elif seat.infected and (seat.name or places > MOST_NAMES):
            sheet.part(tabs.mark, seat.chair, places, True)
        elif seat.cleared_on and has_notes and counts is None and not marked:
            sheet.part(tabs.clean, seat.chair, places, seat.cleared_on)
    for number in range(len(ring.seats) + 1, places + 1):
        sheet.part(_empty_place, number, places)


def facing(seat: int, seats: int) -> int:
    """The edge of the screen that is nearest a seat: 0 bottom, 1 left, 2 top, 3 right."""
    return round(4 * toward_the_chair(along(seat, seats), 0)[1]) % 4


def _halo(sheet: Sheet, chair: int, places: int, colour: Colour) -> None:
    middle, half = along(chair, places), LENGTH / places * 0.36
    spots = [point(middle + half * step / 2, -HALF_BAND + 6) for step in range(-2, 3)]
    if sheet.is_upright:
        apart = rows.plate(chair, places).width / 6
        spots = [rows.inside(chair, places, -6, apart * step) for step in range(-2, 3)]
    sheet.glows([Rect.around(*spot, 116, 116) for spot in spots], faded(colour, 0.2))


def _seat(sheet: Sheet, seat: Seat, places: int, glow: Colour | None, is_pickable: bool) -> None:
    has_names, middle = places <= MOST_NAMES, along(seat.chair, places)
    outer, inner = _outline(seat.chair, places, HALF_BAND, inner_edge(places))
    fill, edge, ink = (glow, glow, DEEP) if glow else _colours(seat)
    sheet.band(outer, inner, fill, ICE if is_pickable and not glow else edge)
    if not seat.name:  # in an example
        if has_names:
            symbols.side(sheet, point(middle, 0), 20, ink, seat.infected)
        if has_names and seat.out:
            _strike_out(sheet, middle, 34, ink)
        return
    emblem_at, radius = toward_the_chair(middle, (HALF_BAND + inner_edge(places)) / 2), 11
    if has_names:
        radius = 19 if places <= 10 else 14 if places <= 13 else 12
        emblem_at = toward_the_chair(_name(sheet, seat, places, 2 * radius + 5, ink), 0)
    pose = posed(*emblem_at, opacity=0.45 if seat.out and not glow else 1)
    sheet.stamp(pose, symbols.emblem, radius, seat.emblem, bool(glow))
    if has_names and is_pickable:
        make_touchable(sheet, seat, places)


def _seat_in_a_row(
    sheet: Sheet, seat: Seat, places: int, glow: Colour | None, is_pickable: bool
) -> None:
    box = rows.plate(seat.chair, places)
    fill, edge, ink = (glow, glow, DEEP) if glow else _colours(seat)
    sheet.fill(box.corners(cut=5), fill, ICE if is_pickable and not glow else edge)
    (x, y), radius = box.centre, 11
    if seat.name and places <= MOST_NAMES:
        radius = 19 if box.width > 140 else 10
        (x, y), line = _emblem_and_name(sheet, box.inset(4), seat.name, radius, ink)
        if is_pickable:
            make_touchable(sheet, seat, places)
    else:
        line = Rect.around(x, y, 68, 0)
    if seat.name:
        pose = Pose((x, y), opacity=0.45 if seat.out and not glow else 1)
        sheet.stamp(pose, symbols.emblem, radius, seat.emblem, bool(glow))
    elif places <= MOST_NAMES:  # in an example
        symbols.side(sheet, box.centre, 20, ink, seat.infected)
    if seat.out and places <= MOST_NAMES:
        sheet.curve([(line.left - 2, line.top + 1), (line.right + 2, line.top + 1)], ink, 2.4)


def _emblem_and_name(
    sheet: Sheet, box: Rect, name: str, radius: float, ink: Colour
) -> tuple[Point, Rect]:
    """Writes the name. Returns where the emblem goes, and the line through the name.

    A small emblem stands over the name, and a large one before it.
    """
    (x, y), before = box.centre, 2 * radius + 5 if radius > 12 else 0
    room, size = box.width - before, 36 if before else 28
    if sheet.shortened(name, room, Typeface.DISPLAY) != name:  # its end may tell it from another
        start, end = name[:-2], name[-2:]
        for_the_start = room - sheet.width_of(end, SMALLEST_TEXT, Typeface.DISPLAY) - 2
        name = sheet.shortened(start, for_the_start, Typeface.DISPLAY) + end
    wide = min(sheet.width_of(name, size, Typeface.DISPLAY), room)
    middle = x + before / 2, y if before else y + 10
    sheet.text(name, Rect.around(*middle, room, 0), size, ink, Typeface.DISPLAY)
    emblem_at = (x - (wide + 5) / 2, y) if before else (x, y - 14)
    return emblem_at, Rect.around(*middle, wide, 0)


def make_touchable(sheet: Sheet, seat: Seat, places: int) -> None:
    """Makes a seat a key, without changing how it looks."""
    if sheet.is_upright:
        box = rows.plate(seat.chair, places)
        sheet.target(box.corners(), box.centre, OnSeat(seat.number))
        return
    outer, inner = _outline(seat.chair, places, HALF_BAND, inner_edge(places))
    middle = point(along(seat.chair, places), 0)
    sheet.target([*outer, *reversed(inner)], middle, OnSeat(seat.number))


def _empty_place(sheet: Sheet, number: int, places: int) -> None:
    if sheet.is_upright:
        box = rows.plate(number, places)
        sheet.fill(box.corners(cut=5), DEEP, PANEL)
        sheet.text(str(number), box.line, 28, DIM, Typeface.DISPLAY)
        return
    sheet.band(*_outline(number, places, HALF_BAND, -HALF_BAND), DEEP, PANEL)
    sheet.bent_text(str(number), partial(_bend, along(number, places)), LENGTH / places, 28, DIM)


def _outline(seat: int, places: int, outer: float, inner: float) -> tuple[list[Point], list[Point]]:
    half, pieces = (LENGTH / places - _GAP) / 2, max(round(120 / places), 2)
    steps = [along(seat, places) + half * (2 * step / pieces - 1) for step in range(pieces + 1)]
    return [point(s, outer) for s in steps], [point(s, inner) for s in steps]


def _colours(seat: Seat) -> tuple[Colour, Colour, Colour]:
    """The colours of a seat's fill, edge and name."""
    if seat.out:
        return DEEP, PANEL, RED if seat.infected else FROST
    if seat.infected:
        return mixed(GORE, RED, 0.35), RED, ICE
    own = symbols.colour_of(seat.emblem) if seat.name else RULE
    return mixed(PANEL, own, 0.13), mixed(PANEL, own, 0.5), ICE


def _name(sheet: Sheet, seat: Seat, places: int, for_the_emblem: float, ink: Colour) -> float:
    """Returns how far along the track the emblem goes, to stand just before the name."""
    room = LENGTH / places - _GAP - 9 - for_the_emblem
    middle = along(seat.chair, places) - for_the_emblem / 2
    lines, size = {0: seat.name}, 32
    if sheet.width_of(seat.name, _SMALLEST_ON_ONE_LINE, Typeface.DISPLAY) > room and (
        halves := _halves(seat.name)
    ):
        lines, size = dict(zip((-11, 12), halves, strict=True)), _SMALLEST_ON_ONE_LINE
    for drop, text in lines.items():
        sheet.bent_text(text, partial(_bend, middle, drop=drop), room, size, ink)
    half = min(max(sheet.width_of(t, size, Typeface.DISPLAY) for t in lines.values()), room) / 2
    if seat.out:
        _strike_out(sheet, middle, half + 2, ink)
    return middle + half + for_the_emblem / 2 + 2


def _strike_out(sheet: Sheet, middle: float, reach: float, ink: Colour) -> None:
    sheet.curve([point(middle + reach * (step / 6 - 1), 1) for step in range(13)], ink, 2.4)


def _halves(name: str) -> tuple[str, str] | None:
    """None if it would break a word in a script whose letters may join."""
    middle, can_break = len(name) // 2, all(letter < _JOINING_SCRIPTS for letter in name)
    breaks = [i for i, letter in enumerate(name) if letter in " -"]
    if breaks := [i for i in breaks if abs(i - middle) <= 4 or not can_break]:
        return name[: breaks[0] + 1].rstrip(), name[breaks[0] + 1 :]
    return (f"{name[:middle]}-", name[middle:]) if can_break else None


def _bend(middle: float, x: float, y: float, drop: float = 0) -> Point:
    # Seen from outside the ring, left to right is anticlockwise, and down is outward.
    return point(middle - x, y + drop)

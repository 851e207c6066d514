"""The party game's layouts: words inside the ring, for one side or both, and a choice of names."""

from collections.abc import Collection, Mapping, Sequence

from kiosk.engine.touches import OnSeat
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, _n, joined
from kiosk.party.views.common import Ring, Seat
from kiosk.screens.art import symbols
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.backend.writer import Align
from kiosk.screens.colours import Colour, faded
from kiosk.screens.geometry import Pose, Rect, posed
from kiosk.screens.layout import footer
from kiosk.screens.party.ring import draw_ring
from kiosk.screens.party.track import MOST_NAMES
from kiosk.screens.theme import FROST, ICE, MIST, RED, STAGE_HEIGHT, WIDTH
from kiosk.screens.widgets import Button, button_row, headline, key, paged, title_bar

BUTTONS = Rect.around(WIDTH / 2, 293, 500, 54)

_BANNER = 440  # its greatest width, which clears the tabs at the ring's bends
_ACROSS_THE_ROOM = WIDTH - 40  # the width of words on an upright screen


def status_line(sheet: Sheet, ring: Ring) -> None:
    """The day, and the number of infected."""
    if ring.infected:
        facts = [_("DAY {day}", day=ring.day), *status(ring)]
        eyebrow(sheet, joined("   ·   ", facts), RED if ring.last_chance else FROST)


def status(ring: Ring) -> tuple[str, str]:
    if not ring.rules:  # there is nothing to count
        return "", ""
    count = _n(
        "{infected} OF {living} INFECTED",
        "{infected} OF {living} INFECTED",
        ring.infected,
        infected=ring.infected,
        living=len(ring.living),
    )
    if ring.last_chance:
        return count, _("LAST CHANCE")
    if ring.rules.is_the_finale:
        return count, _("THE FINALE")
    if ring.rules.is_ahead:
        return count, _("LAST CHANCE AT {n}", n=ring.rules.last_chance_at)
    return count, ""


def eyebrow(sheet: Sheet, text: str, colour: Colour = FROST) -> None:
    """The small line above a headline."""
    sheet.text(text, Rect.around(WIDTH / 2, 114, 490, 0), 20, colour)


def centre(
    sheet: Sheet, title: str, detail: str = "", buttons: Sequence[Button] = (), colour: Colour = ICE
) -> None:
    """A headline, a line under it and a row of buttons, inside the ring."""
    if sheet.is_upright:
        _to_the_room(sheet, title, detail, buttons, colour)
        return
    drop = 0 if buttons else 26 if detail else 46
    lift = 14 if buttons and sheet.lines_in(detail, 560, 22) > 1 else 0
    headline(sheet, title, 170 + drop - lift / 2, 66 - lift if buttons else 84, colour)
    box = Rect.around(WIDTH / 2, 232 + drop * 1.6, 560 - drop * 2, 52)
    sheet.text(detail, box, 22 if buttons else 26, MIST)
    button_row(sheet, BUTTONS, buttons)


def _to_the_room(
    sheet: Sheet,
    title: str,
    detail: str,
    buttons: Sequence[Button],
    colour: Colour,
    as_wide_as: str = "",
) -> None:
    """The same between the rows of an upright screen, as large as there is room for."""
    y, size = (170, 76) if buttons else (198, 96) if detail else (222, 104)
    if sheet.lines_in(detail, _ACROSS_THE_ROOM, 26 if buttons else 30) > 1:
        y, size = y - 8, size - 16
    box, align = Rect.around(WIDTH / 2, y, _ACROSS_THE_ROOM, 0), Align.CENTRE
    if as_wide_as:
        wide = sheet.width_of(as_wide_as, size, Typeface.DISPLAY) + 8
        box, align = box.middle(min(wide, box.width)), Align.LEFT
    sheet.text(title, box, size, colour, Typeface.DISPLAY, align)
    under = Rect.around(WIDTH / 2, 236 if buttons else 286, _ACROSS_THE_ROOM, 54 if buttons else 72)
    sheet.text(detail, under, 26 if buttons else 30, MIST)
    button_row(sheet, Rect.around(*BUTTONS.centre, 640, BUTTONS.height), buttons)


def both_ways(
    sheet: Sheet,
    title: str,
    facts: Sequence[str],
    detail: str = "",
    buttons: Sequence[Button] = (),
    *,
    colour: Colour = MIST,
    as_wide_as: str = "",
) -> None:
    """Like `centre`, with the title and two short facts turned to the far side too.

    An upright screen has no far side, so it has them once, and larger.
    """
    if sheet.is_upright:
        drop = 0 if buttons else 22 if detail else 40
        line = Rect.around(WIDTH / 2, 112 + drop, _ACROSS_THE_ROOM, 0)
        sheet.text(joined("   ·   ", facts), line, 24, colour)
        _to_the_room(sheet, title, detail, buttons, ICE, as_wide_as)
        return
    fold = 152 if buttons else 188 if detail else STAGE_HEIGHT / 2
    for pose in posed((WIDTH / 2, fold - 31), 0.5), Pose((WIDTH / 2, fold + 31)):
        sheet.stamp(pose, banner, title, tuple(facts), colour, as_wide_as)
    sheet.glow((WIDTH / 2, fold), 300, faded(FROST, 0.7), 0.005)
    sheet.text(detail, Rect.around(WIDTH / 2, fold + 85, 570, 50), 22, MIST)
    button_row(sheet, BUTTONS, buttons)


def banner(
    sheet: Sheet, title: str, facts: tuple[str, ...], colour: Colour = MIST, as_wide_as: str = ""
) -> None:
    """Round (0, 0): a title, and beside it up to two facts.

    It is laid out for the title `as_wide_as`, so that a clock doesn't shake as its digits change.
    """
    facts = tuple(filter(None, facts))
    widths = [sheet.width_of(fact, 21, Typeface.TEXT) + 2 for fact in facts]
    beside = min(max(widths), 190) + 18 if facts else 0
    wide = min(sheet.width_of(as_wide_as or title, 56, Typeface.DISPLAY) + 6, _BANNER - beside)
    left = -(wide + beside) / 2
    sheet.text(title, Rect(left, -26, wide, 52), 56, ICE, Typeface.DISPLAY, Align.LEFT)
    for number, fact in enumerate(facts):
        box = Rect(left + wide + 18, 26 * number - 13 * (len(facts) - 1), beside - 18, 0)
        sheet.text(fact, box, 21, colour, align=Align.LEFT)


def choose_a_name(
    sheet: Sheet,
    ring: Ring,
    candidates: Sequence[int],
    title: str,
    detail: str,
    buttons: Sequence[Button] = (),
    *,
    lit: Collection[int] = (),
    chooser: int | None = None,
    counts: Mapping[int, int] | None = None,
) -> None:
    """On the ring, or on a grid where the ring has no room for names."""
    if len(ring.seats) <= MOST_NAMES:
        draw_ring(sheet, ring, lit=[*lit, chooser], pickable=candidates, counts=counts, by_day=True)
        both_ways(sheet, title, status(ring) if ring.day else (), detail, buttons)
        return
    title_bar(sheet, title, detail)
    seats, more = paged(sheet, [ring[seat] for seat in candidates], MOST_NAMES)
    name_grid(sheet, Rect(16, 70, WIDTH - 32, 272).cells(4, 4), seats, lit, counts or {})
    footer(sheet, [*more, *buttons], lift=10)


def grid_cells(sheet: Sheet, box: Rect, names: int) -> list[Rect]:
    """Cells for a page of names, as large as their number allows."""
    names = min(names, MOST_NAMES)
    columns = 2 if sheet.height > sheet.width or names <= 4 else 3 if names <= 9 else 4
    rows = -(-names // columns)
    height = min(box.height, 104 * rows)
    return Rect(box.left, box.top, box.width, height).cells(columns, rows)


def name_grid(
    sheet: Sheet,
    cells: Sequence[Rect],
    seats: Sequence[Seat],
    lit: Collection[int | None],
    counts: Mapping[int, int],
) -> None:
    for box, seat in zip(cells, seats, strict=False):
        sheet.part(_name_key, box, seat, seat.number in lit, counts.get(seat.number))


def _name_key(sheet: Sheet, box: Rect, seat: Seat, is_lit: bool, count: int | None) -> None:
    ink = key(sheet, box, OnSeat(seat.number), is_next=is_lit)
    sheet.stamp(Pose((box.left + 22, box.centre[1])), symbols.emblem, 14, seat.emblem, is_lit)
    label, room = seat.name, box.inset(4).split(37)[1]
    if count is not None:
        label = joined(" · ", [sheet.shortened(label, room.width - 32), str(count)])
    sheet.name(label, room, 30, ink, align=Align.LEFT)

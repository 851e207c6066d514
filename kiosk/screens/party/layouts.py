"""The party game's two layouts: words inside the ring, and a choice among names."""

from collections.abc import Collection, Mapping, Sequence

from kiosk.engine.views import Act, Touch
from kiosk.locale.messages import _, joined
from kiosk.party.views import Ring, Seat
from kiosk.screens.backend.lettering import Typeface
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour
from kiosk.screens.geometry import Rect
from kiosk.screens.party.ring import MOST_NAMES, draw_ring
from kiosk.screens.theme import FROST, ICE, RED, WIDTH
from kiosk.screens.widgets import Button, button_row, headline, key, paged, title_bar

BUTTONS = Rect.around(WIDTH / 2, 294, 520, 58)


def status_line(sheet: Sheet, ring: Ring) -> None:
    """The day, and the number of infected."""
    if ring.day:
        facts = [
            _("DAY {day}", day=ring.day),
            _("{infected} OF {living} INFECTED", infected=ring.infected, living=len(ring.living)),
            _("LAST CHANCE") if ring.last_chance else _when_the_last_chance_comes(ring),
        ]
        eyebrow(sheet, joined("   ·   ", facts), RED if ring.last_chance else FROST)


def _when_the_last_chance_comes(ring: Ring) -> str:
    if ring.rules and ring.infected < ring.rules.last_chance_at < len(ring.living):
        return _("LAST CHANCE AT {n}", n=ring.rules.last_chance_at)
    return ""


def eyebrow(sheet: Sheet, text: str, colour: Colour = FROST) -> None:
    """The small line above a headline."""
    sheet.text(text, Rect.around(WIDTH / 2, 112, 500, 0), 20, colour)


def centre(
    sheet: Sheet, title: str, detail: str = "", buttons: Sequence[Button] = (), colour: Colour = ICE
) -> None:
    """A headline, a line under it and a row of buttons, inside the ring."""
    drop = 0 if buttons else 26 if detail else 46
    lift = 14 if buttons and sheet.lines_in(detail, 560, 22) > 1 else 0
    headline(sheet, title, 170 + drop - lift / 2, 66 - lift if buttons else 84, colour)
    sheet.text(
        detail, Rect.around(WIDTH / 2, 232 + drop * 1.6, 560, 52), 22 if buttons else 26, FROST
    )
    button_row(sheet, BUTTONS, buttons)


def choose_a_name(
    sheet: Sheet,
    ring: Ring,
    candidates: Sequence[int],
    title: str,
    detail: str,
    buttons: Sequence[Button] = (),
    *,
    lit: Collection[int] = (),
    counts: Mapping[int, int] | None = None,
) -> None:
    """On the ring, or on a grid where the ring has no room for names."""
    if len(ring.seats) <= MOST_NAMES:
        draw_ring(sheet, ring, lit=lit, pickable=candidates, counts=counts)
        status_line(sheet, ring)
        centre(sheet, title, detail, buttons)
        return
    title_bar(sheet, title, detail)
    seats, more = paged(sheet, [ring[seat] for seat in candidates], MOST_NAMES)
    name_grid(sheet, Rect(16, 70, WIDTH - 32, 272).cells(4, 4), seats, lit, counts or {})
    button_row(sheet, Rect(16, 356, WIDTH - 32, 58), [*more, *buttons])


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
        ink = key(sheet, box, Touch(Act.PICK, seat.number), is_next=seat.number in lit)
        label = f"{seat.name}  ·  {counts[seat.number]}" if seat.number in counts else seat.name
        sheet.text(label, Rect.around(*box.centre, box.width - 20, 0), 30, ink, Typeface.DISPLAY)

"""The parts that many screens share."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

from kiosk.engine.touches import Act, OnKey, Touch
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.screens.backend.sheet import Sheet, TurnPage
from kiosk.screens.backend.writer import Align
from kiosk.screens.colours import Colour, downward, faded, mixed
from kiosk.screens.geometry import Point, Rect
from kiosk.screens.theme import AMBER, DEEP, DIM, FROST, ICE, LAMP, PANEL, RIME, RULE, WIDTH

T = TypeVar("T")

_KEY = mixed(PANEL, RIME, 0.55), PANEL
_LIT_KEY = mixed(AMBER, LAMP, 0.35), AMBER


@dataclass(frozen=True)
class Button:
    label: str
    does: Touch | TurnPage | None  # None: it can't be used just now
    is_next: bool = False
    weight: float = 1


def key(sheet: Sheet, box: Rect, does: Touch | TurnPage | None, *, is_next: bool = False) -> Colour:
    """A key with nothing on it yet. Returns the colour to write on it in."""
    if not does:
        sheet.fill(box.corners(cut=9), DEEP, PANEL)
        return DIM
    face, edge = (_LIT_KEY, AMBER) if is_next else (_KEY, RULE)
    sheet.fill(box.corners(cut=9), downward(box.top, box.bottom, *face), edge)
    sheet.target(box.inset(-3, -3).corners(), box.centre, does)
    return DEEP if is_next else ICE


def choice_key(sheet: Sheet, box: Rect, does: Touch | None, is_chosen: bool) -> Colour:
    """A key that has a bright frame while it is chosen."""
    ink = key(sheet, box, does)
    if is_chosen:
        sheet.fill(box.corners(cut=9), ICE)
        sheet.fill(box.inset(4, 4).corners(cut=7), PANEL)
    return ink


def button(sheet: Sheet, box: Rect, spec: Button) -> None:
    sheet.part(_button, box, spec)


def _button(sheet: Sheet, box: Rect, spec: Button) -> None:
    ink = key(sheet, box, spec.does, is_next=spec.is_next)
    size = 28 if spec.is_next else 21
    margin = 10 if box.width > 110 else 4
    sheet.text(spec.label.upper(), box.inset(margin).line, size, ink, Typeface.DISPLAY)


def button_row(sheet: Sheet, box: Rect, buttons: Sequence[Button], widest: float = 170) -> None:
    """Centred in the box, with `widest` pixels at most for each unit of weight."""
    if buttons:
        weights = [spec.weight for spec in buttons]
        row = box.middle(widest * sum(weights))
        for place, spec in zip(row.columns(weights, gap=10), buttons, strict=True):
            button(sheet, place, spec)


def name_plate(sheet: Sheet, name: str, width: float, size: float, colour: Colour = ICE) -> None:
    """A name round (0, 0), on a plate of its own, for where there is a picture behind it."""
    wide = min(sheet.width_of(name, size, Typeface.DISPLAY) + 8, width)
    sheet.fill(Rect.around(0, 0, wide, size * 1.1).corners(cut=3), faded(DEEP, 0.9))
    sheet.name(name, Rect.around(0, 0, width, 0), size, colour)


def tick(sheet: Sheet, at: Point, colour: Colour, reach: float) -> None:
    """It reaches that far to either side."""
    (x, y), corners = at, ((-1, 0), (-0.3, 0.75), (1, -0.85))
    sheet.stroke([(x + reach * dx, y + reach * dy) for dx, dy in corners], colour, reach / 2.2)


def headline(sheet: Sheet, text: str, y: float, size: float = 64, colour: Colour = ICE) -> None:
    box = Rect.around(sheet.width / 2, y, min(556, sheet.width - 40), 0)
    sheet.text(text, box, size, colour, Typeface.DISPLAY)


def title_bar(sheet: Sheet, title: str, note: str = "") -> None:
    width = min(sheet.width_of(title, 34, Typeface.DISPLAY) + 1, 400)
    sheet.text(title, Rect(20, 14, width, 40), 34, ICE, Typeface.DISPLAY, Align.LEFT)
    sheet.text(note, Rect(width + 44, 10, WIDTH - width - 64, 48), 20, FROST, align=Align.RIGHT)


def paged(sheet: Sheet, items: Sequence[T], per_page: int) -> tuple[Sequence[T], list[Button]]:
    """The items on the sheet's page, and the button that turns it if there are more."""
    pages = max(-(-len(items) // per_page), 1)
    page = sheet.page % pages
    more = _("More  {page}/{pages}", page=page + 1, pages=pages)
    turn = [Button(more, TurnPage((page + 1) % pages))] if pages > 1 else []
    return items[page * per_page :][:per_page], turn


def tabs(sheet: Sheet, box: Rect, names: Sequence[str], chosen: str, back: str = _("Home")) -> None:
    """A row of tabs, after the key that goes back."""
    home, *places = box.columns([0.7, *[1] * len(names)])
    button(sheet, home, Button(back, Act.BACK))
    for place, name in zip(places, names, strict=True):
        ink = key(sheet, place, OnKey(name))
        if name == chosen:
            sheet.fill(place.corners(cut=9), ICE)
        sheet.text(
            name.upper(), place.inset(6).line, 22, DEEP if name == chosen else ink, Typeface.DISPLAY
        )

"""Your own game: a card for each switch, and the odds that follow."""

from kiosk.engine.touches import Act, OnItem
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.party.views.common import PartyAct
from kiosk.party.views.lobby import Shaping, SwitchCard
from kiosk.screens.art import symbols
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Point, Rect
from kiosk.screens.layout import Column
from kiosk.screens.odds import odds_in_full, share_bar
from kiosk.screens.theme import AMBER, DEEP, DIM, FROST, ICE, MIST, RULE, WIDTH
from kiosk.screens.widgets import Button, button_row, choice_key, tabs, tick

_CARDS = Rect(16, 64, WIDTH - 32, 290)


@draw.register
def _shaping(view: Shaping, sheet: Sheet) -> None:
    sheet.part(tabs, Rect(16, 8, WIDTH - 32, 48), view.tabs, view.tab, _("Back"))
    cells = _CARDS.cells(3, 2 if len(view.cards) <= 6 else 3, gap=6)
    for number, (box, card) in enumerate(zip(cells, view.cards, strict=False)):
        sheet.part(_card, box, number, card)
    odds, keys = Rect(16, 360, WIDTH - 32, 60).columns([1, 1.15], gap=14)
    if view.problem:
        sheet.text(view.problem, odds, 20, AMBER, align=Align.LEFT)
    elif view.evened is not None:
        column = Column(sheet, odds)
        column.line(38, _("Evening it out…"), 24)
        share_bar(sheet, column.take(10), view.evened, RULE)
    else:
        odds_in_full(sheet, odds, view.odds)
    buttons = [
        *([Button(view.all_key, PartyAct.SWITCH_ALL, weight=0.8)] if view.all_key else []),
        Button(_("Even it out"), None if view.problem else PartyAct.EVEN_OUT, weight=1.1),
        Button(_("Play"), None if view.problem else Act.GO, True),
    ]
    button_row(sheet, keys.inset(0, 1), buttons, widest=WIDTH)
    sheet.hint = view.note


def _card(sheet: Sheet, box: Rect, number: int, card: SwitchCard) -> None:
    is_lit = card.is_on is True and card.number is None
    ink = choice_key(sheet, box, OnItem(number) if card.is_usable else None, is_lit)
    is_tall, is_off = box.height > 110, card.is_on is False and card.number is None
    column = Column(sheet, box.inset(12), top=10 if is_tall else 6, align=Align.LEFT)
    picture, rest = column.take(48 if is_tall else 38).split(52 if is_tall else 42)
    title, state = rest.split(rest.width - 36 * (card.is_on is not None))
    centre = picture.left + picture.height / 2 - 3, picture.centre[1]
    symbols.silhouette(sheet, card.picture, centre, picture.height * 0.41, DIM if is_off else ink)
    sheet.name(card.title, title, 28 if is_tall else 24, ink, align=Align.LEFT)
    if card.number is not None:
        sheet.text(str(card.number), state.line, 34, ICE, Typeface.DISPLAY, Align.RIGHT)
    elif card.is_on is not None:
        _tick_box(sheet, (state.right - 13, state.centre[1]), card.is_on)
    sheet.text(
        card.sentence,
        column.rest(leaving=8),
        20 if is_tall else 17,
        MIST if is_lit else FROST,
        align=Align.LEFT,
    )


def _tick_box(sheet: Sheet, centre: Point, is_on: bool) -> None:
    sheet.fill(Rect.around(*centre, 24, 24).corners(cut=3), ICE if is_on else DEEP, FROST)
    if is_on:
        tick(sheet, centre, DEEP, 7)

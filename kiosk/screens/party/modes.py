"""The choice of Classic, Fair or Outpost."""

from kiosk.engine.touches import Act, OnItem
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.party.views.common import PartyAct
from kiosk.party.views.lobby import ModeCard, ModeChoice
from kiosk.screens.art import symbols
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Rect
from kiosk.screens.theme import DEEP, FROST, ICE, PANEL, RED, WIDTH
from kiosk.screens.widgets import Button, button_row, key, title_bar

_ENOUGH_TO_SHOW = 200  # games


@draw.register
def _mode_choice(view: ModeChoice, sheet: Sheet) -> None:
    sheet.part(
        title_bar,
        _("Which game?"),
        _("Each bar is how often the innocent win, and the infected, when bots play."),
    )
    boxes = Rect(16, 64, WIDTH - 32, 232).columns([1] * len(view.cards), gap=12)
    for number, (box, card) in enumerate(zip(boxes, view.cards, strict=True)):
        sheet.part(_card, box, number, card, number == view.chosen)
    sheet.text(view.note, Rect(24, 302, WIDTH - 48, 52), 22)
    start = _("Play {mode}", mode=view.cards[view.chosen].title)
    buttons = [
        Button(_("Back"), Act.BACK),
        Button(_("Options"), PartyAct.OPTIONS),
        Button(start, Act.GO, True, 1.8),
    ]
    button_row(sheet, Rect(0, 360, WIDTH, 58), buttons)


def _card(sheet: Sheet, box: Rect, number: int, card: ModeCard, is_chosen: bool) -> None:
    key(sheet, box, OnItem(number))
    if is_chosen:
        sheet.fill(box.corners(cut=9), ICE)
        sheet.fill(box.inset(4, 4).corners(cut=7), PANEL)
    inside, x = box.inset(16), box.centre[0]
    if card.is_recommended:
        label = Rect.around(x, box.top + 22, 150, 24)
        sheet.fill(label.corners(cut=5), ICE)
        sheet.text(_("RECOMMENDED"), Rect.around(*label.centre, 136, 0), 17, DEEP)
    sheet.text(card.title, Rect.around(x, box.top + 66, inside.width, 0), 46, ICE, Typeface.DISPLAY)
    sheet.text(card.detail, Rect.around(x, box.top + 120, inside.width, 50), 20, FROST)
    if not card.odds.is_settled:
        sheet.text(
            _("Bots are trying it…"), Rect.around(x, box.top + 210, inside.width, 0), 20, FROST
        )
        if card.odds.games < _ENOUGH_TO_SHOW:
            return
    human = round(100 * card.odds.human_share)
    line = Rect(inside.left + 22, box.top + 164, inside.width - 44, 0)
    for end, share, colour, align in (
        (inside.left + 8, human, ICE, Align.LEFT),
        (inside.right - 8, 100 - human, RED, Align.RIGHT),
    ):
        symbols.side(sheet, (end, line.top), 8, colour, infected=colour is RED)
        sheet.text(_("{percent}%", percent=share), line, 22, colour, Typeface.DISPLAY, align)
    sheet.block(Rect(inside.left, box.top + 182, inside.width, 8), RED)
    sheet.block(Rect(inside.left, box.top + 182, inside.width * human / 100, 8), ICE)
    if card.odds.is_settled:
        sheet.text(card.odds.length, Rect.around(x, box.top + 210, inside.width, 0), 20)

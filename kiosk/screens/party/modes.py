"""The choice of Classic, Fair or Outpost."""

from kiosk.engine.touches import Act, OnItem
from kiosk.language.messages import _
from kiosk.party.views.common import PartyAct
from kiosk.party.views.lobby import ModeCard, ModeChoice
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.geometry import Rect
from kiosk.screens.layout import Column, footer
from kiosk.screens.theme import DEEP, FROST, ICE, PANEL, RED, STAGE
from kiosk.screens.widgets import Button, key, odds_ends, share_bar, title_bar

_ENOUGH_TO_SHOW = 200  # games


@draw.register
def _mode_choice(view: ModeChoice, sheet: Sheet) -> None:
    sheet.part(
        title_bar,
        _("Which game?"),
        _("Each bar is how often the innocent win, and the infected, when bots play."),
    )
    column = Column(sheet, STAGE.inset(16), top=64)
    boxes = (
        column.take(232)
        .middle(min(300 * len(view.cards), STAGE.width - 32))
        .columns([1] * len(view.cards), gap=12)
    )
    for number, (box, card) in enumerate(zip(boxes, view.cards, strict=True)):
        sheet.part(_card, box, number, card, number == view.chosen)
    column.take(6)
    column.paragraph(52, view.note, 22, inset=8)
    start = _("Play {mode}", mode=view.cards[view.chosen].title)
    buttons = [
        Button(_("Back"), Act.BACK),
        Button(_("Options"), PartyAct.OPTIONS),
        Button(start, Act.GO, True, 1.8),
    ]
    footer(sheet, buttons)


def _card(sheet: Sheet, box: Rect, number: int, card: ModeCard, is_chosen: bool) -> None:
    key(sheet, box, OnItem(number))
    if is_chosen:
        sheet.fill(box.corners(cut=9), ICE)
        sheet.fill(box.inset(4, 4).corners(cut=7), PANEL)
    column = Column(sheet, box.inset(16), top=10)
    label = column.take(24).middle(150)
    if card.is_recommended:
        sheet.fill(label.corners(cut=5), ICE)
        sheet.text(_("RECOMMENDED"), label.inset(7).line, 17, DEEP)
    column.take(3)
    column.title(58, card.title, 46)
    column.paragraph(50, card.detail, 20, FROST)
    ends, bar = column.take(38).line, column.take(6).inset(0, -1)
    if card.odds.is_settled or card.odds.games >= _ENOUGH_TO_SHOW:
        human = round(100 * card.odds.human_share)
        labels = [_("{percent}%", percent=percent) for percent in (human, 100 - human)]
        odds_ends(sheet, ends, labels, 22, radius=8)
        share_bar(sheet, bar, human / 100, RED)
    if card.odds.is_settled:
        column.line(42, card.odds.length, 20)
    else:
        column.line(42, _("Bots are trying it…"), 20, FROST)

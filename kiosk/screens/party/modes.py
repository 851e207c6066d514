"""The choice of a mode, or of the host's own game."""

from kiosk.engine.touches import Act, OnItem
from kiosk.engine.views import Odds
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.party.views.common import PartyAct
from kiosk.party.views.lobby import ModeCard, ModeChoice, RuleStep
from kiosk.screens.art.landscape import daylight
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Rect
from kiosk.screens.layout import Column, footer
from kiosk.screens.odds import odds_ends, share_bar
from kiosk.screens.theme import AMBER, FROST, ICE, MIST, PANEL, RED, RULE, STAGE
from kiosk.screens.widgets import Button, choice_key, title_bar

_ENOUGH_TO_SHOW = 200  # games
_TRYING = _("Bots are trying it…")


@draw.register
def _mode_choice(view: ModeChoice, sheet: Sheet) -> None:
    sheet.part(
        title_bar,
        _("Which game?"),
        _("Each bar is how often each side wins, when bots play it."),
    )
    column = Column(sheet, STAGE.inset(16), top=64)
    boxes = (
        column.take(180 if view.own else 226)
        .middle(min(300 * len(view.cards), STAGE.width - 32))
        .columns([1] * len(view.cards), gap=12)
    )
    for number, (box, card) in enumerate(zip(boxes, view.cards, strict=True)):
        sheet.part(_card, box, number, card, number == view.chosen)
    is_own = view.chosen == len(view.cards)
    if view.own:
        column.take(8)
        sheet.part(_own_card, column.take(52), len(view.cards), view.own, is_own)
    column.take(4 if view.own else 12)
    column.paragraph(
        50, view.note, 22 if not view.own else 20, ICE if view.can_play else AMBER, inset=8
    )
    start = _("Play") if is_own else _("Play {mode}", mode=view.cards[view.chosen].title)
    buttons = [
        Button(_("Back"), Act.BACK, weight=0.7),
        Button(_("Options"), PartyAct.OPTIONS, weight=0.8),
        Button(_("Roles and rules"), PartyAct.SHAPE if view.can_shape else None, weight=1.3),
        Button(start, Act.GO if view.can_play else None, True, 1.6),
    ]
    footer(sheet, buttons)


def _card(sheet: Sheet, box: Rect, number: int, card: ModeCard, is_chosen: bool) -> None:
    choice_key(sheet, box, OnItem(number), is_chosen)
    column = Column(sheet, box.inset(16), top=(box.height - 172) / 2)
    column.title(52, card.title, 46)
    column.paragraph(50, card.detail, 20, FROST)
    _odds(sheet, column.take(32), column.take(4), card.odds)
    column.line(
        34,
        card.odds.length if card.odds.is_settled else _TRYING,
        20,
        ICE if card.odds.is_settled else FROST,
    )


def _own_card(sheet: Sheet, box: Rect, number: int, card: ModeCard, is_chosen: bool) -> None:
    choice_key(sheet, box, OnItem(number), is_chosen)
    title, detail, odds, length = box.inset(16, 6).columns([1.6, 3.0, 1.9, 1.3], gap=14)
    sheet.text(card.title, title.line, 30, ICE, Typeface.DISPLAY, Align.LEFT)
    sheet.text(
        sheet.shortened(card.detail, 1.8 * detail.width), detail, 17, FROST, align=Align.LEFT
    )
    column = Column(sheet, odds)
    _odds(sheet, column.take(30), column.take(4), card.odds)
    if card.odds.is_settled:
        sheet.text(card.odds.length, length.line, 18, ICE)


def _odds(sheet: Sheet, ends: Rect, bar: Rect, odds: Odds) -> None:
    if odds.is_settled or odds.games >= _ENOUGH_TO_SHOW:
        human = round(100 * odds.human_share)
        labels = [_("{percent}%", percent=percent) for percent in (human, 100 - human)]
        odds_ends(sheet, ends.line, labels, 22, radius=8)
        share_bar(sheet, bar.inset(0, -2), human / 100, RED)


@draw.register
def _rule_step(view: RuleStep, sheet: Sheet) -> None:
    daylight(sheet)
    column = Column(sheet, top=4)
    column.headline(58, _("Change the rules?"), 48)
    column.paragraph(48, view.reason, 23, MIST, inset=30)
    rows = column.take(184).inset(30, 3)
    sheet.fill(rows.corners(cut=9), PANEL, RULE)
    height = min((rows.height - 8) / len(view.changes), 72)
    changes = Column(sheet, rows.inset(12), top=(rows.height - height * len(view.changes)) / 2)
    for change in view.changes:
        changes.paragraph(height, change, min(28, height * 0.8))
    column.line(26, _("Every other rule stays as it was."), 18, FROST, inset=30)
    odds: str = _("Bots are trying both.") if view.odds else ""
    if view.odds and all(one.games >= _ENOUGH_TO_SHOW for one in view.odds):
        old, new = (round(100 * one.human_share) for one in view.odds)
        odds = _(
            "Playing as you just did, the innocent would win {new}%, and not {old}%.",
            new=new,
            old=old,
        )
    column.line(34, odds, 21, inset=20)
    column.buttons(
        62, [Button(view.no, Act.BACK, weight=1.3), Button(_("Change them"), Act.GO, True, 1.5)]
    )

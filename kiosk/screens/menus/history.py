"""Past games, and the players' records."""

from kiosk.engine.touches import Act, Flip, OnItem
from kiosk.language.messages import _
from kiosk.menus.views import HistoryPage, PastGame, PlayerCard, Row
from kiosk.screens.art.landscape import daylight
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Rect
from kiosk.screens.layout import Column, footer
from kiosk.screens.odds import share_bar
from kiosk.screens.theme import FROST, PANEL, RULE, STAGE, WIDTH
from kiosk.screens.widgets import Button, key, tabs


@draw.register
def _history_page(view: HistoryPage, sheet: Sheet) -> None:
    daylight(sheet)
    sheet.part(tabs, Rect(8, 6, WIDTH - 16, 50), view.tabs, view.tab)
    for box, row in zip(Rect(8, 68, WIDTH - 16, 280).cells(1, 4, gap=6), view.rows, strict=False):
        sheet.part(_row, box, row)
    if not view.rows:
        column = Column(sheet, top=150)
        column.headline(80, _("Nothing here yet"), 52)
        column.line(40, _("Play a game, and I will remember it."), 26, FROST)
    if view.has_before or view.has_after:
        buttons = [
            Button(_("Newer"), Flip(-1) if view.has_before else None),
            Button(_("Older"), Flip(1) if view.has_after else None),
        ]
        footer(sheet, buttons)


def _row(sheet: Sheet, box: Rect, row: Row) -> None:
    key(sheet, box, OnItem(row.id))
    column = Column(sheet, box.inset(18), top=5, align=Align.LEFT)
    column.title(32, row.title, 26)
    column.line(24, sheet.shortened(row.detail, box.width - 36, size=18), 18, FROST)


@draw.register
def _past_game(view: PastGame, sheet: Sheet) -> None:
    daylight(sheet)
    column = Column(sheet, STAGE.inset(30), top=34)
    column.title(92, view.row.title, 50)
    column.paragraph(208, view.row.detail, 28, FROST)
    buttons = [
        Button(_("Back"), Act.BACK),
        Button(_("Delete"), Act.DELETE),
        Button(_("Hear the recap"), Act.RECAP if view.has_recap else None, True, 1.6),
    ]
    footer(sheet, buttons, height=64, lift=10)


@draw.register
def _player_card(view: PlayerCard, sheet: Sheet) -> None:
    daylight(sheet)
    column = Column(sheet, top=26)
    column.headline(64, view.name)
    said_as = _("Said as {spelling}", spelling=view.said_as) if view.said_as else ""
    column.line(44, said_as, 22, FROST, inset=20)
    if not view.scores:
        column.line(184, _("No finished game yet."), 28, FROST)
    else:
        row = column.take(196).inset(0, 10).middle(230 * len(view.scores))
        for box, score in zip(row.columns([1] * len(view.scores), 14), view.scores, strict=True):
            sheet.fill(box.corners(cut=10), PANEL, RULE)
            card = Column(sheet, box.inset(16), top=6)
            card.line(40, score.side.upper(), 20, FROST)
            card.title(64, _("{some} of {all}", some=score.won, all=score.played), 52)
            card.line(28, _("games won"), 20, FROST)
            share_bar(sheet, card.take(28).inset(0, 10), score.won / score.played, RULE)
    buttons = [
        Button(_("Delete"), Act.DELETE),
        Button(_("Hear the name"), Act.HEAR),
        Button(_("Respell it"), Act.RESPELL),
        Button(_("Done"), Act.BACK, True),
    ]
    footer(sheet, buttons, height=64, lift=10)

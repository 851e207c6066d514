"""Past games, and the players' records."""

from kiosk.engine.touches import Act, Flip, OnItem
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.menus.views import HistoryPage, PastGame, PlayerCard, Row
from kiosk.screens.art.landscape import daylight
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Rect
from kiosk.screens.theme import FROST, ICE, PANEL, RULE, WIDTH
from kiosk.screens.widgets import Button, button_row, headline, key, tabs

_BUTTONS = Rect(0, 350, WIDTH, 64)


@draw.register
def _history_page(view: HistoryPage, sheet: Sheet) -> None:
    daylight(sheet)
    sheet.part(tabs, Rect(8, 6, WIDTH - 16, 50), view.tabs, view.tab)
    for box, row in zip(Rect(8, 68, WIDTH - 16, 280).cells(1, 4, gap=6), view.rows, strict=False):
        sheet.part(_row, box, row)
    if not view.rows:
        headline(sheet, _("Nothing here yet"), 190, size=52)
        sheet.text(_("Play a game, and I will remember it."), Rect(0, 250, WIDTH, 0), 26, FROST)
    if view.has_before or view.has_after:
        buttons = [
            Button(_("Newer"), Flip(-1) if view.has_before else None),
            Button(_("Older"), Flip(1) if view.has_after else None),
        ]
        button_row(sheet, Rect(0, 360, WIDTH, 56), buttons)


def _row(sheet: Sheet, box: Rect, row: Row) -> None:
    key(sheet, box, OnItem(row.id))
    title, detail = (Rect(box.left + 18, box.top + y, box.width - 36, 0) for y in (21, 49))
    sheet.text(row.title, title, 26, ICE, Typeface.DISPLAY, Align.LEFT)
    sheet.text(sheet.shortened(row.detail, detail.width, 18), detail, 18, FROST, align=Align.LEFT)


@draw.register
def _past_game(view: PastGame, sheet: Sheet) -> None:
    daylight(sheet)
    sheet.text(view.row.title, Rect(30, 80, WIDTH - 60, 0), 50, ICE, Typeface.DISPLAY)
    sheet.text(view.row.detail, Rect(30, 126, WIDTH - 60, 208), 28, FROST)
    buttons = [
        Button(_("Back"), Act.BACK),
        Button(_("Delete"), Act.DELETE),
        Button(_("Hear the recap"), Act.RECAP if view.has_recap else None, True, 1.6),
    ]
    button_row(sheet, _BUTTONS, buttons)


@draw.register
def _player_card(view: PlayerCard, sheet: Sheet) -> None:
    daylight(sheet)
    headline(sheet, view.name, 58)
    if view.said_as:
        sheet.text(
            _("Said as {spelling}", spelling=view.said_as), Rect(20, 112, WIDTH - 40, 0), 22, FROST
        )
    if not view.scores:
        sheet.text(_("No finished game yet."), Rect(0, 226, WIDTH, 0), 28, FROST)
    else:
        row = Rect.around(WIDTH / 2, 232, 230 * len(view.scores), 176)
        for box, score in zip(row.columns([1] * len(view.scores), 14), view.scores, strict=True):
            x, width = box.centre[0], box.width - 32
            sheet.fill(box.corners(cut=10), PANEL, RULE)
            sheet.text(score.side.upper(), Rect.around(x, box.top + 26, width, 0), 20, FROST)
            won = Rect.around(x, box.top + 78, width, 0)
            count = _("{some} of {all}", some=score.won, all=score.played)
            sheet.text(count, won, 52, ICE, Typeface.DISPLAY)
            sheet.text(_("games won"), Rect.around(x, box.top + 124, width, 0), 20, FROST)
            bar = Rect.around(x, box.top + 152, width, 8)
            sheet.block(bar, RULE)
            sheet.block(Rect(bar.left, bar.top, width * score.won / score.played, 8), ICE)
    buttons = [
        Button(_("Delete"), Act.DELETE),
        Button(_("Hear the name"), Act.HEAR),
        Button(_("Respell it"), Act.RESPELL),
        Button(_("Done"), Act.BACK, True),
    ]
    button_row(sheet, _BUTTONS, buttons)

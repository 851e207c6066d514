"""The dice tray."""

from kiosk.coop.views import Die, Tray
from kiosk.engine.touches import OnItem, OnKey
from kiosk.language.messages import _
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.colours import downward, faded
from kiosk.screens.coop.dice import draw_die, lay_out
from kiosk.screens.coop.keys import draw_key
from kiosk.screens.geometry import Rect
from kiosk.screens.layout import Column
from kiosk.screens.theme import AMBER, FROST, HAZE, PANEL, RIME, RULE, WIDTH
from kiosk.screens.widgets import tabs

_DICE_AREA = Rect(12, 66, 620, 196)
_EARLIER = Rect(652, 66, 140, 350)


@draw.register
def _tray(view: Tray, sheet: Sheet) -> None:
    sheet.part(tabs, Rect(8, 6, WIDTH - 16, 50), view.modes, view.mode)
    sheet.part(_trays)
    squares = lay_out(_DICE_AREA.inset(8, 8), len(view.dice), largest=164)
    if not view.can_select and view.keys:
        sheet.target(_DICE_AREA.corners(), _DICE_AREA.centre, OnKey("roll"))
    for number, (square, die) in enumerate(zip(squares, view.dice, strict=True), 1):
        if number == view.selected:
            sheet.fill(square.inset(-4, -4).corners(cut=12), AMBER)
        draw_die(sheet, square, die)
        if view.can_select:
            sheet.target(square.corners(), square.centre, OnItem(number))

    column = Column(sheet, _DICE_AREA, top=_DICE_AREA.height + 10)
    column.title(44, view.meaning, 34)
    column.line(28, view.hint, 18, FROST)
    if view.keys:
        weights = [1.6 if spec.is_next else 1 for spec in view.keys]
        row = column.take(80).inset(0, 8).middle(200 * sum(weights))
        for cell, spec in zip(row.columns(weights), view.keys, strict=True):
            draw_key(sheet, cell, spec, size=32 if spec.is_next else 24)

    sheet.part(_earlier, view.earlier)


def _trays(sheet: Sheet) -> None:
    felt = _DICE_AREA.inset(-2, -3)
    sheet.fill(felt.corners(cut=16), downward(felt.top, felt.bottom, HAZE, PANEL, RIME), RULE)
    sheet.glow(felt.centre, felt.width / 2, faded(FROST, 0.16), felt.height / felt.width)
    sheet.fill(_EARLIER.inset(-4, -3).corners(cut=12), HAZE, PANEL)
    Column(sheet, _EARLIER).line(24, _("EARLIER"), 16, FROST)


def _earlier(sheet: Sheet, rolls: tuple[tuple[Die, ...], ...]) -> None:
    area = Column(sheet, _EARLIER, top=28).rest()
    for row, dice in zip(area.cells(1, 6, gap=4), rolls, strict=False):
        for square, die in zip(lay_out(row, len(dice), largest=38), dice, strict=True):
            draw_die(sheet, square, die)

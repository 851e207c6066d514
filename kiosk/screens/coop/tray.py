"""The dice tray."""

from kiosk.coop import pieces
from kiosk.coop.views import Die, Tray
from kiosk.engine.touches import OnItem, OnKey
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.colours import downward, faded
from kiosk.screens.coop.dice import draw_die, lay_out
from kiosk.screens.coop.keys import draw_key
from kiosk.screens.geometry import Rect
from kiosk.screens.theme import AMBER, FROST, HAZE, ICE, PANEL, RIME, RULE, WIDTH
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

    sheet.text(
        view.meaning, Rect(_DICE_AREA.left, 294, _DICE_AREA.width, 0), 34, ICE, Typeface.DISPLAY
    )
    sheet.text(view.hint, Rect(_DICE_AREA.left, 330, _DICE_AREA.width, 0), 18, FROST)
    if view.keys:
        weights = [1.6 if spec.is_next else 1 for spec in view.keys]
        row = Rect.around(_DICE_AREA.centre[0], 384, min(_DICE_AREA.width, 200 * sum(weights)), 64)
        for cell, spec in zip(row.columns(weights), view.keys, strict=True):
            draw_key(sheet, cell, spec, size=32 if spec.is_next else 24)

    sheet.part(_earlier, view.earlier)


def _trays(sheet: Sheet) -> None:
    felt = _DICE_AREA.inset(-2, -3)
    sheet.fill(felt.corners(cut=16), downward(felt.top, felt.bottom, HAZE, PANEL, RIME), RULE)
    sheet.glow(felt.centre, felt.width / 2, faded(FROST, 0.16), felt.height / felt.width)
    sheet.fill(_EARLIER.inset(-4, -3).corners(cut=12), HAZE, PANEL)
    sheet.text(_("EARLIER"), Rect(_EARLIER.left, _EARLIER.top + 12, 140, 0), 16, FROST)


def _earlier(sheet: Sheet, rolls: tuple[tuple[pieces.Face | pieces.Sky, ...], ...]) -> None:
    area = Rect(_EARLIER.left, _EARLIER.top + 28, _EARLIER.width, _EARLIER.height - 28)
    for row, faces in zip(area.cells(1, 6, gap=4), rolls, strict=False):
        for square, face in zip(lay_out(row, len(faces), largest=38), faces, strict=True):
            draw_die(sheet, square, Die(face))

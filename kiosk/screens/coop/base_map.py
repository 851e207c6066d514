"""The map of the base: eight rooms under one roof, and four places out in the snow."""

from collections.abc import Sequence
from functools import cache

from kiosk.coop import labels
from kiosk.coop.pieces import Room
from kiosk.coop.views import Figure, Key, Tile
from kiosk.engine.views import Act, Touch
from kiosk.locale.messages import _
from kiosk.screens.art import symbols
from kiosk.screens.backend.lettering import Typeface
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.backend.writer import Align
from kiosk.screens.colours import Colour
from kiosk.screens.coop.figures import token
from kiosk.screens.geometry import Pose, Rect, circle
from kiosk.screens.theme import AMBER, BLACK, DEEP, FROST, ICE, PANEL, RED, RULE

_INDOORS = 8


def draw_map(
    sheet: Sheet, box: Rect, tiles: Sequence[Tile], keys: Sequence[Key], crew: Sequence[Figure]
) -> None:
    cells, open_rooms = _cells(box), {key.name: key.is_next for key in keys}
    is_dark = any(tile.has_failed and tile.room is Room.GENERATOR for tile in tiles)
    sheet.part(_building, box, is_dark)
    for number, (cell, tile) in enumerate(zip(cells, tiles, strict=True)):
        sheet.part(_room, cell, tile, number < _INDOORS, is_dark, open_rooms.get(tile.room))
        for place, (who, standing) in enumerate(tile.crew):
            step = min(24, 60 / max(len(tile.crew) - 1, 1))
            at = cell.left + 18 + step * place, cell.bottom - 12
            token(sheet, at, 10, crew[who - 1], standing=standing)


def paw(sheet: Sheet, colour: Colour) -> None:
    sheet.fill(circle((0, 4), 5.5), colour)
    for dx, dy in ((-8.5, -2), (-3.5, -7.5), (3.5, -7.5), (8.5, -2)):
        sheet.fill(circle((dx, dy), 2.3), colour)


@cache
def _cells(box: Rect) -> list[Rect]:
    return box.cells(4, 3, gap=7)


def _building(sheet: Sheet, box: Rect, is_dark: bool) -> None:
    cells = _cells(box)
    walls = Rect(box.left, box.top, box.width, cells[_INDOORS - 1].bottom - box.top).inset(-3, -3)
    sheet.fill(walls.corners(cut=10), BLACK if is_dark else DEEP, RULE)


def _room(
    sheet: Sheet, cell: Rect, tile: Tile, is_indoors: bool, is_dark: bool, is_lit: bool | None
) -> None:
    """`is_lit` is None if it can't be touched."""
    edge = AMBER if is_lit else RED if tile.strike else RULE if is_lit is None else FROST
    fill = AMBER if is_lit else PANEL if is_indoors and not is_dark else DEEP
    sheet.fill(cell.corners(cut=0 if is_indoors else 12), fill, edge)
    if is_lit is not None:
        sheet.target(cell.inset(-3, -3).corners(), cell.centre, Touch(Act.PICK, text=tile.room))
    _contents(sheet, cell, tile, *((DEEP, DEEP) if is_lit else (ICE, FROST)))


def _contents(sheet: Sheet, cell: Rect, tile: Tile, ink: Colour, small_ink: Colour) -> None:
    left, width = cell.left + 8, cell.width - 13
    label = labels.ROOMS[tile.room]
    name = _("{machine}: off", machine=label) if tile.has_failed else label
    sheet.text(name, Rect(left, cell.top + 11, width, 0), 18, ink, Typeface.DISPLAY, Align.LEFT)
    for line, fact in enumerate(tile.facts):
        box = Rect(left, cell.top + 28 + 14 * line, width, 0)
        sheet.text(fact, box, 15, small_ink, align=Align.LEFT)
    if tile.has_dog:
        sheet.stamp(Pose((cell.right - 18, cell.bottom - 13)), paw, ink)
    if tile.strike:
        at = cell.right - 46, cell.bottom - 13
        symbols.burst(sheet, at, 15, RED)
        sheet.fill(circle(at, 10), RED)
        sheet.text(str(tile.strike), Rect.around(*at, 16, 0), 16, DEEP, Typeface.DISPLAY)

"""The map of the base, with the crew, the dogs, the damage and the dark on it."""

from collections.abc import Sequence
from random import Random

from kiosk.coop.pieces import Room
from kiosk.coop.views import Figure, Key, Tile
from kiosk.engine.touches import OnKey
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.screens.art import symbols
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.backend.writer import Align
from kiosk.screens.colours import Colour, faded, mixed
from kiosk.screens.coop import furniture
from kiosk.screens.coop.figures import portrait
from kiosk.screens.coop.floor_plan import INDOORS, draw_grounds, plan_of
from kiosk.screens.geometry import Point, Pose, Rect, circle, polar, posed
from kiosk.screens.theme import (
    AMBER,
    BLACK,
    DEEP,
    DIM,
    EMBER,
    GORE,
    ICE,
    LAMP,
    MIST,
    PANEL,
    RED,
    RIME,
    RULE,
)

_PAWN = 12  # its radius
_UNDER_THE_WORDS = 58
_MOST_CRACKS = 6


def draw_map(
    sheet: Sheet, box: Rect, tiles: Sequence[Tile], keys: Sequence[Key], crew: Sequence[Figure]
) -> None:
    open_rooms = {key.name: key.is_next for key in keys}
    is_dark = any(tile.has_failed and tile.look.room is Room.GENERATOR for tile in tiles)
    sheet.part(draw_grounds, box, is_dark)
    for number, (cell, tile) in enumerate(zip(plan_of(box).places, tiles, strict=True)):
        sheet.part(_room, cell, tile, number < INDOORS, is_dark, open_rooms.get(tile.look.room))
        for at, (who, is_standing) in zip(_spots(cell, tile), tile.crew, strict=True):
            pose = Pose(at) if is_standing else posed(at, -0.25, opacity=0.55)
            sheet.stamp(pose, portrait, (0, 0), _PAWN, crew[who - 1].without_tests)


def _spots(cell: Rect, tile: Tile) -> list[Point]:
    step = min(2 * _PAWN + 1, (cell.width - 62) / max(len(tile.crew) - 1, 1))
    y = max(cell.bottom - _PAWN - 1, cell.top + _UNDER_THE_WORDS)
    return [(cell.left + 17 + step * n, y) for n in range(len(tile.crew))]


def _room(
    sheet: Sheet, cell: Rect, tile: Tile, is_indoors: bool, is_dark: bool, is_lit: bool | None
) -> None:
    """`is_lit` is None if it can't be touched."""
    floor = AMBER if is_lit else GORE if tile.strike else RIME
    if is_indoors and floor is RIME:
        floor = BLACK if is_dark else PANEL
    if floor is not RIME:
        sheet.block(cell, floor)
    if floor is PANEL:
        sheet.glow(cell.centre, cell.width / 2, faded(LAMP, 0.11), cell.height / cell.width)
    for spot in _spots(cell, tile) if floor is BLACK else ():
        sheet.glow(spot, 26, faded(LAMP, 0.45), 0.7)
    corner = (cell.right - 19, cell.top + 18) if is_indoors else (cell.right - 30, cell.top + 36)
    ink = mixed(floor, DEEP, 0.35) if is_lit else RIME if floor is BLACK else DIM
    sheet.stamp(Pose(corner), furniture.furniture, tile.look, ink, floor if is_lit else RULE, 1)
    _cracks(sheet, corner, tile.damage, DEEP if is_lit else EMBER)
    if is_lit is not None:
        rim = cell.inset(1, 1).corners()
        sheet.stroke([*rim, rim[0]], AMBER if is_lit else ICE, 1.5)
        sheet.target(cell.inset(-1, -1).corners(), cell.centre, OnKey(tile.look.room))
    _words(sheet, cell, tile, *((DEEP, DEEP) if is_lit else (ICE, MIST)))
    x, y = cell.right - 17, cell.bottom - 13
    if tile.has_dog:
        sheet.stamp(Pose((x - 30 * bool(tile.strike), y)), furniture.dog)
    if tile.strike:
        symbols.burst(sheet, (x, y - 1), 14, RED)
        sheet.fill(circle((x, y - 1), 10), DEEP)
        sheet.text(str(tile.strike), Rect.around(x, y - 1, 17, 0), 17, ICE)


def _cracks(sheet: Sheet, centre: Point, damage: int, colour: Colour) -> None:
    """One for each point of damage, across what stands there."""
    rng = Random(2)
    for number in range(min(damage, _MOST_CRACKS)):
        heading = 0.1 + number * 0.382
        line = [
            polar(centre, reach, heading + rng.uniform(-0.05, 0.05)) for reach in (3, 9, 13, 18)
        ]
        sheet.curve(line, colour, 1.5)


def _words(sheet: Sheet, cell: Rect, tile: Tile, ink: Colour, small_ink: Colour) -> None:
    left, width = cell.left + 6, cell.width - 10
    label = tile.look.name
    name = _("{machine}: off", machine=label) if tile.has_failed else label
    sheet.text(name, Rect(left, cell.top + 11, width, 0), 18, ink, Typeface.DISPLAY, Align.LEFT)
    for line, fact in enumerate(tile.facts):
        box = Rect(left, cell.top + 27 + 13.5 * line, width, 0)
        sheet.text(fact, box, 15, small_ink, align=Align.LEFT)

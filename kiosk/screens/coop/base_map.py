"""The map of the base, with the crew, the dogs, the damage and the dark on it."""

from kiosk.coop.pieces import AREA_OF, Area, Room
from kiosk.coop.views import ABOUT, Board, KeyArea, Tile
from kiosk.engine.touches import OnKey
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.screens.art import symbols
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.backend.writer import Align
from kiosk.screens.colours import Colour, faded, mixed
from kiosk.screens.coop import furniture, pips
from kiosk.screens.coop.figures import portrait
from kiosk.screens.coop.floor_plan import draw_grounds, plan_of
from kiosk.screens.geometry import Point, Pose, Rect, circle, posed
from kiosk.screens.theme import (
    AMBER,
    BLACK,
    DEEP,
    DIM,
    EMBER,
    FROST,
    GORE,
    ICE,
    LAMP,
    PANEL,
    RED,
    RIME,
)

_PAWN = 12  # its radius


def draw_map(sheet: Sheet, box: Rect, view: Board) -> None:
    open_rooms = {key.name: key.is_next for key in view.keys if key.place is KeyArea.MAP}
    is_dark = any(tile.has_failed and tile.look.room is Room.GENERATOR for tile in view.tiles)
    sheet.part(draw_grounds, box, is_dark)
    for cell, tile in zip(plan_of(box).places, view.tiles, strict=True):
        room = tile.look.room
        sheet.part(_room, cell, tile, is_dark, open_rooms.get(room), AREA_OF[room] is view.slime)
        if view.keys:
            does = OnKey(room if room in open_rooms else ABOUT.format(room=room))
            sheet.target(cell.inset(-1, -1).corners(), cell.centre, does)
        pawns = [
            (who, Pose((0, 0)) if stands else posed((0, 0), -0.25, opacity=0.55))
            for who, stands in tile.crew
        ]
        pawns += [(who, posed((0, 0), scale=0.85, opacity=0.5)) for who in tile.were_here]
        for at, (who, pose) in zip(_spots(cell, len(pawns)), pawns, strict=True):
            figure = view.track.figures[who - 1].without_tests
            sheet.stamp(pose._replace(at=at), portrait, (0, 0), _PAWN, figure)


def _spots(cell: Rect, pawns: int) -> list[Point]:
    step = min(2 * _PAWN + 1, (cell.width - 62) / max(pawns - 1, 1))
    return [(cell.left + 17 + step * n, cell.top + 60) for n in range(pawns)]


def _room(
    sheet: Sheet, cell: Rect, tile: Tile, is_dark: bool, is_lit: bool | None, has_slime: bool
) -> None:
    """`is_lit` is None if nobody can be placed there."""
    floor = AMBER if is_lit else GORE if tile.strike else RIME
    if AREA_OF[tile.look.room] is not Area.OUTSIDE and floor is RIME:
        floor = BLACK if is_dark else PANEL
    if floor is not RIME:
        sheet.block(cell, floor)
    if floor is PANEL:
        sheet.glow(cell.centre, cell.width / 2, faded(LAMP, 0.11), cell.height / cell.width)
    for spot in _spots(cell, len(tile.crew)) if floor is BLACK else ():
        sheet.glow(spot, 26, faded(LAMP, 0.45), 0.7)
    if is_lit is not None:
        rim = cell.inset(1, 1).corners()
        sheet.stroke([*rim, rim[0]], AMBER if is_lit else ICE, 1.5)
    _name(sheet, cell, tile, DEEP if is_lit else EMBER if tile.has_failed else ICE)
    ink = mixed(floor, DEEP, 0.6) if is_lit else DIM if floor is BLACK else FROST
    at = cell.right - 20, cell.top + 35
    sheet.stamp(
        Pose(at), furniture.furniture, tile.look, ink, floor, 0.85 if tile.look.picture else 0.7
    )
    pips.draw_gauges(sheet, (cell.left + 5, cell.top + 35), tile.gauges, DEEP if is_lit else None)
    _visitors(sheet, (cell.right - 17, cell.top + 60), tile, has_slime)


def _name(sheet: Sheet, cell: Rect, tile: Tile, ink: Colour) -> None:
    name = _("{machine}: off", machine=tile.look.name) if tile.has_failed else tile.look.name
    line = Rect(cell.left + 6, cell.top + 11, cell.width - 10 - 17 * tile.is_in_danger, 0)
    sheet.text(name, line, 19, ink, Typeface.DISPLAY, Align.LEFT)
    if tile.is_in_danger:
        x, y = cell.right - 12, cell.top + 11
        sheet.fill([(x, y - 9), (x + 10, y + 8), (x - 10, y + 8)], EMBER, DEEP)
        sheet.block(Rect(x - 1, y - 4, 2, 7), DEEP)
        sheet.block(Rect(x - 1, y + 4, 2, 2), DEEP)


def _visitors(sheet: Sheet, at: Point, tile: Tile, has_slime: bool) -> None:
    """The Alien, a dog and last night's slime, from the corner leftward."""
    x, y = at
    if tile.strike:
        symbols.burst(sheet, (x, y - 1), 14, RED)
        sheet.fill(circle((x, y - 1), 10), DEEP)
        sheet.text(str(tile.strike), Rect.around(x, y - 1, 19, 0), 17, ICE)
        x -= 28
    if tile.has_dog:
        sheet.stamp(Pose((x, y)), furniture.dog)
    elif has_slime and not tile.strike:
        sheet.stamp(Pose((x + 4, y + 2)), pips.slime, 7)

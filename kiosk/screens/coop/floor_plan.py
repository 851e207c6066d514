"""Where things are on the map: eight rooms along a corridor, and four places out in the snow."""

from functools import cache
from random import Random
from typing import NamedTuple

from kiosk.coop.pieces import AREA_OF, Area, Room
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import downward, faded, mixed
from kiosk.screens.geometry import Rect
from kiosk.screens.theme import AURORA, BLACK, DEEP, FROST, ICE, PANEL, RIME, RULE

_WALL, _CORRIDOR, _DOOR = 3, 9, 18
_ROOM_DEPTH = 72


class FloorPlan(NamedTuple):
    places: list[Rect]  # in the order of `Room`
    building: Rect
    corridors: list[Rect]
    doors: list[Rect]


@cache
def plan_of(box: Rect) -> FloorPlan:
    north = Rect(box.left + _WALL, box.top + _WALL, box.width - 2 * _WALL, _ROOM_DEPTH)
    hall = Rect(north.left, north.bottom + _WALL, north.width, _CORRIDOR)
    south = Rect(north.left, hall.bottom + _WALL, north.width, _ROOM_DEPTH)
    generator, boiler, way_out, *rest = south.columns([130, 122, _CORRIDOR + 3, 122, 120], _WALL)
    rooms = [*north.columns([118, 138, 130, 120], _WALL), generator, boiler, *rest]
    building = Rect(box.left, box.top, box.width, south.bottom + _WALL - box.top)
    yard = Rect(box.left, building.bottom + 3, box.width, box.bottom - building.bottom)
    doors = [
        Rect.around(room.right - 46, y, _DOOR, _WALL + 2)
        for room in rooms
        for y in [hall.top - _WALL / 2 if room.top < hall.top else hall.bottom + _WALL / 2]
    ]
    way_out = Rect(way_out.left, hall.top, way_out.width, building.bottom - hall.top)
    return FloorPlan(
        [*rooms, *yard.columns([136, 128, 132, 118], 3)], building, [hall, way_out], doors
    )


def draw_grounds(sheet: Sheet, box: Rect, is_dark: bool) -> None:
    """The snow, and the building with no floors in its rooms."""
    plan, rng = plan_of(box), Random(4)
    snow = Rect(box.left, plan.building.bottom, box.width, box.bottom - plan.building.bottom + 3)
    sheet.block(snow, downward(snow.top, snow.bottom, RIME, mixed(RIME, RULE, 0.25)))
    flakes = [
        Rect.around(rng.uniform(snow.left, snow.right), rng.uniform(snow.top, snow.bottom), 4, 4)
        for _ in range(60)
    ]
    sheet.glows(flakes, faded(ICE, 0.3))
    sheet.block(
        Rect(snow.left, snow.top, snow.width, 8),
        downward(snow.top, snow.top + 8, faded(DEEP, 0.7), faded(DEEP, 0)),
    )
    sheet.block(plan.building, RULE if is_dark else mixed(FROST, RULE, 0.3))
    for floor in *plan.corridors, *plan.doors:
        sheet.block(floor, BLACK if is_dark else mixed(PANEL, RIME, 0.6))


def draw_area(sheet: Sheet, box: Rect, area: Area) -> None:
    """A small map, with that row of it in the colour of slime."""
    gap = box.height / 12
    for cell, room in zip(box.cells(4, 3, gap), Room, strict=True):
        sheet.block(cell, AURORA if AREA_OF[room] is area else RULE)

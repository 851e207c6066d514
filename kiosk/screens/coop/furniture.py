"""What stands in each room of the floor plan, and the dogs that wander through it."""

from kiosk.coop.pieces import Room
from kiosk.engine.emblems import Shape, disc, outline
from kiosk.screens.art import symbols, vehicles
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour, faded
from kiosk.screens.theme import DEEP, ICE

_PIECES: dict[Room, Shape] = {
    Room.ARMORY: (  # two rifles on a rack
        outline("-10,-6 -5,-7 10,-7 10,-6 1,-5.4 1,-4.4 -4,-4.4 -9.5,-2"),
        outline("-10,2 -5,1 10,1 10,2 1,2.6 1,3.6 -4,3.6 -9.5,6"),
        outline("-10,8 10,8 10,9.5 -10,9.5"),
    ),
    Room.WAREHOUSE: (  # crates
        *(outline("-10,0 -0.5,0 -0.5,9 -10,9"), outline("-8,2 -2.5,2 -8,7")),
        *(outline("0.5,0 10,0 10,9 0.5,9"), outline("2.5,2 8,2 2.5,7")),
        *(outline("-5,-10 4.5,-10 4.5,-1 -5,-1"), outline("-3,-8 2.5,-8 -3,-3")),
    ),
    Room.KITCHEN: (  # a pot
        outline("-10,-1 10,-1 10,1 7.5,1 7.5,7 5.5,9 -5.5,9 -7.5,7 -7.5,1 -10,1"),
        outline("-7.5,-2 -4,-5 -1.2,-5 -1.2,-7 1.2,-7 1.2,-5 4,-5 7.5,-2"),
    ),
    Room.LABORATORY: (  # a flask
        outline("-3.5,-10 3.5,-10 3.5,-8.5 2.5,-8.5 2.5,-3 8.5,7 7.5,9 -7.5,9 -8.5,7 -2.5,-3")
        + outline("-2.5,-8.5 -3.5,-8.5"),
        outline("-1.2,-8 1.2,-8 1.2,-2.6 4,2 -4,2 -1.2,-2.6"),
    ),
    Room.GENERATOR: (
        outline("-10,-5 4,-5 4,-9 7,-9 7,-5 10,-5 10,7 7,7 7,9 4,9 4,7 -4,7 -4,9 -7,9 -7,7 -10,7"),
        outline("1.5,-3.8 -3.5,1.8 -0.6,1.8 -1.5,5.8 3.5,0.2 0.6,0.2"),
    ),
    Room.BOILER: (
        outline("-7,-4 -5,-7 -1.5,-7 -1.5,-10 1.5,-10 1.5,-7 5,-7 7,-4 7,9 -7,9"),
        outline("0.5,-3 3.5,2 3.2,5.5 0,7 -3.2,5.5 -3.5,2 -1.8,0 -1,2"),
    ),
    Room.RADIO: (
        outline("-10,-1 -6,-1 3,-10 3.8,-9.2 -4.2,-1 10,-1 10,9 -10,9"),
        *(disc(-5, 4, 3), outline("0,1.5 8,1.5 8,3.5 0,3.5"), disc(2, 6, 1), disc(6, 6, 1)),
    ),
    Room.DORMITORY: (  # a bed
        outline("-10,-5 -8,-5 -8,3 8,3 8,-1 10,-1 10,9 8,9 8,6 -8,6 -8,9 -10,9"),
        *(disc(-5, 0, 2.2), outline("-2,-2 5,-2 7.3,0 7.3,2.3 -2,2.3")),
    ),
    Room.WEATHER_STATION: (  # a windsock
        outline("-9,-10 -7.4,-10 -7.4,8 -5,9.5 -11,9.5 -9,8"),
        *(outline("-6,-10 -2,-9 -2,-2.5 -6,-2.5"), outline("0,-8.5 4,-7.5 4,-2.5 0,-2.5")),
        outline("6,-7 10,-6 10,-2.5 6,-2.5"),
    ),
    Room.KENNEL: (outline("0,-9 10,-1 8,0 8,9 3.5,9 3.5,3 0,0 -3.5,3 -3.5,9 -8,9 -8,0 -10,-1"),),
}
_HUSKY: Shape = (
    outline("-10.5,-3 -7.5,-5 -6.5,-9 -5,-6.5 -3.5,-8.5 -2.5,-3 5,-2.5 7,-4.5 6,-8 9,-7 10,-4")
    + outline("8,-0.5 8,3 9,8 6.3,8 5,3 -1.5,3 -2,8 -4.7,8 -4.8,2.5 -6.5,-1 -10,-1.3"),
)


def furniture(sheet: Sheet, room: Room, colour: Colour, behind: Colour, scale: float) -> None:
    """Round (0, 0)."""
    if room is Room.HELICOPTER:
        vehicles.helicopter(sheet, 28 * scale, colour, behind)
    elif room is Room.SNOW_CAT:
        vehicles.snow_cat(sheet, 23 * scale, colour, behind)
    else:
        symbols.silhouette(sheet, _PIECES[room], (0, 0), 14 * scale, colour)


def dog(sheet: Sheet) -> None:
    sheet.glow((0, 0), 24, faded(DEEP, 0.8))
    symbols.silhouette(sheet, _HUSKY, (0, 0), 13, ICE)

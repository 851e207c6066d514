"""What stands in each room of the floor plan, and the dogs that wander through it."""

from kiosk.coop.pieces import Room
from kiosk.coop.views import RoomLook
from kiosk.screens.art import symbols, vehicles
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour, faded
from kiosk.screens.theme import DEEP, ICE


def furniture(sheet: Sheet, look: RoomLook, colour: Colour, behind: Colour, scale: float) -> None:
    """Draws the room's picture round (0, 0)."""
    if look.room is Room.HELICOPTER:
        vehicles.helicopter(sheet, 28 * scale, colour, behind)
    elif look.room is Room.SNOW_CAT:
        vehicles.snow_cat(sheet, 23 * scale, colour, behind)
    else:
        symbols.silhouette(sheet, look.picture, (0, 0), 14 * scale, colour)


def dog(sheet: Sheet) -> None:
    sheet.glow((0, 0), 24, faded(DEEP, 0.8))
    symbols.silhouette(sheet, symbols.HUSKY, (0, 0), 13, ICE)

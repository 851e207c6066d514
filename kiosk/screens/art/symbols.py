"""The sides' faces and the players' emblems. They differ in shape, so colour is never needed."""

from kiosk.engine import emblems
from kiosk.engine.emblems import Shape, emblem_of, outline
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour, rgb
from kiosk.screens.geometry import Point, arc, circle, polar
from kiosk.screens.theme import DEEP

HUSKY: Shape = (
    outline("-10.5,-3 -7.5,-5 -6.5,-9 -5,-6.5 -3.5,-8.5 -2.5,-3 5,-2.5 7,-4.5 6,-8 9,-7 10,-4")
    + outline("8,-0.5 8,3 9,8 6.3,8 5,3 -1.5,3 -2,8 -4.7,8 -4.8,2.5 -6.5,-1 -10,-1.3"),
)

_SPIKES = (1.0, 0.74, 1.08, 0.8, 0.95, 0.7, 1.05, 0.78, 0.9)


def side(sheet: Sheet, centre: Point, radius: float, colour: Colour, infected: bool) -> None:
    silhouette(sheet, emblems.INFECTED if infected else emblems.INNOCENT, centre, radius, colour)


def burst(sheet: Sheet, centre: Point, radius: float, colour: Colour) -> None:
    """The infected's spikes alone, where there is no room for a face."""
    radii = [radius * part for spike in _SPIKES for part in (spike * 1.1, 0.42)]
    sheet.fill([polar(centre, r, i / len(radii)) for i, r in enumerate(radii)], colour)


def covered(sheet: Sheet, centre: Point, radius: float, colour: Colour) -> None:
    """Stands where a side will show."""
    sheet.band(arc(centre, radius * 1.1, 0, 1, 4), arc(centre, radius * 0.8, 0, 1, 4), colour)


def pips(sheet: Sheet, centre: Point, radius: float, count: int, colour: Colour) -> None:
    for place in range(count):
        x = centre[0] + 2.8 * radius * (place - (count - 1) / 2)
        sheet.fill(circle((x, centre[1]), radius), colour)


def colour_of(number: int) -> Colour:
    return rgb(emblem_of(number).colour)


def emblem(sheet: Sheet, radius: float, number: int, is_inverted: bool = False) -> None:
    """Round (0, 0): dark on the emblem's colour, or else in its colour on dark."""
    disc, ink = (DEEP, colour_of(number)) if is_inverted else (colour_of(number), DEEP)
    sheet.fill(circle((0, 0), radius), disc)
    plain_emblem(sheet, (0, 0), radius * 0.8, number, ink)


def plain_emblem(sheet: Sheet, centre: Point, radius: float, number: int, colour: Colour) -> None:
    silhouette(sheet, emblems.SHAPES[emblem_of(number).name], centre, radius, colour)


def silhouette(sheet: Sheet, shape: Shape, centre: Point, radius: float, colour: Colour) -> None:
    (left, top), scale = centre, radius / 10
    sheet.shape([[(left + x * scale, top + y * scale) for x, y in line] for line in shape], colour)

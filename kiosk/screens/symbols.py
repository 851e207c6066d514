"""The two sides' symbols. They differ in shape, so that colour is never needed to tell them."""

from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour
from kiosk.screens.geometry import Point, polar

_SPIKES = (1.0, 0.74, 1.08, 0.8, 0.95, 0.7, 1.05, 0.78, 0.9)


def side(sheet: Sheet, centre: Point, radius: float, colour: Colour, *, infected: bool) -> None:
    """A whole cell for the innocent, and a burst one for the infected."""
    if infected:
        burst(sheet, centre, radius, colour)
    else:
        outer, inner = (
            [polar(centre, r, i / 48) for i in range(49)] for r in (radius, radius * 0.78)
        )
        sheet.band(outer, inner, colour)


def burst(sheet: Sheet, centre: Point, radius: float, colour: Colour) -> None:
    radii = [radius * part for spike in _SPIKES for part in (spike * 1.1, 0.42)]
    sheet.fill([polar(centre, r, i / len(radii)) for i, r in enumerate(radii)], colour)


def covered(sheet: Sheet, centre: Point, radius: float, colour: Colour) -> None:
    """Stands where a side will show."""
    outer, inner = (
        [polar(centre, r, i / 4) for i in range(5)] for r in (radius * 1.1, radius * 0.8)
    )
    sheet.band(outer, inner, colour)

"""The dish and the hot wire, which both games' tests are drawn with."""

from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.geometry import Point, circle
from kiosk.screens.theme import BLOOD, DEEP, FROST, ICE, PANEL


def dish(sheet: Sheet, centre: Point) -> None:
    def oval(below: float, radius: float) -> list[Point]:
        return [(centre[0] + dx, centre[1] + below + dy * 0.3) for dx, dy in circle((0, 0), radius)]

    sheet.fill(oval(14, 116), PANEL, FROST)
    sheet.fill(oval(-4, 116), DEEP, ICE)
    sheet.fill(oval(2, 88), BLOOD)


def wire(sheet: Sheet, tip: Point) -> None:
    x, y = tip
    coil = [(x + 12 + 11 * turn, y - 2 - 4 * turn + (9 if turn % 2 else -9)) for turn in range(6)]
    sheet.stroke([(x, y), *coil, (x + 80, y - 26), (x + 124, y - 40)], ICE, 3)
    sheet.stroke([(x + 124, y - 40), (x + 166, y - 54)], FROST, 12)

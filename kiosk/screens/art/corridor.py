"""A corridor of the station, seen from one end."""

from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour, Gradient, downward, faded, mixed
from kiosk.screens.geometry import Point, Rect, between
from kiosk.screens.theme import BLACK, DEEP, STAGE_HEIGHT, WIDTH

_FAR_END = 0.84  # of the way to where its lines meet
_RIBS = 0.2, 0.45, 0.62, 0.74, _FAR_END


def corridor(sheet: Sheet, far_off: Point, light: Colour) -> None:
    """It runs toward `far_off`, and fades out at the bottom, where words go."""
    near = Rect(0, 0, WIDTH, STAGE_HEIGHT).corners()
    far = [between(corner, far_off, _FAR_END) for corner in near]
    for side, strength in enumerate((0.1, 0.17, 0.24, 0.17)):
        a, b, c, d = near[side], near[side - 3], far[side - 3], far[side]
        shades = DEEP, mixed(DEEP, light, strength), mixed(DEEP, light, strength / 3)
        sheet.fill([a, b, c, d], Gradient(between(a, b, 0.5), between(c, d, 0.5), shades))
    sheet.fill(far, BLACK)
    for depth in _RIBS:
        rib = [between(corner, far_off, depth) for corner in near]
        sheet.stroke([*rib, rib[0]], faded(light, 0.13), 9 * (1 - depth))
    foot = Rect(0, STAGE_HEIGHT - 200, WIDTH, 200)
    sheet.block(foot, downward(foot.top, foot.bottom, faded(DEEP, 0), faded(DEEP, 0.85), DEEP))

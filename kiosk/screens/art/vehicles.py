"""The ways out. Each is drawn round (0, 0), heads left, and reaches `size` to either side."""

from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour, mixed
from kiosk.screens.geometry import circle, posed


def helicopter(sheet: Sheet, size: float, body: Colour, trim: Colour) -> None:
    at = posed((0, 0), scale=size / 64).apply
    for line in (
        [(-58, -27), (40, -27)],
        [(-10, -27), (-10, -16)],
        [(-42, 21), (-36, 26), (14, 26)],
        [(-26, 14), (-28, 26)],
        [(2, 14), (4, 26)],
    ):
        sheet.curve([*map(at, line)], trim, max(size / 28, 1.2))
    tail = [(8, -11), (52, -9), (58, -22), (63, -22), (60, -2), (10, 6)]
    sheet.shape([[*map(at, tail)]], body)
    cabin = [(-44, 4), (-39, -9), (-26, -17), (6, -17), (17, -6), (14, 9), (4, 16), (-36, 16)]
    sheet.fill([*map(at, cabin)], body, mixed(body, trim, 0.6))
    sheet.fill([*map(at, [(-39, 2), (-35, -7), (-25, -13), (-17, -13), (-17, 2)])], trim)
    sheet.fill([*map(at, [(-11, -13), (2, -13), (4, 0), (-11, 0)])], trim)


def snow_cat(sheet: Sheet, size: float, body: Colour, trim: Colour) -> None:
    at = posed((0, 0), scale=size / 64).apply
    cab = [(-52, 10), (-52, -6), (-32, -10), (-22, -36), (50, -36), (54, 10)]
    sheet.shape([[*map(at, cab)]], body)
    for pane in (
        [(-24, -12), (-16, -30), (4, -30), (4, -12)],
        [(12, -12), (12, -30), (42, -30), (43, -12)],
    ):
        sheet.fill([*map(at, pane)], trim)
    track = [(-62, 20), (-54, 12), (54, 12), (62, 20), (52, 34), (-52, 34)]
    sheet.fill([*map(at, track)], body, trim)
    for x in -42, -14, 14, 42:
        sheet.fill(circle(at((x, 23)), size / 10), trim)

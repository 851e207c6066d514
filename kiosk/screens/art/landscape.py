"""The station under its mountains, at any hour, and the snow that falls on it."""

import math
from random import Random

from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour, downward, faded, mixed
from kiosk.screens.geometry import Point, Pose, Rect, arc, between
from kiosk.screens.motion import Motion
from kiosk.screens.theme import (
    AURORA,
    DEEP,
    HEIGHT,
    ICE,
    POLAR_DAY,
    RED,
    STAGE_HEIGHT,
    WIDTH,
    Hour,
)

# Each mountain's place across the screen, and its share of the greatest height. Far ones first.
_PEAKS = (
    *((-20, 0.7), (170, 0.8), (640, 0.72), (830, 0.8), (290, 0.42), (530, 0.4)),
    *((70, 1), (735, 1), (225, 0.5), (590, 0.55)),
)
# Each depth of snow: how many flakes, their radius, and how many pixels they fall in a second.
_SNOW = ((70, 2.2, 14), (36, 3.4, 26), (12, 5.5, 44))


def sky(sheet: Sheet, hour: Hour, horizon: float) -> None:
    whole = sheet.whole_window
    sheet.block(Rect(whole.left, 0, whole.width, horizon), downward(0, horizon, *hour.sky))
    if hour.has_stars:
        rng = Random(7)
        places = [(rng.uniform(0, WIDTH), horizon * 0.8 * rng.random() ** 1.5) for _ in range(70)]
        sheet.glows([Rect.around(*at, *[rng.uniform(2, 5)] * 2) for at in places], faded(ICE, 0.6))


def land(sheet: Sheet, hour: Hour, horizon: float, tallest: float) -> None:
    rng, whole = Random(1982), sheet.whole_window
    for number, (x, share) in enumerate(_PEAKS):
        haze = 0.5 if number < 6 else 0  # the far ones melt into the sky
        lit, shaded = (mixed(colour, hour.sky[-1], haze) for colour in (hour.lit, hour.shaded))
        top, spread = (x, horizon - tallest * share), 70 + tallest * share * 0.7
        left, spine, right = (
            _crag(rng, top, (x + way * spread, horizon), tallest / 14) for way in (-1, 0.2, 1)
        )
        for side, is_lit in (left, x > WIDTH / 2), (right, x < WIDTH / 2):  # from the middle
            sheet.band(side, spine, lit if is_lit else shaded)
    ground = Rect(whole.left, horizon, whole.width, STAGE_HEIGHT - horizon)
    sheet.block(
        ground, downward(horizon, STAGE_HEIGHT, hour.snow, mixed(hour.snow, DEEP, 0.7), DEEP)
    )


def landscape(sheet: Sheet, hour: Hour, horizon: float, tallest: float = 96) -> None:
    sky(sheet, hour, horizon)
    land(sheet, hour, horizon, tallest)


def aurora(sheet: Sheet, height: float) -> None:
    """Curtains of light, which hang down to about that far from the top."""
    rng, rays = Random(3), []
    for x in range(-40, WIDTH + 40, 14):
        y = height * (0.55 + 0.22 * math.sin(x / 95) + 0.1 * math.sin(x / 37))
        rays.append(Rect.around(x, y, rng.uniform(26, 54), height * rng.uniform(0.6, 1.05)))
    sheet.glows(rays, faded(AURORA, 0.085))


def station(sheet: Sheet, hour: Hour) -> None:
    """It stands on (0, 0), and is 300 wide. One of its windows is always red."""
    walls, edge = mixed(hour.shaded, DEEP, 0.6), mixed(hour.lit, ICE, 0.25)
    sheet.glow((0, 4), 190, faded(DEEP, 0.6), 0.08)
    mast = [
        (128 + way * (7 - step), -step * 15)
        for step, way in zip(range(7), [-1, 1] * 4, strict=False)
    ]
    for line in mast, [(119, 0), (128, -98), (137, 0)], [(96, 0), (128, -76), (162, 0)]:
        sheet.curve(line, edge, 1)
    sheet.fill([(-140, 0), *arc((-118, -32), 22, -0.36, 0.36), (-96, 0)], walls, edge)
    sheet.curve(arc((-118, -62), 36, 0.4, 0.6), edge, 1)
    sheet.block(Rect(-100, -24, 170, 13), walls)
    for box, panes in (Rect(-82, -46, 104, 38), 4), (Rect(42, -36, 56, 28), 2):
        for x in box.left + 8, box.right - 12:
            sheet.block(Rect(x, box.bottom, 4, -box.bottom), walls)
        eaves = [(box.left, box.top + 8), (box.left + 8, box.top)]
        eaves += [(box.right - 8, box.top), (box.right, box.top + 8)]
        sheet.fill([(box.left, box.bottom), *eaves, (box.right, box.bottom)], walls, edge)
        sheet.curve(eaves, mixed(hour.lit, ICE, 0.6), 3.5)
        for number, pane in enumerate(box.inset(9, box.height / 2 - 6).columns([1] * panes, 12)):
            light = RED if (panes, number) == (4, 2) else hour.windows
            sheet.glow(pane.centre, 26, faded(light, 0.4))
            sheet.glow((pane.centre[0], 11), 24, faded(light, 0.3), 0.3)
            sheet.block(pane, light)


def hill(sheet: Sheet, hour: Hour) -> None:
    """Its flat top is round (0, 0)."""
    slopes = [(-400, 260), (-250, 50), (-185, 4), (-120, -2), (160, -2), (230, 40), (440, 260)]
    top = mixed(hour.lit, hour.shaded, 0.4)
    sheet.fill(slopes, downward(0, 260, top, hour.shaded, hour.shaded, faded(hour.snow, 0)))


def station_on_a_hill(sheet: Sheet, hour: Hour) -> None:
    hill(sheet, hour)
    station(sheet, hour)


def daylight(sheet: Sheet) -> None:
    """Mountains that are faint enough to write on."""
    sheet.part(landscape, POLAR_DAY, 300, 110)


def snowfall(sheet: Sheet, motion: Motion, colour: Colour = ICE) -> None:
    seconds = motion.drift()
    for depth, (flakes, radius, speed) in enumerate(_SNOW):
        blown = 3 * speed**0.6 * math.sin(seconds * 0.45 + depth)
        sheet.stamp(Pose((blown, seconds * speed % HEIGHT)), _flakes, flakes, radius, colour)
    below = sheet.whole_window
    sheet.block(Rect(below.left, STAGE_HEIGHT, below.width, below.bottom - STAGE_HEIGHT), DEEP)


def _flakes(sheet: Sheet, count: int, radius: float, colour: Colour) -> None:
    """A screen of them, and the same again above it, so that they can fall for ever."""
    rng = Random(count)
    places = [(rng.uniform(-60, WIDTH + 60), rng.uniform(0, HEIGHT)) for _ in range(count)]
    flakes = [Rect.around(x, y - lap, *[2 * radius] * 2) for x, y in places for lap in (0, HEIGHT)]
    sheet.glows(flakes, faded(colour, 0.6))


def _crag(rng: Random, top: Point, foot: Point, roughness: float) -> list[Point]:
    steps = (between(top, foot, step / 4) for step in (1, 2, 3))
    return [top, *((x + rng.uniform(-2, 2) * roughness, y) for x, y in steps), foot]

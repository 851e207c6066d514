"""The blood test, seen from above so that it reads from every chair. Both games use it."""

import math
from random import Random

from kiosk.screens.art.creature import draw_creature
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour, Gradient, among, faded, mixed
from kiosk.screens.geometry import Point, Pose, Rect, arc, between, circle, polar, posed
from kiosk.screens.motion import Motion
from kiosk.screens.theme import (
    BLACK,
    BLOOD,
    DEEP,
    EMBER,
    FROST,
    GORE,
    ICE,
    LAMP,
    PANEL,
    RED,
    RIME,
    RULE,
)
from kiosk.voice.effects import HEARTBEATS_AT, HISS_LASTS

_POOL = 0.74  # of the dish's radius
_RIPPLE = 0.9  # seconds
_WIRE_FROM = 0.13  # turns
_HOVER = 0.4  # of the height that it comes down from


def wire_heats(sheet: Sheet, centre: Point, radius: float) -> None:
    """The wire comes down, and hangs over the blood, which shivers at each heartbeat."""
    sheet.stamp(Pose(centre), _dish, radius)
    sheet.animate(_ripples, centre, radius, HEARTBEATS_AT)
    sheet.animate(_wire_comes_down, centre, radius)


def wire_touches(sheet: Sheet, centre: Point, radius: float) -> None:
    """It hisses. Then nothing moves at all, but for the wire's cooling."""
    sheet.stamp(Pose(centre), _dish, radius)
    sheet.animate(_ripples, centre, radius, (0.1, 0.4))
    sheet.animate(_wire_cools, centre, radius)
    sheet.animate(_steam, centre, radius)


def lies_still(sheet: Sheet, centre: Point, radius: float) -> None:
    sheet.animate(_bloom, centre, radius, False)
    sheet.stamp(Pose(centre), _dish, radius)
    sheet.animate(_wire_is_lifted, centre, radius)


def leaps(sheet: Sheet, centre: Point, radius: float) -> None:
    sheet.animate(_bloom, centre, radius, True)
    sheet.stamp(Pose(centre), _dish, radius)
    sheet.animate(_splash, centre, radius)
    sheet.animate(draw_creature, centre, radius * 1.2, 0.1)


def _dish(sheet: Sheet, radius: float) -> None:
    middle, pool = (0, 0), radius * _POOL
    lit_from_the_left = (-radius, -radius), (radius, radius)
    sheet.glow((radius * 0.08, radius * 0.12), radius * 1.5, faded(BLACK, 0.9))
    sheet.fill(circle(middle, radius), Gradient(*lit_from_the_left, (RULE, PANEL)), FROST)
    sheet.fill(circle(middle, radius * 0.91), Gradient(*lit_from_the_left, (DEEP, RIME)), RULE)
    edge = circle(middle, pool)
    sheet.fill(edge, Gradient(*lit_from_the_left, (mixed(BLOOD, RED, 0.3), BLOOD, GORE)), GORE)
    sheet.curve(arc(middle, pool * 0.82, 0.8, 0.93), faded(ICE, 0.45), radius * 0.04)
    sheet.curve(arc(middle, radius * 0.955, 0.78, 0.97), faded(ICE, 0.8), radius * 0.025)


def _ripples(
    sheet: Sheet, motion: Motion, centre: Point, radius: float, times: tuple[float, ...]
) -> None:
    for at in times:
        if 0 < (spread := motion.progress(_RIPPLE, at)) < 1:
            ripple = arc(centre, radius * _POOL * 0.95 * spread**0.7, 0, 1, 32)
            sheet.curve(ripple, faded(mixed(RED, ICE, 0.3), 0.55 * (1 - spread)), 2.5)


def _wire_comes_down(sheet: Sheet, motion: Motion, centre: Point, radius: float) -> None:
    near = motion.glide(HEARTBEATS_AT[-1])
    _wire(sheet, centre, radius, 1 - (1 - _HOVER) * near, near, min(near * 3, 1))


def _wire_cools(sheet: Sheet, motion: Motion, centre: Point, radius: float) -> None:
    height, heat = _HOVER * (1 - motion.progress(0.1)), 1 - 0.35 * motion.progress(1.2, HISS_LASTS)
    _wire(sheet, centre, radius, height, heat, 1)


def _wire_is_lifted(sheet: Sheet, motion: Motion, centre: Point, radius: float) -> None:
    if (away := motion.progress(0.9)) < 1:
        _wire(sheet, centre, radius, away, 0.65 * (1 - away), 1 - away)


def _wire(
    sheet: Sheet, centre: Point, radius: float, height: float, heat: float, opacity: float
) -> None:
    """Its shadow closes on it as it comes down. The last three run from 0 to 1."""
    tip = polar(centre, radius * 0.5 * height, _WIRE_FROM)
    pose = posed(tip, _WIRE_FROM, radius / 88 * (1 + 0.12 * height), opacity)
    shadow = tip[0] + 3 + 16 * height, tip[1] + 4 + 26 * height
    sheet.stamp(pose._replace(at=shadow, opacity=0.35 * opacity), _probe, BLACK, BLACK)
    sheet.glow(pose.apply((0, -16)), radius * 0.75, faded(EMBER, 0.6 * heat * opacity))
    sheet.stamp(pose, _probe, RULE, FROST)
    coil = [pose.apply(point) for point in _COIL]
    sheet.curve(coil, faded(among((FROST, FROST, EMBER), heat), opacity), radius * 0.05)
    sheet.curve(coil, faded(LAMP, heat * heat * opacity), radius * 0.018)


# A helix, seen a little from one end.
_COIL = [
    (0.0, 0.0),
    *(
        (8 * math.sin(step * math.tau / 10), -8 - step * 0.9 + 3.5 * math.cos(step * math.tau / 10))
        for step in range(41)
    ),
    (0.0, -52.0),
]


def _probe(sheet: Sheet, grip: Colour, steel: Colour) -> None:
    sheet.curve([(0, -50), (0, -76)], steel, 3.5)
    sheet.fill([(-4, -72), (4, -72), (7, -80), (7, -124), (-7, -124), (-7, -80)], grip, steel)
    for y in -90, -100, -110:
        sheet.curve([(-7, y), (7, y)], steel, 1.2)


def _steam(sheet: Sheet, motion: Motion, centre: Point, radius: float) -> None:
    for puff in range(8):
        if 0 < (risen := motion.progress(HISS_LASTS * 0.7, puff * HISS_LASTS / 20)) < 1:
            at = polar(centre, radius * 0.9 * risen, puff * 0.382)
            sheet.glow(at, radius * (0.2 + 0.5 * risen), faded(ICE, 0.3 * (1 - risen)))


def _bloom(sheet: Sheet, motion: Motion, centre: Point, radius: float, infected: bool) -> None:
    light = faded(RED if infected else FROST, 0.5 * motion.glide(0.3 if infected else 1.2))
    sheet.glow(centre, radius * 2.1, light)


def _splash(sheet: Sheet, motion: Motion, centre: Point, radius: float) -> None:
    rng, flown, drops = Random(sheet.luck), motion.glide(0.6), []
    for _ in range(18):
        lands = polar(centre, radius * rng.uniform(0.95, 1.3), rng.random())
        size = radius * rng.uniform(0.06, 0.18) * (1 + 1.5 * math.sin(math.pi * flown))
        drops.append(Rect.around(*between(centre, lands, flown), size, size))
    sheet.glows(drops * 2, RED)  # twice, for a harder edge

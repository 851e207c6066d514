"""Arrows across the ring, from each player to the one that they chose."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from kiosk.party.views.common import Arrow
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.geometry import Point
from kiosk.screens.motion import Motion
from kiosk.screens.party import rows, track
from kiosk.screens.theme import ICE, RED

_FLIGHT = 0.7  # seconds
_ALL_LAUNCHED_IN = 2.5
_MOST_IN_FLIGHT = 3
_STEPS = 20
_HEAD_LENGTH = 20
_TOTAL_WIDTH = 36  # of all the arrows together


def draw_landed_arrows(sheet: Sheet, arrows: Sequence[Arrow], places: int) -> None:
    sheet.animate(_landed, arrows, places)


def draw_flying_arrows(sheet: Sheet, arrows: Sequence[Arrow], places: int) -> None:
    """These go over a screen's words, so that the eye can follow each across."""
    sheet.animate(_flying, arrows, places)


def _landed(sheet: Sheet, motion: Motion, arrows: Sequence[Arrow], places: int) -> None:
    for arrow, flown in _flights(motion, arrows):
        if flown == 1:
            sheet.part(_arrow, arrow, places, _width(arrows), 1.0)


def _flying(sheet: Sheet, motion: Motion, arrows: Sequence[Arrow], places: int) -> None:
    for arrow, flown in _flights(motion, arrows):
        if 0 < flown < 1:
            _arrow(sheet, arrow, places, _width(arrows), flown)


def _flights(motion: Motion, arrows: Sequence[Arrow]) -> Iterator[tuple[Arrow, float]]:
    """Yields each with how far it has flown, from 0 to 1. They set off one after another."""
    gap = min(_ALL_LAUNCHED_IN / max(len(arrows), 1), _FLIGHT / 2)
    flight = min(_FLIGHT, gap * _MOST_IN_FLIGHT)
    for number, arrow in enumerate(arrows):
        yield arrow, motion.progress(flight, after=0.1 + number * gap)


def _width(arrows: Sequence[Arrow]) -> float:
    return min(max(_TOTAL_WIDTH / len(arrows), 2), 6)


def _arrow(sheet: Sheet, arrow: Arrow, places: int, width: float, flown: float) -> None:
    path = _path(arrow.source, arrow.target, places, sheet.is_upright)
    path = path[: max(round(flown * _STEPS), 1) + 1]
    colour = RED if arrow.by_infected else ICE
    (back_x, back_y), (x, y) = path[-2:]
    step = math.dist(*path[-2:]) / _HEAD_LENGTH
    dx, dy = (x - back_x) / step, (y - back_y) / step
    sheet.curve(path, colour, width)
    sheet.fill(
        [(x + dx, y + dy), (x - dy * 0.45, y + dx * 0.45), (x + dy * 0.45, y - dx * 0.45)], colour
    )


@lru_cache(maxsize=256)
def _path(source: int, target: int, places: int, is_upright: bool) -> list[Point]:
    """A curve that meets the ring at a right angle at both ends."""
    inside = rows.inside if is_upright else track.inside
    aside = min(track.LENGTH / places / 4, 32)  # to clear the badge, and an arrow the other way
    start = inside(source, places, 3, aside)
    finish = inside(target, places, _HEAD_LENGTH + 5, -aside)
    reach = min(math.dist(start, finish) * 0.2 + 16, 60)
    leaving = inside(source, places, reach, aside)
    controls = start, leaving, inside(target, places, _HEAD_LENGTH + reach, -aside), finish
    return [_on_curve(controls, step / _STEPS) for step in range(_STEPS + 1)]


def _on_curve(controls: Sequence[Point], t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    x, y = (sum(w * p[axis] for w, p in zip(weights, controls, strict=True)) for axis in (0, 1))
    return x, y

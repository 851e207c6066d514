"""The line that the ring follows: round the screen's edge, so that long names have room."""

import math

from kiosk.screens.geometry import Point
from kiosk.screens.theme import STAGE_HEIGHT, WIDTH

HALF_BAND = 27
TAB = 28  # how far inside the ring its tabs and its frost reach
MOST_NAMES = 16  # above this, the ring has emblems alone
MIDDLE = WIDTH / 2, STAGE_HEIGHT / 2

_RADIUS = STAGE_HEIGHT / 2 - 6 - HALF_BAND
_HALF_STRAIGHT = (WIDTH - STAGE_HEIGHT) / 2

LENGTH = 4 * _HALF_STRAIGHT + math.tau * _RADIUS


def along(seat: int, places: int) -> float:
    """A seat's distance along the track."""
    return LENGTH * (seat - 1) / places


def point(distance: float, depth: float) -> Point:
    """The point that far clockwise from the middle of the bottom edge, and that far outward."""
    distance %= LENGTH
    is_right_half = distance > LENGTH / 2
    distance -= LENGTH / 2 * is_right_half  # the right half is the left, turned round
    angle = min(max((distance - _HALF_STRAIGHT) / _RADIUS, 0), math.pi)
    straight = min(distance, _HALF_STRAIGHT) - max(distance - _HALF_STRAIGHT - math.pi * _RADIUS, 0)
    x = -straight - (_RADIUS + depth) * math.sin(angle)
    y = (_RADIUS + depth) * math.cos(angle)
    sign = -1 if is_right_half else 1
    return MIDDLE[0] + sign * x, MIDDLE[1] + sign * y


def inner_edge(places: int) -> float:
    """How far outward of the track's middle a seat's inner edge is."""
    return -HALF_BAND if places <= MOST_NAMES else -1


def inside(chair: int, places: int, depth: float, aside: float = 0) -> Point:
    """The point that far inward of a seat's inner edge, and that far clockwise of its middle."""
    return point(along(chair, places) + aside, inner_edge(places) - depth)


def along_the_edge(share: float, aside: float, depth: float, places: int) -> Point:
    """A point by the ring's inner edge, that share of the way round."""
    return point(LENGTH * share + aside, inner_edge(places) - depth)


def toward_the_chair(distance: float, depth: float) -> tuple[Point, float]:
    """That point, and the turns that stand a drawing upright for whoever sits outside it."""
    (x, y), (out_x, out_y) = point(distance, depth), point(distance, depth + 1)
    return (x, y), math.atan2(x - out_x, out_y - y) / math.tau


def step_inside(distance: float, step: float, depth: float) -> float:
    """The distance after a `step` that is measured at `depth`, where the bends are tighter."""
    pieces = math.ceil(abs(step) / 3)
    for _ in range(pieces):
        is_bend = 0 < distance % (LENGTH / 2) - _HALF_STRAIGHT < math.pi * _RADIUS
        distance += step / pieces * (_RADIUS / (_RADIUS + depth) if is_bend else 1)
    return distance

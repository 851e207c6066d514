"""Ice that grows inward from the ring, by the share of the living who are infected."""

from functools import cache
from random import Random

from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import faded
from kiosk.screens.geometry import Point, between
from kiosk.screens.party.track import LENGTH, TAB, point
from kiosk.screens.theme import FROST

_SHARDS = 130


def draw_frost(sheet: Sheet, share: float, edge: float) -> None:
    """When half are infected, it is as deep as a seat's tab. Shards that cross are brighter."""
    grown = 0.2 + 1.6 * share
    corners = [
        corner
        for left, right, root, tip in _shards(edge)
        for corner in (left, right, between(root, tip, grown))
    ]
    sheet.triangles(corners, faded(FROST, 0.2))


@cache
def _shards(edge: float) -> list[tuple[Point, Point, Point, Point]]:
    """For each shard: the ends and the middle of its base, and its tip when fully grown."""
    rng, shards = Random(1982), []
    for number in range(_SHARDS):
        at, half = LENGTH * (number + rng.random()) / _SHARDS, rng.uniform(6, 15)
        tip = point(at + rng.uniform(-14, 14), edge - TAB * rng.uniform(0.4, 1))
        shards.append((point(at - half, edge), point(at + half, edge), point(at, edge), tip))
    return shards

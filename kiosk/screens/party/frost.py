"""Ice that grows inward from the ring, by the share of the living who are infected."""

from functools import lru_cache
from random import Random

from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import faded
from kiosk.screens.geometry import Point, between
from kiosk.screens.party import rows, track
from kiosk.screens.theme import FROST

_SHARDS = 130


def draw_frost(sheet: Sheet, share: float, places: int) -> None:
    """When half are infected, it is as deep as a seat's tab. Shards that cross are brighter."""
    grown = 0.2 + 1.6 * share
    corners = [
        corner
        for left, right, root, tip in _shards(places, sheet.is_upright)
        for corner in (left, right, between(root, tip, grown))
    ]
    sheet.triangles(corners, faded(FROST, 0.2))


@lru_cache(maxsize=2)
def _shards(places: int, is_upright: bool) -> list[tuple[Point, Point, Point, Point]]:
    """For each shard: the ends and the middle of its base, and its tip when fully grown."""
    rng, shards = Random(1982), []
    spot = rows.along_the_edge if is_upright else track.along_the_edge
    for number in range(_SHARDS):
        at, half = (number + rng.random()) / _SHARDS, rng.uniform(6, 15)
        tip = spot(at, rng.uniform(-14, 14), track.TAB * rng.uniform(0.4, 1), places)
        left, right, root = (spot(at, aside, 0, places) for aside in (-half, half, 0))
        shards.append((left, right, root, tip))
    return shards

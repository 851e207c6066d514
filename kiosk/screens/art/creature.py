"""The creature. Its limbs, eyes and mouth are drawn by lot, so that it is never twice the same."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Gradient, downward, faded, mixed
from kiosk.screens.geometry import Point, between, circle, polar, posed
from kiosk.screens.motion import Motion
from kiosk.screens.theme import BLACK, FLESH, GORE, ICE, LAMP, RED

WRITHES_FOR = 4.0  # seconds

_BODY = 0.5  # of its whole radius
_JOINTS = 12
# Where eyes can go without touching, in radii of its body: each place, and the largest there.
_EYES = (
    ((0, -0.36, 0.4),),
    ((-0.36, -0.3, 0.3), (0.36, -0.3, 0.3)),
    ((-0.5, -0.16, 0.21), (0, -0.46, 0.3), (0.5, -0.16, 0.21)),
    ((-0.28, -0.36, 0.34), (0.34, -0.5, 0.2), (0.46, -0.1, 0.18)),
    ((-0.56, -0.1, 0.16), (-0.25, -0.46, 0.23), (0.25, -0.46, 0.23), (0.56, -0.1, 0.16)),
)


class Limb(NamedTuple):
    """Its lengths are in radii of the whole creature."""

    turns: float  # where it grows from the body
    length: float
    girth: float
    curl: float  # turns, from its root to its tip
    kind: str  # a tentacle, a leg or a stalk


def draw_creature(
    sheet: Sheet, motion: Motion, centre: Point, radius: float, after: float = 0
) -> None:
    """It springs up, writhes for a while, and lies still. `sheet.luck` decides its looks."""
    writhing = motion.progress(WRITHES_FOR, after)
    seconds, vigour = WRITHES_FOR * writhing, 1 - writhing**2
    for number, limb in enumerate(limbs_of(sheet.luck)):
        if grown := motion.spring(0.4, after + 0.1 + 0.04 * number):
            sway = 0.03 * vigour * math.sin(seconds * (3 + number % 3) + number)
            root = polar(centre, radius * _BODY * 0.7, limb.turns)
            sheet.stamp(posed(root, limb.turns + sway, grown), draw_limb, limb, radius)
    if grown := motion.spring(0.35, after):
        breath = 1 + 0.035 * vigour * math.sin(seconds * 5)
        sheet.stamp(posed(centre, 0, grown * breath), draw_body, sheet.luck, radius * _BODY)


@lru_cache(maxsize=32)
def limbs_of(luck: int) -> list[Limb]:
    rng = Random(luck)
    count, limbs = rng.randint(6, 9), []
    kinds = rng.choice((["tentacle"], ["tentacle", "tentacle", "leg"], ["leg", "leg", "tentacle"]))
    for number in range(count):
        turns = (number + rng.uniform(-0.25, 0.25)) / count
        is_on_top = abs((turns + 0.5) % 1 - 0.5) < 0.14
        kind = "stalk" if is_on_top and rng.random() < 0.5 else rng.choice(kinds)
        curl = rng.choice((-1, 1)) * rng.uniform(0.3, 0.75)
        limbs.append(Limb(turns, rng.uniform(0.68, 0.9), rng.uniform(0.1, 0.14), curl, kind))
    return limbs


def draw_limb(sheet: Sheet, limb: Limb, radius: float) -> None:
    """It grows upward from (0, 0)."""
    length, girth = limb.length * radius, limb.girth * radius
    spine: list[Point] = [(0, 0)]
    sides: list[tuple[Point, Point]] = []
    for joint in range(_JOINTS + 1):
        along = joint / _JOINTS
        heading, width = {
            "tentacle": (limb.curl * (along**2.5 - 0.3 * along), girth * (1 - along * 0.94)),
            "leg": (limb.curl * (0.34 if along > 0.5 else -0.1), girth * 0.6 * (1 - along**2)),
            "stalk": (limb.curl * 0.2 * along, girth * 0.4),
        }[limb.kind]
        sides.append(
            (polar(spine[-1], width, heading - 0.25), polar(spine[-1], width, heading + 0.25))
        )
        spine.append(
            polar(spine[-1], length / _JOINTS * (0.6 if limb.kind == "stalk" else 1), heading)
        )
    left, right = zip(*sides, strict=True)
    sheet.band(left, right, Gradient((0, 0), (0, -length * 0.7), (GORE, FLESH, RED)), GORE)
    if limb.kind == "stalk":
        _eye(sheet, spine[-1], girth)
    elif limb.kind == "tentacle":
        suckers = [
            circle(between(*side, 0.68 if limb.curl > 0 else 0.32), math.dist(*side) * 0.17)
            for side in sides[3:-2:2]
        ]
        for sucker in suckers:
            sheet.fill(sucker, faded(LAMP, 0.7))


def draw_body(sheet: Sheet, luck: int, radius: float) -> None:
    rng = Random(luck)
    lumps = [(count, rng.uniform(0.02, 0.07), rng.random()) for count in (2, 3, 5, 7)]

    def reach(turns: float) -> float:
        return 1 + sum(size * math.sin(math.tau * (n * turns + at)) for n, size, at in lumps)

    outline = [polar((0, 0), radius * reach(step / 40), step / 40) for step in range(40)]
    sheet.fill(outline, downward(-radius, radius * 1.3, RED, FLESH, GORE), GORE)
    _mouth(sheet, rng, radius)
    for x, y, largest in rng.choice(_EYES):
        _eye(sheet, (x * radius, y * radius), radius * largest * rng.uniform(0.8, 1))


def _mouth(sheet: Sheet, rng: Random, radius: float) -> None:
    centre, wide = (0, radius * 0.42), radius * rng.uniform(0.42, 0.6)
    gape = radius * rng.uniform(0.22, 0.32) / wide
    sheet.fill(circle(centre, wide, gape), mixed(GORE, BLACK, 0.7), GORE)

    def lip(share: float, way: int) -> Point:
        return share * wide, centre[1] + way * wide * gape * math.sqrt(1 - share * share)

    teeth: list[Point] = []
    for way, count in (-1, most := rng.randint(3, 6)), (1, most - 1):
        for number in range(count):
            middle, half = 1.7 * (number - (count - 1) / 2) / most, 0.75 / most
            x, y = lip(middle, way)
            tip = x, y - way * wide * gape * rng.uniform(0.6, 1)
            teeth += lip(middle - half, way), lip(middle + half, way), tip
    sheet.triangles(teeth, ICE)


def _eye(sheet: Sheet, centre: Point, radius: float) -> None:
    sheet.fill(circle(centre, radius), LAMP, GORE)
    sheet.fill(circle(centre, radius * 0.28, 2.7), BLACK)

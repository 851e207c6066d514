"""The signs that the box and the phones both draw: each player's emblem, and the two sides' faces.

A shape is a few outlines within 10 of (0, 0), with y downward. One inside another is a hole.
"""

import math
from typing import NamedTuple

Outline = tuple[tuple[float, float], ...]
Shape = tuple[Outline, ...]


class Emblem(NamedTuple):
    name: str  # in SHAPES
    colour: int  # as 0xRRGGBB


def outline(corners: str) -> Outline:
    """Reads an outline from "x,y x,y ..."."""
    pairs = (corner.split(",") for corner in corners.split())
    return tuple((float(x), float(y)) for x, y in pairs)


def disc(x: float, y: float, radius: float) -> Outline:
    sides = 48 if radius > 5 else 16
    angles = (math.tau * side / sides for side in range(sides))
    return tuple((x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles)


# Things that a child can name. None is a face, a star or a diamond, which tell of sides.
SHAPES: dict[str, Shape] = {
    "fish": (outline("-9,0 -6,-4 -1,-5 4,-2 9,-5 7.5,0 9,5 4,2 -1,5 -6,4"), disc(-5, -1, 1.2)),
    "tree": (outline("0,-9 5,-2 2.5,-2 7.5,5 1.5,5 1.5,9 -1.5,9 -1.5,5 -7.5,5 -2.5,-2 -5,-2"),),
    "heart": (
        outline("0,8 -7,1 -8.3,-2.5 -7,-6 -4,-7 -1.5,-6 0,-4 1.5,-6 4,-7 7,-6 8.3,-2.5 7,1"),
    ),
    "paw": (
        disc(0, 4, 4.4),
        *(disc(side * x, y, 2.1) for side in (-1, 1) for x, y in ((7, -1), (2.8, -5.4))),
    ),
    "moon": (outline("2,-8 -2,-8 -6,-5.5 -8,-1 -7,4 -3.5,7.5 1,8.3 5.5,6 8,2.5 4,3.5 0,2 -2,-2"),),
    "bolt": (outline("3,-9 -6,1.5 -1,1.5 -3,9 6,-2 1,-2"),),
    "boat": (
        outline("-8,3.5 8,3.5 5,7.5 -5,7.5"),
        outline("1,-9 7,2 1,2"),
        outline("-1,-5 -1,2 -6,2"),
    ),
    "crown": (outline("-8,-5 -4,0 0,-7 4,0 8,-5 6.5,6 -6.5,6"),),
    "key": (
        outline("-2,-1.4 9,-1.4 9,5 6.5,5 6.5,1.4 5,1.4 5,4 2.5,4 2.5,1.4 -2,1.4 -3.5,4 -6.5,4.3")
        + outline("-9,2 -9,-2 -6.5,-4.3 -3.5,-4"),
        disc(-5.6, 0, 1.6),
    ),
    "hut": (outline("0,-8 9,0 6,0 6,7 2,7 2,2 -2,2 -2,7 -6,7 -6,0 -9,0"),),
    "bell": (
        outline("0,-8.5 3.5,-6.5 5,-3 5.5,2 8,5 -8,5 -5.5,2 -5,-3 -3.5,-6.5"),
        disc(0, 7.5, 2),
    ),
    "flag": (outline("-6,-8 -4,-8 8,-3 -3.6,1.5 -3.6,8 -6,8"),),
    "rocket": (
        outline("0,-9.5 3.5,-4 3.5,2 7,7 2,5.5 0,8 -2,5.5 -7,7 -3.5,2 -3.5,-4"),
        disc(0, -2.5, 1.6),
    ),
    "note": (
        outline("-1,-8 7,-5 7,-1.5 1.2,-3.8 1.2,5 -0.5,7.8 -4,8.3 -6.5,6.3 -6,3.3 -3.5,2 -1,2"),
    ),
    "mug": (
        outline("-7,-6 3.5,-6 3.5,-4 8.5,-4 8.5,3 3.5,3 3.5,5 2,7 -5.5,7 -7,5"),
        outline("3.6,-2 6.5,-2 6.5,1 3.6,1"),
    ),
    "mountain": (outline("-8.5,5.5 -2.5,-7 1.5,0 4,-3 8.5,5.5"),),
}

# None is red or amber, which have meanings of their own.
COLOURS = (0x6FC3FF, 0x7FE0A8, 0xF9A3D0, 0xDDB68C, 0xB9A5FF, 0xDCE66E, 0x4FDCE0, 0xC5D3E0)

INNOCENT: Shape = (  # a round face that smiles
    *(disc(0, 0, 10), disc(0, 0, 8.4), disc(-3.1, -2.4, 1.4), disc(3.1, -2.4, 1.4)),
    outline("-5.2,1.6 5.2,1.6 4.3,3.7 2.4,5.3 0,5.9 -2.4,5.3 -4.3,3.7"),
)
INFECTED: Shape = (  # a spiky one that glares, with fangs
    outline("0,-11 2.2,-6.6 6.4,-8.8 5.8,-4 10.8,-3.2 7,0 10,4.6 5.4,4.6 5.6,9.6 1.8,6.8 -0.6,11")
    + outline("-2.6,6.6 -7,8.6 -5.8,4 -10.8,3 -7,-0.2 -9.8,-5 -5.2,-4.8 -5.4,-9.6 -1.9,-6.7"),
    *(
        outline("-4.8,-3.8 -0.8,-1.8 -1.8,-0.3 -4.2,-0.8"),
        outline("4.8,-3.8 0.8,-1.8 1.8,-0.3 4.2,-0.8"),
    ),
    outline("-4.4,1.2 -3,1.2 -2,3.4 -1,1.2 1,1.2 2,3.4 3,1.2 4.4,1.2 3.2,4.4 0,5.4 -3.2,4.4"),
)


def emblem_of(number: int) -> Emblem:
    """Returns an emblem by its number, from 1.

    No two of the first 16 have one shape, and no two of 128 have one shape and colour.
    """
    lap, place = divmod(number - 1, len(SHAPES))
    return Emblem(list(SHAPES)[place], COLOURS[(place + 3 * lap) % len(COLOURS)])

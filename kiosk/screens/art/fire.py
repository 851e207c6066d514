"""An innocent who has been burnt: an empty parka, charred, with flames behind it."""

import math

from kiosk.screens.art import people
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import downward, faded
from kiosk.screens.geometry import Point, Pose, circle, posed
from kiosk.screens.motion import Motion
from kiosk.screens.theme import DEEP, EMBER, LAMP

_TONGUES = ((-1.2, 2.3), (1.2, 2.6), (-0.7, 3.5), (0.7, 3.7), (0, 4.2))  # x and height, in radii
_CATCHES_IN, _CHARS_IN = 0.6, 1.6  # seconds
_SWAY = 0.5  # to and fro, a second: too slow to flicker


def burning(sheet: Sheet, motion: Motion, centre: Point, radius: float, emblem: int) -> None:
    (x, y), risen, now = centre, motion.glide(_CATCHES_IN), motion.drift()
    floor = y + radius * 1.7
    sheet.glow((x, y + radius * 0.5), radius * 2.4, faded(EMBER, 0.45 * risen))
    for number, (aside, height) in enumerate(_TONGUES if risen else ()):
        lean = 0.012 * math.sin(math.tau * _SWAY * now + 2 * number)
        pose = posed((x + aside * radius, floor), lean, risen)
        sheet.stamp(pose, _tongue, radius * 0.72, radius * height)
    sheet.stamp(Pose(centre), people.parka, radius, emblem)
    sheet.stamp(Pose(centre, opacity=0.72 * motion.glide(_CHARS_IN, after=0.4)), _soot, radius)
    for aside in (-0.7, 0.1, 0.8) if risen else ():
        sheet.stamp(posed((x + aside * radius, floor), 0, risen), _tongue, radius * 0.3, radius)


def _tongue(sheet: Sheet, width: float, height: float) -> None:
    """Stands on (0, 0), and tapers to a curled tip."""
    steps = [step / 16 for step in range(17)]
    left, right = (
        [
            (width * (side * (1 - s) * (0.7 + 1.2 * s) + 0.3 * s * math.sin(6 * s)), -height * s)
            for s in steps
        ]
        for side in (-1, 1)
    )
    sheet.band(left, right, downward(-height, 0, EMBER, LAMP))


def _soot(sheet: Sheet, radius: float) -> None:
    people.shoulders(sheet, radius, DEEP)
    sheet.fill(circle((0, 0), radius), DEEP)

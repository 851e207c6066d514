"""An Antarctic station at night. Sizes are pixels of the 800x480 reference screen."""

from typing import NamedTuple

from kiosk.engine import emblems
from kiosk.screens.colours import Colour, rgb
from kiosk.screens.geometry import Rect

# From dark to light. Text takes only the last four, or a colour below them.
BLACK = rgb(0x000000)
DEEP = rgb(0x050C16)
HAZE = rgb(0x0A1727)
PANEL = rgb(0x112438)
RIME = rgb(0x1B3A58)
RULE = rgb(0x2F5070)
DIM = rgb(0x66829F)  # what can't be used just now, and words in the dark
FROST = rgb(0x9DBBD5)
MIST = rgb(0xC6DAEC)
ICE = rgb(0xEAF5FF)

AMBER = rgb(0xFFB21E)  # what to do next, and nothing else
RED = rgb(0xFF5548)  # infection, and nothing else
FLESH, GORE = rgb(0xC22F33), rgb(0x4A0E18)  # the creature's, with red
BLOOD = rgb(0x8A1A2A)  # in the dish, before it is known whose
LAMP, EMBER = rgb(0xFFE9B8), rgb(0xFF8A3C)  # windows and the sun; the hot wire
AURORA = rgb(0x4FE0B0)
GREEN, YELLOW = rgb(0x3FA66B), rgb(0xD9CC52)  # the suspicion track's first two spaces
CREW_COLOURS = tuple(map(rgb, emblems.COLOURS[:6]))
SKINS = tuple(map(rgb, (0xC98E63, 0xF0C9A8, 0x9C6644, 0xF2CFB3, 0xE2B48F, 0xB07B52)))
MOON = rgb(0x8C9EB2)  # the only ink of a screen that holds a secret


class Hour(NamedTuple):
    """The light over the station."""

    sky: tuple[Colour, ...]  # from overhead down to the horizon
    lit: Colour  # a mountain's two sides
    shaded: Colour
    snow: Colour  # at the horizon. It darkens toward the viewer.
    has_stars: bool = False
    windows: Colour = LAMP


def _hour(*codes: int, has_stars: bool = False, windows: Colour = LAMP) -> Hour:
    *sky, lit, shaded, snow = map(rgb, codes)
    return Hour(tuple(sky), lit, shaded, snow, has_stars, windows)


NIGHT = _hour(0x02060E, 0x07162C, 0x113552, 0x2C5578, 0x142C47, 0x24486A, has_stars=True)
POLAR_DAY = _hour(0x06101E, 0x0A1A2E, 0x10283F, 0x1B3A58, 0x11263D, 0x132C45)
SUNSET = _hour(0x101C44, 0x2E2A60, 0x5C3462, 0x8F4450, 0x54406C, 0x2A2450, 0x3A3060)
DUSK = _hour(0x03050F, 0x0C1030, 0x1E1A48, 0x45264F, 0x272550, 0x12122E, 0x181A3C, has_stars=True)
DAWN = _hour(0x0A2248, 0x173E70, 0x3D558C, 0xE8A07C, 0xC9A9BC, 0x4C5E92, 0x36527E)
DOOM = _hour(0x070206, 0x1C060E, 0x4A0E16, 0x4C1822, 0x1E0910, 0x38121B, windows=RED)

SMALLEST_TEXT = 14
WIDTH, HEIGHT = 800, 480
CAPTION_HEIGHT = 56
STAGE_HEIGHT = HEIGHT - CAPTION_HEIGHT
CAPTION = Rect(66, STAGE_HEIGHT - 1, WIDTH - 132, CAPTION_HEIGHT + 1)
STAGE = Rect(0, 0, WIDTH, STAGE_HEIGHT)

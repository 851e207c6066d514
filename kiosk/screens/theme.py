"""An Antarctic station's instrument panel. Sizes are pixels of the 800x480 reference screen."""

from kiosk.screens.colours import rgb
from kiosk.screens.geometry import Rect

BLACK = rgb(0x000000)
DEEP = rgb(0x050C16)
HAZE = rgb(0x0A1727)
PANEL = rgb(0x112438)
RIME = rgb(0x1B3A58)
RULE = rgb(0x2F5070)
FROST = rgb(0x8FB0CC)
ICE = rgb(0xEAF5FF)
AMBER = rgb(0xFFB21E)  # what to do next, and nothing else
RED = rgb(0xFF4438)  # infection, and nothing else
BLOOD = rgb(0x4A1620)  # in the dish, before it is known whose
GREEN, YELLOW = rgb(0x3FA66B), rgb(0xD9CC52)  # the suspicion track's first two spaces
CREW_COLOURS = tuple(map(rgb, (0x6FC3FF, 0x7FE0C3, 0xF4A9CF, 0xD8B48A, 0xB9A5FF, 0xC4DE7A)))
SKINS = tuple(map(rgb, (0xC98E63, 0xF0C9A8, 0x9C6644, 0xF2CFB3, 0xE2B48F, 0xB07B52)))
MOON = rgb(0x8C9EB2)  # the only ink of a screen that holds a secret

WIDTH, HEIGHT = 800, 480
CAPTION_HEIGHT = 56
STAGE_HEIGHT = HEIGHT - CAPTION_HEIGHT
CAPTION = Rect(66, STAGE_HEIGHT + 3, WIDTH - 132, CAPTION_HEIGHT - 5)

"""What lies behind a game's ending: a rescue at sunrise, or the creature over the station."""

import math

from kiosk.language.letters.typefaces import Typeface
from kiosk.screens.art import vehicles
from kiosk.screens.art.creature import draw_creature
from kiosk.screens.art.landscape import hill, land, sky, station_on_a_hill
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour, faded
from kiosk.screens.geometry import Pose, Rect, posed
from kiosk.screens.motion import Motion
from kiosk.screens.theme import DAWN, DEEP, DOOM, ICE, LAMP, MIST, RED, WIDTH
from kiosk.voice.effects import ENDING_LASTS

HORIZON = 216


def aftermath(sheet: Sheet, title: str, *, humans_won: bool, by_land: bool = False) -> None:
    """With its title, for both sides of the table if the screen lies flat."""
    hour, colour = (DAWN, ICE) if humans_won else (DOOM, RED)
    sheet.part(sky, hour, HORIZON)
    if humans_won:
        sheet.glow((WIDTH / 2, HORIZON), 300, faded(LAMP, 0.8), 0.3)
    else:
        sheet.animate(draw_creature, (WIDTH - 78, 128), 100, 0.3)
    sheet.part(land, hour, HORIZON, 70)
    sheet.stamp(posed((118, HORIZON - 70), scale=0.52), station_on_a_hill, hour)
    if humans_won:
        sheet.animate(_drives_away if by_land else _rescue)
    if not sheet.is_upright:
        sheet.stamp(posed((WIDTH / 2, 26), 0.5), _title, title, 36, colour)
    sheet.stamp(Pose((WIDTH / 2, 70 if sheet.is_upright else 88)), _title, title, 64, colour)


def _title(sheet: Sheet, title: str, size: float, colour: Colour) -> None:
    sheet.text(title, Rect.around(0, 0, 400, 0), size, colour, Typeface.DISPLAY)


def _rescue(sheet: Sheet, motion: Motion) -> None:
    far, seconds = 1 - motion.glide(ENDING_LASTS), ENDING_LASTS * motion.progress(ENDING_LASTS)
    pose = posed((WIDTH - 104 + 240 * far, 76 - 50 * far), -0.04 * far, 1 - 0.4 * far)
    sheet.stamp(pose, vehicles.helicopter, 64, DEEP, MIST)
    blade = 64 * (0.8 + 0.2 * math.cos(seconds * 40))
    sheet.glow(pose.apply((-10, -27)), blade * 1.3, faded(ICE, 0.5), 0.05)


def _drives_away(sheet: Sheet, motion: Motion) -> None:
    x = WIDTH - 130 + 30 * motion.glide(ENDING_LASTS)
    sheet.stamp(posed((WIDTH - 110, HORIZON - 70), scale=0.56), hill, DAWN)
    sheet.stamp(posed((x, HORIZON - 98)), vehicles.snow_cat, 56, DEEP, MIST)

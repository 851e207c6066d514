"""Dusk closing in, and dawn breaking."""

from kiosk.screens.art.landscape import land, landscape, sky, snowfall, station, station_on_a_hill
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import faded, mixed
from kiosk.screens.geometry import Pose, circle, posed
from kiosk.screens.motion import Motion
from kiosk.screens.theme import BLACK, DAWN, DUSK, EMBER, LAMP, SUNSET, WIDTH
from kiosk.voice.effects import TWILIGHT_LASTS

_DUSK_HORIZON, _DAWN_HORIZON = 306, 232


def dusk(sheet: Sheet) -> None:
    """The sun goes down, the stars come out, and the snow begins."""
    sheet.animate(_sunset)
    sheet.animate(snowfall)


def dawn(sheet: Sheet) -> None:
    """The sun comes up out of the dark, behind the station."""
    sheet.part(sky, DAWN, _DAWN_HORIZON)
    sheet.animate(_sunrise)
    sheet.part(land, DAWN, _DAWN_HORIZON, 74)
    sheet.glow((WIDTH / 2, _DAWN_HORIZON + 8), 250, faded(EMBER, 0.35), 0.08)
    sheet.stamp(posed((WIDTH / 2 - 150, _DAWN_HORIZON + 14), scale=0.62), station, DAWN)
    sheet.animate(_night_lifts)


def _sunset(sheet: Sheet, motion: Motion) -> None:
    gone, sun = motion.progress(TWILIGHT_LASTS), (WIDTH - 170, _DUSK_HORIZON)
    if gone == 1:
        sheet.part(landscape, DUSK, _DUSK_HORIZON, 84)
    else:
        sheet.part(sky, SUNSET, _DUSK_HORIZON)
        height = 16 if sheet.is_upright else 62  # under the words, which there run right across
        sheet.stamp(Pose((sun[0], sun[1] - height + (height + 8) * gone)), _sun, 20)
        sheet.part(land, SUNSET, _DUSK_HORIZON, 84)
        sheet.stamp(Pose((0, 0), opacity=gone**2), landscape, DUSK, _DUSK_HORIZON, 84)
    sheet.stamp(posed((96 if sheet.is_upright else 176, 190), scale=0.46), station_on_a_hill, DUSK)


def _sunrise(sheet: Sheet, motion: Motion) -> None:
    sheet.stamp(Pose((WIDTH / 2, _DAWN_HORIZON + 40 - 58 * motion.glide(TWILIGHT_LASTS))), _sun, 34)


def _sun(sheet: Sheet, radius: float) -> None:
    sheet.glow((0, 0), radius * 6, faded(EMBER, 0.55), 0.4)
    sheet.glow((0, 0), radius * 2.2, faded(LAMP, 0.7))
    sheet.fill(circle((0, 0), radius), mixed(LAMP, (1, 1, 1), 0.5))


def _night_lifts(sheet: Sheet, motion: Motion) -> None:
    if (light := motion.progress(TWILIGHT_LASTS * 0.8)) < 1:
        sheet.block(sheet.whole_window, faded(BLACK, 0.95 * (1 - light) ** 1.5))

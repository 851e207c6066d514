"""A player in a parka, and what may be under the hood."""

from kiosk.screens.art import symbols
from kiosk.screens.art.creature import Limb, draw_body, draw_limb
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour, downward, mixed
from kiosk.screens.geometry import Pose, arc, circle, polar, posed
from kiosk.screens.motion import Motion
from kiosk.screens.theme import BLACK, DEEP, ICE, LAMP

_FACE = 0.62  # of the hood's radius


def unmask(
    sheet: Sheet,
    motion: Motion,
    pose: Pose,
    radius: float,
    emblem: int,
    infected: bool,
    after: float,
) -> None:
    """An empty hood, until their true face springs out of it."""
    sheet.stamp(pose, parka, radius, emblem)
    if shown := motion.spring(0.4, after):
        pose = posed(pose.at, 0, shown, pose.opacity)
        if infected:
            sheet.stamp(pose, monstrous_face, radius, sheet.luck + emblem)
        else:
            sheet.stamp(pose, smile, radius)


def parka(sheet: Sheet, radius: float, emblem: int) -> None:
    """Its hood is round (0, 0), and its emblem is on its chest."""
    colour = symbols.colour_of(emblem)
    shoulders(sheet, radius, colour)
    _hood(sheet, radius, colour)
    sheet.stamp(Pose((radius * 0.62, radius * 1.22)), symbols.emblem, radius * 0.42, emblem, True)


def shoulders(sheet: Sheet, radius: float, colour: Colour) -> None:
    outline, dark = arc((0, radius * 1.75), radius * 1.12, -0.24, 0.24), mixed(colour, DEEP, 0.62)
    sheet.fill(outline, downward(radius * 0.6, radius * 1.7, colour, dark), dark)


def _hood(sheet: Sheet, radius: float, colour: Colour) -> None:
    sheet.fill(circle((0, 0), radius), colour, mixed(colour, DEEP, 0.62))
    fur = [polar((0, 0), radius * (0.82 - 0.07 * (n % 2)), n / 36) for n in range(36)]
    sheet.fill(fur, ICE)
    sheet.fill(circle((0, 0), radius * _FACE), DEEP)


def monstrous_face(sheet: Sheet, radius: float, luck: int) -> None:
    for number, turns in enumerate((-0.2, -0.07, 0.08, 0.21)):
        curl = (0.6, -0.5, 0.7)[(luck + number) % 3]
        limb = Limb(turns, 0.95, 0.17, curl, "tentacle")
        sheet.stamp(posed(polar((0, 0), radius * 0.5, turns), turns), draw_limb, limb, radius)
    draw_body(sheet, luck, radius * 0.76)


def smile(sheet: Sheet, radius: float) -> None:
    sheet.fill(circle((0, 0), radius * _FACE), LAMP, DEEP)
    for side in -1, 1:
        sheet.fill(circle((side * radius * 0.22, -radius * 0.12), radius * 0.075, 1.3), BLACK)
    sheet.fill(arc((0, radius * 0.1), radius * 0.32, 0.25, 0.75), BLACK)

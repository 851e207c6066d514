"""The crew's looks: a colour each, a portrait, and the token that stands for them."""

from collections.abc import Callable, Collection, Sequence

from kiosk.coop.views import Figure
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.screens.art import people
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import faded
from kiosk.screens.geometry import Point, Pose, Rect, circle, polar
from kiosk.screens.theme import CREW_COLOURS, DEEP, FROST, GREEN, ICE, LAMP, RED, RIME, SKINS
from kiosk.screens.widgets import name_plate, tick

MARK_WIDTH = 26

_Shape = Callable[..., list[Point]]  # scales points that are given in radii


def token(sheet: Sheet, centre: Point, radius: float, figure: Figure) -> None:
    """A disc with their initial."""
    sheet.stamp(Pose(centre), _token, radius, figure.who, figure.initial)


def portrait(sheet: Sheet, centre: Point, radius: float, figure: Figure) -> None:
    if figure.is_alien:
        sheet.stamp(Pose(centre), _alien, radius, figure.who)
    elif figure.has_a_portrait:
        sheet.stamp(Pose(centre), _portrait, radius, figure.who)
    else:
        token(sheet, centre, radius, figure)


def line_up(sheet: Sheet, box: Rect, figures: Sequence[Figure], lit: Collection[int] = ()) -> None:
    """Each from the shoulders up, over their name. One who is known to be human has a tick."""
    row = Rect.around(*box.centre, min(box.width, 160 * len(figures)), box.height)
    places = row.columns([1] * len(figures), gap=4)
    for place, figure in zip(places, figures, strict=True):
        radius = int(min(place.width * 0.42, (place.height - 30) / 2.8))
        x, y = place.centre[0], place.bottom - 30 - radius * 1.7
        if figure.who in lit:
            sheet.glow((x, y), radius * 2.4, faded(LAMP, 0.7))
        sheet.stamp(Pose((x, y)), people.shoulders, radius, CREW_COLOURS[figure.who - 1])
        portrait(sheet, (x, y), radius, figure)
        if figure.is_alien is False:
            sheet.stamp(Pose((x + radius * 0.7, y + radius * 1.15)), _tick)
        at, ink = Pose((x, place.bottom - 14)), RED if figure.is_alien else ICE
        sheet.stamp(at, name_plate, figure.name, place.width, 24, ink)


def test_mark(sheet: Sheet, centre: Point, figure: Figure) -> None:
    """The round of their clean test, on green. A stale one is grey, with a question mark."""
    if figure.tested_in and not figure.is_alien:
        sheet.stamp(Pose(centre), _test_mark, figure.tested_in, figure.is_stale)


def _tick(sheet: Sheet) -> None:
    sheet.fill(circle((0, 0), 15), GREEN, DEEP)
    tick(sheet, (0, 0), ICE, 7.5)


def _test_mark(sheet: Sheet, tested_in: int, is_stale: bool) -> None:
    box = Rect.around(0, 0, MARK_WIDTH, 17)
    sheet.fill(box.corners(), *((RIME, FROST) if is_stale else (GREEN, GREEN)))
    words = (_("R{round}?") if is_stale else _("R{round}")).fill(round=tested_in)
    sheet.text(
        words, Rect.around(0, 0, MARK_WIDTH, 0), 14, ICE if is_stale else DEEP, Typeface.DISPLAY
    )


def _token(sheet: Sheet, radius: float, who: int, initial: str) -> None:
    colour = CREW_COLOURS[who - 1]
    sheet.fill(circle((0, 0), radius), colour)
    box = Rect.around(0, 0, 2 * radius, 0)
    sheet.text(initial, box, radius * 1.45, DEEP, Typeface.DISPLAY)


def _alien(sheet: Sheet, radius: float, who: int) -> None:
    sheet.fill(circle((0, 0), radius), CREW_COLOURS[who - 1])
    people.monstrous_face(sheet, radius, who)


def _portrait(sheet: Sheet, radius: float, who: int) -> None:
    """A face in a parka's hood, with one thing that is theirs alone."""

    def shape(*points: Point) -> list[Point]:
        return [(x * radius, y * radius) for x, y in points]

    sheet.fill(circle((0, 0), radius), CREW_COLOURS[who - 1])
    sheet.fill(circle((0, 0.12 * radius), 0.62 * radius), SKINS[who - 1], DEEP)
    for eye in shape((-0.22, 0.06), (0.22, 0.06)):
        sheet.fill(circle(eye, 0.06 * radius), DEEP)
    sheet.curve(shape((-0.16, 0.42), (0, 0.47), (0.16, 0.42)), DEEP, 0.05 * radius)
    _LOOKS[who - 1](sheet, shape, radius)


def _goggles(sheet: Sheet, shape: _Shape, radius: float) -> None:
    sheet.fill(shape((-0.66, -0.36), (0.66, -0.36), (0.66, -0.22), (-0.66, -0.22)), DEEP)
    for lens in shape((-0.26, -0.3), (0.26, -0.3)):
        sheet.fill(circle(lens, 0.25 * radius), DEEP)
        sheet.fill(circle(lens, 0.17 * radius), ICE)


def _mask(sheet: Sheet, shape: _Shape, radius: float) -> None:
    sheet.fill(shape((-0.5, 0.22), (0.5, 0.22), (0.38, 0.6), (0, 0.74), (-0.38, 0.6)), ICE, DEEP)
    for bar in ((-0.2, -0.68), (0.2, -0.68)), ((0, -0.88), (0, -0.48)):
        sheet.stroke(shape(*bar), DEEP, 0.13 * radius)


def _chefs_hat(sheet: Sheet, shape: _Shape, radius: float) -> None:
    for puff in shape((-0.36, -0.58), (0.36, -0.58), (0, -0.7)):
        sheet.fill(circle(puff, 0.27 * radius), ICE, DEEP)
    sheet.fill(shape((-0.46, -0.48), (0.46, -0.48), (0.46, -0.18), (-0.46, -0.18)), ICE, DEEP)


def _cap(sheet: Sheet, shape: _Shape, radius: float) -> None:
    dome = [polar((0, -0.14), 0.6, step / 20) for step in range(-5, 6)]
    sheet.fill(shape(*dome), RIME, DEEP)
    sheet.fill(shape((-0.6, -0.24), (0.92, -0.24), (0.86, -0.08), (-0.6, -0.08)), DEEP)


def _beard(sheet: Sheet, shape: _Shape, radius: float) -> None:
    beard = (-0.58, 0.26), (0, 0.22), (0.58, 0.26), (0.44, 0.7), (0, 0.94), (-0.44, 0.7)
    sheet.fill(shape(*beard), RIME, DEEP)
    sheet.stroke(shape((-0.14, 0.44), (0.14, 0.44)), ICE, 0.05 * radius)


def _spectacles(sheet: Sheet, shape: _Shape, radius: float) -> None:
    sheet.fill(shape((-0.6, -0.08), (-0.4, -0.46), (0.1, -0.56), (0.52, -0.34), (0, -0.3)), DEEP)
    for lens in shape((-0.24, 0.06), (0.24, 0.06)):
        rim = circle(lens, 0.2 * radius)
        sheet.curve([*rim, rim[0]], DEEP, 0.06 * radius)


_LOOKS = _goggles, _mask, _chefs_hat, _cap, _beard, _spectacles

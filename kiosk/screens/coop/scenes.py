"""One step of a test, a strike, a turning, a clue or an escape."""

from typing import assert_never

from kiosk.coop.pieces import Way
from kiosk.coop.views import Figure, Mood, Scene, Stage
from kiosk.engine.touches import Act
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, joined
from kiosk.screens.art import blood_test, vehicles
from kiosk.screens.art.corridor import corridor
from kiosk.screens.art.creature import draw_creature
from kiosk.screens.art.landscape import hill, landscape, snowfall, station
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.colours import faded
from kiosk.screens.coop.dialogs import undo
from kiosk.screens.coop.figures import line_up
from kiosk.screens.coop.floor_plan import draw_area
from kiosk.screens.geometry import Point, Rect, circle, posed
from kiosk.screens.layout import footer
from kiosk.screens.motion import Motion
from kiosk.screens.theme import (
    AURORA,
    DEEP,
    EMBER,
    FROST,
    ICE,
    MIST,
    NIGHT,
    PANEL,
    RED,
    RULE,
    WIDTH,
)
from kiosk.screens.widgets import Button, headline

_MIDDLE = 174  # of the picture, from the top


@draw.register
def _scene(view: Scene, sheet: Sheet) -> None:
    drop = 0 if view.notes else 30
    match view.stage:
        case Stage.ESCAPE:
            _escape(sheet, view, drop)
        case Stage.TEST:
            _test(sheet, view, drop)
        case Stage.CLUE:
            _clue(sheet, view)
        case Stage.STRIKE | Stage.TURNING:
            _in_the_corridor(sheet, view)
        case unknown:
            assert_never(unknown)
    is_bad_news = view.mood is Mood.BAD and view.stage is not Stage.TEST
    headline(sheet, view.headline, 42, size=56, colour=RED if is_bad_news else ICE)
    sheet.text(joined(" ", view.notes), Rect(30, 276, WIDTH - 60, 78), 25, MIST)
    go_on = Button(_("Go on"), Act.GO, view.waits, 1.5)
    footer(sheet, [*undo(view.can_undo), go_on], lift=8)


def _test(sheet: Sheet, view: Scene, drop: float) -> None:
    dish, radius = (520, _MIDDLE + drop), 80 + drop * 0.8
    sheet.glow((WIDTH / 2, dish[1]), 460, PANEL, 0.45)
    _crew(sheet, Rect(110, 86 + drop, 220, 184), view.figures)
    if view.mood is Mood.TENSE:
        (blood_test.wire_touches if view.hisses else blood_test.wire_heats)(sheet, dish, radius)
    else:
        (blood_test.leaps if view.mood is Mood.BAD else blood_test.lies_still)(sheet, dish, radius)


def _clue(sheet: Sheet, view: Scene) -> None:
    assert view.area
    left = 60 if view.figures else WIDTH / 2 - 90
    sheet.glow((left + 90, _MIDDLE), 260, faded(AURORA, 0.14), 0.6)
    draw_area(sheet, Rect(left, _MIDDLE - 54, 180, 108), view.area)
    _crew(sheet, Rect(270, 96, WIDTH - 280, 174), view.figures)


def _in_the_corridor(sheet: Sheet, view: Scene) -> None:
    is_a_fight = view.stage is Stage.STRIKE and bool(view.figures)
    lair = 210 if is_a_fight else WIDTH / 2, _MIDDLE
    sheet.part(corridor, lair, RED if view.mood is Mood.BAD else FROST)
    if view.stage is Stage.TURNING and not view.figures:
        sheet.animate(_eyes, lair)
    elif view.stage is Stage.STRIKE and view.mood is Mood.GOOD:
        sheet.animate(_shrinks_away, lair)
    elif view.stage is Stage.STRIKE:
        sheet.animate(draw_creature, lair, 100)
    if view.strength:
        badge = lair[0] - 124, lair[1] + 50
        sheet.fill(circle(badge, 30), RED, DEEP)
        sheet.text(str(view.strength), Rect.around(*badge, 50, 0), 46, DEEP, Typeface.DISPLAY)
    left = 350 if is_a_fight else 10
    _crew(sheet, Rect(left, 96, WIDTH - 10 - left, 174), view.figures)


def _eyes(sheet: Sheet, motion: Motion, at: Point) -> None:
    """They open in the dark, at the far end."""
    for side in -1, 1:
        eye = at[0] + side * 20, at[1]
        sheet.glow(eye, 34, faded(RED, 0.5 * motion.progress(1)))
        sheet.fill(circle(eye, 11, 0.6 * motion.glide(1.2)), RED)


def _shrinks_away(sheet: Sheet, motion: Motion, lair: Point) -> None:
    gone = motion.glide(1.2)
    for lick in range(5):
        flame = lair[0] + 150 - 28 * lick * gone, lair[1] + 34 - 7 * lick
        sheet.glow(flame, 24 + 13 * lick, faded(EMBER, 0.5 * gone), 0.6)
    sheet.stamp(posed(lair, -0.06 * gone, 1 - 0.5 * gone), _creature_at_rest, sheet.luck)


def _creature_at_rest(sheet: Sheet, luck: int) -> None:
    sheet.luck = luck
    draw_creature(sheet, Motion(), (0, 0), 100)


def _escape(sheet: Sheet, view: Scene, drop: float) -> None:
    sheet.part(landscape, NIGHT, 190 + drop, 80)
    if view.way:
        vehicle = vehicles.snow_cat if view.way is Way.SNOW_CAT else vehicles.helicopter
        sheet.stamp(posed((WIDTH - 110, 88), scale=0.56), hill, NIGHT)
        sheet.stamp(posed((WIDTH - 110, 56)), vehicle, 70, RULE, MIST)
    elif not view.figures:  # the way is blocked
        sheet.stamp(posed((WIDTH / 2 + 150, 214)), station, NIGHT)
        sheet.animate(draw_creature, (210, _MIDDLE), 100)
    sheet.animate(snowfall)
    _crew(sheet, Rect(10, 100 + drop, WIDTH - 20, 170 + drop), view.figures)


def _crew(sheet: Sheet, box: Rect, figures: tuple[Figure, ...]) -> None:
    if figures:
        sheet.part(line_up, box, figures)

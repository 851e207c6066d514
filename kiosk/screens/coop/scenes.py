"""One step of a test, a strike, a turning or an escape."""

from kiosk.coop.views import Figure, Mood, Scene, Stage
from kiosk.engine.views import Act, Touch
from kiosk.locale.messages import _, joined
from kiosk.screens.art import blood_test, symbols
from kiosk.screens.backend.lettering import Typeface
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.coop.dialogs import undo
from kiosk.screens.coop.figures import portrait
from kiosk.screens.geometry import Point, Pose, Rect, circle
from kiosk.screens.motion import Motion
from kiosk.screens.theme import DEEP, FROST, GREEN, ICE, RED, WIDTH
from kiosk.screens.widgets import Button, button_row, headline

_MIDDLE = 166  # of the picture, from the top
_PORTRAIT = 54


@draw.register
def _scene(view: Scene, sheet: Sheet) -> None:
    is_bad_news = view.mood is Mood.BAD and view.stage is not Stage.TEST
    headline(sheet, view.headline, 48, size=56, colour=RED if is_bad_news else ICE)
    if view.stage is Stage.TEST:
        _row(sheet, Rect(120, _MIDDLE, 200, 0), view.figures)
        _dish(sheet, (500, _MIDDLE + 34), view.mood)
    elif view.stage is Stage.STRIKE or not view.figures:
        sheet.animate(_strike, view)
    else:
        _row(sheet, Rect(10, _MIDDLE, WIDTH - 20, 0), view.figures)
    sheet.text(joined(" ", view.notes), Rect(30, 264, WIDTH - 60, 86), 25, FROST)
    go_on = Button(_("Go on"), Touch(Act.GO), view.waits, 1.5)
    button_row(sheet, Rect(0, 356, WIDTH, 58), [*undo(view.can_undo), go_on])


def _row(sheet: Sheet, box: Rect, figures: tuple[Figure, ...]) -> None:
    row = Rect.around(*box.centre, min(box.width, 150 * len(figures)), 0)
    for place, figure in zip(row.columns([1] * len(figures)), figures, strict=True):
        if figure.is_alien is False:
            sheet.fill(circle(place.centre, _PORTRAIT + 6), GREEN)
        portrait(sheet, place.centre, _PORTRAIT, figure)
        name = Rect(place.left, box.top + _PORTRAIT + 24, place.width, 0)
        sheet.text(figure.name, name, 24, ICE, Typeface.DISPLAY)


def _strike(sheet: Sheet, motion: Motion, view: Scene) -> None:
    """It closes on those in the room, or shrinks from them."""
    moved = motion.progress(0.6)
    x = 250 if view.figures else WIDTH / 2
    radius = 70.0
    if view.mood is Mood.GOOD:
        x, radius = x - 90 * moved, 70 - 30 * moved
    elif view.mood is Mood.TENSE and view.figures:
        x -= 90 * (1 - moved)
    sheet.stamp(Pose((x, _MIDDLE)), _creature, round(radius / 5) * 5, view.strength)
    if view.figures:
        _row(sheet, Rect(360, _MIDDLE, 400, 0), view.figures)


def _creature(sheet: Sheet, radius: float, strength: int) -> None:
    symbols.burst(sheet, (0, 0), radius, RED)
    if strength:
        sheet.fill(circle((0, 0), 30), RED)
        sheet.text(str(strength), Rect.around(0, 0, 50, 0), 46, DEEP, Typeface.DISPLAY)


def _dish(sheet: Sheet, at: Point, mood: Mood) -> None:
    if mood is Mood.TENSE:
        blood_test.hot_wire(sheet, at, 70, 1.5)
    else:
        (blood_test.leaps if mood is Mood.BAD else blood_test.lies_still)(sheet, at, 70)

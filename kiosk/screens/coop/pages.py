"""The pages that the box turns by itself: the rules before a game, and the recap after it."""

from dataclasses import replace

from kiosk.coop.views import Lesson, Logbook
from kiosk.engine.touches import Act
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.screens.art.landscape import daylight
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.bar import recap_keys
from kiosk.screens.coop.dice import draw_die, lay_out
from kiosk.screens.coop.figures import line_up
from kiosk.screens.coop.furniture import furniture
from kiosk.screens.coop.track import draw_track
from kiosk.screens.geometry import Pose, Rect
from kiosk.screens.theme import FROST, ICE, MIST, RULE, WIDTH
from kiosk.screens.widgets import Button, button_row, headline

_PICTURE = Rect(40, 160, WIDTH - 80, 160)


@draw.register
def _lesson(view: Lesson, sheet: Sheet) -> None:
    daylight(sheet)
    heading = _("HOW TO PLAY: {page} OF {pages}", page=view.page, pages=view.pages)
    sheet.text(heading, Rect(0, 40, WIDTH, 0), 20, FROST)
    headline(sheet, view.headline, 100)
    if view.track:
        sheet.part(draw_track, Rect.around(*_PICTURE.centre, _PICTURE.width, 64), view.track)
    elif view.dice:
        for square, die in zip(lay_out(_PICTURE, len(view.dice), 156), view.dice, strict=True):
            draw_die(sheet, square, die)
    elif view.places:
        boxes = _PICTURE.columns([1] * len(view.places))
        for place, look in zip(boxes, view.places, strict=True):
            x, y = place.centre
            sheet.stamp(Pose((x, y - 30)), furniture, look, MIST, RULE, 3.6)
            sheet.text(look.name, Rect.around(x, y + 56, place.width, 0), 40, ICE, Typeface.DISPLAY)
    else:
        sheet.part(line_up, Rect(10, 150, WIDTH - 20, 180), view.figures)
    button_row(sheet, Rect(0, 350, WIDTH, 60), [Button(_("Skip"), Act.DONE)])


@draw.register
def _logbook(view: Logbook, sheet: Sheet) -> None:
    daylight(sheet)
    sheet.part(draw_track, Rect(40, 12, WIDTH - 80, 50), view.track)
    sheet.text(view.eyebrow, Rect(0, 96, WIDTH, 0), 20, FROST)
    headline(sheet, view.headline, 150)
    for row, note in zip(Rect(70, 204, 660, 208).cells(1, 4, gap=0), view.notes, strict=False):
        sheet.text(note, row, 26)
    if len(view.notes) == 1:
        living = [who for who, _space in view.track.cubes]
        turned = tuple(one.who for one in view.track.figures if one.who not in living)
        aliens = view.marked or turned
        crew = tuple(replace(one, is_alien=one.who in aliens or None) for one in view.track.figures)
        sheet.part(line_up, Rect(10, 262, WIDTH - 20, 156), crew, view.lit)
    recap_keys(sheet, view)

"""The pages that the box turns by itself: the rules before a game, and the recap after it."""

from dataclasses import replace

from kiosk.coop import labels
from kiosk.coop.views import Lesson, Logbook
from kiosk.engine.touches import Act
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.screens.art.landscape import daylight
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.bar import recap_keys
from kiosk.screens.coop.dice import draw_die, lay_out
from kiosk.screens.coop.figures import line_up
from kiosk.screens.coop.floor_plan import draw_area
from kiosk.screens.coop.furniture import furniture
from kiosk.screens.coop.track import draw_track
from kiosk.screens.geometry import Pose, Rect
from kiosk.screens.layout import Column, footer
from kiosk.screens.theme import FROST, ICE, MIST, RULE, WIDTH
from kiosk.screens.widgets import Button

_PICTURE = Rect(40, 160, WIDTH - 80, 160)


@draw.register
def _lesson(view: Lesson, sheet: Sheet) -> None:
    daylight(sheet)
    heading = _("HOW TO PLAY: {page} OF {pages}", page=view.page, pages=view.pages)
    column = Column(sheet, top=20)
    column.line(40, heading, 20, FROST)
    column.headline(80, view.headline)
    if view.track:
        sheet.part(draw_track, Rect.around(*_PICTURE.centre, _PICTURE.width, 64), view.track)
    elif view.dice:
        for square, die in zip(lay_out(_PICTURE, len(view.dice), 156), view.dice, strict=True):
            draw_die(sheet, square, die)
    elif view.areas:
        for place, area in zip(
            _PICTURE.columns([1] * len(view.areas), 40), view.areas, strict=True
        ):
            column = Column(sheet, place)
            draw_area(sheet, column.take(108).middle(180), area)
            column.title(56, labels.AREAS[area], 30)
    elif view.places:
        boxes = _PICTURE.columns([1] * len(view.places))
        for place, look in zip(boxes, view.places, strict=True):
            x, y = place.centre
            sheet.stamp(Pose((x, y - 30)), furniture, look, MIST, RULE, 3.6)
            sheet.text(look.name, Rect.around(x, y + 56, place.width, 0), 40, ICE, Typeface.DISPLAY)
    else:
        sheet.part(line_up, Rect(10, 150, WIDTH - 20, 180), view.figures)
    footer(sheet, [Button(_("Skip"), Act.DONE)], height=60, lift=14)


@draw.register
def _logbook(view: Logbook, sheet: Sheet) -> None:
    daylight(sheet)
    column = Column(sheet, top=12)
    sheet.part(draw_track, column.take(50, inset=40), view.track)
    column.line(68, view.eyebrow, 20, FROST)
    column.headline(40, view.headline)
    column.take(34)
    for note in view.notes[:4]:
        column.paragraph(52, note, 26, inset=70)
    if len(view.notes) == 1:
        living = [who for who, _space in view.track.cubes]
        turned = tuple(one.who for one in view.track.figures if one.who not in living)
        aliens = view.marked or turned
        crew = tuple(replace(one, is_alien=one.who in aliens or None) for one in view.track.figures)
        sheet.part(line_up, Rect(10, 262, WIDTH - 20, 156), crew, view.lit)
    recap_keys(sheet, view)

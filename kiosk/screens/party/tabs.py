"""What hangs just inside a seat and faces its owner: a count, a side's face, or a few words.

Each stays within `TAB` of the ring, as the frost does, and words have a plate over the frost.
"""

from functools import partial

from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.screens.art import symbols
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour
from kiosk.screens.geometry import Point, posed
from kiosk.screens.party.track import (
    HALF_BAND,
    LENGTH,
    MOST_NAMES,
    TAB,
    along,
    inner_edge,
    point,
    step_inside,
    toward_the_chair,
)
from kiosk.screens.theme import DEEP, ICE, MIST, RED

SIZE = 22  # of a tab's words, which can be read at a metre

_DEPTH = -HALF_BAND - TAB / 2
_FACE = 24  # the room for one, beside words


def mark(sheet: Sheet, chair: int, places: int, infected: bool) -> None:
    pose = posed(*toward_the_chair(along(chair, places), inner_edge(places) - TAB / 2 - 1))
    sheet.stamp(pose, symbols.side, (0, 0), 12, RED if infected else ICE, infected)


def count(sheet: Sheet, chair: int, places: int, ballots: int) -> None:
    note(sheet, chair, places, str(ballots), ICE, size=26, least=40)


def clean(sheet: Sheet, chair: int, places: int, day: int) -> None:
    """In words where there is room, and otherwise by the innocent's face."""
    words = _("clean on day {day}", day=day)
    if places > MOST_NAMES:
        mark(sheet, chair, places, False)
    elif sheet.width_of(words, SIZE, Typeface.DISPLAY) <= _room(places) - _FACE:
        note(sheet, chair, places, words, has_a_face=True)
    else:
        note(sheet, chair, places, _("day {day}", day=day), has_a_face=True)


def note(
    sheet: Sheet,
    chair: int,
    places: int,
    text: str,
    plate: Colour = MIST,
    *,
    size: float = SIZE,
    least: float = 0,
    has_a_face: bool = False,
) -> None:
    middle, face = along(chair, places), _FACE * has_a_face
    room = _room(places) - face
    text = sheet.shortened(text, room)
    wide = min(sheet.width_of(text, size, Typeface.DISPLAY), room)
    half = max(wide + face + 10, least) / 2
    steps = [step_inside(middle, half * (step / 4 - 1), _DEPTH) for step in range(9)]
    outer, inner = ([point(s, _DEPTH + way * TAB / 2) for s in steps] for way in (1, -1))
    sheet.band(outer, inner, plate)
    sheet.bent_text(text, partial(_bend, middle, face / 2), room, size, DEEP)
    if has_a_face:
        pose = posed(*toward_the_chair(step_inside(middle, half - 15, _DEPTH), _DEPTH))
        sheet.stamp(pose, symbols.side, (0, 0), 10.5, DEEP, False)


def _room(places: int) -> float:
    """For words. A bend is a quarter shorter at a tab than at its seat."""
    return min(0.76 * LENGTH / places - 14, 200)


def _bend(middle: float, shift: float, x: float, y: float) -> Point:
    return point(step_inside(middle, -x - shift, _DEPTH), y + _DEPTH)

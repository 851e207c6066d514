"""What hangs just inside a seat and faces its owner: a count, a side's face, or a few words.

Each stays within `TAB` of the ring, as the frost does, and words have a plate over the frost.
"""

from functools import partial

from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.screens.art import symbols
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.colours import Colour
from kiosk.screens.geometry import Point, Pose, Rect, posed
from kiosk.screens.party import rows, track
from kiosk.screens.party.track import (
    HALF_BAND,
    LENGTH,
    MOST_NAMES,
    TAB,
    along,
    point,
    step_inside,
    toward_the_chair,
)
from kiosk.screens.theme import DEEP, ICE, MIST, RED

SIZE = 22  # of a tab's words, which can be read at a metre

_DEPTH = -HALF_BAND - TAB / 2
_FACE = 24  # the room for one, beside words


def middle(sheet: Sheet, chair: int, places: int) -> Point:
    inside = rows.inside if sheet.is_upright else track.inside
    return inside(chair, places, TAB / 2 + 1)


def mark(sheet: Sheet, chair: int, places: int, infected: bool) -> None:
    turns = 0 if sheet.is_upright else toward_the_chair(along(chair, places), 0)[1]
    pose = posed(middle(sheet, chair, places), turns)
    sheet.stamp(pose, symbols.side, (0, 0), 12, RED if infected else ICE, infected)


def count(sheet: Sheet, chair: int, places: int, ballots: int) -> None:
    note(sheet, chair, places, str(ballots), ICE, size=26, least=40)


def clean(sheet: Sheet, chair: int, places: int, day: int) -> None:
    """In words where there is room, and otherwise by the innocent's face."""
    words = _("clean on day {day}", day=day)
    if places > MOST_NAMES:
        mark(sheet, chair, places, False)
    elif sheet.width_of(words, SIZE, Typeface.DISPLAY) <= _room(sheet, places) - _FACE:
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
    face = _FACE * has_a_face
    room = _room(sheet, places) - face
    text = sheet.shortened(text, room)
    wide = min(sheet.width_of(text, size, Typeface.DISPLAY), room)
    half = max(wide + face + 10, least) / 2
    if sheet.is_upright:
        x, y = rows.inside(chair, places, TAB / 2)
        sheet.block(Rect.around(x, y, 2 * half, TAB), plate)
        sheet.text(text, Rect.around(x + face / 2, y, room, 0), size, DEEP, Typeface.DISPLAY)
        pose = Pose((x - half + 15, y))
    else:
        at = along(chair, places)
        steps = [step_inside(at, half * (step / 4 - 1), _DEPTH) for step in range(9)]
        outer, inner = ([point(s, _DEPTH + way * TAB / 2) for s in steps] for way in (1, -1))
        sheet.band(outer, inner, plate)
        sheet.bent_text(text, partial(_bend, at, face / 2), room, size, DEEP)
        pose = posed(*toward_the_chair(step_inside(at, half - 15, _DEPTH), _DEPTH))
    if has_a_face:
        sheet.stamp(pose, symbols.side, (0, 0), 10.5, DEEP, False)


def _room(sheet: Sheet, places: int) -> float:
    """For words. A bend is a quarter shorter at a tab than at its seat."""
    if sheet.is_upright:
        return rows.plate(1, places).width - 10
    return min(0.76 * LENGTH / places - 14, 200)


def _bend(at: float, shift: float, x: float, y: float) -> Point:
    return point(step_inside(at, -x - shift, _DEPTH), y + _DEPTH)

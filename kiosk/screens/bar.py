"""The bar along the bottom of every screen: help, the caption, and pause or the language."""

import math

from kiosk.engine.touches import Act, Flip
from kiosk.engine.views import RecapPage, View
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.geometry import Rect
from kiosk.screens.theme import CAPTION_HEIGHT, FROST, PANEL, STAGE_HEIGHT, WIDTH
from kiosk.screens.widgets import Button, button, key

_STEP = 60
_LANGUAGE = Rect(WIDTH - 156, STAGE_HEIGHT + 4, 140, CAPTION_HEIGHT - 8)


def slot(number: int) -> Rect:
    """Where a key goes: 0 is at the left end, and -1 at the right."""
    left = 4 + _STEP * number if number >= 0 else WIDTH + 2 + _STEP * number
    return Rect(left, STAGE_HEIGHT + 4, 54, CAPTION_HEIGHT - 8)


def draw_bar(sheet: Sheet, view: View, caption: str, stage: Sheet) -> None:
    sheet.part(_keys, bool(view.about), view.pausable)
    room = stage.caption
    if view.offers_languages:
        sheet.part(_language_key)
        room = room._replace(width=_LANGUAGE.left - 8 - room.left)
    if (caption or view.pausable) and not stage.covers_the_bar:
        sheet.block(Rect(0, STAGE_HEIGHT, WIDTH, 1), PANEL)
        sheet.text(caption, room, 28)
    elif stage.hint:
        sheet.text(stage.hint, room, 21, FROST)


def recap_keys(sheet: Sheet, view: RecapPage) -> None:
    """In the bar, to leave the whole stage to the picture."""
    done = slot(-1)._replace(left=slot(-1).left - 20, width=74)
    on, back = (slot(n)._replace(left=slot(n).left - 20) for n in (-2, -3))
    sheet.part(_arrow_key, back, -1, view.page > 1)
    sheet.part(_arrow_key, on, 1, True)
    button(sheet, done, Button(_("Done"), Act.DONE))
    sheet.caption = sheet.caption._replace(width=back.left - 8 - sheet.caption.left)
    sheet.block(Rect(0, STAGE_HEIGHT - 2, WIDTH * view.page / view.pages, 2), FROST)


def _keys(sheet: Sheet, has_help: bool, pausable: bool) -> None:
    if has_help:
        key(sheet, slot(0), Act.HELP)
        sheet.text("?", slot(0), 28, FROST, Typeface.DISPLAY)
    if pausable:
        key(sheet, slot(-1), Act.PAUSE)
        x, y = slot(-1).centre
        for side in (-6, 6):
            sheet.block(Rect.around(x + side, y, 6, 22), FROST)


def _language_key(sheet: Sheet) -> None:
    """With a globe, for a guest who can't read the language that is on."""
    ink = key(sheet, _LANGUAGE, Act.LANGUAGE)
    x, y, turns = _LANGUAGE.left + 23, _LANGUAGE.centre[1], [math.tau * n / 24 for n in range(25)]
    for half_width in 12, 5:
        sheet.curve([(x + half_width * math.sin(a), y + 12 * math.cos(a)) for a in turns], ink, 1.6)
    sheet.curve([(x - 12, y), (x + 12, y)], ink, 1.6)
    name = Rect(x + 19, y, _LANGUAGE.right - x - 27, 0)
    sheet.text(sheet.language.name.upper(), name, 21, ink, Typeface.DISPLAY)


def _arrow_key(sheet: Sheet, box: Rect, step: int, can_be_used: bool) -> None:
    ink = key(sheet, box, Flip(step) if can_be_used else None)
    x, y = box.centre
    sheet.fill([(x - 7 * step, y - 11), (x + 10 * step, y), (x - 7 * step, y + 11)], ink)

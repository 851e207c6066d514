"""A character's card: who they are, what they hold, and what a touch on it will do."""

from kiosk.coop.views import CrewCard, Key
from kiosk.engine.touches import OnKey
from kiosk.language.letters.typefaces import Typeface
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.backend.writer import Align
from kiosk.screens.coop.figures import portrait, test_mark
from kiosk.screens.geometry import Rect
from kiosk.screens.theme import AMBER, DEEP, FROST, HAZE, ICE, PANEL, RED, RIME, RULE


def draw_card(sheet: Sheet, box: Rect, card: CrewCard, spec: Key | None, is_selected: bool) -> None:
    sheet.part(_card, box, card, spec, is_selected)


def _card(sheet: Sheet, box: Rect, card: CrewCard, spec: Key | None, is_selected: bool) -> None:
    is_lit = bool(spec and spec.is_next)
    edge = AMBER if is_lit else ICE if is_selected else RULE if spec else PANEL
    sheet.fill(box.corners(cut=9), RIME if is_selected else PANEL if spec else HAZE, edge)
    if spec:
        sheet.target(box.corners(), box.centre, OnKey(spec.name))
    portrait(sheet, (box.left + 22, box.top + 22), 18, card.figure)
    test_mark(sheet, (box.left + 31, box.top + 39), card.figure)
    left, width = box.left + 48, box.width - 51
    name = sheet.shortened(card.figure.name, width, 12)
    ink = ICE if card.is_active else FROST
    sheet.text(name, Rect(left, box.top + 14, width, 0), 19, ink, Typeface.DISPLAY, Align.LEFT)
    subtitle = sheet.shortened(card.subtitle, width, 12)
    sheet.text(subtitle, Rect(left, box.top + 33, width, 0), 14, FROST, align=Align.LEFT)
    has_words = bool(spec and (spec.label or spec.detail or spec.warning))
    width = box.width - 10
    holds = sheet.shortened(card.holds, width * (0.98 if has_words else 2.4), 12)
    area = Rect(box.left + 6, box.top + 44, width, 17 if has_words else 52)
    sheet.text(holds, area, 14 if has_words else 16, FROST, align=Align.LEFT)
    if spec and has_words:
        _promise(sheet, Rect(box.left + 2, box.bottom - 40, box.width - 4, 38), spec)


def _promise(sheet: Sheet, box: Rect, spec: Key) -> None:
    if spec.is_next:
        sheet.fill(box.corners(cut=8), AMBER)
    x, width = box.centre[0], box.width - 8
    under = spec.warning or spec.detail
    ink, small_ink = (DEEP, DEEP) if spec.is_next else (ICE, RED if spec.warning else FROST)
    y = box.top + (11 if under else 19)
    sheet.text(spec.label, Rect.around(x, y, width, 0), 18, ink, Typeface.DISPLAY)
    sheet.text(under, Rect.around(x, box.top + 29, width, 0), 14, small_ink)

"""A character's card: who they are, what they hold, and what a touch on it will do."""

from kiosk.coop.views import CrewCard, Key
from kiosk.engine.touches import OnKey
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.backend.writer import Align
from kiosk.screens.coop.figures import portrait, test_mark
from kiosk.screens.geometry import Rect
from kiosk.screens.layout import Column
from kiosk.screens.theme import AMBER, DEEP, FROST, GREEN, HAZE, ICE, PANEL, RED, RIME, RULE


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
    beside = box.inset(3).split(45)[1]
    column, ink = Column(sheet, beside, top=3, align=Align.LEFT), ICE if card.is_active else FROST
    column.title(22, sheet.shortened(card.figure.name, beside.width, 12), 19, ink)
    column.line(16, sheet.shortened(card.subtitle, beside.width, 12), 14, FROST)
    has_words = bool(spec and (spec.label or spec.detail or spec.warning))
    width = box.width - 10
    holds = sheet.shortened(card.holds, width * (0.98 if has_words else 2.4), 12)
    area = Rect(box.left + 6, box.top + 44, width, 17 if has_words else 52)
    sheet.text(holds, area, 14 if has_words else 16, FROST, align=Align.LEFT)
    if spec and spec.is_ticked:
        x, y = box.right - 16, box.top + 50
        sheet.stroke([(x - 8, y), (x - 2, y + 7), (x + 11, y - 11)], GREEN, 5)
    if spec and has_words:
        _promise(sheet, Rect(box.left + 2, box.bottom - 40, box.width - 4, 38), spec)


def _promise(sheet: Sheet, box: Rect, spec: Key) -> None:
    if spec.is_next:
        sheet.fill(box.corners(cut=8), AMBER)
    under = spec.warning or spec.detail
    ink, small_ink = (DEEP, DEEP) if spec.is_next else (ICE, RED if spec.warning else FROST)
    column = Column(sheet, box.inset(4))
    column.title(22 if under else 38, spec.label, 18, ink)
    column.line(14, under, 14, small_ink)

"""A character's card: who they are, what they hold, and what a touch on it will do."""

from kiosk.coop.views import CrewCard, Key
from kiosk.engine.touches import OnKey
from kiosk.language.letters.typefaces import Typeface
from kiosk.screens.art import symbols
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.backend.writer import Align
from kiosk.screens.coop.figures import MARK_WIDTH, portrait, test_mark
from kiosk.screens.coop.pips import slime
from kiosk.screens.geometry import Pose, Rect
from kiosk.screens.layout import Column
from kiosk.screens.theme import (
    AMBER,
    AURORA,
    DEEP,
    FROST,
    GREEN,
    HAZE,
    ICE,
    MIST,
    PANEL,
    RED,
    RIME,
    RULE,
)
from kiosk.screens.widgets import tick


def draw_card(sheet: Sheet, box: Rect, card: CrewCard, spec: Key | None, is_selected: bool) -> None:
    sheet.part(_card, box, card, spec, is_selected)


def draw_marks(sheet: Sheet, box: Rect, card: CrewCard) -> Rect:
    """Draws their test, the clues against them and a dog that they met. Returns what is left."""
    y = box.centre[1]
    if card.figure.tested_in and not card.figure.is_alien:
        test_mark(sheet, (box.left + MARK_WIDTH / 2, y), card.figure)
        box = box.split(MARK_WIDTH + 3)[1]
    if card.clues:
        sheet.stamp(Pose((box.left + 8, y)), slime, 8)
        count = Rect(box.left + 18, y, 20, 0)
        sheet.text(str(card.clues), count, 17, AURORA, Typeface.DISPLAY, Align.LEFT)
        box = box.split(23 + 8 * len(str(card.clues)))[1]
    if card.met_a_dog:
        symbols.silhouette(sheet, symbols.HUSKY, (box.left + 9, y), 9, MIST)
        box = box.split(22)[1]
    return box


def _card(sheet: Sheet, box: Rect, card: CrewCard, spec: Key | None, is_selected: bool) -> None:
    is_lit = bool(spec and spec.is_next)
    edge = AMBER if is_lit else ICE if is_selected else RULE if spec else PANEL
    sheet.fill(box.corners(cut=9), RIME if is_selected else PANEL if spec else HAZE, edge)
    if spec:
        sheet.target(box.corners(), box.centre, OnKey(spec.name))
    portrait(sheet, (box.left + 20, box.top + 21), 17, card.figure)
    beside = box.inset(2).split(38)[1]
    column, ink = Column(sheet, beside, top=2, align=Align.LEFT), ICE if card.is_active else FROST
    name = sheet.shortened(card.figure.name, beside.width, Typeface.DISPLAY)
    column.title(22, name, 19, ink)
    rest = draw_marks(sheet, column.take(18), card)
    if rest.width > 20:
        subtitle = sheet.shortened(card.subtitle, rest.width)
        sheet.text(subtitle, rest.line, 15, FROST, align=Align.LEFT)
    has_words = bool(spec and (spec.label or spec.detail or spec.warning))
    is_ticked = bool(spec and spec.is_ticked)
    width = box.width - 10 - 24 * is_ticked
    holds = sheet.shortened(card.holds, width * (1 if has_words else 2))
    area = Rect(box.left + 6, box.top + 44, width, 17 if has_words else 54)
    sheet.text(holds, area, 15 if has_words else 16, FROST, align=Align.LEFT)
    if is_ticked:
        tick(sheet, (box.right - 16, box.top + 50), GREEN, 10)
    if spec and has_words:
        _promise(sheet, Rect(box.left + 2, box.bottom - 40, box.width - 4, 38), spec)


def _promise(sheet: Sheet, box: Rect, spec: Key) -> None:
    if spec.is_next:
        sheet.fill(box.corners(cut=8), AMBER)
    under = spec.warning or spec.detail
    ink, small_ink = (DEEP, DEEP) if spec.is_next else (ICE, RED if spec.warning else FROST)
    column = Column(sheet, box.inset(1))
    column.title(21 if under else 38, spec.label, 18, ink)
    sheet.name(under, column.take(16), 15, small_ink, Typeface.TEXT)

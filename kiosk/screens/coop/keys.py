"""A key of the co-op screens: a label, with a detail or a warning under it."""

from kiosk.coop.views import Key
from kiosk.engine.touches import OnKey
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import as_sentence, joined
from kiosk.screens.backend.sheet import Sheet
from kiosk.screens.geometry import Rect
from kiosk.screens.layout import Column
from kiosk.screens.theme import FROST, ICE, RED, SMALLEST_TEXT
from kiosk.screens.widgets import key

_TALL = 76  # pixels, from which the detail has several lines


def draw_key(sheet: Sheet, box: Rect, spec: Key, *, size: float = 22) -> None:
    sheet.part(_key, box, spec, size)


def width_needed(sheet: Sheet, spec: Key) -> float:
    """For a key with one line under its label."""
    label = sheet.width_of(spec.label, 16, Typeface.DISPLAY)
    return max(label, sheet.width_of(_under(spec), SMALLEST_TEXT, Typeface.TEXT), 76) + 14


def _under(spec: Key) -> str:
    is_a_sentence = spec.warning and spec.detail
    warning = as_sentence(spec.warning, capital=True) if is_a_sentence else spec.warning
    return joined(" ", [warning, spec.detail])


def _key(sheet: Sheet, box: Rect, spec: Key, size: float) -> None:
    ink = key(sheet, box, OnKey(spec.name), is_next=spec.is_next)
    (x, y), width = box.centre, box.width - 14
    under = _under(spec)
    colour = ink if ink != ICE else RED if spec.warning else FROST
    if under and box.height >= _TALL:
        column = Column(sheet, box.inset(7), top=5)
        column.title(30, spec.label, size, ink)
        column.paragraph(box.height - 39, under, 17, colour)
        return
    label = Rect.around(x, y - size * 0.42 * bool(under), width, 0)
    sheet.text(spec.label, label, size, ink, Typeface.DISPLAY)
    if under:
        line = Rect.around(x, y + size * 0.64, width, 0)
        sheet.text(sheet.shortened(under, width), line, size * 0.72, colour)

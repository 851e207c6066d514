"""The book: the ways out, the clues, the rooms, the crew, the log and the rules."""

from collections.abc import Sequence

from kiosk.coop.views import Book, Entry, Figure
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.bar import slot
from kiosk.screens.coop.cards import draw_marks
from kiosk.screens.coop.figures import portrait
from kiosk.screens.coop.floor_plan import draw_area
from kiosk.screens.coop.furniture import furniture
from kiosk.screens.coop.pips import slime
from kiosk.screens.geometry import Pose, Rect
from kiosk.screens.layout import Column
from kiosk.screens.theme import FROST, HAZE, ICE, MIST, PANEL, RULE, WIDTH
from kiosk.screens.widgets import Button, button, paged, tabs

_PAGE = Rect(8, 62, WIDTH - 16, 358)
_LOG_LINES, _ENTRIES, _CLUES = 12, 6, 10  # on a page


@draw.register
def _book(view: Book, sheet: Sheet) -> None:
    sheet.part(tabs, Rect(8, 6, WIDTH - 16, 50), view.tabs, view.tab, _("Back"))
    column, more = Column(sheet, _PAGE), list[Button]()
    body = column.rest(leaving=(56 if view.crew else 116) if view.note else 0)
    column.paragraph(column.rest_height(), view.note, 20 if view.crew else 23, MIST, inset=12)
    if view.crew:
        _clues(sheet, body, view)
    elif view.log:
        lines, more = paged(sheet, view.log, _LOG_LINES)
        _log(sheet, body, lines[::-1])
    elif len(view.entries) == 1:
        sheet.part(_entry, body, view.entries[0], 1.5)
    elif view.entries:
        entries, more = paged(sheet, view.entries, _ENTRIES)
        rows = -(-min(len(view.entries), _ENTRIES) // 2)
        for cell, entry in zip(body.cells(2, rows, gap=5), entries, strict=False):
            sheet.part(_entry, cell, entry, 1)
    for turn in more:
        button(sheet, slot(-1)._replace(left=WIDTH - 176, width=170), turn)
        sheet.caption = sheet.caption._replace(width=WIDTH - 184 - sheet.caption.left)


def _entry(sheet: Sheet, box: Rect, entry: Entry, scale: float) -> None:
    sheet.fill(box.corners(cut=9), HAZE, PANEL)
    place, words = box.inset(8 * scale).split(62 * scale**2 * bool(entry.picture))
    x, y = place.centre[0] - 4, place.centre[1]
    if isinstance(entry.picture, Figure):
        portrait(sheet, (x, y), 26, entry.picture)
    elif entry.picture:
        size = (1.7 if entry.picture.picture else 1) * scale**2
        sheet.stamp(Pose((x, y)), furniture, entry.picture, FROST, HAZE, size)
    column = Column(sheet, words, top=3 * scale, align=Align.LEFT)
    column.title(28 * scale, entry.heading, 23 * scale)
    if entry.facts:
        lines = min(sheet.lines_in(entry.facts, words.width, 17 * scale), 2)
        column.paragraph(21 * scale * lines, entry.facts, 17 * scale, ICE)
    ink = FROST if entry.facts else MIST
    column.paragraph(
        column.rest_height(leaving=2), entry.text, (17 if entry.facts else 19) * scale, ink
    )


def _log(sheet: Sheet, box: Rect, lines: Sequence[tuple[int, str]]) -> None:
    above = None
    for row, (number, text) in zip(box.cells(1, _LOG_LINES, gap=0), lines, strict=False):
        margin, words = row.inset(6).split(48)
        if number != above:
            sheet.block(Rect(row.left, row.top, row.width, 1), RULE)
            label = _("R{round}", round=number)
            sheet.text(label, margin.line, 20, FROST, Typeface.DISPLAY, Align.LEFT)
        line = sheet.shortened(text, words.width)
        sheet.text(line, words.line, 21, ICE, align=Align.LEFT)
        above = number


def _clues(sheet: Sheet, box: Rect, view: Book) -> None:
    """A row for each character, and a column for each night, with slime where it points at them."""
    head, *rows = box.cells(1, 7, gap=2)
    nights = view.clues[-_CLUES:]
    for cell, (number, area, _crew) in zip(_columns(head), nights, strict=False):
        line = Rect(cell.left, cell.top + 8, cell.width, 0)
        sheet.text(_("R{round}", round=number), line, 18, FROST, Typeface.DISPLAY)
        draw_area(sheet, Rect.around(cell.centre[0], cell.bottom - 11, 32, 19), area)
    for row, card in zip(rows, view.crew, strict=False):
        sheet.block(row, HAZE)
        portrait(sheet, (row.left + 22, row.centre[1]), 17, card.figure)
        name, marks = row.split(46)[1].split(116)
        ink = FROST if card.figure.is_alien else ICE
        sheet.text(card.figure.name, name.line, 23, ink, Typeface.DISPLAY, Align.LEFT)
        draw_marks(sheet, marks.inset(4), card)
        for cell, (_number, _area, crew) in zip(_columns(row), nights, strict=False):
            if card.figure.who in crew:
                sheet.stamp(Pose(cell.centre), slime, 14)
            else:
                sheet.block(Rect.around(*cell.centre, 8, 2), RULE)


def _columns(row: Rect) -> list[Rect]:
    return row.split(240)[1].columns([1] * _CLUES, gap=2)

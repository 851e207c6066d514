"""A round of Questions."""

from kiosk.engine.touches import Act
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.party.views.common import PartyAct
from kiosk.party.views.quiz import Quiz
from kiosk.screens.art import symbols
from kiosk.screens.art.landscape import daylight
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Rect
from kiosk.screens.layout import Column
from kiosk.screens.theme import AMBER, DEEP, ICE, MIST, PANEL, RULE, STAGE
from kiosk.screens.widgets import Button


@draw.register
def _quiz(view: Quiz, sheet: Sheet) -> None:
    daylight(sheet)
    column = Column(sheet, STAGE.inset(16), top=6)
    column.title(56, view.way, 36)
    for number, question in enumerate(view.questions, 1):
        is_lit = number == view.lit
        is_faded = view.is_revealed and not is_lit
        sheet.part(_row, column.take(92).inset(0, 4), number, question, is_lit, is_faded)
    column.take(12)
    if view.count:
        column.headline(68, str(view.count), 72, AMBER)
    elif view.is_revealed:
        column.headline(68, _("It was number {number}", number=view.lit), 52)
    elif view.practice_number:
        yours = _("Practice: your number is {number}", number=view.practice_number)
        words, keys = column.take(60).columns([3, 1], gap=8)
        sheet.text(yours, words.line, 36, AMBER, Typeface.DISPLAY)
        Column(sheet, keys).buttons(60, [Button(_("Skip"), Act.DONE)])
    else:
        again = (_("My number?"), PartyAct.SHOW_SIDE), (_("Read them again"), PartyAct.REPEAT)
        column.buttons(60, [Button(label, act, weight=1.5) for label, act in again])


def _row(sheet: Sheet, box: Rect, number: int, question: str, is_lit: bool, is_faded: bool) -> None:
    sheet.fill(box.corners(cut=9), ICE if is_lit else PANEL, RULE)
    ink = DEEP if is_lit else MIST if is_faded else ICE
    label, words = box.inset(14, 4).split(132)
    sheet.text(str(number), label.split(40)[0].line, 56, ink, Typeface.DISPLAY)
    symbols.pips(sheet, (label.left + 84, box.centre[1]), 8, number, ink)
    sheet.text(question, words, 34, ink, align=Align.LEFT)

"""The screens that every game uses: help, a question, and a list of options."""

from kiosk.engine.touches import Act, OnItem
from kiosk.engine.views import Confirm, Help, Option, OptionList
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Rect
from kiosk.screens.layout import Column, dialog, footer, page
from kiosk.screens.odds import odds_in_full
from kiosk.screens.theme import FROST, ICE, RULE, STAGE, WIDTH
from kiosk.screens.widgets import Button, button, button_row, key, paged


@draw.register
def _help(view: Help, sheet: Sheet) -> None:
    title, text, brief = view.shown
    column = Column(sheet, STAGE.inset(32), align=Align.LEFT)
    heading, corner = column.take(96).split(540)
    sheet.text(title, heading.line, 46, ICE, Typeface.DISPLAY, Align.LEFT)
    button(sheet, Rect(corner.left + 32, 18, 170, 60), Button(_("Got it"), Act.BACK, True))
    column.paragraph(150 if brief else 220, text, 27 if brief else 32)
    if brief:
        sheet.block(column.take(21).inset(0, 10), RULE)
    for rule in brief[:5]:
        bullet, words = column.take(30).split(18)
        sheet.block(Rect(bullet.left, bullet.centre[1] - 3, 6, 6), FROST)
        sheet.text(rule, words.line, 21, FROST, align=Align.LEFT)


@draw.register
def _confirm(view: Confirm, sheet: Sheet) -> None:
    answers = [Button(view.no, Act.BACK), Button(view.yes, Act.GO, True, 1.5)]
    dialog(sheet, view.question, view.detail, answers)


@draw.register
def _options(view: OptionList, sheet: Sheet) -> None:
    page(sheet, view.title, view.hint)
    options, more = paged(sheet, list(enumerate(view.options)), 12)
    rows = min(-(-len(view.options) // 3), 4)
    cells = Rect.around(WIDTH / 2, 206, WIDTH - 32, min(120 * rows, 288)).cells(3, rows, gap=6)
    for box, (number, option) in zip(cells, options, strict=False):
        sheet.part(_option, box, number, option)
    back = [Button(view.back, Act.BACK)] if view.back else []
    buttons = [*back, *more, Button(view.go, Act.GO, True, 1.8)]
    if view.footnote:
        sheet.text(view.footnote, Rect(20, 360, 210, 58), 18, FROST, align=Align.LEFT)
    if view.odds:
        odds_in_full(sheet, Rect(16, 358, 410, 62), view.odds)
        button_row(sheet, Rect(442, 360, 342, 58), buttons)
    else:
        footer(sheet, buttons)


def _option(sheet: Sheet, box: Rect, number: int, option: Option) -> None:
    key(sheet, box, OnItem(number))
    size = min(box.height * 0.385, 34)
    label, value = (
        Rect.around(box.centre[0], box.centre[1] + y * size, box.width - 32, 0)
        for y in (-0.65, 0.44)
    )
    sheet.name(option.label, label, size * 0.45 + 6, FROST, Typeface.TEXT, Align.LEFT)
    shown = sheet.shortened(option.value, value.width)
    sheet.text(shown, value, size, ICE, Typeface.DISPLAY, Align.LEFT)

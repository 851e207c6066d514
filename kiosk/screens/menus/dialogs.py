"""The screens that every game uses: help, a question, and a list of options."""

from kiosk.engine.touches import Act, OnItem
from kiosk.engine.views import Confirm, Help, Odds, Option, OptionList
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, _n
from kiosk.screens.art import symbols
from kiosk.screens.art.landscape import daylight
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Rect
from kiosk.screens.theme import FROST, ICE, RED, RULE, WIDTH
from kiosk.screens.widgets import Button, button, button_row, headline, key, paged, title_bar


@draw.register
def _help(view: Help, sheet: Sheet) -> None:
    title, text, brief = view.shown
    sheet.text(title, Rect(32, 48, 540, 0), 46, ICE, Typeface.DISPLAY, Align.LEFT)
    button(sheet, Rect(604, 18, 170, 60), Button(_("Got it"), Act.BACK, True))
    sheet.text(
        text, Rect(32, 96, 736, 150 if brief else 220), 27 if brief else 32, align=Align.LEFT
    )
    if brief:
        sheet.block(Rect(32, 256, 736, 1), RULE)
    for row, rule in zip(Rect(32, 266, 736, 150).cells(1, 5, gap=0), brief, strict=False):
        sheet.block(Rect(row.left, row.centre[1] - 2, 6, 6), FROST)
        sheet.text(rule, Rect(row.left + 18, row.centre[1], 718, 0), 21, FROST, align=Align.LEFT)


@draw.register
def _confirm(view: Confirm, sheet: Sheet) -> None:
    daylight(sheet)
    headline(sheet, view.question, 120, size=56)
    sheet.text(view.detail, Rect(60, 168, 680, 100), 26, FROST)
    answers = [Button(view.no, Act.BACK), Button(view.yes, Act.GO, True, 1.5)]
    button_row(sheet, Rect(0, 286, WIDTH, 72), answers)


@draw.register
def _options(view: OptionList, sheet: Sheet) -> None:
    daylight(sheet)
    sheet.part(title_bar, view.title, view.hint)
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
        _odds(sheet, Rect(16, 358, 410, 62), view.odds)
    button_row(sheet, Rect(442, 360, 342, 58) if view.odds else Rect(0, 360, WIDTH, 58), buttons)


def _option(sheet: Sheet, box: Rect, number: int, option: Option) -> None:
    key(sheet, box, OnItem(number))
    size = min(box.height * 0.385, 34)
    label, value = (
        Rect.around(box.centre[0], box.centre[1] + y * size, box.width - 32, 0)
        for y in (-0.65, 0.44)
    )
    sheet.text(option.label, label, size * 0.45 + 6, FROST, align=Align.LEFT)
    shown = sheet.shortened(option.value, value.width, 14)
    sheet.text(shown, value, size, ICE, Typeface.DISPLAY, Align.LEFT)


def _odds(sheet: Sheet, box: Rect, odds: Odds) -> None:
    label = Rect(box.left, box.top + 52, box.width, 0)
    if not odds.games:
        sheet.text(_("Bots are trying these options."), box, 20, FROST)
        return
    human = round(100 * odds.human_share)
    line, split = Rect(box.left + 24, box.top + 12, box.width - 48, 0), box.width * human / 100
    symbols.side(sheet, (box.left + 9, line.top), 9, ICE, infected=False)
    symbols.side(sheet, (box.right - 9, line.top), 9, RED, infected=True)
    share = _("{side} {percent}%")
    sheet.text(
        share.fill(side=odds.sides[0], percent=human), line, 21, ICE, Typeface.DISPLAY, Align.LEFT
    )
    sheet.text(
        share.fill(side=odds.sides[1], percent=100 - human),
        line,
        21,
        RED,
        Typeface.DISPLAY,
        Align.RIGHT,
    )
    sheet.block(Rect(box.left, box.top + 29, box.width, 8), RED)
    sheet.block(Rect(box.left, box.top + 29, split, 8), ICE)
    note = _n(
        "{length}. Simulated: {games} game by bots.",
        "{length}. Simulated: {games} games by bots.",
        odds.games,
        length=odds.length,
        games=odds.games,
    )
    sheet.text(note, label, 17, FROST)

"""The two screens that every game uses: a question, and a list of options."""

from kiosk.screens.geometry import Box
from kiosk.screens.lettering import Face
from kiosk.screens.sheet import Align, Sheet, draw
from kiosk.screens.theme import FROST, ICE, WIDTH
from kiosk.screens.widgets import Button, button_row, headline, key, paged, title_bar
from kiosk.views import Act, Confirm, OptionList, Touch


@draw.register
def _confirm(view: Confirm, sheet: Sheet) -> None:
    headline(sheet, view.question, 120, size=56)
    sheet.text(view.detail, Box(80, 176, 640, 64), 26, FROST)
    answers = [Button(view.no, Touch(Act.BACK)), Button(view.yes, Touch(Act.GO), True, 1.5)]
    button_row(sheet, Box(0, 286, WIDTH, 72), answers)


@draw.register
def _options(view: OptionList, sheet: Sheet) -> None:
    title_bar(sheet, view.title, view.help)
    options, more = paged(sheet, list(enumerate(view.options)), 12)
    for box, (number, option) in zip(
        Box(16, 62, WIDTH - 32, 288).cells(3, 4, gap=6), options, strict=False
    ):
        key(sheet, box, Touch(Act.PICK, number))
        label, value = (Box(box.left + 16, box.top + y, box.width - 32, 0) for y in (17, 45))
        sheet.text(option.label, label, 18, FROST, align=Align.LEFT)
        sheet.text(
            sheet.shortened(option.value, value.width, 14), value, 26, ICE, Face.DISPLAY, Align.LEFT
        )
    back = [Button(view.back, Touch(Act.BACK))] if view.back else []
    button_row(
        sheet, Box(0, 360, WIDTH, 58), [*back, *more, Button(view.go, Touch(Act.GO), True, 1.8)]
    )

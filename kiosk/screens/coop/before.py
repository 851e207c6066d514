"""Before a game: the crew, and the board's set-up."""

from kiosk.coop.views import Checklist, CoopAct, Roster
from kiosk.engine.touches import Act, OnItem
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.coop.figures import portrait
from kiosk.screens.geometry import Rect
from kiosk.screens.layout import Column, footer
from kiosk.screens.theme import FROST, GREEN, HAZE, ICE, PANEL, WIDTH
from kiosk.screens.widgets import Button, key, tick, title_bar


@draw.register
def _roster(view: Roster, sheet: Sheet) -> None:
    title_bar(sheet, _("The crew"), view.hint)
    cells = Rect(10, 64, WIDTH - 20, 290).cells(3, 2)
    for box, figure, detail in zip(cells, view.figures, view.details, strict=False):
        if view.is_companion:
            key(sheet, box, OnItem(figure.who))
        else:
            sheet.fill(box.corners(cut=9), HAZE, PANEL)
        portrait(sheet, (box.left + 48, box.top + 46), 38, figure)
        beside = box.inset(8).split(88)[1]
        column = Column(sheet, beside, top=14, align=Align.LEFT)
        column.title(36, sheet.shortened(figure.name, beside.width, size=16), 30)
        if view.owners:
            column.line(28, sheet.shortened(view.owners[figure.who - 1], beside.width), 22)
        Column(sheet, box.inset(12), 88, Align.LEFT).paragraph(50, detail, 19, FROST)
    can_share = view.owners and not view.is_companion
    share = [Button(_("Share out again"), CoopAct.SHARE_OUT, weight=1.3)] if can_share else []
    go = Button(_("Begin"), Act.GO, True, 1.5)
    footer(sheet, [Button(_("Back"), Act.BACK), *share, go], height=54)


@draw.register
def _checklist(view: Checklist, sheet: Sheet) -> None:
    cells = Rect(8, 6, WIDTH - 16, 352).cells(3, 3, gap=6)
    for number, (box, (heading, words)) in enumerate(zip(cells, view.items, strict=True)):
        sheet.part(_item, box, number, heading, words, number in view.ticked)
    is_done = len(view.ticked) == len(view.items)
    label = _("Begin") if is_done else _("Skip the rest") if view.ticked else _("Skip the set-up")
    footer(sheet, [Button(label, Act.GO, True, 1.8)], height=54)
    sheet.hint = _("Touch each part as you lay it out.")


def _item(sheet: Sheet, box: Rect, number: int, heading: str, words: str, is_ticked: bool) -> None:
    key(sheet, box, OnItem(number))
    ink, (x, y) = FROST if is_ticked else ICE, (box.right - 22, box.top + 20)
    sheet.fill(Rect.around(x, y, 22, 22).corners(), HAZE, FROST)
    if is_ticked:
        tick(sheet, (x, y), GREEN, 10)
    title = Rect(box.left + 12, y, box.width - 54, 0)
    sheet.text(heading, title, 23, ink, Typeface.DISPLAY, Align.LEFT)
    area = Rect(box.left + 12, box.top + 36, box.width - 22, box.height - 40)
    sheet.text(words, area, 18, ink, align=Align.LEFT)

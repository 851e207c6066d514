"""A maker's screens: what is wrong, the hardware test, and the check of a new box."""

from collections.abc import Sequence

from kiosk.engine.touches import Act, OnKey
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, _n, as_sentence, joined
from kiosk.menus.views import (
    CheckButtons,
    CheckQuestion,
    CheckResult,
    CheckTouch,
    Faults,
    HardwareTest,
    Lamp,
)
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Rect, circle
from kiosk.screens.layout import Column, dialog, footer, page
from kiosk.screens.theme import AMBER, DEEP, FROST, ICE, PANEL, RULE, STAGE, STAGE_HEIGHT, WIDTH
from kiosk.screens.widgets import Button, key, paged, title_bar

_LAMPS_A_PAGE = 12
# Between them, they show up a panel that is mirrored, or has its axes swapped.
_MARKS = ((70, 70), (WIDTH - 70, 70), (WIDTH - 70, STAGE_HEIGHT - 70))


@draw.register
def _faults(view: Faults, sheet: Sheet) -> None:
    page(sheet, _("What is wrong"), _("The box plays what it can meanwhile."))
    faults, more = paged(sheet, view.faults, 3)
    for box, fault in zip(Rect(20, 62, WIDTH - 40, 290).cells(1, 3), faults, strict=False):
        sheet.block(box.split(4)[0].inset(0, 8), AMBER)
        sheet.text(as_sentence(fault), box.split(18)[1], 24, align=Align.LEFT)
    footer(sheet, [*more, Button(_("Close"), Act.BACK, True, 1.4)])


@draw.register
def _hardware_test(view: HardwareTest, sheet: Sheet) -> None:
    page(sheet, _("Hardware"), _("Press each button. Touch one to try its buzzer."))
    more = _lamps(sheet, view.lamps, can_buzz=True)
    if not view.lamps:
        text = _("No buttons yet. Plug in a pod, or press a key to learn its name for the config.")
        sheet.text(text, Rect(100, 130, 600, 140), 28, FROST)
    faults = joined(" ", [as_sentence(fault) for fault in view.faults])
    Column(sheet, top=296).paragraph(58, faults, 20, AMBER, inset=16)
    check = Button(_("Check the whole box"), Act.CHECK, weight=1.4)
    footer(sheet, [*more, check, Button(_("Done"), Act.BACK, True, 1.4)])


@draw.register
def _check_question(view: CheckQuestion, sheet: Sheet) -> None:
    yes_or_no = [Button(_("No"), Act.NO), Button(_("Yes"), Act.GO, True)]
    buttons = [
        Button(_("Stop"), Act.BACK, weight=0.8),
        Button(view.again, Act.HEAR),
        *(yes_or_no if view.can_be_yes else [Button(_("Go on without"), Act.NO, True, 2)]),
    ]
    dialog(sheet, view.question, view.detail, buttons, view.heading.upper())


@draw.register
def _check_touch(view: CheckTouch, sheet: Sheet) -> None:
    mark = _MARKS[view.mark - 1]
    sheet.target(STAGE.corners(), STAGE.centre, Act.NO)
    sheet.target(circle(mark, 66), mark, Act.GO)
    for radius, colour in (46, AMBER), (32, DEEP), (16, AMBER):
        sheet.fill(circle(mark, radius), colour)
    column = Column(sheet, top=156)
    column.headline(80, _("Missed. Once more") if view.was_missed else _("Touch the mark"), 56)
    column.line(40, _("{some} of {all}", some=view.mark, all=view.marks), 26, FROST)
    waits = _n("I wait {n} second for each.", "I wait {n} seconds for each.", view.seconds)
    column.line(36, waits, 22, FROST)


@draw.register
def _check_buttons(view: CheckButtons, sheet: Sheet) -> None:
    buzzes = any(lamp.has_buzzer for lamp in view.lamps)
    page(sheet, _("Press each button"), _("Feel for its buzz as you do.") if buzzes else "")
    more = _lamps(sheet, view.lamps, can_buzz=False)
    heard = sum(lamp.was_heard for lamp in view.lamps)
    count = _n(
        "{some} of {all} heard", "{some} of {all} heard", heard, some=heard, all=len(view.lamps)
    )
    Column(sheet, top=292).line(68, count, 26)
    footer(sheet, [*more, Button(_("The rest don't work"), Act.NO, weight=1.6)])


@draw.register
def _check_result(view: CheckResult, sheet: Sheet) -> None:
    failed = sum(finding.works is False for finding in view.findings)
    title_bar(sheet, _n("{n} to mend", "{n} to mend", failed) if failed else _("Ready to play"))
    rows = Rect(16, 60, WIDTH - 32, 292).cells(1, 4, 4)
    for row, finding in zip(rows, view.findings, strict=True):
        ink = {True: ICE, False: AMBER, None: FROST}[finding.works]
        x, y = row.left + 28, row.centre[1]
        signs = {
            True: [[(x - 12, y), (x - 3, y + 10), (x + 13, y - 11)]],
            False: [[(x - 10, y - way), (x + 10, y + way)] for way in (10, -10)],
            None: [[(x - 10, y), (x + 10, y)]],
        }
        sheet.fill(row.corners(cut=9), PANEL)
        for stroke in signs[finding.works]:
            sheet.stroke(stroke, ink, 4)
        part, words = row.split(58)[1].split(104)
        sheet.text(finding.part, part.line, 28, ink, Typeface.DISPLAY, Align.LEFT)
        sheet.text(as_sentence(finding.detail), words.inset(8, 3), 21, align=Align.LEFT)
    footer(sheet, [Button(_("Check again"), Act.CHECK), Button(_("Done"), Act.BACK, True, 1.4)])


def _lamps(sheet: Sheet, lamps: Sequence[Lamp], *, can_buzz: bool) -> list[Button]:
    """Returns the key that turns their page. It also follows the button that is being pressed."""
    down = [number for number, lamp in enumerate(lamps) if lamp.is_down]
    sheet.page = down[-1] // _LAMPS_A_PAGE if down else sheet.page
    shown, more = paged(sheet, lamps, _LAMPS_A_PAGE)
    for box, lamp in zip(Rect(16, 64, WIDTH - 32, 228).cells(4, 3), shown, strict=False):
        key(sheet, box, OnKey(lamp.name) if lamp.has_buzzer and can_buzz else None)
        fill = (ICE, ICE) if lamp.is_down else (RULE, ICE) if lamp.was_heard else (PANEL, RULE)
        sheet.fill(box.corners(cut=9), *fill)
        state = _("down") if lamp.is_down else _("works") if lamp.was_heard else _("not heard yet")
        state = _("{state}, buzzer", state=state) if lamp.has_buzzer and can_buzz else state
        column, ink = (
            Column(sheet, box.inset(7), box.height / 2 - 30),
            DEEP if lamp.is_down else ICE,
        )
        column.paragraph(36, lamp.name, 24, ink)
        column.line(28, state if lamp.is_a_seat else _("not in the config"), 18, ink)
    return more

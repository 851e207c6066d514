"""The game's outcome, and the screen that corrects a counter."""

from kiosk.coop import labels
from kiosk.coop.pieces import Side
from kiosk.coop.views import CoopAct, Outcome, Stepper
from kiosk.engine.touches import Act, OnItem
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, joined
from kiosk.screens.art.aftermath import aftermath
from kiosk.screens.art.landscape import daylight
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.coop.figures import line_up
from kiosk.screens.geometry import Rect
from kiosk.screens.layout import Column, footer
from kiosk.screens.theme import FROST, ICE, MIST, WIDTH
from kiosk.screens.widgets import Button, headline, key


@draw.register
def _outcome(view: Outcome, sheet: Sheet) -> None:
    winner = Side.HUMANS if view.humans_won else Side.ALIEN
    aftermath(sheet, labels.WINNERS[winner], humans_won=view.humans_won, by_land=view.by_snow_cat)
    if view.cards:
        row = Rect(10, 182, WIDTH - 20, 128)
        sheet.part(line_up, row, tuple(card.figure for card in view.cards))
        for box, card in zip(row.columns([1] * len(view.cards), 4), view.cards, strict=True):
            role = _("Alien") if card.figure.is_alien else _("Human")
            fate = Rect(box.left, box.bottom + 9, box.width, 0)
            sheet.text(joined(", ", [role, card.fate]), fate, 17, MIST, Typeface.DISPLAY)
        reason = joined(" ", [_("Round {n}.", n=view.round), view.reason])
        sheet.text(reason, Rect(20, 344, WIDTH - 40, 0), 21, ICE)
    else:
        headline(sheet, _("In round {n}.", n=view.round), 290, size=48)
    buttons = [
        Button(_("Home"), Act.BACK),
        Button(_("Recap"), Act.RECAP),
        Button(_("Again"), CoopAct.AGAIN, True, 1.4),
    ]
    footer(sheet, [*undo(view.can_undo), *buttons])


@draw.register
def _stepper(view: Stepper, sheet: Sheet) -> None:
    daylight(sheet)
    column = Column(sheet, top=10)
    column.headline(120, view.label, 52)
    column.headline(152, str(view.value), 120)
    for x, sign, value in ((220, "\N{MINUS SIGN}", view.value - 1), (580, "+", view.value + 1)):
        box = Rect.around(x, 206, 130, 110)
        ink = key(sheet, box, OnItem(value) if view.least <= value <= view.most else None)
        sheet.text(sign, box, 64, ink)
    limits = _("It can be {least} to {most} just now.", least=view.least, most=view.most)
    column.line(44, limits, 22, FROST)
    footer(sheet, [Button(_("Back"), Act.BACK), Button(_("Correct it"), Act.GO, True, 1.4)])


def undo(can_undo: bool) -> list[Button]:
    return [Button(_("Undo"), CoopAct.UNDO)] if can_undo else []

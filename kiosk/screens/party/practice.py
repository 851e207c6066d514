"""The practice night and the practice vote."""

from kiosk.engine.touches import Act
from kiosk.language.messages import _, joined
from kiosk.party.views.common import PartyAct
from kiosk.party.views.practice import PracticeLook, PracticeResult, PracticeStep, PracticeVote
from kiosk.screens.art import symbols
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Rect
from kiosk.screens.layout import Column, footer
from kiosk.screens.party import tabs
from kiosk.screens.party.layouts import centre, eyebrow
from kiosk.screens.party.ring import draw_ring, facing
from kiosk.screens.theme import AMBER, BLACK, FROST, MIST, MOON, WIDTH
from kiosk.screens.widgets import Button, paged, title_bar

_MOST_NOTES = 10  # on the ring. More would be too small to read.
_ROWS, _COLUMNS = 8, 2


@draw.register
def _practice_look(view: PracticeLook, sheet: Sheet) -> None:
    """As dim as the night's screens, and turned to face the player as they will be."""
    sheet.background = BLACK
    sheet.face(facing(view.seat.chair, view.seats))
    x, y = sheet.width / 2, sheet.height / 2
    apart = min(sheet.width / 4, 130)
    column = Column(sheet, sheet.whole, top=y - 202)
    column.headline(60, view.seat.name, 44, MOON)
    if view.is_covered:
        symbols.covered(sheet, column.take(184).centre, 66, MOON)
        column.headline(60, _("Hold your button"), 56, MOON)
        column.take(36)
        go = Button(_("Or touch here"), Act.GO, weight=1.7)
    else:
        column.line(32, _("At night, you will see one of these."), 24, MOON, inset=x - 200)
        top = column.take(190).top
        for side, word in ((-1, _("INNOCENT")), (1, _("INFECTED"))):
            sign = Column(sheet, Rect.around(x + side * apart, top, 196, 0), top=8)
            symbols.side(sheet, sign.take(116).centre, 52, MOON, infected=side > 0)
            sign.title(60, word, 44, MOON)
        column.line(48, _("Hard to see? Sit closer."), 24, MOON, inset=12)
        column.take(10)
        go = Button(_("I can see them"), Act.GO, True, 1.7)
    column.buttons(60, [Button(_("Skip"), Act.DONE), go])


@draw.register
def _practice_step(view: PracticeStep, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, by_day=True)
    eyebrow(sheet, _("JUST PRACTICE: KEEP YOUR EYES OPEN"))
    centre(sheet, view.headline, view.detail, [Button(_("Skip"), Act.DONE)])


@draw.register
def _practice_vote(view: PracticeVote, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, by_day=True)
    buttons = [Button(_("Skip"), Act.DONE), Button(_("Try it"), Act.GO, True, 1.5)]
    centre(sheet, _("A practice vote"), _("Choose anyone. It doesn't count."), buttons)


@draw.register
def _practice_result(view: PracticeResult, sheet: Sheet) -> None:
    ring = view.ring
    chosen = {
        ballot.source: _("chose {name}", name=ring[ballot.target].name) for ballot in view.ballots
    }
    buttons = [
        Button(_("Try again"), PartyAct.VOTE_AGAIN),
        Button(_("Start the game"), Act.GO, True, 1.5),
    ]
    if len(ring.seats) <= _MOST_NOTES:
        draw_ring(sheet, ring, by_day=True)
        for seat in view.voters:
            words, plate = chosen.get(seat, _("no ballot")), MIST if seat in chosen else AMBER
            tabs.note(sheet, ring[seat].chair, len(ring.seats), words, plate)
        centre(sheet, _("Is yours right?"), _("Your choice is beside your name."), buttons)
        return
    title_bar(sheet, _("Is yours right?"), _("Find your name."))
    seats, more = paged(sheet, [ring[seat] for seat in view.voters], _ROWS * _COLUMNS)
    cells = Rect(20, 64, WIDTH - 40, 284).cells(_COLUMNS, _ROWS)
    for box, voter in zip(cells, seats, strict=False):
        text = joined(": ", [voter.name, chosen.get(voter.number, _("no ballot"))])
        sheet.text(text, box, 22, FROST if voter.number in chosen else AMBER, align=Align.LEFT)
    footer(sheet, [*more, *buttons], lift=10)

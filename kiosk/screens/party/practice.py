"""The practice night and the practice vote."""

from kiosk.engine.touches import Act
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, joined
from kiosk.party.views.common import PartyAct
from kiosk.party.views.practice import PracticeLook, PracticeResult, PracticeStep, PracticeVote
from kiosk.screens.art import symbols
from kiosk.screens.art.landscape import daylight
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Rect
from kiosk.screens.party import tabs
from kiosk.screens.party.layouts import centre, eyebrow
from kiosk.screens.party.ring import draw_ring, facing
from kiosk.screens.theme import AMBER, BLACK, FROST, MIST, MOON, WIDTH
from kiosk.screens.widgets import Button, button_row, headline, paged, title_bar

_MOST_NOTES = 10  # on the ring. More would be too small to read.
_ROWS, _COLUMNS = 8, 2


@draw.register
def _practice_look(view: PracticeLook, sheet: Sheet) -> None:
    """As dim as the night's screens, and turned to face the player as they will be."""
    sheet.background = BLACK
    sheet.face(facing(view.seat.chair, view.seats))
    x, y = sheet.width / 2, sheet.height / 2
    apart = min(sheet.width / 4, 130)
    headline(sheet, view.seat.name, y - 172, size=44, colour=MOON)
    skip = Button(_("Skip"), Act.DONE)
    row = Rect.around(x, y + 168, sheet.width - 32, 60)
    if view.is_covered:
        symbols.covered(sheet, (x, y - 50), 66, MOON)
        headline(sheet, _("Hold your button"), y + 72, size=56, colour=MOON)
        button_row(sheet, row, [skip, Button(_("Or touch here"), Act.GO, weight=1.7)])
        return
    sheet.text(_("At night, you will see one of these."), Rect.around(x, y - 126, 400, 0), 24, MOON)
    for side, word in ((-1, _("INNOCENT")), (1, _("INFECTED"))):
        symbols.side(sheet, (x + side * apart, y - 44), 52, MOON, infected=side > 0)
        sheet.text(word, Rect.around(x + side * apart, y + 44, 196, 0), 44, MOON, Typeface.DISPLAY)
    sheet.text(
        _("Hard to read? Sit closer."), Rect.around(x, y + 104, sheet.width - 24, 0), 24, MOON
    )
    button_row(sheet, row, [skip, Button(_("I can read it"), Act.GO, True, 1.7)])


@draw.register
def _practice_step(view: PracticeStep, sheet: Sheet) -> None:
    daylight(sheet)
    draw_ring(sheet, view.ring)
    eyebrow(sheet, _("JUST PRACTICE: KEEP YOUR EYES OPEN"))
    centre(sheet, view.headline, view.detail, [Button(_("Skip"), Act.DONE)])


@draw.register
def _practice_vote(view: PracticeVote, sheet: Sheet) -> None:
    daylight(sheet)
    draw_ring(sheet, view.ring)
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
        daylight(sheet)
        draw_ring(sheet, ring)
        for seat in view.voters:
            words, plate = chosen.get(seat, _("no ballot")), MIST if seat in chosen else AMBER
            tabs.note(sheet, ring[seat].chair, len(ring.seats), words, plate)
        centre(sheet, _("Is yours right?"), _("Your choice is beside your name."), buttons)
        return
    title_bar(sheet, _("Is yours right?"), _("Find your name."))
    seats, more = paged(sheet, [ring[seat] for seat in view.voters], _ROWS * _COLUMNS)
    for box, voter in zip(
        Rect(20, 64, WIDTH - 40, 284).cells(_COLUMNS, _ROWS), seats, strict=False
    ):
        text = joined(": ", [voter.name, chosen.get(voter.number, _("no ballot"))])
        sheet.text(text, box, 22, FROST if voter.number in chosen else AMBER, align=Align.LEFT)
    button_row(sheet, Rect(16, 356, WIDTH - 32, 58), [*more, *buttons])

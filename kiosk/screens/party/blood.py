"""The test, the finale and the ending."""

import math

from kiosk.engine.views import Act, Touch
from kiosk.locale.messages import _, _n, joined, listed, some
from kiosk.party import views
from kiosk.party.views import PartyAct
from kiosk.screens import blood_test, symbols
from kiosk.screens.backend.lettering import Typeface
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.backend.writer import Align
from kiosk.screens.geometry import Rect
from kiosk.screens.motion import Motion
from kiosk.screens.party.layouts import centre, choose_a_name, eyebrow, status_line
from kiosk.screens.party.ring import MOST_NAMES, draw_ring
from kiosk.screens.theme import FROST, ICE, RED, WIDTH
from kiosk.screens.widgets import Button, button_row, headline

_BLOOD = WIDTH / 2, 276


@draw.register
def _lot_falls(view: views.LotFalls, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=[view.seat], glow=ICE)
    eyebrow(sheet, _("THE LOT FALLS ON"))
    centre(sheet, view.ring[view.seat].name)


@draw.register
def _summons(view: views.Summons, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=view.seats, glow=ICE)
    eyebrow(sheet, _("THE BLOOD TEST"))
    button = Button(view.next_step, Touch(Act.GO), not view.by_button, 1.6)
    centre(
        sheet, some([view.ring[seat].name for seat in view.seats], 2), view.instruction, [button]
    )


@draw.register
def _hot_wire(view: views.HotWire, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=[view.seat], glow=ICE)
    headline(sheet, view.ring[view.seat].name, 140, size=56)
    sheet.part(blood_test.dish, _BLOOD)
    sheet.animate(_wire, view)


def _wire(sheet: Sheet, motion: Motion, view: views.HotWire) -> None:
    nearness = motion.progress(view.touches_after) ** 0.6
    x, y = _BLOOD[0] + 110 * (1 - nearness), _BLOOD[1] - 62 * (1 - nearness)
    blood_test.wire(sheet, (x, y))
    hiss = motion.progress(view.hisses_for, after=view.touches_after)
    for wisp in (-36, -14, 8) if 0 < hiss < 1 else ():
        heights = [70 * hiss + 4 * step * (1 - hiss) for step in range(10)]
        sheet.curve([(x + wisp + 5 * math.sin(h / 7 + wisp), y - h) for h in heights], FROST, 3)


@draw.register
def _verdict(view: views.Verdict, sheet: Sheet) -> None:
    colour = RED if view.infected else ICE
    draw_ring(sheet, view.ring, lit=[view.seat], glow=colour)
    headline(sheet, view.ring[view.seat].name, 134, size=44)
    symbols.side(sheet, (196, 220), 52, colour, infected=view.infected)
    word = _("INFECTED") if view.infected else _("INNOCENT")
    sheet.text(word, Rect(276, 220, 400, 0), 96, colour, Typeface.DISPLAY, Align.LEFT)
    sheet.text(view.detail, Rect.around(WIDTH / 2, 304, 500, 0), 28, FROST)


@draw.register
def _finale(view: views.Finale, sheet: Sheet) -> None:
    ring = view.ring
    title = _("{name} accuses", name=ring[view.accuser].name)
    detail = _n(
        "Touch a name. {n} to find, and no mistakes.",
        "Touch a name. {n} to find, and no mistakes.",
        ring.infected,
    )
    choose_a_name(sheet, ring, view.candidates, title, detail)


@draw.register
def _accusation(view: views.Accusation, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=[view.seat], glow=ICE)
    status_line(sheet, view.ring)
    buttons = [Button(_("Back"), Touch(Act.BACK)), Button(_("Accuse"), Touch(Act.GO), True, 1.5)]
    detail = _("If they are innocent, the infected win.")
    centre(sheet, _("{name}?", name=view.ring[view.seat].name), detail, buttons)


@draw.register
def _ending(view: views.Ending, sheet: Sheet) -> None:
    ring = view.ring
    infected = [seat.name for seat in ring.seats if seat.infected]
    title, colour = (
        (_("The infected win"), RED) if view.infected_won else (_("The innocent win"), ICE)
    )
    buttons = [
        Button(_("Home"), Touch(Act.BACK), weight=0.8),
        Button(_("Recap"), Touch(Act.RECAP), weight=0.8),
        Button(_("Change seats"), Touch(PartyAct.RESEAT), weight=1.2),
        Button(_("Again"), Touch(PartyAct.AGAIN), True, 1.2),
    ]
    share = _(
        "{infected} OF {players} WERE INFECTED", infected=len(infected), players=len(ring.seats)
    )
    count = joined("   ·   ", [_("DAY {day}", day=ring.day), share])
    if len(ring.seats) <= MOST_NAMES:
        draw_ring(sheet, ring, counts={seat: won for seat, won in enumerate(view.wins, 1) if won})
        eyebrow(sheet, count)
        centre(sheet, title, joined(" ", [view.detail, view.score]), buttons, colour)
        sheet.hint = _("The number by a name is the games that they have won tonight.")
    else:
        headline(sheet, title, 52, colour=colour)
        eyebrow(sheet, count)
        sheet.text(listed(infected), Rect(24, 128, WIDTH - 48, 184), 30)
        sheet.text(view.score, Rect(24, 316, WIDTH - 48, 30), 22, FROST)
        button_row(sheet, Rect(0, 354, WIDTH, 60), buttons)


@draw.register
def _who_burns(view: views.WhoBurns, sheet: Sheet) -> None:
    title = _("Burn whom?")
    detail = _("{name} chooses. The torch works only once.", name=view.ring[view.holder].name)
    choose_a_name(
        sheet, view.ring, view.candidates, title, detail, [Button(_("Not now"), Touch(Act.BACK))]
    )

"""The test, the finale and the ending."""

from kiosk import names
from kiosk.party import views
from kiosk.party.views import PartyAct
from kiosk.screens import symbols
from kiosk.screens.geometry import Box, circle
from kiosk.screens.lettering import Face
from kiosk.screens.party.layouts import centre, choose_a_name, eyebrow, standing
from kiosk.screens.party.ring import MOST_NAMES, draw_ring
from kiosk.screens.sheet import Align, Sheet, draw
from kiosk.screens.theme import DEEP, FROST, ICE, PANEL, RED, WIDTH
from kiosk.screens.widgets import Button, button_row, headline
from kiosk.views import Act, Touch


@draw.register
def _lot_falls(view: views.LotFalls, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=[view.seat], glow=ICE)
    eyebrow(sheet, "THE LOT FALLS ON")
    centre(sheet, view.ring[view.seat].name)


@draw.register
def _summons(view: views.Summons, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=[view.seat], glow=ICE)
    eyebrow(sheet, "THE BLOOD TEST")
    button = Button(view.next_step, Touch(Act.GO), not view.by_button, 1.6)
    centre(sheet, view.ring[view.seat].name, view.instruction, [button])


@draw.register
def _hot_wire(view: views.HotWire, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=[view.seat], glow=ICE)
    headline(sheet, view.ring[view.seat].name, 128, size=56)
    dish = WIDTH / 2, 258
    sheet.fill(circle(dish, 72), FROST)
    sheet.fill(circle(dish, 68), DEEP)
    sheet.fill(circle(dish, 52), PANEL)
    coil = [(408 + 11 * turn, 262 - 5 * turn + (9 if turn % 2 else -9)) for turn in range(6)]
    sheet.stroke([(396, 264), *coil, (476, 232), (560, 196)], ICE, 3)
    sheet.stroke([(560, 196), (612, 174)], FROST, 12)


@draw.register
def _verdict(view: views.Verdict, sheet: Sheet) -> None:
    colour = RED if view.infected else ICE
    draw_ring(sheet, view.ring, lit=[view.seat], glow=colour)
    headline(sheet, view.ring[view.seat].name, 122, size=44)
    symbols.side(sheet, (192, 214), 54, colour, infected=view.infected)
    word = "INFECTED" if view.infected else "INNOCENT"
    sheet.text(word, Box(276, 214, 400, 0), 96, colour, Face.DISPLAY, Align.LEFT)
    sheet.text(view.detail, Box.around(WIDTH / 2, 304, 500, 0), 28, FROST)


@draw.register
def _finale(view: views.Finale, sheet: Sheet) -> None:
    ring = view.ring
    title = f"{ring[view.accuser].name} accuses"
    detail = f"Touch a name. {ring.infected} to find, and no mistakes."
    choose_a_name(sheet, ring, view.candidates, title, detail)


@draw.register
def _accusation(view: views.Accusation, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=[view.seat], glow=ICE)
    standing(sheet, view.ring)
    buttons = [Button("Back", Touch(Act.BACK)), Button("Accuse", Touch(Act.GO), True, 1.5)]
    detail = "If they are innocent, the infected win."
    centre(sheet, f"{view.ring[view.seat].name}?", detail, buttons)


@draw.register
def _ending(view: views.Ending, sheet: Sheet) -> None:
    ring = view.ring
    infected = [seat.name for seat in ring.seats if seat.infected]
    title, colour = ("The infected win", RED) if view.infected_won else ("The innocent win", ICE)
    buttons = [
        Button("Home", Touch(Act.BACK), weight=0.8),
        Button("Change seats", Touch(PartyAct.RESEAT)),
        Button("Again", Touch(PartyAct.AGAIN), True, 1.2),
    ]
    count = f"DAY {ring.day}   ·   {len(infected)} OF {len(ring.seats)} WERE INFECTED"
    if len(ring.seats) <= MOST_NAMES:
        draw_ring(sheet, ring)
        eyebrow(sheet, count)
        centre(sheet, title, f"It began with {ring[view.first_infected].name}.", buttons, colour)
    else:
        headline(sheet, title, 52, colour=colour)
        eyebrow(sheet, count)
        sheet.text(names.listed(infected), Box(24, 128, WIDTH - 48, 214), 30)
        button_row(sheet, Box(0, 354, WIDTH, 60), buttons)

"""The test, the finale and a burning."""

from kiosk.engine.touches import Act
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, _n, joined, some
from kiosk.party.views.common import Seat
from kiosk.party.views.day import HotWire, LotFalls, Summons, Verdict, WhoBurns
from kiosk.party.views.ending import Accusation, Finale
from kiosk.screens.art import blood_test, fire, people, symbols
from kiosk.screens.art.creature import draw_creature
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.geometry import Pose, Rect, posed
from kiosk.screens.motion import Motion
from kiosk.screens.party.layouts import (
    both_ways,
    centre,
    choose_a_name,
    status_line,
)
from kiosk.screens.party.ring import draw_ring
from kiosk.screens.party.track import MIDDLE
from kiosk.screens.theme import BLACK, ICE, MIST, RED, RIME
from kiosk.screens.widgets import Button
from kiosk.voice.effects import HISS_LASTS

_DISH = 102  # its radius
# On the right of the picture for the near side of the table, and on its left for the far.
_ASIDES = [posed((MIDDLE[0] + side * 214, MIDDLE[1]), 0.5 * (side < 0)) for side in (-1, 1)]
# On an upright screen, who it is stands on the left, and the result on the right.
_LEFT, _RIGHT = (Pose((MIDDLE[0] + side * 264, MIDDLE[1])) for side in (-1, 1))


@draw.register
def _lot_falls(view: LotFalls, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=[view.seat], by_day=True)
    both_ways(sheet, view.ring[view.seat].name, [_("BY LOT")])


@draw.register
def _summons(view: Summons, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=view.seats, by_day=True)
    button = Button(view.next_step, Act.GO, not view.by_button, 1.6)
    names = some([view.ring[seat].name for seat in view.seats], 2)
    both_ways(sheet, names, [_("THE BLOOD TEST")], view.instruction, [button])
    above_the_key = Rect.around(MIDDLE[0], 176, 480, 160)  # for those who "touch the screen"
    sheet.target(above_the_key.corners(), above_the_key.centre, Act.GO)


@draw.register
def _hot_wire(view: HotWire, sheet: Sheet) -> None:
    sheet.background = BLACK
    sheet.animate(_lamp, view.touches)
    (blood_test.wire_touches if view.touches else blood_test.wire_heats)(sheet, MIDDLE, _DISH)
    draw_ring(sheet, view.ring, lit=[view.seat], has_notes=False)
    for pose in [_LEFT] if sheet.is_upright else _ASIDES:
        sheet.stamp(pose, _whose, view.ring[view.seat])


@draw.register
def _verdict(view: Verdict, sheet: Sheet) -> None:
    sheet.background = BLACK
    if view.is_by_test:
        (blood_test.leaps if view.infected else blood_test.lies_still)(sheet, MIDDLE, _DISH)
    elif view.infected:
        sheet.animate(draw_creature, MIDDLE, 118)
    elif view.is_burnt:
        sheet.animate(fire.burning, (MIDDLE[0], 226), 56, view.ring[view.seat].emblem)
    else:
        sheet.animate(
            people.unmask, posed((MIDDLE[0], 184)), 72, view.ring[view.seat].emblem, False, 0
        )
    glow = RED if view.infected else None
    draw_ring(sheet, view.ring, lit=[view.seat], glow=glow, has_notes=False)
    name = "" if sheet.is_upright else view.ring[view.seat].name
    for pose in [_RIGHT] if sheet.is_upright else _ASIDES:
        sheet.stamp(pose, _result, name, view.infected, view.detail, view.is_burnt)
    if sheet.is_upright:
        sheet.stamp(_LEFT, _whose, view.ring[view.seat])


def _lamp(sheet: Sheet, motion: Motion, narrows: bool) -> None:
    """A held breath: in the silence after the hiss, it closes in on the dish."""
    radius = 360 - 180 * motion.glide(1, HISS_LASTS) if narrows else 360
    sheet.glow(MIDDLE, radius, RIME, 200 / max(radius, 200))


def _whose(sheet: Sheet, seat: Seat) -> None:
    width, size = (250, 72) if sheet.is_upright else (186, 52)
    sheet.stamp(Pose((0, -46)), symbols.emblem, 34, seat.emblem)
    sheet.text(seat.name, Rect.around(0, 30, width, 0), size, ICE, Typeface.DISPLAY)


def _result(sheet: Sheet, name: str, infected: bool, detail: str, is_burnt: bool) -> None:
    """Without a name, the word has the room."""
    word, colour = (_("INFECTED"), RED) if infected else (_("INNOCENT"), ICE)
    if infected or not is_burnt:  # who has nothing to smile about
        symbols.side(sheet, (0, -66 if name else -46), 34, colour, infected)
    if name:
        sheet.text(name, Rect.around(0, -6, 180, 0), 34, ICE, Typeface.DISPLAY)
        sheet.text(word, Rect.around(0, 42, 186, 0), 56, colour, Typeface.DISPLAY)
        sheet.text(detail, Rect.around(-8, 86, 140, 0), 22, MIST)
    else:
        sheet.text(word, Rect.around(0, 30, 250, 0), 72, colour, Typeface.DISPLAY)
        sheet.text(detail, Rect.around(0, 86, 250, 0), 28, MIST)


@draw.register
def _finale(view: Finale, sheet: Sheet) -> None:
    ring = view.ring
    title = _("{name} accuses", name=ring[view.accuser].name)
    detail = _n(
        "Touch a name. {n} to find, and no mistakes.",
        "Touch a name. {n} to find, and no mistakes.",
        ring.infected,
    )
    choose_a_name(sheet, ring, view.candidates, title, detail, chooser=view.accuser)


@draw.register
def _accusation(view: Accusation, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=[view.seat], by_day=True)
    status_line(sheet, view.ring)
    buttons = [Button(_("Back"), Act.BACK), Button(_("Accuse"), Act.GO, True, 1.5)]
    detail: str = _("If they are innocent, the infected win.")
    if view.ring[view.seat].cleared_on == view.ring.day:
        detail = joined(" ", [_("They tested clean today."), detail])
    centre(sheet, _("{name}?", name=view.ring[view.seat].name), detail, buttons)


@draw.register
def _who_burns(view: WhoBurns, sheet: Sheet) -> None:
    back = [Button(_("Not now"), Act.BACK)]
    choose_a_name(
        sheet, view.ring, view.candidates, _("Burn whom?"), view.detail, back, chooser=view.holder
    )

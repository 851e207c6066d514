"""Seating, claiming buttons, and trying the buzzers."""

from kiosk.engine.touches import Act
from kiosk.language.messages import _, _in, _n
from kiosk.party.views.common import PartyAct
from kiosk.party.views.lobby import Claim, ClickCheck, Rehearsal, Seating, SeatMenu, Swap
from kiosk.screens.art import people
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.geometry import Pose
from kiosk.screens.layout import Column, button_grid
from kiosk.screens.party import tabs
from kiosk.screens.party.layouts import centre, choose_a_name, eyebrow
from kiosk.screens.party.ring import FEWEST_PLACES, draw_ring
from kiosk.screens.party.track import MOST_NAMES
from kiosk.screens.theme import FROST
from kiosk.screens.widgets import Button


@draw.register
def _seating(view: Seating, sheet: Sheet) -> None:
    seated = len(view.ring.seats)
    add = None if view.is_full else PartyAct.ADD
    buttons = [Button(_("Home"), Act.BACK, weight=0.7)]
    if seated:
        buttons.append(Button(_in("the table", "Clear"), PartyAct.CLEAR, weight=0.7))
    if seated > 1:
        buttons.append(Button(_("Swap"), PartyAct.SWAP, weight=0.7))
    buttons.append(Button(_("Add names"), add, not view.is_enough, 1.1 if view.is_enough else 1.4))
    if view.offers_phones:
        buttons.append(Button(_("Phones"), PartyAct.PHONES, weight=0.85))
    if view.is_enough:
        buttons.append(Button(_("Next"), Act.GO, is_next=True))
    title = _n("{n} seated", "{n} seated", seated) if seated else _("Who is playing?")
    choose_a_name(sheet, view.ring, view.ring.living, title, view.note, buttons)
    for seat in view.on_phones if seated <= MOST_NAMES else ():
        sheet.part(tabs.note, seat, max(seated, FEWEST_PLACES), _("phone"))
    if seated:
        sheet.hint = _("Touch a name to change it, or to seat someone next to it.")


@draw.register
def _seat_menu(view: SeatMenu, sheet: Sheet) -> None:
    column = Column(sheet, top=22)
    column.paragraph(24, _("SEAT {number}", number=view.seat.number), 22, FROST)
    column.headline(92, view.seat.name)
    column.line(22, view.note, 22, FROST)
    sheet.stamp(Pose((74, 66)), people.parka, 44, view.seat.emblem)
    sheet.stamp(Pose((74, 66)), people.smile, 44)
    hearing = _("Hard of hearing: yes") if view.hard_of_hearing else _("Hard of hearing: no")
    time = Button(
        _("More time: yes") if view.needs_time else _("More time: no"), PartyAct.NEEDS_TIME
    )
    buttons = [
        Button(_("Swap chairs"), PartyAct.SWAP),
        Button(_("Remove the phone"), PartyAct.NO_PHONES) if view.has_a_phone else time,
        Button(_("Seat someone after"), None if view.is_full else PartyAct.ADD),
        Button(_("Rename"), PartyAct.RENAME),
        Button(_("Hear the name"), Act.HEAR),
        Button(_("Respell it"), Act.RESPELL),
        Button(hearing, PartyAct.HEARING),
        Button(_("Remove"), PartyAct.REMOVE),
        Button(_("Done"), Act.BACK, True),
    ]
    button_grid(sheet, column.take(268).inset(30, 16).cells(3, 3, gap=12), buttons)


@draw.register
def _swap(view: Swap, sheet: Sheet) -> None:
    ring, back = view.ring, Button(_("Back"), Act.BACK)
    if view.first:
        detail = _("Who swaps with {name}?", name=ring[view.first].name)
    else:
        detail = _("Touch the two who are changing places.")
    everyone = [seat.number for seat in ring.seats]
    choose_a_name(sheet, ring, everyone, _("Swap chairs"), detail, [back], lit=[view.first or 0])


@draw.register
def _claim(view: Claim, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=[view.seat], by_day=True)
    eyebrow(sheet, _("PRESS YOUR BUTTON"))
    buttons = [
        Button(_("Back"), Act.BACK),
        Button(_("Play by touch"), PartyAct.BY_TOUCH, bool(view.problem), 1.4),
    ]
    centre(sheet, view.ring[view.seat].name, view.problem or _("Press it, and let go."), buttons)


@draw.register
def _click_check(view: ClickCheck, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, by_day=True)
    buttons = [
        Button(_("Yes: vote on the screen"), PartyAct.BY_TOUCH, weight=1.4),
        Button(_("No"), Act.GO, True),
    ]
    detail = _("Press yours a few times. A click that is heard gives a ballot away.")
    centre(sheet, _("Can you hear clicks?"), detail, buttons)


@draw.register
def _rehearsal(view: Rehearsal, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, by_day=True)
    eyebrow(sheet, _("TRYING THE BUZZERS"))
    if not view.is_over:
        centre(sheet, view.headline, _("Hold your buzzer in your fist."))
        return
    buttons = [
        Button(_("Try again"), PartyAct.REPEAT),
        Button(_("No: use the screen"), PartyAct.BY_TOUCH, weight=1.4),
        Button(_("Yes"), Act.GO, True),
    ]
    centre(sheet, view.headline, _("If not, sides are shown on the screen instead."), buttons)

"""The box's own screens for a table with phones."""

from kiosk.engine.phones import Hotspot
from kiosk.engine.touches import Act
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import _, _n, some
from kiosk.party.views.channels import PhoneBallots, PhoneNight
from kiosk.party.views.common import PartyAct
from kiosk.party.views.lobby import Invitation, NotJoined
from kiosk.party.views.pause import PhoneAsks, WhosePhone
from kiosk.screens.backend.sheet import Sheet, draw
from kiosk.screens.geometry import Rect
from kiosk.screens.layout import Column
from kiosk.screens.party.layouts import centre, choose_a_name, status_line
from kiosk.screens.party.ring import draw_ring
from kiosk.screens.qr_code import draw_qr_code
from kiosk.screens.theme import AMBER, BLACK, DIM, FROST, ICE, STAGE
from kiosk.screens.widgets import Button, button_row, headline

HOTSPOT_TAKES = 8  # phones, on a Pi's usual Wi-Fi firmware


@draw.register
def _invitation(view: Invitation, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=view.on_phones, by_day=True)
    switch = _("Use house Wi-Fi") if view.hotspot else _("Use my hotspot")
    buttons = [
        *([Button(_("No phones"), PartyAct.NO_PHONES)] if view.can_stop else []),
        *([Button(switch, PartyAct.HOTSPOT, weight=1.3)] if view.can_switch else []),
        Button(_("Done"), Act.GO, is_next=True),
    ]
    address = view.url.removeprefix("http://")
    if not view.url:
        centre(sheet, _("Phones"), view.note, [] if view.is_opening else buttons)
    elif view.hotspot:
        _two_steps(sheet, view, view.hotspot, address)
        button_row(sheet, Rect.around(400, 330, 420, 52), buttons)
    else:
        code = Rect(36, 74, 276, 276) if sheet.is_upright else Rect(118, 110, 204, 204)
        sheet.part(draw_qr_code, code, view.url)
        sheet.text(_("Scan to join"), Rect(340, 104, 350, 0), 44, ICE, Typeface.DISPLAY)
        sheet.text(address, Rect(340, 156, 370, 0), 28)
        sheet.text(view.note, Rect(344, 182, 360, 78), 22, FROST)
        button_row(sheet, Rect(330, 268, 350, 56), buttons)
        sheet.hint = _("Phones must be on the same Wi-Fi as the box.")


def _two_steps(sheet: Sheet, view: Invitation, hotspot: Hotspot, address: str) -> None:
    from segno.helpers import make_wifi_data  # which a table without phones never needs

    wifi = make_wifi_data(hotspot.name, hotspot.password, "WPA")
    network = _("{name}, password {password}", name=hotspot.name, password=hotspot.password)
    steps = (
        (_("1. Join my Wi-Fi"), wifi, network),
        (_("2. Open the page"), view.url, address),
    )
    places = STAGE.middle(546).columns([1, 1], gap=6)
    for place, (title, code, in_words) in zip(places, steps, strict=True):
        column = Column(sheet, place, top=64)
        column.title(36, title, 24, inset=25)
        sheet.part(draw_qr_code, column.take(160).middle(160), code)
        column.take(1)
        column.paragraph(42, in_words, 18)
    sheet.hint = _("If a phone says that there is no internet, tell it to stay connected.")
    if len(view.on_phones) >= HOTSPOT_TAKES - 2:
        sheet.hint = _(
            "My hotspot takes about {n} phones. For more, use the house Wi-Fi.", n=HOTSPOT_TAKES
        )
    elif not view.can_stop:
        sheet.hint = view.note


@draw.register
def _phone_night(view: PhoneNight, sheet: Sheet) -> None:
    sheet.background = BLACK
    headline(sheet, view.instruction, 212, size=64, colour=DIM)


@draw.register
def _phone_ballots(view: PhoneBallots, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=view.asleep or view.waiting, by_day=True)
    status_line(sheet, view.ring)
    waiting = _("Waiting for {names}.", names=some([view.ring[seat].name for seat in view.waiting]))
    if view.asleep:
        waiting = _("Waiting for {names}.", names=some([view.ring[s].name for s in view.asleep]))
        centre(sheet, _("Wake your phones"), waiting, [Button(_("Start the clock"), Act.GO)])
    elif view.seconds_left is None:
        centre(sheet, _("Get ready"), _("The ballot is coming to your phone."))
    else:
        waiting = waiting if view.waiting else _("Touch Cast, to make your choice final.")
        centre(sheet, _n("Vote now: {n}", "Vote now: {n}", view.seconds_left), waiting)


@draw.register
def _whose_phone(view: WhosePhone, sheet: Sheet) -> None:
    everyone, back = [seat.number for seat in view.ring.seats], Button(_("Back"), Act.BACK)
    detail = _("Those who are lit have one. Touch a name, to give or change a phone.")
    if names := [view.ring[seat].name for seat in view.out_of_reach]:
        detail = _(
            "No word from the phone of {names}. Touch a name, to change it.", names=some(names)
        )
    choose_a_name(sheet, view.ring, everyone, _("Phones"), detail, [back], lit=view.owners)


@draw.register
def _phone_asks(view: PhoneAsks, sheet: Sheet) -> None:
    draw_ring(sheet, view.ring, lit=[view.seat], glow=AMBER, by_day=True)
    centre(sheet, view.ring[view.seat].name, _("A phone asks for this seat."))


@draw.register
def _not_joined(view: NotJoined, sheet: Sheet) -> None:
    names = some([view.ring[seat].name for seat in view.seats])
    detail = _("No phone yet from {names}. Wake it, or touch a name that has gone.", names=names)
    buttons = [Button(_("Back"), Act.BACK), Button(_("Here, with no phone"), Act.GO, weight=1.7)]
    choose_a_name(
        sheet, view.ring, view.seats, _("Are they here?"), detail, buttons, lit=view.seats
    )

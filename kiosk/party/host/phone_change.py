"""In a pause, the host takes a phone from its seat, and may give the seat to another."""

from collections.abc import Sequence

from kiosk import names
from kiosk.engine.phone_views import PhoneView, Refusal, Refused
from kiosk.engine.touches import Act, OnSeat
from kiosk.engine.views import Confirm
from kiosk.language.messages import _
from kiosk.party.host import phone_day
from kiosk.party.host.party import Party
from kiosk.party.lobby import seating
from kiosk.party.lobby.invitation import invite
from kiosk.party.text import lines
from kiosk.party.views.lobby import Invitation
from kiosk.party.views.pause import PhoneAsks, WhosePhone
from kiosk.voice.phrases import Line

_TO_OBJECT = 2.0  # seconds


async def change_a_phone(party: Party) -> list[Line]:
    """Returns what to say. A phone gets no secret until the table has heard, and has agreed."""
    table = party.table
    owners = tuple(seat for seat in party.present if party.phone(seat))
    touch = await table.ask(lambda: WhosePhone(party.ring(), owners, party.out_of_reach))
    if not isinstance(touch, OnSeat):
        return []
    seat, name = touch.seat, party.name(touch.seat)
    if party.phone(seat):
        detail = _("The old one loses its seat. They can join on another, or use the box.")
        sure = Confirm(_("Change the phone of {name}?", name=name), detail, _("Change"))
        if await table.ask(sure) is not Act.GO:
            return []
        _give(party, seat, "")
    desk, note = (
        _OneSeat(party, seat),
        _("Only {name} may scan this. It shows their side.", name=name),
    )
    with table.phones.joining(desk) as code:
        view = Invitation(party.ring(), (seat,), note)
        await invite(table, party.game.store, code, lambda: view, lambda: bool(desk.phone))
    if not desk.phone:
        return []
    is_theirs = await _owner_agrees(party, seat)
    _give(party, seat, desk.phone if is_theirs else "")
    return [party.line(lines.HAS_A_NEW_PHONE, seat)] if is_theirs else []


async def _owner_agrees(party: Party, seat: int) -> bool:
    """Says it whole, with no key on the screen that could cut it short, and only then asks."""
    table, name = party.table, party.name(seat)
    question = _("{name}, is that your phone?", name=name)
    table.show(PhoneAsks(party.ring(), seat))
    await party.say(lines.A_PHONE_ASKS, seat)
    await table.wait(_TO_OBJECT)
    detail = _("Only {name} may answer. That phone will show their side.", name=name)
    return await table.ask(Confirm(question, detail, _("It is mine"), _("No"))) is Act.GO


def _with(party: Party, seat: int, phone: str) -> tuple[str, ...]:
    seats = range(1, party.game.state.seats + 1)
    return tuple(phone if other == seat else party.phone(other) for other in seats)


def _give(party: Party, seat: int, phone: str) -> None:
    party.game.change_setup(phones=_with(party, seat, phone))
    seating.remember_a_phone(party.game.store, party.players[seat - 1])
    party.table.phones.assign(party.game.setup.phones, party.emblems)
    phone_day.refresh(party, _("Paused"))


class _OneSeat:
    """Takes one phone, which waits with nothing on it."""

    is_open_to_any_name = False

    def __init__(self, party: Party, seat: int) -> None:
        self.phone = ""
        self._party = party
        self._seat = seat

    def names(self) -> Sequence[str]:
        return [self._party.name(self._seat)]

    def seat(self, name: str, phone: str) -> None:
        party, [own] = self._party, self.names()
        if self.phone:
            raise Refused(Refusal.WRONG_CODE)
        if names.key(name) != names.key(own):
            raise Refused(Refusal.BAD_NAME, _("This code is for {name}.", name=own))
        self.phone = phone
        waiting = PhoneView(own, _("Is this you?"), _("Answer on the box."))
        party.table.phones.assign(_with(party, self._seat, phone), party.emblems)
        party.table.phones.rest({**phone_day.day_views(party), self._seat: waiting})

    def unseat(self, phone: str) -> None:
        raise Refused(Refusal.NOT_OFFERED)

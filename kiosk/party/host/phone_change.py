"""In a pause, the host takes a phone from its seat, and may give the seat to another."""

from collections.abc import Sequence

from kiosk import names
from kiosk.engine.phone_views import Refusal, Refused
from kiosk.engine.touches import Act, OnSeat
from kiosk.engine.views import Confirm
from kiosk.language.messages import _
from kiosk.party.host import phone_day
from kiosk.party.host.party import Party
from kiosk.party.lobby.invitation import invite
from kiosk.party.text import lines
from kiosk.party.views.lobby import Invitation
from kiosk.party.views.pause import WhosePhone
from kiosk.voice.phrases import Line


async def change_a_phone(party: Party) -> list[Line]:
    """Returns what to say: everyone must hear that a seat's secrets have moved."""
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
    note = _("Only {name} may scan this. It shows their side.", name=name)
    with table.phones.joining(_OneSeat(party, seat)) as code:
        await invite(
            table,
            party.game.store,
            code,
            lambda: Invitation(party.ring(), (seat,), note),
            lambda: bool(party.phone(seat)),
        )
    return [party.line(lines.HAS_A_NEW_PHONE, seat)] if party.phone(seat) else []


def _give(party: Party, seat: int, phone: str) -> None:
    seats = range(1, party.game.state.seats + 1)
    party.game.change_setup(phones=tuple(phone if s == seat else party.phone(s) for s in seats))
    party.table.phones.assign(party.game.setup.phones)
    phone_day.refresh(party)


class _OneSeat:
    is_open_to_any_name = False

    def __init__(self, party: Party, seat: int) -> None:
        self._party = party
        self._seat = seat

    def names(self) -> Sequence[str]:
        return [self._party.name(self._seat)]

    def seat(self, name: str, phone: str) -> None:
        if self._party.phone(self._seat):
            raise Refused(Refusal.WRONG_CODE)
        if names.key(name) != names.key(self._party.name(self._seat)):
            raise Refused(Refusal.BAD_NAME, _("This code is for {name}.", name=self.names()[0]))
        _give(self._party, self._seat, phone)

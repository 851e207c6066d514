"""Phones that join while the table is being seated."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from kiosk import names
from kiosk.engine.phone_views import PhoneView, Refusal, Refused
from kiosk.engine.phones import Phones
from kiosk.errors import BadInput
from kiosk.language.messages import _, as_sentence
from kiosk.party.rules import MAX_SEATS
from kiosk.party.settings import Player
from kiosk.storage.store import Store

_MOST_REMEMBERED = 24


def tell_the_phones(phones: Phones, players: Sequence[Player]) -> None:
    phones.assign([player.phone for player in players])
    waiting = _("Keep this page open, and watch the box.")
    phones.rest(
        {
            seat: PhoneView(player.name, _("Seat {number}", number=seat), waiting)
            for seat, player in enumerate(players, 1)
        }
    )


class SeatingDesk:
    """A guest takes a seat that has their name and no phone, or else the next one."""

    is_open_to_any_name = True

    def __init__(
        self,
        phones: Phones,
        store: Store,
        players: Callable[[], list[Player]],
        seat: Callable[[list[Player]], None],
    ) -> None:
        self.is_busy = False  # while the host changes a seat, and holds a copy of the table
        self.latest = ""
        self._phones = phones
        self._store = store
        self._players = players
        self._seat = seat

    def names(self) -> Sequence[str]:
        seated = {names.key(player.name) for player in self._players()}
        waiting = [one.name for one in self._players() if one.phone not in self._phones.seen]
        remembered = [name for name in self._store.players() if names.key(name) not in seated]
        return waiting + remembered[:_MOST_REMEMBERED]

    def seat(self, name: str, phone: str) -> None:
        if self.is_busy:
            raise Refused(
                Refusal.BAD_NAME, _("The host is changing a seat. Try again in a moment.")
            )
        players = list(self._players())
        try:
            name = names.check_new(name)
            place = self._place_for(name, players)
        except BadInput as error:
            raise Refused(Refusal.BAD_NAME, as_sentence(error.message, capital=True)) from None
        player = players[place] if place < len(players) else Player(name)
        players[place : place + 1] = [replace(player, phone=phone)]
        self._store.remember_player(player.name)
        self._seat(players)
        self.latest = player.name

    def _place_for(self, name: str, players: Sequence[Player]) -> int:
        for place, player in enumerate(players):
            if names.key(player.name) == names.key(name) and player.phone not in self._phones.seen:
                return place
        names.check_new(name, [player.name for player in players])
        if len(players) >= MAX_SEATS:
            raise BadInput(_("all {n} seats are taken", n=MAX_SEATS))
        return len(players)

"""Phones that join while the table is being seated."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from kiosk import names
from kiosk.engine.phone_views import PhoneView, Refusal, Refused
from kiosk.engine.phones import Phones
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, OnSeat
from kiosk.engine.views import Confirm
from kiosk.errors import BadInput
from kiosk.language.messages import _, as_sentence
from kiosk.party.rings import ring_of
from kiosk.party.rules import MAX_SEATS
from kiosk.party.rules.dog import FEWEST
from kiosk.party.settings import Player
from kiosk.party.text import lines
from kiosk.party.views.lobby import NotJoined
from kiosk.storage.store import Store

_MOST_REMEMBERED = 24


def tell_the_phones(phones: Phones, players: Sequence[Player], *, can_leave: bool) -> None:
    phones.assign([one.phone for one in players], [one.emblem for one in players])
    waiting = _("Keep this page open, and watch the box.")
    leave = _("Not me") if can_leave else ""
    phones.rest(
        {
            seat: PhoneView(player.name, _("Seat {number}", number=seat), waiting, leave=leave)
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
        self._why_closed = ""
        self._vacated: int | None = None  # the place of a mistyped name, kept for the next new one
        self.latest = ""
        self._added: set[str] = set()  # the phones that brought a seat of their own
        self._strangers: set[str] = set()  # the keys of names that only a phone has given the box
        self._phones = phones
        self._store = store
        self._players = players
        self._seat = seat

    @contextmanager
    def closed(self, why: str) -> Iterator[None]:
        """Turns phones away during the block, in which the host holds a copy of the table."""
        self._why_closed, self._vacated = why, None
        try:
            yield
        finally:
            self._why_closed = ""

    def names(self) -> Sequence[str]:
        seated = {names.key(player.name) for player in self._players()}
        waiting = [one.name for one in self._players() if one.phone not in self._phones.seen]
        remembered = [name for name in self._store.players() if names.key(name) not in seated]
        return waiting + remembered[:_MOST_REMEMBERED]

    def seat(self, name: str, phone: str) -> None:
        self._check_free()
        players = list(self._players())
        try:
            name = names.check_new(name)
            place = self._place_for(name, players)
        except BadInput as error:
            raise Refused(Refusal.BAD_NAME, as_sentence(error.message, capital=True)) from None
        player = players[place] if place < len(players) else Player(name)
        if place == len(players):
            self._added.add(phone)
            if names.key(name) not in map(names.key, self._store.players()):
                self._strangers.add(names.key(name))
            if self._vacated is not None:
                place, self._vacated = min(self._vacated, place), None
            players.insert(place, player)
        players[place] = replace(player, phone=phone)
        self._store.remember_player(player.name)
        self._seat(players)
        self.latest = player.name

    def unseat(self, phone: str) -> None:
        self._check_free()
        for place, one in enumerate(self._players()):
            is_a_stranger = phone in self._added and names.key(one.name) in self._strangers
            if one.phone == phone and is_a_stranger:
                self._store.delete_player(one.name)  # it was most likely mistyped
                self._vacated = place
        staying = (one for one in self._players() if one.phone != phone or phone not in self._added)
        self._seat([replace(one, phone="") if one.phone == phone else one for one in staying])
        self.latest = ""

    def _check_free(self) -> None:
        if self._why_closed:
            raise Refused(Refusal.BAD_NAME, self._why_closed)

    def _place_for(self, name: str, players: Sequence[Player]) -> int:
        for place, player in enumerate(players):
            if names.key(player.name) == names.key(name) and player.phone not in self._phones.seen:
                return place
        names.check_new(name, [player.name for player in players])
        if len(players) >= MAX_SEATS:
            raise BadInput(_("all {n} seats are taken", n=MAX_SEATS))
        return len(players)


async def ask_who_is_here(
    table: Table,
    players: Callable[[], list[Player]],
    seat: Callable[[list[Player]], None],
    known: Collection[str],
) -> bool:
    """Asks about those who have not joined, until all are accounted for. False if they go back.

    `known` has the keys of those who are known to be here without a phone.
    """
    said = [lines.ARE_THEY_HERE.line()]
    while len(seated := players()) >= FEWEST:
        seen = table.phones.seen
        absent = tuple(
            number
            for number, one in enumerate(seated, 1)
            if one.phone not in seen and (one.phone or names.key(one.name) not in known)
        )
        if not (absent and any(one.phone for one in seated)):
            return True
        view = NotJoined(ring_of(seated), absent)
        table.show(view)
        touch = await (
            table.ask_briefly(view, said.pop()) if said else table.next_touch(or_any_change=True)
        )
        if isinstance(touch, OnSeat):
            gone = seated[touch.seat - 1]
            sure = Confirm(_("Has {name} gone?", name=gone.name), "", _("Yes, gone"))
            if await table.ask(sure) is Act.GO:
                seat([one for one in players() if one.name != gone.name])
        elif touch:
            if touch is Act.GO:
                seat([one if one.phone in seen else replace(one, phone="") for one in players()])
            return touch is Act.GO
    return False

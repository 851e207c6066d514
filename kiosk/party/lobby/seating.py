"""Before a game: who sits where. Each change is stored at once."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, replace
from itertools import combinations

from kiosk import names
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, OnSeat, Touch
from kiosk.engine.views import Confirm
from kiosk.language.messages import _, _in, _n
from kiosk.menus.keyboard import ask_name
from kiosk.menus.respell import name_line, respell
from kiosk.menus.views import Keyboard
from kiosk.party.lobby.claiming import claim_stations
from kiosk.party.lobby.game_choice import GameChoice
from kiosk.party.lobby.invitation import invite, open_the_port
from kiosk.party.lobby.phone_seating import SeatingDesk, ask_who_is_here, tell_the_phones
from kiosk.party.lobby.swapping import ask_who_swaps
from kiosk.party.own.shelf import chosen_settings
from kiosk.party.rings import ring_of
from kiosk.party.rules import MAX_SEATS
from kiosk.party.rules.dog import FEWEST
from kiosk.party.settings import (
    SEATS_KEY,
    Player,
    Settings,
    Stations,
    read_seats,
    with_emblems,
)
from kiosk.party.text import help
from kiosk.party.views.common import PartyAct, Ring
from kiosk.party.views.lobby import Invitation, Seating, SeatMenu
from kiosk.storage.archive import Archive
from kiosk.storage.store import Store
from kiosk.voice.phrases import Line, roll_call


def remember(store: Store, players: Sequence[Player]) -> None:
    store.keep_setting(SEATS_KEY, [asdict(player) for player in players])


def remember_a_phone(store: Store, player: Player) -> None:
    """Notes a phone that changed in a game, for the next seating."""
    seats = read_seats(store.setting(SEATS_KEY, []))
    owns = {names.key(player.name): player.phone}
    remember(store, [replace(p, phone=owns.get(names.key(p.name), p.phone)) for p in seats])


def forget(store: Store, name: str) -> None:
    seats = store.setting(SEATS_KEY, [])
    store.keep_setting(SEATS_KEY, [p for p in seats if names.key(p["name"]) != names.key(name)])


class Lobby:
    def __init__(
        self,
        table: Table,
        store: Store,
        on_rename: Callable[[str, str], None] = lambda *_: None,
        here: Iterable[str] = (),
    ) -> None:
        """`on_rename` is given the old and the new name of someone who is still the same person.

        `here` has the keys of those who have played this evening.
        """
        self._on_rename = on_rename
        self._table = table
        self._store = store
        self.players = read_seats(store.setting(SEATS_KEY, []))
        self._desk = SeatingDesk(table.phones, store, lambda: self.players, self._seat)
        self._absentees = {names.key(one.name) for one in self.players}.difference(here)  # perhaps
        self._is_seating = False
        self._tell_the_phones()
        table.phones.clear_captions()

    @property
    def settings(self) -> Settings:
        return chosen_settings(self._store, len(self.players))

    async def run(self) -> Stations | None:
        """Returns the claimed buttons once the players are ready, or None if they go back."""
        self._table.seats.assign(())
        await self._let_the_phones_back()
        with self._table.phones.joining(self._desk) as code:
            while await self._seating(code):
                if stations := await self._choose_a_game():
                    return stations
        return None

    async def _choose_a_game(self) -> Stations | None:
        seated = [player.name for player in self.players]
        called = roll_call(seated, self._store.respellings(seated))
        with self._desk.closed(
            _("The host is choosing the game. Ask them to touch Back, and try again.")
        ):
            while await GameChoice(self._table, self._store, self.players).run():
                stations = await claim_stations(self._table, self.players, called, self.settings)
                if stations:
                    return stations
        return None

    async def _let_the_phones_back(self) -> None:
        phones = self._table.phones
        if any(player.phone for player in self.players) and phones.are_allowed and not phones.site:
            note = _("Getting ready for phones.")
            self._table.show(Invitation(self._ring(), (), note, is_opening=True))
            await open_the_port(self._table, self._store)

    async def _seating(self, code: str) -> bool:
        self._is_seating = True
        self._tell_the_phones()
        is_done = await self._change_until_done(code)
        self._is_seating = False
        self._tell_the_phones()
        return is_done

    async def _all_are_here(self) -> bool:
        if not self._table.phones.site:
            self._seat([replace(player, phone="") for player in self.players])
        known = {names.key(player.name) for player in self.players} - self._absentees
        return await ask_who_is_here(self._table, lambda: self.players, self._seat, known)

    async def _change_until_done(self, code: str) -> bool:
        while (touch := await self._table.ask(self._seating_view)) is not Act.BACK:
            if touch is PartyAct.PHONES:
                await self._invite(code)
            elif touch is not Act.GO:
                with self._desk.closed(_("The host is changing a seat. Try again in a moment.")):
                    await self._change_seats(touch)
            elif await self._all_are_here():
                self._absentees.clear()
                return True
        return False

    async def _change_seats(self, touch: Touch) -> None:
        if touch is PartyAct.ADD:
            await self._add(len(self.players), many=True)
        elif isinstance(touch, OnSeat):
            await self._edit(touch.seat - 1)
        elif touch is PartyAct.SWAP:
            await self._swap()
        elif touch is PartyAct.CLEAR:
            detail = _("The names stay on the keyboard.")
            sure = Confirm(_("Clear the table?"), detail, _in("the table", "Clear"))
            if await self._table.ask(sure) is Act.GO:
                self._seat([])

    async def _invite(self, code: str) -> None:
        def view() -> Invitation:
            note: str = _("Join in turn, clockwise from this edge. Or swap afterwards.")
            if self._table.is_upright:
                note = _("Join in turn, clockwise round the room. Or swap afterwards.")
            if latest := self._desk.latest:
                note = _n(
                    "{name} has joined. {n} seated.",
                    "{name} has joined. {n} seated.",
                    len(self.players),
                    name=latest,
                )
            return Invitation(self._ring(), self._on_phones(), note, can_stop=True)

        detail = _("Every phone loses its seat, and everyone uses the box.")
        sure = Confirm(_("Play without phones?"), detail, _("No phones"))
        while await invite(self._table, self._store, code, view) is PartyAct.NO_PHONES:
            if not self._on_phones() or await self._table.ask(sure) is Act.GO:
                self._seat([replace(player, phone="") for player in self.players])
                return await self._table.phones.close()
        return None

    def _on_phones(self) -> tuple[int, ...]:
        seen = self._table.phones.seen
        return tuple(seat for seat, player in enumerate(self.players, 1) if player.phone in seen)

    def _seating_view(self) -> Seating:
        seated, buttons = len(self.players), len(self._table.seats.stations)
        if not seated and self._table.is_upright:
            note = _("Start with anyone, and go clockwise round the room.")
        elif not seated:
            note = _("Start with whoever sits at this edge, and go clockwise.")
        elif seated < FEWEST:
            note = _n(
                "{n} more needed, clockwise round the table.",
                "{n} more needed, clockwise round the table.",
                FEWEST - seated,
            )
        elif 0 < buttons < seated - len(self._on_phones()):
            note = _n(
                "Only {n} button for {players} players, so you will play by touch.",
                "Only {n} buttons for {players} players, so you will play by touch.",
                buttons,
                players=seated,
            )
        elif self._table.is_upright:
            note = _("Clockwise here should be clockwise in the room.")
        else:
            note = _("Turn the box so that this edge faces {name}.", name=self.players[0].name)
        return Seating(
            self._ring(),
            self._sound_alike() or note,
            is_enough=seated >= FEWEST,
            is_full=seated >= MAX_SEATS,
            offers_phones=self._table.phones.are_allowed,
            on_phones=self._on_phones(),
        )

    def _ring(self) -> Ring:
        return ring_of(self.players)

    async def _swap(self, first: int | None = None) -> None:
        if pair := await ask_who_swaps(self._table, self._ring(), first):
            players, (one, other) = list(self.players), (seat - 1 for seat in pair)
            players[one], players[other] = players[other], players[one]
            self._seat(players)

    def _sound_alike(self) -> str:
        """Returns a warning if two names sound alike: at night, both would open their eyes."""
        sounds = {
            player.name: phonemes
            for player in self.players
            if (said := names.spoken(self._store.said_as(player.name) or player.name))
            and (phonemes := self._table.sound.phonemes(said))
        }
        for one, other in combinations(sounds, 2):
            if names.sound_alike(sounds[one], sounds[other]):
                return _(
                    "{one} and {other} sound alike. Touch one, and rename or respell it.",
                    one=one,
                    other=other,
                )
        return ""

    async def _add(self, place: int, *, many: bool) -> None:
        more = True
        while more and len(self.players) < MAX_SEATS:
            view = Keyboard(_("Seat {number}", number=place + 1), offers_next=many)
            with_one_more = [*self.players[:place], Player("?"), *self.players[place:]]
            self._table.expect(
                replace(self._seating_view(), ring=ring_of(with_emblems(with_one_more)))
            )
            name, more = await self._ask_name(view, self.players)
            if name:
                self._seat([*self.players[:place], Player(name), *self.players[place:]])
                place += 1

    async def _edit(self, place: int) -> None:
        said: list[Line] = []
        while True:
            player = self.players[place]
            others = self.players[:place] + self.players[place + 1 :]
            touch = await self._table.ask(self._seat_view(place), *said)
            said = []
            match touch:
                case Act.HEAR | Act.RESPELL:
                    if touch is Act.RESPELL:
                        await respell(self._table, self._store, player.name)
                    said = [name_line(player.name, self._store.said_as(player.name))]
                case PartyAct.RENAME:
                    title = _("Seat {number}", number=place + 1)
                    typing = Keyboard(title, player.name, capitals=False)
                    name, _more = await self._ask_name(typing, others)
                    player = await self._renamed(player, name) if name else player
                case PartyAct.HEARING:
                    player = replace(player, hard_of_hearing=not player.hard_of_hearing)
                case PartyAct.NEEDS_TIME:
                    player = replace(player, needs_time=not player.needs_time)
                case PartyAct.NO_PHONES:
                    player = replace(player, phone="")
                case PartyAct.SWAP:
                    return await self._swap(place + 1)
                case PartyAct.ADD:
                    return await self._add(place + 1, many=False)
                case PartyAct.REMOVE:
                    return self._seat(others)
                case _:
                    return None
            self._seat([*others[:place], player, *others[place:]])

    async def _renamed(self, player: Player, name: str) -> Player:
        if not await self._is_the_same_person(player, name):
            return replace(player, name=name, is_taught=False, phone="")
        self._store.rename_player(player.name, name)
        self._on_rename(player.name, name)
        return replace(player, name=name)

    async def _is_the_same_person(self, player: Player, name: str) -> bool:
        """Asks, if there is anything to keep: a seat is also renamed for a new guest."""
        if names.key(name) == names.key(player.name):
            return True
        if not (player.phone or player.is_taught or Archive(self._store).scores(player.name)):
            return False
        question = _("Is that still {name}?", name=player.name)
        detail = _(
            "The same person keeps their wins and their record, as {name}."
            " Games that have begun keep the old name.",
            name=name,
        )
        if player.phone:
            detail = _("The same person keeps their phone, wins and record, as {name}.", name=name)
        choice = Confirm(question, detail, _("Same person"), _("Someone else"), help.RENAMING)
        return await self._table.ask(choice) is Act.GO

    def _seat_view(self, place: int) -> SeatMenu:
        player = self.players[place]
        said_as = self._store.said_as(player.name)
        note = _("Said as {spelling}", spelling=said_as) if said_as else ""
        if not names.spoken(said_as or player.name):
            note = _("I will call you Seat {number}, unless you respell it.", number=place + 1)
        is_full = len(self.players) >= MAX_SEATS
        seat = self._ring()[place + 1]
        return SeatMenu(
            seat,
            player.hard_of_hearing,
            player.needs_time,
            note,
            is_full,
            place + 1 in self._on_phones(),
        )

    async def _ask_name(self, view: Keyboard, others: Sequence[Player]) -> tuple[str | None, bool]:
        taken = [player.name for player in others]
        name, more = await ask_name(self._table, view, taken, self._store.players())
        if name:
            self._store.remember_player(name)
        return name, more

    def _seat(self, players: list[Player]) -> None:
        self.players = with_emblems(players)
        remember(self._store, self.players)
        self._tell_the_phones()

    def _tell_the_phones(self) -> None:
        tell_the_phones(self._table.phones, self.players, can_leave=self._is_seating)

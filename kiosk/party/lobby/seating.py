"""Before a game: who sits where. Each change is stored at once."""

from collections.abc import Callable, Sequence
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
from kiosk.party.lobby.invitation import invite
from kiosk.party.lobby.phone_seating import SeatingDesk, tell_the_phones
from kiosk.party.lobby.swapping import ask_who_swaps
from kiosk.party.rules import MAX_SEATS, MIN_SEATS
from kiosk.party.settings import KEY, SEATS_KEY, Player, Settings, Stations, read_seats
from kiosk.party.text import help
from kiosk.party.views.common import PartyAct, Ring, Seat
from kiosk.party.views.lobby import Invitation, Seating, SeatMenu
from kiosk.storage.archive import Archive
from kiosk.storage.store import Store
from kiosk.voice.phrases import Line, roll_call


def remember(store: Store, players: Sequence[Player]) -> None:
    store.keep_setting(SEATS_KEY, [asdict(player) for player in players])


def forget(store: Store, name: str) -> None:
    seats = store.setting(SEATS_KEY, [])
    store.keep_setting(SEATS_KEY, [p for p in seats if names.key(p["name"]) != names.key(name)])


class Lobby:
    def __init__(
        self, table: Table, store: Store, on_rename: Callable[[str, str], None] = lambda *_: None
    ) -> None:
        """`on_rename` is given the old and the new name of someone who is still the same person."""
        self._on_rename = on_rename
        self._table = table
        self._store = store
        self.players = read_seats(store.setting(SEATS_KEY, []))
        self._desk = SeatingDesk(table.phones, store, lambda: self.players, self._seat)
        tell_the_phones(table.phones, self.players)

    @property
    def settings(self) -> Settings:
        return Settings.from_stored(self._store.setting(KEY, {}))

    async def run(self) -> Stations | None:
        """Returns the claimed buttons once the players are ready, or None if they go back."""
        self._table.seats.assign(())
        while await self._seating():
            seen = self._table.phones.seen  # a phone that is only remembered isn't waited for
            self._seat(
                [one if one.phone in seen else replace(one, phone="") for one in self.players]
            )
            seated = [player.name for player in self.players]
            while await GameChoice(self._table, self._store, self.players).run():
                called = roll_call(seated, self._store.respellings(seated))
                if stations := await claim_stations(
                    self._table, self.players, called, self.settings
                ):
                    return stations
        return None

    async def _seating(self) -> bool:
        with self._table.phones.joining(self._desk) as code:
            while True:
                touch = await self._table.ask(self._seating_view)
                if touch in (Act.GO, Act.BACK):
                    return touch is Act.GO
                if touch is PartyAct.PHONES:
                    await self._invite(code)
                else:
                    self._desk.is_busy = True
                    await self._change_seats(touch)
                    self._desk.is_busy = False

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
            if latest := self._desk.latest:
                note = _n(
                    "{name} has joined. {n} seated.",
                    "{name} has joined. {n} seated.",
                    len(self.players),
                    name=latest,
                )
            return Invitation(self._ring(), self._on_phones(), note, can_stop=True)

        if await invite(self._table, self._store, code, view) is PartyAct.NO_PHONES:
            self._seat([replace(player, phone="") for player in self.players])
            await self._table.phones.close()

    def _on_phones(self) -> tuple[int, ...]:
        seen = self._table.phones.seen
        return tuple(seat for seat, player in enumerate(self.players, 1) if player.phone in seen)

    def _seating_view(self) -> Seating:
        seated, buttons = len(self.players), len(self._table.seats.stations)
        if not seated:
            note = _("Start with whoever sits at this edge, and go clockwise.")
        elif seated < MIN_SEATS:
            note = _n(
                "{n} more needed, clockwise round the table.",
                "{n} more needed, clockwise round the table.",
                MIN_SEATS - seated,
            )
        elif 0 < buttons < seated - len(self._on_phones()):
            note = _n(
                "Only {n} button for {players} players, so you will play by touch.",
                "Only {n} buttons for {players} players, so you will play by touch.",
                buttons,
                players=seated,
            )
        else:
            note = _("Turn the box so that this edge faces {name}.", name=self.players[0].name)
        return Seating(
            self._ring(),
            self._sound_alike() or note,
            is_enough=seated >= MIN_SEATS,
            is_full=seated >= MAX_SEATS,
            offers_phones=self._table.phones.are_allowed,
            on_phones=self._on_phones(),
        )

    def _ring(self) -> Ring:
        return Ring(tuple(Seat(seat, player.name) for seat, player in enumerate(self.players, 1)))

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
            return replace(player, name=name, is_taught=False)
        self._store.rename_player(player.name, name)
        self._on_rename(player.name, name)
        return replace(player, name=name)

    async def _is_the_same_person(self, player: Player, name: str) -> bool:
        """Asks, if there is anything to keep: a seat is also renamed for a new guest."""
        if names.key(name) == names.key(player.name):
            return True
        if not (player.is_taught or Archive(self._store).scores(player.name)):
            return False
        question = _("Is that still {name}?", name=player.name)
        detail = _(
            "The same person keeps their wins and their record, as {name}."
            " Games that have begun keep the old name.",
            name=name,
        )
        choice = Confirm(question, detail, _("Same person"), _("Someone else"), help.RENAMING)
        return await self._table.ask(choice) is Act.GO

    def _seat_view(self, place: int) -> SeatMenu:
        player = self.players[place]
        said_as = self._store.said_as(player.name)
        note = _("Said as {spelling}", spelling=said_as) if said_as else ""
        if not names.spoken(said_as or player.name):
            note = _("I will call you Seat {number}, unless you respell it.", number=place + 1)
        is_full = len(self.players) >= MAX_SEATS
        seat = Seat(place + 1, player.name)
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
        remember(self._store, players)
        self.players = players
        tell_the_phones(self._table.phones, players)

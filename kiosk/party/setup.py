"""Before a game: who sits where, and the options. Each change is kept as it is made."""

from collections.abc import Sequence
from dataclasses import asdict, replace

from kiosk import names
from kiosk.keyboard import ask_name
from kiosk.party.claim import claim_stations
from kiosk.party.rules import MAX_SEATS, MIN_SEATS
from kiosk.party.settings import CHOICES, Player, Settings, Stations
from kiosk.party.views import PartyAct, Ring, Seat, Seating, SeatMenu
from kiosk.store import Store
from kiosk.table import Table
from kiosk.views import Act, Confirm, Keyboard, Option, OptionList

_SEATS = "party.seats"
_SETTINGS = "party.settings"
_PACE = next(choice for choice in CHOICES if choice.key == "pace")


def pace(store: Store) -> str:
    return _PACE.chosen(Settings.from_stored(store.setting(_SETTINGS, {})))


def change_pace(store: Store) -> None:
    store.keep_setting(
        _SETTINGS, asdict(_PACE.step(Settings.from_stored(store.setting(_SETTINGS, {}))))
    )


class Setup:
    def __init__(self, table: Table, store: Store) -> None:
        self._table = table
        self._store = store
        self.players = [Player(**player) for player in store.setting(_SEATS, [])]
        self.settings = Settings.from_stored(store.setting(_SETTINGS, {}))

    async def run(self) -> Stations | None:
        """Returns when the table is ready to play; with None if it goes back."""
        self._table.seat(())
        while await self._seating():
            while await self._options():
                if stations := await claim_stations(self._table, self.players, self.settings):
                    return stations
        return None

    async def _seating(self) -> bool:
        while True:
            touch = await self._table.ask(self._seating_view())
            if touch.act is PartyAct.ADD:
                await self._add(len(self.players), many=True)
            elif touch.act is Act.PICK:
                await self._edit(touch.number - 1)
            elif touch.act is PartyAct.CLEAR:
                sure = Confirm("Clear the table?", "The names stay on the keyboard.", "Clear")
                if (await self._table.ask(sure)).act is Act.GO:
                    self._seat([])
            else:
                return touch.act is Act.GO

    def _seating_view(self) -> Seating:
        seated, buttons = len(self.players), len(self._table.stations)
        if not seated:
            note = "Start with whoever sits at this edge, and go clockwise."
        elif seated < MIN_SEATS:
            note = f"{MIN_SEATS - seated} more needed, clockwise round the table."
        elif 0 < buttons < seated:
            note = f"Only {buttons} buttons for {seated} players, so you will play by touch."
        else:
            note = f"Turn the box so that this edge faces {self.players[0].name}."
        ring = Ring(tuple(Seat(seat, p.name) for seat, p in enumerate(self.players, 1)))
        return Seating(ring, note, seated >= MIN_SEATS, seated >= MAX_SEATS)

    async def _add(self, place: int, *, many: bool) -> None:
        more = True
        while more and len(self.players) < MAX_SEATS:
            view = Keyboard(f"Seat {place + 1}", offers_next=many)
            name, more = await self._ask_name(view, self.players)
            if name:
                self._seat([*self.players[:place], Player(name), *self.players[place:]])
                place += 1

    async def _edit(self, place: int) -> None:
        while True:
            player = self.players[place]
            others = self.players[:place] + self.players[place + 1 :]
            note = "" if names.spoken(player.name) else f"I will call you Seat {place + 1}."
            is_full = len(self.players) >= MAX_SEATS
            view = SeatMenu(Seat(place + 1, player.name), player.hard_of_hearing, note, is_full)
            touch = await self._table.ask(view)
            match touch.act:
                case PartyAct.RENAME:
                    typing = Keyboard(f"Seat {place + 1}", player.name, capitals=False)
                    name, _ = await self._ask_name(typing, others)
                    player = replace(player, name=name or player.name)
                case PartyAct.HEARING:
                    player = replace(player, hard_of_hearing=not player.hard_of_hearing)
                case PartyAct.MOVE:
                    place = (place + touch.number) % len(self.players)
                case PartyAct.ADD:
                    return await self._add(place + 1, many=False)
                case PartyAct.REMOVE:
                    return self._seat(others)
                case _:
                    return None
            self._seat([*others[:place], player, *others[place:]])

    async def _ask_name(self, view: Keyboard, others: Sequence[Player]) -> tuple[str | None, bool]:
        taken = [player.name for player in others]
        name, more = await ask_name(self._table, view, taken, self._store.players())
        if name:
            self._store.remember_player(name)
        return name, more

    def _seat(self, players: list[Player]) -> None:
        self._store.keep_setting(_SEATS, [asdict(player) for player in players])
        self.players = players

    async def _options(self) -> bool:
        choices = [c for c in CHOICES if c.key != "use_buttons" or self._table.stations]
        hint = "These suit a first game. Touch one to change it."
        while True:
            options = tuple(Option(c.label, c.chosen(self.settings)) for c in choices)
            touch = await self._table.ask(OptionList("Options", options, hint, "Start the game"))
            if touch.act is not Act.PICK:
                return touch.act is Act.GO
            self.settings = choices[touch.number].step(self.settings)
            self._store.keep_setting(_SETTINGS, asdict(self.settings))
            hint = choices[touch.number].help

"""The options screen before a co-op game. Each change is stored as it is made."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from typing import Annotated, Any, Literal, NamedTuple, TypedDict

import msgspec

from kiosk import names
from kiosk.coop.bots.forecast import forecast
from kiosk.coop.pieces import CREW, ROOMS, Room
from kiosk.coop.record import rulebook
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules import numbers
from kiosk.coop.rules.engine import MOST_PLAYERS
from kiosk.coop.text import help
from kiosk.coop.text.offers import COMPANION, FULL_GAME
from kiosk.engine.odds import ask_with_odds
from kiosk.engine.record import Fields
from kiosk.engine.settings import Setting, keep
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, OnItem
from kiosk.engine.views import Option, OptionList
from kiosk.language.messages import _, _in, _n
from kiosk.menus.keyboard import ask_name
from kiosk.menus.views import Keyboard
from kiosk.storage.rows import expect
from kiosk.storage.store import Store

UNNAMED = "Player"  # in the record of one who gave no name
KEY = "coop.settings"
_SEATS_HINT = _("Whoever saw the film last leads first. Erase a name to empty its seat.")
_DECK_HINT = _("Set it to match your location cards. The box's own is a guess.")
_SPACE_HINT = _("Set it to match your board. The box's own is a guess.")

_DIFFICULTY = Setting(
    KEY,
    "difficulty",
    _("Difficulty (house)"),
    {"easy": _("Easy"), "normal": _in("difficulty", "Normal"), "hard": _in("difficulty", "Hard")},
    _("Difficulty changes house values only. None is official."),
    default=numbers.DEFAULT_DIFFICULTY,
)
_TEACH = Setting(
    KEY,
    "teach",
    _("Teach us the rules"),
    {True: _("Yes"), False: _("No")},
    _("The rules, in under a minute. This switches itself off after one game."),
)
CARDS_BY_HAND = Setting(
    KEY,
    "cards_by_hand",
    _("Location cards are drawn"),
    {False: _("By the box"), True: _("By hand")},
    _("By hand, you draw from your own deck and tell me the room."),
)
_SUPPLIES = Setting(
    KEY,
    "supplies",
    _("Rescue, fuel and food are kept"),
    {False: _("On the board"), True: _("By the box")},
    _("You touch each to spend or add. The rescue's fuel, in rounds, is a guess."),
)


class _Settings(TypedDict, total=False):
    seats: Annotated[list[str], msgspec.Meta(min_length=MOST_PLAYERS, max_length=MOST_PLAYERS)]
    difficulty: str
    any_contact_turns: Literal[0, 1]
    track_end: int
    yellow: int
    deck: Annotated[list[Room], msgspec.Meta(min_length=1)]
    teach: bool
    pieces: Annotated[list[str], msgspec.Meta(min_length=len(CREW), max_length=len(CREW))]
    cards_by_hand: bool
    supplies: bool


def check_settings(stored: object) -> None:
    chosen = msgspec.convert(stored, _Settings)
    names.check_all(filter(None, chosen.get("seats", ())))
    rulebook.read_crew(chosen.get("pieces", []))
    expect(chosen.get("difficulty", numbers.DEFAULT_DIFFICULTY) in numbers.DIFFICULTIES)


def keep_seats(store: Store, seated: Sequence[str]) -> None:
    keep(store, KEY, "seats", [*seated, *[""] * (MOST_PLAYERS - len(seated))])


def forget(store: Store, name: str) -> None:
    seats = store.setting(KEY, {}).get("seats", [])
    keep_seats(
        store,
        [seated for seated in store.names_today(seats) if names.key(seated) != names.key(name)],
    )


def _number_settings(usual: numbers.Numbers, is_companion: bool) -> list[Setting]:
    """Returns a setting for each number that the players can change, under that number's key."""
    contact = Setting(
        KEY,
        "any_contact_turns",
        _("Who turns at the Threat"),
        {0: _("Only the first"), 1: _("All who reach it")},
        _("When suspicion rises onto the Threat's space. Our ruling, and not official."),
        default=usual.any_contact_turns,
    )
    if not is_companion:
        return [contact]
    _least, longest = numbers.limits("track_end")
    ends = {space: str(space) for space in range(usual.threat_start, longest + 1)}
    yellows = {space: str(space) for space in range(usual.green, usual.threat_start)}
    return [
        contact,
        Setting(KEY, "track_end", _("The track's last space"), ends, _SPACE_HINT, usual.track_end),
        Setting(KEY, "yellow", _("Its yellow space"), yellows, _SPACE_HINT, usual.yellow),
    ]


class _Row(NamedTuple):
    option: Option
    hint: str
    change: Callable[[], Awaitable[None]]


class OptionsScreen:
    def __init__(
        self, table: Table, store: Store, own: Mapping[str, Any], is_companion: bool
    ) -> None:
        """`own` holds the numbers from the config, which override a difficulty's."""
        self._table = table
        self._store = store
        self._own = own
        self._is_companion = is_companion
        self._number_settings = _number_settings(numbers.numbers(**own), is_companion)

    async def run(self) -> Fields | None:
        """Returns the new game's header, or None if the players go back."""
        hint: str
        if self._is_companion:
            title, hint = (
                COMPANION.title,
                _("I follow the publisher's draft. The published rulebook may differ."),
            )
        else:
            title, hint = FULL_GAME.title, _("No cardboard needed. Much of it is house rules.")
        while True:
            rows = self._rows()
            options = tuple(row.option for row in rows)
            view = OptionList(title, options, hint, help.OPTIONS, _("Start the game"))
            if self._is_companion:
                touch = await self._table.ask(view)
            else:
                touch = await ask_with_odds(self._table, view, forecast(self._numbers()))
            if not isinstance(touch, OnItem):
                return self.header() if touch is Act.GO else None
            hint = rows[touch.number].hint
            await rows[touch.number].change()

    def use_up_teaching(self) -> bool:
        """Whether this game is to be taught. The next won't be, unless the players ask."""
        teach = _TEACH.value(self._store) and not self._is_companion
        if teach:
            _TEACH.step(self._store)
        return bool(teach)

    def header(self) -> Fields:
        seats = [name for name in self._seats() if name] or [UNNAMED]
        if not self._is_companion:
            return rulebook.header(seats, self._numbers())
        supplies = _SUPPLIES.value(self._store)
        return rulebook.header(seats, self._numbers(), self._deck(), supplies=supplies)

    def _seats(self) -> list[str]:
        return self._store.names_today(
            self._store.setting(KEY, {}).get("seats", [""] * MOST_PLAYERS)
        )

    def _deck(self) -> list[Room]:
        return [Room(room) for room in self._store.setting(KEY, {}).get("deck", ROOMS)]

    def _numbers(self) -> numbers.Numbers:
        chosen = {setting.key: setting.value(self._store) for setting in self._number_settings}
        changes = {**self._own, **chosen}
        if self._is_companion:
            return numbers.numbers(**changes)
        return numbers.numbers(_DIFFICULTY.value(self._store), **changes)

    def _rows(self) -> list[_Row]:
        rows = [self._seat_row(seat, name) for seat, name in enumerate(self._seats(), 1)]
        rows += map(self._setting_row, self._number_settings)
        if not self._is_companion:
            return [*rows, self._setting_row(_DIFFICULTY), self._setting_row(_TEACH)]
        deck = Option(_("Location deck"), _n("{n} room", "{n} rooms", len(self._deck())))
        rows.append(_Row(deck, _DECK_HINT, self._choose_rooms))
        return [*rows, self._setting_row(CARDS_BY_HAND), self._setting_row(_SUPPLIES)]

    def _seat_row(self, seat: int, name: str) -> _Row:
        empty = _("Touch to name") if seat == 1 else _("Nobody")
        option = Option(_("Player {number}", number=seat), name or empty)
        return _Row(option, _SEATS_HINT, partial(self._name_player, seat))

    def _setting_row(self, setting: Setting) -> _Row:
        async def step() -> None:
            setting.step(self._store)

        return _Row(setting.option(self._store), setting.help, step)

    async def _name_player(self, seat: int) -> None:
        seats = self._seats()
        old, seats[seat - 1] = seats[seat - 1], ""
        view = Keyboard(_("Player {number}", number=seat), old, capitals=not old)
        name, _touch = await ask_name(self._table, view, seats, self._store.players())
        if name:
            self._store.remember_player(name)
        if name is not None:
            seats[seat - 1] = name
            keep_seats(self._store, seats)

    async def _choose_rooms(self) -> None:
        while True:
            deck = self._deck()
            options = tuple(
                Option(_("In the deck") if room in deck else _("Left out"), GUIDES[room].name)
                for room in ROOMS
            )
            touch = await self._table.ask(
                OptionList(_("Location deck"), options, _DECK_HINT, help.OPTIONS, _("Done"), None)
            )
            if not isinstance(touch, OnItem):
                return
            changed = [room for room in ROOMS if (room in deck) != (room is ROOMS[touch.number])]
            keep(self._store, KEY, "deck", changed or deck)

"""What the players choose before a game. `CHOICES` declares each option, with its labels."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import count
from typing import Annotated, Any

import msgspec

from kiosk import names
from kiosk.engine.settings import Setting
from kiosk.language.messages import _, _in, _n
from kiosk.party.rules import MAX_SEATS, MIN_SEATS, Counted, Options, Tie, dog

KEY, SEATS_KEY, WORDINGS_KEY = "party.settings", "party.seats", "party.wordings"  # in the store


class Mode(StrEnum):
    CLASSIC = "classic"  # the source's rules
    FAIR = "fair"  # with the levers set for this table
    OUTPOST = "outpost"  # Fair, with roles, events and Questions
    DOG = "dog"  # a game of its own, for a small table


PARTY_MODES = Mode.CLASSIC, Mode.FAIR, Mode.OUTPOST


def modes_for(seats: int) -> tuple[Mode, ...]:
    """Lists the games that so many can play."""
    return (*PARTY_MODES * (seats >= MIN_SEATS), *[Mode.DOG] * (dog.FEWEST <= seats <= dog.MOST))


class Teller(StrEnum):
    """Who tells the result of a test."""

    BOX = "box"
    PLAYER = "player"
    VOLUNTEER = "volunteer"


@dataclass(frozen=True)
class Player:
    name: str
    hard_of_hearing: bool = False
    needs_time: bool = False  # to look at the screen at night
    phone: str = ""  # its id
    is_taught: bool = False  # though they may never have finished a game
    emblem: int = 0  # its number, from 1. It stays with the person. 0: none yet.


@dataclass(frozen=True)
class Stations:
    """The button that each player has claimed, from seat 1, with "" for those who have a phone.

    It is empty when playing by touch.
    """

    names: tuple[str, ...] = ()
    use_buzzers: bool = False
    can_be_heard: bool = False  # a press, by a neighbour


@dataclass(frozen=True)
class Settings:
    mode: Mode = Mode.CLASSIC
    eye: float | None = None  # the table's skill. None: as its stored games show
    questions: bool | None = None  # None: in Outpost
    secret_votes: bool | None = None  # None: secret where there are buttons or phones
    show_ballots: bool = False
    teller: Teller = Teller.BOX
    talk_seconds: int = 180
    pace: float = 1.0  # multiplies the time that players are given
    wind: float = 0.75
    quick_nights: bool | None = None  # None: where there are no buttons
    use_buttons: bool = True
    teach: bool | None = None  # None: if anyone at the table is new to the game
    tie: Tie = Options.tie
    last_chance: Counted | None = Options.last_chance
    one_test_on_day_one: bool = Options.one_test_on_day_one
    changes: Mapping[str, bool | int | str] = field(default_factory=dict)  # in an own game

    @classmethod
    def from_stored(cls, stored: Mapping[str, Any]) -> "Settings":
        chosen = {
            choice.key: value
            for choice in (MODE, *CHOICES)
            for value in choice.offered()
            if choice.key in stored and stored[choice.key] == value
        }
        return cls(**chosen)

    def for_table_of(self, seats: int) -> "Settings":
        """Returns these, with a mode that so many can play."""
        modes = modes_for(seats)
        return self if self.mode in modes or not modes else replace(self, mode=modes[0], changes={})

    @property
    def has_questions(self) -> bool:
        return self.mode is Mode.OUTPOST if self.questions is None else self.questions

    @property
    def options(self) -> Options:
        """Classic's options. The other modes set all but `tie` themselves."""
        return Options(
            tie=self.tie,
            last_chance=self.last_chance,
            one_test_on_day_one=self.one_test_on_day_one,
            questions=bool(self.questions),
        )


@dataclass(frozen=True)
class Equipment:
    """The seats that are playing, and which of them have each device in working order."""

    seats: tuple[int, ...]
    settings: Settings
    phones: frozenset[int] = frozenset()  # awake or not
    buttons: frozenset[int] = frozenset()
    buzzers: frozenset[int] = frozenset()  # that the table has tried, and trusts
    chairs: int = 0  # round the table, with those of the players who are out
    clicks_are_heard: bool = False
    is_upright: bool = False  # the screen

    @property
    def all_have_buttons(self) -> bool:
        return self.buttons.issuperset(self.seats)

    def without_phones(self, seats: Iterable[int]) -> "Equipment":
        return replace(self, phones=self.phones.difference(seats))

    def is_everyone(self, seats: Collection[int]) -> bool:
        return len(seats) == len(self.seats)


def _choice(key: str, label: str, values: Mapping[Any, str], help: str) -> Setting:
    return Setting(KEY, key, label, values, help, default=getattr(Settings, key))


MODE = _choice(
    "mode",
    _("Game"),
    {
        Mode.CLASSIC: _("Classic"),
        Mode.FAIR: _in("mode", "Fair"),
        Mode.OUTPOST: _("Outpost"),
        Mode.DOG: _("The Dog"),
    },
    "",
)
CHOICES = (
    _choice(
        "questions",
        _("Questions"),
        {None: _("In Outpost"), True: _("In every game"), False: _("Never")},
        _("Each dawn, all answer a question that the infected have to guess."),
    ),
    _choice(
        "secret_votes",
        _("Votes"),
        {None: _("Automatic"), True: _in("votes", "Secret"), False: _in("votes", "Open")},
        _("Automatic is secret with buttons or phones, and out loud without."),
    ),
    _choice(
        "show_ballots",
        _("Secret ballots"),
        {False: _("Until the recap"), True: _("Until the tally")},
        _("When the table learns who named whom."),
    ),
    _choice(
        "teller",
        _("Tests are told by"),
        {
            Teller.BOX: _("The box"),
            Teller.PLAYER: _("The player"),
            Teller.VOLUNTEER: _("A volunteer"),
        },
        _("With a volunteer, the tested player acts out the result."),
    ),
    _choice(
        "talk_seconds",
        _("Discussion"),
        {60 * n: _n("{n} minute", "{n} minutes", n) for n in (1, 2, 3, 5)},
        _("Half as long before a second vote. You can always stop early, or add time."),
    ),
    _choice(
        "pace",
        _("Pace"),
        {1.0: _in("pace", "Steady"), 1.35: _("Relaxed"), 0.8: _("Brisk")},
        _("How long you get to look, touch and press."),
    ),
    _choice(
        "wind",
        _("Wind"),
        {0.75: _in("wind", "Loud"), 1.0: _("Gale"), 0.4: _in("wind", "Soft")},
        _("At night, the wind covers the sound of people moving."),
    ),
    _choice(
        "quick_nights",
        _("Nights"),
        {None: _("Automatic"), True: _in("nights", "Quick"), False: _in("nights", "Careful")},
        _("Quick: all drum while the infected touch a name. Careful: by buttons, or each in turn."),
    ),
    _choice(
        "tie",
        _("A tied vote"),
        {Tie.RUNOFF: _("Runoff"), Tie.NIGHT: _("Night falls")},
        _("On a last chance, a tie always goes to a runoff."),
    ),
    _choice(
        "last_chance",
        _("Last chance counts"),
        {
            None: _("By table size"),
            Counted.AWARE: _("All but the newest"),
            Counted.ALL: _("All infected"),
        },
        _("It comes when half are counted. By table size leaves out the newest below 8 seats."),
    ),
    _choice(
        "one_test_on_day_one",
        _("Tests on day 1"),
        {True: _("One only"), False: _("No limit")},
        _("One test only means that a game can't end on its first day."),
    ),
    _choice(
        "eye",
        _("This table's skill"),
        {
            None: _("As I judge it"),
            1.0: _("Guessing"),
            1.5: _in("skill", "Sharp"),
            2.0: _("Very sharp"),
            2.5: _("Uncanny"),
        },
        _("How well you spot the infected. The sharper you are, the less help you get."),
    ),
    _choice(
        "teach",
        _("Story and practice"),
        {None: _("For newcomers"), True: _("For everyone"), False: _("Never")},
        _("The rules, a practice night and a practice vote."),
    ),
    _choice(
        "use_buttons",
        _("Buttons"),
        {True: _("Use them"), False: _("Screen only")},
        _("If a button is broken, play by the screen alone."),
    ),
)
ONLY_IN_CLASSIC, NOT_IN_CLASSIC = ("last_chance", "one_test_on_day_one"), ("eye",)
IN_THE_DOG = ("secret_votes", "pace", "wind", "teach", "use_buttons")
PACE = next(choice for choice in CHOICES if choice.key == "pace")


def read_seats(stored: object) -> list[Player]:
    """Raises `ValueError` or `BadInput` if there are too many, or a name is bad or repeated."""
    kind = Annotated[list[Player], msgspec.Meta(max_length=MAX_SEATS)]
    players: list[Player] = msgspec.convert(stored, kind)
    names.check_all(player.name for player in players)
    return with_emblems(players)


def with_emblems(players: Sequence[Player]) -> list[Player]:
    """Gives the first free emblem to each who has none of their own."""
    kept = {one.emblem: one for one in reversed(players) if 0 < one.emblem <= MAX_SEATS}
    free = (number for number in count(1) if number not in kept)
    return [p if kept.get(p.emblem) is p else replace(p, emblem=next(free)) for p in players]

"""All that the box knows of a game is its `GameSpec`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Protocol

from kiosk.engine.clock import Clock
from kiosk.engine.error_log import passing_over
from kiosk.engine.settings import Setting
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, Touch
from kiosk.engine.views import Confirm, Offer, View
from kiosk.language.messages import _
from kiosk.storage.rows import StoredGame
from kiosk.storage.store import Store
from kiosk.voice.phrases import Line, Phrase

if TYPE_CHECKING:  # which the first frame doesn't need
    from kiosk.engine.game import Game
    from kiosk.engine.recap import Chapter
    from kiosk.engine.record import Rulebook
    from kiosk.engine.story import Story
    from kiosk.storage.archive import Result

CUT_SHORT = Phrase(_("A game is unfinished. Touch resume to go on."))


class Players(NamedTuple):
    least: int
    usual: int
    most: int


@dataclass(frozen=True)
class GameSpec:
    """What the first frame needs. The rest is imported after it, or when a command asks."""

    name: str  # in a record, in the store and on the command line
    offers: tuple[Offer, ...]  # its keys on the home screen
    players: Players
    screens: str  # the module that registers its screens, which only a window imports
    load: Callable[[], type[GamePlugin]]
    has_config: bool = False  # a table of its name in the config


@dataclass(frozen=True)
class Summary:
    title: str
    detail: str
    results: Sequence[Result] = ()  # none for a game that was given up
    mode: str = ""  # if its title doesn't say


class Hands(Protocol):
    """How a simulated guest acts on the box."""

    def touch(self, touch: Touch) -> None: ...

    def button(self, seat: int, down: bool) -> None: ...

    def felt(self, seat: int) -> int:
        """Returns how many pulses the seat's buzzer has given, since this was last asked."""


class Handsets(Protocol):
    """How simulated guests use their phones, which they know only by what those are sent."""

    def join(self, url: str, name: str) -> None: ...

    def use(
        self, name: str, decide: Callable[[Mapping[str, Any]], Mapping[str, Any] | None]
    ) -> None:
        """Has a guest use their phone.

        `decide` gets its latest view, and may return the fields of an `Answer` to change.
        """


class DemoFlag(NamedTuple):
    """A flag of the `demo` command that only one game has."""

    name: str
    help: str
    choices: Sequence[str] = ()  # with none, it takes no value


@dataclass(frozen=True)
class DemoTable:
    names: Sequence[str]
    by_touch: bool
    hands: Hands
    clock: Clock
    store: Store
    rng: Random
    handsets: Handsets
    flags: Mapping[str, str | bool]  # those of the game's own that were given


class Simulator(Protocol):
    """A game's part of the `simulate` command."""

    def add_arguments(self, parser: ArgumentParser) -> None: ...

    def run(
        self, args: Namespace, rng: Random, with_a_bar: Callable[[int], Iterable[object]]
    ) -> Iterable[tuple[Mapping[str, Any], str]]:
        """Yields each result, with a line to print for it; or with nothing, to have it printed in
        full.
        """


class GamePlugin(ABC):
    """A game's hosts, words and bots."""

    game_type: ClassVar[type[Game[Any, Any, Any]]]
    sides: ClassVar[Mapping[str, str]]  # the name of each side that a result can have
    settings: ClassVar[Sequence[Setting]] = ()  # for the box's own Settings screen
    cut_short: ClassVar[Phrase] = CUT_SHORT  # said at home, when the box starts with it unfinished
    demo_flags: ClassVar[Sequence[DemoFlag]] = ()

    def __init__(self, config: Mapping[str, Any]) -> None:
        self.config = config

    @classmethod
    def read_config(cls, table: object) -> Mapping[str, Any]:
        """Raises `BadInput` at what it can't accept."""
        return {}

    @property
    def rulebook(self) -> Rulebook[Any, Any]:
        return self.game_type.rulebook

    @abstractmethod
    async def start(self, table: Table, store: Store, rng: Random, offer: Offer) -> None:
        """Returns when the players want the home screen."""

    @abstractmethod
    async def resume(self, table: Table, store: Store, rng: Random, stored: StoredGame) -> None: ...

    @abstractmethod
    def describe(self, store: Store, stored: StoredGame) -> str:
        """Returns where an open game stands, by public facts alone."""

    @abstractmethod
    def summarise(self, store: Store, stored: StoredGame) -> Summary:
        """Returns how a closed game went."""

    @abstractmethod
    def every_line(self, numbers: Sequence[int]) -> Iterable[Line]:
        """Yields all that it can say, but for the players' names, with each of these numbers."""

    def check_demo(self, players: int, flags: Mapping[str, str | bool]) -> None:  # noqa: B027
        """Raises `BadInput`, before a window opens, if so many can't play with those flags."""

    @abstractmethod
    def seat_bots(self, demo: DemoTable) -> Callable[[View], None]:
        """Bots who play one game from the home screen, by being shown each view."""

    @abstractmethod
    def result_shown(self, view: View) -> str | None:
        """Returns who has won, for the demo to print, if this view says so."""

    def recap(self, store: Store, stored: StoredGame) -> Sequence[Chapter]:
        return ()

    def story(self, stored: StoredGame) -> Story | None:
        """Returns what its picture shows, or None unless it was played to a winner."""
        return None

    def forget(self, store: Store, name: str) -> None:  # noqa: B027
        """Takes a deleted player out of the seats that are remembered."""

    def check_setting(self, key: str, value: object) -> None:  # noqa: B027
        """Raises an error if a stored key that starts with the game's name has a bad value."""

    def simulator(self) -> Simulator | None:
        return None


class Games(Mapping[str, GamePlugin]):
    """Each game's code by its name, imported when it is first looked up.

    Going through them all passes over one that can't be imported, so that the others can be played.
    """

    def __init__(self, specs: Iterable[GameSpec], configs: Mapping[str, Mapping[str, Any]]) -> None:
        self.specs = {spec.name: spec for spec in specs}
        self.offers = tuple(offer for spec in self.specs.values() for offer in spec.offers)
        self.most_players = max(spec.players.most for spec in self.specs.values())
        self._configs = configs

    def __getitem__(self, name: str) -> GamePlugin:
        return self.specs[name].load()(self._configs.get(name, {}))

    def __contains__(self, name: object) -> bool:
        return name in self.specs

    def __iter__(self) -> Iterator[str]:
        return (name for name, spec in self.specs.items() if _can_load(spec))

    def __len__(self) -> int:
        return sum(map(_can_load, self.specs.values()))

    @property
    def rulebooks(self) -> Mapping[str, Rulebook[Any, Any]]:
        return {name: code.rulebook for name, code in self.items()}


def _can_load(spec: GameSpec) -> bool:
    with passing_over(f"The game {spec.name}"):
        spec.load()
        return True
    return False


async def may_start_anew(table: Table, unfinished: Sequence[StoredGame]) -> bool:
    """Asks first, if a new game would give up one of these."""
    detail = _("The unfinished one can't be resumed after this.")
    sure = Confirm(_("Start a new game?"), detail, _("Start anew"))
    return not any(one.has_begun for one in unfinished) or await table.ask(sure) is Act.GO

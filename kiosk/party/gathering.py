"""The players round the table, what they have to hand, and how the box speaks to them.

It knows no game's rules. A game extends `Gathering`, and can then use the channels.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import Protocol

from kiosk.engine.settings import keep
from kiosk.engine.table import Table
from kiosk.language.messages import listed
from kiosk.party.settings import WORDINGS_KEY, Equipment, Settings, Stations
from kiosk.party.text import lines
from kiosk.party.text.flavour import Flavour
from kiosk.party.views.common import Notice, Ring
from kiosk.storage.store import Store
from kiosk.voice.phrases import Line, Name, Phrase, roll_call

_NAMES_A_LINE = 5  # as many as a caption holds
_AFTER_A_NOTICE = 1.0  # seconds


class Arrangement(Protocol):
    """How the table was set up in the lobby. Each tuple of seats' things starts at seat 1."""

    @property
    def settings(self) -> Settings: ...

    @property
    def stations(self) -> Stations: ...

    @property
    def phones(self) -> tuple[str, ...]: ...

    @property
    def emblems(self) -> tuple[int, ...]: ...

    @property
    def said_as(self) -> tuple[str, ...]: ...

    @property
    def needs_time(self) -> tuple[int, ...]: ...

    @property
    def hard_of_hearing(self) -> tuple[int, ...]: ...


class Gathering(ABC):
    def __init__(self, table: Table, store: Store, names: Sequence[str], shuffler: Random) -> None:
        """`shuffler` makes the draws that everyone sees."""
        self.table = table
        self.shuffler = shuffler
        self.times_said: Counter[Phrase] = Counter()
        self.heard: set[Phrase] = set()  # to the end, at least once
        self.eyes_are_shut = False
        self.is_being_taught = False  # until its lessons are finished or skipped
        self.has_answered = False  # a round of Questions whose number has yet to be told
        self.yet_to_look: set[int] = set()  # at the side that is on their phone
        self._store = store
        self.seated = tuple(names)
        self.called = self._calls()
        table.seats.assign(self.stations.names)
        table.phones.assign(self.setup.phones, self.emblems)

    @property
    @abstractmethod
    def setup(self) -> Arrangement: ...

    @property
    @abstractmethod
    def present(self) -> tuple[int, ...]:
        """Those who are still playing, clockwise."""

    @abstractmethod
    def ring(self) -> Ring:
        """Returns the table as everyone knows it."""

    @property
    def settings(self) -> Settings:
        return self.setup.settings

    @property
    def stations(self) -> Stations:
        return self.setup.stations

    @property
    def emblems(self) -> tuple[int, ...]:
        """Each seat's. If it is empty, they go by the seats' numbers."""
        return self.setup.emblems

    @property
    def equipment(self) -> Equipment:
        """What those present have to hand at this moment. All of it is public."""
        seats, claimed, plugged_in = self.present, self.stations.names, self.table.seats.stations
        buzzers = (s for s in seats if self.stations.use_buzzers and plugged_in.get(claimed[s - 1]))
        return Equipment(
            seats,
            self.settings,
            phones=frozenset(filter(self.phone, seats) if self.table.phones.site else ()),
            buttons=self.table.seats.with_a_button,
            buzzers=frozenset(buzzers),
            chairs=len(self.seated),
            clicks_are_heard=self.stations.can_be_heard,
            is_upright=self.table.is_upright,
        )

    @property
    def out_of_reach(self) -> tuple[int, ...]:
        """Those whose phone could be woken, which needs the port to be open."""
        phones = self.table.phones
        away = (seat for seat in self.present if seat not in phones.online)
        return tuple(filter(self.phone, away)) if phones.site else ()

    @property
    def has_lost_its_phones(self) -> bool:
        return any(map(self.phone, self.present)) and not self.table.phones.site

    @property
    def has_lost_its_buzzers(self) -> bool:
        return self.stations.use_buzzers and not self.equipment.buzzers.issuperset(self.present)

    @property
    def unplugged(self) -> tuple[int, ...]:
        """The players whose button has gone."""
        names = self.stations.names
        claimed = [seat for seat in self.present if names and names[seat - 1]]
        return tuple(seat for seat in claimed if seat not in self.table.seats.with_a_button)

    def settle_the_calls(self) -> None:
        """Looks again for names that sound alike, which the voice may not have known at first."""
        self.called = self._calls()

    def _calls(self) -> tuple[Name, ...]:
        sound = self.table.sound
        return roll_call(self.seated, self.setup.said_as, sound.language, sound.phonemes)

    def paced(self, seconds: float) -> float:
        return seconds * self.settings.pace

    def name(self, seat: int) -> str:
        return self.seated[seat - 1]

    def names(self, seats: Iterable[int]) -> str:
        return listed([self.name(seat) for seat in seats])

    def phone(self, seat: int) -> str:
        phones = self.setup.phones
        return phones[seat - 1] if phones else ""

    def is_unheard(self, phrase: Phrase) -> bool:
        return phrase not in self.heard

    def if_unheard(self, *phrases: Phrase) -> list[Line]:
        """Returns a line for each of these phrases that hasn't been said yet."""
        return [self.line(phrase) for phrase in dict.fromkeys(phrases) if self.is_unheard(phrase)]

    def line(self, phrase: Phrase, *who: int, n: int = 0, helper: int | None = None) -> Line:
        """Returns the phrase's next wording, about these seats."""
        turn = self.times_said[phrase]
        self.times_said[phrase] += 1
        if isinstance(phrase, Flavour):
            turn = self.next_turn(phrase.tag)
        line = phrase.line(
            turn, n, who=self._names(who), helper=self._names(filter(None, [helper]))
        )
        return replace(line, on_said=partial(self.heard.add, phrase))

    def next_turn(self, tag: str) -> int:
        """Counts one more use of something on this box, and returns how many came before."""
        turn = int(self._store.setting(WORDINGS_KEY, {}).get(tag, 0))
        keep(self._store, WORDINGS_KEY, tag, turn + 1)
        return turn

    def times_ever_said(self, phrase: Flavour) -> int:
        """Counts how often it has been said, in every game on this box."""
        return int(self._store.setting(WORDINGS_KEY, {}).get(phrase.tag, 0))

    def lines(self, phrase: Phrase, seats: Sequence[int]) -> Iterator[Line]:
        """Yields the lines that say a phrase about these seats, a few names to a line."""
        while len(seats) > _NAMES_A_LINE:
            yield self.line(lines.MANY, *seats[: _NAMES_A_LINE - 1])
            seats = seats[_NAMES_A_LINE - 1 :]
        yield self.line(phrase, *seats)

    async def say(self, phrase: Phrase, *who: int, n: int = 0) -> None:
        for line in self.lines(phrase, who) if len(who) > 1 else [self.line(phrase, *who, n=n)]:
            await self.table.say(line)

    async def say_once(self, phrase: Phrase) -> None:
        if self.is_unheard(phrase):
            await self.say(phrase)

    async def announce(
        self, eyebrow: str, headline: str, detail: str, *said: Line, lit: Sequence[int] = ()
    ) -> None:
        """Shows and says something, unless a touch says that the table has read it."""
        view = Notice(self.ring(), eyebrow, headline, detail, tuple(lit))
        await self.table.ask_briefly(view, *said, linger=_AFTER_A_NOTICE)
        for line in said:
            line.on_said()

    def longest_name(self, seats: Iterable[int]) -> float:
        """Returns how long the slowest of these prepared names takes to say."""
        return max(
            self.table.sound.length(lines.NAME.line(who=[name])) for name in self._names(seats)
        )

    async def prepare(self, *phrases: Phrase, n: int = 0) -> None:
        """Renders these phrases and every name, so that they can be said without delay."""
        said = (line for phrase in phrases for line in phrase.every_line([n]))
        await self.table.sound.prepare([*(name.line for name in self.called), *said])

    def _names(self, seats: Iterable[int]) -> list[Name]:
        return [self.called[seat - 1] for seat in seats]

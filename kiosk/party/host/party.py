"""`Party`: the game, the table and the helpers that every step of the host is given."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from kiosk.engine.settings import keep
from kiosk.engine.table import Table
from kiosk.language.messages import listed
from kiosk.party.record import rulebook
from kiosk.party.record.game import PartyGame, PartySetup
from kiosk.party.record.score import Score
from kiosk.party.rings import public_ring, reseated
from kiosk.party.rules import Event, Options, State
from kiosk.party.settings import WORDINGS_KEY, Player, Settings, Stations
from kiosk.party.text import lines
from kiosk.party.text.flavour import Flavour
from kiosk.party.views.common import Notice, Ring
from kiosk.storage.store import Store
from kiosk.voice.phrases import Line, Name, Phrase, roll_call

_NAMES_A_LINE = 5  # as many as a caption holds
_AFTER_A_NOTICE = 1.0  # seconds


def deal(
    store: Store,
    players: Sequence[Player],
    settings: Settings,
    stations: Stations,
    options: Options | None = None,
    score: Score | None = None,
) -> PartyGame:
    """Without `options`, the rules are Classic's."""
    header = rulebook.header([player.name for player in players], options or settings.options)
    phones = tuple(player.phone for player in players)
    can_hide = bool(stations.names) or any(phones)
    setup = PartySetup(
        settings=settings,
        secret_votes=can_hide if settings.secret_votes is None else settings.secret_votes,
        hard_of_hearing=tuple(seat for seat, one in enumerate(players, 1) if one.hard_of_hearing),
        stations=stations,
        leaving=(),
        said_as=tuple(store.respellings(header["seats"])),
        needs_time=tuple(seat for seat, one in enumerate(players, 1) if one.needs_time),
        score=score or Score(),
        phones=phones if any(phones) else (),
    )
    store.remember_any_new(header["seats"])
    return PartyGame.new(store, header, setup)


@dataclass
class VoteUnderWay:
    """What a pause would otherwise lose."""

    moves_before: int
    named: list[int | None] = field(default_factory=list)  # out loud, in turn
    cast: dict[int, int] | None = None  # once all are in
    late: list[int] = field(default_factory=list)  # whose phones cast nothing in time


class Party:
    def __init__(self, table: Table, game: PartyGame, chance: Random, shuffler: Random) -> None:
        """`chance` makes secret draws and `shuffler` public ones, so neither betrays the other."""
        self.table = table
        self.game = game
        self.chance = chance
        self.shuffler = shuffler
        self.options = game.state.options
        self.called = roll_call(game.header["seats"], game.setup.said_as)
        table.seats.assign(self.stations.names)
        table.phones.assign(game.setup.phones)
        # Progress within a step. None of it is secret, or needed after a restart.
        self.eyes_are_shut = False
        self.night_has_begun = False
        self.day_reported = 0
        self.talk_left: float | None = None
        self.vote: VoteUnderWay | None = None
        self.remarked_today: set[Phrase] = set()
        self.times_said: Counter[Phrase] = Counter()

    @property
    def settings(self) -> Settings:
        return self.game.setup.settings

    @property
    def stations(self) -> Stations:
        return self.game.setup.stations

    @property
    def players(self) -> tuple[Player, ...]:
        setup = self.game.setup
        return tuple(
            Player(name, seat in setup.hard_of_hearing, seat in setup.needs_time, self.phone(seat))
            for seat, name in enumerate(self.game.header["seats"], 1)
        )

    @property
    def has_buttons(self) -> bool:
        return self.have_buttons(self.present)

    def have_buttons(self, seats: Iterable[int]) -> bool:
        return self.table.seats.with_a_button.issuperset(seats)

    @property
    def on_phones(self) -> tuple[int, ...]:
        """Those present whose phone can be reached now. This is public."""
        online = self.table.phones.online
        return tuple(seat for seat in self.present if seat in online) if online else ()

    @property
    def at_the_box(self) -> tuple[int, ...]:
        """The rest, who use their button or the box's screen."""
        online = self.table.phones.online
        return tuple(seat for seat in self.present if seat not in online)

    @property
    def out_of_reach(self) -> tuple[int, ...]:
        """Those of them who have a phone that could be woken, which needs the port to be open."""
        is_open = bool(self.table.phones.site)
        return tuple(seat for seat in self.at_the_box if is_open and self.phone(seat))

    @property
    def has_lost_its_phones(self) -> bool:
        return any(map(self.phone, self.present)) and not self.table.phones.site

    @property
    def has_buzzers(self) -> bool:
        """Whether the table trusts them, and everyone's is still there."""
        claimed, plugged_in = self.stations.names, self.table.seats.stations
        return self.stations.use_buzzers and all(
            plugged_in.get(claimed[s - 1]) for s in self.present
        )

    @property
    def has_lost_its_buzzers(self) -> bool:
        return self.stations.use_buzzers and not self.has_buzzers

    @property
    def unplugged(self) -> tuple[int, ...]:
        """The players whose button has gone."""
        names = self.stations.names
        claimed = [seat for seat in self.present if names and names[seat - 1]]
        return tuple(seat for seat in claimed if seat not in self.table.seats.with_a_button)

    @property
    def leaving(self) -> tuple[int, ...]:
        """Those who have gone, and whom the rules still count until the host has told all."""
        living = self.game.known.living
        return tuple(seat for seat in self.game.setup.leaving if seat in living)

    @property
    def present(self) -> tuple[int, ...]:
        """The living who are at the table, clockwise."""
        seats = (seat for seat in self.game.known.living if seat not in self.game.setup.leaving)
        return tuple(sorted(seats, key=self.chair))

    @property
    def is_voting(self) -> bool:
        """A vote has begun, and nothing has happened since to void it."""
        return bool(self.vote and self.vote.moves_before == len(self.game.states))

    def votes_are_secret(self, state: State) -> bool:
        return self.game.setup.secret_votes or state.event is Event.WHITEOUT

    def ballots_are_shown(self, state: State) -> bool:
        """Whether the table learns who named whom on that day, before the game is over."""
        if state.event in (Event.FLOODLIGHTS, Event.WHITEOUT):
            return state.event is Event.FLOODLIGHTS
        return self.settings.show_ballots or not self.game.setup.secret_votes

    def paced(self, seconds: float) -> float:
        return seconds * self.settings.pace

    def name(self, seat: int) -> str:
        return str(self.game.header["seats"][seat - 1])

    def names(self, seats: Iterable[int]) -> str:
        return listed([self.name(seat) for seat in seats])

    def phone(self, seat: int) -> str:
        phones = self.game.setup.phones
        return phones[seat - 1] if phones else ""

    def chair(self, seat: int) -> int:
        chairs = self.game.setup.chairs
        return chairs[seat - 1] if chairs else seat

    def ring(self, state: State | None = None) -> Ring:
        """The table as everyone knows it; or as they will, once they are told of `state`."""
        ring = public_ring(self.game.header["seats"], state or self.game.known)
        return reseated(ring, self.game.setup.chairs)

    def is_unheard(self, phrase: Phrase) -> bool:
        return not self.times_said[phrase]

    def if_unheard(self, *phrases: Phrase) -> list[Line]:
        """A line for each of these phrases that hasn't been said yet."""
        return [self.line(phrase) for phrase in phrases if self.is_unheard(phrase)]

    def line(self, phrase: Phrase, *who: int, n: int = 0, helper: int | None = None) -> Line:
        """The phrase's next wording, about these seats."""
        turn = self.times_said[phrase]
        self.times_said[phrase] += 1
        if isinstance(phrase, Flavour):
            turn = self.times_ever_said(phrase)
            keep(self.game.store, WORDINGS_KEY, phrase.tag, turn + 1)
        return phrase.line(
            turn, n, who=self._names(who), helper=self._names(filter(None, [helper]))
        )

    def times_ever_said(self, phrase: Flavour) -> int:
        """In every game on this box."""
        return int(self.game.store.setting(WORDINGS_KEY, {}).get(phrase.tag, 0))

    def lines(self, phrase: Phrase, seats: Sequence[int]) -> Iterator[Line]:
        """Like `line`, for a list of names that may be too long for one."""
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
        """Shows and says something, unless a touch cuts it short."""
        view = Notice(self.ring(), eyebrow, headline, detail, tuple(lit))
        await self.table.ask_briefly(view, *said, linger=_AFTER_A_NOTICE)

    def longest_name(self, seats: Iterable[int]) -> float:
        """How long the slowest of these prepared names takes to say."""
        return max(
            self.table.sound.length(lines.NAME.line(who=[name])) for name in self._names(seats)
        )

    async def prepare(self, *phrases: Phrase, n: int = 0) -> None:
        """Renders these phrases and every name, so that they can be said without delay."""
        said = (line for phrase in phrases for line in phrase.every_line([n]))
        await self.table.sound.prepare([*(name.line for name in self.called), *said])

    def _names(self, seats: Iterable[int]) -> list[Name]:
        return [self.called[seat - 1] for seat in seats]

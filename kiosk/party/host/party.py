"""`Party`: the game and its players, which every step of the host is given."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from random import Random

from kiosk.engine.table import Table
from kiosk.party.gathering import Gathering
from kiosk.party.record import rulebook
from kiosk.party.record.game import PartyGame, PartySetup, set_up
from kiosk.party.record.score import Score
from kiosk.party.rings import as_seated, public_ring
from kiosk.party.rules import Event, Options, State
from kiosk.party.settings import Player, Settings, Stations
from kiosk.party.views.common import Ring
from kiosk.storage.store import Store
from kiosk.voice.phrases import Phrase


def deal(
    store: Store,
    players: Sequence[Player],
    settings: Settings,
    stations: Stations,
    options: Options | None = None,
    score: Score | None = None,
    levers_eye: float | None = None,
) -> PartyGame:
    """Stores a new game. Without `options`, its rules are Classic's."""
    header = rulebook.header([player.name for player in players], options or settings.options)
    setup = replace(set_up(store, players, settings, stations, score), levers_eye=levers_eye)
    return PartyGame.new(store, header, setup)


@dataclass
class VoteUnderWay:
    """What a pause would otherwise lose."""

    moves_before: int
    named: list[int | None] = field(default_factory=list)  # out loud, in turn
    cast: dict[int, int] | None = None  # once all are in
    late: Sequence[int] = ()  # who cast nothing in time

    @property
    def starts_again(self) -> bool:
        """True of a secret vote that isn't over: a pause may have shown a ballot."""
        return self.cast is None and not self.named


class Party(Gathering):
    def __init__(self, table: Table, game: PartyGame, chance: Random, shuffler: Random) -> None:
        """`chance` makes secret draws and `shuffler` public ones, so neither betrays the other."""
        self.game = game
        self.chance = chance
        self.options = game.state.options
        super().__init__(table, game.store, game.header["seats"], shuffler)
        # Progress within a step. None of it is secret, or needed after a restart.
        self.knows_the_levers = False
        self.night_has_begun = False
        self.day_reported = 0
        moves_made, seconds = game.setup.talk or (0, None)
        self.talk_left = seconds if moves_made == len(game.record.moves) else None
        self.ready_to_vote: set[int] = set()  # by their phones
        self.bets: dict[int, int] = {}  # on the next vote
        self.vote: VoteUnderWay | None = None
        self.has_seen_the_tally = False  # of the vote that has just been stored
        self.remarked_today: set[Phrase] = set()

    @property
    def setup(self) -> PartySetup:
        return self.game.setup

    @property
    def players(self) -> tuple[Player, ...]:
        return self.game.players

    @property
    def leaving(self) -> tuple[int, ...]:
        """Those who have gone, and whom the rules still count until the host has told all."""
        living = self.game.known.living
        return tuple(seat for seat in self.setup.leaving if seat in living)

    @property
    def present(self) -> tuple[int, ...]:
        """The living who are at the table, clockwise."""
        seats = (seat for seat in self.game.known.living if seat not in self.setup.leaving)
        return tuple(sorted(seats, key=self.chair))

    @property
    def is_voting(self) -> bool:
        """True if a vote has begun, and nothing has happened since to void it."""
        return bool(self.vote and self.vote.moves_before == len(self.game.states))

    def votes_are_secret(self, state: State) -> bool:
        return self.setup.secret_votes or state.event is Event.WHITEOUT

    def ballots_are_shown(self, state: State) -> bool:
        """Whether the table learns who named whom on that day, before the game is over."""
        if state.tied:  # who shut their eyes for that very reason
            return False
        if state.event in (Event.FLOODLIGHTS, Event.WHITEOUT):
            return state.event is Event.FLOODLIGHTS
        return self.settings.show_ballots or not self.setup.secret_votes

    def chair(self, seat: int) -> int:
        chairs = self.setup.chairs
        return chairs[seat - 1] if chairs else seat

    def ring(self, state: State | None = None) -> Ring:
        """Returns the table as everyone knows it; or as they will, once told of `state`."""
        ring = public_ring(self.game.header["seats"], state or self.game.known)
        return as_seated(ring, self.setup)

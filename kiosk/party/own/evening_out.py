"""Finds the levers that make an own game even, by having bots race a few sets of them."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from itertools import product
from random import Random

from kiosk.party import rules
from kiosk.party.balance.modes import is_likely, tuned_for
from kiosk.party.bots.simulate import whole_game
from kiosk.party.own import switches
from kiosk.party.own.switches import LEVERS, Changes
from kiosk.party.rules.moves import Vote
from kiosk.party.rules.options import Options
from kiosk.party.rules.roles.role import Side
from kiosk.party.rules.state import State

ABOUT_SO_MANY_GAMES = 1600  # in all

_A_FIRST_LOOK = 24  # games
_HEATS = ((5, 90), (3, 160), (2, 300))  # how many sets go on, and the games that each then has
_MOST_VOTES, _FEWEST_DAYS = 10, 2.5


@dataclass
class _Trial:
    levers: Changes
    start: State
    changed: int  # how many levers it moves
    games: int = 0
    won: int = 0
    votes: int = 0
    days: int = 0

    def play(self, rng: Random, eye: float) -> None:
        game = whole_game(self.start, rng, eye)
        _before, _move, end = game[-1]
        self.games += 1
        self.won += end.winner is Side.INNOCENT
        self.votes += sum(isinstance(move, Vote) for _, move, _ in game)
        self.days += end.day

    @property
    def badness(self) -> float:
        return (
            abs(self.won / self.games - 0.5)
            + 0.03 * max(self.votes / self.games - _MOST_VOTES, 0)
            + 0.12 * max(_FEWEST_DAYS - self.days / self.games, 0)
            + 0.01 * self.changed
        )


def even_out(
    options: Options, seats: int, eye: float, left_alone: Collection[str]
) -> Iterator[Changes | None]:
    """Yields None after each game, so that the screen can go on, and at last the best levers.

    It yields no levers if no set of them can be played.
    """
    now, rng = switches.read(options, seats), Random(seats)
    free = [one for one in LEVERS if one not in (*left_alone, "two_ballots_to_test")]
    trials: dict[Options, _Trial] = {}

    def enter(sets: Iterable[Changes]) -> None:
        for stand in sets:
            levers = {lever: stand[lever] for lever in free}
            tried = switches.switched(options, seats, now | levers)
            is_sensible = is_likely(tried, seats) or tried.places <= options.places
            if tried not in trials and not tried.problem(seats) and is_sensible:
                changed = sum(now[lever] != value for lever, value in levers.items())
                trials[tried] = _Trial(levers, rules.start(seats, tried), changed)

    def race(field: Iterable[_Trial], games: int) -> Iterator[None]:
        for trial in field:
            while trial.games < games:
                trial.play(rng, eye)
                yield None

    enter([now, *(switches.read(one, seats) for one in (Options(), *tuned_for(seats)))])
    enter(now | {"extra_tests": e, "spare_tests": s} for e, s in product(range(2), range(4)))
    yield from race(trials.values(), _A_FIRST_LOOK)
    field = list(trials.values())
    for go_on, games in _HEATS:
        known = len(trials)
        for leader in _best(field, 1):
            enter(_one_step_from(now | dict(leader.levers), free, seats))
        field += list(trials.values())[known:]
        yield from race(field, _A_FIRST_LOOK)
        yield from race(field := _best(field, go_on), games)
    yield from (winner.levers for winner in _best(field, 1))


def _best(trials: Iterable[_Trial], most: int) -> list[_Trial]:
    return sorted(trials, key=lambda trial: trial.badness)[:most]


def _one_step_from(stand: Changes, levers: Iterable[str], seats: int) -> Iterator[Changes]:
    for lever in levers:
        now = stand[lever]
        for value in switches.values_of(lever, seats):
            if isinstance(value, str) or isinstance(now, str) or abs(value - now) == 1:
                yield {**stand, lever: value}

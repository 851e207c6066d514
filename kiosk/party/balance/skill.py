"""Learns a table's eye from the ballots and results of the games that its players have finished.

docs/developers/balance.md gives the method, and the public records behind the prior.
"""

import json
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, Self

from kiosk.engine.error_log import passing_over
from kiosk.party.bots.evidence import EYE_OF_QUESTIONS
from kiosk.party.bots.suspicion import Suspicion
from kiosk.party.record.game import PartyGame
from kiosk.party.record.rulebook import GAME
from kiosk.party.rules import Move, Side, State
from kiosk.party.rules.moves import Accuse, Vote
from kiosk.storage.archive import Archive
from kiosk.storage.store import Store

START = 1.25  # the eye of a new table
SPREAD = 0.5  # the standard deviation of log(eye) among tables
ODDS_POWER = 2.2  # the innocent's odds of a win go roughly as this power of the eye
MOST_GAMES = 12
LOOKS_BACK = 60  # stored games, of any kind and any table

_WIDEST = math.log(0.1), math.log(10)


class Pick(NamedTuple):
    """One player, whom a vote or an accuser named."""

    was_infected: bool
    chance: float  # of that, for a table that is guessing
    weight: float = 1


class Showing(NamedTuple):
    """What one finished game shows of its table."""

    picks: Sequence[Pick]
    innocent_won: bool
    levers_eye: float | None  # the eye that its levers were set for, if the box set them

    @classmethod
    def of(cls, steps: Sequence[tuple[State, Move, State]], levers_eye: float | None) -> Self:
        return cls(list(picks(steps)), steps[-1][2].winner is Side.INNOCENT, levers_eye)


def table_eye(store: Store, names: Sequence[str]) -> float:
    return next_eye(list(islice(_games_of(store, names), MOST_GAMES)))


def next_eye(games: Sequence[Showing]) -> float:
    """Returns the eye to set the next game's levers for. The latest game comes first.

    Whatever the ballots say, a step never goes against the side that has just lost.
    """
    eye = likeliest_eye(games[:MOST_GAMES])
    if games and (before := games[0].levers_eye):
        return max(eye, before) if games[0].innocent_won else min(eye, before)
    return eye


def likeliest_eye(games: Sequence[Showing]) -> float:
    """Finds the peak of the likelihood times the prior, by halving: its logarithm is concave."""
    if not games:
        return START
    low, high = _WIDEST
    while high - low > 0.001:
        middle = (low + high) / 2
        if sum(_surprise(game, math.exp(middle)) for game in games) > (
            (middle - math.log(START)) / SPREAD**2
        ):
            low = middle
        else:
            high = middle
    return math.exp((low + high) / 2)


def picks(steps: Iterable[tuple[State, Move, State]]) -> Iterator[Pick]:
    """Yields each player whom the table named. A traitor's accusation is meant to miss."""
    suspicion = Suspicion()
    for before, move, after in steps:
        if isinstance(move, Vote):
            yield from _weighed(before, Counter(move.ballots.values()), suspicion)
        elif isinstance(move, Accuse) and before.accuser not in before.traitors:
            yield from _weighed(before, Counter([move.seat]), suspicion)
        suspicion.see(before, move, after)


def _weighed(state: State, ballots: Counter[int], suspicion: Suspicion) -> Iterator[Pick]:
    """Voters follow each other, so a vote counts as one pick for each of its camps.

    Ballots of 6 to 0 make one pick, 3 to 3 two, and 5 to 1 about one and a half.
    """
    odds = dict(zip(state.candidates, suspicion.weights(state.candidates), strict=True))
    if state.numbers:  # which would otherwise be taken for the table's own skill
        odds = {
            seat: one * EYE_OF_QUESTIONS ** (seat in state.infected) for seat, one in odds.items()
        }
    squares = sum(count**2 for count in ballots.values())
    for seat, count in ballots.most_common():
        chance = sum(odds.get(other, 0) for other in state.infected) / sum(odds.values())
        yield Pick(seat in state.infected, chance, count * ballots.total() / squares)
        del odds[seat]


def _surprise(game: Showing, eye: float) -> float:
    """Returns how much better the table did than one of that eye would expect to."""
    surprise = sum(
        weight * (was_infected - eye * chance / (eye * chance + 1 - chance))
        for was_infected, chance, weight in game.picks
    )
    if game.levers_eye:
        odds = math.pow(eye / game.levers_eye, ODDS_POWER)
        surprise += ODDS_POWER * (game.innocent_won - odds / (1 + odds))
    return surprise


def _games_of(store: Store, names: Sequence[str]) -> Iterator[Showing]:
    """Yields finished games in which most of these players sat, the latest first."""
    archive, latest = Archive(store), store.game()
    last_id = latest.id if latest else 0
    for game_id in range(last_id, max(last_id - LOOKS_BACK, 0), -1):
        with passing_over("A past game"):
            if not (stored := store.game(game_id)) or stored.game != GAME:
                continue
            also_sat = archive.how_many_sat(names, game_id, json.loads(stored.lines[0])["seats"])
            if 2 * also_sat > len(names) and (game := PartyGame(None, stored)).state.winner:
                yield Showing.of(list(game.record.steps()), game.setup.levers_eye)

"""Learns a table's eye from the games that its players have finished on this box."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kiosk.engine.error_log import passing_over
from kiosk.engine.record import Record
from kiosk.party.bots.evidence import EYE_OF_QUESTIONS
from kiosk.party.bots.suspicion import Suspicion
from kiosk.party.record.game import PartyGame
from kiosk.party.record.rulebook import GAME
from kiosk.party.rules import Accuse, Move, State, Vote
from kiosk.storage.archive import Archive
from kiosk.storage.store import Store

START = 1.3  # a guess: no person has played
SPREAD = 0.25  # the standard deviation of log(eye) among tables, which is a guess too
MOST_GAMES = 12
LOOKS_BACK = 60  # stored games, of any kind and any table

_WIDEST = math.log(0.1), math.log(10)


class TestedPlayer(NamedTuple):
    """One player, whom the table chose to test."""

    was_infected: bool
    chance: float  # of that, for a table that is guessing


def table_eye(store: Store, names: Sequence[str]) -> float:
    games = islice(_games_of(store, names), MOST_GAMES)
    return likeliest_eye([choice for game in games for choice in choices(game.steps())])


def choices(steps: Iterable[tuple[State, Move, State]]) -> Iterator[TestedPlayer]:
    """Yields each player whom the table chose to test.

    A lot is nobody's choice, and a traitor's accusation is meant to miss.
    """
    suspicion = Suspicion()
    for before, move, after in steps:
        is_honest = before.accuser not in before.traitors
        if after.tested and (isinstance(move, Vote) or (isinstance(move, Accuse) and is_honest)):
            among = [seat for seat in before.living if seat != before.accuser]
            weights = dict(zip(among, suspicion.weights(among), strict=True))
            if before.numbers:  # which would otherwise be taken for the table's own skill
                weights = {
                    s: w * EYE_OF_QUESTIONS ** (s in before.infected) for s, w in weights.items()
                }
            for seat in after.tested:
                infected = sum(weights.get(other, 0) for other in before.infected)
                yield TestedPlayer(seat in before.infected, infected / sum(weights.values()))
                del weights[seat]
        suspicion.see(before, move, after)


def likeliest_eye(made: Sequence[TestedPlayer]) -> float:
    """Estimates the table's eye, as the peak of the likelihood times the prior.

    Its logarithm is concave, so halving finds it.
    """
    if not made:
        return START
    caught, (low, high) = sum(choice.was_infected for choice in made), _WIDEST
    while high - low > 0.001:
        middle = (low + high) / 2
        eye = math.exp(middle)
        expected = sum(eye * chance / (eye * chance + 1 - chance) for _, chance in made)
        if caught - expected > (middle - math.log(START)) / SPREAD**2:
            low = middle
        else:
            high = middle
    return math.exp((low + high) / 2)


def _games_of(store: Store, names: Sequence[str]) -> Iterator[Record[State, Move]]:
    """Yields finished games in which most of these players sat, the latest first."""
    archive, latest = Archive(store), store.game()
    last_id = latest.id if latest else 0
    for game_id in range(last_id, max(last_id - LOOKS_BACK, 0), -1):
        with passing_over("A past game"):
            if not (stored := store.game(game_id)) or stored.game != GAME:
                continue
            also_sat = archive.how_many_sat(names, game_id, json.loads(stored.lines[0])["seats"])
            if 2 * also_sat > len(names) and (game := PartyGame(None, stored)).state.winner:
                yield game.record

"""Plays many games by the rules alone, to show who wins at each table size and option."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from random import Random
from typing import Any

from kiosk.party import rules
from kiosk.party.bots.table import BotTable
from kiosk.party.rules import Move, Options, Side, State

Game = list[tuple[State, Move, State]]  # each move, between the states before and after it


def simulate(
    players: int, games: Iterable[object], options: Options, rng: Random, eye: float | None = None
) -> dict[str, Any]:
    """Plays one game for each item of `games`, which may be a progress bar."""
    start = rules.start(players, options)
    return figures((whole_game(start, rng, eye) for _ in games), eye)


def figures(games: Iterable[Game], eye: float | None) -> dict[str, Any]:
    """Sums up games at one size of table. Its `options` are those that most of them had."""
    wins: Counter[Side | None] = Counter()
    rules_used: Counter[Options] = Counter()
    days = votes = finales = 0
    for game in games:
        _before, _move, end = game[-1]
        wins[end.winner] += 1
        rules_used[end.options] += 1
        days += end.day
        votes += sum(isinstance(move, rules.Vote) for _, move, _ in game)
        finales += end.accuser is not None
    return {
        "games": wins.total(),
        "players": end.seats,
        "options": asdict(rules_used.most_common(1)[0][0]),
        "eye": eye,
        "wins": {side: wins[side] for side in Side},
        "mean_days": round(days / wins.total(), 3),
        "mean_votes": round(votes / wins.total(), 3),
        "finales": finales,
    }


def whole_game(start: State, rng: Random, eye: float | None) -> Game:
    moves, states = zip(*play(start, rng, eye), strict=True)
    return list(zip((start, *states), moves, states, strict=False))


def play(state: State, rng: Random, eye: float | None = None) -> Iterator[tuple[Move, State]]:
    """Plays one game by bots, and yields each move with the state after it.

    With an eye, they vote as one.
    """
    table = BotTable(rng, eye)
    while not state.winner:
        move = table.next_move(state)
        before, state = state, rules.apply(state, move)
        table.suspicion.see(before, move, state)
        yield move, state

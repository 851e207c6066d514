"""Plays many games by the rules alone, to show who wins at each table size and option."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from random import Random
from typing import Any

from kiosk.party import rules
from kiosk.party.bots.table import BotTable
from kiosk.party.rules import Move, Options, Side, State


def simulate(
    players: int, games: Iterable[object], options: Options, rng: Random, eye: float | None = None
) -> dict[str, Any]:
    """Plays one game for each item of `games`, which may be a progress bar."""
    start = rules.start(players, options)
    wins: Counter[Side | None] = Counter()
    days = votes = finales = 0
    for _ in games:
        played = list(play(start, rng, eye))
        _, end = played[-1]
        wins[end.winner] += 1
        days += end.day
        votes += sum(isinstance(move, rules.Vote) for move, _ in played)
        finales += end.accuser is not None
    return {
        "games": wins.total(),
        "players": players,
        "options": asdict(start.options),
        "eye": eye,
        "wins": {side: wins[side] for side in Side},
        "mean_days": round(days / wins.total(), 3),
        "mean_votes": round(votes / wins.total(), 3),
        "finales": finales,
    }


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

"""Has a bot play many full games, with no screen or sound."""

from collections import Counter
from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from kiosk.coop.bots.strategy import BOTS
from kiosk.coop.pieces import Face, Side
from kiosk.coop.rules import chance, engine
from kiosk.coop.rules.moves import Move, Reroll, Roll
from kiosk.coop.rules.state import HowItEnded, State


def simulate(start: State, games: Iterable[object], bot: str, rng: Random) -> dict[str, Any]:
    """Plays one game for each item of `games`, so that a progress bar can be passed."""
    wins: Counter[Side | None] = Counter()
    faces: Counter[Face] = Counter()
    endings: Counter[str] = Counter()
    rounds = 0
    for _ in games:
        for move, end in play(start, bot, rng):  # noqa: B007 (the last state is the end)
            if isinstance(move, Roll | Reroll):
                faces.update(move.faces if isinstance(move, Roll) else [move.face])
        wins[end.winner] += 1
        endings[str(end.way if end.ending is HowItEnded.ESCAPED else end.ending)] += 1
        rounds += end.round
    return {
        "games": wins.total(),
        "wins": {side: wins[side] for side in Side},
        "mean_rounds": round(rounds / wins.total(), 3),
        "faces": {face: faces[face] for face in Face},
        "endings": dict(endings.most_common()),
    }


def play(state: State, bot: str, rng: Random) -> Iterator[tuple[Move, State]]:
    """Plays one game, and yields each move with the state after it."""
    player = BOTS[bot](rng)
    while not state.winner:
        move = chance.move_for(state, player.intend(state.public()), rng)
        state = engine.apply(state, move)
        yield move, state

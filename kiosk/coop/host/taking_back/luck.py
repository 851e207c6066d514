"""The companion's dice and cards, which come out the same however often they are taken back.

Each game has one stored seed. The nth roll of a game is always the same, so a bad one that is
undone, and then not made this round, waits for the next.
"""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from kiosk.coop.pieces import Room
from kiosk.coop.record.game import CoopGame
from kiosk.coop.rules import chance, moves
from kiosk.coop.rules.alien import location_deck
from kiosk.coop.rules.moves import Intent, Move
from kiosk.coop.rules.state import Event, Step

T = TypeVar("T")


def settle(game: CoopGame, rng: Random) -> None:
    """Gives a companion's game its seed, if it has none."""
    if game.state.is_companion and game.setup.luck is None:
        game.change_setup(luck=rng.getrandbits(63), luck_from=len(game.moves))


def comes_again(game: CoopGame, move_number: int) -> bool:
    """Whether that move, counted from 0, would come out the same if it were made again."""
    return game.setup.luck is not None and move_number >= game.setup.luck_from


def move_for(game: CoopGame, intent: Intent, rng: Random) -> Move:
    """Returns the move that an intent comes to. Only a game with no seed uses `rng`."""
    state = game.state
    if game.setup.luck is None:
        return chance.move_for(state, intent, rng)
    due = None if intent else chance.due(state)
    if due is moves.Draw:
        rounds = sum(news.event is Event.ROUND for one in game.states for news in one.news)
        deck = _seeded(game, state.phase, rounds)
        return moves.Draw(_first(location_deck.cards_left(state), list(Room), deck))
    if due is moves.Turn:
        lots = _seeded(game, "turn", len(state.living))
        return moves.Turn(_first(state.at_risk, range(1, len(state.crew) + 1), lots))
    is_an_escape = state.step is Step.ESCAPE_ROLL
    rolls = sum(
        isinstance(move, moves.Roll) and (before.step is Step.ESCAPE_ROLL) == is_an_escape
        for before, move in game.history()
    )
    die = intent if isinstance(intent, int) else 0
    return chance.move_for(state, intent, _seeded(game, is_an_escape, rolls, die))


def _seeded(game: CoopGame, *occasion: object) -> Random:
    return Random(" ".join(map(str, (game.setup.luck, *occasion))))


def _first(wanted: Sequence[T], pile: Sequence[T], rng: Random) -> T:
    """Shuffles the whole pile, so that its order doesn't depend on which are wanted."""
    return next(one for one in rng.sample(pile, len(pile)) if one in wanted)

"""Plays whole evenings by bots, each on a new box that learns the table as a real one would."""

from collections.abc import Callable, Iterator
from random import Random

from kiosk.party import rules
from kiosk.party.balance import skill
from kiosk.party.bots.simulate import Game, whole_game
from kiosk.party.rules import Options


def play_an_evening(
    seats: int, rules_at: Callable[[float], Options], rng: Random, eye: float | None
) -> Iterator[Game]:
    """Yields game after game, at a table that agrees to each step that the box offers.

    `eye` is the table's true skill. `rules_at` gives the rules for the skill that the box believes.
    """
    shown: list[skill.Showing] = []
    while True:
        believed = skill.next_eye(shown)
        yield (game := whole_game(rules.start(seats, rules_at(believed)), rng, eye))
        shown.insert(0, skill.Showing.of(game, believed))

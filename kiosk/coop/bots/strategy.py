"""The sensible player, and worse ones to compare it with."""

from collections.abc import Callable, Mapping
from random import Random

from kiosk.coop.advice.sensible import Bot
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules import engine
from kiosk.coop.rules.moves import Done, Intent
from kiosk.coop.rules.state import State, Step
from kiosk.coop.weights import Weights


class RandomBot:
    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def intend(self, state: State) -> Intent:
        options = list(engine.intents(state))
        # Picks the kind of move first, or the many Place and Give moves would crowd out Done.
        kind = self._rng.choice(sorted({type(option).__name__ for option in options}))
        return self._rng.choice([option for option in options if type(option).__name__ == kind])


class NeverTests(Bot):
    """Leaves as soon as it can, with everyone."""

    weights = Weights(token=0)
    tests = False

    def intend(self, state: State) -> Intent:
        return Done() if state.step is Step.BOARD else super().intend(state)


class IgnoresClues(Bot):
    def intend(self, state: State) -> Intent:
        return super().intend(state.but(clues=()))


class Sacrifices(Bot):
    """Lets characters turn on purpose, since each is one fewer who could be an Alien aboard."""

    weights = Weights(turning=-1)


class Neglects(Bot):
    """Stays out of the rooms that bring no escape nearer."""

    shunned = tuple(room for room, guide in GUIDES.items() if guide.is_a_detour)


BOTS: Mapping[str, Callable[[Random], Bot | RandomBot]] = {
    "sensible": Bot,
    "never-tests": NeverTests,
    "ignores-clues": IgnoresClues,
    "sacrifices": Sacrifices,
    "neglects": Neglects,
    "random": RandomBot,
}

"""The options at any step, and which of them is the sensible one."""

from collections.abc import Sequence
from typing import Protocol

from kiosk.coop.advice.sensible import Bot
from kiosk.coop.host.keys import companion_keys, full_game_keys
from kiosk.coop.host.keys.keys import KeyPath
from kiosk.coop.rules import engine
from kiosk.coop.rules.moves import Intent
from kiosk.coop.rules.state import State, Step


class Strategy(Protocol):
    def intend(self, state: State) -> Intent: ...


def options(state: State, *, is_advised: bool = True) -> tuple[list[KeyPath], KeyPath | None]:
    """Returns all that the players can do, and the one whose keys are lit.

    No secret goes into either. The companion gives no advice, and lights the next thing to do.
    """
    state = state.public()
    if state.is_companion:
        found = list(companion_keys.options(state))
        # Where the Leader may roll again or stop, stopping is never the usual thing.
        usual = ["chance"] if state.step is Step.NEXT_ROLL else ["chance", "done"]
        return found, next((option for option in found if option.keys[0].name in usual), None)
    found = list(full_game_keys.options(state))
    return found, chosen_by(Bot(), state, found) if is_advised else None


def chosen_by(strategy: Strategy, state: State, among: Sequence[KeyPath]) -> KeyPath | None:
    """Returns the option that makes most of the strategy's next moves, in the fewest touches."""
    made, chosen = 0, None
    while among:
        intent = strategy.intend(state)
        among = [option for option in among if option.wishes[made] == intent]
        made += 1
        whole = [option for option in among if len(option.wishes) == made]
        chosen = min(whole, key=lambda option: len(option.keys), default=chosen)
        among = [option for option in among if len(option.wishes) > made]
        if among and intent and not isinstance(intent, int):
            state = engine.apply(state, intent)
    return chosen

"""Today's form of each rule that has changed. An older edition overrides those that differed."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from kiosk.coop.pieces import Phase
from kiosk.coop.rules.state import State


class Edition:
    numbers: ClassVar[Mapping[str, Any]] = {}  # that differ, for a header that leaves them out
    cubes_meet_the_threat_together = True

    # The companion's checklist. A step is named for one phase, and may cover others.
    set_up_steps = 1
    steps_before_the_alien: Sequence[Phase] = (Phase.PLACEMENT,)
    steps_after_the_actions: Sequence[Phase] = (Phase.LEISURE,)
    steps_after_the_round: Sequence[Phase] = ()
    covered_by: ClassVar[Mapping[Phase, tuple[Phase, ...]]] = {
        Phase.PLACEMENT: (Phase.WEATHER, Phase.UPKEEP, Phase.PLACEMENT),
        Phase.LEISURE: (Phase.LEISURE, Phase.TESTS, Phase.FOOD),
    }

    def is_first_contact(self, state: State) -> bool:
        return not state.has_met_the_threat

    def uncounted(self, state: State) -> int:
        """Counts the characters who could be in the next room that the Alien draws."""
        return max(len(state.living) - state.counted, 0)

    def needs_a_count(self, state: State) -> bool:
        """False if that room gets a Strength of 1, however many are in it."""
        return state.unspent != 1 and bool(self.uncounted(state))

    def may_stop_rolling(self, state: State) -> bool:
        """True after one action, or at once if the Alien may have left nobody standing."""
        return bool(state.rolls) or not self.uncounted(state)

    def may_be_asleep(self, state: State) -> Sequence[int | None]:
        """Lists anyone standing, so long as someone else is left to take the dice."""
        standing = [who for who in state.living if state.character(who).standing]
        return [who for who in standing if who != state.actor] if len(standing) > 1 else []

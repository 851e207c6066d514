"""All that edition 1 did otherwise. Its records and its unfinished games are still played by it."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from kiosk.coop.pieces import Phase
from kiosk.coop.rules.editions.second import SecondEdition
from kiosk.coop.rules.state import State

_RULES_ADDED_SINCE = (
    *("needs_power", "forecast_saves", "forecast_steps", "meal_relief", "hunger_suspicion"),
    *("knife_force", "gun_force", "wound", "fight_relief", "abilities"),
)


class FirstEdition(SecondEdition):
    numbers: ClassVar[Mapping[str, Any]] = {
        **SecondEdition.numbers,
        "tokens_drawn": 2,
        "room_size": 3,
        "rescue_distance": 3,
        "snow_cat_damage": 4,
        "snow_cat_fuel": 2,
        "boiler_fails_at": 3,
        "freezing_track": 6,
        "drive_off": 1,
        "dog_suspicion": 1,
        "boiler_burn": [1, 1, 2],
        "contagion": [0, 0],
        "fuel_added": 1,
        **dict.fromkeys(_RULES_ADDED_SINCE, 0),
    }
    cubes_meet_the_threat_together = False

    set_up_steps = 20
    steps_before_the_alien = Phase.WEATHER, Phase.UPKEEP, Phase.PLACEMENT
    steps_after_the_actions = Phase.LEISURE, Phase.TESTS, Phase.FOOD
    steps_after_the_round = (Phase.DOGS,)
    covered_by: ClassVar[Mapping[Phase, tuple[Phase, ...]]] = {}

    def is_first_contact(self, state: State) -> bool:
        return not state.exposed

    def uncounted(self, state: State) -> int:
        return len(state.living)

    def needs_a_count(self, state: State) -> bool:
        return True

    def may_stop_rolling(self, state: State) -> bool:
        return True

    def may_be_asleep(self, state: State) -> Sequence[int | None]:
        return [None]  # the sleeper wasn't named

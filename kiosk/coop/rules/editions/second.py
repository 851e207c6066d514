"""The numbers that edition 2 had otherwise. Its records and unfinished games still have them."""

from collections.abc import Mapping
from typing import Any, ClassVar

from kiosk.coop.rules.editions.current import Edition


class SecondEdition(Edition):
    numbers: ClassVar[Mapping[str, Any]] = {
        "room_size": 2,
        "boiler_fails_at": 2,
        "quick_restart": 0,
        "forecast_binds": 1,
        "forecast_saves": 1,
        "forecast_steps": 1,
        "freezing_steps": [1, 1, 2],
        "freezing_track": 4,
        "rescue_burns_in_flight": 1,
        "rescue_fuel": 8,
        "contagion": [10, 2],
        "boiler_burn": [1, 2, 2],
        "rescue_distance": 6,
        "helicopter_fuel": 3,
        "snow_cat_fuel": 3,
        "traces": [0, 0],
        "blood_tests": 40,
        "find_relief": 0,
    }

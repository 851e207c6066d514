"""The numbers that a game is played with. numbers.toml holds them, and says what each is."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

KINDS = ("variant", "ruling", "reported", "house")
DIFFICULTIES = ("easy", "normal", "hard")
DEFAULT_DIFFICULTY = "normal"

_USUAL_LIMITS = (0, 40)
# In each pair, the first can't be more than the second.
_AT_MOST = (
    ("green", "yellow"),
    ("threat_start", "track_end"),
    ("characters", "role_cards"),
    ("alien_roles", "role_cards"),
    ("boiler_fuel", "tank"),
    ("generator_fuel", "tank"),
    ("helicopter_damage", "most_damage"),
    ("radio_damage", "most_damage"),
    ("snow_cat_damage", "most_damage"),
    ("generator_fails_at", "most_damage"),
    ("boiler_fails_at", "most_damage"),
)


class BadNumber(ValueError):
    pass


@dataclass(frozen=True)
class Numbers:
    characters: int
    die_faces: tuple[int, ...]
    boiler_fuel: int
    generator_fuel: int
    warehouse_fuel: int
    outside_fuel: int
    food: int
    helicopter_damage: int
    radio_damage: int
    dogs: int
    blood_tokens: int
    failure_tokens: int
    weapons: tuple[int, ...]
    depot: tuple[int, ...]
    role_cards: int
    threat_start: int
    first_strength: int
    later_strength: int
    sleepers: int
    faces_to_block: int
    encounter_suspicion: int
    escapes_a_round: int
    any_contact_turns: int
    green: int
    yellow: int
    track_end: int
    alien_roles: int
    weather_faces: tuple[int, ...]
    boiler_burn: tuple[int, ...]
    generator_burn: tuple[int, ...]
    rescue_steps: tuple[int, ...]
    freezing_steps: tuple[int, ...]
    tank: int
    most_damage: int
    generator_fails_at: int
    boiler_fails_at: int
    freezing_track: int
    rescue_distance: int
    rescue_fuel: int
    helicopter_fuel: int
    snow_cat_damage: int
    snow_cat_fuel: int
    room_size: int
    dog_suspicion: int
    to_kennel: int
    dog_strength: int
    taken_a_round: int
    drive_off: int
    charges: int
    cards_drawn: int
    tokens_drawn: int
    repairs: int
    food_cooked: int
    food_spoiled: int
    cooked_meal: int
    raw_meal: int
    contagion: tuple[int, ...]
    fuel_added: int
    needs_power: int
    forecast_saves: int
    forecast_steps: int
    meal_relief: int
    hunger_suspicion: int
    knife_force: int
    gun_force: int
    wound: int
    fight_relief: int
    abilities: int
    quick_restart: int
    forecast_binds: int
    rescue_burns_in_flight: int
    traces: tuple[int, ...]
    blood_tests: int
    find_relief: int


@cache
def by_kind() -> Mapping[str, Mapping[str, Any]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def defaults() -> dict[str, Any]:
    return {key: value for kind in KINDS for key, value in by_kind()[kind].items()}


def limits(key: str) -> tuple[int, int]:
    least, most = by_kind()["limits"].get(key, _USUAL_LIMITS)
    return least, most


def numbers(difficulty: str = DEFAULT_DIFFICULTY, **changes: Any) -> Numbers:
    values = defaults() | by_kind()["difficulty"][difficulty] | changes
    values["freezing_steps"] = changes.get("freezing_steps", values["boiler_burn"])
    for key, usual in defaults().items():
        values[key] = _checked(key, values[key], usual)
    for smaller, larger in _AT_MOST:
        if values[smaller] > values[larger]:
            raise BadNumber(
                f"{smaller!r} ({values[smaller]}) can't be more than {larger!r} ({values[larger]})"
            )
    if values["yellow"] >= values["threat_start"]:
        raise BadNumber("'yellow' must be less than 'threat_start'")
    if not (values["die_faces"][-1] and any(values["weather_faces"])):
        raise BadNumber("'die_faces' needs a threat face, and 'weather_faces' any face")
    if any(values["traces"]) and not all(values["traces"]):
        raise BadNumber("'traces' must both be 1 or more, or both be 0 for a game with no clues")
    return Numbers(**values)


def _checked(key: str, value: Any, usual: Any) -> Any:
    if isinstance(usual, list):
        if not isinstance(value, list | tuple) or len(value) != len(usual):
            raise BadNumber(f"{key!r} must be a list of {len(usual)} numbers, like {usual}")
        return tuple(_checked(key, item, 0) for item in value)
    least, most = limits(key)
    if not isinstance(value, int) or not least <= value <= most:
        raise BadNumber(f"{key!r} must be a number from {least} to {most}, not {value}")
    return value

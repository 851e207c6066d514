"""What a host can switch: each role, each event, Questions and each lever, by name."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from kiosk.party.rules.options import MAX_SEATS, MOST_EXTRA_TESTS, MOST_VICTIMS, Counted, Options
from kiosk.party.text.radio import EVENTS
from kiosk.party.text.roles import ROLES

Value = bool | int | str
Changes = Mapping[str, Value]  # each switch: its value

QUESTIONS = "questions"
LEVERS = (
    *("victims", "extra_tests", "spare_tests", "head_start"),
    *("last_chance", "one_test_on_day_one", "two_ballots_to_test"),
)

_OFF_AND_ON = False, True
_MOST_SPARE_TESTS = 6


def values_of(switch: str, seats: int) -> Sequence[Value]:
    """Lists what a touch steps through. Some of them may not go with the other switches."""
    values: dict[str, Sequence[Value]] = {
        "victims": range(1, min(seats // 4 + 1, MOST_VICTIMS) + 1),
        "extra_tests": range(min(seats // 4 + 1, MOST_EXTRA_TESTS) + 1),
        "spare_tests": range(_MOST_SPARE_TESTS + 1),
        "last_chance": [counted.value for counted in Counted],
    }
    return values.get(switch, _OFF_AND_ON)


def read(options: Options, seats: int) -> dict[str, Value]:
    """Returns how every switch stands."""
    return {
        **{name: name in options.roles for name in ROLES},
        QUESTIONS: options.questions,
        **{e.value: options.events and e not in options.events_left_out for e in EVENTS},
        **{lever: getattr(options, lever) for lever in LEVERS},
        "last_chance": str(options.for_table_of(seats).last_chance),
    }


def switched(options: Options, seats: int, changes: Changes) -> Options:
    """Returns the options with those changes. A stray ballot tests nobody, unless one says so."""
    stand: dict[str, Any] = {**read(options, seats), "two_ballots_to_test": True, **changes}
    left_out = tuple(event for event in EVENTS if not stand[event])
    has_events = len(left_out) < len(EVENTS)
    stand["last_chance"] = Counted(stand["last_chance"])
    return replace(
        options,
        roles=tuple(text.role for name, text in ROLES.items() if stand[name]),
        questions=stand[QUESTIONS],
        events=has_events,
        events_left_out=left_out if has_events else (),
        **{lever: stand[lever] for lever in LEVERS},
    )


def check(changes: Changes) -> None:
    """Raises `ValueError` at a switch or a value that doesn't exist."""
    usual = read(Options(), MAX_SEATS)
    for switch, value in changes.items():
        is_counted = switch != "last_chance" or value in values_of(switch, MAX_SEATS)
        if type(value) is not type(usual.get(switch)) or not is_counted:
            raise ValueError(f"{switch!r} can't be switched to {value!r}")
    if problem := switched(Options(), MAX_SEATS, changes).problem(MAX_SEATS):
        raise ValueError(problem)

"""The three games to choose from, and the levers that the box sets for each."""

import csv
import math
from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kiosk.party.bots.evidence import EYE_OF_QUESTIONS
from kiosk.party.rules import Counted, Options
from kiosk.party.settings import Mode
from kiosk.party.text.roles import ROLES

LEVERS = Path(__file__).with_name("levers.csv")  # written by tests/benchmarks/tune.py

# The bots may find a ladder's lowest rung fair, while a real table goes on losing on it.
_A_SPARE_TEST_BELOW = 0.42, 0.3  # these eyes


class Cell(NamedTuple):
    """A table for which the levers have been tuned."""

    mode: Mode
    seats: int
    eye: float


def options_for(mode: Mode, seats: int, eye: float, questions: bool | None = None) -> Options:
    """Returns the mode's options, as tuned for the nearest size of table and the nearest eye.

    Outpost is tuned with Questions, and Fair without. The other way round, the eye makes up for it.
    """
    usual = mode is Mode.OUTPOST
    questions = usual if questions is None else questions
    if mode is Mode.CLASSIC:
        return Options(questions=questions)
    eye *= EYE_OF_QUESTIONS ** (questions - usual)
    nearest = min(_cells(mode, seats), key=lambda cell: abs(math.log(cell.eye / eye)))
    options = tuned()[nearest]
    spares = options.spare_tests + sum(eye < lower for lower in _A_SPARE_TEST_BELOW)
    return replace(options, questions=questions, spare_tests=spares)


def tuned_for(seats: int) -> list[Options]:
    """Lists the rungs of both modes' ladders."""
    return [tuned()[cell] for mode in (Mode.FAIR, Mode.OUTPOST) for cell in _cells(mode, seats)]


@cache
def _cells(mode: Mode, seats: int) -> list[Cell]:
    size = min((cell.seats for cell in tuned()), key=lambda size: abs(size - seats))
    return [cell for cell in tuned() if (cell.mode, cell.seats) == (mode, size)]


@cache
def tuned() -> Mapping[Cell, Options]:
    with LEVERS.open(encoding="utf-8", newline="") as file:
        return dict(map(_read_row, csv.DictReader(file)))


def _read_row(row: Mapping[str, str]) -> tuple[Cell, Options]:
    cell = Cell(Mode(row["mode"]), int(row["seats"]), float(row["eye"]))
    return cell, Options(
        last_chance=Counted(row["last_chance"]) if row["last_chance"] else None,
        one_test_on_day_one=row["one_test_on_day_one"] == "1",
        victims=int(row["victims"]),
        extra_tests=int(row["extra_tests"]),
        two_ballots_to_test=True,
        spare_tests=int(row["spare_tests"]),
        head_start=row["head_start"] == "1",
        roles=tuple(ROLES[name].role for name in row["roles"].split()),
        events=cell.mode is Mode.OUTPOST,
        questions=cell.mode is Mode.OUTPOST,
    )


def is_likely(options: Options, seats: int) -> bool:
    """Whether people would fill a vote's places. Bots can split two by two, and a table can't.

    Among five or six, an extra test would also leave the finale nothing to guess.
    """
    return options.places <= max(seats // 3, 2) and (seats > 6 or not options.extra_tests)

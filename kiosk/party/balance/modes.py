"""The three games to choose from, and the levers that the box sets for each."""

import csv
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
    table = tuned()
    cells = [cell for cell in table if cell.mode is mode]
    eye = min(eye, max(cell.eye for cell in cells))
    nearest = min(cells, key=lambda cell: (abs(cell.seats - seats), abs(cell.eye - eye)))
    return replace(table[nearest], questions=questions)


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
        spare_tests=int(row["spare_tests"]),
        head_start=row["head_start"] == "1",
        roles=tuple(ROLES[name].role for name in row["roles"].split()),
        events=cell.mode is Mode.OUTPOST,
        questions=cell.mode is Mode.OUTPOST,
    )

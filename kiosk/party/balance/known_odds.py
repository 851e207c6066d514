"""The results of bots' games in each of the box's own modes, which were played beforehand."""

import csv
import math
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from kiosk.party.balance.modes import Cell, options_for
from kiosk.party.balance.skill import ODDS_POWER
from kiosk.party.rules import Options
from kiosk.party.settings import Mode

KNOWN = Path(__file__).with_name("odds.csv")  # written by tests/benchmarks/known_odds.py

_NEAR_ENOUGH = math.log(1.35)  # between two eyes. Further off, the games are played afresh.


class Results(NamedTuple):
    games: int
    wins: float  # of the innocent
    votes: int


def look_up(seats: int, options: Options, eye: float) -> Results | None:
    """Returns those of the nearest size and eye, with the wins moved to suit this eye."""

    def distance(cell: Cell) -> float:
        return abs(math.log(eye / cell.eye))

    size = min({cell.seats for cell in known()}, key=lambda size: (abs(size - seats), size))
    near = (cell for cell in known() if cell.seats == size and distance(cell) < _NEAR_ENOUGH)
    cell = min((one for one in near if options_for(*one) == options), key=distance, default=None)
    if not cell:
        return None
    games, wins, votes = known()[cell]
    weighted = wins * math.pow(eye / cell.eye, ODDS_POWER)
    return Results(games, games * weighted / (weighted + games - wins), votes)


@cache
def known() -> Mapping[Cell, Results]:
    with KNOWN.open(encoding="utf-8", newline="") as file:
        _heading, *rows = csv.reader(file)
    return {
        Cell(Mode(mode), int(seats), float(eye)): Results(*map(int, results))
        for mode, seats, eye, *results in rows
    }

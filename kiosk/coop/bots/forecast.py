"""How often the sensible bot wins with these numbers, and in how many rounds."""

import csv
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from random import Random

from kiosk.coop.bots import simulate
from kiosk.coop.pieces import Side
from kiosk.coop.rules import engine
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.numbers import numbers as numbers_for
from kiosk.engine.odds import Forecast, Played
from kiosk.language.messages import Message, _, _n

KNOWN = Path(__file__).with_name("odds.csv")  # written by tests/benchmarks/known_odds.py

_MOVES_BETWEEN_YIELDS = 5


@lru_cache(maxsize=16)  # so that an owner's own numbers are tried once, and not at each visit
def forecast(numbers: Numbers) -> Forecast:
    return Forecast((_("Humans"), _("Alien")), _games(numbers), _length)


@cache
def known() -> Mapping[Numbers, Played]:
    """Returns the results with the box's own numbers, which were played beforehand."""
    with KNOWN.open(encoding="utf-8", newline="") as file:
        return {
            numbers_for(row["difficulty"], any_contact_turns=int(row["any_contact_turns"])): Played(
                int(row["wins"]), int(row["rounds"]), int(row["games"])
            )
            for row in csv.DictReader(file)
        }


def _games(numbers: Numbers) -> Iterator[Played | None]:
    if numbers in known():
        yield known()[numbers]
    start, rng = engine.start(numbers), Random(1)
    while True:
        for count, (_move, state) in enumerate(simulate.play(start, "sensible", rng), 1):
            if state.winner:
                yield Played(state.winner is Side.HUMANS, state.round)
            elif count % _MOVES_BETWEEN_YIELDS == 0:
                yield None


def _length(rounds: float) -> Message:
    return _n("About {n} round", "About {n} rounds", round(rounds))

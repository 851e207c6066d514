"""Rewrites a game's odds.csv: `python -m tests.benchmarks.known_odds party`, or `coop`.

Run it after any change to that game's rules, numbers, levers or bots.
"""

import csv
import sys
from itertools import product
from multiprocessing import Pool
from random import Random

from kiosk.coop.bots import forecast
from kiosk.coop.bots import simulate as coop_bots
from kiosk.coop.pieces import Side as CoopSide
from kiosk.coop.rules import engine
from kiosk.coop.rules.numbers import DIFFICULTIES, numbers
from kiosk.engine.odds import GAMES
from kiosk.party import rules
from kiosk.party.balance import known_odds
from kiosk.party.balance.modes import Cell, options_for, tuned
from kiosk.party.bots import simulate
from kiosk.party.settings import Mode

CLASSIC_EYES = 0.75, 1.25, 2, 3.2
FIRST = 3  # co-op games, whose moves are counted so that a test can tell when the file is stale


def party_row(mode, seats, eye):
    start, rng = rules.start(seats, options_for(mode, seats, eye)), Random(seats)
    wins = votes = 0
    for _ in range(GAMES):
        steps = list(simulate.play(start, rng, eye))
        wins += steps[-1][1].winner is rules.Side.INNOCENT
        votes += sum(isinstance(move, rules.Vote) for move, _state in steps)
    return mode, seats, f"{eye:g}", GAMES, wins, votes


def coop_row(difficulty, any_contact_turns, games=GAMES):
    start, rng = engine.start(numbers(difficulty, any_contact_turns=any_contact_turns)), Random(1)
    wins = rounds = first_moves = 0
    for game in range(games):
        steps = list(coop_bots.play(start, "sensible", rng))
        wins += steps[-1][1].winner is CoopSide.HUMANS
        rounds += steps[-1][1].round
        first_moves += len(steps) * (game < FIRST)
    return difficulty, any_contact_turns, games, wins, rounds, first_moves


def party_cells():
    sizes = sorted({cell.seats for cell in tuned()})
    return [*(Cell(Mode.CLASSIC, *one) for one in product(sizes, CLASSIC_EYES)), *tuned()]


def write(path, heading, row_of, cells):
    with Pool() as pool:
        rows = pool.starmap(row_of, cells, chunksize=1)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows([heading.split(), *rows])


if __name__ == "__main__":
    if sys.argv[1] == "coop":
        heading = "difficulty any_contact_turns games wins rounds first_moves"
        write(forecast.KNOWN, heading, coop_row, list(product(DIFFICULTIES, (0, 1))))
    else:
        write(known_odds.KNOWN, "mode seats eye games wins votes", party_row, party_cells())

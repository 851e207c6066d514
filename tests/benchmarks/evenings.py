"""Holds whole evenings to their targets: `python -m tests.benchmarks.evenings`.

Its seeds are not the tuner's. It prints the rows of the table in docs/developers/balance.md.
"""

import argparse
from functools import partial
from itertools import islice, product
from random import Random

from kiosk.party.balance.evenings import play_an_evening
from kiosk.party.balance.modes import options_for
from kiosk.party.bots.simulate import figures
from kiosk.party.rules import Side
from kiosk.party.settings import Mode
from tests.benchmarks.tune import LEEWAY, MOST_VOTES

EYES = (0.8, 1.3, 2.4, None)  # None: the bots whose infected vote together
TARGETS = {3: (0.30, 0.70), 5: (0.35, 0.65)}  # the innocent's wins, by the number of the game


def measure(mode, seats, eye, evenings, seed):
    """The innocent's share of the wins, and the mean votes, in each of an evening's five games."""
    rng, rules_at = (
        Random(f"evenings {seed} {mode} {seats} {eye}"),
        partial(options_for, mode, seats),
    )
    played = [list(islice(play_an_evening(seats, rules_at, rng, eye), 5)) for _ in range(evenings)]
    results = [figures(games, eye) for games in zip(*played, strict=True)]
    return [(one["wins"][Side.INNOCENT] / evenings, one["mean_votes"]) for one in results]


def is_on_target(games):
    return all(
        least <= games[number - 1][0] <= most and games[number - 1][1] <= MOST_VOTES
        for number, (least, most) in TARGETS.items()
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--modes", nargs="+", type=Mode, choices=LEEWAY, default=list(LEEWAY))
    parser.add_argument("--seats", nargs="+", type=int, default=(5, 7, 10, 16))
    parser.add_argument("--evenings", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for mode, seats in product(args.modes, args.seats):
        row = [measure(mode, seats, eye, args.evenings, args.seed) for eye in EYES]
        cells = [
            ", ".join(f"{100 * won:.0f}" for won, _votes in games[::2])
            + " MISSED" * (not is_on_target(games))
            for games in row
        ]
        votes = max(votes for games in row for _won, votes in games[2::2])
        print(f"| {mode.title()} | {seats} | {' | '.join(cells)} | {votes:.1f} |", flush=True)


if __name__ == "__main__":
    main()

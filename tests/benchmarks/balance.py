"""Holds each mode's levers to their targets: `python -m tests.benchmarks.balance`.

Its seeds are not the tuner's. It prints the rows of the table in docs/developers/balance.md, then
each cell that misses a target.
"""

import argparse
from itertools import product
from random import Random

from kiosk.party.balance.modes import options_for
from kiosk.party.bots.simulate import simulate
from kiosk.party.rules import Side
from kiosk.party.settings import Mode
from tests.benchmarks.tune import FEWEST_DAYS, LEEWAY, MOST_VOTES


def measure(mode, seats, eye, games, seed):
    """The innocent's share of the wins, the mean votes and the mean days."""
    rng = Random(f"check {seed} {mode} {seats} {eye:g}")
    result = simulate(seats, range(games), options_for(mode, seats, eye), rng, eye)
    return result["wins"][Side.INNOCENT] / games, result["mean_votes"], result["mean_days"]


def is_on_target(mode, seats, won, votes, days):
    is_a_good_length = votes <= MOST_VOTES and (days >= FEWEST_DAYS or seats < 7)
    return round(abs(won - 0.5), 6) <= LEEWAY[mode] and (is_a_good_length or mode is Mode.OUTPOST)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--modes", nargs="+", type=Mode, choices=LEEWAY, default=list(LEEWAY))
    parser.add_argument("--seats", nargs="+", type=int, default=range(5, 31))
    parser.add_argument("--eyes", nargs="+", type=float, default=(1, 1.5, 2))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--each", action="store_true", help="print every cell")
    args, listed = parser.parse_args(), []
    for mode, eye in product(args.modes, args.eyes):
        cells = {seats: measure(mode, seats, eye, args.games, args.seed) for seats in args.seats}
        wins, votes, days = zip(*cells.values(), strict=True)
        print(
            f"| {mode.title()} | {eye:g} | {min(wins):.0%} to {max(wins):.0%}"
            f" | {min(votes):.1f} to {max(votes):.1f} | {min(days):.1f} to {max(days):.1f} |",
            flush=True,
        )
        for seats, figures in cells.items():
            mark = "" if is_on_target(mode, seats, *figures) else "MISSED "
            if mark or args.each:
                text = "{:.1%}, {:.2f} votes, {:.2f} days".format(*figures)
                listed.append(f"{mark}{mode} at {seats} seats and eye {eye:g}: {text}")
    print(*listed, sep="\n")


if __name__ == "__main__":
    main()

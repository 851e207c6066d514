"""The touches that a co-op round takes: `python -m tests.benchmarks.touches`."""

from collections import Counter
from statistics import median

from kiosk.coop.pieces import ROOMS
from tests.coop.owner import Owner
from tests.coop.play import bot_game


def rounds_of_six(table):
    """The touches in each round that six characters began and ended."""
    whole = {state.round - 1 for state in table.game.states if len(state.living) == 6}
    return [table.touched.count(number) for number in whole if number > 0]


def every_round(table):
    """But for the last, which the ending cuts short."""
    return [table.touched.count(number) for number in range(1, table.game.state.round)]


def full_game(games, rounds=every_round):
    return [n for seed in range(games) for n in rounds(bot_game(seed, abilities=1))]


def companion(games):
    """Everyone acts, and two of them meet."""
    return [n for seed in range(games) for n in rounds_of_six(bot_game(seed, Owner(3), deck=ROOMS))]


def companion_with_the_alien(games):
    """Likewise, in round 2, after a test has exposed it."""
    tables = (bot_game(seed, Owner(2, exposes=1), deck=ROOMS) for seed in range(games))
    return [table.touched.count(2) for table in tables]


if __name__ == "__main__":
    for name, counts in {
        "full game": full_game(100),
        "full game, while all six live": full_game(100, rounds_of_six),
        "companion": companion(100),
        "companion, with the Alien loose": companion_with_the_alien(100),
    }.items():
        print(f"{name}: median {median(counts)} of {len(counts)}", sorted(Counter(counts).items()))

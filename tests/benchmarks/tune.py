"""Chooses the levers, and rewrites levers.csv: `python -m tests.benchmarks.tune`.

In each cell, sets of levers race: the one that could still be the best plays the next batch of
games, until that is one whose figures are sure enough. The field starts with what the table holds
for this cell and those near it, and takes in the neighbours of any set that keeps the lead.
If the winner is a poor one, the race goes on with a far wider field, and more patience.
"""

import argparse
import csv
import math
from dataclasses import dataclass, replace
from itertools import product
from random import Random

from kiosk.party.balance import modes
from kiosk.party.balance.modes import Cell
from kiosk.party.bots.simulate import simulate
from kiosk.party.rules import Counted, Options, Side
from kiosk.party.settings import Mode
from tests.party.table import EVERY_ROLE

SIZES = (*range(5, 31), *range(35, 61, 5))
EYES = (1, 1.25, 1.5, 1.75, 2, 2.5)
LEEWAY = {Mode.FAIR: 0.10, Mode.OUTPOST: 0.15}  # of the innocent's wins, either side of a half
MOST_VOTES = 10
FEWEST_DAYS = 2.5  # from seven seats up

HOPE = 1.3  # standard errors, in a set's favour while it races
DOUBT = 2.5  # and against it, before it is chosen
POOR = 2  # badness, apart from that of the levers themselves
ODDS_POWER = 2.2  # the innocent's odds go roughly as this power of the eye
SPREAD_OF_VOTES, SPREAD_OF_DAYS = 2.8, 1.0  # typical standard deviations


@dataclass(frozen=True)
class Figures:
    games: int = 0
    won: float = 0.5
    votes: float = 0
    days: float = 3

    def error(self, spread):
        return spread / math.sqrt(self.games or 1)

    def and_more(self, result):
        games = self.games + result["games"]
        share = result["games"] / games
        found = result["wins"][Side.INNOCENT] / result["games"]
        pairs = zip(
            (self.won, self.votes, self.days),
            (found, result["mean_votes"], result["mean_days"]),
            strict=True,
        )
        return Figures(games, *(old + (new - old) * share for old, new in pairs))

    def hint(self, eye_ratio):
        """A rough guess for a neighbouring cell, which saves trying what is hopeless there."""
        won = self.won * eye_ratio**ODDS_POWER
        return replace(self, games=min(self.games, 30), won=won / (won + 1 - self.won))


def plain(cell):
    if cell.mode is Mode.FAIR:
        return Options()
    roles = tuple(role for role in EVERY_ROLE if not Options(roles=(role,)).problem(cell.seats))
    return Options(roles=roles, events=True, questions=True)


def harshness(cell, options):
    return (
        (options.victims - 1)
        + options.head_start
        + 0.5 * options.spare_tests
        + 0.7 * (options.last_chance is not None)
        + 0.7 * (not options.one_test_on_day_one)
        + 25 * (len(plain(cell).roles) - len(options.roles))
    )


def badness(cell, options, figures, hope):
    off = max(abs(figures.won - 0.5) - hope * figures.error(0.5), 0)
    votes = figures.votes - hope * figures.error(SPREAD_OF_VOTES)
    days = figures.days + hope * figures.error(SPREAD_OF_DAYS)
    return (
        harshness(cell, options)
        + (off / 0.035) ** 2
        + 300 * max(off - (LEEWAY[cell.mode] - 0.04), 0)
        + 15 * max(votes - (MOST_VOTES - 0.4), 0)
        + 3 * max(3 - days, 0)
        + 8 * max(2 - days, 0)
        + 100 * max(FEWEST_DAYS + 0.07 - days, 0) * (cell.seats >= 7 and cell.mode is Mode.FAIR)
    )


def is_sure(cell, figures):
    if cell.seats > 30:
        return figures.games >= 200
    fits = (
        abs(figures.won - 0.5) + DOUBT * figures.error(0.5) < LEEWAY[cell.mode] - 0.025
        and figures.votes + DOUBT * figures.error(SPREAD_OF_VOTES) < MOST_VOTES - 0.1
    )
    return figures.games >= (700 if fits else 2000)


def neighbours(cell, options):
    """Every set that differs in two levers at most, each by one step."""
    steps = {
        "victims": (options.victims - 1, options.victims + 1),
        "spare_tests": (options.spare_tests - 1, options.spare_tests + 1),
        "head_start": (not options.head_start,),
        "last_chance": (None if options.last_chance else _other_count(cell),),
        "one_test_on_day_one": (not options.one_test_on_day_one,),
        "roles": [tuple(r for r in plain(cell).roles if r is not role) for role in options.roles],
    }
    changes = [{lever: value} for lever, values in steps.items() for value in values]
    return [replace(options, **(one | other)) for one, other in product(changes, repeat=2)]


def every_set_near(cell, options):
    counts = (None, _other_count(cell))
    victims = range(options.victims - 2, options.victims + 4)
    for victim, spare, head, count, one in product(victims, range(5), (0, 1), counts, (0, 1)):
        yield replace(
            plain(cell),
            victims=victim,
            spare_tests=spare,
            head_start=bool(head),
            last_chance=count,
            one_test_on_day_one=bool(one),
        )


def _other_count(cell):
    return next(c for c in Counted if c is not Options().for_table_of(cell.seats).last_chance)


def suited(cell, options):
    """Another cell's levers, for this one. A count that is this size's default is no change."""
    is_default = options.last_chance is Options().for_table_of(cell.seats).last_chance
    base = plain(cell)
    options = replace(options, roles=base.roles, events=base.events, questions=base.questions)
    return replace(options, last_chance=None) if is_default else options


class Race:
    def __init__(self, cell, hints):
        self.cell, self.hints, self.rng = cell, hints, Random(f"tune {cell}")
        self.played, self.field, self.widened = {}, {}, set()
        self.hope = HOPE

    @property
    def games(self):
        return sum(figures.games for figures in self.played.values())

    def winner(self, starters):
        cell = self.cell
        if cell.seats > 30:
            return self.run(starters, 700)
        best = self.run(starters, 4000)
        if badness(cell, best, self.played[best], 0) - harshness(cell, best) > POOR:
            self.hope, self.hints = DOUBT, {}  # a good set may have had a bad start
            wider = [*self.field, *every_set_near(cell, best)]
            return self.run(wider, 14_000 if cell.seats > 12 else 30_000)
        return best

    def enter(self, entrants):
        for options in entrants:
            if not options.problem(self.cell.seats):
                figures = self.played.get(options) or self.hints.get(options, Figures())
                self.field[options] = badness(self.cell, options, figures, self.hope)

    def run(self, entrants, most_games):
        cell, played = self.cell, self.played
        self.enter(entrants)
        while True:
            is_late = self.games >= most_games  # so the best so far is only made sure of
            if is_late:
                leader = min(played, key=lambda one: badness(cell, one, played[one], -1))
            else:
                leader = min(self.field, key=self.field.get)
            figures = played.get(leader, Figures())
            if figures.games >= 60 and leader not in self.widened and not is_late:
                self.widened.add(leader)
                # A day uses one spare test at most, so a larger stock would be the same game.
                self.enter(n for n in neighbours(cell, leader) if n.spare_tests <= figures.days)
            elif is_sure(cell, figures):
                return leader
            else:
                batch = range(max(15, figures.games // 3))
                played[leader] = figures.and_more(
                    simulate(cell.seats, batch, leader, self.rng, cell.eye)
                )
                self.enter([leader])


def write(table):
    rows = [
        {
            "mode": cell.mode,
            "seats": cell.seats,
            "eye": f"{cell.eye:g}",
            "victims": options.victims,
            "spare_tests": options.spare_tests,
            "head_start": int(options.head_start),
            "last_chance": options.last_chance,
            "one_test_on_day_one": int(options.one_test_on_day_one),
            "roles": " ".join(options.roles),
        }
        for cell, options in sorted(table.items())
    ]
    with modes.LEVERS.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]), lineterminator="\n")
        writer.writeheader()
        writer.writerows(rows)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--modes", nargs="+", type=Mode, choices=LEEWAY, default=list(LEEWAY))
    parser.add_argument("--seats", nargs="+", type=int, default=SIZES)
    parser.add_argument("--eyes", nargs="+", type=float, default=EYES)
    args = parser.parse_args()
    table = dict(modes.tuned())
    for seats, mode in product(args.seats, args.modes):
        known = {}
        for eye in args.eyes:
            cell = Cell(mode, seats, eye)
            near = [
                options
                for other, options in table.items()
                if other.mode is mode and 0 <= seats - other.seats <= (2 if seats <= 30 else 5)
                if 0 <= eye - other.eye <= 0.5
            ]
            race = Race(cell, {one: figures.hint(eye / at) for one, (at, figures) in known.items()})
            table[cell] = race.winner(suited(cell, options) for options in [*near, plain(cell)])
            known |= {options: (eye, figures) for options, figures in race.played.items()}
            best = race.played[table[cell]]
            print(
                f"{mode} {seats} seats, eye {eye:g}: {best.won:.0%}, {best.votes:.1f} votes,"
                f" {best.days:.1f} days; {len(race.played)} sets played {race.games} games",
                flush=True,
            )
        write(table)


if __name__ == "__main__":
    main()

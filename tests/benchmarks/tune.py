"""Chooses the levers, and rewrites levers.csv: `python -m tests.benchmarks.tune`.

Each size of table has a ladder, with a rung for each eye. A good ladder is fair on every rung, and
goes from one to the next by a step that is easy to explain.

Ladders race: the one that could still be the best plays the next batch of games on each rung, until
that is one whose figures are sure enough. The field starts with what the file holds for this size
and those near it, and takes in the neighbours of any set of levers that keeps the lead.
"""

import argparse
import csv
import heapq
import math
from dataclasses import dataclass, replace
from functools import cache
from itertools import product, starmap
from operator import itemgetter
from random import Random

from kiosk.party import rules
from kiosk.party.balance import modes
from kiosk.party.balance.modes import Cell, is_likely
from kiosk.party.balance.skill import ODDS_POWER, START
from kiosk.party.bots.simulate import simulate
from kiosk.party.rules import Counted, Options, Side
from kiosk.party.settings import Mode
from tests.party.table import EVERY_ROLE

SIZES = (*range(5, 31), *range(35, 61, 5))
EYES = (0.55, 0.75, 1, START, 1.5, 2, 2.5, 3.2)
LEEWAY = {Mode.FAIR: 0.10, Mode.OUTPOST: 0.15}  # of the innocent's wins, either side of a half
# For the bots whose infected vote together, whom the box takes for a table with a poor eye
TOGETHER = {0.55: (0.45, 0.63), 0.75: (0.42, 0.6), 1: (0.38, 0.6), START: (0.25, 0.6)}
MOST_VOTES = 10
FEWEST_DAYS = 2.5  # from seven seats up

HOPE = 1.3  # standard errors, in a set's favour while it races
DOUBT = 2.5  # and against it, before it is chosen
CONTENDERS = 30  # for each rung, at any one time
WORTH = (1.2, 0.7, 0.8, 0.5, 0.6, 0.1)  # a step of each lever, in the log of the odds, roughly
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
        """A rough guess for another rung, which saves trying what is hopeless there."""
        won = min(max(self.won, 0.03), 0.97)
        odds = won / (1 - won) * eye_ratio**ODDS_POWER
        return replace(self, games=min(self.games, 25), won=odds / (1 + odds))

    def shifted(self, log_odds):
        """A rougher one still, for other levers."""
        return replace(self.hint(math.exp(log_odds / ODDS_POWER)), games=9)


def plain(cell):
    options = Options(two_ballots_to_test=True)
    if cell.mode is Mode.FAIR:
        return options
    roles = tuple(role for role in EVERY_ROLE if not Options(roles=(role,)).problem(cell.seats))
    return replace(options, roles=roles, events=True, questions=True)


@cache
def help_given(cell, options):
    """Each lever, as a number that is higher where it helps the innocent."""
    return (
        -options.victims,
        options.extra_tests,
        options.spare_tests,
        -options.head_start,
        options.for_table_of(cell.seats).last_chance is Counted.AWARE,
        not options.one_test_on_day_one,
    )


@cache
def harshness(cell, options):
    start = rules.start(cell.seats, options)
    begins_as_a_last_chance = options.first_infected + options.victims >= rules.last_chance_at(
        start
    )
    return (
        0.7 * (options.places - 1) / max(cell.seats / 12, 1)
        + 0.7 * options.head_start
        + 0.3 * options.spare_tests
        + 0.5 * (options.last_chance is not None)
        + 0.5 * (not options.one_test_on_day_one)
        + 4 * begins_as_a_last_chance
    )


@cache
def oddness(easier, harder):
    """How hard a step is to explain: many levers, or one that goes the wrong way."""
    moves = [more - less for more, less in zip(easier, harder, strict=True)]
    return sum(0.3 if move > 0 else 4 for move in moves if move)


def misfit(cell, figures, together, hope):
    off = max(abs(figures.won - 0.5) - hope * figures.error(0.5), 0)
    held = (figures, together) if cell.seats <= 16 else (figures,)
    votes = max(one.votes - hope * one.error(SPREAD_OF_VOTES) for one in held)
    days = figures.days + hope * figures.error(SPREAD_OF_DAYS)
    least, most = TOGETHER.get(cell.eye, (0, 1))
    beyond = max(least - together.won, together.won - most) - hope * together.error(0.5)
    return (
        (off / 0.04) ** 2
        + 200 * max(off - (LEEWAY[cell.mode] - 0.04), 0) * (1 <= cell.eye <= 2)
        + (60 if cell.seats <= 16 else 8) * max(beyond, 0) * bool(together.games)
        + 15 * max(votes - (MOST_VOTES - 0.4), 0)
        + 3 * max(3 - days, 0)
        + 8 * max(2 - days, 0)
        + 100 * max(FEWEST_DAYS + 0.07 - days, 0) * _must_last(cell)
    )


def _must_last(cell):
    return cell.seats >= 7 and cell.mode is Mode.FAIR and cell.eye <= 2


def is_sure(cell, figures):
    if cell.seats > 30:
        return figures.games >= 120
    if not 1 <= cell.eye <= 2:
        return figures.games >= (400 if cell.seats <= 16 else 200)
    fits = (
        abs(figures.won - 0.5) + DOUBT * figures.error(0.5) < LEEWAY[cell.mode] - 0.01
        and figures.votes + DOUBT * figures.error(SPREAD_OF_VOTES) < MOST_VOTES - 0.1
    )
    return figures.games >= (300 if fits else 900)


def neighbours(cell, options):
    """Every set that differs in two levers at most, each by one step."""
    steps = {
        "victims": (options.victims - 1, options.victims + 1),
        "extra_tests": (options.extra_tests - 1, options.extra_tests + 1),
        "spare_tests": (options.spare_tests - 1, options.spare_tests + 1),
        "head_start": (not options.head_start,),
        "last_chance": (None if options.last_chance else _other_count(cell),),
        "one_test_on_day_one": (not options.one_test_on_day_one,),
    }
    changes = [(lever, value) for lever, values in steps.items() for value in values]
    return [replace(options, **dict(some)) for some in product(changes, repeat=2)]


def _other_count(cell):
    return next(c for c in Counted if c is not Options().for_table_of(cell.seats).last_chance)


def suited(cell, options):
    """Another cell's levers, for this one. A count that is this size's default is no change."""
    is_default = options.last_chance is Options().for_table_of(cell.seats).last_chance
    base = plain(cell)
    options = replace(options, roles=base.roles, events=base.events, questions=base.questions)
    return replace(options, last_chance=None) if is_default else options


class Race:
    """Tunes one mode at one size."""

    def __init__(self, mode, seats):
        self.cells = [Cell(mode, seats, eye) for eye in EYES]
        self.rng, self.games = Random(f"tune {mode} {seats}"), 0
        self.played = {}  # options: the figures at each eye
        self.together = {}  # options: the figures of the bots whose infected vote together
        self.fields = {cell: {} for cell in self.cells}  # options: the least badness it may have
        self.widened = set()
        self.guesses = {}  # options that have yet to play: an eye, and their likely figures at it

    def run(self, entrants, most_games):
        self.enter(entrants)
        while True:
            is_late = self.games >= most_games  # so the best so far is only made sure of
            ladder = self.best_ladder(self.doubted if is_late else self.fields.get)
            unsure = [rung for rung in ladder.items() if not is_sure(rung[0], self.measured(*rung))]
            if not unsure:
                return ladder
            for cell, options in unsure:
                self.play(cell, options)
                if not is_late:
                    self.widen(cell, options)

    def best_ladder(self, field_of):
        """The cheapest path through the rungs' leading contenders, by Viterbi's method."""
        paths = [(0, None, ())]
        for cell in self.cells:
            field, extended = field_of(cell), []
            for options in heapq.nsmallest(CONTENDERS, field, key=field.get):
                levers = help_given(cell, options)
                cost, path = min(
                    (
                        (cost + (oddness(last, levers) if last else 0), path)
                        for cost, last, path in paths
                    ),
                    key=itemgetter(0),
                )
                extended.append((cost + field[options], levers, (*path, options)))
            paths = extended
        return dict(zip(self.cells, min(paths, key=itemgetter(0))[2], strict=True))

    def doubted(self, cell):
        tried = [one for one, figures in self.played.items() if cell.eye in figures]
        return {options: self.badness(cell, options, -1) for options in tried}

    def measured(self, cell, options):
        return self.played.get(options, {}).get(cell.eye, Figures())

    def badness(self, cell, options, hope):
        figures = self.measured(cell, options)
        if not figures.games and (known := self.played.get(options) or self.guesses.get(options)):
            nearest = min(known, key=lambda eye: abs(math.log(eye / cell.eye)))
            figures = known[nearest].hint(cell.eye / nearest)
        together = self.together.get(options) if cell.eye in TOGETHER else None
        return harshness(cell, options) + misfit(cell, figures, together or Figures(), hope)

    def enter(self, entrants):
        for options, cell in product(dict.fromkeys(entrants), self.cells):
            if not options.problem(cell.seats) and is_likely(options, cell.seats):
                self.fields[cell][options] = self.badness(cell, options, HOPE)

    def widen(self, cell, options):
        figures = self.measured(cell, options)
        if (mark := (options, figures.games > 100)) in self.widened:
            return
        self.widened.add(mark)
        # A day uses one spare test at most, so a larger stock would be the same game.
        near = [one for one in neighbours(cell, options) if one.spare_tests <= figures.days]
        near = [one for one in near if not one.problem(cell.seats)]
        for one in near:
            steps = zip(WORTH, help_given(cell, one), help_given(cell, options), strict=True)
            shift = sum(worth * (new - old) for worth, new, old in steps)
            self.guesses[one] = {cell.eye: figures.shifted(shift)}
        self.enter(near)

    def play(self, cell, options):
        figures, together = self.measured(cell, options), self.together.get(options, Figures())
        batch = range(max(14, figures.games // 3))
        figures = figures.and_more(simulate(cell.seats, batch, options, self.rng, cell.eye))
        self.played.setdefault(options, {})[cell.eye] = figures
        self.games += len(batch)
        most = 900 if cell.seats <= 16 else 40 * (cell.seats <= 30)
        if (
            cell.eye in TOGETHER
            and figures.games > 28
            and together.games < min(figures.games, most)
        ):
            self.together[options] = together.and_more(
                simulate(cell.seats, batch, options, self.rng)
            )
            self.games += len(batch)
        self.enter([options])

    def report(self, cell, options):
        figures, together = self.measured(cell, options), self.together.get(options)
        return (
            f"{cell.mode} {cell.seats} seats, eye {cell.eye:g}: {figures.won:.0%},"
            f" {figures.votes:.1f} votes, {figures.days:.1f} days;"
            f" levers {tuple(map(int, help_given(cell, options)))}"
        ) + (f"; together {together.won:.0%}, {together.votes:.1f} votes" if together else "")


def write(table):
    rows = [
        {
            "mode": cell.mode,
            "seats": cell.seats,
            "eye": f"{cell.eye:g}",
            "victims": options.victims,
            "extra_tests": options.extra_tests,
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


def starters(table, cell):
    """What the file holds for this size and its neighbours, and some with more tests a vote."""
    reach = 1 if cell.seats <= 30 else 5
    near = [
        suited(cell, options)
        for other, options in table.items()
        if other.mode is cell.mode and abs(cell.seats - other.seats) <= reach
    ]
    wider = [
        replace(
            plain(cell), victims=max(cell.seats // share, 1), extra_tests=extra, spare_tests=spare
        )
        for share, extra, spare in product((5, 7), {1, cell.seats // 10, cell.seats // 6}, (1, 3))
    ]
    return [plain(cell), *near, *wider]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--modes", nargs="+", type=Mode, choices=LEEWAY, default=list(LEEWAY))
    parser.add_argument("--seats", nargs="+", type=int, default=SIZES)
    args = parser.parse_args()
    table = dict(modes.tuned())
    for seats, mode in product(args.seats, args.modes):
        race, most_games = (
            Race(mode, seats),
            40_000 if seats <= 16 else 14_000 if seats <= 30 else 5000,
        )
        ladder = race.run(starters(table, race.cells[0]), most_games)
        print(*starmap(race.report, ladder.items()), f"{race.games} games", sep="\n", flush=True)
        table |= ladder
        write(table)


if __name__ == "__main__":
    main()

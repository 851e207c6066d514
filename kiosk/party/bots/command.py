"""The party game's part of the `simulate` command."""

import re
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import fields, replace
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from kiosk.errors import BadInput, quoted
from kiosk.party.balance import skill
from kiosk.party.balance.modes import options_for
from kiosk.party.bots import dog
from kiosk.party.bots.simulate import simulate
from kiosk.party.record.rulebook import read_role
from kiosk.party.rules import MIN_SEATS, Counted, Options, Role, Side, Tie
from kiosk.party.rules.dog import FEWEST, MOST
from kiosk.party.settings import Mode
from kiosk.party.text.roles import ROLES

_MOST_CHARTED = 20  # seats, unless --players asks for more
_WORST_EYE, _BEST_EYE = 0.001, 1_000_000


class PartySimulator:
    def add_arguments(self, parser: ArgumentParser) -> None:
        modes = [mode.value for mode in Mode]
        parser.add_argument("--mode", choices=modes, type=str.lower, default=Mode.CLASSIC)
        parser.add_argument(
            "--eye", type=_eye, metavar="X", help="the table's skill, where 1 is guessing"
        )
        parser.add_argument("--tie", choices=[tie.value for tie in Tie], type=str.lower)
        parser.add_argument("--last-chance", choices=[c.value for c in Counted], type=str.lower)
        parser.add_argument("--one-test-on-day-one", action=BooleanOptionalAction)
        parser.add_argument("--victims", type=int, metavar="N")
        parser.add_argument("--spare-tests", type=int, metavar="N")
        parser.add_argument("--head-start", action=BooleanOptionalAction)
        parser.add_argument(
            "--roles", type=_roles, metavar="A,B", help=f"any of {', '.join(ROLES)}; or none"
        )
        parser.add_argument("--events", action=BooleanOptionalAction)
        parser.add_argument("--questions", action=BooleanOptionalAction)
        parser.add_argument(
            "--chart",
            type=Path,
            metavar="FILE.svg",
            help="play every table size, and draw the wins",
        )

    def run(
        self, args: Namespace, rng: Random, with_a_bar: Callable[[int], Iterable[object]]
    ) -> Iterator[tuple[Mapping[str, Any], str]]:
        mode = Mode(args.mode)
        if mode is Mode.DOG:
            _check_for_the_dog(args)
            yield {"mode": mode, **dog.simulate(args.players, with_a_bar(args.games), rng)}, ""
            return
        if args.players < MIN_SEATS:
            raise BadInput(f"--players: {args.players} can play only --mode dog")
        if not args.chart:
            options = _options(args, args.players)
            result = simulate(args.players, with_a_bar(args.games), options, rng, args.eye)
            yield {"mode": mode, **result}, ""
            return
        from kiosk.party.bots import chart  # matplotlib is slow to import

        chart.check(args.chart)
        sizes = range(MIN_SEATS, max(_MOST_CHARTED, args.players) + 1)
        tables = [(mode, seats, _options(args, seats)) for seats in sizes]
        if mode is not Mode.CLASSIC:
            tables = [(Mode.CLASSIC, seats, Options()) for seats in sizes] + tables
        games = iter(with_a_bar(args.games * len(tables)))
        results = [
            {"mode": played, **simulate(seats, islice(games, args.games), options, rng, args.eye)}
            for played, seats, options in tables
        ]
        next(games, None)  # finishes the progress bar
        chart.draw(results, args.chart)
        for result in results:
            won, days = result["wins"][Side.INNOCENT] / result["games"], result["mean_days"]
            which = "" if mode is Mode.CLASSIC else f"{result['mode'].title()}, "
            wins = f"the innocent win {won:5.1%}, in {days:.1f} days"
            yield result, f"{which}{result['players']:2} players: {wins}"


def _options(args: Namespace, seats: int) -> Options:
    """Returns the mode's options, changed by any that were given as flags."""
    flags: dict[str, Any] = {
        **vars(args),
        "tie": args.tie and Tie(args.tie),
        "last_chance": args.last_chance and Counted(args.last_chance),
    }
    given = {one.name: flags[one.name] for one in fields(Options) if flags[one.name] is not None}
    options = replace(
        options_for(Mode(args.mode), seats, args.eye or skill.START, args.questions), **given
    )
    if problem := options.problem(seats):
        raise BadInput(re.sub(r"'(\w+)'", lambda name: f"--{name[1].replace('_', '-')}", problem))
    return options


def _check_for_the_dog(args: Namespace) -> None:
    if not FEWEST <= args.players <= MOST:
        raise BadInput(f"--players: The Dog has {FEWEST} to {MOST} seats, not {args.players}")
    for flag in ("eye", "chart", *(one.name for one in fields(Options))):
        if getattr(args, flag) is not None and (flag, args.questions) != ("questions", True):
            raise BadInput(f"--{flag.replace('_', '-')} is not for --mode dog")


def _eye(text: str) -> float:
    try:
        if _WORST_EYE <= float(text) <= _BEST_EYE:
            return float(text)
    except ValueError:
        pass
    raise ArgumentTypeError(
        f"must be a number from {_WORST_EYE} to {_BEST_EYE}, not {quoted(text)}"
    )


def _roles(text: str) -> tuple[Role, ...]:
    if text.strip().lower() == "none":
        return ()
    try:
        return tuple(read_role(name) for name in text.split(","))
    except BadInput as error:
        raise ArgumentTypeError(str(error)) from None

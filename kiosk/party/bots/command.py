"""The party game's part of the `simulate` command."""

import re
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import fields, replace
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from kiosk.engine.forms import one_of
from kiosk.errors import BadInput, quoted
from kiosk.party.balance import skill
from kiosk.party.balance.evenings import play_an_evening
from kiosk.party.balance.modes import options_for, tuned
from kiosk.party.bots import dog
from kiosk.party.bots.simulate import figures, simulate
from kiosk.party.record.rulebook import read_role
from kiosk.party.rules import MIN_SEATS, Counted, Event, Options, Role, Side, Tie
from kiosk.party.rules.dog import FEWEST, MOST
from kiosk.party.settings import Mode
from kiosk.party.text.radio import EVENTS
from kiosk.party.text.roles import ROLES

_MOST_CHARTED = 20  # seats, unless --players asks for more
_LONGEST_EVENING = 100  # games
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
        parser.add_argument("--extra-tests", type=int, metavar="N")
        parser.add_argument("--two-ballots-to-test", action=BooleanOptionalAction)
        parser.add_argument("--spare-tests", type=int, metavar="N")
        parser.add_argument("--head-start", action=BooleanOptionalAction)
        parser.add_argument(
            "--roles", type=_roles, metavar="A,B", help=f"any of {', '.join(ROLES)}; or none"
        )
        parser.add_argument("--events", action=BooleanOptionalAction)
        parser.add_argument("--events-left-out", type=_events, metavar="A,B")
        parser.add_argument("--questions", action=BooleanOptionalAction)
        parser.add_argument(
            "--evening",
            type=_evening,
            metavar="N",
            help="play evenings of N games on a new box, and give the figures of the last game",
        )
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
            yield _results(args, args.players, with_a_bar(args.games), rng), ""
            return
        from kiosk.party.bots import chart  # matplotlib is slow to import

        chart.check(args.chart)
        sizes = range(MIN_SEATS, max(_MOST_CHARTED, args.players) + 1)
        for seats in sizes:
            _options(args, seats, args.eye or skill.START)  # so that a bad one is refused at once
        beside = sizes if mode is not Mode.CLASSIC else ()
        games = iter(with_a_bar(args.games * (len(beside) + len(sizes))))
        results = [
            {
                "mode": Mode.CLASSIC,
                **simulate(seats, islice(games, args.games), Options(), rng, args.eye),
            }
            for seats in beside
        ]
        results += [_results(args, seats, islice(games, args.games), rng) for seats in sizes]
        next(games, None)  # finishes the progress bar
        chart.draw(results, args.chart)
        for result in results:
            won, days = result["wins"][Side.INNOCENT] / result["games"], result["mean_days"]
            which = "" if mode is Mode.CLASSIC else f"{result['mode'].title()}, "
            wins = f"the innocent win {won:5.1%}, in {days:.1f} days"
            yield result, f"{which}{result['players']:2} players: {wins}"


def _results(args: Namespace, seats: int, games: Iterable[object], rng: Random) -> dict[str, Any]:
    """Plays a game, or an evening, for each item of `games`."""
    mode, rules_at = Mode(args.mode), partial(_options, args, seats)
    if not args.evening:
        return {
            "mode": mode,
            **simulate(seats, games, rules_at(args.eye or skill.START), rng, args.eye),
        }
    for cell in tuned():
        if cell.seats == MIN_SEATS:
            rules_at(cell.eye)  # so that flags which a later step can't play are refused at once
    evenings = (play_an_evening(seats, rules_at, rng, args.eye) for _ in games)
    last_games = (next(islice(evening, args.evening - 1, None)) for evening in evenings)
    return {"mode": mode, **figures(last_games, args.eye), "evening": args.evening}


def _options(args: Namespace, seats: int, eye: float) -> Options:
    """Returns the mode's options for that eye, changed by any that were given as flags."""
    flags: dict[str, Any] = {
        **vars(args),
        "tie": args.tie and Tie(args.tie),
        "last_chance": args.last_chance and Counted(args.last_chance),
    }
    given = {one.name: flags[one.name] for one in fields(Options) if flags[one.name] is not None}
    options = replace(options_for(Mode(args.mode), seats, eye, args.questions), **given)
    if problem := options.problem(seats):
        raise BadInput(re.sub(r"'(\w+)'", lambda name: f"--{name[1].replace('_', '-')}", problem))
    return options


def _check_for_the_dog(args: Namespace) -> None:
    if not FEWEST <= args.players <= MOST:
        raise BadInput(f"--players: The Dog has {FEWEST} to {MOST} seats, not {args.players}")
    for flag in ("eye", "chart", "evening", *(one.name for one in fields(Options))):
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


def _events(text: str) -> tuple[Event, ...]:
    if text.strip().lower() == "none":
        return ()
    try:
        return tuple(Event(one_of("event", name, EVENTS)) for name in text.split(","))
    except BadInput as error:
        raise ArgumentTypeError(str(error)) from None


def _evening(text: str) -> int:
    if text.isdecimal() and len(text) < 4 and 1 <= int(text) <= _LONGEST_EVENING:
        return int(text)
    raise ArgumentTypeError(f"must be 1 to {_LONGEST_EVENING} games, not {quoted(text)}")

"""The `demo` command: checks its names, and has bots play."""

import asyncio
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from pathlib import Path

from kiosk import names
from kiosk.app.folders import Folders
from kiosk.commands.arguments import number
from kiosk.commands.speech import Speech, add_language
from kiosk.config import Config
from kiosk.demo import runner
from kiosk.errors import BadInput
from kiosk.games import games


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", default="party", choices=list(games()), type=str.lower)
    parser.add_argument("--players", type=number(int, 1, games().most_players), metavar="N")
    parser.add_argument("--names", metavar="A,B,...", help="the players' names, in seat order")
    parser.add_argument("--seed", type=int, metavar="S", help="the same seed plays the same game")
    parser.add_argument("--speed", type=number(float, 0.1, 1000), default=1, metavar="X")
    parser.add_argument("--touch", action="store_true", help="play by the screen alone")
    parser.add_argument("--no-buzzers", action="store_true", help="play with buttons alone")
    parser.add_argument("--upright", action="store_true", help="draw for a screen that stands")
    parser.add_argument("--shots", type=Path, metavar="DIR", help="save a PNG of each screen here")
    add_language(parser)
    for code in games().values():
        for flag in code.demo_flags:
            name, choices = f"--{flag.name}", list(map(str, flag.choices))
            if choices:
                parser.add_argument(name, choices=choices, type=str.lower, help=flag.help)
            else:
                parser.add_argument(name, action="store_true", help=flag.help)


def run(args: Namespace, config: Config) -> None:
    folders = Folders.of(args.data_dir, config.own_lines)
    plan = runner.Demo(
        args.game,
        _names(args),
        args.seed,
        args.speed,
        by_touch=args.touch,
        with_buzzers=not args.no_buzzers,
        shots=args.shots,
        keeps_games=args.data_dir is not None,
        flags=_own_flags(args),
        language=Speech.of(folders, args.language).language.code,
        is_upright=args.upright,
    )
    games()[args.game].check_demo(len(plan.names), plan.flags)
    asyncio.run(runner.play(plan, config, folders))


def _own_flags(args: Namespace) -> dict[str, str | bool]:
    given = {}
    for game, code in games().items():
        for flag in code.demo_flags:
            if value := getattr(args, flag.name):
                if game != args.game:
                    raise BadInput(f"--{flag.name} is for `demo {game}`, not `demo {args.game}`")
                given[flag.name] = value
    return given


def _names(args: Namespace) -> Sequence[str]:
    least, usual, most = games().specs[args.game].players
    flag, count, seated = "--players", args.players or usual, runner.NAMES
    if args.names is not None:
        try:
            seated = tuple(map(names.check_new, names.check_all(args.names.split(","))))
        except BadInput as error:
            raise BadInput(f"--names: {error}") from None
        if args.players not in (None, len(seated)):
            raise BadInput(f"--names has {len(seated)} names, but --players is {args.players}")
        flag, count = "--names", len(seated)
    if not least <= count <= most:
        raise BadInput(f"{flag}: a game has {least} to {most} seats, not {count}")
    return seated[:count]

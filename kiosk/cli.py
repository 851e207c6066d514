"""The `thing-kiosk` command: its arguments, and its exit status."""

import argparse
import logging
import os
import sys
from collections.abc import Callable, Sequence
from importlib.metadata import version
from pathlib import Path

from kiosk import commands
from kiosk.coop.bot import BOTS
from kiosk.coop.rules.numbers import DEFAULT_DIFFICULTY, DIFFICULTIES
from kiosk.errors import KioskError, quoted
from kiosk.party.rules import MAX_SEATS, Counted, Tie

MAX_GAMES = 1_000_000
_LARGEST_ID = 2**63 - 1


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    logging.basicConfig(format="thing-kiosk: %(message)s")
    for stream in (sys.stdout, sys.stderr):
        # Records are UTF-8 wherever they are printed.
        getattr(stream, "reconfigure", dict)(encoding="utf-8", errors="backslashreplace")
    try:
        status: int | None = args.run(args, commands.read_config(args))
        sys.stdout.flush()
    except KioskError as error:
        print(f"thing-kiosk: {error}", file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as under `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:  # such as a folder that belongs to another user
        print(f"thing-kiosk: {error}", file=sys.stderr)
        return 1
    return status or 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="thing-kiosk",
        description="The game master of The Thing. With no command, it opens the box.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {version('thing-kiosk')}")
    parser.add_argument("--config", type=Path, metavar="FILE", help="the box's TOML file")
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="where games are kept")
    parser.set_defaults(run=commands.box)
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(run: Callable[..., int | None]) -> argparse.ArgumentParser:
        sub = subparsers.add_parser(
            run.__name__.replace("_", "-"),
            help=run.__doc__,
            description=run.__doc__,
            allow_abbrev=False,
        )
        sub.set_defaults(run=run)
        return sub

    demo = command(commands.demo)
    demo.add_argument("game", nargs="?", default="party", choices=commands.PLAYERS, type=str.lower)
    demo.add_argument("--players", type=_number(int, 1, MAX_SEATS), metavar="N")
    demo.add_argument("--names", metavar="A,B,...", help="the players' names, in seat order")
    demo.add_argument("--seed", type=int, metavar="S", help="the same seed plays the same game")
    demo.add_argument("--speed", type=_number(float, 0.1, 1000), default=1, metavar="X")
    demo.add_argument("--touch", action="store_true", help="play by the screen alone")
    demo.add_argument("--no-buzzers", action="store_true", help="play with buttons alone")
    demo.add_argument("--shots", type=Path, metavar="DIR", help="save a PNG of each screen here")

    replay = command(commands.replay)
    replay.add_argument("files", nargs="+", type=Path, metavar="FILE", help="- is standard input")
    replay.add_argument("--json", action="store_true", help="print where each game stands")

    export = command(commands.export)
    export.add_argument("--game", type=_number(int, 1, _LARGEST_ID), metavar="ID")

    games = command(commands.simulate).add_subparsers(dest="game", required=True)
    party, coop = (games.add_parser(game, allow_abbrev=False) for game in commands.PLAYERS)
    for simulate, (least, usual, most) in zip(
        (party, coop), commands.PLAYERS.values(), strict=True
    ):
        simulate.add_argument(
            "--players", type=_number(int, least, most), default=usual, metavar="N"
        )
        simulate.add_argument("--games", type=_number(int, 1, MAX_GAMES), default=1000, metavar="N")
        simulate.add_argument("--seed", type=int, metavar="S")
        simulate.add_argument("--json", action="store_true")
    party.add_argument("--tie", choices=[tie.value for tie in Tie], type=str.lower)
    party.add_argument("--last-chance", choices=[c.value for c in Counted], type=str.lower)
    party.add_argument("--one-test-on-day-one", action=argparse.BooleanOptionalAction)
    coop.add_argument(
        "--difficulty", choices=DIFFICULTIES, default=DEFAULT_DIFFICULTY, type=str.lower
    )
    coop.add_argument("--bot", choices=BOTS, default="sensible", type=str.lower)

    say = command(commands.say)
    say.add_argument("text", metavar="TEXT")
    say.add_argument("--out", type=Path, metavar="FILE.wav", help="write a file instead")

    wiring = command(commands.wiring)
    wiring.add_argument("--players", type=_number(int, 1, MAX_SEATS), metavar="N")
    wiring.add_argument("--out", type=Path, metavar="FILE.svg", help="draw the diagram too")

    command(commands.doctor)
    command(commands.flash_pod).add_argument("--port", help="needed if there are several")
    return parser


def _number(kind: type[float], least: float, most: float) -> Callable[[str], float]:
    def read(text: str) -> float:
        try:
            if least <= kind(text) <= most:
                return kind(text)
        except ValueError:
            pass
        what = "a whole number" if kind is int else "a number"
        raise argparse.ArgumentTypeError(
            f"must be {what} from {least} to {most}, not {quoted(text)}"
        )

    return read

"""The command line. Each command's module adds its own arguments, and is imported only if used."""

import argparse
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from kiosk.errors import quoted
from kiosk.version import version

COMMANDS = {
    "demo": "bots play a whole game through the real window, mock pins and voice",
    "replay": "check records, and tell their story",
    "export": "print the record of the latest game or of the one named, or draw its story",
    "backup": "write the games, players, settings, recordings and catalogues to one file",
    "restore": "put a backup back, and keep what it replaces",
    "simulate": "win rates and game length, when bots play",
    "say": "try the voice",
    "voice": "list the voices, or install a neural one",
    "lines": "list the lines that a recording can replace, and check the recordings",
    "wiring": "the wiring table and diagram, for this config or for the default plan",
    "doctor": "check the display, touch, sound, voice, pins, pods, storage and network",
    "flash-pod": "put the pod firmware on a Raspberry Pi Pico that runs MicroPython",
}


def module_of(command: str) -> ModuleType:
    """It has `run(args, config)`, and perhaps `add_arguments(parser)`."""
    return import_module(f"kiosk.commands.{command.replace('-', '_')}")


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="thing-kiosk",
        description="The game master of The Thing. With no command, it opens the box.",
        allow_abbrev=False,
    )
    top.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    top.add_argument("--config", type=Path, metavar="FILE", help="the box's TOML file")
    top.add_argument("--data-dir", type=Path, metavar="DIR", help="where games are kept")
    commands = top.add_subparsers(
        title="commands", metavar="COMMAND", dest="command", parser_class=CommandParser
    )
    for name, does in COMMANDS.items():
        commands.add_parser(name, help=does, description=does, allow_abbrev=False).command = name
    return top


class CommandParser(argparse.ArgumentParser):
    command = ""

    def load(self) -> None:
        command, self.command = self.command, ""
        if add_arguments := command and getattr(module_of(command), "add_arguments", None):
            add_arguments(self)

    def parse_known_args(self, *args: Any, **options: Any) -> Any:
        self.load()
        return super().parse_known_args(*args, **options)


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        print(parser.prog, version())
        parser.exit()


def number(kind: type[float], least: float, most: float) -> Callable[[str], float]:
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

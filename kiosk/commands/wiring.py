"""The `wiring` command: a plan as a table, as a config to paste, and as a diagram."""

import logging
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from pathlib import Path

from hardware import plan
from hardware.pins import header
from hardware.station import Wiring
from kiosk.commands.arguments import number
from kiosk.config import Config
from kiosk.errors import BadInput
from kiosk.games import games

_USUAL_SEATS = 8


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--players", type=number(int, 1, games().most_players), metavar="N")
    parser.add_argument("--out", type=Path, metavar="FILE.svg", help="draw the diagram too")


def run(args: Namespace, config: Config) -> None:
    for warning in config.warnings:
        logging.warning("%s", warning)
    configured, players, out = config.seats, args.players, args.out
    if configured and players and players > len(configured):
        raise BadInput(f"--players is {players}, but the config has {len(configured)} seats")
    if not configured and players and players > plan.MOST_SEATS:
        raise BadInput(
            f"--players: the header has pins for {plan.MOST_SEATS} seats with buzzers."
            " For more, add pods: see docs/makers/pods.md"
        )
    wirings = configured[:players] or plan.default_plan(players or _USUAL_SEATS)
    if out:
        from hardware import diagram

        try:
            out.write_bytes(diagram.draw(wirings))
        except OSError as error:
            raise BadInput(f"--out: {out} can't be written: {error.strerror}") from None
    print(*_table(wirings), sep="\n")
    if not configured:
        print("\nThis is the default plan. For your config, less any buzzers that you don't fit:")
        for wiring in wirings:
            print(f"\n[[seat]]\nbutton = {wiring.button}\nbuzzer = {wiring.buzzer}")


def _table(wirings: Sequence[Wiring]) -> Iterator[str]:
    places = {name: number for number, name in header().items()}

    def where(pin: int | str | None) -> str:
        if isinstance(pin, int):
            return f"GPIO{pin} (pin {places[f'GPIO{pin}']})"
        return f"key {pin}" if pin else "none"

    yield f"{'seat':6}{'button':18}buzzer"
    for seat, wiring in enumerate(wirings, 1):
        yield f"{seat:<6}{where(wiring.button):18}{where(wiring.buzzer)}"
    grounds = ", ".join(str(number) for number, name in header().items() if name == "GND")
    yield f"\nA button's other leg goes to ground: pin {grounds}."
    if any(wiring.buzzer is not None for wiring in wirings):
        yield "A buzzer's pin goes to a driver, never straight to the motor."

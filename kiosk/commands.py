"""What each command does. Those that need a window or a voice import it only when they run."""

import asyncio
import json
import logging
import sys
from argparse import Namespace
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from random import Random

import platformdirs

from kiosk import config, names, record, store, textfile
from kiosk.config import Config
from kiosk.coop import simulate as coop
from kiosk.coop.rules import engine
from kiosk.coop.rules.numbers import numbers
from kiosk.errors import BadInput, Fault
from kiosk.games import RULEBOOKS
from kiosk.party import rules
from kiosk.party import simulate as party
from kiosk.textfile import BadLine

_FOLDERS = platformdirs.PlatformDirs("thing-kiosk")
# The fewest, the usual and the most, for each game.
PLAYERS = {"party": (rules.MIN_SEATS, 7, rules.MAX_SEATS), "coop": (1, 1, engine.MOST_PLAYERS)}


def read_config(args: Namespace) -> Config:
    usual = _FOLDERS.user_config_path / "config.toml"
    needs_one = args.run not in (replay, export) and usual.exists()
    try:
        return config.read(args.config or usual) if args.config or needs_one else Config()
    except BadInput as error:
        if args.run is not box:
            raise
        return Config(error=str(error))  # the box starts anyway, and shows it


def box(args: Namespace, config: Config) -> None:
    from kiosk import app

    faults = list(config.warnings)
    if config.error:
        faults.append(f"The config was not used. Correct this, and restart: {config.error}")
    for fault in faults:
        logging.warning("%s", fault)
    try:
        asyncio.run(app.run(config, _data(args), _speech_cache(args), faults))
    except Fault as error:
        raise (BadInput if config.error else Fault)(str(error)) from None


def demo(args: Namespace, config: Config) -> None:
    """bots play a whole game through the real window, mock pins and voice"""
    from kiosk import demo

    plan = demo.Demo(
        args.game,
        _demo_names(args, demo.NAMES),
        args.seed,
        args.speed,
        args.touch,
        not args.no_buzzers,
        args.shots,
    )
    asyncio.run(demo.play(plan, config, args.data_dir and _data(args), _speech_cache(args)))


def replay(args: Namespace, _: Config) -> int:
    """check records, and tell their story"""
    status = 0
    for path in args.files:
        try:
            played = record.read(textfile.read(path, record.MAX_BYTES).split("\n"), RULEBOOKS)
        except BadInput as error:
            status = error.exit_status
            cause, line = (
                (error.cause, error.line) if isinstance(error, BadLine) else (str(error), 1)
            )
            print(f"thing-kiosk: {path}: {error}", file=sys.stderr)
            if args.json:
                print(json.dumps({"error": cause, "line": line}))
            continue
        if args.json:
            print(json.dumps(played.rulebook.summary(played.states[-1])))
        else:
            heading = [f"{path}:"] if len(args.files) > 1 else []
            print(*heading, *played.rulebook.story(played), sep="\n")
    return status


def export(args: Namespace, _: Config) -> None:
    """print the record of the latest game, or of the one named"""
    data = _data(args)
    with closing(store.Store(data if (data / store.FILE_NAME).exists() else None)) as kept:
        latest, game = kept.game(), kept.game(args.game)
    if not latest:
        raise BadInput(f"there are no games in {data}")
    if not game:
        raise BadInput(f"--game: there is no game {args.game} in {data}; the latest is {latest.id}")
    print(*game.lines, sep="\n")


def simulate(args: Namespace, config: Config) -> None:
    """win rates and game length, when bots play"""
    rng = Random(args.seed)
    if args.game == "coop":
        start = engine.start(numbers(args.difficulty, **config.coop), args.players)
        result = coop.simulate(start, args.games, args.bot, rng)
    else:
        options = rules.Options(
            rules.Tie(args.tie or rules.Options.tie),
            args.last_chance and rules.Counted(args.last_chance),
            args.one_test_on_day_one is not False,
        )
        result = party.simulate(args.players, args.games, options, rng)
    if args.json:
        print(json.dumps(result))
        return
    print(f"{args.games} games, played by bots")
    for heading in ("wins", "endings"):
        for name, count in result.get(heading, {}).items():
            print(f"  {heading + ': ' + name.replace('_', ' '):24}{count / args.games:7.1%}")
    length = "mean_days" if "mean_days" in result else "mean_rounds"
    print(f"  {length.replace('_', ' '):24}{result[length]:6.1f}")


def say(args: Namespace, config: Config) -> None:
    """try the voice"""
    from kiosk.say import try_voice

    asyncio.run(try_voice(args.text, args.out, config.sound_device, _speech_cache(args)))


def wiring(args: Namespace, config: Config) -> None:
    """the wiring table and diagram, for this config or for the default plan"""
    from kiosk.wiring import show

    for warning in config.warnings:
        logging.warning("%s", warning)
    show(config.seats, args.players, args.out)


def doctor(args: Namespace, config: Config) -> int:
    """check the display, touch, sound, voice, pins, pods and storage"""
    from kiosk.doctor import Doctor

    return 0 if asyncio.run(Doctor(config, _data(args)).run()) else 1


def flash_pod(args: Namespace, _: Config) -> None:
    """put the pod firmware on a Raspberry Pi Pico that runs MicroPython"""
    from hardware.pod.flash import FlashError, flash

    try:
        print(f"The Pico on {flash(args.port)} is now a pod.")
    except FlashError as error:
        raise Fault(str(error)) from None


def _demo_names(args: Namespace, stock: Sequence[str]) -> Sequence[str]:
    least, usual, most = PLAYERS[args.game]
    flag, count = "--players", args.players or usual
    if args.names is not None:
        try:
            stock = names.check_all(args.names.split(","))
        except BadInput as error:
            raise BadInput(f"--names: {error}") from None
        if args.players not in (None, len(stock)):
            raise BadInput(f"--names has {len(stock)} names, but --players is {args.players}")
        flag, count = "--names", len(stock)
    if not least <= count <= most:
        raise BadInput(f"{flag}: a game has {least} to {most} seats, not {count}")
    return stock[:count]


def _data(args: Namespace) -> Path:
    data: Path = args.data_dir or _FOLDERS.user_data_path
    if any(folder.is_file() for folder in (data, *data.parents)):
        raise BadInput(f"--data-dir: {data} is not a folder")
    return data


def _speech_cache(args: Namespace) -> Path:
    return (_data(args) if args.data_dir else _FOLDERS.user_cache_path) / "speech"

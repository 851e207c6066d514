"""What each command does. Those that need a window or a voice import it only when they run."""

import asyncio
import json
import logging
import sys
from argparse import Namespace
from contextlib import closing
from pathlib import Path
from random import Random

import platformdirs

from kiosk import config, names, record, store, textfile
from kiosk.config import Config
from kiosk.errors import BadInput
from kiosk.games import RULEBOOKS
from kiosk.party import rules
from kiosk.party import simulate as party
from kiosk.textfile import BadLine

_FOLDERS = platformdirs.PlatformDirs("thing-kiosk")
_DEMO_PLAYERS = 7


def read_config(args: Namespace) -> Config:
    usual = _FOLDERS.user_config_path / "config.toml"
    needs_one = args.run in (box, demo, say) and usual.exists()
    return config.read(args.config or usual) if args.config or needs_one else Config()


def box(args: Namespace, config: Config) -> None:
    from kiosk import app

    for warning in config.warnings:
        logging.warning("%s", warning)
    asyncio.run(app.run(config, _data(args), _speech_cache(args)))


def demo(args: Namespace, config: Config) -> None:
    """bots play a whole game through the real window, mock pins and voice"""
    from kiosk import demo

    seats = (
        _demo_names(args) if args.names is not None else demo.NAMES[: args.players or _DEMO_PLAYERS]
    )
    plan = demo.Demo(seats, args.seed, args.speed, args.touch, args.shots)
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


def simulate(args: Namespace, _: Config) -> None:
    """win rates and game length, when bots play"""
    options = rules.Options(
        rules.Tie(args.tie or rules.Options.tie),
        args.last_chance and rules.Counted(args.last_chance),
        args.one_test_on_day_one is not False,
    )
    result = party.simulate(args.players, args.games, options, Random(args.seed))
    if args.json:
        print(json.dumps(result))
        return
    print(f"{args.games} games of {args.players} bots")
    for side, wins in result["wins"].items():
        print(f"  the {side} win  {wins / args.games:6.1%}")
    print(f"  reach a finale    {result['finales'] / args.games:6.1%}")
    print(f"  mean days         {result['mean_days']:5.1f}")


def say(args: Namespace, config: Config) -> None:
    """try the voice"""
    from kiosk.say import try_voice

    asyncio.run(try_voice(args.text, args.out, config.sound_device, _speech_cache(args)))


def _demo_names(args: Namespace) -> tuple[str, ...]:
    try:
        seats = names.check_all(args.names.split(","))
        rules.start(len(seats), rules.Options())
    except (BadInput, rules.IllegalMove) as error:
        raise BadInput(f"--names: {error}") from None
    if args.players not in (None, len(seats)):
        raise BadInput(f"--names has {len(seats)} names, but --players is {args.players}")
    return seats


def _data(args: Namespace) -> Path:
    data: Path = args.data_dir or _FOLDERS.user_data_path
    if any(folder.is_file() for folder in (data, *data.parents)):
        raise BadInput(f"--data-dir: {data} is not a folder")
    return data


def _speech_cache(args: Namespace) -> Path:
    return (_data(args) if args.data_dir else _FOLDERS.user_cache_path) / "speech"

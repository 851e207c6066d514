"""The `export` command: prints a stored game's record, or draws its story."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kiosk.app.folders import Folders
from kiosk.app.store_checks import read_store
from kiosk.commands.arguments import number
from kiosk.commands.speech import Speech, add_language
from kiosk.config import Config
from kiosk.engine.story import Story
from kiosk.errors import BadInput
from kiosk.games import games
from kiosk.language.messages import Language
from kiosk.storage.archive import Archive
from kiosk.storage.rows import StoredGame

_LARGEST_ID = 2**63 - 1


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--game", type=number(int, 1, _LARGEST_ID), metavar="ID")
    parser.add_argument("--picture", type=Path, metavar="FILE.png", help="draw its story instead")
    add_language(parser)


def run(args: Namespace, config: Config) -> None:
    folders = Folders.of(args.data_dir, config.own_lines)
    data = folders.data
    if args.picture and args.picture.suffix.lower() != ".png":
        raise BadInput(f"--picture: {args.picture} must end in .png")
    with read_store(data) as store:
        latest, game = store.game(), store.game(args.game)
        if game and args.picture and not args.game and not _story_of(game):
            earlier = map(store.game, Archive(store).games(0, game.id))
            game = next((one for one in earlier if one and _story_of(one)), game)
    if not latest:
        raise BadInput(f"there are no games in {data}")
    if not game:
        raise BadInput(f"--game: there is no game {args.game} in {data}; the latest is {latest.id}")
    if args.picture:
        _draw(game, args.picture, Speech.of(folders, args.language).language)
    else:
        print(*game.lines, sep="\n")


def _story_of(game: StoredGame) -> Story | None:
    return games()[game.game].story(game) if game.game in games() else None


def _draw(game: StoredGame, path: Path, language: Language) -> None:
    from kiosk.screens.picture import draw_story

    if not (story := _story_of(game)):
        raise BadInput(f"--picture: game {game.id} has no winner")
    try:
        path.write_bytes(draw_story(story, language))
    except OSError as error:
        raise BadInput(f"--picture: {path} can't be written: {error.strerror}") from None

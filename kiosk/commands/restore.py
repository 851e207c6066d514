"""The `restore` command: puts a backup back."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kiosk.app.folders import Folders, where_an_installed_box_looks
from kiosk.backup import restoring
from kiosk.config import Config
from kiosk.errors import BadInput, Fault
from kiosk.storage.recovery import InUse


def add_arguments(parser: ArgumentParser) -> None:
    about = "a backup, a store, its good copy, a damaged one, or a replaced-N folder"
    parser.add_argument("file", type=Path, metavar="FILE", help=about)
    about = "keep all that the box has, and add only what it lacks"
    parser.add_argument("--add", action="store_true", help=about)


def run(args: Namespace, config: Config) -> None:
    folders = Folders.of(args.data_dir, config.own_lines)
    try:
        with restoring.read(args.file) as backup:
            done = restoring.restore(backup, folders.data, folders.lines, adding=args.add)
    except BadInput as error:
        raise BadInput(f"{args.file} was not restored: {error}") from None
    except InUse:
        running = f"a box is running on {folders.data}"
        stop = "Quit it in Settings, or run `sudo systemctl stop thing-kiosk`"
        raise Fault(f"{args.file} was not restored: {running}. {stop}") from None
    if backup.damage:
        print(f"{args.file} is damaged, so only what is whole in it was taken. {backup.damage}.")
    print(f"{folders.data} now has {done.contents}.")
    if args.add:
        print(f"Games added: {done.games_gained}. Players added: {done.players_gained}.")
    if done.games_ended:
        print(
            f"The number of unfinished games that come back as given up, since their secrets may"
            f" be out, is"
            f" {done.games_ended}. They are under Past games."
        )
    if done.files_replaced:
        print(f"Replaced by the backup's: {', '.join(done.files_replaced)}.")
    if done.kept_in:
        print(f"What it had before is in {done.kept_in}. To go back, restore that folder.")
    if done.kept_in and done.games_displaced:
        print(
            f"The backup lacks {done.games_displaced} of the games there. To have those too,"
            " restore that folder with --add."
        )
    if hint := where_an_installed_box_looks(args.data_dir):
        print(f"{hint}.")

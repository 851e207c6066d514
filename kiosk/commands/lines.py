"""The `lines` command: names the file that would replace each line, and checks those that do."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from kiosk.app.folders import Folders
from kiosk.app.spoken_parts import check_own, every_part
from kiosk.commands.speech import Speech, add_language
from kiosk.config import Config
from kiosk.errors import BadInput
from kiosk.games import games
from kiosk.language.on_offer import Languages
from kiosk.voice import own_recordings
from sounds import recordings
from sounds.clip import SoundError


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("words", nargs="*", help="only lines with these")
    add_language(parser)


def run(args: Namespace, config: Config) -> int:
    folders = Folders.of(args.data_dir, config.own_lines)
    folder, words = folders.lines, " ".join(args.words)
    parts = every_part(games(), range(1, 4), Speech.of(folders, args.language).language)
    recorded, wanted = own_recordings.find(folder), recordings.title(words)
    titles = {recordings.title(part): part for part in parts}
    titles |= {
        title: "(for a player of this name)"
        for title, path in recorded.items()
        if title not in titles
    }
    found = {title: part for title, part in titles.items() if wanted in title}
    if not found:
        raise BadInput(f"no line holds the words {words!r}")
    for title, part in found.items():
        path = recorded.get(title)
        print(f"{_mark(path)} {part}\n    {path.name if path else f'{title}.wav'}")
    print(f"\nPut recordings in {folder}. A * marks one that is there, and a ! one that is bad.")
    problems, retired = check_own(folder, games(), languages := Languages(folder))
    for file, read in languages.catalogues.items():
        fuzzy = f" Marked as fuzzy, and so not used: {read.fuzzy}." if read.fuzzy else ""
        print(f"{file} translates {read.translated} of the box's messages.{fuzzy}")
    for path in retired:
        print(f"{path.name} is of a line that no longer exists.")
    for problem in problems:
        print(f"thing-kiosk: {problem}", file=sys.stderr)
    return BadInput.exit_status if problems else 0


def _mark(recording: Path | None) -> str:
    if not recording:
        return " "
    try:
        recordings.read(recording)
    except SoundError:
        return "!"
    return "*"

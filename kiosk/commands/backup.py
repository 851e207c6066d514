"""The `backup` command: writes all that an owner would miss to one file."""

import logging
from argparse import ArgumentParser, Namespace
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from kiosk.app.folders import Folders, where_an_installed_box_looks
from kiosk.backup import bundle, contents
from kiosk.config import Config
from kiosk.errors import BadInput
from kiosk.scratch import scratch_folder
from kiosk.storage import files, recovery, salvage
from kiosk.storage.database import FILE_NAME, GOOD_COPY, Damaged
from kiosk.storage.merge import Merged

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a new file, such as box.zip")


def run(args: Namespace, config: Config) -> None:
    folders = Folders.of(args.data_dir, config.own_lines)
    lines, file = contents.own_files(folders.lines), args.file
    if not (lines or any((folders.data / name).exists() for name in (FILE_NAME, GOOD_COPY))):
        hint = where_an_installed_box_looks(args.data_dir)
        raise BadInput(f"there is nothing to back up in {folders.data}. {hint}".rstrip(". "))
    if file.is_dir():
        raise BadInput(f"{file} is a folder. Name a new file in it, such as {file / 'box.zip'}")
    if file.exists():
        raise BadInput(f"{file} is there already. Choose another name, or delete it first")
    with closing(_all_that_is_whole(folders.data)) as db:
        try:
            _write(file, db, lines)
        except OSError as error:
            raise BadInput(f"{file} can't be written: {error.strerror or error}") from None
        print(f"{file} has {contents.in_words(db, lines)}, and the settings.")


def _all_that_is_whole(data: Path) -> Connection:
    path, good = data / FILE_NAME, data / GOOD_COPY
    with suppress(Damaged):
        return recovery.read_if_whole(path, good)
    merged = Merged(*recovery.salvage_store(path), salvage.from_file(good))
    log.warning("the store %s is damaged, so this has what is whole. %s", path, merged.outcome)
    return merged.as_a_store()


def _write(file: Path, db: Connection, lines: list[Path]) -> None:
    """The file appears whole, or not at all."""
    draft = file.with_name(f".{file.name}.part")
    try:
        with (
            scratch_folder() as scratch,
            files.draft_of(scratch / FILE_NAME, db) as store,
            draft.open("wb") as packed,
        ):
            bundle.pack(packed, store, lines)
        files.sync(draft)
        files.put_in_place(draft, file)
    finally:
        with suppress(OSError):
            draft.unlink()

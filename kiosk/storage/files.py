"""The store's files: reading one where it can't be written, and putting one in another's place."""

import itertools
import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from kiosk.scratch import scratch_folder
from kiosk.storage.database import connect, naming_faults, prepare

_COMPANIONS = ("-wal", "-shm")


@contextmanager
def open_a_copy(path: Path) -> Iterator[Connection]:
    """With what is still in its log, which SQLite can't read on a read-only disk."""
    with scratch_folder() as scratch:
        copy = Path(shutil.copyfile(path, scratch / path.name))
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{path}-wal", f"{copy}-wal")
        with closing(connect(copy)) as db:
            yield db


def read_into_memory(path: Path) -> Connection:
    """Up to date, with the file left as it is."""
    with ExitStack() as on_failure, naming_faults(path):
        memory = on_failure.enter_context(closing(connect(None)))
        if path.exists():
            try:
                with closing(connect(path, mode="rw")) as db:  # right even while a box is writing
                    db.backup(memory)
            except sqlite3.OperationalError:
                with open_a_copy(path) as db:
                    db.backup(memory)
        prepare(memory, path)
        on_failure.pop_all()
    return memory


@contextmanager
def draft_of(path: Path, source: Connection) -> Iterator[Path]:
    """A copy of `source`, on the disk beside `path`. Whatever is left of it afterwards goes."""
    draft = path.with_name(f"{path.name}.part")
    try:
        _remove(draft)
        with closing(connect(draft)) as db:
            source.backup(db)
        yield draft
    finally:
        with suppress(OSError):
            _remove(draft)


def put_in_place(draft: Path, path: Path) -> None:
    draft.replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def put_aside(path: Path, move: Callable[[str, str], object] = os.rename) -> Path:
    places = (path.with_name(f"damaged-{number}.sqlite3") for number in itertools.count(1))
    kept = next(place for place in places if not any(path.parent.glob(f"{place.name}*")))
    for suffix in (*_COMPANIONS, ""):
        with suppress(FileNotFoundError):
            move(f"{path}{suffix}", f"{kept}{suffix}")
    return kept


def _remove(path: Path) -> None:
    for suffix in (*_COMPANIONS, "-journal", ""):
        Path(f"{path}{suffix}").unlink(missing_ok=True)

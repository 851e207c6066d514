"""The store's files: reading one without changing it, and putting one in another's place."""

import itertools
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection

from kiosk.scratch import scratch_folder
from kiosk.storage.database import FILE_NAME, connect, naming_faults, prepare

_COMPANIONS = ("-wal", "-shm")


def log_of(path: Path) -> bytes:
    """What is in the store's `-wal`."""
    with suppress(FileNotFoundError):
        return Path(f"{path}-wal").read_bytes()
    return b""


@contextmanager
def open_a_copy(path: Path, *, with_its_log: bool = True) -> Iterator[Connection]:
    """Opens the store as it is at one moment, even while a box is writing to it.

    SQLite itself would move the log into the file, and can't read one on a read-only disk.
    """
    while True:
        data, log = path.read_bytes(), log_of(path)
        if data == path.read_bytes():
            break
    with scratch_folder() as scratch:
        (copy := scratch / FILE_NAME).write_bytes(data)
        Path(f"{copy}-wal").write_bytes(log if with_its_log else b"")
        del data, log
        with closing(connect(copy)) as db:
            yield db


def read_into_memory(path: Path) -> Connection:
    """Returns the store, brought up to date. The file is left as it is."""
    with ExitStack() as on_failure, naming_faults(path):
        memory = on_failure.enter_context(closing(connect(None)))
        if path.exists():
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
    sync(path.parent)


def sync(path: Path) -> None:
    """Waits until a file or a folder is on the disk."""
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)


def give_to_the_folders_owner(path: Path) -> None:
    """What root makes in an installed box's folder would otherwise be closed to the box."""
    if os.geteuid() == 0:
        folder = path.parent.stat()
        with suppress(PermissionError):  # a disk with no owners, such as FAT
            os.chown(path, folder.st_uid, folder.st_gid, follow_symlinks=False)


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

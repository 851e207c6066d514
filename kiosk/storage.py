"""Gets the box a store to play with, whatever state the disk is in, and never destroys one."""

import fcntl
import itertools
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from kiosk.errors import Fault
from kiosk.store import FILE_NAME, Damaged, Store, StoreFault

GOOD_COPY = f"{FILE_NAME}.good"


@contextmanager
def open_store(folder: Path | None, faults: list[str]) -> Iterator[Store]:
    """Adds to `faults` whatever the players should be told."""
    with ExitStack() as stack:
        if folder:
            _lock(folder, stack)
        yield stack.enter_context(closing(_open(folder, faults) if folder else Store(None)))


def _lock(folder: Path, stack: ExitStack) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        fcntl.flock(stack.enter_context((folder / "lock").open("a")), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise Fault(f"another thing-kiosk is using {folder}. Stop it, or use --data-dir") from None
    except OSError:
        pass  # where no lock can be written, no store can, and that is reported next


def _open(folder: Path, faults: list[str]) -> Store:
    try:
        try:
            return _checked(folder)
        except Damaged:
            kept = _put_aside(folder)
        has_copy = _restore(folder)
        going_on = (
            "The box has gone back to its last good copy" if has_copy else "The box starts anew"
        )
        faults.append(f"The saved games were damaged, and are kept as {kept.name}. {going_on}")
        return _checked(folder)
    except (StoreFault, OSError) as error:
        faults.append(f"Nothing will be saved: {error}")
        return Store(None)


def _checked(folder: Path) -> Store:
    store = Store(folder)
    try:
        store.check()
    except StoreFault:
        store.close()
        raise
    # A power cut can damage an SD card's files whatever SQLite does.
    draft = folder / f"{GOOD_COPY}.part"
    with suppress(StoreFault, OSError):
        draft.unlink(missing_ok=True)
        store.copy_to(draft)
        draft.replace(folder / GOOD_COPY)
    return store


def _put_aside(folder: Path) -> Path:
    names = (folder / f"damaged-{number}.sqlite3" for number in itertools.count(1))
    kept = next(name for name in names if not name.exists())
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            (folder / f"{FILE_NAME}{suffix}").rename(f"{kept}{suffix}")
    return kept


def _restore(folder: Path) -> bool:
    if not (folder / GOOD_COPY).exists():
        return False
    shutil.copyfile(folder / GOOD_COPY, folder / FILE_NAME)
    try:
        with closing(Store(folder)) as store:
            store.check()
            # The game that was open then has moved on since, and its secrets are out.
            if stale := store.open_game():
                store.close_game(stale.id)
    except Damaged:
        _put_aside(folder)
        return False
    return True

"""A store that goes on, whatever state its file and its disk are in, and never destroys a file.

Damage, wherever it is found, has the store rebuilt from all that is whole in it and in its good
copy. A disk that fails has it moved into memory. Either way, what was being done is then done.
"""

import asyncio
import fcntl
import shutil
import tempfile
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from sqlite3 import Connection
from typing import NoReturn

from kiosk.errors import Fault
from kiosk.language.messages import _, joined
from kiosk.storage import files, good_copy, leftover_log, salvage
from kiosk.storage.database import FILE_NAME, GOOD_COPY, Damaged, StoreFault, naming_faults
from kiosk.storage.leftover_log import Log
from kiosk.storage.merge import Merged
from kiosk.storage.salvage import Progress, Salvage
from kiosk.storage.store import Checks, Store

_MOST_REBUILDS = 3  # in one run. After that, the card itself must be failing.


class InUse(Fault):
    pass


class MendingStore(Store):
    def __init__(self, checks: Checks, on_notice: Callable[[str], None]) -> None:
        super().__init__(None, checks)
        self.on_notice = on_notice  # with what the players should be told
        self._file: Path | None = None  # even once the store has gone on in memory
        self._rebuilds = 0
        self._files_lock = threading.Lock()

    def use(self, folder: Path) -> None:
        self._file = folder / FILE_NAME
        self.close()
        try:
            self.path = self._file
            _check_the_log(self._file)
            self._open(self._file)
        except StoreFault as fault:
            self._mend(fault)
        if self.path:
            self.check_writable()

    def read_from(self, folder: Path) -> None:
        """Into memory, so that nothing on the disk changes."""
        self._file = folder / FILE_NAME
        self.close()
        try:
            _check_the_log(self._file)
            self._db = files.read_into_memory(self._file)
        except Damaged:
            self.close()
            self._rebuild(*self._salvage(self._file))
            self.on_notice(
                f"{Damaged(self._file)}. Only what is whole in it, or in its copy, is read"
            )

    async def keep_a_good_copy(self) -> NoReturn:
        """Now, and whenever a game has ended or something has been deleted."""
        is_due, is_copying = asyncio.Event(), False
        self.on_lasting_change = is_due.set
        try:
            while True:
                rebuilds, is_copying = self._rebuilds, True
                try:
                    await asyncio.to_thread(self.refresh_good_copy)
                except Damaged as damage:
                    if rebuilds == self._rebuilds and self.path:  # or else it has been seen to
                        self._mend(damage)
                is_copying = False
                self.empty_the_log()  # which can't be done while the store is being copied
                await is_due.wait()
                is_due.clear()
        except asyncio.CancelledError:
            if is_copying or is_due.is_set():  # the box is stopping just after a game
                with suppress(Damaged):
                    self.refresh_good_copy()
            raise

    def refresh_good_copy(self) -> None:
        with self._files_lock:
            try:
                if self.path:
                    good_copy.refresh(self.path)
            except Damaged:
                raise
            except StoreFault:
                pass  # on a full disk, the games need the room more

    def _mend(self, fault: StoreFault) -> None:
        with self._files_lock:
            if not self.path:
                with closing(self._db):
                    self._rebuild(salvage.from_database(self._db, self.checks.on_progress))
                self.on_notice(_("Some of what was saved is damaged, and has been left out"))
                return
            path, self.path = self.path, None
            self.close()
            if isinstance(fault, Damaged):
                self._replace(path)
            else:
                self._go_on_in_memory(path, fault)

    def _replace(self, path: Path) -> None:
        self._rebuilds += 1
        good = self._salvage_the_good_copy()
        merged, was_there = self._rebuild(*self._salvage(path), good=good), path.exists()
        in_memory = self._db
        try:
            if self._rebuilds > _MOST_REBUILDS:
                raise StoreFault(f"the store {path} keeps being damaged. Replace the card")
            with naming_faults(path), files.draft_of(path, self._db) as draft:
                kept = files.put_aside(path)
                files.put_in_place(draft, path)
                if not good.is_whole:
                    files.put_aside(path.with_name(GOOD_COPY), shutil.copyfile)
            self._open(path)
        except StoreFault as fault:
            self._db = in_memory
            self._stop_saving(fault)
            self.on_notice(joined(" ", [_("The saved games were damaged."), merged.outcome]))
        else:
            in_memory.close()
            words = _("The saved games are mended. {outcome}. Their file had gone")
            if was_there:
                words = _("The saved games are mended. {outcome}. The damaged file is now {file}")
            self.on_notice(words.fill(outcome=merged.outcome, file=kept.name))
            self.on_lasting_change()

    def _go_on_in_memory(self, path: Path, fault: StoreFault) -> None:
        try:
            self._db = files.read_into_memory(path)
        except StoreFault:
            self._rebuild(*self._salvage(path))
        self._stop_saving(fault)

    def _stop_saving(self, fault: StoreFault) -> None:
        self.path, self.is_saving = None, False
        self.on_notice(_("Nothing more will be saved: {cause}", cause=fault))

    def _salvage(self, path: Path) -> list[Salvage]:
        return salvage_store(path, self.checks.on_progress)

    def _salvage_the_good_copy(self) -> Salvage:
        good = self._file and self._file.with_name(GOOD_COPY)
        return salvage.from_file(good, self.checks.on_progress) if good else Salvage()

    def _rebuild(self, latest: Salvage, *older: Salvage, good: Salvage | None = None) -> Merged:
        """Makes a new store in memory, of these and the good copy."""
        self.mendings += 1
        if self._last_saved:
            latest.games[self._last_saved.id], latest.is_behind = self._last_saved, False
        merged = Merged(latest, *older, good or self._salvage_the_good_copy())
        self._db = merged.as_a_store()
        return merged


def salvage_store(path: Path, on_progress: Progress = lambda: None) -> list[Salvage]:
    """What is whole in a store. With a log that is another file's, there are two: its own first."""
    log, with_the_log = leftover_log.judge(path), salvage.from_file(path, on_progress)
    if log is Log.FOREIGN:
        alone = salvage.from_file(path, on_progress, with_its_log=False)
        return [replace(alone, is_behind=True), with_the_log]
    return [replace(with_the_log, is_behind=log is Log.DAMAGED)]


def _check_the_log(path: Path) -> None:
    if leftover_log.judge(path) is not Log.SOUND:
        raise Damaged(path)


@contextmanager
def open_store(
    folder: Path | None, checks: Checks, on_notice: Callable[[str], None]
) -> Iterator[MendingStore]:
    """For the box, which has the folder to itself."""
    with ExitStack() as stack:
        if folder:
            stack.enter_context(to_itself(folder))
        store = stack.enter_context(closing(MendingStore(checks, on_notice)))
        if folder:
            store.use(folder)
        yield store


@contextmanager
def read_store(folder: Path, checks: Checks, on_notice: Callable[[str], None]) -> Iterator[Store]:
    """For a command, which may run beside the box."""
    with closing(MendingStore(checks, on_notice)) as store:
        store.read_from(folder)
        yield store


def read_if_whole(path: Path, good: Path | None = None) -> Connection:
    """Reads a store into memory. Raises `Damaged` at any damage, or if it lacks what `good` has."""
    _check_the_log(path)
    with ExitStack() as on_failure, naming_faults(path):
        db = on_failure.enter_context(closing(files.read_into_memory(path)))
        good_copy.check_whole(db, good)
        on_failure.pop_all()
    return db


def examine(folder: Path) -> None:
    """Raises `StoreFault` if the store is damaged, or can't be written. It changes no file."""
    read_if_whole(path := folder / FILE_NAME, folder / GOOD_COPY).close()
    with naming_faults(path):
        folder.mkdir(parents=True, exist_ok=True)
        with suppress(FileNotFoundError):
            path.open("r+b").close()
        with tempfile.TemporaryFile(dir=folder, buffering=0) as trial:
            trial.write(bytes(4096))


@contextmanager
def to_itself(folder: Path) -> Iterator[None]:
    """Keeps any other box, or restore, out of the folder. Raises `Fault` if one is in it."""
    with ExitStack() as stack:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            lock = stack.enter_context((folder / "lock").open("a"))
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            files.give_to_the_folders_owner(folder / "lock")
        except BlockingIOError:
            raise InUse(
                f"another thing-kiosk is using {folder}. Stop it, or use --data-dir"
            ) from None
        except OSError:
            pass  # where no lock can be written, no store can, and that is reported next
        yield

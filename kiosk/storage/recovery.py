"""A store that goes on, whatever state its file and its disk are in, and never destroys a file.

Damage, wherever it is found, has the store rebuilt from all that is whole in it and in its good
copy. A disk that fails has it moved into memory. Either way, what was being done is then done.
"""

import asyncio
import fcntl
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import NoReturn

from kiosk.errors import Fault
from kiosk.locale.messages import _, joined
from kiosk.storage import files, good_copy, salvage
from kiosk.storage.database import FILE_NAME, GOOD_COPY, Damaged, StoreFault, naming_faults
from kiosk.storage.merge import Merged
from kiosk.storage.salvage import Salvage
from kiosk.storage.store import Checks, Store

_MOST_REBUILDS = 3  # in one run. After that, the card itself must be failing.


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
            self._db = files.read_into_memory(self._file)
        except Damaged:
            self._rebuild(salvage.from_file(self._file, self.checks.on_progress))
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
        merged, was_there = (
            self._rebuild(salvage.from_file(path, self.checks.on_progress)),
            path.exists(),
        )
        in_memory = self._db
        try:
            if self._rebuilds > _MOST_REBUILDS:
                raise StoreFault(f"the store {path} keeps being damaged. Replace the card")
            with naming_faults(path), files.draft_of(path, self._db) as draft:
                kept = files.put_aside(path)
                files.put_in_place(draft, path)
                if not merged.good.is_whole:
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
            self._rebuild(salvage.from_file(path, self.checks.on_progress))
        self._stop_saving(fault)

    def _stop_saving(self, fault: StoreFault) -> None:
        self.path, self.is_saving = None, False
        self.on_notice(_("Nothing more will be saved: {cause}", cause=fault))

    def _rebuild(self, latest: Salvage) -> Merged:
        """In memory."""
        self.mendings += 1
        good = Salvage()
        if self._file:
            good = salvage.from_file(self._file.with_name(GOOD_COPY), self.checks.on_progress)
        if self._last_saved:
            latest.games[self._last_saved.id] = self._last_saved
        self._db = (merged := Merged(latest, good)).as_a_store()
        return merged


@contextmanager
def open_store(
    folder: Path | None, checks: Checks, on_notice: Callable[[str], None]
) -> Iterator[MendingStore]:
    """For the box, which has the folder to itself."""
    with ExitStack() as stack:
        if folder:
            _lock(folder, stack)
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


def _lock(folder: Path, stack: ExitStack) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        fcntl.flock(stack.enter_context((folder / "lock").open("a")), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        raise Fault(f"another thing-kiosk is using {folder}. Stop it, or use --data-dir") from None
    except OSError:
        pass  # where no lock can be written, no store can, and that is reported next

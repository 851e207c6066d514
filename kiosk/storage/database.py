"""One SQLite file: opened and brought up to date, with each of its faults named.

Every write is on disk when it returns, and in the file itself: SQLite's log, the `-wal`, is emptied
at once. SQLite would drop a damaged log without a word, and replay one over any file put beside it.
"""

import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

import msgspec

from kiosk.errors import Fault
from kiosk.storage import schema

FILE_NAME = "kiosk.sqlite3"
GOOD_COPY = f"{FILE_NAME}.good"

T = TypeVar("T")

# What a damaged row can raise. The last two are the sqlite3 module's, at a bad text or length.
_UNREADABLE = schema.NotAsWritten, msgspec.DecodeError, UnicodeDecodeError, MemoryError
_OF_THE_QUERY = sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT  # or of a damaged layout or index
_OF_THE_DISK = (
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_PERM),
    *(sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_NOMEM),
    sqlite3.SQLITE_PROTOCOL,
)
_PATIENCE = 5  # seconds, for another process that is writing
_MENDS = 2  # for one piece of work: damage can be found on a disk that then turns out to be full


class StoreFault(Fault):
    pass


class TooNew(StoreFault):
    pass


class Damaged(StoreFault):
    """Its message gives no detail, because the detail could reveal a secret move."""

    def __init__(self, path: Path | None = None) -> None:
        super().__init__(f"the store {path or 'in memory'} is damaged. Start the box to mend it")


class BadQuery(Exception):
    """One of our own statements has failed, on a store that is sound."""


@contextmanager
def naming_faults(path: Path | None = None) -> Iterator[None]:
    """Turns a failing disk into `StoreFault`, and damage into `Damaged`. Our own errors pass."""
    try:
        yield
    except sqlite3.ProgrammingError:
        raise
    except (sqlite3.Error, OSError) as error:
        code = getattr(error, "sqlite_errorcode", 0)
        # One byte of its header can make SQLite take a file for read-only.
        is_writable = path and all(os.access(place, os.W_OK) for place in (path, path.parent))
        is_misread = code == sqlite3.SQLITE_READONLY and is_writable
        if isinstance(error, OSError) or (code & 0xFF in _OF_THE_DISK and not is_misread):
            cause = f"the store {path} can't be used ({error})"
            raise StoreFault(f"{cause}. Free some space, or check the disk") from None
        raise Damaged(path) from None
    except _UNREADABLE:
        raise Damaged(path) from None


def connect(path: Path | None, **options: object) -> Connection:
    """With no path, it is in memory. `options` are those of SQLite's URIs."""
    query = "&".join(f"{option}={value}" for option, value in options.items())
    uri = f"{path.absolute().as_uri()}?{query}" if path else ":memory:"
    db = sqlite3.connect(uri, _PATIENCE, uri=True)
    schema.add_functions(db)
    return db


def prepare(db: Connection, path: Path | None) -> None:
    """Brings it up to date. `path` is the file that it is, or was read from."""
    [(version,)] = db.execute("PRAGMA user_version")
    if version > schema.VERSION:
        raise TooNew(f"the store {path} is from a newer thing-kiosk. Upgrade to open it")
    if version < 0 or (version == 0 and path and path.with_name(GOOD_COPY).exists()):
        raise Damaged(path)
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")
    db.execute("PRAGMA foreign_keys = ON")
    if steps := "".join(schema.STEPS[version:]):
        db.executescript(
            f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {schema.VERSION}; COMMIT;"
        )


class Database:
    def __init__(self, folder: Path | None) -> None:
        """Opens the file in `folder`, making it if need be. With no folder, nothing is kept."""
        self._open(folder / FILE_NAME if folder else None)

    def close(self) -> None:
        self._db.close()

    def check_writable(self) -> None:
        self.run(f"PRAGMA user_version = {schema.VERSION}")
        self.empty_the_log()

    def empty_the_log(self) -> None:
        """While someone is reading, or the disk is full, that is left to the next write."""
        if self.path:
            self._db.execute("PRAGMA busy_timeout = 0")
            with suppress(sqlite3.DatabaseError):
                self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._db.execute(f"PRAGMA busy_timeout = {_PATIENCE * 1000}")

    def run(self, sql: str, *values: object) -> list[Any]:
        return self.transact(lambda db: db.execute(sql, values).fetchall())

    def transact(self, work: Callable[[Connection], T]) -> T:
        """Does all of it or none. If it fails, and that can be mended, it is done again."""
        for _ in range(_MENDS):
            try:
                return self._once(work)
            except StoreFault as fault:
                self._mend(fault)
        return self._once(work)

    def _once(self, work: Callable[[Connection], T]) -> T:
        with naming_faults(self.path):
            try:
                changes = self._db.total_changes
                with self._db:
                    done = work(self._db)
            except sqlite3.DatabaseError as error:
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                if code in _OF_THE_QUERY and schema.is_sound(self._db):
                    raise BadQuery from error
                raise
        if self._db.total_changes != changes:
            self.empty_the_log()
        return done

    def _mend(self, fault: StoreFault) -> None:
        raise fault

    def _open(self, path: Path | None) -> None:
        self.path = path
        with naming_faults(path):
            if path:
                path.parent.mkdir(parents=True, exist_ok=True)
                if not path.exists() and path.with_name(GOOD_COPY).exists():
                    raise Damaged(path)
            self._db = connect(path)
            try:
                prepare(self._db, path)
            except BaseException:
                self._db.close()
                raise

"""What the box remembers, in SQLite: games and their moves, players, settings.

Every write is on disk when its method returns. Rows are ordered by id, never by the wall clock.
"""

import json
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kiosk import names
from kiosk.errors import Fault

FILE_NAME = "kiosk.sqlite3"
VERSION = 1

_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    header TEXT NOT NULL,             -- the record's first line
    setup TEXT NOT NULL,              -- JSON: how the table is run, which changes no rule
    told INTEGER NOT NULL DEFAULT 0,  -- how many of the moves the players have been told
    open INTEGER NOT NULL DEFAULT 1   -- 0 once it has ended, or been given up
);
CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,               -- as in the record
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    last_seated INTEGER NOT NULL      -- a count: the higher, the more recent
);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL);
PRAGMA user_version = {VERSION};
COMMIT;
"""


class StoreFault(Fault):
    pass


class Damaged(StoreFault):
    pass


@dataclass(frozen=True)
class StoredGame:
    id: int
    game: str
    lines: Sequence[str]  # its record
    setup: Mapping[str, Any]
    told: int
    open: bool


class Store:
    def __init__(self, folder: Path | None) -> None:
        """Opens the store in `folder`, making it if need be. With no folder, nothing is kept."""
        self._path = folder / FILE_NAME if folder else ":memory:"
        with self._naming_faults():
            if folder:
                folder.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(self._path)
            try:
                self._prepare()
            except BaseException:
                self._db.close()
                raise

    def close(self) -> None:
        self._db.close()

    def check(self) -> None:
        """Raises `StoreFault` unless the store is whole, and can be written."""
        [(verdict,), *_] = self._run("PRAGMA quick_check")
        if verdict != "ok":
            raise Damaged(f"the store {self._path} is damaged. The box will put it aside")
        self._run(f"PRAGMA user_version = {VERSION}")

    def copy_to(self, path: Path) -> None:
        with self._naming_faults(), closing(sqlite3.connect(path)) as copy:
            self._db.backup(copy)

    def go_on_in_memory(self) -> None:
        """For a disk that has failed: keeps what can still be read, and writes to it no more."""
        failed, self._db, self._path = self._db, sqlite3.connect(":memory:"), ":memory:"
        with closing(failed), suppress(sqlite3.Error):
            failed.backup(self._db)
        self._prepare()

    def new_game(self, game: str, header: str, setup: Mapping[str, Any]) -> int:
        """Starts a game. One that was still open is given up, and kept."""
        with self._transaction() as db:
            db.execute("UPDATE games SET open = 0 WHERE open")
            [(game_id,)] = db.execute(
                "INSERT INTO games (game, header, setup) VALUES (?, ?, ?) RETURNING id",
                (game, header, json.dumps(setup)),
            )
        return int(game_id)

    def add_move(self, game_id: int, number: int, line: str) -> None:
        self._run("INSERT INTO moves VALUES (?, ?, ?)", game_id, number, line)

    def drop_move(self, game_id: int, number: int, told: int) -> None:
        with self._transaction() as db:
            db.execute("DELETE FROM moves WHERE game_id = ? AND number = ?", (game_id, number))
            db.execute("UPDATE games SET told = ? WHERE id = ?", (told, game_id))

    def mark_told(self, game_id: int, told: int) -> None:
        self._run("UPDATE games SET told = ? WHERE id = ?", told, game_id)

    def change_setup(self, game_id: int, setup: Mapping[str, Any]) -> None:
        self._run("UPDATE games SET setup = ? WHERE id = ?", json.dumps(setup), game_id)

    def close_game(self, game_id: int) -> None:
        self._run("UPDATE games SET open = 0 WHERE id = ?", game_id)

    def game(self, game_id: int | None = None) -> StoredGame | None:
        """The game with this id, or the latest."""
        rows = self._run(
            "SELECT id, game, header, setup, told, open FROM games"
            " WHERE id = coalesce(?, (SELECT max(id) FROM games))",
            game_id,
        )
        if not rows:
            return None
        game_id, game, header, setup, told, is_open = rows[0]
        moves = self._run("SELECT line FROM moves WHERE game_id = ? ORDER BY number", game_id)
        lines = [header, *(line for (line,) in moves)]
        return StoredGame(rows[0][0], game, lines, json.loads(setup), told, bool(is_open))

    def open_game(self) -> StoredGame | None:
        """The game that can be resumed."""
        latest = self.game()
        return latest if latest and latest.open else None

    def remember_player(self, name: str) -> None:
        self._run(
            "INSERT INTO players (key, name, last_seated)"
            " VALUES (?, ?, (SELECT coalesce(max(last_seated), 0) + 1 FROM players))"
            " ON CONFLICT (key)"
            " DO UPDATE SET name = excluded.name, last_seated = excluded.last_seated",
            names.key(name),
            name,
        )

    def players(self) -> list[str]:
        """Everyone who has played, the most recent first."""
        return [name for (name,) in self._run("SELECT name FROM players ORDER BY last_seated DESC")]

    def setting(self, key: str, default: Any) -> Any:
        rows = self._run("SELECT value FROM settings WHERE key = ?", key)
        return json.loads(rows[0][0]) if rows else default

    def keep_setting(self, key: str, value: object) -> None:
        self._run("INSERT OR REPLACE INTO settings VALUES (?, ?)", key, json.dumps(value))

    def _prepare(self) -> None:
        [(version,)] = self._db.execute("PRAGMA user_version")
        if version > VERSION:
            raise StoreFault(
                f"the store {self._path} is from a newer thing-kiosk. Upgrade to open it"
            )
        self._db.execute("PRAGMA journal_mode = WAL")
        self._db.execute("PRAGMA synchronous = FULL")
        self._db.execute("PRAGMA foreign_keys = ON")
        if version == 0:
            self._db.executescript(_SCHEMA)

    def _run(self, sql: str, *values: object) -> list[Any]:
        with self._transaction() as db:
            return db.execute(sql, values).fetchall()

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._naming_faults(), self._db:
            yield self._db

    @contextmanager
    def _naming_faults(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
                raise Damaged(
                    f"the store {self._path} is damaged. The box will put it aside"
                ) from None
            raise StoreFault(
                f"the store {self._path} can't be written ({error})."
                " Free some space, or check the disk"
            ) from None

"""What the box remembers: games and their moves, players, settings.

Rows are ordered by id, never by the wall clock.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple

from kiosk import names
from kiosk.storage import people, rows, schema
from kiosk.storage.database import Database
from kiosk.storage.rows import StoredGame

__all__ = ["Checks", "Store", "StoredGame"]


class Checks(NamedTuple):
    """What the app lends the store."""

    is_usable: Callable[[str, object], bool] = lambda key, value: True  # of a setting
    on_progress: Callable[[], object] = lambda: None  # while a damaged store is being mended


class Store(Database):
    def __init__(self, folder: Path | None, checks: Checks | None = None) -> None:
        self.checks = checks or Checks()
        self.is_saving = True  # until the disk fails
        self.mendings = 0  # how often it has been rebuilt in this run
        self.on_lasting_change: Callable[[], None] = lambda: None  # a game ends, or a deletion
        self.today: Callable[[], date | None] = lambda: None  # if the clock can be trusted
        self._last_saved: StoredGame | None = None
        super().__init__(folder)

    def new_game(self, game: str, header: str, setup: Mapping[str, Any]) -> StoredGame:
        if today := self.today():
            setup = {**setup, rows.DATE: today.isoformat()}

        def add(db: Connection) -> StoredGame:
            new = StoredGame(rows.last_game_id(db) + 1, game, [header], setup, 0, open=True)
            return _revise(db, new)

        self._last_saved = self.transact(add)
        return self._last_saved

    def save_game(self, game: StoredGame) -> None:
        """One that is closed before its first move leaves no trace."""
        if not game.open and not game.has_begun:
            self.delete_game(game.id)
            return
        self._last_saved = self.transact(lambda db: _revise(db, game))
        if not game.open:
            self.on_lasting_change()

    def delete_game(self, game_id: int) -> None:
        def delete(db: Connection) -> None:
            db.execute("DELETE FROM games WHERE id = ?", [game_id])
            db.execute("INSERT OR IGNORE INTO deleted_games VALUES (?)", [game_id])

        self.transact(delete)
        self._last_saved = None
        self.on_lasting_change()

    def game(self, game_id: int | None = None) -> StoredGame | None:
        """The game with this id, or the latest."""
        [(wanted,)] = self.run("SELECT coalesce(?, (SELECT max(id) FROM games))", game_id)
        return self.transact(lambda db: rows.read_game(db, wanted))

    def open_games(self) -> list[StoredGame]:
        """Those that are unfinished, the last to be played first."""

        def read(db: Connection) -> list[StoredGame]:
            ids = db.execute("SELECT id FROM games WHERE open ORDER BY revision DESC, id DESC")
            games = [rows.read_game(db, game_id) for (game_id,) in ids.fetchall()]
            rows.expect(all(game and game.open for game in games))  # or else the index is wrong
            return list(filter(None, games))

        return self.transact(read)

    def has_games(self) -> bool:
        return bool(self.run("SELECT 1 FROM games LIMIT 1"))

    def remember_player(self, name: str) -> None:
        self.respell(name, self.said_as(name))

    def remember_any_new(self, seated: Sequence[str]) -> None:
        """Puts these on the list of players. One who was deleted in mid-game isn't on it."""
        for name in seated:
            if not self.run("SELECT 1 FROM players WHERE key = ?", names.key(name)):
                self.remember_player(name)

    def rename_player(self, old: str, new: str) -> None:
        """The same person keeps their record under another name."""
        self.remember_player(new)
        if names.key(old) != names.key(new):
            self.transact(lambda db: people.rename(db, old, new))
            self.on_lasting_change()

    def name_today(self, name: str) -> str:
        """Returns the name that a player has now, who may have been renamed since."""
        listed = {schema.name_digest(player): player for player in self.players()}
        if schema.name_digest(name) in listed:
            return name
        return listed.get(people.today(name, 0, self.transact(rows.read_name_changes)), name)

    def names_today(self, seated: Sequence[str]) -> list[str]:
        """Follows any renames at a table, unless that would seat one name twice."""
        today = [name and self.name_today(name) for name in seated]
        keys = [names.key(name) for name in today if name]
        return today if len(set(keys)) == len(keys) else list(seated)

    def delete_player(self, name: str) -> None:
        self.transact(lambda db: people.delete(db, name))
        self.on_lasting_change()

    def players(self) -> list[str]:
        """Everyone who has played, the most recent first."""
        found = self.transact(lambda db: rows.read_players(db, "ORDER BY last_seated DESC"))
        return [player.name for player in found]

    def said_as(self, name: str) -> str:
        """How the voice should spell the name, if a player has respelt it."""
        found = self.transact(lambda db: rows.read_players(db, "WHERE key = ?", names.key(name)))
        return found[0].said_as if found else ""

    def respellings(self, seated: Sequence[str]) -> list[str]:
        return [self.said_as(name) for name in seated]

    def respell(self, name: str, said_as: str) -> None:
        self.transact(lambda db: rows.write_player(db, name, said_as))

    def setting(self, key: str, default: Any) -> Any:
        """One that the box can't use is passed over, and stays in the store."""
        found = self._settings(key)
        return found[key] if found and self.checks.is_usable(key, found[key]) else default

    def keep_in_setting(self, key: str, part: str, value: object) -> None:
        """Changes one part of a setting that is a table, and keeps the others, usable or not."""
        others = self._settings(key).get(key)
        self.keep_setting(key, (others if isinstance(others, dict) else {}) | {part: value})

    def keep_setting(self, key: str, value: object) -> None:
        self.transact(lambda db: rows.write_setting(db, key, value))

    def _settings(self, key: str) -> dict[str, Any]:
        return self.transact(lambda db: rows.read_settings(db, "WHERE key = ?", key))


def _revise(db: Connection, game: StoredGame) -> StoredGame:
    """Writes the game as the latest revision, and returns it."""
    [(latest,)] = db.execute(
        "SELECT max(revision) FROM"
        " (SELECT revision FROM games WHERE open UNION SELECT revision FROM games WHERE id = ?)",
        [game.id],
    )
    rows.expect(latest is None or isinstance(latest, int))
    rows.write_game(db, revised := replace(game, revision=(latest or 0) + 1))
    return revised

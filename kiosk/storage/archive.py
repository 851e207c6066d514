"""Past games and the players' records, in the store. No query grows with the number of games."""

from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from kiosk import names
from kiosk.storage import rows
from kiosk.storage.rows import Score
from kiosk.storage.store import Store


class Result(NamedTuple):
    name: str
    side: str
    won: bool


class Archive:
    def __init__(self, store: Store) -> None:
        self._store = store

    def unfiled(self, after: int, most: int) -> list[int]:
        """The ids of games that are over, and are in nobody's record yet."""
        page = "SELECT id FROM games WHERE NOT open AND NOT filed AND id > ? ORDER BY id LIMIT ?"
        return [game_id for (game_id,) in self._store.run(page, after, most)]

    def file(self, results: Mapping[int, Sequence[Result]]) -> None:
        """Adds each game's results to its players' records."""

        def write(db: Connection) -> None:
            for game_id, of_game in results.items():
                marking = "UPDATE games SET filed = 1 WHERE id = ? AND NOT open AND NOT filed"
                if db.execute(marking, [game_id]).rowcount:  # unless a mending has just lost it
                    db.executemany(
                        "INSERT INTO results SELECT ?, id, ?, ? FROM players WHERE key = ?",
                        [(game_id, one.side, one.won, names.key(one.name)) for one in of_game],
                    )

        self._store.transact(write)

    def games(self, skip: int, most: int) -> list[int]:
        """The ids of those that are over, the latest first."""
        page = "SELECT id FROM games WHERE NOT open ORDER BY id DESC LIMIT ? OFFSET ?"
        return [game_id for (game_id,) in self._store.run(page, most, skip)]

    def players(self, skip: int, most: int) -> list[rows.PlayerRow]:
        """The latest to sit down first."""
        page = "ORDER BY last_seated DESC LIMIT ? OFFSET ?"
        return self._store.transact(lambda db: rows.read_players(db, page, most, skip))

    def scores(self, name: str) -> tuple[Score, ...]:
        return self._store.transact(lambda db: rows.read_scores(db, name))

    def has_played(self, name: str, sides: Sequence[str]) -> bool:
        return any(score.side in sides for score in self.scores(name))

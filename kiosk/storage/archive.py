"""Past games and the players' records, in the store. No query grows with the number of games."""

from collections.abc import Mapping, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from kiosk.storage import people, rows
from kiosk.storage.rows import SideRecord
from kiosk.storage.schema import name_digest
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
            changes = rows.read_name_changes(db)
            ids = {name_digest(player.name): player.id for player in rows.read_players(db)}
            for game_id, of_game in results.items():
                marking = "UPDATE games SET filed = 1 WHERE id = ? AND NOT open AND NOT filed"
                if not db.execute(marking, [game_id]).rowcount:
                    continue  # a mending has just lost it
                for one in of_game:
                    if player_id := ids.get(people.today(one.name, game_id, changes)):
                        row = game_id, player_id, one.side, one.won
                        db.execute("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?)", row)

        self._store.transact(write)

    def how_many_sat(self, seated: Sequence[str], game_id: int, its_names: Sequence[str]) -> int:
        """Counts those of `seated` who played in that game, under whatever name."""
        changes = self._store.transact(rows.read_name_changes)
        then = {people.today(name, game_id, changes) for name in its_names}
        return sum(name_digest(name) in then for name in seated)

    def games(self, skip: int, most: int) -> list[int]:
        """The ids of those that are over, the latest first."""
        page = "SELECT id FROM games WHERE NOT open ORDER BY id DESC LIMIT ? OFFSET ?"
        return [game_id for (game_id,) in self._store.run(page, most, skip)]

    def players(self, skip: int, most: int) -> list[rows.PlayerRow]:
        """The latest to sit down first."""
        page = "ORDER BY last_seated DESC LIMIT ? OFFSET ?"
        return self._store.transact(lambda db: rows.read_players(db, page, most, skip))

    def scores(self, name: str) -> tuple[SideRecord, ...]:
        return self._store.transact(lambda db: rows.read_scores(db, name))

    def has_played(self, name: str, sides: Sequence[str]) -> bool:
        return any(score.side in sides for score in self.scores(name))

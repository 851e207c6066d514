"""Takes all that is still whole out of a store that may be damaged, a row at a time."""

from collections.abc import Callable, Container, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from sqlite3 import Connection

from kiosk.storage import files, rows
from kiosk.storage.database import StoreFault, naming_faults
from kiosk.storage.rows import NameChange, PlayerRow, StoredGame

_LONGEST_GAP = 2000  # of ids in a row that can't be read, before a table is given up

Progress = Callable[[], object]  # called now and then, since a large store takes a while


@dataclass
class Salvage:
    games: dict[int, StoredGame] = field(default_factory=dict)
    broken: set[int] = field(default_factory=set)  # the games that are there, but not whole
    # For each broken game that is unfinished: the moves announced, and the moves stored.
    progress: dict[int, tuple[int, int]] = field(default_factory=dict)
    deleted: set[int] = field(default_factory=set)
    players: list[PlayerRow] = field(default_factory=list)
    name_changes: set[NameChange] = field(default_factory=set)
    settings: dict[str, object] = field(default_factory=dict)
    is_whole: bool = True
    is_behind: bool = False  # its last writes are lost, so an unfinished game may have gone on


def from_file(
    path: Path, on_progress: Progress = lambda: None, *, with_its_log: bool = True
) -> Salvage:
    with (
        suppress(StoreFault),
        naming_faults(),
        files.open_a_copy(path, with_its_log=with_its_log) as db,
    ):
        db.execute("PRAGMA writable_schema = ON")  # or SQLite gives up on a file that is cut short
        return from_database(db, on_progress)
    return Salvage(is_whole=not path.exists())


def from_database(
    db: Connection, on_progress: Progress = lambda: None, *, but_for_games: Container[int] = ()
) -> Salvage:
    found = Salvage()

    def read_each(table: str, read: Callable[[int], object]) -> set[int]:
        """Returns the ids of the rows that can't be read."""
        failed = set(ids(db, table))
        for row_id in sorted(failed):
            with suppress(StoreFault), naming_faults():
                read(row_id)
                failed.remove(row_id)
        return failed

    def game(game_id: int) -> None:
        if game_id % 100 == 0:
            on_progress()
        if game_id not in but_for_games and (stored := rows.read_game(db, game_id)):
            found.games[game_id] = stored

    def player(row_id: int) -> None:
        found.players += rows.read_players(db, "WHERE rowid = ?", row_id)

    def name_change(row_id: int) -> None:
        found.name_changes.update(rows.read_name_changes(db, "WHERE rowid = ?", row_id))

    def setting(row_id: int) -> None:
        found.settings |= rows.read_settings(db, "WHERE rowid = ?", row_id)

    found.broken = read_each("games", game)
    for game_id in found.broken:
        with suppress(StoreFault), naming_faults():
            counts = db.execute(
                "SELECT told, (SELECT count(*) FROM moves WHERE game_id = id) FROM games"
                " WHERE id = ? AND open",
                [game_id],
            )
            for told, made in counts:
                found.progress[game_id] = told, made
    found.deleted = set(ids(db, "deleted_games")) - found.broken
    failed = found.broken | read_each("players", player) | read_each("settings", setting)
    failed |= read_each("name_changes", name_change)
    found.is_whole = False
    with suppress(StoreFault), naming_faults():
        found.is_whole = db.execute("PRAGMA quick_check").fetchone() == ("ok",) and not failed
    return found


def ids(db: Connection, table: str) -> Iterator[int]:
    """Those of every row that can be found, stepping over any page that can't be read."""
    query, last, failures = f"SELECT min(rowid) FROM {table} WHERE rowid > ?", 0, 0
    while failures < _LONGEST_GAP:
        try:
            with naming_faults():
                [(following,)] = db.execute(query, [last])
        except StoreFault:
            last, failures = last + 1, failures + 1
            continue
        if not isinstance(following, int):
            return
        last, failures = max(following, last + 1), 0
        if last <= rows.LARGEST_ID:
            yield last

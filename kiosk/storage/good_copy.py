"""The good copy: a power cut can damage an SD card's files, whatever SQLite does.

All this reads the whole store, so it opens connections of its own, for a thread of its own.
"""

from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from kiosk.storage import files, rows, salvage, schema
from kiosk.storage.database import GOOD_COPY, StoreFault, connect, naming_faults
from kiosk.storage.rows import StoredGame


def refresh(path: Path) -> None:
    """Raises `Damaged`, and leaves the copy as it is, unless the store is whole and no worse."""
    good = path.with_name(GOOD_COPY)
    with (
        naming_faults(path),
        closing(connect(path, mode="rw")) as store,
        files.draft_of(good, store) as draft,
    ):
        with closing(connect(draft, immutable=1)) as db:
            check_whole(db, good)
        files.put_in_place(draft, good)


def check_whole(db: Connection, good: Path) -> None:
    """Raises what the readers in `rows` do, if it is damaged or lacks what the good copy has."""
    rows.expect(schema.is_sound(db))
    rows.read_players(db)
    settings, old_settings = rows.read_settings(db), {}
    with closing(connect(good if good.exists() else None, immutable=1)) as old:
        _check_games(db, old)
        with suppress(StoreFault), naming_faults():
            old_settings = rows.read_settings(old)
    rows.expect(settings.keys() >= old_settings.keys())  # none is ever taken out


def _check_games(db: Connection, old: Connection) -> None:
    unchanged: set[object] = set()
    with suppress(StoreFault), naming_faults():
        unchanged = set(old.execute("SELECT id, checksum FROM games"))
    records, accounted_for = set(), set(salvage.ids(db, "deleted_games"))
    for game_id, checksum in db.execute("SELECT id, checksum FROM games").fetchall():
        game = rows.read_game(db, game_id)
        assert game
        records.add(hash(tuple(game.lines)))
        if (game_id, checksum) in unchanged:
            accounted_for.add(game_id)
    for game_id in set(salvage.ids(old, "games")) - accounted_for:
        game = _finished_and_whole(old, game_id)
        rows.expect(not game or hash(tuple(game.lines)) in records)


def _finished_and_whole(db: Connection, game_id: int) -> StoredGame | None:
    with suppress(StoreFault), naming_faults():
        if (game := rows.read_game(db, game_id)) and not game.open:
            return game
    return None

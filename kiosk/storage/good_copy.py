"""The good copy: a power cut can damage an SD card's files, whatever SQLite does.

All this reads the whole store, so it opens connections of its own, for a thread of its own.
"""

from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from kiosk.storage import files, people, rows, salvage, schema
from kiosk.storage.database import GOOD_COPY, StoreFault, connect, naming_faults
from kiosk.storage.schema import name_digest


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


def check_whole(db: Connection, good: Path | None) -> None:
    """Raises what the readers in `rows` do, if it is damaged or lacks what the good copy has."""
    rows.expect(schema.is_sound(db))
    with closing(connect(good if good and good.exists() else None, immutable=1)) as old:
        check_holds_all_of(db, old)


def check_holds_all_of(db: Connection, old: Connection) -> None:
    """Reads every row, and raises unless each that is whole in `old` is there, or was deleted."""
    finished, unchanged = set(), set()
    old_checksums: set[object] = set()
    with suppress(StoreFault), naming_faults():
        old_checksums = set(old.execute("SELECT id, checksum FROM games"))
    for game_id, checksum in db.execute("SELECT id, checksum FROM games").fetchall():
        game = rows.read_game(db, game_id)
        rows.expect(game)
        if game and not game.open:
            finished.add(hash(tuple(game.lines)))
        if (game_id, checksum) in old_checksums:
            unchanged.add(game_id)
    was = salvage.from_database(
        old, but_for_games=unchanged.union(salvage.ids(db, "deleted_games"))
    )
    for before in was.games.values():
        now = rows.read_game(db, before.id)
        rows.expect((now and now.carries_on(before)) or hash(tuple(before.lines)) in finished)
    changes = rows.read_name_changes(db)
    rows.expect(was.name_changes.issubset(changes))
    accounted_for = people.removed_by(changes).union(
        name_digest(p.name) for p in rows.read_players(db)
    )
    rows.expect(accounted_for.issuperset(name_digest(player.name) for player in was.players))
    rows.expect(rows.read_settings(db).keys() >= was.settings.keys())  # none is ever taken out

"""Who is who. A game's record has names, and a name's owner may since have gone or changed it.

Each change is kept, so that the players' records come out the same if they are worked out again.
"""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import Literal

from kiosk import names
from kiosk.storage import rows
from kiosk.storage.rows import NameChange
from kiosk.storage.schema import name_digest


def today(name: str, game_id: int, changes: Iterable[NameChange]) -> str:
    """The digest of the name that a game's player has now, or "" if they were deleted."""
    digest = name_digest(name)
    for change in changes:
        if change.old == digest and game_id <= change.last_game:
            digest = change.new
    return digest


def removed_by(changes: Iterable[NameChange]) -> set[str]:
    """The digests of the names that these took off the list of players."""
    return {change.old for change in changes if change.kind != "uncounted"}


def delete(db: Connection, name: str) -> None:
    _remove(db, name, "deleted", "")


def rename(db: Connection, old: str, new: str) -> None:
    """Moves a player's results to a name that is on the list, with any that it has already."""
    db.execute(
        "INSERT OR IGNORE INTO results SELECT game_id, renamed.id, side, won"
        " FROM results, players AS former, players AS renamed"
        " WHERE player_id = former.id AND former.key = ? AND renamed.key = ?",
        [names.key(old), names.key(new)],
    )
    _remove(db, old, "renamed", name_digest(new))


def _remove(db: Connection, name: str, how: Literal["deleted", "renamed"], new: str) -> None:
    number = 1 + max((change.number for change in rows.read_name_changes(db)), default=0)
    change = NameChange(rows.last_game_id(db), number, how, name_digest(name), new)
    rows.write_name_change(db, change)
    db.execute("DELETE FROM players WHERE key = ?", [names.key(name)])

"""Every row is checked here as it is read, and given its checksum as it is written.

A reader raises `NotAsWritten` at a row that fails. Whether a game is legal is not asked here: the
answer would depend on our own code. Rows from before store 3, which only a salvage meets, have no
checksum.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from sqlite3 import Connection
from typing import Any, Literal, NamedTuple, TypeVar

import msgspec

from kiosk import names
from kiosk.storage.schema import NotAsWritten, checksum

LARGEST_ID = 1_000_000  # a larger one is damage
DATE = "date"  # the key in a game's set-up, which it lacks if the clock couldn't be trusted

Row = TypeVar("Row", bound=msgspec.Struct)


@dataclass(frozen=True)
class StoredGame:
    id: int
    game: str
    lines: Sequence[str]  # its record
    setup: Mapping[str, Any]
    told: int
    open: bool
    # Each save gives it a number above every unfinished game's. It is 0 from before store 4.
    revision: int = field(default=0, compare=False)

    @property
    def has_begun(self) -> bool:
        return len(self.lines) > 1

    @property
    def date(self) -> str:
        """The day that it began, like 2026-12-31. Empty if that isn't known."""
        return str(self.setup.get(DATE, ""))

    def is_behind(self, other: "StoredGame") -> bool:
        """Whether this is an earlier state of that game."""
        if not self.open or list(self.lines) != list(other.lines[: len(self.lines)]):
            return False
        mine, theirs = ((g.revision, len(g.lines), g.told, not g.open) for g in (self, other))
        return mine < theirs

    def was_given_up_before(self, other: "StoredGame") -> bool:
        """Whether this is the start of that game, as a restore leaves one that has moved on."""
        start = other.lines[: len(self.lines)]
        is_shorter = self.has_begun and len(self.lines) < len(other.lines)
        return not self.open and is_shorter and list(self.lines) == list(start)

    def carries_on(self, other: "StoredGame") -> bool:
        """Whether this is that game, in the same state or a later one."""
        if not other.open:
            return not self.open and list(self.lines) == list(other.lines)
        is_no_older = self.revision >= other.revision and not self.is_behind(other)
        return self.lines[0] == other.lines[0] and is_no_older


class SideRecord(NamedTuple):
    side: str
    won: int
    played: int


class _GameRow(msgspec.Struct):
    game: str
    header: str
    setup: str
    told: int
    open: int
    revision: int = 0
    checksum: int | None = None


class PlayerRow(msgspec.Struct):
    id: int
    key: str
    name: str
    last_seated: int
    said_as: str = ""
    checksum: int | None = None


class NameChange(msgspec.Struct, frozen=True, order=True):
    """What became of a name, as it stands in games up to `last_game`."""

    last_game: int
    number: int
    kind: Literal["deleted", "renamed", "uncounted"]  # the last: no result of those games is theirs
    old: str
    new: str = ""


class _NameChangeRow(NameChange, frozen=True):
    checksum: int | None = None


class _SettingRow(msgspec.Struct):
    key: str
    value: str
    checksum: int | None = None


def read_game(db: Connection, game_id: int) -> StoredGame | None:
    row = next(_select(db, _GameRow, "games WHERE id = ?", game_id), None)
    if not row:
        return None
    found = db.execute("SELECT number, line FROM moves WHERE game_id = ? ORDER BY 1", [game_id])
    numbered = msgspec.convert(found.fetchall(), list[tuple[int, str]])
    moves = [line for _, line in numbered]
    values = game_id, row.game, row.header, row.setup, row.told, row.open
    _verify(row, *values, *_beside_the_row(moves, row.revision))
    expect([number for number, _ in numbered] == list(range(1, len(moves) + 1)))
    expect(0 <= row.told <= len(moves))
    setup, lines = msgspec.json.decode(row.setup, type=dict[str, Any]), [row.header, *moves]
    return StoredGame(game_id, row.game, lines, setup, row.told, bool(row.open), row.revision)


def write_game(db: Connection, game: StoredGame) -> None:
    """Makes the store hold just this, whatever it had of the game before."""
    header, *moves = game.lines
    row = game.id, game.game, header, json.dumps(game.setup), game.told, int(game.open)
    db.execute(
        "INSERT INTO games (id, game, header, setup, told, open, revision, checksum)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (id) DO UPDATE"
        " SET game = ?2, header = ?3, setup = ?4, told = ?5, open = ?6, revision = ?7,"
        " checksum = ?8",
        [*row, game.revision, checksum(*row, *_beside_the_row(moves, game.revision))],
    )
    kept = dict(db.execute("SELECT number, line FROM moves WHERE game_id = ?", [game.id]))
    changed = [(game.id, n, line) for n, line in enumerate(moves, 1) if kept.get(n) != line]
    db.executemany("INSERT OR REPLACE INTO moves VALUES (?, ?, ?)", changed)
    db.execute("DELETE FROM moves WHERE game_id = ? AND number > ?", [game.id, len(moves)])
    db.execute("DELETE FROM deleted_games WHERE id = ?", [game.id])


def read_players(db: Connection, which: str = "", *values: object) -> list[PlayerRow]:
    players = list(_select(db, PlayerRow, f"players {which}", *values))
    for player in players:
        _verify(player, player.key, player.name, player.said_as)
    return players


def write_player(db: Connection, name: str, said_as: str) -> None:
    """As the latest to have sat down."""
    row = names.key(name), name, said_as
    db.execute(
        "INSERT INTO players (key, name, said_as, checksum, last_seated)"
        " VALUES (?1, ?2, ?3, ?4, (SELECT coalesce(max(last_seated), 0) + 1 FROM players))"
        " ON CONFLICT (key) DO UPDATE"
        " SET name = ?2, said_as = ?3, checksum = ?4, last_seated = excluded.last_seated",
        [*row, checksum(*row)],
    )


def read_name_changes(db: Connection, which: str = "", *values: object) -> list[NameChange]:
    """The earliest first."""
    changes = []
    for row in _select(db, _NameChangeRow, f"name_changes {which}", *values):
        _verify(row, row.number, row.last_game, row.kind, row.old, row.new)
        changes.append(NameChange(row.last_game, row.number, row.kind, row.old, row.new))
    return sorted(changes)


def write_name_change(db: Connection, change: NameChange) -> None:
    row = change.number, change.last_game, change.kind, change.old, change.new
    db.execute("INSERT INTO name_changes VALUES (?, ?, ?, ?, ?, ?)", [*row, checksum(*row)])


def last_game_id(db: Connection) -> int:
    """The highest that was ever given."""
    [(last,)] = db.execute(
        "SELECT coalesce(max(id), 0) FROM"
        " (SELECT max(id) AS id FROM games UNION ALL SELECT max(id) FROM deleted_games)"
    )
    expect(last < LARGEST_ID)
    return int(last)


def read_settings(db: Connection, which: str = "", *values: object) -> dict[str, Any]:
    settings = {}
    for row in _select(db, _SettingRow, f"settings {which}", *values):
        _verify(row, row.key, row.value)
        settings[row.key] = msgspec.json.decode(row.value)
    return settings


def write_setting(db: Connection, key: str, value: object) -> None:
    row = key, json.dumps(value)
    db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", [*row, checksum(*row)])


def read_scores(db: Connection, name: str) -> tuple[SideRecord, ...]:
    """Triggers update these, so they have no checksum."""
    found = db.execute(
        "SELECT side, won, played FROM scores JOIN players ON id = player_id"
        " WHERE key = ? AND played ORDER BY side DESC",
        [names.key(name)],
    )
    scores = msgspec.convert(found.fetchall(), tuple[SideRecord, ...])
    expect(all(side.isprintable() and 0 <= won <= played for side, won, played in scores))
    return scores


def expect(is_as_written: object) -> None:
    if not is_as_written:
        raise NotAsWritten


def _beside_the_row(moves: Sequence[str], revision: int) -> list[object]:
    """What else a game's checksum covers. With no revision, it is the same as in store 3."""
    return ["\n".join(moves), *filter(None, [revision])]


def _verify(row: _GameRow | PlayerRow | _NameChangeRow | _SettingRow, *values: object) -> None:
    expect(row.checksum in (None, checksum(*values)))


def _select(db: Connection, kind: type[Row], source: str, *values: object) -> Iterator[Row]:
    cursor = db.execute(f"SELECT * FROM {source}", values)
    columns = [name for name, *_ in cursor.description]
    for row in cursor.fetchall():
        yield msgspec.convert(dict(zip(columns, row, strict=True)), kind)

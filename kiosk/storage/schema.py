"""The store's layout, as the steps that built it. A store is brought up to date as it is opened.

A step that has been released is never changed: add another.
"""

import hashlib
import json
import re
import sqlite3
import zlib
from contextlib import closing
from sqlite3 import Connection

from kiosk import names

_GAMES_PLAYERS_AND_SETTINGS = """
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
"""

# All three tables are worked out from the games, so that no screen has to replay them.
_MEMORY = """
ALTER TABLE players ADD COLUMN said_as TEXT NOT NULL DEFAULT '';
CREATE INDEX players_by_last_seated ON players (last_seated);
CREATE TABLE summaries (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    title TEXT NOT NULL,
    detail TEXT NOT NULL
);
CREATE TABLE results (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    side TEXT NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;
CREATE INDEX results_by_player ON results (player_id);
CREATE TABLE scores (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    side TEXT NOT NULL,
    won INTEGER NOT NULL,
    played INTEGER NOT NULL,
    PRIMARY KEY (player_id, side)
) WITHOUT ROWID;
CREATE TRIGGER count_result AFTER INSERT ON results BEGIN
    INSERT INTO scores VALUES (new.player_id, new.side, new.won, 1)
    ON CONFLICT DO UPDATE SET won = won + new.won, played = played + 1;
END;
CREATE TRIGGER uncount_result AFTER DELETE ON results BEGIN
    UPDATE scores SET won = won - old.won, played = played - 1
    WHERE player_id = old.player_id AND side = old.side;
END;
"""

# A checksum shows up a changed byte, and a list of the games that were deleted a lost row.
# The summaries go, since they were in English: a past game's own record has its facts.
_CHECKSUMS = """
ALTER TABLE games ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;
ALTER TABLE settings ADD COLUMN checksum INTEGER NOT NULL DEFAULT 0;
UPDATE games SET checksum = checksum(id, game, header, setup, told, open, (
    SELECT coalesce(group_concat(line, char(10)), '')
    FROM (SELECT line FROM moves WHERE game_id = games.id ORDER BY number)
));
UPDATE players SET checksum = checksum(key, name, said_as);
UPDATE settings SET checksum = checksum(key, value);
CREATE TABLE filed_games (game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE);
INSERT INTO filed_games SELECT game_id FROM summaries;
DROP TABLE summaries;
CREATE INDEX open_games ON games (id) WHERE open;
CREATE TABLE deleted_games (id INTEGER PRIMARY KEY);
WITH RECURSIVE ever (id) AS (
    SELECT seq FROM sqlite_sequence WHERE name = 'games' AND seq BETWEEN 1 AND 1000000
    UNION ALL SELECT id - 1 FROM ever WHERE id > 1
)
INSERT INTO deleted_games
SELECT id FROM ever EXCEPT SELECT id FROM games EXCEPT SELECT game_id FROM moves;
"""

# Games are filed in any order: one may be unfinished, or wait for a fault in our code to be mended.
# A revision tells an undo from a store that has lost its last moves. A list of who was deleted or
# renamed lets the records be worked out again. Earlier deletions show in the results that are gone.
_REVISIONS_AND_NAMES = """
ALTER TABLE games ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN filed INTEGER NOT NULL DEFAULT 0;
UPDATE games SET filed = 1 WHERE id IN (SELECT game_id FROM filed_games);
DROP TABLE filed_games;
CREATE INDEX unfiled_games ON games (id) WHERE NOT open AND NOT filed;
CREATE TABLE name_changes (
    number INTEGER NOT NULL,          -- gives their order
    last_game INTEGER NOT NULL,       -- it applies to this game, and all before it
    kind TEXT NOT NULL,
    old TEXT NOT NULL,                -- a name's digest
    new TEXT NOT NULL,                -- another, if it was renamed
    checksum INTEGER NOT NULL
);
WITH seated (name, first_game) AS (
    SELECT name_digest(seat.value), min(games.id)
    FROM games, json_each(iif(json_valid(header), header, '{}'), '$.seats') AS seat
    WHERE filed GROUP BY 1
), counted (name, first_game) AS (
    SELECT name_digest(name), min(game_id) FROM players JOIN results ON id = player_id GROUP BY id
), uncounted (name, first_game, last_game) AS (
    SELECT name, seated.first_game,
        coalesce(counted.first_game - 1, (SELECT max(id) FROM games WHERE filed))
    FROM seated LEFT JOIN counted USING (name)
)
INSERT INTO name_changes
SELECT 0, last_game, 'uncounted', name, '', checksum(0, last_game, 'uncounted', name, '')
FROM uncounted WHERE first_game <= last_game;
"""

STEPS = (_GAMES_PLAYERS_AND_SETTINGS, _MEMORY, _CHECKSUMS, _REVISIONS_AND_NAMES)
VERSION = len(STEPS)

_SCORES = "SELECT player_id, side, won, played FROM scores WHERE played OR won"
_RESULTS = "SELECT player_id, side, sum(won), count(*) FROM results GROUP BY 1, 2"
# Each finds nothing in a store that is whole.
_ODDITIES = (
    "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
    "SELECT * FROM pragma_foreign_key_check",
    "SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM deleted_games)"
    " EXCEPT SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'",
    "SELECT id FROM games INTERSECT SELECT id FROM deleted_games",
    "SELECT game_id FROM results EXCEPT SELECT id FROM games WHERE filed",
    f"{_SCORES} EXCEPT {_RESULTS}",
    f"{_RESULTS} EXCEPT {_SCORES}",
)


class NotAsWritten(Exception):
    """What is in the store is not what was put there."""


def checksum(*values: object) -> int:
    return zlib.crc32(json.dumps(values).encode())


def name_digest(name: object) -> str:
    """Stands for a name, however it is spelt, where a deleted one must not be readable."""
    return hashlib.sha256(names.key(str(name)).encode(errors="replace")).hexdigest()[:16]


def add_functions(db: Connection) -> None:
    """Gives a connection the functions that the steps call."""
    db.create_function("checksum", -1, checksum, deterministic=True)
    db.create_function("name_digest", 1, name_digest, deterministic=True)


def is_sound(db: Connection) -> bool:
    """Whether its layout is today's, and its tables agree with each other. This reads it all."""
    with closing(sqlite3.connect(":memory:")) as new:
        add_functions(new)
        new.executescript("".join(STEPS))
        has_the_layout = _layout(new) <= _layout(db)
    return has_the_layout and not any(db.execute(query).fetchone() for query in _ODDITIES)


def _layout(db: Connection) -> set[str]:
    statements = db.execute("SELECT CAST(sql AS TEXT) FROM sqlite_schema WHERE sql IS NOT NULL")
    return {re.sub(r"--.*|\s", "", sql) for (sql,) in statements}

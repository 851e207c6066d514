-- A store as version 4 wrote it. Never edit this: later versions must open it as it is.
BEGIN TRANSACTION;
CREATE TABLE deleted_games (id INTEGER PRIMARY KEY);
INSERT INTO "deleted_games" VALUES(3);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game TEXT NOT NULL,
    header TEXT NOT NULL,             -- the record's first line
    setup TEXT NOT NULL,              -- JSON: how the table is run, which changes no rule
    told INTEGER NOT NULL DEFAULT 0,  -- how many of the moves the players have been told
    open INTEGER NOT NULL DEFAULT 1   -- 0 once it has ended, or been given up
, checksum INTEGER NOT NULL DEFAULT 0, revision INTEGER NOT NULL DEFAULT 0, filed INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES(1,'party','{"format": 1, "game": "party", "seats": ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"], "options": {"tie": "runoff", "last_chance": "aware", "one_test_on_day_one": true}}','{"settings": {"secret_votes": null, "show_ballots": false, "teller": "box", "talk_seconds": 180, "pace": 1.0, "wind": 0.75, "quick_nights": false, "use_buttons": true, "teach": null, "tie": "runoff", "last_chance": null, "one_test_on_day_one": true}, "secret_votes": false, "hard_of_hearing": [], "said_as": ["", "", "", "", "", ""], "stations": {"names": [], "use_buzzers": false}, "leaving": []}',14,0,2728521744,0,1);
INSERT INTO "games" VALUES(2,'party','{"format": 1, "game": "party", "seats": ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"], "options": {"tie": "runoff", "last_chance": "aware", "one_test_on_day_one": true}}','{"settings": {"secret_votes": null, "show_ballots": false, "teller": "box", "talk_seconds": 180, "pace": 1.0, "wind": 0.75, "quick_nights": false, "use_buttons": true, "teach": null, "tie": "runoff", "last_chance": null, "one_test_on_day_one": true}, "secret_votes": false, "hard_of_hearing": [], "said_as": ["", "", "Sigh", "", "", ""], "stations": {"names": [], "use_buzzers": false}, "leaving": [], "remarks": {"At this rate, your last chance comes after {n} more {night|nights}.": 1}}',2,0,3350105467,0,0);
INSERT INTO "games" VALUES(4,'party','{"format": 1, "game": "party", "seats": ["Ann", "Bo", "Cy", "Dina", "Ed"], "options": {"tie": "runoff", "last_chance": "aware", "one_test_on_day_one": true, "victims": 1, "spare_tests": 0, "head_start": false, "roles": [], "events": false}}','{"settings": {"mode": "classic", "eye": null, "secret_votes": null, "show_ballots": false, "teller": "box", "talk_seconds": 180, "pace": 1.0, "wind": 0.75, "quick_nights": null, "use_buttons": true, "teach": null, "tie": "runoff", "last_chance": null, "one_test_on_day_one": true}, "secret_votes": false, "hard_of_hearing": [], "stations": {"names": [], "use_buzzers": false}, "leaving": [], "said_as": ["", "", "Sigh", "", ""], "needs_time": [], "chairs": [], "score": {"innocent": 0, "infected": 0, "wins": {}}, "phones": []}',2,1,2567931293,5,0);
CREATE TABLE moves (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    line TEXT NOT NULL,               -- as in the record
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES(1,1,'{"move": "first_infected", "seat": 2}');
INSERT INTO "moves" VALUES(1,2,'{"move": "infect", "seat": 4}');
INSERT INTO "moves" VALUES(1,3,'{"move": "vote", "ballots": {"1": 1, "2": 1, "3": 1}}');
INSERT INTO "moves" VALUES(1,4,'{"move": "infect", "seat": 5}');
INSERT INTO "moves" VALUES(1,5,'{"move": "leave", "seat": 6}');
INSERT INTO "moves" VALUES(1,6,'{"move": "vote", "ballots": {"1": 2, "2": 3}}');
INSERT INTO "moves" VALUES(1,7,'{"move": "vote", "ballots": {"1": 2, "4": 3}}');
INSERT INTO "moves" VALUES(1,8,'{"move": "infect", "seat": 1}');
INSERT INTO "moves" VALUES(1,9,'{"move": "vote", "ballots": {}}');
INSERT INTO "moves" VALUES(1,10,'{"move": "lot", "seat": 3}');
INSERT INTO "moves" VALUES(1,11,'{"move": "accuse", "seat": 2}');
INSERT INTO "moves" VALUES(1,12,'{"move": "accuse", "seat": 4}');
INSERT INTO "moves" VALUES(1,13,'{"move": "accuse", "seat": 5}');
INSERT INTO "moves" VALUES(1,14,'{"move": "accuse", "seat": 1}');
INSERT INTO "moves" VALUES(2,1,'{"move": "first_infected", "seat": 2}');
INSERT INTO "moves" VALUES(2,2,'{"move": "infect", "seat": 4}');
INSERT INTO "moves" VALUES(4,1,'{"move": "first_infected", "seat": 2}');
INSERT INTO "moves" VALUES(4,2,'{"move": "infect", "seat": 4}');
CREATE TABLE name_changes (
    number INTEGER NOT NULL,          -- gives their order
    last_game INTEGER NOT NULL,       -- it applies to this game, and all before it
    kind TEXT NOT NULL,
    old TEXT NOT NULL,                -- a name's digest
    new TEXT NOT NULL,                -- another, if it was renamed
    checksum INTEGER NOT NULL
);
INSERT INTO "name_changes" VALUES(0,1,'uncounted','31a036196f9075d6','',1032096134);
INSERT INTO "name_changes" VALUES(1,3,'renamed','225ed6562f6887b1','80a4109778cf5389',2296564407);
INSERT INTO "name_changes" VALUES(2,3,'deleted','31a036196f9075d6','',4189438250);
CREATE TABLE players (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    name TEXT NOT NULL,
    last_seated INTEGER NOT NULL      -- a count: the higher, the more recent
, said_as TEXT NOT NULL DEFAULT '', checksum INTEGER NOT NULL DEFAULT 0);
INSERT INTO "players" VALUES(1,'ann','Ann',1,'',951402278);
INSERT INTO "players" VALUES(2,'bo','Bo',2,'',4028390291);
INSERT INTO "players" VALUES(3,'cy','Cy',7,'Sigh',4056013660);
INSERT INTO "players" VALUES(5,'ed','Ed',5,'',2061112083);
INSERT INTO "players" VALUES(7,'dina','Dina',8,'',2372379656);
CREATE TABLE results (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    side TEXT NOT NULL,
    won INTEGER NOT NULL,
    PRIMARY KEY (game_id, player_id)
) WITHOUT ROWID;
INSERT INTO "results" VALUES(1,1,'infected',0);
INSERT INTO "results" VALUES(1,2,'infected',0);
INSERT INTO "results" VALUES(1,3,'innocent',1);
INSERT INTO "results" VALUES(1,5,'infected',0);
INSERT INTO "results" VALUES(1,7,'infected',0);
CREATE TABLE scores (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    side TEXT NOT NULL,
    won INTEGER NOT NULL,
    played INTEGER NOT NULL,
    PRIMARY KEY (player_id, side)
) WITHOUT ROWID;
INSERT INTO "scores" VALUES(1,'infected',0,1);
INSERT INTO "scores" VALUES(2,'infected',0,1);
INSERT INTO "scores" VALUES(3,'innocent',1,1);
INSERT INTO "scores" VALUES(5,'infected',0,1);
INSERT INTO "scores" VALUES(7,'infected',0,1);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL, checksum INTEGER NOT NULL DEFAULT 0);
INSERT INTO "settings" VALUES('box.settings','{"volume": 70}',635919989);
CREATE INDEX players_by_last_seated ON players (last_seated);
CREATE INDEX results_by_player ON results (player_id);
CREATE TRIGGER count_result AFTER INSERT ON results BEGIN
    INSERT INTO scores VALUES (new.player_id, new.side, new.won, 1)
    ON CONFLICT DO UPDATE SET won = won + new.won, played = played + 1;
END;
CREATE TRIGGER uncount_result AFTER DELETE ON results BEGIN
    UPDATE scores SET won = won - old.won, played = played - 1
    WHERE player_id = old.player_id AND side = old.side;
END;
CREATE INDEX open_games ON games (id) WHERE open;
CREATE INDEX unfiled_games ON games (id) WHERE NOT open AND NOT filed;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',4);
COMMIT;
PRAGMA user_version = 4;

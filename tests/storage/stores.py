"""A store with some evenings in it, ways to damage it, and a visit to all that it holds."""

import re
import sqlite3
from contextlib import closing
from random import Random

from kiosk.app.store_checks import CHECKS
from kiosk.coop.host.dice.tray import DiceTray
from kiosk.coop.lobby.options import keep_seats
from kiosk.coop.rules.numbers import numbers
from kiosk.demo.runner import NAMES
from kiosk.engine.settings import keep
from kiosk.engine.touches import Act, OnItem, OnKey, OnUnfinished
from kiosk.games import games
from kiosk.menus import settings
from kiosk.menus.history import History
from kiosk.menus.home import home
from kiosk.menus.views import Home
from kiosk.party.rules import Infect
from kiosk.storage import good_copy, schema
from kiosk.storage.database import FILE_NAME, GOOD_COPY, Damaged, connect
from kiosk.storage.recovery import open_store
from kiosk.storage.store import Store
from tests.coop.play import CoopTable
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable, store_a_game
from tests.rig import NoUpkeep, Rig

IN_THE_COPY, SINCE_THE_COPY, UNDER_WAY = (1, 3, 4), 5, 6  # game 2 was deleted
SECRET = re.compile(r"infect|seat \d|picks|ballots|[{}]", re.IGNORECASE)

_AS_VERSION = {
    2: "INSERT INTO summaries SELECT id, 'Won', 'Ann' FROM today.games WHERE filed",
    3: "INSERT INTO filed_games SELECT id FROM today.games WHERE filed;"
    " INSERT INTO deleted_games SELECT id FROM today.deleted_games;"
    " UPDATE games SET checksum = checksum(id, game, header, setup, told, open, ("
    " SELECT group_concat(line, char(10)) FROM moves WHERE game_id = id))",
}


def fill(folder, version=schema.VERSION):
    """Returns each game's record, by its id."""
    with closing(Store(folder)) as store:
        for seed in range(3):
            store_a_game(store, seed=seed)
        CoopTable(store=store).game.close()
        store.respell("Cy", "Sigh")
        store.keep_setting("party.seats", [{"name": name} for name in NAMES[:6]])
        store.keep_setting("party.settings", {"pace": 0.8})
        keep(store, settings.KEY, "volume", 70)
        keep_seats(store, ["Ann"])
        (rig := Rig()).touches(OnKey("roll"))
        rig.run(DiceTray(rig.room, store, Random(1), numbers()).run())
        rig.run(History(rig.room, store, games()).catch_up())
        store.delete_game(2)
        good_copy.refresh(folder / FILE_NAME)
        store_a_game(store, seed=7)
        PartyTable(*DAY_ONE, NO_VOTE, store=store).game.play(Infect(5), picks={2: 5, 4: 5})
        records = records_in(store)
    for name in FILE_NAME, GOOD_COPY:
        _take_back(folder / name, version)
    return records


def _take_back(path, version):
    """Makes it a store of that version, by copying its rows into a new one."""
    if version == schema.VERSION:
        return
    today = path.rename(path.with_name("today"))
    with closing(connect(path)) as db:
        db.execute("PRAGMA journal_mode = WAL")
        db.executescript(f"{''.join(schema.STEPS[:version])} PRAGMA user_version = {version}")
        db.execute("ATTACH ? AS today", [str(today)])
        for table in "games", "moves", "players", "settings", "results":
            columns = ", ".join(row[1] for row in db.execute(f"PRAGMA main.table_info({table})"))
            db.execute(f"INSERT INTO {table} SELECT {columns} FROM today.{table}")
        db.executescript(_AS_VERSION[version])
    today.unlink()


def edit(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def records_in(store):
    games = (store.game(number) for (number,) in store.run("SELECT id FROM games"))
    return {game.id: list(game.lines) for game in games if game}


def check_up(store):
    """What the box does just after it starts, and after each game."""
    try:
        store.refresh_good_copy()
    except Damaged as damage:
        store._mend(damage)
        store.refresh_good_copy()


def visit(store):
    """Every screen that reads the store. Returns the rigs, which have seen and heard it all."""
    settings.chosen(store).get("volume")
    ways = [
        [OnUnfinished(0)],
        [Act.HISTORY, OnItem(1), Act.RECAP],
        [Act.HISTORY, OnKey("Players"), OnItem(3)],
        *([OnItem(offer)] for offer in (0, 2, 3)),
    ]
    rigs = []
    for touches in ways:
        rigs.append(rig := Rig())
        rig.touches(*touches)
        rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    return rigs


def start(folder, *, looks_round_first=True):
    """Starts a box. Returns its records, what it said was wrong, and its home screen."""
    notices = []
    with open_store(folder, CHECKS, notices.append) as store:
        rigs = visit(store) if looks_round_first else []
        check_up(store)
        rigs += visit(store)
        homes = [rig.all("show")[0] for rig in rigs]
        assert all(isinstance(view, Home) for view in homes)
        assert not SECRET.search(" ".join([*notices, *homes[-1].faults]).replace(str(folder), ""))
        return records_in(store), " ".join(notices), homes[-1]

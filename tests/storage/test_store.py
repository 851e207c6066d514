import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from kiosk.app.store_checks import CHECKS
from kiosk.engine import record
from kiosk.engine.settings import keep
from kiosk.errors import Fault
from kiosk.games import games
from kiosk.menus import settings
from kiosk.party.lobby.seating import Lobby
from kiosk.party.record.game import PartyGame
from kiosk.party.rules import FirstInfected, Infect
from kiosk.storage import schema
from kiosk.storage.archive import Archive
from kiosk.storage.database import FILE_NAME, BadQuery
from kiosk.storage.recovery import open_store
from kiosk.storage.rows import SideRecord
from kiosk.storage.store import Store
from tests.party.table import PartyTable
from tests.rig import Rig
from tests.storage.stores import check_up, edit, records_in, visit


def test_a_move_is_on_disk_at_once_and_told_only_when_its_telling_ends(store, tmp_path):
    game = PartyTable(FirstInfected(1), store=store).game
    with closing(Store(tmp_path)) as other:
        with game.telling():
            game.play(Infect(2))
            assert PartyGame(other, other.game()).untold == Infect(2)
        assert PartyGame(other, other.game()).untold is None


def test_a_move_that_cannot_be_stored_is_not_made(store):
    game = PartyTable(store=store).game
    store.close()
    with pytest.raises(sqlite3.ProgrammingError):
        game.play(FirstInfected(1))
    assert game.untold is None


@pytest.mark.parametrize("damage", ["newer", "garbage"])
def test_a_store_that_cannot_be_used_is_named_and_left_untouched(tmp_path, damage):
    path = tmp_path / FILE_NAME
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    if damage == "garbage":
        path.write_bytes(b"not a database" * 100)
    before = path.read_bytes()
    with pytest.raises(Fault, match=FILE_NAME):
        Store(tmp_path)
    assert path.read_bytes() == before


def test_a_store_of_version_1_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(Path(__file__).with_name("store_v1.sql").read_text())
    with closing(Store(tmp_path)) as store:
        assert store.players() == ["Zoë"]
        assert record.read(store.game(1).lines, games().rulebooks).states[-1].phase == "actions"
        setup = Lobby(Rig().room, store)
        assert (len(setup.players), setup.settings.pace) == (5, 1.35)
        table = PartyTable(buzzers=True, store=store, game=PartyGame(store, store.open_games()[0]))
        assert table.game.untold == Infect(5)
        assert table.party.equipment.buzzers == set(table.party.present)


def test_a_store_of_version_2_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(Path(__file__).with_name("store_v2.sql").read_text())
    with closing(Store(tmp_path)) as store:
        archive = Archive(store)
        assert archive.games(0, 9) == [1]
        title = games()["party"].summarise(store, store.game(1)).title
        assert title == "Party game: the innocent won on day 3"
        assert (archive.scores("Cy"), store.said_as("cy")) == (
            (SideRecord("innocent", 1, 1),),
            "Sigh",
        )
        table = PartyTable(store=store, game=PartyGame(store, store.open_games()[0]))
        assert (table.game.state.day, table.party.called[2].spoken) == (1, "Sigh")
        store.delete_game(1)
        assert archive.scores("Cy") == ()


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_a_store_of_any_version_is_not_taken_for_damaged(tmp_path, version):
    edit(tmp_path / FILE_NAME, Path(__file__).with_name(f"store_v{version}.sql").read_text())
    with open_store(tmp_path, CHECKS, pytest.fail) as store:
        visit(store)
        check_up(store)
        assert list(records_in(store)) == [1, 2] + [4] * (version == 4)


def test_a_migration_that_fails_halfway_leaves_the_store_as_it_was(tmp_path, monkeypatch):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(Path(__file__).with_name("store_v1.sql").read_text())
    with monkeypatch.context() as patch:
        patch.setattr(schema, "STEPS", (*schema.STEPS, "NONSENSE;"))
        with pytest.raises(Fault):
            Store(tmp_path)
    with closing(Store(tmp_path)) as store:
        assert store.players() == ["Zoë"]


def test_a_fault_in_one_of_our_queries_is_not_taken_for_damage(tmp_path):
    with open_store(tmp_path, CHECKS, pytest.fail) as store, pytest.raises(BadQuery):
        store.run("SELECT a_typo FROM games")
    assert not list(tmp_path.glob("damaged*"))


def test_a_setting_that_cannot_be_used_is_passed_over_and_none_of_it_is_lost(store, monkeypatch):
    keep(store, settings.KEY, "volume", 70)
    with monkeypatch.context() as patch:
        patch.setattr(settings, "check_setting", lambda key, value: 1 / 0)
        assert settings.chosen(store) == {}
        keep(store, settings.KEY, "calm", True)
    assert settings.chosen(store) == {"volume": 70, "calm": True}


def test_a_store_of_version_4_opens_whole(tmp_path):
    edit(tmp_path / FILE_NAME, Path(__file__).with_name("store_v4.sql").read_text())
    with open_store(tmp_path, CHECKS, pytest.fail) as store:
        assert Archive(store).scores("Dina") == (SideRecord("infected", 0, 1),)
        assert Archive(store).how_many_sat(["Ann", "Dina", "Flo"], 1, ["Ann", "Di", "Flo"]) == 2
        assert [(game.id, game.revision) for game in store.open_games()] == [(4, 5)]

"""A deletion or a rename holds, whatever happens to the store afterwards."""

from pathlib import Path
from random import Random

import pytest

from kiosk.app.store_checks import CHECKS
from kiosk.engine.touches import OnUnfinished
from kiosk.games import games
from kiosk.menus.history import History
from kiosk.menus.home import home
from kiosk.menus.views import Home
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.views.common import PartyAct
from kiosk.party.views.ending import Ending
from kiosk.storage.archive import Archive
from kiosk.storage.database import FILE_NAME
from kiosk.storage.recovery import open_store
from tests.party.table import DAY_ONE, PartyTable, store_a_game
from tests.rig import NoUpkeep, Rig
from tests.storage.stores import check_up, edit

OTHERS = "Bo", "Cy", "Ed", "Flo"


@pytest.fixture
def box(tmp_path):
    with open_store(tmp_path, CHECKS, print) as store:
        yield store


def played(store):
    """How many games are in each player's record."""
    (rig := Rig()).run(History(rig.room, store, games()).catch_up())
    scores = {name: Archive(store).scores(name) for name in store.players() if name not in OTHERS}
    return {name: sum(score.played for score in found) for name, found in scores.items()}


def rebuild(store):
    edit(store.path, "DROP TABLE scores")
    check_up(store)
    assert store.mendings == 1


@pytest.mark.parametrize("is_in_the_copy", [True, False])
def test_a_deleted_player_who_sits_down_again_starts_afresh_even_after_a_rebuild(
    box, is_in_the_copy
):
    store_a_game(box, ["Ann", "Di", *OTHERS])
    played(box)
    check_up(box)
    for name in "Ann", "Di":
        box.delete_player(name)
    store_a_game(box, ["ANN", *OTHERS])
    if is_in_the_copy:
        check_up(box)
    assert played(box) == {"ANN": 1}
    rebuild(box)
    assert played(box) == {"ANN": 1}


def test_a_rename_keeps_the_record_whether_or_not_its_games_are_filed_and_after_a_rebuild(box):
    store_a_game(box, ["Di", *OTHERS])
    played(box)
    store_a_game(box, ["Di", *OTHERS])
    check_up(box)
    box.rename_player("Di", "Dina")
    store_a_game(box, ["Dina", "Di", *OTHERS])  # and another Di
    assert played(box) == {"Dina": 3, "Di": 1}
    rebuild(box)
    assert played(box) == {"Dina": 3, "Di": 1}


def test_a_deletion_from_before_store_4_holds_too(tmp_path):
    edit(tmp_path / FILE_NAME, Path(__file__).with_name("store_v3.sql").read_text())
    edit(tmp_path / FILE_NAME, "PRAGMA foreign_keys = ON; DELETE FROM players WHERE key = 'ann'")
    with open_store(tmp_path, CHECKS, print) as store:
        store.remember_player("Ann")
        rebuild(store)
        assert played(store) == {"Ann": 0, "Di": 1}


def test_the_name_of_a_deleted_player_is_not_kept(box):
    box.remember_player("Rudeword")
    box.delete_player("Rudeword")
    assert "udeword" not in " ".join(box.transact(lambda db: list(db.iterdump())))


def test_a_player_who_is_deleted_in_mid_game_and_plays_on_has_their_next_games_recorded(box):
    PartyTable(*DAY_ONE, store=box)
    box.delete_player("Ann")
    rig = Rig()
    errands = [(Home, OnUnfinished(0)), (Ending, PartyAct.AGAIN)]
    rig.watchers.append(Guests(rig.clock, rig, BotMinds(Random(1)), (), errands).see)
    rig.when(Home, rig.stop, after=0, where=lambda view: not view.unfinished)
    rig.run(home(rig.room, box, Random(1), games(), NoUpkeep()))
    assert played(box) == {"Ann": 1, "Di": 2}

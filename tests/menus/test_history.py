"""Past games, the players' records, and how their names are said."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path
from random import Random

import pytest

from kiosk.app import machine
from kiosk.coop.rules.moves import Correct
from kiosk.coop.views import Logbook
from kiosk.engine.touches import Act, Flip, OnItem, OnKey, OnSeat, Typed
from kiosk.engine.views import Confirm
from kiosk.games import games
from kiosk.menus.history import History
from kiosk.menus.home import home
from kiosk.menus.views import HistoryPage, Keyboard, PastGame, PlayerCard
from kiosk.party.host.script import host
from kiosk.party.lobby.seating import Lobby
from kiosk.party.rules import Leave
from kiosk.party.settings import Player
from kiosk.party.views.day import Tally
from kiosk.storage.archive import Archive
from kiosk.storage.database import FILE_NAME
from kiosk.storage.rows import SideRecord
from kiosk.storage.store import Store
from tests.coop.play import CoopTable, bot_game
from tests.party.table import DAY_ONE, EVERYTHING, PartyTable, all_for, store_a_game
from tests.rig import NoUpkeep, Rig

PLAYERS = OnKey("Players")
QUICK_WIN = (*DAY_ONE, all_for(2), *EVERYTHING[3:4], all_for(4, [1]), all_for(5, [1]))


def browse(store, *touches):
    rig = Rig()
    rig.touches(Act.HISTORY, *touches)
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    return rig


def typed(text):
    return [Typed(letter) for letter in text]


def test_each_player_has_a_record_by_side_and_one_who_left_has_none(store):
    store_a_game(store, moves=EVERYTHING)
    store_a_game(store, moves=QUICK_WIN)
    CoopTable(Correct("freezing", 10), store=store, seats=("ANN",)).game.close()
    rows = browse(store).view.rows
    assert [row.title for row in rows] == [
        "3. Co-op game: the Alien won in round 1",
        "2. Party game: the innocent won on day 2",
        "1. Party game: the innocent won on day 3",
    ]
    assert Archive(store).scores("Ann") == (
        SideRecord("innocent", 1, 1),
        SideRecord("infected", 0, 1),
        SideRecord("co-op", 0, 1),
    )
    assert Archive(store).scores("Flo") == (SideRecord("innocent", 1, 1),)


def test_a_game_that_can_still_be_resumed_is_neither_listed_nor_counted(store):
    store_a_game(store, moves=(*DAY_ONE, Leave(6)))
    PartyTable(*DAY_ONE, store=store)
    assert [row.title for row in browse(store).view.rows] == ["1. Party game: given up on day 1"]
    assert {row.detail for row in browse(store, PLAYERS).view.rows} == {"No finished game yet"}


def test_a_past_games_recap_is_told_again(store):
    store_a_game(store, moves=EVERYTHING)
    bot_game(3, store=store)
    party, coop = (browse(store, OnItem(game), Act.RECAP) for game in (1, 2))
    assert party.heard("It all began with Bo")
    assert coop.shown(Logbook)[0].eyebrow == "THE ROLE CARDS"
    assert isinstance(party.view, PastGame)


@pytest.mark.parametrize(("answer", "left"), [(Act.GO, [2]), (Act.BACK, [2, 1])])
def test_a_game_is_deleted_only_after_asking_and_leaves_the_records(store, answer, left):
    for _ in range(2):
        store_a_game(store, moves=QUICK_WIN)
    browse(store, OnItem(1), Act.DELETE, answer)
    assert [row.id for row in browse(store).view.rows] == left
    assert Archive(store).scores("Bo") == (SideRecord("infected", 0, len(left)),)
    assert store.run("SELECT DISTINCT game_id FROM moves ORDER BY 1 DESC") == [(n,) for n in left]


def test_a_game_played_after_the_latest_was_deleted_is_filed_once(store):
    for _ in range(2):
        store_a_game(store, moves=QUICK_WIN)
    browse(store, OnItem(2), Act.DELETE, Act.GO)
    store_a_game(store, moves=QUICK_WIN)
    assert [row.id for row in browse(store).view.rows] == [3, 1]
    assert Archive(store).scores("Bo") == (SideRecord("infected", 0, 2),)


def test_a_deleted_player_leaves_the_keyboard_the_seats_and_the_records_but_no_game(store):
    store_a_game(store, moves=QUICK_WIN)
    store.keep_setting("party.seats", [{"name": "Ann"}, {"name": "flo"}])
    store.keep_setting("coop.settings", {"seats": ["Flo", "Bo", ""]})
    rig = browse(store, PLAYERS, OnItem(6), Act.DELETE, Act.GO)
    assert rig.shown(Confirm)[0].question == "Delete Flo?"
    assert "Flo" not in store.players()
    assert [player.name for player in Lobby(Rig().room, store).players] == ["Ann"]
    assert store.setting("coop.settings", {})["seats"] == ["Bo", "", ""]
    store.remember_player("Flo")
    assert Archive(store).scores("Flo") == ()
    assert browse(store, OnItem(1)).view.has_recap


def test_the_shelf_turns_its_pages_and_steps_back_from_one_that_is_emptied(store):
    for _ in range(5):
        store_a_game(store, moves=QUICK_WIN)
    rig = browse(store, Flip(1), OnItem(1), Act.DELETE, Act.GO)
    pages = [
        ([r.id for r in view.rows], view.has_before, view.has_after)
        for view in rig.shown(HistoryPage)
    ]
    assert pages == [([5, 4, 3, 2], False, True), ([1], True, False), ([5, 4, 3, 2], False, False)]


def test_a_game_of_a_kind_that_this_release_lacks_is_listed_as_such_and_can_be_deleted(store):
    chess = store.new_game("chess", '{"game": "chess"}', {})
    store.save_game(replace(chess, lines=[*chess.lines, '{"move": "e4"}'], open=False))
    rig = browse(store, OnItem(1), Act.DELETE, Act.GO)
    assert "It is kept" in rig.shown(PastGame)[0].row.detail
    assert (rig.shown(PastGame)[0].has_recap, rig.view.rows) == (False, ())


def test_the_games_of_a_version_1_store_are_on_the_shelf(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript((Path(__file__).parents[1] / "storage/store_v1.sql").read_text())
    with closing(Store(tmp_path)) as store:
        rig = browse(store, OnItem(1), Act.RECAP)
        assert rig.shown(HistoryPage)[0].rows[0].title == "1. Co-op game: given up in round 1"
        assert rig.heard("Round 1.")


def test_a_host_hears_a_name_and_respells_it_and_the_game_then_says_it_so(store):
    store.keep_setting("party.seats", [{"name": "Sian"}])
    rig = Rig()
    spelling = [*[Act.ERASE] * 3, *typed("hahn")]
    rig.touches(OnSeat(1), Act.HEAR, Act.RESPELL, *spelling, Act.GO, Act.DONE)
    rig.run(Lobby(rig.room, store).run())
    assert [parts for parts in rig.all("speak") if parts] == [("Sian",), ("Shahn",), ("Shahn",)]
    assert rig.view.note == "Said as Shahn"

    players = [Player(name) for name in ("Bo", "Sian", "Cy", "Di", "Ed")]
    table = PartyTable(*DAY_ONE, players=players, store=store).seat_guests()
    table.stop_at(Tally)
    table.perform(host)
    assert table.heard("Sian, ")
    assert "Shahn" in {part for parts in table.all("speak") for part in parts} - {"Sian"}


def test_a_name_that_cannot_be_said_can_be_given_a_sound_and_only_a_sayable_one(store):
    store.remember_player("🐧")
    touches = [*typed("🐧"), Act.DONE, Act.ERASE, *typed("Lee Lay"), Act.DONE]
    rig = browse(store, PLAYERS, OnItem(1), Act.HEAR, Act.RESPELL, *touches)
    assert rig.heard("I can't say that name")
    assert any("letters A to Z" in view.problem for view in rig.shown(Keyboard))
    assert rig.view == PlayerCard("🐧", "Lee Lay", ())


def test_a_keyboard_can_be_left_whatever_is_on_it_and_then_changes_nothing(store):
    store.respell("Bo", "Beau")
    unsayable = typed("2024")
    rig = browse(store, PLAYERS, OnItem(1), Act.RESPELL, *unsayable, Act.DONE, Act.BACK)
    assert rig.view.said_as == "Beau"

    store.keep_setting("coop.settings", {"seats": ["Ann", "Bo", ""]})
    rig = Rig()
    rig.touches(OnItem(2), OnItem(1), *[Act.ERASE] * 2, *typed("ann"), Act.BACK)
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    assert rig.view.options[1].value == "Bo"


def test_deleting_a_player_warns_of_their_unfinished_game(store):
    PartyTable(*DAY_ONE, store=store)
    (rig := Rig()).touches(OnKey("Players"), OnItem(6), Act.DELETE)
    rig.run(History(rig.room, store, games()).browse())
    assert rig.shown(Confirm)[0].detail.endswith("but gets no result from it.")


def test_a_past_game_has_its_mode_and_if_the_clock_was_right_its_date(store):
    store_a_game(store)
    store.today = lambda: date(2026, 12, 31)
    store_a_game(store).change_setup(asked=1)
    details = [row.detail.split("   ·   ")[:-1] for row in browse(store).view.rows]
    assert details == [["2026-12-31", "Classic"], ["Classic"]]


def test_a_pis_date_is_trusted_only_once_it_has_had_the_time(tmp_path, monkeypatch):
    monkeypatch.setattr(machine, "ROOT", tmp_path)
    assert machine.today()
    model, is_set = (
        tmp_path / "proc/device-tree/model",
        tmp_path / "run/systemd/timesync/synchronized",
    )
    for file in model, is_set:
        file.parent.mkdir(parents=True)
    model.write_text("Raspberry Pi 4 Model B")
    assert machine.today() is None
    is_set.touch()
    assert machine.today()

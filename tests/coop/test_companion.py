"""The companion, at the table: what it remembers, and how few touches each change takes."""

import json
from dataclasses import replace
from random import Random

import pytest

from kiosk.coop.pieces import ROOMS, Phase, Room
from kiosk.coop.plugin import CoopPlugin
from kiosk.coop.record.game import CoopGame
from kiosk.coop.rules.moves import Assign, Done, Draw, Expose, Resolve, Roll
from kiosk.coop.rules.state import Count
from kiosk.coop.text.offers import COMPANION
from kiosk.coop.views import Checklist, Roster
from kiosk.engine.touches import Act, OnItem, OnKey, Typed
from kiosk.engine.views import OptionList
from tests.coop.play import USE, CoopTable
from tests.rig import Rig

TO_LEISURE = Done(), Done(), Roll((USE,) * 3), Assign(1), Resolve(), Done()
DOGS = Room.RADIO, Room.KITCHEN, Room.ARMORY, Room.BOILER


def started(store, *touches):
    rig = Rig()
    rig.touches(*touches)
    rig.run(CoopPlugin({}).start(rig.room, store, Random(1), COMPANION))
    return rig


def typed(name):
    return *(Typed(letter) for letter in name), Act.DONE


def test_it_says_that_it_follows_the_draft_and_the_set_up_is_one_list_that_can_be_skipped(store):
    rig = started(store, Act.GO, Act.GO, OnItem(3), Act.GO)
    assert "published rulebook may differ" in rig.shown(OptionList)[0].hint
    assert rig.heard("publisher's draft") == 1
    assert [view.ticked for view in rig.shown(Checklist)] == [set(), {3}]
    assert rig.view.round == 1


def test_the_pieces_names_are_shown_spoken_remembered_and_exported(kiosk, store, tmp_path):
    started(store, Act.GO, OnItem(2), *typed("[b]Mac"), Act.BACK, Act.BACK)
    rig = started(store, Act.GO, Act.GO, Act.GO, OnKey("crew 2"))
    assert [figure.name for figure in rig.shown(Roster)[0].figures[:3]] == [
        "Pilot",
        "[b]Mac",
        "Cook",
    ]
    game = CoopGame(store, store.game())
    game.play(Expose(2))
    (tmp_path / "game").write_text(kiosk("--data-dir", tmp_path, "export").stdout)
    assert "[b]Mac: no longer human." in kiosk("replay", tmp_path / "game").stdout


def test_a_piece_cannot_take_anothers_name(store):
    rig = started(store, Act.GO, OnItem(2), *typed("cook"))
    assert "already taken" in rig.view.problem


@pytest.mark.parametrize(
    ("touches", "cube", "tested_in", "turned"),
    [("up", 2, 0, False), ("down", 0, 0, False), ("human", 0, 1, False), ("turns", 1, 0, True)],
)
def test_a_cube_or_a_test_takes_two_touches(touches, cube, tested_in, turned):
    table = CoopTable(*TO_LEISURE, deck=ROOMS)
    table.host("crew 3", touches)
    one = table.game.state.character(3)
    assert (one.cube, one.tested_in, one.turned) == (cube, tested_in, turned)


def test_a_dog_takes_two_touches_and_it_is_that_dog():
    table = CoopTable(*TO_LEISURE, Done(), *map(Draw, DOGS), deck=ROOMS)
    table.host("dog 1", "kennel")
    assert table.view.beside.dogs == ("Radio", "Armory", "Boiler", "Kennel")
    table.host("dog 3", "free")
    assert table.game.state.kennelled == 0


def test_cards_drawn_by_hand_are_entered_recorded_and_can_be_undone():
    table = CoopTable(*TO_LEISURE, deck=ROOMS)
    table.game.change_setup(cards_by_hand=True)
    table.host("done", *DOGS[:3])
    assert Room.RADIO not in [key.name for key in table.view.keys]
    assert (table.key("Boiler").slot, table.view.can_undo) == (5, True)
    table.host(DOGS[3])
    assert (table.game.state.dog_rooms, table.view.phase) == (DOGS, Phase.PLACEMENT)
    assert json.loads(table.store.game().lines[-1])["by_hand"]


def test_it_keeps_the_supplies_only_if_asked_and_applies_no_rule_of_its_own_to_them(store):
    assert started(store, Act.GO, Act.GO, Act.GO).view.beside.counts == ()
    store.save_game(replace(store.game(), open=False))
    spend = OnKey("supply 1"), OnKey("-4")
    rig = started(store, OnItem(8), Act.GO, Act.GO, Act.GO, *spend)
    assert rig.view.beside.counts[:2] == (("Boiler", 4), ("Generator", 0))
    state = CoopGame(store, store.game()).state
    assert (state[Count.PANTRY], state.dark) == (16, False)


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ('"crew": ["Mac"]', "must have 6 names"),
        ('"crew": "Mac"', "must be a list of names"),
        ('"crew": ["Mac", "mac", "", "", "", ""]', "already taken"),
        ('"owners": [1, 1, 1, 1, 1, 2]', "from 1 to 1"),
        ('"supplies": "often"', "'supplies'"),
    ],
)
def test_a_bad_header_is_refused_by_its_cause(kiosk, tmp_path, field, cause):
    (tmp_path / "r").write_text(f'{{"format": 1, "game": "coop", "seats": ["Kim"], {field}}}')
    result = kiosk("replay", tmp_path / "r")
    assert (result.returncode, cause in result.stderr) == (2, True)


def test_a_supply_can_be_changed_between_rolls_and_a_tank_holds_no_more_than_it_did():
    table = CoopTable(*TO_LEISURE[:-1], deck=ROOMS, header={"supplies": True})
    table.host("supply 0", "-1", "supply 0")
    assert [key.name for key in table.view.keys] == ["-2", "-1", "+1", "back"]


def test_pieces_with_the_same_initial_get_two_letters():
    table = CoopTable(
        Done(), deck=ROOMS, header={"crew": ["Copper", "childs", "", "Nauls", "", ""]}
    )
    table.host()
    assert [figure.initial for figure in table.view.track.figures[:4]] == ["Co", "Ch", "C", "N"]


def test_it_asks_who_leads_unless_one_plays_alone():
    alone, three = CoopTable(deck=ROOMS), CoopTable(deck=ROOMS, seats=("Ann", "Bo", "Cy"))
    alone.host(Act.GO)
    three.host(Act.GO, OnItem(2))
    assert (alone.view.round, three.view.status[0]) == (1, "Leader: Cy")


def test_the_aliens_cards_are_turned_over_together_once_all_are_counted():
    table = CoopTable(Done(), Expose(6), deck=ROOMS)
    table.host("done", "2 present", "1 present", every=9)
    said = table.all("caption")
    first = next(n for n, text in enumerate(said) if "it strikes" in text)
    assert [text[-2] for text in said[first : first + 2]] == ["3", "2"]
    assert sum("how many" in text for text in said[:first]) == 2
    assert [strength for _room, strength in table.view.beside.strikes] == [3, 2]


def test_it_says_to_clear_away_a_turned_character_and_to_move_the_alien_to_the_escape():
    table = CoopTable(Done(), Done(), Roll((USE,) * 3), Assign(1), Resolve(), Done(), deck=ROOMS)
    table.host("crew 2", "turns", Act.GO, "escape", every=12)
    assert (table.heard("all their gear off"), table.heard("Move the Alien to")) == (1, 1)

"""The companion puts any slip right, and nothing is gained by it."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from kiosk.coop.host.script import Host
from kiosk.coop.host.taking_back import luck
from kiosk.coop.host.taking_back.undo import Entries
from kiosk.coop.pieces import ROOMS
from kiosk.coop.record.game import CoopGame
from kiosk.coop.rules.moves import (
    Assign,
    Chance,
    Correct,
    Done,
    Draw,
    Expose,
    Reroll,
    Resolve,
    Roll,
)
from kiosk.coop.rules.state import Step
from kiosk.coop.views import Board, CoopAct
from kiosk.engine.touches import Act, OnKey
from tests.coop.owner import Owner
from tests.coop.play import USE, CoopTable, bot_game
from tests.rig import Rig

UNDO, REDO = CoopAct.UNDO, CoopAct.REDO


def at_the_board(*moves, **kind):
    return CoopTable(Done(), *moves, deck=ROOMS, **kind)


def test_a_character_meets_once_in_a_round_and_a_second_touch_unticks_them():
    table = at_the_board()
    table.host("crew 1", "crew 2", "crew 2")
    assert [one.cube for one in table.game.state.crew[:3]] == [2, 1, 1]
    assert [key.slot for key in table.view.keys if key.is_ticked] == [1]


def test_only_those_who_could_reach_the_threat_are_warned_that_they_may_turn():
    table = at_the_board(Correct("pilot_suspicion", 5), Correct("cook_suspicion", 5))
    table.host("crew 1")
    assert [key.slot for key in table.view.keys if key.warning == "may turn"] == [3]


def with_the_alien_loose():
    """It has just drawn a room in round 1, and asks how many are there."""
    table = at_the_board(Expose(6))
    table.host("done")
    assert table.game.state.step is Step.COUNT
    return table.store


def resumed(store, *touches, seed=2):
    table = Rig()
    table.game = CoopGame(store, store.game())
    table.touches(*(OnKey(t) if isinstance(t, str) else t for t in touches), every=6)
    table.run(Host(table.room, table.game, Random(seed)).run())
    return table


def drawn(table):
    return [move.room for move in table.game.record.moves if isinstance(move, Draw)]


def test_a_wrong_head_count_is_taken_back_past_a_draw_and_the_same_card_comes_again():
    store = with_the_alien_loose()
    cards = drawn(resumed(store, "1 present"))
    table = resumed(store, UNDO, seed=3)
    assert (table.heard("Taken back: the head count."), drawn(table)) == (1, cards[:1])
    table = resumed(store, "0 present", seed=4)
    assert (drawn(table), table.game.state.strikes) == (cards, ((cards[0], 1),))


def test_a_character_who_was_turned_by_a_slip_comes_back_after_next():
    table = at_the_board(Done(), Roll((USE,) * 3), Assign(1), Resolve(), Done())
    table.host("crew 2", "turns", Act.GO, "done", UNDO, UNDO, every=8)
    assert (table.game.state.living, table.game.state.exposed) == ((1, 2, 3, 4, 5, 6), False)
    assert table.heard("Taken back: the turning of Doctor.")


def test_a_roll_that_is_taken_back_and_not_made_waits_for_the_next_round():
    table = at_the_board(Done(), Roll((USE,) * 3), Assign(1), Resolve())
    table.host("chance")
    rolled = table.moves[-1]
    after = resumed(table.store, UNDO, "done", "done", "done")
    assert (after.game.state.round, after.game.record.moves[-1]) == (2, rolled)


def test_redo_goes_forward_an_entry_at_a_time_until_something_else_is_entered():
    table = at_the_board()
    table.host("crew 1", "done", UNDO, UNDO, REDO, REDO)
    boards = [view for view in table.shown(Board) if view.keys]
    assert [view.moves for view in boards] == [1, 2, 4, 2, 1, 2, 4]
    assert (boards[-1], boards[-2].can_redo) == (boards[2], True)
    assert not resumed(table.store, UNDO, "crew 2").view.can_redo


def test_a_roll_from_before_the_game_had_a_seed_stays_final():
    table = at_the_board(Done(), Roll((USE,) * 3))
    table.host()
    assert not table.view.can_undo


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.slow
def test_a_whole_game_can_be_taken_back_and_comes_again_the_same(seed):
    game = bot_game(seed, Owner(rounds=3, exposes=1), deck=ROOMS).game
    played, entries = list(game.record.moves), Entries(game)
    while entries.can_undo:
        entries.undo()
    assert not game.record.moves
    for move in played:
        intent = (
            move.die if isinstance(move, Reroll) else None if isinstance(move, Chance) else move
        )
        game.play(luck.move_for(game, intent, Random()))
    assert game.record.moves == played


def test_the_seeded_cards_are_as_likely_as_each_other():
    game, seen = at_the_board(Expose(6), Done()).game, Counter()
    for seed in range(100 * len(ROOMS)):
        game.setup = replace(game.setup, luck=seed)
        seen[luck.move_for(game, None, Random()).room] += 1
    assert set(seen) == set(ROOMS)
    assert 70 < min(seen.values()) <= max(seen.values()) < 130

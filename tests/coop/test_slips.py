"""The companion puts any slip right, and nothing is gained by it."""

from kiosk.coop.pieces import ROOMS
from kiosk.coop.rules.moves import Correct, Done
from tests.coop.play import CoopTable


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

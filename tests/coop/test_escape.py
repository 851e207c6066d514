"""Boarding for an escape, at the table."""

import pytest

from kiosk.coop.rules.state import Step
from kiosk.coop.views import Outcome
from kiosk.engine.touches import Act, OnItem
from tests.coop.play import ready_to_drive


def test_without_the_keys_aboard_the_box_says_why_you_cannot_leave():
    table = ready_to_drive()
    table.host("escape snow_cat", "crew 1")
    assert table.view.prompt == "You can't leave without the keys: take Pilot."
    assert [key.label for key in table.view.keys if not key.slot] == ["Back"]


def test_back_calls_off_the_escape_and_keeps_a_correction():
    table = ready_to_drive()
    the_round = Act.PAUSE, OnItem(0), OnItem(0), OnItem(2), Act.GO, Act.GO, Act.GO
    table.host("escape snow_cat", "crew 1", *the_round, "back")
    assert (table.game.state.step, table.game.state.round) == (Step.LEISURE, 2)


@pytest.mark.parametrize(("left", "percent"), [((), 25), ((2,), 12), ((2, 3), 0)])
def test_leaving_shows_the_chance_of_winning_and_not_only_that_of_a_clean_crew(left, percent):
    table = ready_to_drive()
    table.host("escape snow_cat", *(f"crew {who}" for who in left))
    assert table.key("Leave now").detail == f"chance of winning: {percent}%"


def test_a_crew_that_drives_away_is_not_shown_flying():
    table = ready_to_drive()
    table.host("escape snow_cat", "done")
    assert (table.shown(Outcome)[0].humans_won, table.shown(Outcome)[0].by_snow_cat) == (True, True)

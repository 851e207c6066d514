"""No danger comes unannounced, and none that is announced is false."""

from collections import Counter
from random import Random

import pytest

from kiosk.coop.bots.simulate import play as play_out
from kiosk.coop.pieces import Room
from kiosk.coop.rules import engine
from kiosk.coop.rules.moves import Correct
from kiosk.coop.rules.numbers import DIFFICULTIES, numbers
from kiosk.coop.rules.state import Event, HowItEnded
from kiosk.coop.text import dangers
from kiosk.engine.touches import OnKey
from tests.coop.play import SNOW, CoopTable


def rounds_of(seed):
    """Yields each round's first state with the weather known, and all the news up to the next."""
    start = engine.start(numbers(DIFFICULTIES[seed % 3]))
    dawn, news = None, []
    for _move, state in play_out(start, ("sensible", "neglects")[seed % 2], Random(seed)):
        news += state.news
        if any(one.event is Event.WEATHER for one in state.news) or state.winner:
            if dawn:
                yield dawn, news, state
            dawn, news = state, []


@pytest.mark.slow
def test_each_harm_was_called_at_the_dawn_before_it():
    checked = Counter()
    for seed in range(60):
        for dawn, news, after in rounds_of(seed):
            called = dangers.ahead(dawn)
            said = " ".join(danger.line.text for danger in called)
            for one in news:
                if one.event is Event.OUT_OF_FUEL:
                    assert one.things[0] in [danger.room for danger in called], seed
                elif one.event is Event.RESCUE_GONE:
                    assert "last round" in said, seed
                elif one.event is Event.HUNGRY and Event.SABOTAGE not in [n.event for n in news]:
                    assert "no meal tonight" in said, seed
                checked[one.event] += 1
            # Sabotage can bring the end forward, and no call could foresee that.
            is_unharmed = dawn.cold or not any(one.event is Event.SABOTAGE for one in news)
            if after.ending is HowItEnded.FROZEN and is_unharmed:
                assert "may freeze" in said, seed
                checked[after.ending] += 1
    assert all(checked[what] for what in (Event.OUT_OF_FUEL, Event.HUNGRY, HowItEnded.FROZEN))


@pytest.mark.slow
def test_a_machine_that_will_run_dry_does_unless_it_is_fuelled():
    checked = 0
    for seed in range(30):
        for dawn, news, after in rounds_of(seed):
            sure = (one.room for one in dangers.ahead(dawn) if "will run dry" in one.line.text)
            for room in sure if after.round > dawn.round else ():
                assert {one.event for one in news if room in one.things} & {
                    Event.OUT_OF_FUEL,
                    Event.FUELLED,
                }
                checked += 1
    assert checked


def test_a_danger_is_said_once_and_stays_marked_on_its_room():
    table = CoopTable(Correct("boiler_fuel", 3), Correct("cook_suspicion", 5))
    table.game.play(SNOW)
    table.at(30, table.touch, OnKey("armory"))
    table.host()
    assert table.heard("Boiler: it will run dry next round.") == 1
    assert table.heard("The Threat is one step from Cook.") == 1
    assert [tile.look.room for tile in table.view.tiles if tile.is_in_danger] == [Room.BOILER]

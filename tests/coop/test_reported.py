"""What players' summaries and reviews say of the published game."""

import pytest

from kiosk.coop.pieces import Room, Sky
from kiosk.coop.rules.moves import Assign, Correct, Done, Place, Resolve, Roll, Weather
from kiosk.coop.rules.numbers import DIFFICULTIES, numbers
from kiosk.coop.rules.state import Count, Step
from tests.coop.play import REPAIR, USE, choices, dealt, end_round, placed, placing, play, rolled


def test_the_boiler_fails_at_3_damage_and_the_generator_at_2():
    def after(counter, damage):
        state = play(dealt(), Correct(counter, damage))
        return state.cold or state.dark

    assert [after("boiler_damage", n) for n in (2, 3)] == [False, True]
    assert [after("generator_damage", n) for n in (1, 2)] == [False, True]


def test_one_repair_brings_the_power_back_however_long_it_was_out():
    state = dealt().add(Count.GENERATOR_FUEL, -4).add(Count.GENERATOR_DAMAGE, 2).but(dark=True)
    state = placed(Room.GENERATOR, state=placing(state))
    state = play(state, Assign(1), Roll((REPAIR,) * 3), Resolve(action=REPAIR))
    assert not state.dark


@pytest.mark.parametrize(("move", "sky"), [(Done(), Sky.STORM), (Weather(Sky.CLEAR), Sky.CLEAR)])
def test_the_leader_takes_the_forecast_or_rolls_afresh(move, sky):
    state = rolled(USE, USE, USE, state=placed(Room.WEATHER_STATION))
    state = end_round(play(state, Resolve(action=USE), Weather(Sky.STORM), Done()))
    state = play(state, move)
    assert (state.step, state.sky, state.forecast) == (Step.PLACE, sky, None)


@pytest.mark.parametrize("burn", [(2, 2, 3), (1, 0, 4)])
def test_the_freezing_advances_by_the_fuel_that_was_due(burn):
    cold = play(dealt(boiler_burn=burn), Correct("boiler_damage", 3))
    assert tuple(placing(cold, sky)[Count.FREEZING] for sky in Sky) == burn


@pytest.mark.parametrize(("steps", "fuel"), [(0, 3), (6, 3), (7, 2)])
def test_the_rescues_fuel_runs_down_only_once_it_has_arrived(steps, fuel):
    assert placing(dealt().but(sos=True).add(Count.RESCUE_STEPS, steps))[Count.RESCUE_FUEL] == fuel


def test_a_room_holds_three():
    state = play(placing(), *(Place(who, Room.RADIO) for who in (1, 2, 3)))
    assert Place(4, Room.RADIO) not in choices(state)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_there_are_9_dog_tokens(difficulty):
    assert sum(numbers(difficulty).contagion) == 9

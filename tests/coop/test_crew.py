"""Each character's ability, and who plays whom."""

import pytest

from kiosk.coop.pieces import Room
from kiosk.coop.rules import moves
from kiosk.coop.rules.alien import strikes
from kiosk.coop.rules.moves import Resolve
from kiosk.coop.rules.state import Count
from tests.coop.play import REPAIR, USE, choices, dealt, placed, placing, play, rolled

PILOT, DOCTOR, COOK, MECHANIC, GEOLOGIST, BIOLOGIST = range(1, 7)
ELSEWHERE = Room.ARMORY, Room.WAREHOUSE, Room.BOILER, Room.GENERATOR, Room.WEATHER_STATION
WITH_AND_WITHOUT = pytest.mark.parametrize("abilities", [1, 0])


def alone_in(room, who, abilities, **changes):
    rooms = list(ELSEWHERE)
    rooms.insert(who - 1, room)
    state = placing(dealt(aliens=(), abilities=abilities, tokens_drawn=1, contagion=(0, 1)))
    return placed(*rooms, state=state.but(**changes))


@WITH_AND_WITHOUT
@pytest.mark.parametrize(
    ("who", "room", "face", "done"),
    [
        (PILOT, Room.HELICOPTER, USE, lambda state: state[Count.HELICOPTER_FUEL]),
        (DOCTOR, Room.LABORATORY, USE, lambda state: 30 - len(state.secrets.bag)),
        (MECHANIC, Room.RADIO, REPAIR, lambda state: 6 - state[Count.RADIO_DAMAGE]),
    ],
)
def test_three_of_them_do_one_more_at_their_own_job_and_nobody_else_does(
    who, room, face, done, abilities
):
    for actor, more in (who, abilities), (COOK, 0):
        state = rolled(face, face, face, who=actor, state=alone_in(room, actor, abilities))
        assert done(play(state, Resolve(action=face))) == 1 + more


@WITH_AND_WITHOUT
def test_the_cook_cooks_on_a_repair(abilities):
    state = rolled(REPAIR, REPAIR, REPAIR, who=COOK, state=alone_in(Room.KITCHEN, COOK, abilities))
    assert choices(state) == [Resolve(action=USE if abilities else None)]


@WITH_AND_WITHOUT
def test_the_geologists_ice_axe_is_a_knife(abilities):
    state = placing(dealt(abilities=abilities, knife_force=1))
    state = placed(*ELSEWHERE[:4], Room.RADIO, Room.RADIO, state=state)
    assert [one.cube for one in state.crew[4:]] == [2 - abilities, 2]
    assert strikes.force(state, Room.RADIO) == 2 + abilities


@WITH_AND_WITHOUT
def test_the_biologist_is_safe_with_a_dog_and_kennels_it_alone(abilities):
    state = alone_in(Room.RADIO, BIOLOGIST, abilities, dog_rooms=(Room.RADIO,))
    assert state.secrets.infected == (() if abilities else ((BIOLOGIST, 1),))
    assert len(choices(state, moves.Kennel)) == abilities

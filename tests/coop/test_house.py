"""Our rulings, and the house rules."""

import pytest

from kiosk.coop.pieces import Item, Room, Side, Sky, Token, Way
from kiosk.coop.rules import base, counters, moves, numbers
from kiosk.coop.rules.moves import Correct, Done, Draw, Resolve, Roll, Turn
from kiosk.coop.rules.state import Count, HowItEnded, IllegalMove, Step
from tests.coop.play import (
    REPAIR,
    THREAT,
    USE,
    choices,
    companion,
    dealt,
    end_round,
    exposed,
    idle,
    placed,
    placing,
    play,
    rolled,
    with_cubes,
)


def using(room, state=None, gear=()):
    state = placed(room, state=state).change(1, gear=gear)
    return rolled(USE, USE, REPAIR, state=state)


def struck(*rooms, strength, cards, state=None):
    state = placed(*rooms, state=exposed(state or placing(), strength))
    return play(state, *map(Draw, cards))


def test_difficulties_change_house_values_only():
    for changes in numbers.by_kind()["difficulty"].values():
        assert set(changes) <= set(numbers.by_kind()["house"])


def test_after_the_first_a_cube_shares_the_threats_space_and_can_pay_no_more():
    state = rolled(THREAT, THREAT, USE, state=with_cubes(exposed(placed()), 5))
    assert choices(state) == [Resolve(), Resolve(pay_threat=1)]
    # It must then advance while it shares the space.
    assert 1 not in play(state, Resolve(pay_threat=1)).living


@pytest.mark.parametrize("setting", [0, 1])
def test_the_setting_that_any_contact_turns(setting):
    state = placed(state=placing(dealt(any_contact_turns=setting)))
    state = with_cubes(exposed(state).but(has_met_the_threat=True), 5)
    state = rolled(THREAT, USE, USE, state=state)
    assert play(state, choices(state)[-1]).character(1).turned == setting


def test_the_threat_stays_within_the_track():
    assert end_round(idle(with_cubes(exposed(placed()), 7, 7, 7, threat=7))).threat == 8


def test_one_alone_with_a_dog_can_be_suspected_and_two_may_kennel_it():
    state = placing(dealt(dog_suspicion=1)).but(dog_rooms=(Room.ARMORY, Room.RADIO))
    state = placed(Room.ARMORY, Room.RADIO, Room.RADIO, state=state)
    assert (state.character(1).cube, choices(state)) == (2, [moves.Kennel(Room.RADIO), Done()])
    assert play(state, moves.Kennel(Room.RADIO)).kennelled == 1


def test_the_alien_takes_one_a_round_and_a_second_win_only_pins():
    state = struck(*[Room.RADIO] * 2, strength=5, cards=[Room.RADIO, Room.KITCHEN])
    state = play(state, Turn(2))
    assert (len(state.living), state.strength) == (5, 6)
    assert not state.character(state.present(Room.KITCHEN)[0]).standing


@pytest.mark.parametrize(("strength", "standing"), [(2, False), (1, True)])
def test_a_tie_costs_their_actions_and_less_does_nothing(strength, standing):
    state = struck(*[Room.RADIO] * 2, strength=strength, cards=[Room.RADIO])
    assert [state.character(who).standing for who in (1, 2)] == [standing] * 2


@pytest.mark.parametrize(
    ("gear", "fate"),
    [
        ((), (True, False, 3, 6)),
        ((Item.KNIFE,), (False, False, 2, 6)),
        ((Item.KNIFE, Item.KNIFE), (False, False, 2, 6)),
        ((Item.GUN,), (False, True, 1, 7)),
    ],
)
def test_a_knife_saves_its_holder_and_a_gun_wounds_the_alien_and_sends_the_threat_back(gear, fate):
    state = placing(dealt(knife_force=1, gun_force=2, wound=1, fight_relief=1)).change(1, gear=gear)
    state = struck(Room.RADIO, strength=2, cards=[Room.RADIO], state=state)
    one = state.character(1)
    assert (one.turned, one.standing, state.strength, state.threat) == fate


def test_dynamite_drives_it_off_and_a_dead_alien_with_a_tested_crew_is_a_win():
    state = placing().gain(1, Item.DYNAMITE)
    for who in state.living:
        state = state.change(who, tested_in=1)
    state = struck(Room.RADIO, strength=1, cards=[Room.RADIO], state=state)
    assert play(state, moves.DriveOff(1, Item.DYNAMITE)).ending is HowItEnded.ALIEN_KILLED


def test_the_warehouse_draws_two_keeps_one_and_puts_one_underneath():
    state = using(Room.WAREHOUSE)
    state = state.but(secrets=state.secrets._replace(depot=(Item.WIRE, Item.KEYS, Item.TORCH)))
    state = play(state, Resolve(action=USE), moves.Keep(Item.KEYS))
    assert (state.character(1).gear, state.secrets.depot) == ((Item.KEYS,), (Item.TORCH, Item.WIRE))


def test_the_laboratory_keeps_only_the_blood():
    state = using(Room.LABORATORY)
    state = state.but(secrets=state.secrets._replace(bag=(Token.BLOOD, Token.FAILURE, Token.BLOOD)))
    assert play(state, Resolve(action=USE))[Count.BLOOD] == 1


def test_cooked_food_halves_the_meal():
    state = end_round(play(using(Room.KITCHEN), Resolve(action=USE), Done()))
    assert (state[Count.PANTRY], state[Count.COOKED]) == (14, 0)


def test_a_hot_meal_sends_the_threat_back_and_no_meal_makes_everyone_suspect():
    state = placed(state=placing(dealt(meal_relief=1, hunger_suspicion=1)))
    fed, starved = idle(state.add(Count.COOKED, 2)), idle(state.add(Count.PANTRY, -16))
    assert (fed.threat, idle(state).threat, starved.threat) == (7, 6, 6)
    assert [one.cube for one in starved.crew] == [2] * 6


@pytest.mark.parametrize(("room", "works"), [(Room.LABORATORY, False), (Room.ARMORY, True)])
def test_in_the_dark_a_room_that_needs_power_has_no_use(room, works):
    state = using(room, placing(dealt(needs_power=1))).but(dark=True)
    assert (Resolve(action=USE) in choices(state)) == works


def test_a_round_that_was_forecast_burns_less_and_brings_the_rescue_nearer():
    state = placing(dealt(forecast_binds=1, forecast_saves=1, forecast_steps=1))
    state = end_round(idle(placed(state=state.but(sos=True, forecast=Sky.STORM))))
    counts = Count.BOILER_FUEL, Count.GENERATOR_FUEL, Count.RESCUE_STEPS
    assert [state[count] for count in counts] == [0, 3, 1]


def test_a_hungry_crew_loses_one_good_face():
    state = placed().but(hungry=True)
    assert not any(move.action for move in choices(rolled(REPAIR, THREAT, THREAT, state=state)))
    assert {move.action for move in choices(rolled(REPAIR, USE, THREAT, state=state))} == {
        None,
        USE,
        REPAIR,
    }


def test_a_card_is_one_more_and_is_spent():
    state = play(using(Room.HELICOPTER, gear=(Item.FUEL_CARD,)), Resolve(action=USE, card=True))
    assert (state[Count.HELICOPTER_FUEL], state[Count.OUTSIDE_FUEL]) == (2, 4)
    assert state.character(1).gear == ()


def test_the_sos_needs_a_whole_radio_and_the_rescue_waits_until_its_fuel_ends():
    assert Resolve(action=USE) not in choices(using(Room.RADIO))
    called = dealt().but(sos=True).add(Count.RESCUE_STEPS, 6)
    assert base.ways_out(placing(called)) == [Way.RESCUE]
    assert (
        base.ways_out(placing(called.add(Count.RESCUE_STEPS, 1).add(Count.RESCUE_FUEL, -2))) == []
    )


def test_the_boiler_runs_again_only_when_fully_repaired_and_the_cold_ends_the_game():
    state = play(dealt(), Correct("boiler_damage", 3), Correct("boiler_damage", 1))
    assert state.cold
    assert not play(state, Correct("boiler_damage", 0)).cold
    assert placing(play(state, Correct("freezing", 8))).ending is HowItEnded.FROZEN


@pytest.mark.parametrize(
    ("left", "ending"),
    [((), HowItEnded.ALIEN_ABOARD), ((6,), HowItEnded.ESCAPED), ((5, 6), HowItEnded.HUMAN_LEFT)],
)
def test_the_humans_win_only_with_every_human_and_no_alien_aboard(left, ending):
    state = idle(placed().but(sos=True).add(Count.RESCUE_STEPS, 7))
    state = play(
        state, moves.Escape(Way.RESCUE), *(moves.GoAboard(who, False) for who in left), Done()
    )
    assert (state.ending, state.winner is Side.HUMANS) == (ending, ending is HowItEnded.ESCAPED)


def test_a_blocked_escape_cannot_be_tried_again_that_round():
    state = idle(exposed(placed(), 3).but(sos=True).add(Count.RESCUE_STEPS, 7))
    state = play(state, moves.Escape(Way.RESCUE), Done(), Roll((THREAT,) * 3))
    assert not choices(state, moves.Escape)


def test_a_clean_test_sends_the_cube_to_green_and_the_wire_test_spends_its_kit():
    state = idle(placed().gain(1, Item.WIRE).gain(2, Item.FLAMETHROWER))
    state = play(state, Done(), moves.WireTest(3))
    assert (state.character(3).cube, state[Count.CHARGES], state.holders(Item.WIRE)) == (0, 5, ())


@pytest.mark.parametrize("state", [placing(dealt(3)), companion(3)], ids=["whole", "companion"])
def test_every_counter_can_be_corrected_within_its_range_and_no_further(state):
    for name, counter in counters.counters(state).items():
        for value in counter.least, counter.most:
            assert counters.counters(play(state, Correct(name, value)))[name].value == value
        with pytest.raises(IllegalMove, match="can be"):
            play(state, Correct(name, counter.most + 1))


def test_the_companion_asks_how_many_are_in_each_room_and_resolves_nothing_itself():
    state = play(companion(), moves.Expose(2), Done())
    state = play(state, Draw(Room.RADIO), moves.Present(2), Draw(Room.BOILER), moves.Present(3))
    assert state.strikes == ((Room.RADIO, 3), (Room.BOILER, 2))
    assert (state.step, len(state.living), state.counts) == (Step.CHECKLIST, 5, {})


def test_the_companion_takes_a_kennelled_dog_but_leaves_the_strength_to_the_rulebook():
    state = play(exposed(companion(), 1), Correct("kennelled", 1), Done(), Draw(Room.KENNEL))
    assert (state.dogs, state.strength) == (3, 1)

"""A test for each rule of the publisher's variant, in its order."""

from collections import Counter
from random import Random

import pytest

from kiosk.coop.pieces import ROUND, Area, Item, Phase, Room, Side, Sky, Token, Way
from kiosk.coop.rules import chance, engine, moves
from kiosk.coop.rules.alien import location_deck
from kiosk.coop.rules.moves import Assign, Done, Draw, Place, Reroll, Resolve, Roll, SetDie, Turn
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.rules.round.companion import phases_due
from kiosk.coop.rules.state import Count, Event, IllegalMove, Step
from tests.coop.play import (
    REPAIR,
    SABOTAGE,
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


def cubes(state):
    return [one.cube for one in state.crew]


def at_the_door(strength):
    """In the leisure room, with the snow cat ready and the keys in hand."""
    state = placed(state=placing(dealt(aliens=()))).gain(1, Item.KEYS)
    state = state.add(Count.SNOW_CAT_DAMAGE, -5).add(Count.SNOW_CAT_FUEL, 4)
    state = idle(exposed(state, strength) if strength else state)
    return play(state, moves.Escape(Way.SNOW_CAT), Done())


def in_the_dark(*gear):
    state = placed().but(dark=True).add(Count.GENERATOR_DAMAGE, 2)
    return state.change(1, gear=gear)


# Set-up


def test_each_of_three_dice_has_2_use_2_repair_1_sabotage_and_1_threat():
    assert (numbers().die_faces, chance.dice_due(placed())) == ((2, 2, 1, 1), 3)


@pytest.mark.parametrize(
    ("count", "amount"),
    [
        *((Count.BOILER_FUEL, 4), (Count.GENERATOR_FUEL, 4), (Count.PANTRY, 16)),
        *((Count.HELICOPTER_DAMAGE, 6), (Count.WAREHOUSE_FUEL, 14)),
        *((Count.OUTSIDE_FUEL, 5), (Count.RADIO_DAMAGE, 6)),
    ],
)
def test_set_up_supplies(count, amount):
    assert dealt()[count] == amount


def test_set_up_the_rescue_starts_with_a_full_tank():
    assert dealt()[Count.RESCUE_FUEL] == numbers().rescue_fuel


def test_set_up_the_kennel_card_starts_out_of_the_deck_and_the_4_dogs_off_the_board():
    state = dealt()
    assert Room.KENNEL not in location_deck.cards_left(state)
    assert (state.dogs, state.dog_rooms, state.kennelled) == (4, (), 0)


def test_set_up_weapon_deck():
    deck = {Item.FLAMETHROWER: 1, Item.DYNAMITE: 3, Item.KNIFE: 4, Item.GUN: 2}
    assert Counter(dealt().secrets.weapons) == deck


def test_set_up_depot_deck():
    deck = {Item.KEYS: 2, Item.TORCH: 3, Item.REPAIR_CARD: 3, Item.FUEL_CARD: 3, Item.WIRE: 2}
    assert Counter(dealt().secrets.depot) == deck


def test_set_up_laboratory_bag():
    assert Counter(dealt().secrets.bag) == {Token.BLOOD: 12, Token.FAILURE: 18}


@pytest.mark.parametrize("players", [1, 2, 3])
def test_set_up_six_characters_on_yellow_however_many_play(players):
    assert cubes(dealt(players)) == [numbers().yellow] * 6


def test_set_up_six_of_eight_role_cards_are_dealt_and_never_looked_at():
    start, rng = engine.start(numbers()), Random(1)
    deals = Counter(chance.draw(start, rng).aliens for _ in range(1600))
    assert set(deals) == {(), *((who,) for who in range(1, 7))}
    assert deals[()] / 1600 == pytest.approx(2 / 8, abs=0.04)
    assert dealt(aliens=(1,)).public() == dealt(aliens=()).public()


def test_set_up_the_threat_starts_on_step_6():
    assert dealt().threat == companion().threat == 6


def test_set_up_comes_first_and_the_first_player_leads():
    state = engine.start(numbers(), 3, is_companion=True)
    assert (state.phase, play(state, Done()).round, state.leader) == (Phase.SET_UP, 1, 1)


@pytest.mark.parametrize(("players", "each"), [(1, 6), (2, 3), (3, 2)])
def test_set_up_the_characters_are_shared_out_equally(players, each):
    owners = Counter(map(dealt(players).owner, range(1, 7)))
    assert owners == dict.fromkeys(range(1, players + 1), each)


# The round


def test_the_nine_phases_come_in_order_with_the_alien_after_placement():
    state, phases = exposed(companion(), 1), []
    while state.round == 1:
        phases += phases_due(state)
        move = Done() if Done() in choices(state) else next(iter(choices(state)), None)
        state = play(state, move or chance.draw(state, Random(1)))
    assert tuple(dict.fromkeys(phases)) == ROUND


def test_phase_1_the_weather_die_is_rolled_and_phase_2_burns_fuel_by_it():
    assert chance.due(dealt()) is moves.Weather
    assert [placing(sky=sky)[Count.BOILER_FUEL] for sky in Sky] == [2, 2, 1]


def test_phase_2_the_rescue_advances_only_once_it_is_called():
    assert [placing(dealt().but(sos=sos))[Count.RESCUE_STEPS] for sos in (False, True)] == [0, 1]


def test_phase_3_every_character_must_be_placed():
    assert Done() not in choices(play(placing(), Place(1, Room.RADIO)))


def test_phase_3_only_one_character_may_go_to_the_dormitory():
    with pytest.raises(IllegalMove):
        play(placing(), Place(1, Room.DORMITORY), Place(2, Room.DORMITORY))


def test_phase_3_an_encounter_raises_suspicion_except_for_those_with_a_weapon():
    state = placed(*[Room.RADIO] * 3, state=placing().gain(2, Item.KNIFE))
    assert cubes(state) == [2, 1, 2, 1, 1, 1]


def test_the_first_character_to_reach_the_threat_turns_with_their_gear_and_strength_is_5():
    state = with_cubes(placing(), 5).gain(1, Item.KEYS)
    state = placed(Room.RADIO, Room.RADIO, state=state)
    assert (state.living, state.strength, state.holders(Item.KEYS)) == ((2, 3, 4, 5, 6), 5, ())
    assert state.phase is Phase.ALIEN


def test_phase_4_is_played_only_once_the_alien_is_exposed():
    assert [placed(state=s).phase for s in (placing(), exposed(placing()))] == [
        Phase.ACTIONS,
        Phase.ALIEN,
    ]


def test_phase_4_each_card_takes_the_characters_there_plus_1_and_the_last_what_is_left():
    state = placed(Room.RADIO, Room.RADIO, state=exposed(placing()))
    state = play(state, Draw(Room.RADIO), Draw(Room.ARMORY), Draw(Room.KITCHEN))
    assert state.strikes == ((Room.RADIO, 3), (Room.ARMORY, 1), (Room.KITCHEN, 1))


def test_phase_4_nothing_is_resolved_until_all_cards_are_down_and_none_comes_twice():
    state = play(placed(state=exposed(placing(), 2)), Draw(Room.ARMORY))
    assert len(state.secrets.weapons) == 10
    assert Room.ARMORY not in location_deck.cards_left(state)
    assert len(play(state, Draw(Room.WAREHOUSE)).secrets.weapons) == 9


def test_phase_4_the_kennel_card_assimilates_one_kennelled_dog():
    state = placed(state=exposed(placing(), 1).but(kennelled=2))
    state = play(state, Draw(Room.KENNEL))
    assert (state.dogs, state.kennelled) == (3, 1)


def test_phase_5_the_leader_rolls_and_then_assigns():
    assert not choices(placed(), Assign)
    assert len(choices(play(placed(), Roll((USE,) * 3)), Assign)) == 6


def test_phase_5_the_dormitory_sets_one_die_once_and_lies_down():
    state = play(placed(Room.DORMITORY), Roll((USE, USE, THREAT)), SetDie(3, REPAIR))
    assert state.hand.faces == (USE, USE, REPAIR)
    assert not state.character(1).standing
    assert not choices(state, SetDie)


def test_phase_5_a_character_acts_on_a_single_die_and_lies_down():
    state = play(rolled(REPAIR, REPAIR, REPAIR), Resolve(action=REPAIR))
    assert state[Count.HELICOPTER_DAMAGE] == 5
    assert Assign(1) not in choices(play(state, Roll((USE,) * 3)))


def test_phase_5_every_bad_face_must_be_resolved_and_cancels_the_action():
    state = rolled(REPAIR, SABOTAGE, THREAT, who=4)
    assert [move for move in choices(state) if move.action] == []  # the boiler has no damage
    state = play(rolled(USE, SABOTAGE, THREAT, who=4), Resolve())
    assert (state[Count.BOILER_DAMAGE], state.threat, state[Count.BOILER_FUEL]) == (1, 5, 2)
    assert not state.character(4).standing


def test_phase_5_sabotage_strikes_the_room_of_the_assigned_character():
    state = play(rolled(SABOTAGE, SABOTAGE, USE, who=6), Resolve())
    assert state[Count.SNOW_CAT_DAMAGE] == 6


def test_phase_5_each_threat_face_advances_the_threat_one_step():
    assert play(rolled(THREAT, THREAT, USE), Resolve()).threat == 4


def test_phase_5_each_die_is_cancelled_for_one_suspicion():
    state = play(rolled(THREAT, THREAT, USE), Resolve(pay_threat=1))
    assert (state.threat, cubes(state)[0]) == (5, 2)


def test_example_1_cancelling_the_sabotage_leaves_a_choice_of_the_other_two():
    state = rolled(USE, REPAIR, SABOTAGE)
    assert choices(state) == [Resolve(), Resolve(1, 0, USE), Resolve(1, 0, REPAIR)]
    state = play(state, Resolve(1, 0, REPAIR))
    assert (cubes(state)[0], state[Count.HELICOPTER_DAMAGE]) == (2, 5)


def test_example_2_three_suspicion_cancels_all_three_and_the_character_lies_down_idle():
    before = rolled(THREAT, THREAT, SABOTAGE, who=6)
    assert not any(move.action for move in choices(before))
    state = play(before, Resolve(1, 2))
    assert (cubes(state)[5], state.threat, state.counts) == (4, 6, before.counts)
    assert not state.character(6).standing


def test_phase_5_the_cooperation_bonus_applies():
    state = rolled(REPAIR, USE, USE, state=placed(*[Room.RADIO] * 2))
    assert play(state, Resolve(action=REPAIR))[Count.RADIO_DAMAGE] == 4


def test_phase_5_the_leader_may_stop_only_after_one_action():
    assert Done() not in choices(placed())
    assert Done() in choices(play(rolled(REPAIR, USE, USE), Resolve(action=REPAIR)))


def test_phase_6_everyone_returns_and_may_exchange_cards():
    state = play(idle(placed().gain(1, Item.GUN)), moves.Give(1, Item.GUN, 5))
    assert (state.holders(Item.GUN), {one.room for one in state.crew}) == ((5,), {None})


def test_phase_7_needs_the_equipment():
    assert idle(placed()).phase is Phase.FOOD
    assert idle(placed().add(Count.BLOOD, 1)).phase is Phase.TESTS


@pytest.mark.parametrize(("before", "strength"), [(None, 5), (5, 6)])
def test_phase_7_an_alien_is_exposed_at_strength_5_or_adds_1(before, strength):
    state = idle(placed().add(Count.BLOOD, 2))
    state = play(exposed(state, before) if before else state, moves.BloodTest(6))
    assert (state.strength, 6 in state.living) == (strength, False)


def test_phase_8_food_is_eaten():
    assert idle(placed())[Count.PANTRY] == 12


def test_phase_9_a_card_is_drawn_for_each_dog_that_is_not_in_the_kennel():
    state = end_round(idle(placed().but(kennelled=1)))
    assert (state.round, len(set(state.dog_rooms))) == (2, 3)


def test_phase_9_the_kennel_card_frees_every_dog():
    state = end_round(
        play(idle(placed().but(kennelled=3)), moves.Trace(Area.UPPER), Draw(Room.KENNEL))
    )
    assert (state.kennelled, len(state.dog_rooms)) == (0, 4)


@pytest.mark.parametrize(("players", "leader", "following"), [(1, 1, 1), (2, 1, 2), (3, 3, 1)])
def test_phase_9_the_leader_passes_left(players, leader, following):
    state = placed(state=placing(dealt(players))).but(leader=leader)
    assert end_round(idle(state)).leader == following


def test_phase_9_the_threat_alone_moves_one_step_left():
    assert end_round(idle(placed())).threat == 5


def test_phase_9_the_threat_with_characters_moves_right_one_step_for_each():
    assert end_round(idle(with_cubes(exposed(placed()), 4, 4, threat=4))).threat == 6


def test_phase_9_the_threat_turns_the_character_that_it_reaches():
    state = end_round(idle(with_cubes(placed(), 5)))
    assert (1 in state.living, state.strength, state.threat) == (False, 5, 5)


def test_phase_9_of_several_only_one_turns_and_the_threat_steps_back():
    state = end_round(idle(with_cubes(placed(), 5, 5)))
    assert state.at_risk == (1, 2)
    state = play(state, Turn(2))
    assert (state.living, state.threat) == ((1, 3, 4, 5, 6), 6)


# Darkness, and the escape


def test_darkness_comes_when_the_generator_is_not_working():
    state = dealt().add(Count.GENERATOR_FUEL, -4).add(Count.GENERATOR_DAMAGE, 1)
    assert placing(state).dark


def test_in_darkness_the_dice_are_rolled_only_after_they_are_assigned():
    with pytest.raises(IllegalMove):
        play(in_the_dark(), Roll((USE,) * 3))
    assert play(in_the_dark(), Assign(1), Roll((USE,) * 3)).step is Step.RESOLVE


def test_the_torch_rerolls_one_to_three_dice_one_at_a_time_and_need_not():
    state = play(in_the_dark(Item.TORCH), Assign(1), Roll((THREAT,) * 3), Reroll(2, USE))
    assert (state.hand.faces, chance.can_reroll(state)) == ((THREAT, USE, THREAT), [1, 3])
    assert Resolve() in choices(state)
    assert chance.can_reroll(play(in_the_dark(), Assign(1), Roll((THREAT,) * 3))) == []
    assert chance.can_reroll(rolled(USE, USE, USE, state=placed().gain(1, Item.TORCH))) == []


def test_the_alien_rolls_as_many_dice_as_its_strength_against_an_escape():
    assert chance.dice_due(at_the_door(7)) == 7
    assert at_the_door(0).winner is Side.HUMANS


def test_three_bad_faces_block_the_escape_and_send_everyone_back_to_phase_6():
    state = play(at_the_door(5), Roll((SABOTAGE, THREAT, THREAT, USE, USE)))
    assert (state.phase, state.news[-1].event) == (Phase.LEISURE, Event.BLOCKED)
    assert end_round(state).round == 2


def test_two_bad_faces_do_not_block_the_escape():
    assert play(at_the_door(5), Roll((SABOTAGE, THREAT, USE, USE, USE))).winner is Side.HUMANS

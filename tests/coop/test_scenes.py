"""Tests, strikes and escapes, as they are told; and the calls on each character's owner."""

import pytest

from kiosk.coop.host.keys.options import options
from kiosk.coop.pieces import ROOMS, Room
from kiosk.coop.rules.moves import Assign, Correct, Done, Draw, Place, Resolve, Roll
from kiosk.coop.rules.state import Count
from kiosk.coop.views import Board, Mood, Outcome, Scene
from kiosk.engine.touches import Act
from tests.coop.play import APART, PLACED, REPAIR, SNOW, USE, CoopTable, bot_game, placed

IDLE = Roll((REPAIR,) * 3), Assign(3), Resolve()


def told(table):
    return list(dict.fromkeys((view.headline, view.mood) for view in table.shown(Scene)))


def test_a_test_that_finds_the_alien_has_a_scene_to_itself_and_the_rest_is_told_after():
    table = CoopTable(*PLACED, *IDLE, Correct("blood", 1), Done())
    table.at(30, table.touch, Act.GO)
    table.host("crew 6")
    assert told(table) == [("Biologist", Mood.TENSE), ("Found: Biologist", Mood.BAD)]
    assert (table.heard("You have found it"), table.heard("The crew eats")) == (1, 1)
    assert table.time_of("The crew eats") >= 30


def test_until_the_wire_has_touched_a_test_looks_and_sounds_the_same_whatever_it_finds():
    def before_the_result(aliens):
        table = CoopTable(*PLACED, *IDLE, Correct("blood", 1), Done(), aliens=aliens)
        table.host("crew 6")
        result = next(view for view in table.shown(Scene) if view.mood is not Mood.TENSE)
        ends = next(event.at for event in table.events if event.what == result)
        return [event for event in table.events if event.at < ends]

    assert before_the_result(()) == before_the_result((6,))
    assert before_the_result(())[-1].at > 5


def test_the_track_shows_who_was_tested_and_when():
    table = CoopTable(*PLACED, *IDLE, Correct("blood", 1), Correct("round", 3), Done())
    table.host("crew 2")
    assert [figure.tested_in for figure in table.view.track.figures] == [0, 3, 0, 0, 0, 0]
    assert table.view.cards[1].figure.tested_in == 3


def test_each_strike_is_told_by_itself_before_what_comes_of_it():
    table = CoopTable(*PLACED[:-1], Correct("strength", 3), Done(), Draw(Room.ARMORY))
    table.game.play(Draw(Room.KITCHEN))
    table.host()
    assert told(table) == [
        ("Armory", Mood.BAD),
        ("Kitchen", Mood.TENSE),
        ("Cook turns", Mood.BAD),
    ]
    assert table.shown(Scene)[0].notes == ("Armory: it has been sabotaged. 1 card is lost.",)


def test_an_escape_turns_the_role_cards_one_at_a_time_with_an_alien_last():
    sos = Correct("radio_damage", 0), Roll((USE,) * 3), Assign(2), Resolve(action=USE)
    table = CoopTable(*PLACED, *sos, Correct("rescue_steps", 7), Done(), aliens=(2,))
    table.host("escape rescue", "done")
    turned = [[figure.is_alien for figure in view.figures] for view in table.shown(Scene)]
    assert turned[0] == [None] * 6
    assert turned[-2:] == [[False, None, *[False] * 4], [False, True, *[False] * 4]]
    assert not table.shown(Outcome)[0].humans_won


def test_each_owner_is_called_to_place_their_own_starting_with_the_leader():
    owners = {"owners": [2, 1, 2, 1, 2, 1]}
    table = CoopTable(SNOW, seats=("Ann", "Bo"), header=owners)
    table.host(*APART)
    assert [text for text in table.all("caption") if "your crew" in text] == [
        "Ann, place your crew: Doctor, Mechanic and Biologist.",
        "Bo, place your crew: Pilot, Cook and Geologist.",
    ]
    assert [move.who for move in table.moves[2:]] == [2, 4, 6, 1, 3, 5]
    assert [card.subtitle for card in table.view.cards] == ["Bo", "Ann"] * 3


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_every_choice_of_a_game_has_no_lit_key_and_the_map_and_the_gear_in_view(seed):
    for view in bot_game(seed, abilities=1).shown(Board):
        assert (len(view.tiles), len(view.cards)) == (len(ROOMS) + 1, 6)
        assert not any(key.is_next for key in view.keys), view.step


def test_the_advice_is_to_stop_rolling_once_a_tested_crew_can_leave():
    state = placed().but(sos=True, rolls=1).add(Count.RESCUE_STEPS, 7)
    assert options(state)[1].wishes == (None,)
    for who in state.living:
        state = state.change(who, tested_in=1)
    assert options(state)[1].wishes == (Done(),)


def test_a_fight_shows_its_sum():
    table = CoopTable(SNOW, abilities=1)
    rooms = Room.ARMORY, Room.KITCHEN, Room.BOILER, Room.RADIO, Room.RADIO, Room.SNOW_CAT
    placing = (Place(who, room) for who, room in enumerate(rooms, 1))
    for move in *placing, Correct("strength", 3), Done(), Draw(Room.RADIO):
        table.game.play(move)
    table.host()
    assert table.shown(Scene)[0].notes == (
        "Radio: it comes in, with Strength 3.",
        "You stand against it, with a force of 3.",
        "Mechanic 1 + Geologist 1 + Knife 1 = 3",
    )

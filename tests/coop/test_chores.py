"""Steps with no choice in them take no touch, and dull ones take few."""

from kiosk.coop.pieces import Area, Item, Room
from kiosk.coop.rules import moves
from kiosk.coop.rules.moves import Assign, Correct, Done, Draw, Place, Resolve, Roll
from kiosk.coop.rules.state import Count, Step
from kiosk.coop.text.cast import track
from kiosk.coop.views import Board
from tests.coop.play import APART, PLACED, REPAIR, SNOW, THREAT, USE, CoopTable, ready_to_drive

IDLE = Roll((REPAIR,) * 3), Assign(3), Resolve()


def in_round_2(*dogs):
    night = moves.Trace(Area.UPPER), *map(Draw, dogs)
    return CoopTable(*PLACED, *IDLE, Correct("dogs", len(dogs)), Done(), *night, SNOW)


def test_those_who_are_not_moved_stay_where_they_were_and_are_shown_there():
    table = in_round_2()
    table.host("crew 4", "armory", "done")
    waiting = table.shown(Board)[2]
    assert [tile.were_here for tile in waiting.tiles if tile.look.room in APART[2:4]] == [(3,), ()]
    assert [one.room for one in table.game.state.crew] == [*APART[:3], Room.ARMORY, *APART[4:]]


def test_one_touch_kennels_every_dog_that_can_be_and_another_key_asks_of_each():
    pairs = "radio", "radio", "kitchen", "kitchen"
    together, singly = (in_round_2(Room.RADIO, Room.KITCHEN) for _ in range(2))
    together.host(*pairs, "done")
    singly.host(*pairs, "dogs", "radio", "done")
    assert [table.game.state.kennelled for table in (together, singly)] == [2, 1]


def test_the_only_one_who_can_act_is_given_the_dice():
    others = (
        move for who in range(2, 7) for move in (Roll((USE, USE, THREAT)), Assign(who), Resolve())
    )
    table = CoopTable(*PLACED, Correct("threat", 8), *others)
    table.game.play(Roll((REPAIR,) * 3))
    table.host()
    assert table.game.state[Count.HELICOPTER_DAMAGE] == 5


def test_the_round_goes_on_to_the_next_placement_by_itself_once_it_is_ended():
    table = CoopTable(*PLACED, *IDLE)
    table.host("done")
    assert (table.game.state.round, table.game.state.step) == (2, Step.PLACE)


def test_the_sleepers_card_sets_a_bad_die_in_one_touch():
    placing = (Place(who, room) for who, room in enumerate((Room.DORMITORY, *APART[:5]), 1))
    table = CoopTable(SNOW, *placing, Done(), Roll((USE, THREAT, USE)))
    table.host("crew 1")
    assert not any(face.is_bad for face in table.game.state.hand.faces)


def test_those_who_would_be_alone_with_a_dog_are_warned_in_one_sentence():
    table = in_round_2(*APART[:2])
    table.host()
    [warning] = [note for note in table.view.notes if note.startswith("If you go on")]
    assert warning.count("alone with a dog") == 1
    assert "Pilot and Doctor: alone with a dog" in warning


def test_gear_changes_hands_in_three_touches():
    table = ready_to_drive()
    table.host("give", "1 keys", "crew 5")
    assert table.game.state.holders(Item.KEYS) == (5,)


def test_a_threat_that_is_corrected_after_a_hot_meal_is_shown_where_it_was_put():
    table = CoopTable(*PLACED, *IDLE, Correct("cooked", 2), Done(), Correct("threat", 5))
    assert track(table.game.state).threat == 5


def test_a_hot_meal_and_the_threats_step_are_told_and_shown_as_one():
    table = CoopTable(*PLACED, *IDLE, Correct("cooked", 2))
    table.host("done")
    assert [text for text in table.all("caption") if "Threat" in text] == [
        "The hot meal holds the Threat at 6."
    ]
    assert {view.track.threat for view in table.shown(Board)} == {6}

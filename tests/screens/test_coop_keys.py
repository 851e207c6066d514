"""Where the co-op game's keys are, and what stands over them."""

from kiosk.coop.pieces import ROOMS, Room, Sky
from kiosk.coop.rules.moves import Assign, Correct, Done, Expose, Place, Roll, Weather
from kiosk.engine.touches import OnKey
from kiosk.screens.backend.sheet import TurnPage
from tests.coop.play import APART, REPAIR, SABOTAGE, USE, CoopTable

TO_PLACEMENT = [Done()]


def shown(window, table):
    table.host()
    window.show(table.view)
    return {getattr(key.does, "name", TurnPage): key.centre for key in window.stage.targets}


def test_the_companions_keys_keep_their_places_when_a_character_is_lost(window):
    whole, fewer = (
        CoopTable(*TO_PLACEMENT, deck=ROOMS),
        CoopTable(*TO_PLACEMENT, Expose(2), deck=ROOMS),
    )
    before, after = shown(window, whole), shown(window, fewer)
    assert after.items() < before.items()
    assert before.keys() - after.keys() == {"crew 2"}


def test_the_companions_first_roll_has_all_six_and_the_dormitory_on_one_screen(window):
    keys = shown(window, CoopTable(*TO_PLACEMENT, Done(), Roll((USE,) * 3), deck=ROOMS))
    assert keys.keys() >= {"sleeper", *(f"crew {who}" for who in range(1, 7))}
    assert TurnPage not in keys


def test_an_outcome_with_no_action_says_why_and_the_map_stays_in_view(window):
    rooms = enumerate((Room.LABORATORY, *APART[:5]), 1)
    placed = Weather(Sky.SNOW), *(Place(*one) for one in rooms), Done()
    shown(window, CoopTable(*placed, Roll((SABOTAGE, REPAIR, REPAIR)), Assign(1)))
    assert {line.text for line in window.stage.written} >= {
        *("Pay, no action", "Pay 1 suspicion. These dice do nothing here."),
        *("Sabotage", "Pay nothing. 1 token is lost."),
        *("Helicopter", "Pilot"),
    }


def test_no_key_that_ends_the_actions_lies_where_roll_usually_is(window):
    placed = Weather(Sky.SNOW), *(Place(*one) for one in enumerate(APART, 1)), Done()
    roll = shown(window, CoopTable(*placed))["chance"]
    shown(window, dark := CoopTable(Correct("generator_damage", 2), *placed))
    assert (dark.game.state.dark, dark.view.rolls_by_the_cards) == (True, True)
    assert window.stage.target_at(roll) is None


def test_a_head_counts_keys_stay_in_their_places(window):
    table = CoopTable(Done(), Expose(6), deck=ROOMS)
    table.touches(OnKey("done"), every=9)
    first = shown(window, table)
    table.touches(OnKey("2 present"), every=9)
    second = shown(window, table)
    assert "5 present" in first.keys() - second.keys()
    assert second["1 present"] == first["1 present"]

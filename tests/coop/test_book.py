"""The book, the way out along the foot, and the words behind the map."""

import pytest

from kiosk.coop.pieces import ROOMS, Item, Room, Way
from kiosk.coop.rules.moves import Assign, Done, Place, Resolve, Roll
from kiosk.coop.rules.state import Count
from kiosk.coop.text import ways_out
from kiosk.coop.views import BOOK, Book
from kiosk.engine.touches import Act
from tests.coop.play import PLACED, REPAIR, SNOW, CoopTable, dealt, ready_to_drive

TABS = "Way out", "Clues", "Rooms", "Crew", "Log", "Rules"


@pytest.mark.parametrize(
    ("way", "state", "needs"),
    [
        (Way.SNOW_CAT, dealt(), "needs 5 repairs, 4 fuel and the keys"),
        (
            Way.HELICOPTER,
            dealt(helicopter_damage=1).gain(1, Item.KEYS),
            "needs 1 repair and 4 fuel",
        ),
        (Way.HELICOPTER, dealt(depot=(0, 3, 3, 3, 2)), "the keys are lost"),
        (Way.RESCUE, dealt(), "needs 6 repairs and the SOS"),
        (Way.RESCUE, dealt().but(sos=True).add(Count.RESCUE_STEPS, 4), "3 steps away"),
        (Way.RESCUE, dealt().but(sos=True).add(Count.RESCUE_STEPS, 7), "ready"),
        (Way.RESCUE, dealt().but(sos=True).add(Count.RESCUE_FUEL, -3), "gone"),
    ],
)
def test_each_way_out_says_what_it_still_needs(way, state, needs):
    assert ways_out.needs(state.public(), way) == needs


def test_the_nearest_way_out_is_always_in_view():
    table = ready_to_drive()
    table.host()
    assert table.view.status[0] == "Snow cat: ready"


def test_reading_it_makes_no_move_and_keeps_the_character_that_was_chosen():
    table = CoopTable(SNOW)
    table.host("crew 4", BOOK, *TABS[1:], Act.BACK, "radio")
    assert tuple(view.tab for view in table.shown(Book)) == TABS
    assert table.moves[2:] == [Place(4, Room.RADIO)]


def test_no_page_depends_on_the_role_cards_or_the_decks():
    one, other = CoopTable(*PLACED), CoopTable(*PLACED, aliens=(1,), shuffle=2)
    for table in one, other:
        table.host(BOOK, *TABS[1:], Act.BACK, "about warehouse")
    assert len(one.shown(Book)) == 7
    assert one.events == other.events


def test_a_touch_on_a_room_gives_its_words():
    table = CoopTable(*PLACED)
    table.host("about boiler")
    assert table.view.entries[0].facts == "Fuel 2/4 · Damage 0 · It fails at 3 damage"
    assert table.view.note == "Sabotage: 1 more damage. Boiler: bad weather would run it dry."


def test_the_log_has_what_was_said_with_the_latest_first():
    table = CoopTable(*PLACED, Roll((REPAIR,) * 3), Assign(1), Resolve(action=REPAIR))
    table.host(BOOK, "Log")
    assert table.view.log[0] == (1, "Helicopter: 5 damage left.")
    assert table.view.log[-1] == (1, "The weather: Snow.")


def test_the_companions_book_has_no_house_rule():
    table = CoopTable(Done(), deck=ROOMS)
    table.host(BOOK, "Rules")
    assert (table.view.tabs, len(table.view.entries)) == (("Log", "Rules"), 6)

"""Phones in the lobby, and from one game to the next."""

from random import Random

import pytest

from kiosk.engine.touches import Act, OnItem, OnSeat, Typed
from kiosk.games import games
from kiosk.menus.home import home
from kiosk.party.lobby.seating import Lobby
from kiosk.party.views.common import PartyAct
from kiosk.party.views.lobby import ModeChoice, NotJoined
from tests.party.table import joins
from tests.rig import NoUpkeep, Rig

FIVE = ["Ann", "Bo", "Cy", "Di", "Ed"]


def seating(store, *steps, seated=(), buttons=0):
    """Each step is a touch, or a function of the rig."""
    store.keep_setting("party.seats", [{"name": name, "phone": f"old {name}"} for name in seated])
    rig = Rig(buttons)
    for number, step in enumerate((PartyAct.PHONES, *steps), 1):
        touch = step
        rig.at(number, *((step, rig) if callable(step) else (rig.touch, touch)))
    rig.setup = Lobby(rig.room, store)
    rig.stations_claimed = rig.run(rig.setup.run())
    return rig


def test_no_port_is_open_until_the_host_asks_and_none_after_going_home(store):
    rig, is_open = Rig(), []
    rig.touches(OnItem(0), PartyAct.PHONES, Act.GO, Act.BACK)
    rig.watchers.append(lambda view: is_open.append(bool(rig.room.phones.site)))
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    assert is_open == [False, False, False, True, True, False]


def test_a_guest_takes_their_remembered_seat_or_the_next_and_a_seat_in_use_is_refused(store):
    rig = seating(
        store, joins("bo"), joins("<img src=x>"), joins("BO", "another"), seated=["Ann", "Bo"]
    )
    assert [seat.name for seat in rig.view.ring.seats] == ["Ann", "Bo", "<img src=x>"]
    assert (rig.view.on_phones, rig.handsets.shown("<img src=x>")["title"]) == ((2, 3), "Seat 3")
    assert rig.refused.words == "The name 'BO' is already taken, by seat 2."


def test_joining_waits_while_the_host_changes_a_seat_or_chooses_the_game(store):
    five = ["Ann", "Bo", "Cy", "Di", "Ed"]
    rig = seating(store, Act.GO, OnSeat(1), joins("Zed"), seated=five)
    assert "Try again in a moment" in rig.refused.words
    rig = seating(store, Act.GO, Act.GO, Act.GO, joins("Zed"), seated=five)
    assert "Ask them to touch Back" in rig.refused.words
    rig = seating(store, Act.GO, Act.GO, Act.GO, Act.BACK, joins("Zed"), seated=five)
    assert "Zed" in owners(rig)  # by the same code


def test_only_those_without_a_phone_claim_a_button_once_the_host_says_so(store):
    def press(button):
        return lambda rig: (rig.button(button, True), rig.button(button, False))

    joining = map(joins, ["Ann", "Cy", "Ed"])
    steps = *joining, *[Act.GO] * 4, press(2), press(1), Act.GO
    rig = seating(store, *steps, seated=["Ann", "Bo", "Cy", "Di", "Ed"], buttons=2)
    assert rig.stations_claimed.names == ("", "b2", "", "b1", "")
    assert [player.phone for player in rig.setup.players] == ["@Ann", "", "@Cy", "", "@Ed"]


def test_a_network_that_fails_is_explained_and_the_hotspot_is_one_key(store):
    def break_it(rig):
        rig.handsets.fault = "the Wi-Fi is blocked"

    rig = seating(store, PartyAct.HOTSPOT)
    assert rig.view.hotspot
    rig = seating(store, break_it, PartyAct.HOTSPOT)
    assert (rig.view.url, rig.view.note) == ("", "The Wi-Fi is blocked.")


def owners(rig):
    return {player.name: player.phone for player in rig.setup.players}


def test_phones_keep_their_seats_through_home_though_they_are_locked(store):
    rig, at = Rig(), iter(range(1, 99))
    steps = [
        OnItem(0),
        PartyAct.PHONES,
        *map(joins, FIVE),
        Act.GO,
        Act.BACK,
        OnItem(0),
        *[Act.GO] * 2,
    ]
    for step in steps:
        rig.at(next(at), *((step, rig) if callable(step) else (rig.touch, step)))
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    assert store.game().setup["phones"] == [f"@{name}" for name in FIVE]
    assert (rig.shown(NotJoined), rig.handsets.dropped, len(rig.all("port closed"))) == ([], [], 2)


def test_the_box_asks_about_those_who_have_not_joined_until_each_is_accounted_for(store):
    def wakes(rig):
        rig.room.phones.on_connect("old Flo")

    gone = OnSeat(7), Act.GO
    rig = seating(
        store, *map(joins, FIVE), Act.GO, Act.GO, *gone, wakes, seated=[*FIVE, "Flo", "Gus"]
    )
    assert [view.seats for view in rig.shown(NotJoined)] == [(6, 7), (6,)]
    assert (isinstance(rig.view, ModeChoice), list(owners(rig))) == (True, [*FIVE, "Flo"])


@pytest.mark.parametrize(("answer", "kept"), [(Act.GO, ""), (Act.BACK, "@Ann")])
def test_no_phones_asks_first(store, answer, kept):
    assert owners(seating(store, joins("Ann"), PartyAct.NO_PHONES, answer)) == {"Ann": kept}


@pytest.mark.parametrize(("answer", "kept"), [(Act.GO, "@Ann"), (Act.BACK, "")])
def test_a_renamed_seat_keeps_its_phone_only_for_the_same_person(store, answer, kept):
    rename = OnSeat(1), PartyAct.RENAME, Typed("a"), Act.DONE
    assert owners(seating(store, joins("Ann"), Act.GO, *rename, answer)) == {"Anna": kept}


def test_not_me_frees_a_seat_or_takes_away_one_that_the_phone_had_added(store):
    def leaves(phone):
        return lambda rig: rig.room.phones.on_leave(phone)

    steps = joins("Bo", "@1"), joins("Zed"), leaves("@1"), leaves("@Zed"), joins("Bo", "@2")
    assert owners(seating(store, *steps, seated=["Bo"])) == {"Bo": "@2"}
    assert store.players() == ["Bo"]


def test_one_who_puts_a_mistyped_name_right_keeps_their_place(store):
    steps = joins("Ann"), joins("Bne"), joins("Cy"), lambda rig: rig.room.phones.on_leave("@Bne")
    assert list(owners(seating(store, *steps, joins("Ben"), joins("Di")))) == [
        "Ann",
        "Ben",
        "Cy",
        "Di",
    ]

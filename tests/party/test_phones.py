"""A table with phones, through the real host and `Phones`. The server has tests of its own."""

import json
from random import Random

import pytest

from kiosk.engine.phone_views import Refusal, Refused
from kiosk.engine.touches import Act, OnItem, OnSeat, OnUnfinished
from kiosk.engine.views import Confirm
from kiosk.games import games
from kiosk.menus.home import home
from kiosk.party.host.day.talk import talk
from kiosk.party.host.day.vote import hold_vote
from kiosk.party.host.night.dark import night
from kiosk.party.host.script import host
from kiosk.party.lobby.seating import Lobby
from kiosk.party.rules import Infect, Vote
from kiosk.party.views.channels import LapSlot, PhoneBallots, PhoneNight, SecretBallot
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import Counting, Talk, VoteClosed
from kiosk.party.views.lobby import Invitation
from kiosk.party.views.night import Dusk
from kiosk.party.views.pause import PauseMenu, WhosePhone
from kiosk.party.views.practice import PracticeLook, PracticeVote
from tests.party.table import ALL_OF_OUTPOST, DAY_ONE, EVERYTHING, NO_VOTE, OUTPOST, PartyTable
from tests.rig import NoUpkeep, Rig

EVERYONE, ALL_BUT_TWO = range(1, 7), (1, 2, 3, 5)
DUSK_TWO = (*DAY_ONE, NO_VOTE)
VOTE = Vote({1: 2, 2: 2, 4: 6, 6: 2})


def sent(table, name):
    return [json.loads(data) for phone, data in table.all("phone") if phone == f"@{name}"]


def lose(table, name):
    table.guests.with_phones.discard(name)
    table.room.phones.on_disconnect(f"@{name}")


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


def joins(name, phone=None):
    def join(rig):
        try:
            rig.handsets.join(rig.shown(Invitation)[-1].url, name, phone)
        except Refused as refused:
            rig.refused = refused

    return join


@pytest.mark.parametrize(
    ("moves", "game"),
    [(EVERYTHING, {}), (ALL_OF_OUTPOST, {"seats": 9, "options": OUTPOST})],
    ids=["classic", "outpost"],
)
@pytest.mark.parametrize(
    "kind",
    [{"phones": EVERYONE}, {"phones": ALL_BUT_TWO}, {"phones": ALL_BUT_TWO, "buttons": True}],
    ids=["phones", "and the screen", "and buttons"],
)
def test_a_whole_game_makes_its_moves_and_the_box_calls_only_those_without_a_phone(
    moves, game, kind
):
    table = PartyTable(**game, **kind).seat_guests(*moves)
    table.perform(host, learners=table.party.present)
    assert table.moves == list(moves)
    called = {view.seat.number for view in table.shown(LapSlot | PracticeLook)}
    assert called == set(range(1, table.game.state.seats + 1)) - set(kind["phones"])
    assert (sent(table, "Ann")[-1]["title"], sent(table, "Cy")[-1]["listings"][0]["title"]) == (
        "The innocent win",
        "Who was what",
    )


def test_at_night_the_infected_see_each_other_and_each_others_picks_and_the_newest_no_name():
    table = PartyTable(*DUSK_TWO, phones=EVERYONE).seat_guests(Infect(6))
    table.perform(night)
    last = {
        name: [v for v in sent(table, name) if v["choices"]][-1] for name in ("Ann", "Bo", "Flo")
    }
    assert [(v["marked"], v["votes"]) for v in last.values()] == [([], []), ([4], [6]), ([], [])]
    cards = {
        name: [v["card"] for v in sent(table, name) if v["is_dark"] and v["card"]][-1]
        for name in last
    }
    assert [(card["title"], card["text"]) for card in cards.values()] == [
        ("INNOCENT", "Trust no one."),
        ("INFECTED", "Newly infected: Flo"),
        ("INFECTED", "Tell no one."),
    ]


@pytest.mark.parametrize("seats", [7, 30])
def test_a_night_and_a_vote_are_as_short_at_any_size(seats):
    table = PartyTable(*DUSK_TWO, seats=seats, phones=range(1, seats + 1)).seat_guests(Infect(6))
    table.perform(night)
    assert table.time_of("The day breaks") - table.time_of("Night falls") < 25
    table.has_hands = False
    table.perform(hold_vote)
    assert table.time_of("0 ballots") - table.time_of("Vote on your phone") < 15


def test_dusk_waits_for_a_locked_phone_until_it_is_back_or_the_host_goes_on():
    table = PartyTable(*DUSK_TWO, phones=EVERYONE).seat_guests(Infect(6))
    table.guests.delays[Dusk] = 30
    lose(table, "Bo"), lose(table, "Flo")
    table.at(20, table.room.phones.on_connect, "@Bo")
    table.at(20, table.guests.with_phones.add, "Bo")
    table.perform(night)
    assert [view.missing for view in table.shown(Dusk)] == [(2, 6), (6,)]
    assert table.heard("Bo and Flo, wake your phone")
    assert (table.heard("Touch ready"), table.heard("Flo, tonight you count as having no")) == (
        0,
        1,
    )
    assert {view.seat.name for view in table.shown(LapSlot)} == {"Flo"}
    assert table.shown(LapSlot)[-1].secret.infected


def test_a_phone_that_dies_in_the_night_pauses_nothing_and_its_owner_gets_a_lap():
    table = PartyTable(*DUSK_TWO, phones=EVERYONE).seat_guests(Infect(6))
    table.when(PhoneNight, lose, table, "Flo")
    table.stop_at(Talk)
    table.perform(host)
    [look] = table.shown(LapSlot)
    assert (look.seat.name, look.secret.infected, table.shown(PauseMenu)) == ("Flo", True, [])


def test_one_who_does_not_look_has_everyone_asked_again_and_is_not_named():
    table = PartyTable(*DUSK_TWO, phones=EVERYONE).seat_guests(Infect(6))
    table.guests.with_phones.discard("Flo")
    table.perform(night)
    assert (table.heard("Someone has not looked yet"), table.heard("Flo")) == (1, 0)


def test_a_phone_that_dies_in_a_vote_loses_no_ballot():
    table = PartyTable(*DAY_ONE, phones=EVERYONE).seat_guests(VOTE)
    table.when(PhoneBallots, lose, table, "Di")
    table.perform(hold_vote)
    assert (table.moves[-1], {view.voter for view in table.shown(SecretBallot)}) == (
        VOTE,
        {4},
    )


def test_most_of_the_table_end_the_talk_by_being_ready():
    table = PartyTable(*DAY_ONE, phones=EVERYONE)
    for at, name in (20, "Ann"), (20, "Bo"), (20, "Cy"), (40, "Di"):
        table.at(at, table.handsets.use, name, lambda shown: {"type": "switch", "is_on": True})
    assert table.perform(talk)
    assert table.clock.time() == pytest.approx(41, abs=0.5)
    assert {(view.ready, view.needed) for view in table.shown(Talk)} >= {(0, 4), (3, 4)}


def test_one_who_casts_no_ballot_in_time_is_told_but_one_who_abstains_is_not():
    table = PartyTable(*DAY_ONE, phones=EVERYONE).seat_guests(VOTE)
    table.guests.with_phones.discard("Di")
    table.guests.delays[VoteClosed] = 10
    table.perform(hold_vote)
    assert (table.heard("Di, you cast no ballot"), table.heard("you cast no ballot")) == (1, 1)


def test_one_without_a_phone_practises_their_choice_at_the_box():
    table = PartyTable(phones=ALL_BUT_TWO).seat_guests(*EVERYTHING)
    table.stop_at(PracticeVote)
    table.perform(host, learners=(1, 4))
    assert {view.seat.name for view in table.shown(LapSlot) if view.choices} == {"Di"}
    assert not table.moves


def test_the_nights_orders_leave_the_phones_at_dawn():
    table = PartyTable(*DUSK_TWO, phones=EVERYONE).seat_guests(Infect(6))
    table.perform(night)
    assert table.all("phones' caption")[-2:] == ["", "The day breaks. Put your phones down."]


def test_a_phone_has_no_tally_or_result_before_the_table_does_and_no_stale_side_in_a_paused_night():
    errands = [(Counting, Act.PAUSE)]
    table = PartyTable(*DAY_ONE, phones=EVERYONE).seat_guests(VOTE, errands=errands)
    table.stop_at(PauseMenu)
    table.perform(host)
    assert (table.game.untold, table.handsets.shown("Ann")["listings"]) == (VOTE, [])
    assert table.handsets.shown("Ann")["detail"] == "Watch the box."

    table = PartyTable(*DUSK_TWO, phones=EVERYONE)
    table.game.play(Infect(1))
    table.perform(host, resumed=True)
    assert table.handsets.shown("Ann")["card"] is None


def test_one_who_is_out_follows_the_game_but_is_asked_nothing_and_told_no_secret():
    table = PartyTable(*DAY_ONE, phones=EVERYONE).seat_guests(VOTE, Infect(1))
    table.stop_at(VoteClosed, lambda view: view.ring.day == 2)
    table.perform(host)
    since = sent(table, "Bo")[
        [view["detail"][:12] for view in sent(table, "Bo")].index("You are out.") :
    ]
    assert not [view for view in since if view["question"] or view["card"] or view["marked"]]
    assert all(view["detail"].startswith("You are out.") for view in since)
    assert [listing["rows"] for listing in since[-1]["listings"]] == [
        ["Bo: infected"],
        ["Bo: 3", "Flo: 1"],
    ]
    assert "The number of infected is 2." in table.all("phones' caption")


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


def test_joining_waits_while_the_host_changes_a_seat_and_ends_with_the_seating(store):
    five = ["Ann", "Bo", "Cy", "Di", "Ed"]
    rig = seating(store, Act.GO, OnSeat(1), joins("Zed"), seated=five)
    assert "Try again in a moment" in rig.refused.words
    rig = seating(store, Act.GO, Act.GO, joins("Zed"), seated=five)
    assert rig.refused.reason is Refusal.WRONG_CODE


def test_only_those_without_a_phone_claim_a_button_and_a_remembered_phone_is_not_waited_for(store):
    def press(button):
        return lambda rig: (rig.button(button, True), rig.button(button, False))

    joining = map(joins, ["Ann", "Cy", "Ed"])
    steps = *joining, Act.GO, Act.GO, Act.GO, press(2), press(1)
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


def test_the_host_can_give_a_seat_to_a_new_phone_and_the_table_is_told():
    errands = [
        *((Talk, Act.PAUSE), (PauseMenu, PartyAct.PHONES)),
        *((WhosePhone, OnSeat(2)), (Confirm, Act.GO)),
    ]
    table = PartyTable(*DAY_ONE, phones=EVERYONE).seat_guests(errands=errands)
    table.guests.delays[Invitation] = 5
    table.stop_at(Talk, lambda view: table.shown(Invitation))
    table.when(Invitation, joins("Ann", "@Thief"), table)
    table.when(Invitation, joins("Bo", "@New"), table, after=2)
    table.perform(host)
    assert (table.refused.words, table.handsets.dropped) == ("This code is for Bo.", ["@Bo"])
    assert table.handsets.shown("New")["card"]["is_infected"]
    assert table.heard("Bo, your seat is on a new phone")


@pytest.mark.parametrize("fault", [None, "there is no network"])
def test_a_resumed_game_lets_its_phones_back_or_says_why_not(store, fault):
    PartyTable(*DAY_ONE, phones=EVERYONE, store=store)
    rig = Rig()
    rig.handsets.fault = fault
    rig.touches(OnUnfinished(0))
    if not fault:
        rig.when(PauseMenu, rig.room.phones.on_connect, "@Di")
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    if fault:
        assert (rig.view.detail, rig.view.no) == ("There is no network.", "Play without")
    else:
        assert rig.handsets.shown("Di")["card"]["is_infected"]

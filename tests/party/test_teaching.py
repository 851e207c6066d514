"""A first game: the story, the practice, and each rule as it arises."""

from random import Random

import pytest

from kiosk.engine.touches import Act
from kiosk.games import games
from kiosk.menus.home import home
from kiosk.party import rules
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.host import teaching
from kiosk.party.host.script import host
from kiosk.party.rules import Vote
from kiosk.party.views.channels import Drum, LapSlot, SecretBallot, Sweep
from kiosk.party.views.common import Arrow, PartyAct
from kiosk.party.views.day import OpenBallot, Runoff, Talk
from kiosk.party.views.night import Dawn, Dusk, Taken
from kiosk.party.views.practice import (
    PracticeLook,
    PracticeResult,
    PracticeStep,
    PracticeVote,
    Story,
)
from tests.party.table import DAY_ONE, EVERYTHING, NO_VOTE, PartyTable, store_a_game
from tests.rig import NoUpkeep, Rig

FIVE = ["Ann", "Bo", "Cy", "Di", "Ed"]
WAYS = pytest.mark.parametrize("kind", [{}, {"secret_votes": True}, {"buttons": True}], ids=str)


@pytest.mark.parametrize("seats", [5, 9, 60])
def test_the_story_is_drawn_on_a_ring_where_no_real_player_is_infected(seats):
    table = PartyTable(seats=seats)
    assert table.perform(teaching.story, table.party.present)
    pages = table.shown(Story)
    assert not any(seat.name for page in pages for seat in page.ring.seats if seat.infected)
    assert sum(bool(page.arrows) for page in pages) == 3
    last = pages[-1].ring
    assert last.infected == rules.last_chance_at(table.game.state)


@WAYS
def test_a_table_of_seven_that_is_taught_everything_begins_within_four_minutes(kind):
    table = PartyTable(seats=7, **kind).seat_guests()
    table.length = lambda parts: sum(0.2 + 0.07 * len(part) for part in parts)  # a slow voice
    table.stop_at(Dusk)
    table.perform(host, learners=table.party.present)
    assert table.time_of("a practice night") < 90
    assert table.clock.time() < 240
    assert {view.seat.number for view in table.shown(PracticeLook)} == {1, 2, 3, 4, 5, 6, 7}
    assert table.moves == []


def test_in_the_practice_night_each_seat_answers_for_itself():
    table = PartyTable(buttons=True)
    for after, seat in (1, 3), (2, 1), (9, 1):
        table.when(PracticeLook, table.button, seat, True, after=after)
    table.perform(teaching.practice_sides, table.party.present)
    assert (table.view.seat.name, table.view.is_covered) == ("Bo", True)


@pytest.mark.parametrize(
    ("kind", "screens"),
    [
        ({}, {LapSlot, Drum, Taken, PracticeLook}),
        ({"buttons": True}, {LapSlot, Sweep, Taken, PracticeLook}),
        ({"buzzers": True}, {Sweep, Taken}),
    ],
    ids=["touch", "buttons", "buzzers"],
)
def test_the_practice_night_goes_through_the_real_ones_steps_which_are_then_brief(kind, screens):
    table = PartyTable(**kind).seat_guests(*EVERYTHING)
    table.stop_at(Talk, lambda view: view.ring.day == 2)
    table.perform(host, learners=table.party.present)
    real = table.time_of("That was practice")
    assert {type(event.what) for event in table.events if event.at < real} >= screens
    assert any(e.kind == "buzz" and e.at < real for e in table.events) == ("buzzers" in kind)
    assert (table.heard("When I wake the infected"), table.time_of("When I wake") < real) == (
        1,
        True,
    )


def test_a_table_that_has_not_practised_has_each_step_explained_with_its_eyes_open():
    table = PartyTable(*DAY_ONE, NO_VOTE, buttons=True).seat_guests()
    table.guests.delays[Dusk] = 60
    table.stop_at(Talk)
    table.perform(host)
    for words in "Then I count", "Hold your button while you look":
        assert table.time_of(words) < table.time_of("Night falls")


@WAYS
def test_only_the_newcomers_have_anything_to_do(kind):
    table = PartyTable(**kind).seat_guests()
    table.stop_at(Dusk)
    table.perform(host, learners=[2, 5])
    assert table.heard("Bo and Ed, this is for you")
    assert {view.seat.number for view in table.shown(PracticeLook)} == {2, 5}
    assert {view.voter for view in table.shown(OpenBallot | SecretBallot)} <= {2, 5}
    assert table.heard("I heard nothing from Bo and Ed.")


@WAYS
def test_the_practice_vote_shows_each_what_they_chose_names_the_silent_and_stores_nothing(kind):
    table = PartyTable(**kind).seat_guests(Vote({1: 3, 2: 3, 3: 6, 4: 4, 5: 1}))
    assert table.perform(teaching.practice_vote, table.party.present)
    assert table.shown(PracticeResult)[0].ballots == (
        Arrow(1, 3),
        Arrow(2, 3),
        Arrow(3, 6),
        Arrow(4, 4),
        Arrow(5, 1),
    )
    assert table.heard("I heard nothing from Flo")
    assert len(table.store.game().lines) == 1


def test_the_practice_vote_can_be_tried_again():
    errands = [(PracticeResult, PartyAct.VOTE_AGAIN)]
    table = PartyTable(buttons=True).seat_guests(errands=errands)
    table.perform(teaching.practice_vote, table.party.present)
    assert len(table.shown(PracticeResult)) == 2


@pytest.mark.parametrize("screen", [Story, PracticeStep, PracticeLook, PracticeVote])
def test_one_touch_skips_all_that_is_left(screen):
    table = PartyTable().seat_guests(errands=[(screen, Act.DONE)])
    table.stop_at(Dusk)
    table.perform(host, learners=table.party.present)
    assert [type(view) for view in table.all("show")[-2:]] == [screen, Dusk]


def test_a_pause_in_the_practice_does_not_bring_the_story_back():
    table = PartyTable().seat_guests(errands=[(PracticeLook, Act.PAUSE)])
    table.stop_at(Dawn)
    table.perform(host, learners=table.party.present)
    assert (table.heard("Antarctica"), table.heard("That was practice")) == (1, 1)


@pytest.mark.parametrize(
    ("newcomer", "option", "is_taught"),
    [("Ed", None, False), ("Zed", None, True), ("Zed", False, False), ("Ed", True, True)],
)
def test_a_table_is_taught_if_anyone_is_new_unless_it_says_otherwise(
    store, newcomer, option, is_taught
):
    store_a_game(store, FIVE)
    store.keep_setting("party.settings", {"teach": option})
    rig = Rig()
    rig.watchers.append(Guests(rig.clock, rig, BotMinds(Random(1)), [*FIVE[:4], newcomer]).see)
    rig.when(Dusk, rig.stop)
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    assert bool(rig.shown(Story)) == is_taught


def test_the_first_runoff_last_chance_and_finale_are_each_explained_once():
    tie = Vote({1: 2, 2: 3})
    runoff = Vote({1: 2, 4: 3})
    moves = (*EVERYTHING[:8], tie, runoff, *EVERYTHING[9:])
    table = PartyTable().seat_guests(*moves)
    table.perform(host)
    assert table.moves == list(moves)
    assert len(table.shown(Runoff)) == 2
    for words in "In a runoff", "straight to the finale", "This is the finale":
        [sentence] = [text for text in table.all("caption") if words in text]
        assert sentence.count(".") == 1


def test_a_child_who_cannot_read_hears_what_the_faces_mean_and_holds_nobody_up():
    table = PartyTable()
    assert table.perform(teaching.practice_sides, [3]) is True
    assert table.heard("Cy, look") == table.heard("The spiky one is infected") == 2
    assert table.heard("touch the bright key") == 2

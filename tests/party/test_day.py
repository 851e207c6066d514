from dataclasses import replace

import pytest

from kiosk.engine.touches import Act, OnItem, OnSeat
from kiosk.party.channels import buttons
from kiosk.party.host.day.talk import talk
from kiosk.party.host.day.tallies import browse_tallies
from kiosk.party.host.day.vote import hold_vote
from kiosk.party.host.script import host, step
from kiosk.party.rules import Accuse, Infect, Leave, Lot, Side, Vote
from kiosk.party.settings import Teller
from kiosk.party.text import flavour
from kiosk.party.views.channels import SecretBallot, Sweep
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import Counting, OpenBallot, Summons, Talk, Tallies, Tally, VoteClosed
from kiosk.party.views.ending import Accusation, Finale
from kiosk.party.views.night import Dusk, EyesShut
from kiosk.party.views.pause import PauseMenu
from kiosk.voice.effects import Effect
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable, all_for

DAY_TWO = (*DAY_ONE, NO_VOTE, Infect(5))
LAST_CHANCE = (*DAY_TWO, NO_VOTE, Infect(6))
VOTE = Vote({1: 2, 2: 2, 4: 6, 6: 2})
WAYS_TO_VOTE = pytest.mark.parametrize(
    "kind",
    [{}, {"secret_votes": True}, {"buttons": True}, {"buttons": True, "secret_votes": False}],
    ids=["open", "shielded", "sweep", "open-with-buttons"],
)


def sweep_vote(*presses, moves=DAY_ONE):
    """The ballots, given each press as (seat, seconds after the first beat, seconds to arrive)."""
    table = PartyTable(*moves, buttons=True)

    def press_all():
        first_beat = table.clock.time()
        for seat, at, delay in presses:
            table.at(
                first_beat + at + delay, table.room.on_button, f"b{seat}", True, first_beat + at
            )

    table.when(Sweep, press_all, after=0, where=lambda view: view.seat)
    table.when(VoteClosed, table.touch, Act.GO, after=6)
    table.perform(hold_vote)
    return table.moves[-1].ballots


def test_dawn_gives_the_count_and_warns_of_a_last_chance():
    table = PartyTable(*LAST_CHANCE)
    table.perform(talk)
    assert table.heard("4 of you are infected")
    assert table.heard("This is your last chance")


def test_when_the_clock_runs_out_on_an_empty_room_the_box_waits():
    table = PartyTable(*DAY_ONE, buttons=True)
    table.perform(host)
    assert (type(table.view), table.view.seconds_left) == (Talk, 0)
    assert table.time_of("Time is up") - table.time_of("At this rate") == pytest.approx(
        180, abs=0.3
    )
    assert (table.heard("Time is up"), table.heard("very quiet")) == (1, 1)


def test_the_talk_is_shorter_before_a_second_vote_and_can_be_extended():
    table = PartyTable(*DAY_TWO, all_for(4))
    table.at(10, table.touch, PartyAct.MORE_TIME)
    table.perform(talk)
    assert table.time_of("Time is up") == pytest.approx(90 + 60, abs=0.3)


@pytest.mark.parametrize(
    ("seats", "seconds", "ends"),
    [((1, 2, 3), 2, True), ((1, 2, 3), 0.5, False), ((1, 2), 9, False), ((1, 2, 6), 9, False)],
    ids=["most", "a flurry", "too few", "one is out"],
)
def test_most_of_the_living_end_the_talk_by_holding_their_buttons(seats, seconds, ends):
    table = PartyTable(*DAY_ONE, Leave(6), buttons=True)
    for seat in seats:
        table.at(20, table.button, seat, True)
        table.at(20 + seconds, table.button, seat, False)
    table.perform(talk)
    assert bool(table.heard("Time is up")) is not ends


def test_a_pause_stops_the_clock():
    table = PartyTable(*DAY_ONE)
    table.when(Talk, table.touch, Act.PAUSE, after=30.1)
    table.when(PauseMenu, table.touch, Act.RESUME, after=500)
    table.perform(host)
    assert table.time_of("Time is up") - table.time_of("At this rate") == pytest.approx(680, abs=1)


@WAYS_TO_VOTE
def test_each_way_to_vote_stores_the_ballots_that_were_cast(kind):
    table = PartyTable(*DAY_ONE, **kind).seat_guests(VOTE)
    table.perform(hold_vote)
    assert table.game.untold == VOTE
    assert table.shown(Tally) or (table.view.ballots, table.view.voters) == (4, 6)


@WAYS_TO_VOTE
def test_in_a_runoff_the_tied_close_their_eyes_and_are_told_to_open_them(kind):
    table = PartyTable(*DAY_ONE, Vote({1: 2, 2: 6}), **kind).seat_guests(Vote({1: 6, 3: 6}))
    table.perform(hold_vote)
    assert table.game.state.tested == (6,)
    assert table.time_of("Bo and Flo, close your eyes") < table.time_of("open your eyes")
    assert table.heard("Bo and Flo, open your") + table.heard("Everyone, open your") == 1


def test_a_press_belongs_to_the_window_that_opens_just_after_each_beat():
    edge = buttons.BEAT + buttons.LAG
    ballots = sweep_vote((1, 0.1, 0), (2, edge - 0.005, 0), (3, edge + 0.005, 0))
    assert ballots == {2: 1, 3: 2}


def test_a_press_5_ms_before_its_window_shuts_counts_though_it_arrives_after():
    last = 6 * buttons.BEAT + buttons.LAG
    ballots = sweep_vote(
        (1, buttons.BEAT + buttons.LAG - 0.005, 0.3), (2, last - 0.005, 0.3), (3, last + 0.005, 0)
    )
    assert ballots == {1: 1, 2: 6}


def test_the_last_press_counts_by_its_own_time_and_not_by_when_it_arrives():
    assert sweep_vote((1, 1, 2), (1, 2.5, 0)) == {1: 2}


def test_the_button_of_a_player_who_is_out_or_tied_does_nothing():
    moves = (*DAY_ONE, Leave(1), Vote({2: 2, 3: 3}))
    assert sweep_vote((1, 1, 0), (2, 1, 0), (4, 1, 0), moves=moves) == {4: 2}


def test_every_beat_of_a_sweep_has_its_name_and_its_clicks():
    table = PartyTable(*DAY_ONE, Leave(3), buttons=True)
    table.perform(hold_vote)
    beats = [event.at for event in table.events if event.what is Effect.BEAT]
    assert beats == [table.time_of(f"{name}.") for name in ("Ann", "Bo", "Di", "Ed", "Flo")]
    assert beats == pytest.approx([beats[0] + buttons.BEAT * number for number in range(5)])


def test_the_open_vote_starts_one_seat_further_left_each_day():
    table = PartyTable(*DAY_TWO).seat_guests()
    table.perform(hold_vote)
    assert [view.voter for view in table.shown(OpenBallot)] == [2, 3, 4, 5, 6, 1]


def test_a_name_that_was_touched_in_wrongly_can_be_taken_back():
    table = PartyTable(*DAY_ONE)
    table.touches(OnSeat(3), Act.BACK, OnSeat(2), *[PartyAct.ABSTAIN] * 5, Act.GO)
    table.perform(hold_vote)
    assert table.moves[-1] == Vote({1: 2})


def test_a_double_tap_does_not_cast_the_next_voters_ballot():
    table = PartyTable(*DAY_ONE)
    for at in (1, 1, 1.1):
        table.at(at, table.touch, OnSeat(3))
    table.perform(hold_vote)
    assert (table.view.voter, table.view.counts) == (2, ((3, 1),))


@pytest.mark.parametrize("kind", [{"secret_votes": True}, {"buttons": True}], ids=str)
def test_no_count_or_name_shows_until_a_secret_vote_closes(kind):
    def sensed(vote):
        table = PartyTable(*DAY_ONE, **kind).seat_guests(vote)
        table.perform(hold_vote)
        closes = next(e.at for e in table.events if isinstance(e.what, VoteClosed))
        # A voter's own pick is under their hand.
        return [e for e in table.events if e.at < closes and not getattr(e.what, "picked", None)]

    everyone = range(1, 7)
    assert sensed(all_for(2, everyone)) == sensed(Vote({seat: seat for seat in everyone}))


def test_voting_again_drops_the_first_ballots_unseen():
    errands = [(VoteClosed, PartyAct.VOTE_AGAIN)]
    table = PartyTable(*DAY_ONE, buttons=True).seat_guests(VOTE, errands=errands)
    table.when(VoteClosed, table.plan.moves.insert, 2, all_for(3))
    table.perform(hold_vote)
    assert table.moves[2:] == [all_for(3)]
    assert not table.shown(Tally)


@pytest.mark.parametrize(
    ("kind", "voters"),
    [
        ({}, ("Ann", "Bo", "Flo")),
        ({"buttons": True}, ()),
        ({"buttons": True, "show_ballots": True}, ("Ann", "Bo", "Flo")),
    ],
)
def test_who_voted_for_whom_is_shown_only_if_it_is_public(kind, voters):
    table = PartyTable(*DAY_ONE, VOTE, Infect(5), **kind)
    table.when(Talk, table.touch, PartyAct.TALLIES)
    table.perform(talk)
    assert table.view.title == "Day 1 vote"
    assert [(c.seat.name, c.ballots) for c in table.view.counts] == [("Bo", 3), ("Flo", 1)]
    assert table.view.counts[0].voters == voters


@pytest.mark.parametrize("tied", [5, 12])
def test_all_who_tie_are_named(tied):
    table = PartyTable(*DAY_ONE, seats=14)
    table.game.play(Vote({seat: seat for seat in range(1, tied + 1)}))
    table.perform(step)
    spoken = [part for parts in table.all("speak") for part in parts]
    assert all(table.party.name(seat) in spoken for seat in range(1, tied + 1))
    assert table.view.next_step == "To the runoff"


@pytest.mark.parametrize(
    ("kind", "words", "hot_wire"),
    [
        ({"buttons": True}, "press and hold your button", True),
        ({}, "put your finger on the screen", True),
        ({"teller": Teller.PLAYER}, "Bo, tell us what you are", False),
        ({"teller": Teller.VOLUNTEER}, "I need a volunteer", False),
    ],
)
def test_the_ways_to_tell_a_test(kind, words, hot_wire):
    table = PartyTable(*DAY_TWO, **kind).seat_guests()
    table.game.play(VOTE)
    table.perform(step)
    assert (
        table.time_of(words)
        < table.time_of("Bo, you are infected")
        < table.time_of("The infected are down to 2")
    )
    assert (table.all("play")[-3:] == [Effect.HEARTBEAT, Effect.HISS, Effect.SHRIEK]) is hot_wire


def test_only_the_tested_players_button_starts_the_test():
    table = PartyTable(*DAY_TWO, buttons=True)
    table.game.play(VOTE)
    table.when(Tally, table.touch, Act.GO)
    table.when(Summons, table.button, 3, True)
    table.perform(step)
    assert isinstance(table.view, Summons)


def test_a_pause_between_the_tally_and_the_result_gives_nothing_away():
    errands = [(Summons, Act.PAUSE), (PauseMenu, PartyAct.LEAVE)]
    table = PartyTable(*DAY_TWO).seat_guests(VOTE, errands=errands)
    table.perform(host)
    assert (table.view.candidates, table.view.ring.infected) == ((1, 2, 3, 4, 5, 6), 3)


def test_the_lot_is_drawn_and_then_tested():
    table = PartyTable(*LAST_CHANCE, NO_VOTE).seat_guests(Lot(4))
    table.stop_at(Talk)
    table.perform(host)
    assert table.time_of("The lot falls on Di") < table.time_of("Di, you are infected")


def test_each_accusation_is_confirmed_first():
    errands = [(Finale, OnSeat(3)), (Accusation, Act.BACK)]
    finale = [Accuse(seat) for seat in (2, 4, 5, 6)]
    table = PartyTable(*LAST_CHANCE, all_for(1)).seat_guests(*finale, errands=errands)
    table.perform(host)
    assert table.heard("Ann, stand up") == table.heard("You accuse Cy") == 1
    assert table.game.state.winner is Side.INNOCENT
    assert [seat.number for seat in table.view.ring.seats if seat.infected] == [2, 4, 5, 6]


def test_the_last_open_ballot_can_be_undone_from_the_tally():
    table = PartyTable(*DAY_ONE)
    table.touches(*[OnSeat(3)] * 6, Act.BACK, OnSeat(2), Act.GO)
    table.perform(hold_vote)
    assert table.moves[-1] == Vote({1: 3, 2: 3, 3: 3, 4: 3, 5: 3, 6: 2})


@pytest.mark.parametrize(
    ("kind", "during", "restarts"),
    [
        ({}, Tally, 0),
        ({"buttons": True}, VoteClosed, 0),
        ({}, OpenBallot, 0),
        ({"buttons": True}, Sweep, 1),
    ],
)
def test_a_pause_keeps_the_ballots_that_are_in_and_says_so_if_it_cannot(kind, during, restarts):
    table = PartyTable(*DAY_ONE, **kind).seat_guests(VOTE)
    table.when(during, table.touch, Act.PAUSE, where=lambda v: getattr(v, "voter", 3) == 3)
    table.stop_at(Summons)
    table.perform(host)
    assert (table.moves[-1], table.heard("Paused"), table.heard("this vote again")) == (
        VOTE,
        1,
        restarts,
    )
    assert len([view for view in table.shown(OpenBallot) if view.voter == 1]) <= 1


def test_dawn_says_so_when_fewer_players_have_moved_the_last_chance():
    table = PartyTable(*DAY_ONE, seats=10).seat_guests(all_for(4), Infect(5), NO_VOTE, Infect(6))
    table.stop_at(Talk, lambda view: view.ring.day == 3)
    table.perform(host)
    assert table.heard("your last chance now comes with 4") == table.heard("now comes with") == 1


def test_in_an_open_runoff_they_point_so_that_the_tied_hear_nothing():
    table = PartyTable(*DAY_ONE, Vote({1: 2, 2: 6})).seat_guests(Vote({1: 6}))
    table.perform(hold_vote)
    assert (table.heard("point at your choice, in silence"), table.heard("say a name")) == (1, 0)


def test_one_voter_a_day_is_pressed_for_a_reason_and_the_tested_may_speak_first():
    table = PartyTable(*DAY_TWO).seat_guests(VOTE, all_for(1))
    table.stop_at(Dusk)
    table.perform(host)
    assert table.party.times_said[flavour.VOTE_WITH_A_REASON] == 1
    assert table.time_of("Bo, anything to say") < table.time_of("put your finger")


@pytest.mark.parametrize(("seats", "count"), [(6, 4), (7, 4), (8, 4), (10, 5)])
def test_the_last_chance_is_taught_in_the_numbers_of_this_table(seats, count):
    table = PartyTable(seats=seats).seat_guests(*DAY_ONE)
    table.stop_at(Talk)
    table.perform(host, learners=[1])
    assert table.heard(f"If a day begins with {count} of you infected")
    assert any(f"begins with {count} of you" in rule for rule in table.view.about.brief)


def test_the_tied_never_read_who_chose_them_even_where_votes_are_open():
    table = PartyTable(*DAY_ONE, Vote({1: 2, 2: 3}), Vote({1: 2, 4: 3}))
    table.touches(OnItem(1), Act.BACK)
    table.perform(browse_tallies)
    runoff, vote = ([count.voters for count in view.counts] for view in table.shown(Tallies))
    assert (runoff, vote) == ([(), ()], [("Ann",), ("Bo",)])


def test_a_double_press_across_two_names_counts_for_the_first():
    edge = buttons.BEAT + buttons.LAG
    assert sweep_vote((1, edge - 0.1, 0), (1, edge + 0.3, 0)) == {1: 1}


def test_a_sweep_has_wind_teaches_the_decoy_ticks_for_each_ballot_and_names_the_silent():
    table = PartyTable(*DAY_ONE, buzzers=True).seat_guests(all_for(2, (1, 2, 3, 4)))
    table.perform(hold_vote)
    [(ticked, _seconds)] = table.all("buzz")
    assert sorted(ticked) == ["b1", "b2", "b3", "b4"]
    assert (Effect.WIND, 0.75) in table.all("loop")
    assert (
        table.heard("press on an earlier name") == table.heard("Ed and Flo, I have no ballot") == 1
    )


def test_where_clicks_can_be_heard_ballots_are_cast_on_the_screen():
    table = PartyTable(*DAY_ONE, buttons=True)
    table.game.change_setup(stations=replace(table.party.stations, can_be_heard=True))
    table.seat_guests(all_for(2)).perform(hold_vote)
    assert (table.moves[-1], table.shown(Sweep)) == (all_for(2), [])


def test_on_the_screen_a_touched_name_counts_and_one_who_never_comes_is_called_thrice_and_named():
    table = PartyTable(*DAY_ONE, secret_votes=True)
    table.when(SecretBallot, table.touch, OnSeat(3))
    table.perform(hold_vote)
    assert (table.view.ballots, table.view.late) == (1, (2, 3, 4, 5, 6))
    assert (table.heard("Bo, your ballot"), table.heard("those who are lit")) == (3, 1)


@pytest.mark.parametrize(
    "kind", [{}, {"secret_votes": True}, {"buttons": True}, {"phones": range(1, 7)}]
)
def test_from_the_last_ballot_to_the_next_dusk_only_the_test_needs_a_touch(kind):
    table = PartyTable(*DAY_ONE, **kind).seat_guests(all_for(1, range(1, 7)))
    table.guests.delays |= dict.fromkeys([VoteClosed, Counting, Tally], 600)
    table.stop_at(Dusk)
    table.perform(host)
    assert (type(table.view), len(table.shown(Summons))) == (Dusk, 1)
    assert table.clock.time() < 150


def test_an_open_vote_is_not_counted_a_second_time():
    table = PartyTable(*DAY_ONE).seat_guests(all_for(1, range(1, 7)))
    table.stop_at(Summons)
    table.perform(host)
    assert (table.shown(VoteClosed), table.shown(Counting)) == ([], [])
    assert [view.can_undo for view in table.shown(Tally)] == [True]


def test_my_side_has_a_way_back_to_the_talk():
    table = PartyTable(*DAY_ONE).seat_guests(errands=[(Talk, PartyAct.REPEAT), (Dusk, Act.BACK)])
    table.stop_at(OpenBallot)
    table.perform(host)
    assert ([view.is_a_repeat for view in table.shown(Dusk)], table.shown(EyesShut)) == ([True], [])


def test_the_screen_does_not_say_eyes_shut_while_the_voice_says_to_open_them():
    table = PartyTable(*DAY_ONE, secret_votes=True).seat_guests(all_for(1))
    table.perform(hold_vote)
    opened = table.time_of("open your eyes")
    assert [e.what for e in table.events if e.kind == "show" and e.at <= opened][-1].may_open

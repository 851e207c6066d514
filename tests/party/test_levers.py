"""Several victims, spare tests and the head start; and walking out, under any of them."""

import pytest

from kiosk.party import rules
from kiosk.party.rules import (
    Accuse,
    Counted,
    FirstInfected,
    IllegalMove,
    Infect,
    Lot,
    Naming,
    Phase,
    Radio,
    Side,
    Tie,
    Vote,
)
from kiosk.party.rules.moves import Leave
from kiosk.party.rules.roles.watch import WATCH
from tests.party.table import DAY_ONE, NO_VOTE, after, all_for

# Twelve seats and two victims.
FIRST_DAY = (FirstInfected(12), Infect(11), Infect(10))
SECOND_DAY = (*FIRST_DAY, NO_VOTE, Infect(9), Infect(8))
LAST_CHANCE = (*SECOND_DAY, NO_VOTE, Infect(7), Infect(6))


def two_a_night(*moves, **options):
    return after(*moves, seats=12, victims=2, **options)


def tally(counts, voters=range(1, 13)):
    """A vote in which each candidate gets that many ballots."""
    named = [seat for seat, count in counts.items() for _ in range(count)]
    return Vote(dict(zip(voters, named, strict=False)))


def test_the_night_lasts_until_every_victim_is_taken_and_none_of_them_is_aware():
    assert two_a_night(*FIRST_DAY[:-1]).phase is Phase.NIGHT
    state = two_a_night(*FIRST_DAY)
    assert (state.phase, state.infected, state.aware) == (Phase.VOTE, {10, 11, 12}, {12})


def test_tonights_first_victim_has_no_say_in_the_second():
    state = two_a_night(*FIRST_DAY[:-1])
    assert rules.possible_victims(state, {12: [11, 3], 11: [4]}) == (3,)


def test_the_infected_win_as_soon_as_nobody_is_left_to_take():
    leavers = map(Leave, range(2, 10))
    assert two_a_night(*FIRST_DAY, *leavers, NO_VOTE, Infect(1)).winner is Side.INFECTED


def test_a_vote_tests_its_top_two_with_the_most_ballots_first():
    state = two_a_night(*SECOND_DAY, tally({1: 2, 9: 3, 2: 1}))
    assert (state.tested, state.eliminated, state.cleared) == ((9, 1), {9}, {1: 2})


@pytest.mark.parametrize(
    ("counts", "phase"),
    [({8: 1, 9: 1}, Phase.VOTE), ({8: 1}, Phase.VOTE), ({8: 1, 1: 1}, Phase.NIGHT)],
)
def test_the_table_votes_again_only_if_all_who_were_tested_were_infected(counts, phase):
    assert two_a_night(*SECOND_DAY, tally(counts)).phase is phase


@pytest.mark.parametrize(
    ("counts", "tested", "phase"),
    [
        ({9: 6, 1: 1}, (9,), Phase.VOTE),
        ({9: 6, 1: 1, 2: 1}, (9,), Phase.VOTE),  # and no runoff between the strays
        ({9: 6, 1: 2}, (9, 1), Phase.NIGHT),
        ({9: 1, 1: 1}, (), Phase.NIGHT),
    ],
)
def test_nobody_is_tested_on_a_stray_ballot(counts, tested, phase):
    state = two_a_night(*SECOND_DAY, tally(counts), two_ballots_to_test=True)
    assert (state.tested, state.phase) == (tested, phase)


def test_a_record_without_that_option_still_tests_on_one_ballot():
    assert two_a_night(*SECOND_DAY, tally({9: 6, 1: 1})).tested == (9, 1)


def test_one_ballot_is_enough_where_there_is_one_place_and_in_a_runoff():
    assert after(*DAY_ONE, Vote({1: 2}), two_ballots_to_test=True).tested == (2,)
    votes = tally({9: 3, 1: 2, 8: 2}), Vote({9: 8})
    assert two_a_night(*SECOND_DAY, *votes, two_ballots_to_test=True).tested == (9, 8)


def test_a_last_chance_with_only_stray_ballots_goes_to_a_lot_among_everyone():
    state = two_a_night(*LAST_CHANCE, tally({1: 1, 9: 1}), two_ballots_to_test=True)
    assert (state.phase, state.candidates) == (Phase.LOT, state.living)


def test_an_extra_test_adds_a_place_to_each_vote_and_no_victim_to_the_night():
    state = after(*DAY_ONE, tally({2: 3, 1: 2, 3: 1}), extra_tests=1)
    assert (state.tested, state.turned) == ((2, 1), (2, 4))


def test_a_tie_for_the_last_place_has_a_runoff_while_the_leader_waits():
    state = two_a_night(*SECOND_DAY, tally({9: 3, 1: 1, 8: 1}))
    assert (state.phase, state.chosen, state.tied) == (Phase.RUNOFF, (9,), (1, 8))
    assert (state.places, state.tested, 9 in state.voters) == (1, (), True)
    assert rules.apply(state, Vote({9: 8})).tested == (9, 8)


@pytest.mark.parametrize(("tie", "runoff"), [(Tie.RUNOFF, [NO_VOTE]), (Tie.NIGHT, [])])
def test_a_place_that_stays_tied_is_left_empty(tie, runoff):
    state = two_a_night(*SECOND_DAY, tally({9: 3, 1: 1, 8: 1}), *runoff, tie=tie)
    assert (state.tested, state.phase) == ((9,), Phase.VOTE)


@pytest.mark.parametrize(
    ("runoff", "tested"), [({2: 1, 3: 2}, (3, 2)), ({3: 1}, (3,)), ({1: 1, 2: 1, 3: 1}, ())]
)
def test_three_who_tie_for_two_places(runoff, tested):
    votes = tally({1: 1, 2: 1, 3: 1}), tally(runoff, voters=range(4, 13))
    assert two_a_night(*SECOND_DAY, *votes).tested == tested


@pytest.mark.parametrize(("counted", "infected"), [(Counted.ALL, 6), (Counted.AWARE, 8)])
def test_counting_the_aware_leaves_out_a_whole_nights_victims(counted, infected):
    assert rules.last_chance_at(two_a_night(*FIRST_DAY, last_chance=counted)) == infected


def test_one_catch_among_the_tested_lifts_the_last_chance():
    state = two_a_night(*LAST_CHANCE, tally({1: 2, 9: 1}))
    assert (state.phase, state.last_chance) == (Phase.NIGHT, False)


def test_when_all_miss_on_the_last_chance_the_most_voted_accuses():
    state = two_a_night(*LAST_CHANCE, tally({1: 1, 2: 2}))
    assert (state.phase, state.accuser) == (Phase.FINALE, 2)


def test_a_lot_draws_one_player_however_many_places_there_are():
    assert two_a_night(*LAST_CHANCE, NO_VOTE, Lot(1)).accuser == 1


def test_a_spare_test_follows_one_miss_a_day_from_day_two_while_the_stock_lasts():
    state = after(*DAY_ONE, all_for(1), seats=12, spare_tests=2, one_test_on_day_one=False)
    for victim, left in (5, 1), (6, 0):
        assert state.phase is Phase.NIGHT
        state = rules.apply(rules.apply(state, Infect(victim)), all_for(1))
        assert (state.phase, state.spare_tests) == (Phase.VOTE, left)
        state = rules.apply(state, all_for(3))
    assert rules.apply(rules.apply(state, Infect(7)), all_for(1)).phase is Phase.NIGHT


def test_neither_a_catch_nor_an_empty_vote_uses_a_spare_test():
    state = after(*DAY_ONE, NO_VOTE, Infect(5), all_for(4), NO_VOTE, seats=12, spare_tests=1)
    assert (state.phase, state.spare_tests) == (Phase.NIGHT, 1)


def test_a_spare_test_puts_off_the_finale_and_it_is_still_the_last_chance():
    state = two_a_night(*LAST_CHANCE, all_for(1), spare_tests=3)
    assert (state.phase, state.last_chance) == (Phase.VOTE, True)
    assert rules.apply(state, all_for(2)).accuser == 2


def test_a_head_start_infects_two_by_chance_who_then_know_each_other():
    state = after(FirstInfected(1), FirstInfected(2), Infect(3), seats=9, head_start=True)
    assert (state.day, state.first_infected, state.aware) == (1, (1, 2), {1, 2})
    known = [rules.knowledge(state, seat) for seat in (1, 2, 3)]
    assert [(one.partners, one.news) for one in known] == [((2,), (3,)), ((1,), (3,)), ((), ())]


RUNOFF = (*SECOND_DAY, tally({9: 3, 1: 1, 8: 1}))
LOT = (*LAST_CHANCE, tally({1: 1, 2: 1, 3: 1}), NO_VOTE)
FINALE = (*LAST_CHANCE, all_for(1))


@pytest.mark.parametrize(
    ("moves", "leaver", "phase", "tied", "last_chance"),
    [
        (SECOND_DAY, 1, Phase.VOTE, (), False),
        ((*SECOND_DAY, NO_VOTE), 1, Phase.NIGHT, (), False),
        (RUNOFF, 2, Phase.RUNOFF, (1, 8), False),
        (RUNOFF, 1, Phase.VOTE, (), False),  # one of the tied: the vote is taken again
        (RUNOFF, 9, Phase.VOTE, (), False),  # and likewise for one who was sure of a test
        (LOT, 4, Phase.LOT, (1, 2, 3), True),
        (LOT, 3, Phase.VOTE, (), True),
        (FINALE, 2, Phase.FINALE, (), False),
        (FINALE, 1, Phase.VOTE, (), True),  # the accuser
    ],
)
def test_walking_out(moves, leaver, phase, tied, last_chance):
    state = two_a_night(*moves, Leave(leaver))
    assert (state.phase, state.tied, state.last_chance) == (phase, tied, last_chance)
    assert state.eliminated == {leaver}


def test_walking_out_at_dusk_or_before_the_radio_leaves_that_move_due():
    night = rules.Deal({WATCH: 1}), *DAY_ONE, NO_VOTE, Leave(1)
    state = after(*night, seats=9, roles=(WATCH,), events=True)
    assert state.phase is Phase.DUSK
    for move in Naming({}), Infect(5), Leave(6):
        state = rules.apply(state, move)
    assert state.phase is Phase.DAWN


def test_a_runoff_whose_only_voter_walks_out_is_given_up():
    state = after(*DAY_ONE, Vote({seat: seat for seat in range(1, 6)}), Leave(6))
    assert (state.phase, state.tied) == (Phase.VOTE, ())


def test_the_last_infected_walking_out_of_the_finale_loses():
    state = two_a_night(*FINALE, *map(Accuse, range(6, 12)), Leave(12))
    assert state.winner is Side.INNOCENT


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([Leave(1)], "before the first dawn"),
        ([FirstInfected(12), Leave(1)], "before the first dawn"),
        ([*FIRST_DAY, NO_VOTE, Infect(1), Leave(2)], "between two attacks"),
        ([*FIRST_DAY, Leave(1), Leave(1)], "seat 1 is out"),
        ([*FINALE, Accuse(2), Leave(3)], "already over"),
        ([FirstInfected(12), FirstInfected(11)], "'infect' is due"),
        ([*FIRST_DAY[:-1], NO_VOTE], "'infect' is due"),
        ([*FIRST_DAY, Infect(1)], "'vote' is due"),
        ([*FIRST_DAY, Radio(rules.Event.STATIC)], "not 'radio'"),
        ([*RUNOFF, Vote({2: 9})], "not among the tied"),
    ],
)
def test_illegal_moves(moves, cause):
    state = two_a_night(*moves[:-1])
    with pytest.raises(IllegalMove, match=cause):
        rules.apply(state, moves[-1])

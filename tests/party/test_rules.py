from random import Random

import pytest

from kiosk.party import rules
from kiosk.party.bots import simulate
from kiosk.party.rules import (
    Accuse,
    Counted,
    FirstInfected,
    IllegalMove,
    Infect,
    Leave,
    Lot,
    Options,
    Phase,
    Side,
    Tie,
    Vote,
)
from tests.party.table import DAY_ONE, NO_VOTE, after, all_for

DAY_TWO = (*DAY_ONE, NO_VOTE, Infect(5))
LAST_CHANCE = (*DAY_TWO, NO_VOTE, Infect(6))  # 2, 4, 5 and 6, of six
TIE = Vote({1: 2, 2: 3})
EVERYONE_TIED = Vote({seat: seat for seat in range(1, 7)})
FINALE = (*LAST_CHANCE, all_for(1))


def test_the_first_night_infects_two_and_the_newest_is_unaware():
    state = after(*DAY_ONE)
    assert (state.phase, state.day, state.infected, state.aware) == (Phase.VOTE, 1, {2, 4}, {2})


def test_a_night_keeps_the_number_of_the_day_before():
    assert (after(FirstInfected(2)).day, after(*DAY_ONE, NO_VOTE).day) == (0, 1)


@pytest.mark.parametrize(
    ("seats", "counted", "infected"),
    [
        *((5, None, 3), (6, None, 4), (7, None, 4)),
        *((8, None, 4), (9, None, 4), (10, None, 5)),  # the author's own figures
        *((5, Counted.ALL, 2), (8, Counted.AWARE, 5)),
    ],
)
def test_the_last_chance_comes_at_this_many_infected(seats, counted, infected):
    state = after(FirstInfected(1), Infect(2), seats=seats, last_chance=counted)
    while not state.last_chance:
        state = rules.apply(rules.apply(state, NO_VOTE), Infect(state.innocent[0]))
    assert len(state.infected) == infected


def test_an_innocent_who_is_tested_stays_and_night_falls():
    state = after(*DAY_ONE, all_for(1))
    assert (state.phase, state.tested, state.eliminated) == (Phase.NIGHT, (1,), set())


def test_a_catch_earns_another_vote():
    state = after(*DAY_TWO, all_for(4))
    assert (state.phase, state.day, state.infected, state.eliminated) == (
        Phase.VOTE,
        2,
        {2, 5},
        {4},
    )


@pytest.mark.parametrize(("one_test", "phase"), [(True, Phase.NIGHT), (False, Phase.VOTE)])
def test_day_one_has_one_test_unless_the_option_says_otherwise(one_test, phase):
    assert after(*DAY_ONE, all_for(4), one_test_on_day_one=one_test).phase is phase


def test_the_innocent_win_with_the_last_infected():
    state = after(*DAY_TWO, all_for(4), all_for(5), all_for(2))
    assert (state.phase, state.winner) == (Phase.OVER, Side.INNOCENT)


def test_the_infected_win_in_the_night_that_takes_the_last_innocent():
    state = after(*DAY_ONE, Leave(5), Leave(6), Leave(3), NO_VOTE, Infect(1))
    assert (state.winner, state.day) == (Side.INFECTED, 1)


def test_a_catch_lifts_the_last_chance():
    state = after(*LAST_CHANCE, all_for(4))
    assert (state.phase, state.last_chance) == (Phase.VOTE, False)
    assert rules.apply(state, all_for(1)).phase is Phase.NIGHT


@pytest.mark.parametrize(
    ("day", "tie", "votes", "phase", "tied"),
    [
        (DAY_ONE, Tie.RUNOFF, [TIE], Phase.RUNOFF, (2, 3)),
        (DAY_ONE, Tie.NIGHT, [TIE], Phase.NIGHT, ()),
        (DAY_ONE, Tie.RUNOFF, [TIE, Vote({1: 2, 4: 3})], Phase.NIGHT, ()),
        (DAY_ONE, Tie.RUNOFF, [TIE, NO_VOTE], Phase.NIGHT, ()),
        (DAY_ONE, Tie.RUNOFF, [EVERYONE_TIED], Phase.NIGHT, ()),
        (DAY_ONE, Tie.RUNOFF, [NO_VOTE], Phase.NIGHT, ()),
        (LAST_CHANCE, Tie.NIGHT, [TIE], Phase.RUNOFF, (2, 3)),
        (LAST_CHANCE, Tie.RUNOFF, [TIE, NO_VOTE], Phase.LOT, (2, 3)),
        (
            LAST_CHANCE,
            Tie.RUNOFF,
            [Vote({1: 1, 2: 2, 3: 3}), Vote({4: 1, 5: 3})],
            Phase.LOT,
            (1, 3),
        ),
        (LAST_CHANCE, Tie.RUNOFF, [EVERYONE_TIED], Phase.LOT, (1, 2, 3, 4, 5, 6)),
        (LAST_CHANCE, Tie.NIGHT, [NO_VOTE], Phase.LOT, (1, 2, 3, 4, 5, 6)),
    ],
)
def test_ties(day, tie, votes, phase, tied):
    state = after(*day, *votes, tie=tie)
    assert (state.phase, state.tied, state.last_chance) == (phase, tied, day == LAST_CHANCE)


def test_a_miss_on_the_last_chance_makes_the_tested_player_the_accuser():
    for state in after(*FINALE), after(*LAST_CHANCE, NO_VOTE, Lot(1)):
        assert (state.phase, state.accuser, state.last_chance) == (Phase.FINALE, 1, False)


def test_one_wrong_accusation_loses_and_the_accused_is_not_out():
    state = after(*FINALE, Accuse(2), Accuse(3))
    assert (state.winner, state.eliminated) == (Side.INFECTED, {2})


def test_accusing_all_the_infected_wins():
    assert after(*FINALE, *map(Accuse, (2, 4, 5, 6))).winner is Side.INNOCENT


def test_leaving_changes_nothing_else_about_the_day():
    state = after(*LAST_CHANCE, Leave(2), Leave(4))
    assert (state.phase, state.last_chance, state.eliminated) == (Phase.VOTE, True, {2, 4})


def test_a_side_that_leaves_altogether_loses():
    assert after(*DAY_ONE, Leave(2), Leave(4)).winner is Side.INNOCENT
    ended = after(*LAST_CHANCE, Leave(1), Leave(3))
    assert (ended.winner, ended.last_chance) == (Side.INFECTED, False)


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([Infect(1)], "'first_infected' is due, not 'infect'"),
        ([FirstInfected(7)], "no seat 7"),
        ([FirstInfected(0)], "no seat 0"),
        ([FirstInfected(2), Infect(2)], "already infected"),
        ([*DAY_ONE, Leave(1), NO_VOTE, Infect(1)], "seat 1 is out"),
        ([*DAY_ONE, Leave(1), Vote({1: 2})], "seat 1 is out"),
        ([*DAY_ONE, Leave(1), Vote({2: 1})], "seat 1 is out"),
        ([*DAY_ONE, TIE, Vote({2: 3})], "has no vote"),
        ([*DAY_ONE, TIE, Vote({1: 4})], "not among the tied"),
        ([*LAST_CHANCE, TIE, NO_VOTE, Lot(1)], "not among the tied"),
        ([*FINALE, Accuse(1)], "is the accuser"),
        ([*FINALE, Accuse(2), Accuse(2)], "seat 2 is out"),
        ([*FINALE, Accuse(3), Accuse(2)], "already over"),
    ],
)
def test_illegal_moves(moves, cause):
    state = after(*moves[:-1])
    with pytest.raises(IllegalMove, match=cause):
        rules.apply(state, moves[-1])


@pytest.mark.parametrize(
    ("picks", "victims"),
    [
        ({2: 1, 4: 1, 5: 3}, (1,)),
        ({2: 1, 4: 3}, (1, 3)),
        ({2: 3, 1: 6, 3: 6}, (3,)),  # the innocent have no say
        ({2: 4, 4: 2, 5: 6}, (6,)),
        ({2: 4}, (1, 3, 6)),
    ],
)
def test_the_victim_is_the_innocent_named_by_most_of_the_infected(picks, victims):
    named = {seat: [pick] for seat, pick in picks.items()}
    assert rules.possible_victims(after(*DAY_TWO, NO_VOTE), named) == victims


@pytest.mark.parametrize("seed", range(8))
def test_bots_finish_every_game_and_the_aware_vote_together(seed):
    rng = Random(seed)
    for seats in (5, 6, 8, 13, 60):
        options = Options(rng.choice(list(Tie)), rng.choice(list(Counted)), rng.random() < 0.5)
        before = rules.start(seats, options)
        for move, state in simulate.play(before, rng):
            if isinstance(move, Vote):
                named = {move.ballots[seat] for seat in before.aware if seat in move.ballots}
                assert len(named) <= 1
                assert not named & before.infected or before.infected.issuperset(before.candidates)
            assert not state.infected & state.eliminated
            before = state
        assert before.phase is Phase.OVER


def test_a_bot_knows_its_allies_only_once_it_has_woken_with_them():
    state = after(*DAY_TWO)
    allies = {seat: rules.knowledge(state, seat).allies for seat in (1, 2, 4, 5)}
    assert allies == {1: set(), 2: {2, 4, 5}, 4: {2, 4, 5}, 5: set()}

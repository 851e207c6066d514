"""What holds in every game, whatever its options and however it is played."""

from itertools import islice
from random import Random

import pytest

from kiosk.engine import record
from kiosk.party import rules
from kiosk.party.record.rulebook import GAME, RULEBOOK, header
from kiosk.party.rules import Event, Phase, Side
from tests.party.random_play import random_start, random_steps


@pytest.fixture(scope="module")
def games():
    rng = Random(1)
    return [list(islice(random_steps(random_start(rng), rng), 500)) for _ in range(600)]


@pytest.fixture(scope="module")
def steps(games):
    return [step for game in games for step in game]


def test_every_game_ends(games):
    assert {game[-1][2].winner for game in games} == set(Side)


def test_these_games_reach_every_move_and_event_and_a_walk_out_in_each_phase(steps):
    assert len({move.tag for _, move, _ in steps}) == 11
    assert {after.event for _, _, after in steps} == set(Event)
    left_in = {before.phase for before, move, _ in steps if isinstance(move, rules.Leave)}
    assert set(Phase) - left_in == {Phase.DEAL, Phase.FIRST_NIGHT, Phase.OVER}


def test_nobody_is_cured_or_comes_back(steps):
    for before, _, after in steps:
        assert after.infected == set(after.turned) - after.eliminated
        assert after.turned[: len(before.turned)] == before.turned
        assert after.eliminated >= before.eliminated


def test_a_game_goes_on_only_while_both_sides_live(steps):
    for _, move, after in steps:
        assert (after.phase is Phase.OVER) == bool(after.winner)
        if after.day and not isinstance(move, rules.Accuse):
            assert bool(after.infected and after.innocent) != bool(after.winner)
        assert (after.winner is Side.INNOCENT) == bool(after.day and not after.infected)


def test_a_test_puts_out_the_infected_alone_and_keeps_to_its_places(steps):
    for before, _, after in steps:
        if after.tested:
            assert after.eliminated - before.eliminated == before.infected & set(after.tested)
            assert len(set(after.tested)) == len(after.tested)
            assert len(after.tested) <= before.places + len(before.chosen)


def test_a_runoff_or_a_lot_can_always_be_held(steps):
    for _, _, after in steps:
        assert bool(after.tied) == (after.phase in (Phase.RUNOFF, Phase.LOT))
        assert after.eliminated.isdisjoint([*after.tied, *after.chosen])
        if after.phase is Phase.RUNOFF:
            assert after.voters
            assert 1 <= after.places < len(after.tied)
        assert not (after.last_chance and after.phase.is_night)


def test_the_stock_gives_one_spare_test_a_day_at_most_and_none_on_day_one(games):
    for game in games:
        days = [before.day for before, _, after in game if after.spare_tests != before.spare_tests]
        assert len(set(days) - {1}) == len(days) <= game[0][0].spare_tests


def test_the_outlook_comes_true_if_nobody_is_caught_or_guarded(steps):
    days = [state for _, _, state in steps if state.phase is Phase.VOTE and not state.last_chance]
    assert {rules.outlook(state).is_the_end for state in days} == {True, False}
    idle = {
        Phase.VOTE: rules.Vote({}),
        Phase.DUSK: rules.Naming({}),
        Phase.DAWN: rules.Radio(Event.STATIC),
    }
    for today in days:
        state = today
        while not (state.winner or state.last_chance):
            idle[Phase.NUMBERS] = rules.Numbers(1, dict.fromkeys(state.infected, 1))
            state = rules.apply(state, idle.get(state.phase) or rules.Infect(state.innocent[0]))
        is_the_end = bool(state.winner)  # in the night, which keeps the number of the day before
        assert rules.outlook(today) == (state.day - today.day + is_the_end, is_the_end)


def test_a_game_comes_back_from_its_record_and_can_be_told(games):
    for game in games[:150]:
        start, moves, end = game[0][0], [move for _, move, _ in game], game[-1][2]
        head = header([f"P{seat}" for seat in start.living], start.options)
        lines = map(record.write_line, [head, *map(RULEBOOK.write_move, moves)])
        read = record.read(lines, {GAME: RULEBOOK})
        assert (read.moves, read.states[-1]) == (moves, end)
        assert list(RULEBOOK.story(read))[-1] == f"The {end.winner} win."

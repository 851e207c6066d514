"""The bots' use of roles and events, the model of skill, and the levers that the box chooses."""

from dataclasses import replace
from itertools import product
from random import Random

import pytest

from kiosk.party import rules
from kiosk.party.balance import modes
from kiosk.party.balance.modes import is_likely, options_for
from kiosk.party.bots.simulate import play, simulate
from kiosk.party.bots.suspicion import Suspicion
from kiosk.party.bots.table import BotTable
from kiosk.party.rules import (
    Accuse,
    Burn,
    Deal,
    Event,
    FirstInfected,
    Infect,
    Naming,
    Options,
    Phase,
    Radio,
    Side,
    Vote,
)
from kiosk.party.rules.roles.medic import MEDIC
from kiosk.party.rules.roles.sympathiser import SYMPATHISER
from kiosk.party.rules.roles.torch import TORCH
from kiosk.party.rules.roles.watch import WATCH
from kiosk.party.settings import Mode
from tests.benchmarks import evenings
from tests.benchmarks.balance import is_on_target, measure
from tests.party.random_play import random_start
from tests.party.table import DAY_ONE, EVERY_ROLE, NO_VOTE, after, all_for

WITH_AND_WITHOUT_AN_EYE = pytest.mark.parametrize("eye", [None, 1.5])


def steps(start, rng, eye):
    before = start
    for move, state in play(start, rng, eye):
        yield before, move, state
        before = state


def outpost_steps(eye):
    rng, start = Random(1), rules.start(12, Options(victims=2, roles=EVERY_ROLE, events=True))
    return [step for _ in range(100) for step in steps(start, rng, eye)]


def suspicions(*moves, **options):
    state, suspicion = rules.start(10, Options(**options)), Suspicion()
    for move in moves:
        before, state = state, rules.apply(state, move)
        suspicion.see(before, move, state)
    return dict(zip(state.living, suspicion.weights(state.living), strict=True))


@WITH_AND_WITHOUT_AN_EYE
def test_bots_finish_a_game_under_any_options(eye):
    rng = Random(2)
    assert {list(play(random_start(rng), rng, eye))[-1][1].winner for _ in range(200)} == set(Side)


def test_a_better_eye_wins_more():
    wins = [simulate(8, range(200), Options(), Random(1), eye)["wins"] for eye in (0.5, 2, 1000)]
    blind, sharp, perfect = (won[Side.INNOCENT] for won in wins)
    assert blind + 50 < sharp < 195 < perfect


def test_with_an_eye_every_place_is_filled_and_nobody_is_cleared_twice_in_a_day():
    rng = Random(3)
    for _ in range(200):
        for before, move, state in steps(random_start(rng), rng, 1):
            if isinstance(move, Vote):
                proved = {seat for seat in before.living if before.cleared.get(seat) == before.day}
                can_be_backed = len(before.living) // before.fewest_ballots
                can_be_backed *= len(before.living) > before.fewest_ballots
                unheard = bool(before.traitors and before.fewest_ballots > 1)  # who may abstain
                assert 0 <= min(before.places, can_be_backed) - len(state.tested) <= unheard
                assert proved.isdisjoint(state.tested) or state.winner is Side.INNOCENT


def test_the_aware_spread_their_ballots_over_the_places_and_spare_their_own():
    state = after(*DAY_ONE, Infect(5), NO_VOTE, Infect(6), Infect(7), seats=12, victims=2)
    for seed in range(20):
        ballots = BotTable(Random(seed), None).next_move(state).ballots
        assert len({ballots[seat] for seat in state.aware} - state.infected) == 2


@pytest.mark.parametrize(
    ("victim", "patient", "is_accused"), [(4, 2, True), (4, 3, False), (1, 2, False), (1, 3, True)]
)
def test_the_table_heeds_the_medic_who_lies_once_infected(victim, patient, is_accused):
    night = Deal({MEDIC: 1}), FirstInfected(2), Naming({1: patient}), Infect(victim)
    weights = suspicions(*night, roles=(MEDIC,))
    assert weights[patient] > weights[9] if is_accused else weights[patient] < weights[9]


def test_a_medic_who_is_caught_lying_is_suspected_and_no_longer_heard():
    lie = Deal({MEDIC: 1}), FirstInfected(2), Naming({1: 3}), Infect(1), all_for(3)
    weights = suspicions(*lie, Naming({1: 8}), Infect(5), roles=(MEDIC,))
    assert weights[3] < weights[8] == weights[9] < weights[1]


def test_tracks_raise_suspicion_and_a_clean_sample_lifts_it():
    dawn = *DAY_ONE, NO_VOTE, Infect(5)
    tracked = suspicions(*dawn, Radio(Event.TRACKS, (1, 2, 3)), events=True)
    sampled = suspicions(*dawn, Radio(Event.CLEAN_SAMPLE, (1,)), events=True)
    assert sampled[1] < sampled[9] == tracked[9] < tracked[1] == tracked[2]


@WITH_AND_WITHOUT_AN_EYE
def test_an_innocent_watch_always_guards_and_an_infected_torch_burns_the_innocent(eye):
    played = outpost_steps(eye)
    for before, move, state in played:
        if isinstance(move, Naming) and before.day:
            assert bool(state.ward) == (before.holders[WATCH] in before.innocent)
    burnings = {
        (before.side(before.holders[TORCH]), before.side(move.seat))
        for before, move, _ in played
        if isinstance(move, Burn)
    }
    assert set(product(Side, Side)) - burnings == {(Side.INFECTED, Side.INFECTED)}
    assert any(state.saved for _, _, state in played)


@WITH_AND_WITHOUT_AN_EYE
def test_the_sympathiser_neither_votes_for_nor_accuses_the_first_infected(eye):
    days = Deal({SYMPATHISER: 1}), *DAY_ONE, NO_VOTE, Infect(5), NO_VOTE, Infect(6)
    state = after(*days, seats=8, roles=(SYMPATHISER,))
    finale = rules.apply(state, all_for(1))
    assert finale.phase is Phase.FINALE
    for seed in range(60):
        assert BotTable(Random(seed), eye).next_move(state).ballots.get(1) != 2
        assert BotTable(Random(seed), eye).next_move(finale) != Accuse(2)


def test_the_levers_suit_every_table():
    eyes = {cell.eye for cell in modes.tuned()}
    for seats, eye in product(range(rules.MIN_SEATS, rules.MAX_SEATS + 1), eyes):
        fair, outpost = (options_for(mode, seats, eye) for mode in (Mode.FAIR, Mode.OUTPOST))
        assert (fair.problem(seats), outpost.problem(seats)) == (None, None)
        assert seats > 30 or (is_likely(fair, seats) and is_likely(outpost, seats))
        assert replace(fair, roles=(), events=False) == fair
        assert (outpost.events, len(outpost.roles)) == (True, 3 if seats < 7 else 4)
        assert options_for(Mode.CLASSIC, seats, eye) == Options()


@pytest.mark.parametrize(("eye", "nearest"), [(0.5, 0.55), (1.3, 1.25), (1.9, 2), (1e300, 3.2)])
def test_any_eye_gets_the_levers_of_the_nearest(eye, nearest):
    assert options_for(Mode.FAIR, 20, eye) == modes.tuned()[Mode.FAIR, 20, nearest]


@pytest.mark.parametrize(
    ("mode", "seats", "eye"),
    [
        (Mode.FAIR, 6, 1),
        (Mode.FAIR, 8, 2),
        (Mode.FAIR, 12, 1.5),
        (Mode.FAIR, 20, 1),
        (Mode.OUTPOST, 9, 1),
        (Mode.OUTPOST, 16, 2),
    ],
)
@pytest.mark.slow
def test_a_sample_of_tables_is_fair(mode, seats, eye):
    assert is_on_target(mode, seats, *measure(mode, seats, eye, games=400, seed=0))


def test_a_table_that_goes_on_losing_gets_help_beyond_the_lowest_rung():
    lowest, lower = (options_for(Mode.OUTPOST, 7, eye) for eye in (0.55, 0.2))
    assert lower == replace(lowest, spare_tests=lowest.spare_tests + 2)


@pytest.mark.parametrize(("mode", "seats", "eye"), [(Mode.FAIR, 10, 2.4), (Mode.OUTPOST, 16, None)])
@pytest.mark.slow
def test_a_sample_of_evenings_starts_unfair_and_becomes_fair(mode, seats, eye):
    games = evenings.measure(mode, seats, eye, evenings=200, seed=0)
    assert abs(games[0][0] - 0.5) > 0.15
    assert evenings.is_on_target(games)

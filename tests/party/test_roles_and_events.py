"""The rules of each role and each event, at a table of ten."""

from collections import Counter
from random import Random

import pytest

from kiosk.party import rules
from kiosk.party.rules import (
    Accuse,
    Burn,
    Deal,
    Event,
    FirstInfected,
    IllegalMove,
    Infect,
    Leave,
    Naming,
    Phase,
    Radio,
    Side,
    Vote,
    events,
)
from kiosk.party.rules.roles.medic import MEDIC
from kiosk.party.rules.roles.sympathiser import SYMPATHISER
from kiosk.party.rules.roles.torch import TORCH
from kiosk.party.rules.roles.watch import WATCH
from tests.party.table import DAY_ONE, NO_VOTE, after, all_for

HOLDER = 1
DAWN_TWO = (*DAY_ONE, NO_VOTE, Infect(5))  # 2, 4 and 5 are infected
UNTIL_THE_LAST_CHANCE = (*DAWN_TWO, NO_VOTE, Infect(6), NO_VOTE, Infect(7))


def with_a(role, *moves):
    return after(Deal({role: HOLDER}), *moves, seats=10, roles=(role,))


def names(seat):
    return Naming({HOLDER: seat, 3: 9})


def on_day_two(*moves, **options):
    return after(*DAWN_TWO, *moves, seats=10, events=True, **options)


@pytest.mark.parametrize(
    ("patient", "side"), [(2, Side.INFECTED), (4, Side.INFECTED), (5, Side.INNOCENT)]
)
def test_the_medic_alone_learns_the_side_that_the_patient_wakes_on(patient, side):
    state = with_a(MEDIC, FirstInfected(2), names(patient), Infect(4))
    assert rules.knowledge(state, HOLDER).finding == (patient, side)
    assert rules.knowledge(state, 3).finding is None


def test_an_infected_medic_keeps_the_role_and_is_told_the_truth():
    knows = rules.knowledge(with_a(MEDIC, FirstInfected(2), names(2), Infect(1)), HOLDER)
    assert (knows.role, knows.side, knows.finding) == (MEDIC, "infected", (2, "infected"))


def test_a_medic_who_names_nobody_learns_nothing():
    first = FirstInfected(2), names(2), Infect(4), NO_VOTE
    assert not rules.knowledge(with_a(MEDIC, *first, Naming({}), Infect(5)), HOLDER).finding


def test_everyone_still_names_someone_once_the_medic_is_out():
    state = with_a(MEDIC, FirstInfected(2), names(2), Infect(1), all_for(1))
    assert (state.eliminated, state.phase) == ({HOLDER}, Phase.DUSK)


def test_from_night_two_an_attack_on_the_watchs_ward_is_lost():
    state = with_a(WATCH, *DAY_ONE, NO_VOTE, names(5), Infect(5))
    assert (state.day, state.infected, state.saved) == (2, {2, 4}, 5)
    assert state.aware == {2, 4}


@pytest.mark.parametrize(
    "moves",
    [
        (*DAY_ONE, NO_VOTE, names(HOLDER), Infect(HOLDER)),
        (*DAY_ONE, NO_VOTE, names(5), Infect(6), NO_VOTE, names(5), Infect(5)),
        (FirstInfected(2), Infect(HOLDER), NO_VOTE, names(5), Infect(5)),
        (*DAY_ONE, NO_VOTE, names(5), Infect(9)),
    ],
    ids=["themselves", "last night's ward", "when infected", "another player's choice"],
)
def test_whom_the_watch_cannot_guard(moves):
    assert moves[-1].seat in with_a(WATCH, *moves).infected


def test_a_watch_who_is_taken_tonight_still_guards_tonight():
    first = Deal({WATCH: HOLDER}), *DAY_ONE, Infect(6), NO_VOTE, names(5)
    state = after(*first, Infect(HOLDER), Infect(5), seats=12, victims=2, roles=(WATCH,))
    assert (state.newest, state.saved) == ((HOLDER,), 5)


def test_a_ward_cannot_be_attacked_twice_in_a_night():
    first = Deal({WATCH: HOLDER}), *DAY_ONE, Infect(6), NO_VOTE, names(5)
    with pytest.raises(IllegalMove, match="attacked tonight already"):
        after(*first, Infect(5), Infect(5), seats=12, victims=2, roles=(WATCH,))


def test_the_sympathiser_knows_only_the_first_infected_and_tests_innocent():
    state = with_a(SYMPATHISER, *DAY_ONE, all_for(HOLDER))
    knows = rules.knowledge(state, HOLDER)
    assert (knows.friends, knows.allies, state.cleared) == ((2,), set(), {HOLDER: 1})


@pytest.mark.parametrize(
    ("accused", "winners"), [([3], {1, 2, 4, 5, 6, 7}), ([2, 4, 5, 6, 7], {3, 8, 9, 10})]
)
def test_the_sympathiser_wins_and_loses_with_the_infected(accused, winners):
    state = with_a(SYMPATHISER, *UNTIL_THE_LAST_CHANCE, all_for(8), *map(Accuse, accused))
    assert {seat for seat in range(1, 11) if rules.has_won(state, seat)} == winners


@pytest.mark.parametrize("seat", [3, 4])
def test_the_torch_burns_either_side_and_the_vote_is_still_due(seat):
    state = with_a(TORCH, *DAY_ONE, Burn(seat))
    assert (state.eliminated, state.phase, state.tested) == ({seat}, Phase.VOTE, ())


def test_a_burning_does_not_lift_the_last_chance():
    assert with_a(TORCH, *UNTIL_THE_LAST_CHANCE, Burn(2)).last_chance


def test_burning_the_last_infected_wins():
    assert with_a(TORCH, *DAY_ONE, Leave(2), Burn(4)).winner is Side.INNOCENT


@pytest.mark.parametrize(
    ("role", "moves", "cause"),
    [
        (SYMPATHISER, [FirstInfected(HOLDER)], "never a first infected"),
        (MEDIC, DAY_ONE, "'naming' is due"),
        (MEDIC, [FirstInfected(2), names(11)], "no seat 11"),
        (WATCH, [FirstInfected(2), names(2)], "'infect' is due"),
        (WATCH, [*DAY_ONE, all_for(4), Naming({4: 1})], "seat 4 is out"),
        (WATCH, [*DAY_ONE, Burn(2)], "nobody has a torch"),
        (TORCH, [*DAY_ONE, Burn(HOLDER)], "holds the torch"),
        (TORCH, [*DAY_ONE, Burn(3), Burn(2)], "nobody has a torch"),
        (TORCH, [*DAY_ONE, Leave(HOLDER), Burn(2)], "nobody has a torch"),
        (TORCH, [*DAY_ONE, NO_VOTE, Burn(2)], "not 'burn'"),
        (TORCH, [*DAY_ONE, Vote({1: 2, 2: 3}), Burn(2)], "not 'burn'"),
    ],
)
def test_illegal_uses_of_a_role(role, moves, cause):
    state = with_a(role, *moves[:-1])
    with pytest.raises(IllegalMove, match=cause):
        rules.apply(state, moves[-1])


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (FirstInfected(1), "'deal' is due"),
        (Deal({MEDIC: 1}), "the roles to deal are medic, torch"),
        (Deal({MEDIC: 1, TORCH: 2, WATCH: 3}), "the roles to deal"),
        (Deal({MEDIC: 1, TORCH: 1}), "more than one role"),
        (Deal({MEDIC: 1, TORCH: 7}), "no seat 7"),
    ],
)
def test_illegal_deals(move, cause):
    with pytest.raises(IllegalMove, match=cause):
        after(move, roles=(MEDIC, TORCH))


def test_the_radio_is_heard_from_day_two():
    assert (after(*DAY_ONE, events=True).phase, on_day_two().phase) == (Phase.VOTE, Phase.DAWN)


@pytest.mark.parametrize(
    "event", [Event.STATIC, Event.BLACKOUT, Event.SILENCE, Event.FLOODLIGHTS, Event.WHITEOUT]
)
def test_some_events_leave_the_tests_as_they_are(event):
    state = on_day_two(Radio(event), all_for(4))
    assert (state.event, state.phase, state.places) == (event, Phase.VOTE, 1)
    assert rules.apply(state, all_for(1)).phase is Phase.NIGHT


def test_supplies_give_a_spare_test_which_is_used_before_the_stock():
    state = on_day_two(Radio(Event.SUPPLIES), spare_tests=1)
    for phase, stock in (Phase.VOTE, 1), (Phase.VOTE, 0), (Phase.NIGHT, 0):
        state = rules.apply(state, all_for(1))
        assert (state.phase, state.spare_tests) == (phase, stock)


@pytest.mark.parametrize("event", [Event.SUPPLIES, Event.SECOND_WIRE])
def test_an_event_lasts_one_day(event):
    state = on_day_two(Radio(event), NO_VOTE, Infect(6), Radio(Event.STATIC))
    assert (state.places, rules.apply(state, all_for(1)).phase) == (1, Phase.NIGHT)


@pytest.mark.parametrize("tested", [1, 4])
def test_a_shortage_allows_one_vote_whatever_it_finds(tested):
    state = on_day_two(Radio(Event.SHORTAGE), all_for(tested), spare_tests=1)
    assert (state.phase, state.spare_tests) == (Phase.NIGHT, 1)


def test_a_second_wire_tests_one_more():
    assert on_day_two(Radio(Event.SECOND_WIRE), Vote({1: 2, 2: 4})).eliminated == {2, 4}


def test_a_clean_sample_clears_an_innocent_and_tracks_clear_nobody():
    assert on_day_two(Radio(Event.CLEAN_SAMPLE, (3,))).cleared == {3: 2}
    state = on_day_two(Radio(Event.TRACKS, (1, 2, 3)))
    assert (state.radioed, state.cleared) == ((1, 2, 3), {})


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ([NO_VOTE], "'radio' is due"),
        ([Radio(Event.SILENCE, (1,))], "names 0 different seats"),
        ([Radio(Event.CLEAN_SAMPLE)], "names 1 different seats"),
        ([Radio(Event.CLEAN_SAMPLE, (5,))], "must be an innocent's"),
        ([Radio(Event.TRACKS, (1, 2, 2))], "names 3 different seats"),
        ([Radio(Event.TRACKS, (1, 2, 11))], "no seat 11"),
        ([Radio(Event.TRACKS, (1, 3, 6))], "one infected at least"),
        ([Radio(Event.SILENCE), NO_VOTE, Infect(6), Radio(Event.SILENCE)], "has happened"),
    ],
)
def test_illegal_radio_messages(moves, cause):
    state = on_day_two(*moves[:-1])
    with pytest.raises(IllegalMove, match=cause):
        rules.apply(state, moves[-1])


def test_chance_draws_any_event_that_is_new_and_has_a_point():
    state, rng = on_day_two(Radio(Event.SILENCE), NO_VOTE, Infect(6)), Random(1)
    drawn = Counter(events.draw(state, rng, [Event.WHITEOUT]).event for _ in range(400))
    assert set(Event) - set(drawn) == {Event.SILENCE, Event.WHITEOUT}
    assert 70 < drawn[Event.STATIC] < 130


def events_drawn(state):
    rng = Random(1)
    return Counter(events.draw(state, rng, [Event.WHITEOUT]).event for _ in range(2000))


def at_dawn(*moves, **options):
    state = after(*DAY_ONE, *moves, seats=12, events=True, **options)
    assert state.phase is Phase.DAWN
    return state


QUIET = Radio(Event.STATIC), NO_VOTE


@pytest.mark.parametrize(
    ("moves", "behind", "least", "most"),
    [
        ([all_for(2), Infect(5)], Side.INFECTED, 0.15, 0.35),
        ([NO_VOTE, Infect(5)], None, 0.8, 1.25),
        ([NO_VOTE, Infect(5), *QUIET, Infect(6), *QUIET, Infect(7)], Side.INNOCENT, 3, 5.5),
    ],
)
def test_the_radio_leans_toward_whoever_is_behind(moves, behind, least, most):
    drawn = events_drawn(state := at_dawn(*moves))
    assert events.who_is_behind(state) is behind
    assert least < drawn[Event.SUPPLIES] / drawn[Event.SHORTAGE] < most


def test_the_radio_leans_alike_whoever_is_infected():
    states = [at_dawn(NO_VOTE, Infect(victim)) for victim in (1, 12)]
    assert events_drawn(states[0]) == events_drawn(states[1])


def test_an_event_that_is_left_out_is_neither_drawn_nor_legal():
    state = at_dawn(NO_VOTE, Infect(5), events_left_out=(Event.SILENCE, Event.TRACKS))
    assert set(Event) - set(events_drawn(state)) == {Event.SILENCE, Event.TRACKS, Event.WHITEOUT}
    with pytest.raises(IllegalMove, match="'silence' is left out"):
        rules.apply(state, Radio(Event.SILENCE))

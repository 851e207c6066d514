"""Votes, tests, the finale, and leaving."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from kiosk.party.rules.moves import IllegalMove
from kiosk.party.rules.night import nightfall
from kiosk.party.rules.options import Tie
from kiosk.party.rules.roles.role import Side
from kiosk.party.rules.state import Phase, State, clear, eliminate, win


class Ranking(NamedTuple):
    chosen: tuple[int, ...]  # the most ballots first, and then by seat
    tied: tuple[int, ...]  # for the places that are left


def leaders(picks: Iterable[int]) -> tuple[int, ...]:
    """Returns the seats that were named most often, in order."""
    counts = Counter(picks)
    most = max(counts.values(), default=0)
    return tuple(sorted(seat for seat, count in counts.items() if count == most))


def rank(state: State, ballots: Mapping[int, int]) -> Ranking:
    """Returns who takes the places of the vote or the runoff that is due."""
    counts = Counter(ballots.values())
    backed = [seat for seat, count in counts.items() if count >= state.fewest_ballots]
    ranked = sorted(state.tied or backed, key=lambda seat: (-counts[seat], seat))
    if len(ranked) <= state.places:
        return Ranking(tuple(ranked), ())
    first_left_out = counts[ranked[state.places]]
    chosen = tuple(seat for seat in ranked if counts[seat] > first_left_out)
    tied = tuple(seat for seat in ranked if counts[seat] == first_left_out)
    return Ranking(chosen, tied if len(chosen) < state.places else ())


def vote(state: State, ballots: Mapping[int, int]) -> State:
    for voter, candidate in ballots.items():
        state.check_living(voter)
        if voter in state.tied:
            raise IllegalMove(f"seat {voter} is in the runoff, and has no vote")
        _check_candidate(state, candidate)
    chosen, tied = rank(state, ballots)
    runoff_is_possible = state.phase is Phase.VOTE and 0 < len(tied) < len(state.living)
    if runoff_is_possible and (state.last_chance or state.options.tie is Tie.RUNOFF):
        return replace(state, phase=Phase.RUNOFF, chosen=chosen, tied=tied)
    if state.chosen or chosen:
        return _test(state, (*state.chosen, *chosen))
    if state.last_chance:
        return replace(state, phase=Phase.LOT, tied=tied or state.candidates)
    return nightfall(state)


def draw_lot(state: State, seat: int) -> State:
    _check_candidate(state, seat)
    return _test(state, (seat,))


def accuse(state: State, seat: int) -> State:
    if seat == state.accuser:
        raise IllegalMove(f"seat {seat} is the accuser, and can't be accused")
    state = replace(state, tested=(seat,))
    return eliminate(state, seat) if seat in state.infected else win(state, Side.INFECTED)


def leave(state: State, seat: int) -> State:
    if not state.day:
        raise IllegalMove("nobody can leave before the first dawn")
    if state.attacked:
        raise IllegalMove("nobody can leave between two attacks of one night")
    if seat == state.accuser:
        state = replace(state, phase=Phase.VOTE, accuser=None, last_chance=True)
    elif seat in (*state.chosen, *state.tied) or (state.tied and state.voters == (seat,)):
        state = replace(state, phase=Phase.VOTE, chosen=(), tied=())  # the vote is taken again
    return eliminate(state, seat)


def _check_candidate(state: State, seat: int) -> None:
    state.check_living(seat)
    if state.tied and seat not in state.tied:
        tied = ", ".join(map(str, state.tied))
        raise IllegalMove(f"seat {seat} is not among the tied, who are {tied}")


def _test(state: State, seats: tuple[int, ...]) -> State:
    caught = [seat for seat in seats if seat in state.infected]
    missed = [seat for seat in seats if seat not in state.infected]
    state = replace(
        state,
        phase=Phase.VOTE,
        tested=seats,
        chosen=(),
        tied=(),
        last_chance=state.last_chance and not caught,
    )
    state = eliminate(clear(state, missed), *caught)
    if state.winner:
        return state
    if not state.is_one_vote_only:
        if not missed:
            return state
        if state.has_found_a_spare:
            return replace(state, has_found_a_spare=False)
        if state.may_draw_a_spare:
            return replace(state, may_draw_a_spare=False, spare_tests=state.spare_tests - 1)
    if state.last_chance:
        return replace(state, phase=Phase.FINALE, accuser=missed[0], last_chance=False)
    return nightfall(state)

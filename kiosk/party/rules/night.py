"""From the deal, or from nightfall, until dawn."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from kiosk.party.rules import numbers
from kiosk.party.rules.moves import Event, IllegalMove, Numbers
from kiosk.party.rules.options import Counted
from kiosk.party.rules.roles.role import Role, Side
from kiosk.party.rules.state import Phase, State, win


class Outlook(NamedTuple):
    """What comes if nobody is caught, and no attack fails. This is public."""

    nights: int
    is_the_end: bool  # the infected take everyone, before any last chance


def deal(state: State, holders: Mapping[Role, int]) -> State:
    if set(holders) != set(state.options.roles):
        raise IllegalMove(f"the roles to deal are {', '.join(state.options.roles)}")
    for seat, roles in Counter(holders.values()).items():
        state.check_living(seat)
        if roles > 1:
            raise IllegalMove(f"seat {seat} is dealt more than one role")
    return replace(state, holders=holders, phase=Phase.FIRST_NIGHT)


def may_be_first_infected(state: State) -> tuple[int, ...]:
    traitors = state.traitors
    return tuple(seat for seat in state.innocent if seat not in traitors)


def infect_by_chance(state: State, seat: int) -> State:
    _check_innocent(state, seat)
    if seat in state.traitors:
        raise IllegalMove(f"seat {seat} is the {state.role(seat)}, who is never a first infected")
    state = _turn(state, seat)
    return nightfall(state) if len(state.turned) == state.options.first_infected else state


def nightfall(state: State) -> State:
    has_a_naming = any(role.names_on(state.day + 1) for role in state.options.roles)
    return replace(state, phase=Phase.DUSK if has_a_naming else Phase.NIGHT, chosen=(), tied=())


def name(state: State, names: Mapping[int, int]) -> State:
    """Keeps the names that count. A bad one is no error, since refusing it would show a role."""
    for seat in (*names, *names.values()):
        state.check_living(seat)
    named = {
        role: names[holder]
        for role, holder in state.holders.items()
        if holder in names
        and role.names_on(state.day + 1)
        and role.has_its_power(state, holder)
        and role.may_name(state, holder, names[holder])
    }
    ward = next((seat for role, seat in named.items() if role.guards), None)
    return replace(state, named=named, ward=ward, phase=Phase.NIGHT)


def attack(state: State, seat: int) -> State:
    _check_innocent(state, seat)
    if seat in state.attacked:
        raise IllegalMove(f"seat {seat} has been attacked tonight already")
    attacked = (*state.attacked, seat)
    state = replace(state, attacked=attacked, saved=state.ward if state.ward in attacked else None)
    state = state if seat == state.ward else _turn(state, seat)
    if not state.innocent:
        return win(state, Side.INFECTED)
    is_over = len(state.attacked) == state.options.victims or not _unattacked(state)
    return _dawn(state) if is_over else state


def deal_numbers(state: State, move: Numbers) -> State:
    numbers.check(move, state.infected)
    return replace(state, numbers=move, phase=_after_dawn(state, state.day))


def possible_victims(state: State, picks: Mapping[int, Iterable[int]]) -> tuple[int, ...]:
    """Returns the seats that the next victim is drawn from, given whom each player picked."""
    choosers, open_to_attack = state.infected.difference(state.attacked), _unattacked(state)
    counts = Counter(pick for seat in choosers for pick in picks.get(seat, ()))
    most = max(counts[seat] for seat in open_to_attack)
    return tuple(seat for seat in open_to_attack if counts[seat] == most)


def last_chance_at(state: State) -> int:
    """Returns how many infected at dawn make the day a last chance."""
    uncounted = state.options.victims if state.options.last_chance is Counted.AWARE else 0
    return len(state.living) // 2 + uncounted


def outlook(state: State) -> Outlook:
    infected, a_night = len(state.infected), state.options.victims
    # A catch can lift a last chance that the next dawn brings back.
    nights = max(-((infected - last_chance_at(state)) // a_night), 1)
    to_take_all = -(-len(state.innocent) // a_night)
    return Outlook(min(nights, to_take_all), to_take_all <= nights)


def a_last_chance_is_ahead(state: State) -> bool:
    """Whether the count has yet to reach a last chance, and will if nobody is caught."""
    is_below = len(state.infected) < last_chance_at(state) and not state.last_chance
    return is_below and state.phase is not Phase.FINALE and not outlook(state).is_the_end


def _unattacked(state: State) -> tuple[int, ...]:
    return tuple(seat for seat in state.innocent if seat not in state.attacked)


def _check_innocent(state: State, seat: int) -> None:
    if seat in state.infected:
        raise IllegalMove(f"seat {seat} is already infected")


def _turn(state: State, seat: int) -> State:
    return replace(state, infected=state.infected | {seat}, turned=(*state.turned, seat))


def _after_dawn(state: State, day: int) -> Phase:
    return Phase.DAWN if state.options.events and day > 1 else Phase.VOTE


def _dawn(state: State) -> State:
    is_day_one = state.day == 0
    return replace(
        state,
        phase=Phase.NUMBERS if state.options.questions else _after_dawn(state, state.day + 1),
        day=state.day + 1,
        attacked=(),
        numbers=None,
        newest=tuple(seat for seat in state.attacked if seat != state.ward),
        last_chance=len(state.infected) >= last_chance_at(state),
        may_draw_a_spare=state.spare_tests > 0 and not is_day_one,
        has_found_a_spare=False,
        event=Event.STATIC,
        radioed=(),
    )

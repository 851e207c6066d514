"""Builds the `Ring` view of a state, without its secrets while the game is on."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.party import rules
from kiosk.party.rules import State
from kiosk.party.text.help import TableRules
from kiosk.party.views.common import Ring, Seat


def public_ring(names: Sequence[str], state: State) -> Ring:
    """Returns the table as everyone knows it.

    Until the game is won, it shows the side of only those who are out.
    """
    if state.winner:
        return open_ring(names, state)
    seats = tuple(
        Seat(
            seat,
            name,
            out=seat in state.eliminated,
            infected=seat in state.eliminated and seat in state.turned,
            tied=seat in state.tied,
            cleared_on=0 if seat in state.eliminated else state.cleared.get(seat, 0),
        )
        for seat, name in enumerate(names, 1)
    )
    infected = len(state.infected) if state.day else 0
    return Ring(seats, state.day, infected, state.last_chance, table_rules(state))


def open_ring(names: Sequence[str], state: State) -> Ring:
    """Shows everyone's side, for a game that is over."""
    seats = tuple(
        Seat(seat, name, out=seat in state.eliminated, infected=seat in state.turned)
        for seat, name in enumerate(names, 1)
    )
    return Ring(seats, state.day, len(state.infected))


def table_rules(state: State) -> TableRules:
    options = state.options
    spares = state.spares_left
    return TableRules(
        options.victims,
        options.places,
        options.one_test_on_day_one,
        spares,
        rules.last_chance_at(state),
    )


def reseated(ring: Ring, chairs: Sequence[int]) -> Ring:
    """Returns the ring with each player in the chair that they have moved to."""
    if not chairs:
        return ring
    pairs = zip(ring.seats, chairs, strict=True)
    return replace(ring, seats=tuple(replace(seat, moved_to=chair) for seat, chair in pairs))


def partly_told(before: State, after: State, revealed: Sequence[int]) -> State:
    """Returns where a vote's tests stand for a table that has seen only some of the results."""
    if len(revealed) == len(after.tested):
        return after
    caught = after.eliminated.intersection(revealed)
    return replace(
        before,
        tied=(),
        infected=before.infected - caught,
        eliminated=before.eliminated | caught,
        cleared={**before.cleared, **dict.fromkeys(revealed, before.day)},
        last_chance=before.last_chance and not caught,
    )

"""Builds the `Ring` view of a state, without its secrets while the game is on."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Protocol

from kiosk.engine.recap import Chapter
from kiosk.party import rules
from kiosk.party.rules import State
from kiosk.party.rules.state import Phase
from kiosk.party.settings import Player
from kiosk.party.text.help import TableRules
from kiosk.party.views.common import Ring, Seat
from kiosk.party.views.ending import Flashback


class Seated(Protocol):
    """Each seat's chair and emblem, from seat 1. Where one is empty, it goes by their numbers."""

    @property
    def chairs(self) -> tuple[int, ...]: ...

    @property
    def emblems(self) -> tuple[int, ...]: ...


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
    options, threshold = state.options, rules.last_chance_at(state)
    return TableRules(
        options.victims,
        options.places,
        options.one_test_on_day_one,
        state.spares_left,
        threshold if threshold < len(state.living) else None,
        is_ahead=rules.a_last_chance_is_ahead(state),
        is_the_finale=state.phase is Phase.FINALE,
    )


def ring_of(players: Sequence[Player]) -> Ring:
    """Returns the table before a game."""
    return Ring(tuple(Seat(n, one.name, own_emblem=one.emblem) for n, one in enumerate(players, 1)))


def as_seated(ring: Ring, setup: Seated) -> Ring:
    """Returns the ring with each player's own emblem, in the chair that they have moved to."""
    if not (setup.chairs or setup.emblems):
        return ring
    none = (0,) * len(ring.seats)
    each = zip(ring.seats, setup.chairs or none, setup.emblems + none, strict=False)
    seats = (replace(seat, moved_to=chair, own_emblem=own) for seat, chair, own in each)
    return replace(ring, seats=tuple(seats))


def chapters_as_seated(story: Iterable[Chapter], setup: Seated) -> list[Chapter]:
    return [
        replace(one, view=replace(one.view, ring=as_seated(one.view.ring, setup)))
        if isinstance(one.view, Flashback)
        else one
        for one in story
    ]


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

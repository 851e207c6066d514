"""The Dog's rules: chance infects a player or the dog, there are three rounds, and one vote.

docs/developers/record.md states them.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

from kiosk.party.rules import numbers
from kiosk.party.rules.day import leaders
from kiosk.party.rules.moves import IllegalMove, Infect, Lot, Numbers, Vote
from kiosk.party.rules.roles.role import Side

FEWEST, MOST = 3, 8  # players
ROUNDS = 3
DOG = 0  # in place of a seat

DogMove = Infect | Numbers | Vote | Lot


class DogPhase(StrEnum):
    """Each but the last is named for the move that is due."""

    INFECT = "infect"
    NUMBERS = "numbers"
    VOTE = "vote"
    LOT = "lot"
    OVER = "over"


@dataclass(frozen=True)
class DogState:
    seats: int
    phase: DogPhase = DogPhase.INFECT
    infected: int | None = None  # a seat, or the dog
    rounds: tuple[Numbers, ...] = ()
    tied: tuple[int, ...] = ()  # for the lot
    tested: int | None = None
    winner: Side | None = None

    @property
    def players(self) -> tuple[int, ...]:
        return tuple(range(1, self.seats + 1))

    @property
    def suspects(self) -> tuple[int, ...]:
        return DOG, *self.players

    @property
    def infected_players(self) -> tuple[int, ...]:
        return (self.infected,) if self.infected else ()

    def has_won(self, seat: int) -> bool:
        return self.winner is (Side.INFECTED if seat == self.infected else Side.INNOCENT)


def start(seats: int) -> DogState:
    if not FEWEST <= seats <= MOST:
        raise IllegalMove(f"The Dog has {FEWEST} to {MOST} seats, not {seats}")
    return DogState(seats)


def apply(state: DogState, move: DogMove) -> DogState:
    if state.winner:
        raise IllegalMove("the game is already over")
    if move.tag != state.phase:
        raise IllegalMove(f"{state.phase.value!r} is due, not {move.tag!r}")
    match move:
        case Infect(seat):
            _check_suspect(state, seat)
            return replace(state, infected=seat, phase=DogPhase.NUMBERS)
        case Numbers():
            numbers.check(move, state.infected_players)
            phase = DogPhase.VOTE if len(state.rounds) + 1 == ROUNDS else DogPhase.NUMBERS
            return replace(state, rounds=(*state.rounds, move), phase=phase)
        case Vote(ballots):
            return _vote(state, ballots)
        case Lot(seat):
            if seat not in state.tied:
                tied = ", ".join(map(str, state.tied))
                raise IllegalMove(f"seat {seat} is not among the tied, who are {tied}")
            return _test(state, seat)


def _vote(state: DogState, ballots: Mapping[int, int]) -> DogState:
    for voter, named in ballots.items():
        if voter not in state.players:
            raise IllegalMove(f"there is no seat {voter} to vote: the seats are 1 to {state.seats}")
        _check_suspect(state, named)
    most = leaders(ballots.values()) or state.suspects
    return _test(state, *most) if len(most) == 1 else replace(state, phase=DogPhase.LOT, tied=most)


def _test(state: DogState, seat: int) -> DogState:
    winner = Side.INNOCENT if seat == state.infected else Side.INFECTED
    return replace(state, phase=DogPhase.OVER, tied=(), tested=seat, winner=winner)


def _check_suspect(state: DogState, seat: int) -> None:
    if seat not in state.suspects:
        raise IllegalMove(
            f"there is no seat {seat}: the seats are 1 to {state.seats}, and 0 is the dog"
        )

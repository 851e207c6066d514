"""What one seat knows beyond what the whole table does, for its private screens and its bot."""

from dataclasses import dataclass

from kiosk.party.rules.roles.role import Finding, Role, Side
from kiosk.party.rules.state import State


@dataclass(frozen=True)
class Knowledge:
    seat: int
    side: Side = Side.INNOCENT
    allies: frozenset[int] = frozenset()  # empty for the innocent, and for the newest infected
    news: tuple[int, ...] = ()  # the allies whom last night brought, who know nobody yet
    partners: tuple[int, ...] = ()  # on day 1: any other first infected, who knows this one too
    role: Role | None = None
    friends: tuple[int, ...] = ()  # the infected whom their role knows of
    finding: Finding | None = None  # by their role


def knowledge(state: State, seat: int) -> Knowledge:
    """Returns what that seat knows by day."""
    role = state.role(seat) if state.holders else None
    is_aware = seat in state.aware
    partners = set(state.first_infected) - {seat} if state.day == 1 else set()
    return Knowledge(
        seat,
        state.side(seat),
        allies=state.infected if is_aware else frozenset(),
        news=tuple(sorted(state.newest)) if is_aware else (),
        partners=tuple(partners) if is_aware else (),
        role=role,
        friends=role.friends(state) if role else (),
        finding=role.finding(state) if role else None,
    )


def has_won(state: State, seat: int) -> bool:
    side = Side.INFECTED if seat in state.traitors else state.side(seat)
    return side is state.winner

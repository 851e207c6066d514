"""What one seat knows beyond what the whole table does, for its private screens and its bot."""

from dataclasses import dataclass

from kiosk.party.rules.roles.role import Finding, Role, Side
from kiosk.party.rules.state import State


@dataclass(frozen=True)
class Knowledge:
    seat: int
    side: Side = Side.INNOCENT
    allies: frozenset[int] = frozenset()  # empty for the innocent, and for the newest infected
    news: tuple[int, ...] = ()  # the allies whom last night brought
    role: Role | None = None
    friends: tuple[int, ...] = ()  # the infected whom their role knows of
    finding: Finding | None = None  # by their role


def knowledge(state: State, seat: int) -> Knowledge:
    """Returns what that seat knows by day.

    The first infected never met, so each is news to the other.
    """
    role = state.role(seat) if state.holders else None
    is_aware = seat in state.aware
    news = state.turned if state.day == 1 else state.newest
    return Knowledge(
        seat,
        state.side(seat),
        allies=state.infected if is_aware else frozenset(),
        news=tuple(sorted(set(news) - {seat})) if is_aware else (),
        role=role,
        friends=role.friends(state) if role else (),
        finding=role.finding(state) if role else None,
    )


def has_won(state: State, seat: int) -> bool:
    side = Side.INFECTED if seat in state.traitors else state.side(seat)
    return side is state.winner

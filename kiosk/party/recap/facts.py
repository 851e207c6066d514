"""What happened in a game, read from its record for more than one page."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby
from typing import NamedTuple

from kiosk.engine.record import Record
from kiosk.language.messages import _
from kiosk.party.rules import Accuse, Infect, Move, Phase, State, Vote

PartyRecord = Record[State, Move]


class Standing(Enum):
    """Where a player stands at some moment."""

    INNOCENT = auto()
    TRAITOR = auto()  # not infected, but on their side
    INFECTED = auto()


class Time(NamedTuple):
    is_night: bool
    number: int


@dataclass(frozen=True)
class Night:
    """One night's attacks, of which an unfinished game may have only the first few."""

    before: State
    after: State
    picks: Mapping[int, Mapping[int, int] | None]  # by who was attacked; None if not noted

    @property
    def taken(self) -> tuple[int, ...]:
        return self.after.turned[len(self.before.turned) :]

    @property
    def suspicions(self) -> dict[int, int]:
        """Returns whom each innocent suspected.

        On the first night an innocent has nothing to go on, so their pick says nothing.
        """
        noted = self.picks.values() if self.before.day else ()
        return {
            seat: pick
            for picks in noted
            for seat, pick in (picks or {}).items()
            if standing(self.before, seat) is Standing.INNOCENT
        }

    def attackers(self, victim: int) -> list[int]:
        picks = self.picks[victim] or {}
        return [seat for seat in sorted(self.before.infected) if picks.get(seat) == victim]

    def was_by_chance(self, victim: int) -> bool:
        had_a_choice = len(self.before.innocent) > self.before.options.victims
        return had_a_choice and self.picks[victim] is not None and not self.attackers(victim)


@dataclass(frozen=True)
class Accusations:
    accuser: int
    accused: tuple[int, ...]
    after: State  # the last accusation


def standing(state: State, seat: int) -> Standing:
    if seat in state.turned:
        return Standing.INFECTED
    return Standing.TRAITOR if seat in state.traitors else Standing.INNOCENT


def time_of(state: State) -> Time:
    """Returns when the move that is due is made."""
    return Time(state.phase.is_night, state.day + state.phase.is_night)


def votes(played: PartyRecord) -> Iterator[tuple[State, Vote, State]]:
    return (
        (before, move, after) for before, move, after in played.steps() if isinstance(move, Vote)
    )


def vote_titles(befores: Iterable[State]) -> Iterator[str]:
    """Names each of a game's votes, given the states that they were cast in."""
    last_day = 0
    for before in befores:
        title = _("Day {day}, again") if before.day == last_day else _("Day {day} vote")
        title = _("Day {day} runoff") if before.phase is Phase.RUNOFF else title
        last_day = before.day
        yield title.fill(day=before.day)


def nights(played: PartyRecord) -> dict[int, Night]:
    """Returns each night, by the number of its last attack among the moves."""
    attacks = [(at, move.seat) for at, move in enumerate(played.moves) if isinstance(move, Infect)]
    found = {}
    for _day, group in groupby(attacks, lambda attack: played.states[attack[0]].day):
        tonight = dict(group)
        picks = {seat: _picks(played, at) for at, seat in tonight.items()}
        first, last = min(tonight), max(tonight)
        found[last] = Night(played.states[first], played.states[last + 1], picks)
    return found


def finales(played: PartyRecord) -> dict[int, Accusations]:
    """Returns each finale, by the number of its last accusation.

    If an accuser walks out, another can follow.
    """
    found = {}
    for _is_on, moves in groupby(
        enumerate(played.moves), lambda pair: played.states[pair[0]].phase is Phase.FINALE
    ):
        if accused := {at: move.seat for at, move in moves if isinstance(move, Accuse)}:
            last = max(accused)
            accuser = played.states[last].accuser
            assert accuser
            found[last] = Accusations(accuser, tuple(accused.values()), played.states[last + 1])
    return found


def _picks(played: PartyRecord, at: int) -> dict[int, int] | None:
    picks = played.written[at].get("picks")
    return None if picks is None else {int(seat): pick for seat, pick in picks.items()}

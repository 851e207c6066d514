"""Tells a party game's record as text, for `replay`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from kiosk.engine.record import Record
from kiosk.language.messages import listed
from kiosk.party import rules
from kiosk.party.rules import Event, Move, Phase, State
from kiosk.party.text.roles import in_play


def story(record: Record[State, Move], seats: Sequence[str]) -> Iterator[str]:
    yield f"{listed(seats)} sit down."
    teller = _Teller(seats)
    for before, move, after in record.steps():
        yield from teller.move(before, move, after)
        yield from teller.outcome(before, after)
    end = record.states[-1]
    if end.winner:
        yield f"The {end.winner} win."
    else:
        yield f"The game is not over: the {end.phase.replace('_', ' ')} is next."


class _Teller:
    def __init__(self, seats: Sequence[str]) -> None:
        self._seats = seats

    def move(self, before: State, move: Move, after: State) -> Iterator[str]:
        name, night = self._name, f"Night {before.day + 1}"
        match move:
            case rules.Deal(holders):
                yield from (
                    f"{name(seat)} is the {role.title()}." for role, seat in holders.items()
                )
            case rules.FirstInfected(seat):
                which = "a" if after.options.head_start else "the"
                yield f"{night}: {name(seat)} is {which} first infected."
            case rules.Naming():
                named = ((text, after.named.get(text.role, 0)) for text in in_play(after.options))
                yield from (f"{night}: {text.in_a_replay} {name(s)}." for text, s in named if s)
            case rules.Infect(seat):
                fate = "attacked, but guarded" if seat == before.ward else "infected"
                yield f"{night}: {name(seat)} is {fate}."
            case rules.Numbers(number):
                yield f"  Questions: the number is {number}."
            case rules.Radio(event, seats):
                what = "nothing" if event is Event.STATIC else event.replace("_", " ")
                yield f"  Radio: {what}{f' ({self._names(seats)})' if seats else ''}."
            case rules.Burn(seat):
                deed = next(t.in_a_replay for t in in_play(after.options) if t.role.can_burn)
                yield f"  {deed} {name(seat)}, who was {after.side(seat)}."
            case rules.Vote(ballots):
                counts = Counter(sorted(ballots.values())).most_common()
                tally = ", ".join(f"{name(seat)} {n}" for seat, n in counts) or "no ballots"
                nobody = " Nobody is tested." if after.phase.is_night and not after.tested else ""
                yield f"  {before.phase.capitalize()}: {tally}.{nobody}"
            case rules.Lot(seat):
                yield f"  The lot falls on {name(seat)}."
            case rules.Accuse(seat):
                assert before.accuser
                yield f"  Finale: {name(before.accuser)} accuses {name(seat)}."
            case rules.Leave(seat):
                yield f"  {name(seat)} leaves, and was {after.side(seat)}."
            case _:
                assert_never(move)

    def outcome(self, before: State, after: State) -> Iterator[str]:
        if after.day > before.day:
            warning = " It is the last chance." if after.last_chance else ""
            count = f"{len(after.infected)} of {len(after.living)} are infected."
            yield f"Day {after.day}: {count}{warning}"
        for seat in after.tested:
            out = ", and is out" if seat in after.eliminated else ""
            yield f"  {self._name(seat)} is {after.side(seat)}{out}."
        if after.phase is Phase.VOTE and not after.eliminated.issuperset(after.tested):
            yield "  A spare test is used."

    def _name(self, seat: int) -> str:
        return self._seats[seat - 1]

    def _names(self, seats: Iterable[int]) -> str:
        return listed([self._name(seat) for seat in seats])

"""Who has won a game, and the evening's score."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from kiosk.engine.record import Record
from kiosk.language.messages import _
from kiosk.names import key
from kiosk.party import rules
from kiosk.party.rules import Leave, Move, Side, State
from kiosk.storage.archive import Result

_OTHER_SIDE = {Side.INNOCENT: Side.INFECTED, Side.INFECTED: Side.INNOCENT}


def results(played: Record[State, Move], leaving: Collection[int]) -> list[Result]:
    """Returns a win or a loss for each who stayed to the end of a game that was won.

    `leaving` are the seats that were marked so, which the game may have ended too soon to let go.
    """
    end = played.states[-1]
    if not end.winner:
        return []
    gone = {move.seat for move in played.moves if isinstance(move, Leave)}.union(leaving)
    return [
        Result(name, end.winner if won else _OTHER_SIDE[end.winner], won)
        for seat, name in enumerate(played.header["seats"], 1)
        for won in [rules.has_won(end, seat)]
        if seat not in gone
    ]


@dataclass(frozen=True)
class Score:
    """Over the games that a table has played without going back to the home screen."""

    innocent: int = 0
    infected: int = 0
    wins: Mapping[str, int] = field(default_factory=dict)  # by name

    @property
    def in_words(self) -> str:
        words = _("Games won: innocent {innocent}, infected {infected}.")
        return words.fill(innocent=self.innocent, infected=self.infected)

    def wins_of(self, seats: Sequence[str]) -> tuple[int, ...]:
        return tuple(self.wins.get(name, 0) for name in seats)

    def after(self, winner: Side | None, seats: Sequence[str], played: Iterable[Result]) -> "Score":
        spelt = {key(name): name for name in seats}  # as they are in this game
        wins = Counter({spelt.get(key(name), name): won for name, won in self.wins.items()})
        wins.update(one.name for one in played if one.won)
        return Score(
            self.innocent + (winner is Side.INNOCENT),
            self.infected + (winner is Side.INFECTED),
            dict(wins),
        )

    def renamed(self, old: str, new: str) -> "Score":
        wins = Counter[str]()
        for name, won in self.wins.items():
            wins[new if key(name) in (key(old), key(new)) else name] += won
        return replace(self, wins=dict(wins))

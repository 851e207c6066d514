"""The Dog as it is stored: its record, and its results."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import get_args

from kiosk import names
from kiosk.engine import record
from kiosk.engine.record import Fields, MoveForms, Record
from kiosk.errors import BadInput
from kiosk.party.record.game import TableGame
from kiosk.party.record.rulebook import DECODER, DOG_GAME
from kiosk.party.record.score import Score
from kiosk.party.rules import IllegalMove, Infect, Lot, Numbers, Vote, dog
from kiosk.party.rules.dog import DogMove, DogState
from kiosk.storage.archive import Result

SIDE = "dog"  # under which a player's record keeps these games

DogRecord = Record[DogState, DogMove]

_MOVES = MoveForms[DogMove]({kind.tag: kind for kind in get_args(DogMove)}, DECODER)


def header(seats: Sequence[str]) -> Fields:
    return record.header(DOG_GAME, seats=list(seats))


class DogRulebook:
    def start(self, header: Fields) -> DogState:
        DECODER.known_keys(header.get("options", {}), (), "'options'")
        seats = record.seats_in(header)
        try:
            state = dog.start(len(seats))
        except IllegalMove as error:
            raise BadInput(str(error)) from None
        names.check_all(seats)
        return state

    def apply(self, state: DogState, move: DogMove) -> DogState:
        try:
            return dog.apply(state, move)
        except IllegalMove as error:
            raise BadInput(f"illegal move: {error}") from None

    def read_move(self, fields: Fields) -> DogMove:
        return _MOVES.read(fields)

    def write_move(self, move: DogMove) -> Fields:
        return _MOVES.write(move)

    def summary(self, state: DogState) -> Fields:
        return {
            "phase": state.phase,
            "round": len(state.rounds),
            "infected": state.infected,
            "tested": state.tested,
            "winner": state.winner,
        }

    def story(self, record: DogRecord) -> Iterator[str]:
        called = ("the dog", *names.check_all(record.header["seats"]))
        for _before, move, after in record.steps():
            match move:
                case Infect(seat):
                    yield f"Chance infects {called[seat]}."
                case Numbers(number):
                    yield f"Round {len(after.rounds)}: the number is {number}."
                case Vote(ballots):
                    counts = Counter(sorted(ballots.values())).most_common()
                    tally = ", ".join(f"{called[seat]} {n}" for seat, n in counts)
                    yield f"Vote: {tally or 'no ballots'}."
                case Lot(seat):
                    yield f"The lot falls on {called[seat]}."
        if (end := record.states[-1]).tested is None:
            yield f"The game is not over: {end.phase.value!r} is next."
        else:
            yield f"The wire tests {called[end.tested]}. The {end.winner} win."


class DogGame(TableGame[DogState, DogMove]):
    rulebook = DogRulebook()

    @property
    def results(self) -> list[Result]:
        end, seated = self.state, enumerate(self.header["seats"], 1)
        return [Result(name, SIDE, end.has_won(seat)) for seat, name in seated if end.winner]

    @property
    def score(self) -> Score:
        """The evening's, with this game in it."""
        return self.setup.score.after(self.state.winner, self.header["seats"], self.results)

"""Reads and writes a party game's record."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import get_args

from kiosk import names
from kiosk.engine import record
from kiosk.engine.forms import Decoder, EntryWords, one_of
from kiosk.engine.record import Fields, MoveForms, Record
from kiosk.errors import BadInput
from kiosk.party import rules
from kiosk.party.record import replay_text
from kiosk.party.rules import (
    Move,
    Options,
    Role,
    State,
)
from kiosk.party.text.roles import ROLES

GAME, DOG_GAME = "party", "dog"


def read_role(name: object) -> Role:
    return ROLES[one_of("role", name, ROLES)].role


_ENTRIES = {
    "ballots": EntryWords("a voter's seat", "the ballot of seat {}", "seat {} votes twice"),
    "names": EntryWords("a player's seat", "the choice of seat {}", "seat {} names someone twice"),
    "guesses": EntryWords("a player's seat", "the number of seat {}", "seat {} has two numbers"),
    "roles": EntryWords("a role", "the seat of the {}", "the {} is dealt twice"),
}
DECODER = Decoder(entries=_ENTRIES, own_types={Role: read_role})
_FORMER_TAGS = {"leave": rules.Leave}  # read, but no longer written
MOVES = MoveForms[Move]({kind.tag: kind for kind in get_args(Move)} | _FORMER_TAGS, DECODER)


def header(seats: Sequence[str], options: Options) -> Fields:
    # Every option is written out, so that a later change of default can't change this game.
    return record.header(GAME, seats=list(seats), options=asdict(options.for_table_of(len(seats))))


class PartyRulebook:
    def start(self, header: Fields) -> State:
        seats = record.seats_in(header)
        options = DECODER.read(Options, header.get("options", {}), "options")
        try:
            state = rules.start(len(seats), options)
        except rules.IllegalMove as error:
            raise BadInput(str(error)) from None
        names.check_all(seats)
        return state

    def apply(self, state: State, move: Move) -> State:
        try:
            return rules.apply(state, move)
        except rules.IllegalMove as error:
            raise BadInput(f"illegal move: {error}") from None

    def read_move(self, fields: Fields) -> Move:
        return MOVES.read(fields)

    def write_move(self, move: Move) -> Fields:
        line = MOVES.write(move)
        by_seat = {
            key: dict(sorted(line[key].items())) for key in line.keys() & {"ballots", "names"}
        }
        return {**line, **by_seat}

    def summary(self, state: State) -> Fields:
        return {
            "phase": state.phase,
            "day": state.day,
            "infected": sorted(state.infected),
            "eliminated": sorted(state.eliminated),
            "last_chance": state.last_chance,
            "winner": state.winner,
        }

    def story(self, record: Record[State, Move]) -> Iterator[str]:
        return replay_text.story(record, names.check_all(record.header["seats"]))


RULEBOOK = PartyRulebook()

"""Reads and writes a party game's record."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from enum import StrEnum
from typing import NamedTuple, TypeVar, get_args

from kiosk import names
from kiosk.engine import record
from kiosk.engine.readers import one_of, required, true_or_false, whole_number
from kiosk.engine.record import Fields, Record
from kiosk.errors import BadInput, quoted
from kiosk.party import rules
from kiosk.party.record import replay_text
from kiosk.party.rules import (
    Counted,
    Deal,
    Event,
    Leave,
    Move,
    Naming,
    Options,
    Radio,
    Role,
    State,
    Tie,
    Vote,
)
from kiosk.party.text.roles import ROLES

GAME = "party"

Member = TypeVar("Member", bound=StrEnum)

_MOVES: dict[str, type[Move]] = {kind.name: kind for kind in get_args(Move)} | {"leave": Leave}


class _Words(NamedTuple):
    """For the errors in a list of who chose whom."""

    chooser: str
    chooses: str
    choice: str


_BALLOTS = _Words("voter", "votes", "ballot")
_NAMES = _Words("player", "names someone", "choice")


def header(seats: Sequence[str], options: Options) -> Fields:
    # Every option is written out, so that a later change of default can't change this game.
    return record.header(GAME, seats=list(seats), options=asdict(options.for_table_of(len(seats))))


class PartyRulebook:
    def start(self, header: Fields) -> State:
        seats = required(header, "seats")
        if not isinstance(seats, list):
            raise BadInput(f"'seats' must be a list of names, not {quoted(seats)}")
        try:
            state = rules.start(len(seats), _read_options(header.get("options", {})))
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
        kind = _MOVES[one_of("move", required(fields, "move"), _MOVES)]
        if issubclass(kind, Vote):
            return Vote(_read_choices("ballots", required(fields, "ballots"), _BALLOTS))
        if issubclass(kind, Naming):
            return Naming(_read_choices("names", required(fields, "names"), _NAMES))
        if issubclass(kind, Deal):
            return Deal(_read_holders(required(fields, "roles")))
        if issubclass(kind, Radio):
            event = read_member("event", required(fields, "event"), Event)
            seats = _list("seats", fields.get("seats", []))
            return Radio(event, tuple(whole_number("each of 'seats'", seat) for seat in seats))
        return kind(whole_number("'seat'", required(fields, "seat")))

    def write_move(self, move: Move) -> Fields:
        match move:
            case Vote(ballots):
                return {"move": move.name, "ballots": dict(sorted(ballots.items()))}
            case Naming(named):
                return {"move": move.name, "names": dict(sorted(named.items()))}
            case Deal(holders):
                return {"move": move.name, "roles": dict(holders)}
            case Radio(event, seats):
                return {"move": move.name, "event": event} | ({"seats": seats} if seats else {})
        return {"move": move.name, "seat": move.seat}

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


def read_member(what: str, value: object, kind: type[Member]) -> Member:
    return kind(one_of(what, value, [member.value for member in kind]))


def _read_options(fields: object) -> Options:
    if not isinstance(fields, dict):
        raise BadInput(f"'options' must be an object, in {{ }}, not {quoted(fields)}")
    defaults = asdict(Options())
    for key in fields:
        one_of("option", key, defaults)
    given = defaults | fields
    return Options(
        tie=read_member("value for 'tie'", given["tie"], Tie),
        last_chance=read_member("value for 'last_chance'", given["last_chance"], Counted)
        if "last_chance" in fields
        else None,
        one_test_on_day_one=true_or_false("'one_test_on_day_one'", given["one_test_on_day_one"]),
        victims=whole_number("'victims'", given["victims"]),
        spare_tests=whole_number("'spare_tests'", given["spare_tests"]),
        head_start=true_or_false("'head_start'", given["head_start"]),
        roles=tuple(read_role(role) for role in _list("roles", given["roles"])),
        events=true_or_false("'events'", given["events"]),
    )


def _list(key: str, value: object) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise BadInput(f"{key!r} must be a list, in [ ], not {quoted(value)}")
    return value


def _read_holders(fields: object) -> dict[Role, int]:
    if not isinstance(fields, dict):
        raise BadInput(f"""'roles' must be an object like {{"medic": 3}}, not {quoted(fields)}""")
    return {
        read_role(role): whole_number(f"the seat of the {role}", seat)
        for role, seat in fields.items()
    }


def _read_choices(key: str, fields: object, words: _Words) -> dict[int, int]:
    if not isinstance(fields, dict):
        raise BadInput(f"""{key!r} must be an object like {{"1": 3}}, not {quoted(fields)}""")
    choices: dict[int, int] = {}
    for written, chosen in fields.items():
        seat = whole_number(f"a {words.chooser}'s seat", written)
        if seat in choices:
            raise BadInput(f"seat {seat} {words.chooses} twice")
        choices[seat] = whole_number(f"the {words.choice} of seat {seat}", chosen)
    return choices


def read_role(name: object) -> Role:
    return ROLES[one_of("role", name, ROLES)].role

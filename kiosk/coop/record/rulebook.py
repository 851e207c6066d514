"""Reads and writes a co-op record: its header, its moves, and the text that `replay` prints."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import MISSING, asdict, fields
from enum import Enum
from types import UnionType
from typing import Any, get_args, get_origin, get_type_hints

from kiosk import names
from kiosk.coop.pieces import ROOMS, Room
from kiosk.coop.rules import engine, moves, numbers
from kiosk.coop.rules.moves import Move
from kiosk.coop.rules.numbers import BadNumber, Numbers
from kiosk.coop.rules.state import EDITION, Event, IllegalMove, State
from kiosk.coop.text import lines
from kiosk.engine import record
from kiosk.engine.readers import one_of, required, true_or_false, whole_number
from kiosk.engine.record import Fields, Record
from kiosk.errors import BadInput, quoted
from kiosk.language.messages import listed
from kiosk.voice.phrases import roll_call

GAME = "coop"


def _name(kind: type[Move]) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"_\1", kind.__name__).lower()


_MOVES: dict[str, type[Move]] = {_name(kind): kind for kind in get_args(Move)}
_TYPES = {kind: get_type_hints(kind) for kind in _MOVES.values()}


def header(
    seats: Sequence[str], played_with: Numbers, deck: Sequence[Room] | None = None, **more: object
) -> Fields:
    """A companion's header has the rooms of the table's location deck."""
    companion = {} if deck is None else {"companion": True, "deck": list(deck)}
    return record.header(
        GAME, edition=EDITION, seats=list(seats), **companion, **more, numbers=asdict(played_with)
    )


def read_numbers(
    written: object, difficulty: str = numbers.DEFAULT_DIFFICULTY, edition: int = EDITION
) -> Numbers:
    if not isinstance(written, dict):
        raise BadInput(f"the numbers must be a table of names and values, not {quoted(written)}")
    changes = dict(numbers.first_edition()) if edition == 1 else {}
    for key, value in written.items():
        key = one_of("number", key, numbers.defaults())
        changes[key] = _read(
            repr(key), tuple[int, ...] if isinstance(value, list | tuple) else int, value
        )
    try:
        return numbers.numbers(difficulty, **changes)
    except BadNumber as error:
        raise BadInput(str(error)) from None


def read_crew(written: object) -> tuple[str, ...]:
    """The names of the owner's pieces. An empty one stands for our own."""
    if not isinstance(written, list) or not all(isinstance(name, str) for name in written):
        raise BadInput(f"'crew' must be a list of names, not {quoted(written)}")
    crew: list[str] = []
    for name in written:
        crew.append(name and names.check(name, crew))
    return tuple(crew)


class CoopRulebook:
    def start(self, header: Fields) -> State:
        seats = required(header, "seats")
        if not isinstance(seats, list):
            raise BadInput(f"'seats' must be a list of names, not {quoted(seats)}")
        deck = _read("'deck'", tuple[Room, ...], header.get("deck", list(ROOMS)))
        if not deck or len(set(deck) - {Room.KENNEL}) != len(deck):
            raise BadInput("'deck' must name one room or more, each once, and not the kennel")
        names.check_all(seats[: engine.MOST_PLAYERS])
        edition = whole_number("'edition'", header.get("edition", 1))
        try:
            return engine.start(
                read_numbers(header.get("numbers", {}), edition=edition),
                len(seats),
                is_companion=true_or_false("'companion'", header.get("companion", False)),
                deck=deck,
                edition=edition,
                owners=_read("'owners'", tuple[int, ...], header.get("owners", ())),
                names=read_crew(header.get("crew", [])),
                keeps_supplies=true_or_false("'supplies'", header.get("supplies", False)),
            )
        except IllegalMove as error:
            raise BadInput(str(error)) from None

    def apply(self, state: State, move: Move) -> State:
        try:
            return engine.apply(state, move)
        except IllegalMove as error:
            raise BadInput(f"illegal move {_name(type(move))!r}: {error}") from None

    def read_move(self, written: Fields) -> Move:
        kind = _MOVES[one_of("move", required(written, "move"), _MOVES)]
        return kind(
            **{
                field.name: _read(
                    repr(field.name),
                    _TYPES[kind][field.name],
                    required(written, field.name),
                )
                for field in fields(kind)
                if field.name in written or field.default is MISSING
            }
        )

    def write_move(self, move: Move) -> Fields:
        values = {field.name: (getattr(move, field.name), field.default) for field in fields(move)}
        unusual = {key: value for key, (value, default) in values.items() if value != default}
        return {"move": _name(type(move)), **unusual}

    def summary(self, state: State) -> Fields:
        return {
            "phase": state.phase,
            "round": state.round,
            "winner": state.winner,
            "ending": state.ending,
            "threat": state.threat,
            "strength": state.strength,
            "suspicion": {who: state.character(who).cube for who in state.living},
        }

    def story(self, record: Record[State, Move]) -> Iterator[str]:
        seats = names.check_all(record.header["seats"])
        called = roll_call(seats)
        yield f"At the table: {listed(seats)}."
        for _, move, state in record.steps():
            if isinstance(move, moves.Correct):
                yield f"  The table corrects {move.counter} to {move.value}."
            for news in state.news:
                text = lines.tell(news, state, called).text
                yield text if news.event is Event.ROUND else f"  {text}"
        end = record.states[-1]
        yield lines.ending(end).text if end.winner else f"The game is not over: round {end.round}."


RULEBOOK = CoopRulebook()


def _read(what: str, kind: Any, value: object) -> Any:
    """A value from a record, as the type that a move's field is declared with."""
    if get_origin(kind) is UnionType:
        return None if value is None else _read(what, get_args(kind)[0], value)
    if get_origin(kind) is tuple:
        if not isinstance(value, list | tuple):
            raise BadInput(f"{what} must be a list, not {quoted(value)}")
        return tuple(_read(what, get_args(kind)[0], item) for item in value)
    if issubclass(kind, Enum):
        return kind(one_of(f"value for {what}", value, (item.value for item in kind)))
    if kind is bool:
        return true_or_false(what, value)
    return whole_number(what, value) if kind is int else str(value).strip().lower()

"""The record of a game, as JSON Lines: a header, then a line for each move.

This module knows the envelope. What a move means is up to each game's `Rulebook`.
"""

import dataclasses
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from kiosk.engine.forms import JSON, Decoder, one_of, required
from kiosk.errors import BadInput, quoted
from kiosk.textfile import TOO_DEEP, BadLine, check_nesting, straighten_quotes

FORMAT = 1
MAX_BYTES = 4 * 1024 * 1024

StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
Fields = Mapping[str, Any]


class Rulebook(Protocol[StateT, MoveT]):
    """One game's side of the format. Each method raises `BadInput` at what it can't accept."""

    def start(self, header: Fields) -> StateT: ...

    def apply(self, state: StateT, move: MoveT) -> StateT: ...

    def read_move(self, fields: Fields) -> MoveT: ...

    def write_move(self, move: MoveT) -> Fields: ...

    def summary(self, state: StateT) -> Fields:
        """Returns what `replay --json` prints."""

    def story(self, record: "Record[StateT, MoveT]") -> Iterable[str]:
        """Returns what `replay` prints."""


@dataclass(frozen=True)
class Record(Generic[StateT, MoveT]):
    rulebook: Rulebook[StateT, MoveT]
    header: Fields
    moves: Sequence[MoveT]
    states: Sequence[StateT]  # the one at the start, then the one after each move
    written: Sequence[Fields]  # each move's line, with any notes that the rules don't need

    def steps(self) -> Iterator[tuple[StateT, MoveT, StateT]]:
        """Yields each move, between the states before and after it."""
        return zip(self.states, self.moves, self.states[1:], strict=False)


class MoveForms(Generic[MoveT]):
    """Reads and writes moves, each a dataclass, as a tag under "move" and then its fields."""

    def __init__(self, kinds: Mapping[str, type[MoveT]], decoder: Decoder) -> None:
        """`kinds` is by tag. A kind with several is written under its first."""
        self._kinds = kinds
        self._decoder = decoder
        self.tags = {kind: tag for tag, kind in reversed(list(kinds.items()))}

    def read(self, line: Fields) -> MoveT:
        kind = self._kinds[one_of("move", required(line, "move"), self._kinds)]
        return self._decoder.read_line(kind, line)

    def write(self, move: Any) -> Fields:
        """Leaves out each field that has its default."""
        values = ((one, getattr(move, one.name)) for one in dataclasses.fields(move))
        unusual = {one.name: value for one, value in values if value != one.default}
        return {"move": self.tags[type(move)], **unusual}


def seats_in(header: Fields) -> list[Any]:
    """Returns the header's names, as they are written."""
    seats = required(header, "seats")
    if not isinstance(seats, list):
        raise BadInput(f"'seats' must be a list of names, not {quoted(seats)}")
    return seats


def header(game: str, **fields: object) -> Fields:
    return {"format": FORMAT, "game": game, **fields}


def write_line(fields: Fields) -> str:
    return json.dumps(fields, ensure_ascii=False)


def read(
    lines: Iterable[str], rulebooks: Mapping[str, Rulebook[StateT, MoveT]]
) -> Record[StateT, MoveT]:
    """Replays a record, or raises `BadLine` at the first line that is unreadable or illegal."""
    numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
    number, line = next(numbered, (1, ""))
    moves: list[MoveT] = []
    written: list[Fields] = []
    try:
        if not line:
            raise BadInput("the record is empty; it should start with a header")
        head = _read_line(line)
        rulebook = _rulebook_for(head, rulebooks)
        states = [rulebook.start(head)]
        for number, line in numbered:  # noqa: B007 (the handler below names the line)
            written.append(_read_line(line))
            moves.append(rulebook.read_move(written[-1]))
            states.append(rulebook.apply(states[-1], moves[-1]))
    except BadInput as error:
        raise BadLine(number, error) from None
    return Record(rulebook, head, moves, states, written)


def _rulebook_for(
    head: Fields, rulebooks: Mapping[str, Rulebook[StateT, MoveT]]
) -> Rulebook[StateT, MoveT]:
    if "format" not in head:
        raise BadInput("'format' is missing; a record starts with a header")
    if JSON.read(int, head["format"], "format") != FORMAT:
        raise BadInput(f"unknown format {head['format']}; this version reads format {FORMAT}")
    return rulebooks[one_of("game", required(head, "game"), rulebooks)]


def _read_line(line: str) -> Fields:
    try:
        try:
            fields = json.loads(line, object_pairs_hook=_fold_keys)
        except json.JSONDecodeError:
            fields = json.loads(straighten_quotes(line), object_pairs_hook=_fold_keys)
    except json.JSONDecodeError as error:
        where = f"at column {error.colno} of {quoted(line)}"
        raise BadInput(f"this is not JSON: {error.msg}, {where}") from None
    except RecursionError:
        raise BadInput(TOO_DEEP) from None
    except ValueError:
        raise BadInput("a number here has too many digits") from None
    if not isinstance(fields, dict):
        raise BadInput("a line must be a JSON object, in { }")
    check_nesting(fields)
    return fields


def _fold_keys(pairs: list[tuple[str, Any]]) -> Fields:
    fields: dict[str, Any] = {}
    for written, value in pairs:
        key = written.strip().lower()
        if key in fields:
            raise BadInput(f"the key {quoted(written)} is given twice")
        fields[key] = value
    return fields

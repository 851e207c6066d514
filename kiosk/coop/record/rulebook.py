"""Reads and writes a co-op record: its header, its moves, and the text that `replay` prints."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

import msgspec

from kiosk import names
from kiosk.coop.pieces import ROOMS, Room
from kiosk.coop.rules import engine, moves, numbers
from kiosk.coop.rules.editions import EDITIONS
from kiosk.coop.rules.moves import Move
from kiosk.coop.rules.numbers import BadNumber, Numbers
from kiosk.coop.rules.state import EDITION, Event, IllegalMove, State
from kiosk.coop.text import lines
from kiosk.engine import record
from kiosk.engine.forms import JSON, one_of
from kiosk.engine.record import Fields, MoveForms, Record
from kiosk.errors import BadInput, quoted
from kiosk.language.messages import listed
from kiosk.voice.phrases import roll_call

GAME = "coop"


_TAGS: dict[str, type[Move]] = {
    "deal": moves.Deal,
    "weather": moves.Weather,
    "roll": moves.Roll,
    "reroll": moves.Reroll,
    "draw": moves.Draw,
    "turn": moves.Turn,
    "trace": moves.Trace,
    "done": moves.Done,
    "place": moves.Place,
    "same_rooms": moves.SameRooms,
    "kennel": moves.Kennel,
    "drive_off": moves.DriveOff,
    "assign": moves.Assign,
    "set_die": moves.SetDie,
    "resolve": moves.Resolve,
    "keep": moves.Keep,
    "give": moves.Give,
    "refill": moves.Refill,
    "escape": moves.Escape,
    "board": moves.GoAboard,
    "blood_test": moves.BloodTest,
    "wire_test": moves.WireTest,
    "correct": moves.Correct,
    "present": moves.Present,
    "suspect": moves.Suspect,
    "expose": moves.Expose,
    "clear": moves.Clear,
    "darkness": moves.Darkness,
    "finish": moves.Finish,
}
MOVES = MoveForms(_TAGS, JSON)


class _Header(msgspec.Struct):
    """Its seats, numbers and crew have readers of their own."""

    edition: int = 1
    companion: bool = False
    deck: tuple[Room, ...] = ROOMS
    owners: tuple[int, ...] = ()
    supplies: bool = False


def header(
    seats: Sequence[str], played_with: Numbers, deck: Sequence[Room] | None = None, **more: object
) -> Fields:
    """Returns a new game's header. A companion's has the rooms of the table's location deck."""
    companion = {} if deck is None else {"companion": True, "deck": list(deck)}
    return record.header(
        GAME, edition=EDITION, seats=list(seats), **companion, **more, numbers=asdict(played_with)
    )


def read_numbers(
    written: object, difficulty: str = numbers.DEFAULT_DIFFICULTY, edition: int = EDITION
) -> Numbers:
    if not isinstance(written, dict):
        raise BadInput(f"the numbers must be a table of names and values, not {quoted(written)}")
    changes = dict(EDITIONS[edition].numbers) if edition in EDITIONS else {}
    for key, value in written.items():
        key = one_of("number", key, numbers.defaults())
        is_a_list = isinstance(value, list | tuple)
        changes[key] = JSON.read(tuple[int, ...] if is_a_list else int, value, key)
    try:
        return numbers.numbers(difficulty, **changes)
    except BadNumber as error:
        raise BadInput(str(error)) from None


def read_crew(written: object) -> tuple[str, ...]:
    """Returns the names of the owner's pieces. An empty one stands for our own."""
    if not isinstance(written, list) or not all(isinstance(name, str) for name in written):
        raise BadInput(f"'crew' must be a list of names, not {quoted(written)}")
    crew: list[str] = []
    for name in written:
        crew.append(name and names.check(name, crew))
    return tuple(crew)


class CoopRulebook:
    def start(self, header: Fields) -> State:
        seats, stated = record.seats_in(header), JSON.read_line(_Header, header)
        if not stated.deck or len(set(stated.deck) & set(ROOMS)) != len(stated.deck):
            raise BadInput("'deck' must name one room or more, each once, and not the kennel")
        names.check_all(seats[: engine.MOST_PLAYERS])
        try:
            return engine.start(
                read_numbers(header.get("numbers", {}), edition=stated.edition),
                len(seats),
                is_companion=stated.companion,
                deck=stated.deck,
                edition=stated.edition,
                owners=stated.owners,
                names=read_crew(header.get("crew", [])),
                keeps_supplies=stated.supplies,
            )
        except IllegalMove as error:
            raise BadInput(str(error)) from None

    def apply(self, state: State, move: Move) -> State:
        try:
            return engine.apply(state, move)
        except IllegalMove as error:
            raise BadInput(f"illegal move {MOVES.tags[type(move)]!r}: {error}") from None

    def read_move(self, fields: Fields) -> Move:
        move = MOVES.read(fields)
        if isinstance(move, moves.Correct):
            return replace(move, counter=move.counter.strip().lower())
        return move

    def write_move(self, move: Move) -> Fields:
        return MOVES.write(move)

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

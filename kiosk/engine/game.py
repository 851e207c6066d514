"""A game in progress: its moves, and how many of them the players have been told."""

import json
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar, cast

import msgspec

from kiosk.engine import record
from kiosk.engine.record import Fields, MoveT, Record, Rulebook, StateT
from kiosk.storage.rows import StoredGame
from kiosk.storage.store import Store

if TYPE_CHECKING:
    from _typeshed import DataclassInstance


SetupT = TypeVar("SetupT", bound="DataclassInstance")


class Game(Generic[StateT, MoveT, SetupT]):
    """Each game has a subclass, which names its rulebook and the dataclass of its set-up."""

    rulebook: Rulebook[StateT, MoveT]
    setup_type: type[SetupT]

    def __init__(self, store: Store | None, stored: StoredGame) -> None:
        """With no store, it can only be read."""
        replayed: Record[StateT, MoveT] = _replay(
            cast(Hashable, self.rulebook), stored.game, tuple(stored.lines)
        )
        self._store = store
        self._stored = stored
        self._is_holding_back = False
        self._moves = list(replayed.moves)
        self._states = list(replayed.states)
        self._written = list(replayed.written)
        self.header = replayed.header
        # How the table is run, which changes no rule.
        self.setup = msgspec.convert(stored.setup, self.setup_type)

    @classmethod
    def new(cls, store: Store, header: Fields, setup: SetupT) -> Self:
        """Starts a game. An unfinished one of the same kind is given up, and kept."""
        cls.rulebook.start(header)  # refuses a bad header before it is stored
        for unfinished in cls.unfinished(store, header):
            store.save_game(replace(unfinished, open=False))
        return cls(store, store.new_game(header["game"], record.write_line(header), asdict(setup)))

    @classmethod
    def kind_of(cls, header: Fields) -> object:
        """Tells apart the ways to play this game. Each keeps its own unfinished one."""
        return None

    @classmethod
    def unfinished(cls, store: Store, header: Fields) -> list[StoredGame]:
        """Returns the unfinished games of the kind that this header starts."""
        ours = (stored for stored in store.open_games() if stored.game == header["game"])
        return [one for one in ours if cls.kind_of(json.loads(one.lines[0])) == cls.kind_of(header)]

    @property
    def store(self) -> Store:
        assert self._store, "this game can only be read"
        return self._store

    @property
    def has_begun(self) -> bool:
        return bool(self._moves)

    @property
    def date(self) -> str:
        return self._stored.date

    @property
    def is_saved(self) -> bool:
        """Whether it would outlast a power cut."""
        return bool(self._store and self._store.is_saving)

    @property
    def state(self) -> StateT:
        """The state after every move, told or not."""
        return self._states[-1]

    @property
    def known(self) -> StateT:
        """The state as far as the players have been told. Public screens are built from this."""
        return self._states[self._told]

    @property
    def untold(self) -> MoveT | None:
        return self._moves[self._told] if self._told < len(self._moves) else None

    @property
    def moves(self) -> Sequence[MoveT]:
        return self._moves

    @property
    def states(self) -> Sequence[StateT]:
        """The one at the start, then the one after each move."""
        return self._states

    @property
    def untold_states(self) -> Sequence[StateT]:
        return self._states[self._told + 1 :]

    @property
    def known_states(self) -> Sequence[StateT]:
        return self._states[: self._told + 1]

    @property
    def record(self) -> Record[StateT, MoveT]:
        """The whole record, with its secrets."""
        return Record(self.rulebook, self.header, self._moves, self._states, self._written)

    def history(self) -> Iterator[tuple[StateT, MoveT]]:
        """Yields every move, with the state that it was made in."""
        return zip(self._states, self._moves, strict=False)

    def play(self, move: MoveT, **notes: object) -> None:
        """Puts a move on disk, with any notes that the rules don't need."""
        state = self.rulebook.apply(self.state, move)
        line = record.write_line({**self.rulebook.write_move(move), **notes})
        self._save(lines=[*self._stored.lines, line])
        self._moves.append(move)
        self._states.append(state)
        self._written.append(json.loads(line))

    @contextmanager
    def as_one(self) -> Iterator[None]:
        """Stores the block's moves together, so that a power cut leaves all of them or none."""
        stored, made, self._is_holding_back = self._stored, len(self._moves), True
        try:
            yield
            self.store.save_game(self._stored)
        except BaseException:
            self._stored = stored
            del self._moves[made:], self._states[made + 1 :], self._written[made:]
            raise
        finally:
            self._is_holding_back = False

    def undo(self) -> None:
        """Takes back the last move, as if it had never been made."""
        self._save(lines=self._stored.lines[:-1], told=min(self._told, len(self._moves) - 1))
        self._moves.pop()
        self._states.pop()
        self._written.pop()

    @contextmanager
    def telling(self) -> Iterator[None]:
        """Marks the moves so far as told, but only if the block runs to its end."""
        yield
        self._save(told=len(self._moves))

    def change_setup(self, **changes: Any) -> None:
        setup = replace(self.setup, **changes)
        self._save(setup={**self._stored.setup, **asdict(setup)})
        self.setup = setup

    def close(self) -> None:
        """Ends the offer to resume. The record is kept, if it has a move."""
        self._save(open=False)

    @property
    def _told(self) -> int:
        return self._stored.told

    def _save(self, **changes: Any) -> None:
        stored = replace(self._stored, **changes)
        if not self._is_holding_back:
            self.store.save_game(stored)
        self._stored = stored


@lru_cache(maxsize=1)  # a game that is described is often opened next
def _replay(rulebook: Any, game: str, lines: tuple[str, ...]) -> Record[Any, Any]:
    return record.read(lines, {game: rulebook})

"""Takes back what the players have entered."""

from kiosk.coop.host.taking_back import luck
from kiosk.coop.record.game import CoopGame
from kiosk.coop.rules import engine, moves
from kiosk.coop.rules.moves import Move
from kiosk.coop.rules.state import State, Step
from kiosk.coop.text.entries import taken_back
from kiosk.voice.phrases import Line


class Entries:
    """An entry is one of the players' moves, with all that the box then did by itself."""

    def __init__(self, game: CoopGame) -> None:
        self._game = game
        self._line: list[Move] = []  # the moves as they stood before anything was undone

    @property
    def can_undo(self) -> bool:
        game, entry = self._game, self._last_entry()
        return entry is not None and all(
            luck.comes_again(game, number) or not after.is_final
            for number, after in enumerate(game.states[entry + 1 :], entry)
        )

    @property
    def can_redo(self) -> bool:
        return self._game.state.is_companion and self._is_behind

    def undo(self) -> Line:
        """Returns a line that says what was taken back."""
        game, entry = self._game, self._last_entry()
        assert entry is not None
        if not self._is_behind:
            self._line = list(game.moves)
        said = taken_back(game.states[entry], game.moves[entry])
        while len(game.moves) > entry:
            game.undo()
        return said

    def redo(self) -> None:
        game = self._game
        with game.as_one():
            for number, move in enumerate(self._line[len(game.moves) :]):
                if number and _is_an_entry(game.state, move):
                    break
                game.play(move)

    @property
    def _is_behind(self) -> bool:
        """Whether moves have been undone, and no others made in their place."""
        made = self._game.moves
        return len(self._line) > len(made) and self._line[: len(made)] == made

    def _last_entry(self) -> int | None:
        states, made = self._game.states, self._game.moves
        latest_first = reversed(range(len(made)))
        return next((n for n in latest_first if _is_an_entry(states[n], made[n])), None)


def has_one_outcome(state: State) -> bool:
    """Whether the dice have been assigned and can only be resolved in one way."""
    return (
        state.step is Step.RESOLVE and not state.is_final and len(list(engine.intents(state))) == 1
    )


def _is_an_entry(before: State, move: Move) -> bool:
    if isinstance(move, moves.Weather | moves.Roll | moves.Draw) and move.by_hand:
        return True
    if isinstance(move, moves.Roll):  # if they could have stopped instead
        return moves.Done() in engine.choices(before)
    if isinstance(move, moves.Resolve):  # in the light, it goes with the giving of the dice
        return before.dark and not has_one_outcome(before)
    return not isinstance(move, moves.Deal | moves.Weather | moves.Draw | moves.Turn | moves.Trace)


def call_off_the_escape(game: CoopGame) -> None:
    """Goes back to before the boarding, but keeps any counter that was corrected during it."""
    corrections: list[moves.Correct] = []
    while game.state.step is Step.BOARD:
        if isinstance(move := game.moves[-1], moves.Correct):
            corrections.insert(0, move)
        game.undo()
    for correction in corrections:
        game.play(correction)

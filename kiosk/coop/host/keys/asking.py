"""Narrows the options by one key at a time, until one is left."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kiosk.coop.advice.reasons import reason
from kiosk.coop.host.keys.keys import KeyPath
from kiosk.coop.rules.round import full_game
from kiosk.coop.rules.state import State, Step
from kiosk.coop.text import cast
from kiosk.coop.views import Board, Key, KeyArea
from kiosk.language.messages import _

Path = tuple[str, ...]  # the names of the keys touched so far

BACK = Key("back", _("Back"))
_GIVING = _("Which card?"), _("Who takes it?")
_NEXT_QUESTION = {
    "choices": _("Touch a character, to see all that they can do."),
    "sleeper": _("The sleeper lies down, and sets one die."),
    "torch": _("Each die can be rerolled once."),
    "wire": _("It takes a wire and a flamethrower charge. Test whom?"),
    "finish": _("Who won?"),
}


@dataclass(frozen=True)
class Asking:
    state: State
    options: Sequence[KeyPath]
    lit: KeyPath | None

    @property
    def start(self) -> Path:
        """The keys that are selected at first: while placing, the next character without a room."""
        who = self._is_placing and full_game.next_to_place(self.state)
        return (f"crew {who}",) if who else ()

    @property
    def reason(self) -> str:
        """Why the lit keys are advised."""
        return reason(self.state.public(), self.lit.wishes if self.lit else [None])

    @property
    def has_no_choice(self) -> bool:
        """The roll against an escape is left to the players, for its suspense."""
        is_one_key = [len(option.keys) for option in self.options] == [1]
        return is_one_key and self.state.step not in (Step.ESCAPE_ROLL, Step.BOARD)

    def after(self, path: Path, key: str) -> Path:
        if key == BACK.name:
            return path[:-1] or self.start
        starts_again = self._is_placing and any(key == o.keys[0].name for o in self.options)
        longer = (key,) if starts_again else (*path, key)
        return longer if self._ahead(longer) else path

    def chosen(self, path: Path) -> KeyPath | None:
        return next((option for option in self.options if _names(option) == path), None)

    def view(self, board: Board, path: Path) -> Board:
        depth, ahead = len(path), self._ahead(path)
        offered = [option.keys[0] for option in self.options] if self._is_placing else []
        offered += [option.keys[depth] for option in ahead]
        offered += [BACK] if (path and not self._is_placing) or self.is_boarding else []
        lit = self.lit and self.lit.keys[depth if self.lit in ahead else 0]
        keys = tuple(replace(key, is_next=key == lit) for key in dict.fromkeys(offered))
        board = replace(board, path=path, keys=keys)
        return self._with_the_question(board, ahead[0].keys[0], lit) if path else board

    @property
    def is_boarding(self) -> bool:
        """Then Back calls off the escape."""
        return self.state.step is Step.BOARD

    @property
    def _is_placing(self) -> bool:
        return self.state.step is Step.PLACE

    def _ahead(self, path: Path) -> list[KeyPath]:
        return [option for option in self.options if _names(option)[: len(path)] == path]

    def _with_the_question(self, board: Board, first: Key, lit: Key | None) -> Board:
        if first.name == "give":
            return replace(board, prompt=_GIVING[len(board.path) - 1])
        if first.place is not KeyArea.CREW:
            prompt = _NEXT_QUESTION.get(first.name, _("What has changed?"))
            return replace(board, prompt=prompt)
        name = cast.name(self.state, first.slot)
        if not self._is_placing:
            return replace(board, title=name, prompt=_("What has changed?"), actor=first.slot)
        advice = []
        if lit and lit.place is KeyArea.MAP:
            advice = [_("I suggest: {room}.", room=lit.label)]
        elif self.lit and lit and lit.place is KeyArea.CREW:
            who, room = cast.name(self.state, lit.slot), self.lit.keys[-1].label
            advice = [_("I suggest {who} next: {room}.", who=who, room=room)]
        prompt = _("Touch a room. Each holds {n}.", n=self.state.numbers.room_size)
        return replace(board, title=name, prompt=prompt, notes=(*board.notes, *advice))


def _names(option: KeyPath) -> Path:
    return tuple(key.name for key in option.keys)

"""A simulated player, who makes a bot's moves by touching the screen."""

from collections.abc import Callable

from kiosk.coop.host.keys.options import Strategy, chosen_by, options
from kiosk.coop.pieces import Phase
from kiosk.coop.rules.state import State
from kiosk.coop.views import Board, Checklist, Outcome, Roster, Scene
from kiosk.engine.clock import Clock, Timer
from kiosk.engine.touches import Act, OnItem, OnKey, Touch
from kiosk.engine.views import Confirm, Offer, OptionList, View
from kiosk.menus.views import Home

THINKING = 1.5  # seconds before each touch
LISTENING = 1.6  # seconds more for each line of news, so that the touch doesn't cut it off


class CoopGuest:
    def __init__(
        self,
        clock: Clock,
        touch: Callable[[Touch], None],
        strategy: Strategy,
        state: Callable[[], State],
        offer: Offer,
    ) -> None:
        """`state` returns the current state, and `offer` is the home screen's key to touch."""
        self._clock = clock
        self._touch = touch
        self._strategy = strategy
        self._state = state
        self._offer = offer
        self._pending: Timer | None = None
        self._route: tuple[int, list[str]] = (-1, [])  # a move's number, and the keys to make it

    def see(self, view: View) -> None:
        if self._pending:
            self._pending.cancel()
        if touch := self._answer(view):
            wait = THINKING + LISTENING * _lines_to_hear(view)
            self._pending = self._clock.call_at(
                self._clock.time() + wait, lambda: self._touch(touch)
            )

    def _answer(self, view: View) -> Touch | None:
        match view:
            case Home(games=games):
                return OnItem(games.index(self._offer))
            case OptionList() | Confirm() | Roster() | Checklist() | Scene(waits=True):
                return Act.GO
            case Outcome():
                return Act.BACK
            case Board(keys=(_, *_), goes_on=False):
                return OnKey(self._next_key(view))
        return None

    def _next_key(self, view: Board) -> str:
        if self._route[0] != view.moves:
            state = self._state().public()
            chosen = chosen_by(self._strategy, state, options(state, is_advised=False)[0])
            assert chosen, f"no key makes the bot's move, at the {state.step} step"
            self._route = view.moves, [key.name for key in chosen.keys]
        names, depth = self._route[1], len(view.path)
        return names[depth] if tuple(names[:depth]) == view.path else names[0]


def _lines_to_hear(view: View) -> int:
    match view:
        case Scene(notes=notes):
            return len(notes)
        case Outcome():
            return 8
        case Board(keys=(first, *_), notes=notes) if first.name == "chance":
            return len(notes) if view.phase is not Phase.ACTIONS else 1
    return 0

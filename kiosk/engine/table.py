"""All that a host may do to the room. Times are in seconds, on the game's clock."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractAsyncContextManager
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:  # which the first frame doesn't need
    from kiosk.engine.phones import Phones
    from kiosk.engine.seats import Seats
    from kiosk.engine.settings import Setting
    from kiosk.engine.sound import Sound
    from kiosk.engine.touches import Touch
    from kiosk.engine.views import View
    from kiosk.voice.phrases import Line


class Table(Protocol):
    seats: Seats
    phones: Phones
    sound: Sound
    notices: Sequence[str]  # what else the box has found wrong with itself, the latest first
    rules_in_brief: tuple[str, ...]  # for every help screen, in place of its own
    pause_settings: Sequence[Setting]  # those of the box that a pause menu offers

    # Time

    def now(self) -> float: ...

    async def wait(self, seconds: float) -> None: ...

    async def wait_for_beat(self, when: float) -> None:
        """Waits until then, and pauses the game if the box has missed that moment."""

    def pausable(self) -> AbstractAsyncContextManager[None]:
        """Makes a block that any `Cause` ends, by raising `Paused` from it."""

    # Saying a line, which also captions it

    async def say(self, line: Line) -> None:
        """Speaks the line, and waits until it has finished."""

    def start_saying(self, line: Line) -> None:
        """Starts the line at this very moment. It must have been prepared."""

    def say_in_background(self, line: Line) -> None:
        """Starts the line once it is ready, unless another line or scene has come first."""

    @property
    def quiet_since(self) -> float:
        """When the last line ended, or will end."""

    # The screen

    @property
    def is_upright(self) -> bool:
        """Whether it stands where all can see it, so that no hand can shield it."""

    def show(self, view: View) -> None: ...

    def expect(self, view: View) -> None:
        """Says that something like this may soon be shown, so that it can be made ready."""

    async def ask(
        self, view: View | Callable[[], View], *lines: Line, buttons: Collection[int] = ()
    ) -> Touch:
        """Shows the view, says the lines, and waits for a touch, which also cuts them short.

        A function is asked for the view again whenever a button, a phone or a fault changes.
        A press by one of the seats in `buttons` answers `Act.GO`.
        """

    async def ask_briefly(self, view: View, *lines: Line, linger: float = 0) -> Touch | None:
        """Asks likewise, but gives up with None that long after the last line."""

    async def next_touch(
        self, until: float | None = None, *, or_any_change: bool = False
    ) -> Touch | None:
        """Waits for a touch on whatever is shown.

        Returns None when time is up; or, with `or_any_change`, as a button, phone or fault changes.
        """

"""The running step of a game, and what ends it early: a pause, or the box falling behind."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from enum import Enum, auto


class Cause(Enum):
    """Why a game was paused."""

    TOUCH = auto()
    SEAT_UNPLUGGED = auto()
    SPEAKER_UNPLUGGED = auto()
    FELL_BEHIND = auto()  # the box stalled, and eyes may have opened meanwhile


class Paused(Exception):
    """The running step has been cancelled, and the sound and the buzzers have stopped."""

    def __init__(self, cause: Cause) -> None:
        self.cause = cause


class RunningStep:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._scope: asyncio.Timeout | None = None
        self._cause: Cause | None = None
        self._due = math.inf

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self._cause, self._due = None, self._now()
        try:
            async with asyncio.timeout(None) as self._scope:
                yield
        except TimeoutError:
            if not self._cause:
                raise
            raise Paused(self._cause) from None
        finally:
            self._scope = None

    def end(self, cause: Cause) -> None:
        """Ends the running step from outside it. With none running, it does nothing."""
        if self._scope and not self._cause:
            self._cause = cause
            self._scope.reschedule(0)

    def rest_until(self, when: float) -> None:
        """Says, from inside the step, when it is next due to check in."""
        self._due = when

    def check_in(self, leeway: float) -> None:
        """Raises `Paused`, inside the step, if it is over `leeway` seconds late."""
        due, self._due = self._due, self._now()
        if self._scope and self._due - due > leeway:
            raise Paused(self._cause or Cause.FELL_BEHIND)

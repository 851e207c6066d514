"""Runs Kivy's frame loop on asyncio, and draws only when something has changed.

Kivy's own loop ticks at a fixed rate, so a touch waits for one tick to be read and for another to
be answered. This one reads input as it comes, draws at once, and sleeps in between.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from kiosk.screens.backend.input_wakeup import wake_on_input

MOVE_EVERY = 1 / 30
POLL_EVERY = 1 / 120
POLL_EVERY_ASLEEP = 1 / 10  # for a device that can't wake it, such as one just plugged in

_STILL_AFTER = 1.5 * MOVE_EVERY


class Frames:
    def __init__(self, move: Callable[[], None]) -> None:
        """`move` redraws whatever is in motion."""
        self.stays_alert = False  # while it matters just when a key goes down
        self._move = move
        self._kivy: Any = None
        self._next: asyncio.Handle | None = None
        self._moved_at = self._changed_at = 0.0

    async def run(self) -> None:
        """Returns when the window is closed."""
        from kivy.base import EventLoop, runTouchApp, stopTouchApp

        self._kivy, self._loop = EventLoop, asyncio.get_running_loop()
        self._closed: asyncio.Future[None] = self._loop.create_future()
        runTouchApp(embedded=True)
        self._next = self._loop.call_soon(self._frame)
        try:
            with wake_on_input(self.wake) as self._can_sleep:
                await self._closed
        finally:
            if self._next:
                self._next.cancel()
            self._next = None
            stopTouchApp()

    def wake(self) -> None:
        if self._next:
            self._next.cancel()
            self._next, self._changed_at = self._loop.call_soon(self._frame), self._loop.time()

    def _frame(self) -> None:
        if self._closed.done():  # it has just been cancelled
            return
        kivy, now, self._next = self._kivy, self._loop.time(), None
        try:
            kivy.window.mainloop()  # reads the system's events
            kivy.dispatch_input()
            if now - self._moved_at >= MOVE_EVERY - POLL_EVERY / 2:
                self._moved_at = now
                self._move()
            if kivy.window.canvas.needs_redraw:
                self._changed_at = now
            is_still = now - self._changed_at > _STILL_AFTER
            if not is_still or not self._can_sleep:
                kivy.idle()  # draws, if it must
        except Exception as error:
            self._closed.set_exception(error)
            return
        if kivy.quit:
            self._closed.set_result(None)
        else:
            sleeps = is_still and self._can_sleep and not self.stays_alert
            wait = POLL_EVERY_ASLEEP if sleeps else POLL_EVERY
            self._next = self._loop.call_later(wait, self._frame)  # a slow frame starves nothing

"""Turns Kivy's wheels from the event loop.

Kivy's own loop ticks at a fixed rate, so a touch waits for one tick to be read and for another to
be answered. This one looks for input often, which is cheap, and draws as soon as anything changes.
"""

import asyncio
from collections.abc import Callable

LOOK_EVERY = 1 / 120
MOVE_EVERY = 1 / 30


class Frames:
    def __init__(self, move: Callable[[], None]) -> None:
        """`move` redraws whatever is in motion."""
        self._move = move
        self._nap: asyncio.Future[None] | None = None

    async def run(self) -> None:
        """Returns when the window is closed."""
        from kivy.base import EventLoop, runTouchApp, stopTouchApp

        loop = asyncio.get_running_loop()
        moved_at = 0.0
        runTouchApp(embedded=True)
        try:
            while not EventLoop.quit:
                if loop.time() - moved_at >= MOVE_EVERY:
                    moved_at = loop.time()
                    self._move()
                EventLoop.window.mainloop()  # reads the system's events
                EventLoop.idle()  # hands them out, and draws if it must
                self._nap = loop.create_future()
                timer = loop.call_later(LOOK_EVERY, self.wake)
                await self._nap
                timer.cancel()
        finally:
            stopTouchApp()

    def wake(self) -> None:
        if self._nap and not self._nap.done():
            self._nap.set_result(None)

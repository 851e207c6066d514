"""What driving Kivy's internals pays: the window alone, with each of them and without it.

Run as a module, this is that window. It shows a still home screen, and a touch changes its caption.
"""

import asyncio
import itertools
import sys
import time
from contextlib import nullcontext
from statistics import median

from kiosk.app.watchdog import notify
from kiosk.games import games
from kiosk.menus.home_view import home_view
from kiosk.screens.backend import display, frames
from kiosk.screens.backend.window import Window
from kiosk.storage.store import Store
from tests.benchmarks.speed.measure import cpu_seconds, started
from tests.xvfb import Pointer

CLICKS, WATCHED_FOR, STARTS = 40, 10, 7


def window_without(part):
    return started([sys.executable, "-m", __name__, part])


def touch(part):
    waits, pointer = [], Pointer()
    with window_without(part) as window:
        for number in range(CLICKS):
            time.sleep(0.7 + number / CLICKS / 60)  # past a double tap, and all through a frame
            sent_at = time.monotonic()
            pointer.click((400, 240))
            window.reports.recv(100)
            waits.append(time.monotonic() - sent_at)
    return f"{1000 * median(waits):.0f} ms"


def still(part):
    with window_without(part) as window:
        time.sleep(1)
        before = cpu_seconds(window.pid)
        time.sleep(WATCHED_FOR)
        return f"{100 * (cpu_seconds(window.pid) - before) / WATCHED_FOR:.1f} %"


def first_frame(part):
    def once():
        with window_without(part) as window:
            return cpu_seconds(window.pid)

    return f"{median(once() for _ in range(STARTS)):.2f} s"


def internals():
    for part, figure in ("our loop", touch), ("waking", still), ("no styles", first_frame):
        print(f"| {part} | {figure('nothing')} with it, and {figure(part)} without | none |")


async def kivys_own_loop(_frames):
    from kivy.base import async_runTouchApp
    from kivy.clock import Clock

    Clock._max_fps = 60
    await async_runTouchApp(async_lib="asyncio")


async def show_the_window(without):
    if without == "our loop":
        frames.Frames.run = kivys_own_loop
    elif without == "waking":
        frames.wake_on_input = lambda wake: nullcontext(False)
    elif without == "no styles":
        display._load_no_styles = lambda: None
    window, touches = Window((800, 480), fullscreen=False, must_be_seen=True), itertools.count()

    def answer(*_):
        window.caption(f"Touch {next(touches)}")
        window.on_up = lambda: asyncio.get_running_loop().call_soon(notify, "READY=1")

    window.on_up = lambda: notify("READY=1")
    window._root.bind(on_touch_down=answer)
    window.show(home_view(Store(None), games(), is_new=False))
    await window.run()


if __name__ == "__main__":
    asyncio.run(show_the_window(sys.argv[1]))

"""From a touch or a button's edge to the frame that answers it, in whole games.

Touches go through the X server, and edges come on another thread, each at a random moment that
is as soon after the last as a finger could be. The speech worker is kept rendering throughout.
"""

import asyncio
import itertools
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from hardware.debounce import QUIET
from hardware.pins import mock_factory
from hardware.station import Wiring
from kiosk.app.build import open_box
from kiosk.app.first_frame import Launch
from kiosk.app.folders import Folders
from kiosk.config import Config
from kiosk.coop.views import Outcome
from kiosk.demo import runner
from kiosk.demo.screenshots import screen_name
from kiosk.engine.clock import FastClock
from kiosk.engine.spec import DemoTable
from kiosk.menus.views import Home
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.views.channels import LapSlot
from kiosk.party.views.day import Summons
from kiosk.party.views.ending import Ending
from kiosk.party.views.lobby import Claim
from kiosk.party.views.practice import PracticeLook
from kiosk.screens.backend import finger
from tests.benchmarks.speed.measure import FLOOR, p99, row, started
from tests.xvfb import Pointer

SEATS = 12
FLOORS_TOUCHES = 300
PATIENCE = 1.0


class HurriedClock(FastClock):
    """It skips the waits of a game, but keeps real time while an answer is awaited."""

    def __init__(self):
        super().__init__(30, lambda: self.real_since is not None)
        self.real_since = None

    def time(self):
        return self._now + (time.monotonic() - self.real_since if self.real_since else 0)

    def call_at(self, when, callback, /):
        if self.real_since and when - self.time() < 0.1:
            return asyncio.get_running_loop().call_later(when - self.time(), callback)
        return super().call_at(when, callback)


class TimedHands(runner.WindowAndPins):
    def __init__(self, box, clock, factory):
        from kivy.core.window import Window

        super().__init__(box.window, factory, box.launch.config.seats)
        self.waits = {"a touch": [], "a button's edge": []}  # each with the screen that it led to
        self._clock, self._pointer, self._rng = clock, Pointer(), Random(1)
        self._kind = self._sent_at = self._timeout = None
        self._is_answered = False
        Window.bind(on_flip=self._flipping)

    def touch(self, touch):
        targets = {t.does: t for t in (*self._window.stage.targets, *self._window.bar.targets)}
        if touch in targets:
            self._send("a touch", self._pointer.click, targets[touch].centre)
        else:
            with suppress(LookupError):  # its screen has just timed out
                finger.touch(self._window, touch)

    def button(self, seat, down):
        view = self._window.view
        is_answered = (
            isinstance(view, Claim) and not down,
            isinstance(view, Summons | PracticeLook) and down,
            isinstance(view, LapSlot) and view.seat.number == seat,
        )
        if any(is_answered):
            self._send("a button's edge", super().button, seat, down)
        else:
            super().button(seat, down)

    def see(self, view):
        self._is_answered = self._sent_at is not None

    def _send(self, kind, act, *args):
        def send():
            self._sent_at = time.monotonic()
            act(*args)

        self._kind, self._clock.real_since = kind, time.monotonic()
        self._timeout = asyncio.get_running_loop().call_later(PATIENCE, self._end)
        threading.Timer(self._rng.uniform(0.15, 0.18), send).start()

    def _flipping(self, _):
        if self._is_answered:
            self._is_answered = False
            asyncio.get_running_loop().call_soon(self._end)  # once the flip is over

    def _end(self):
        self._timeout.cancel()
        self.waits[self._kind].append(
            (time.monotonic() - self._sent_at, screen_name(self._window.view))
        )
        self._clock._now, self._clock.real_since = self._clock.time(), None
        self._sent_at, self._is_answered = None, False


async def keep_rendering(box):
    for number in itertools.count():
        await box.speaker.clips._voice.render_ahead(f"Night {number} falls. Close your eyes.")


async def after_the_start(clock):
    await asyncio.sleep(2)
    await clock.run()


async def play(folder):
    clock, factory, is_over = HurriedClock(), mock_factory(), asyncio.Event()
    config = Config(seats=tuple(map(Wiring, runner.PINS[:SEATS])))
    async with open_box(
        Launch(config, Folders.of(folder), clock, pin_factory=factory, is_demo=True)
    ) as box:
        hands, names = TimedHands(box, clock, factory), runner.NAMES[:SEATS]
        coop = DemoTable(names[:2], True, hands, clock, box.store, Random(1), None, {})
        players = [
            Guests(clock, hands, BotMinds(Random(1)), names).see,
            Guests(clock, hands, BotMinds(Random(2)), names).see,
            box.games["coop"].seat_bots(coop),
        ]
        ended = []

        def see(view):
            hands.see(view)
            if isinstance(view, Home) and ended:
                ended.clear()
                players.pop(0)
                box.store.keep_setting("party.settings", {"use_buttons": False})
            ended.extend([view] * isinstance(view, Ending | Outcome))
            # A bot thinks on our time, so it waits for the frame.
            clock.call_at(
                clock.time() + 0.2, lambda: players[0](view) if players else is_over.set()
            )

        box.window.on_show = see
        await box.run(Random(3), after_the_start(clock), keep_rendering(box), is_over.wait())
    return hands.waits


def floors_touches():
    pointer, rng = Pointer(), Random(1)
    with started(FLOOR) as floor:
        time.sleep(1)
        for _ in range(FLOORS_TOUCHES):
            time.sleep(rng.uniform(0.05, 0.1))
            sent_at = time.monotonic()
            pointer.click((400, 240))
            floor.reports.recv(100)
            yield time.monotonic() - sent_at


def answers():
    floor = p99([*floors_touches()])
    with tempfile.TemporaryDirectory() as folder:
        for kind, timed in asyncio.run(play(Path(folder))).items():
            waits = [seconds for seconds, _screen in timed]
            slowest = (f"{screen} {1000 * s:.0f}" for s, screen in sorted(timed)[:-16:-1])
            print(f"The slowest of {len(timed)}, in ms:", ", ".join(slowest), file=sys.stderr)
            middle = 1000 * sorted(waits)[len(waits) // 2]
            held_back = 0 if kind == "a touch" else 1000 * QUIET
            measured = f"{p99(waits):.0f} ms against {floor:.0f}; the median is {middle:.0f}"
            target = f"1.2 x, and {held_back:.0f} ms" if held_back else "1.2 x"
            row(f"{kind} to its frame", measured, target, p99(waits) <= 1.2 * floor + held_back)

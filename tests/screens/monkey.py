"""A monkey touches and presses at random through the real window: `monkey EVENTS SEED`.

It fails at an error, at a screen that offers nothing and doesn't go on, and if the way home can't
be found from wherever it has got to. It prints which kinds of screen it reached.
"""

import asyncio
import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random

from hardware import plan
from hardware.pins import mock_factory
from kiosk.app.build import open_box
from kiosk.app.first_frame import Launch
from kiosk.app.folders import Folders
from kiosk.config import Config
from kiosk.demo import runner
from kiosk.engine.clock import FastClock
from kiosk.engine.touches import Act, Touch
from kiosk.engine.views import Confirm
from kiosk.menus.views import Home
from kiosk.party.views.common import PartyAct
from kiosk.screens.backend import finger
from tests.room import clumsy
from tests.screens.gallery import AWKWARD

SEATS = 6
HOMEWARD_EVERY = 2500
TYPED = ["[b]", "'", "李", "🐧", "\x00", "\u202e", " ", "e\u0301", "<break/>"]
# Left to chance, it would give up every game before its first night was over.
SELDOM = (Act.PAUSE, Act.HELP, Act.BACK, PartyAct.GIVE_UP, PartyAct.PEEKED, PartyAct.CLEAR)
HOMEWARD = (PartyAct.GIVE_UP, Act.BACK, Act.DONE, Act.PAUSE, Act.GO)


class Monkey:
    def __init__(self, box, clock, hands, rng):
        self.window, self.clock, self.hands, self.rng = box.window, clock, hands, rng
        self.seen, self.shown_at, self.impatience = set(), 0, 0
        box.window.on_show = self.see

    def see(self, view):
        self.seen.add(type(view).__name__)
        self.shown_at = self.clock.time()

    @property
    def targets(self):
        return [*self.window.stage.targets, *self.window.bar.targets]

    async def run(self, events):
        for event in range(1, events + 1):
            await self.wait(self.rng.choice([0.02, 0.3, 0.3, 0.3, 1, 4]))
            is_stuck = not self.window.stage.targets and self.clock.time() - self.shown_at > 60
            assert not is_stuck, f"{self.window.view} is a dead end"
            if event % 500 == 1:
                self.impatience = self.rng.choice([0.002, 0.002, 0.2])
            self.meddle()
            if event % HOMEWARD_EVERY == 0 or event == events:
                await self.go_home()

    def meddle(self):
        from kivy.core.window import Window

        rng, kind = self.rng, self.rng.random()
        if kind < 0.55:
            acts = [getattr(target.does, "act", None) for target in self.targets]
            weights = [
                self.impatience if act in SELDOM else 6 if act is Act.GO else 1 for act in acts
            ]
            self.tap_clumsily(
                rng.choices(
                    [*(t.centre for t in self.targets), (1, Window.height - 1)], [*weights, 2]
                )[0]
            )
        elif kind < 0.7:
            low = 0 if rng.random() < self.impatience else 60  # where help and pause are
            finger.tap((rng.uniform(0, Window.width - 1), rng.uniform(low, Window.height - 1)))
        elif kind < 0.97:
            self.hands.button(rng.randint(1, SEATS), rng.random() < 0.5)
        elif kind < 0.99:
            Window.dispatch("on_textinput", rng.choice(TYPED))
        else:
            key = rng.choice([8, 13, 27, 32, 97, 282])
            Window.dispatch("on_key_down", key, 0, "", [])
            Window.dispatch("on_key_up", key, 0)

    def tap_clumsily(self, place):
        """Sometimes late, at where the key was, and sometimes twice."""
        rng, now = self.rng, self.clock.time()
        late = rng.uniform(*clumsy.LATE) if rng.random() < 0.2 else 0
        again = [late + rng.uniform(*clumsy.SECOND_TAP)] * (rng.random() < 0.2)
        for seconds in late, *again:
            self.clock.call_at(now + seconds, lambda: finger.tap(place))

    async def go_home(self):
        for _ in range(60):
            await self.wait(5)
            view = self.window.view
            if isinstance(view, Home):
                return
            does = [target.does for target in self.targets if isinstance(target.does, Touch)]
            ways = (Act.GO,) if isinstance(view, Confirm) else HOMEWARD
            if way := next((t for act in ways for t in does if t is act), None):
                finger.touch(self.window, way)
        raise AssertionError(f"there is no way home from {view}")

    async def wait(self, seconds):
        rung = asyncio.Event()
        self.clock.call_at(self.clock.time() + seconds, rung.set)
        await rung.wait()


async def main(data, events, seed):
    (data / "systemctl").write_text("#!/bin/sh\nexit 1")  # it will find Shut down
    (data / "systemctl").chmod(0o755)
    os.environ["PATH"] = f"{data}{os.pathsep}{os.environ['PATH']}"
    os.environ["NOTIFY_SOCKET"] = str(data / "nobody")  # as the service, which has no Quit
    factory, config = mock_factory(), Config(plan.default_plan(SEATS))
    folders = replace(Folders.of(None), data=data)

    def takes_real_time():
        return box.speaker.clips.is_preparing or getattr(box.window.view, "is_opening", False)

    clock = FastClock(1000, takes_real_time)
    async with open_box(Launch(config, folders, clock, pin_factory=factory, is_demo=True)) as box:
        box.store.keep_setting("party.seats", [{"name": name} for name in AWKWARD[:SEATS]])
        monkey = Monkey(
            box, clock, runner.WindowAndPins(box.window, factory, config.seats), Random(seed)
        )
        await box.run(Random(seed), clock.run(), monkey.run(events))
    print(f"{events} events, {len(monkey.seen)} kinds of screen:", *sorted(monkey.seen))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(Path(folder), *map(int, sys.argv[1:])))

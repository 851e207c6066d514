"""Seven guests inside the emulated Pi. pins.py runs this there, and reads what it prints.

They are the demo's bots. They touch a uinput panel, press by pulling the simulated chip's lines,
and learn their sides only from its outputs. Then the owner leaves for a terminal.
"""

import asyncio
import json
import os
import pickle
import socket
import subprocess
import time
from pathlib import Path
from random import Random

from panel import Panel

from hardware.plan import default_plan
from kiosk.engine.touches import Act, OnItem
from kiosk.engine.views import Confirm, OptionList
from kiosk.menus.views import Home, Keyboard
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.views.channels import Sweep
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import Tally, VoteClosed
from kiosk.party.views.ending import Ending, Finale
from kiosk.party.views.lobby import ModeChoice
from kiosk.party.views.night import Dawn, Dusk

NAMES = "Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"
WIRINGS = dict(enumerate(default_plan(len(NAMES)), 1))
EYES = "/run/eyes"
NO_TEACHING = (
    (ModeChoice, PartyAct.OPTIONS),
    *[(OptionList, "Story and practice")] * 2,
)
LOOK_EVERY = 0.03  # seconds, at the buzzers. The shortest pulse lasts ten times that.


def report(**fact):
    print(json.dumps(fact), flush=True)


class Hands:
    def __init__(self):
        [self._chip] = Path("/sys/devices/platform/header").glob("gpiochip*")
        self._panel, self._rng = Panel(720, 1280), Random(1)
        self.view, self.keys, self.edges = None, {}, 0
        self.ballots = {}  # of the vote that is on
        self._pulses = dict.fromkeys(WIRINGS, 0)

    def touch(self, touch):
        """A text stands for the option that has those words."""
        if isinstance(touch, str):
            words = [(option.label, option.value) for option in self.view.options]
            touch = OnItem(next(n for n, pair in enumerate(words) if touch in pair))
        if touch in self.keys:  # or else the screen has moved on
            self._panel.tap(*self.keys[touch])

    def button(self, seat, down):
        """The contact chatters for a few milliseconds, each way."""
        if down and isinstance(self.view, Sweep):
            self.ballots[seat] = self.view.seat
        line = self._chip / f"sim_gpio{WIRINGS[seat].button}/pull"
        for is_closed in [down, not down] * self._rng.randint(1, 3) + [down]:
            line.write_text("pull-down" if is_closed else "pull-up")
            self.edges += 1
            time.sleep(self._rng.uniform(0.0003, 0.002))

    def felt(self, seat):
        pulses, self._pulses[seat] = self._pulses[seat], 0
        if isinstance(self.view, Dawn) and pulses:
            report(dawn=self.view.ring.day, seat=seat, pulses=pulses)
        return pulses

    async def feel_the_buzzers(self):
        lines = {
            seat: os.open(self._chip / f"sim_gpio{wiring.buzzer}/value", os.O_RDONLY)
            for seat, wiring in WIRINGS.items()
        }
        running = set()
        while True:
            before, running = running, {s for s in lines if os.pread(lines[s], 1, 0) == b"1"}
            for seat in running - before:
                self._pulses[seat] += 1
            await asyncio.sleep(LOOK_EVERY)


class Table:
    def __init__(self):
        self.hands = Hands()
        self._eyes = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM)
        self._eyes.setblocking(False)
        Path(EYES).unlink(missing_ok=True)
        self._eyes.bind(EYES)
        Path(EYES).chmod(0o666)

    async def look(self):
        message = await asyncio.get_running_loop().sock_recv(self._eyes, 1 << 20)
        before = self.hands.view
        self.hands.view, self.hands.keys = pickle.loads(message)
        if not before or before.scene != self.hands.view.scene:
            report(shown=type(self.hands.view).__name__, at=round(time.monotonic()))
        return self.hands.view

    async def touch_on(self, kind, touch):
        """Waits for such a view, and touches it until it answers."""
        while not isinstance(self.hands.view, kind):
            await self.look()
        await asyncio.sleep(2)
        while True:
            before = self.hands.view
            self.hands.touch(touch)
            if isinstance(before, Confirm) or await self._changes_from(before):
                return

    async def _changes_from(self, view):
        try:
            async with asyncio.timeout(10):
                while await self.look() == view:
                    pass
        except TimeoutError:
            return False
        return True

    async def play(self):
        hands = self.hands
        guests = Guests(asyncio.get_running_loop(), hands, BotMinds(Random()), NAMES, NO_TEACHING)
        guests.delays |= {Keyboard: 0.8, Tally: 4, Finale: 4, Dusk: 4}
        view = hands.view
        while not isinstance(view, Ending):
            guests.see(view)
            try:
                view = await asyncio.wait_for(self.look(), 30)
            except TimeoutError:
                continue  # a touch was lost, so they make it again
            if isinstance(view, Sweep) and not view.seat:
                hands.ballots = {}
            elif isinstance(view, VoteClosed) and view.ring.day and hands.ballots:
                report(ballots=hands.ballots)
                hands.ballots = {}
        report(edges=hands.edges)


async def main():
    # People don't wait for a frame to be drawn.
    os.sched_setscheduler(0, os.SCHED_FIFO | os.SCHED_RESET_ON_FORK, os.sched_param(1))
    table = Table()
    feeling = asyncio.create_task(table.hands.feel_the_buzzers())
    subprocess.run(["systemctl", "restart", "--no-block", "thing-kiosk"], check=True)  # noqa: ASYNC221
    await table.touch_on(Home, Act.SETTINGS)
    await table.touch_on(OptionList, "Calm")  # software OpenGL under emulation can't keep up
    await table.touch_on(OptionList, Act.GO)
    await table.play()
    feeling.cancel()
    await table.touch_on(Ending, Act.BACK)
    await table.touch_on(Home, Act.SETTINGS)
    await table.touch_on(OptionList, "Terminal")
    await table.touch_on(Confirm, Act.GO)
    report(is_done=True)


if __name__ == "__main__":
    asyncio.run(main())

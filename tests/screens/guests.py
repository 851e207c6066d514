"""`guests DATA VIEW N` plays until the Nth such view, and dies by SIGKILL. `guests DATA` resumes.

It prints, as JSON, each side that is shown and the public count on each day.
"""

import asyncio
import json
import os
import signal
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

from hardware.pins import mock_factory
from hardware.station import Wiring
from kiosk.app.build import open_box
from kiosk.app.first_frame import Launch
from kiosk.app.folders import Folders
from kiosk.config import Config
from kiosk.demo import runner
from kiosk.engine.clock import FastClock
from kiosk.engine.touches import OnUnfinished
from kiosk.menus.views import Home
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.views.channels import LapSlot
from kiosk.party.views.night import Dawn


async def main(data, fatal_view=None, count=0):
    seen = []

    def note(view):
        seen.append(type(view).__name__)
        if seen.count(fatal_view) == int(count) > 0:
            os.kill(os.getpid(), signal.SIGKILL)
        if isinstance(view, LapSlot) and view.secret:
            print(json.dumps({"told": {view.seat.number: view.secret.infected}}), flush=True)
        if isinstance(view, Dawn):
            living = [str(seat) for seat in view.ring.living]
            print(json.dumps({"infected": view.ring.infected, "living": living}), flush=True)

    factory, config = mock_factory(), Config(seats=tuple(map(Wiring, runner.PINS[:5])))
    clock = FastClock(1000, lambda: box.speaker.clips.is_preparing)
    folders = replace(Folders.of(None), data=Path(data))  # with the speech that other tests share
    async with open_box(Launch(config, folders, clock, pin_factory=factory, is_demo=True)) as box:
        rng = Random(1 if fatal_view else 2)  # so that a second draw would come out differently
        errands = [] if fatal_view else [(Home, OnUnfinished(0))]
        guests = Guests(
            clock,
            runner.WindowAndPins(box.window, factory, config.seats),
            BotMinds(rng),
            "ABCDE",
            errands,
        )
        await runner.watch(box, clock, rng, [note, guests.see])


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))

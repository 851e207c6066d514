"""A hundred games of twelve in one run, through the real window, pins, voice and store."""

import asyncio
import os
import time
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
from kiosk.menus.views import Home
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from sounds.cache import MAX_BYTES
from tests.benchmarks.speed.measure import FLOOR, SETTLES_IN, beside, megabytes, row, started

SEATS = 12
GAMES = 100
FONTS = (".ttf", ".otf")


async def play(noted):
    factory, config, folders = mock_factory(), Config(plan.default_plan(SEATS)), Folders.of(None)
    homes, is_resting = asyncio.Queue(), False
    clock = FastClock(5000, lambda: is_resting or box.speaker.clips.is_preparing)
    async with open_box(Launch(config, folders, clock, pin_factory=factory, is_demo=True)) as box:
        hands = runner.WindowAndPins(box.window, factory, config.seats)
        guests = Guests(clock, hands, BotMinds(Random(1)), runner.NAMES[:SEATS])
        readings = {}

        def see(view):
            guests.see(view)
            if isinstance(view, Home):
                homes.put_nowait(view)

        async def count():
            nonlocal is_resting
            await homes.get()
            for games in range(1, max(noted) + 1):
                await homes.get()
                for wiring in config.seats:  # a mock pin keeps its every change
                    factory.pin(wiring.button).clear_states()
                if games in noted:
                    is_resting = True
                    while box.speaker.clips._backlog:  # noqa: ASYNC110
                        await asyncio.sleep(1)
                    await asyncio.sleep(SETTLES_IN)
                    readings[games] = reading()
                    is_resting = False

        box.window.on_show = see
        await box.run(Random(1), clock.run(), count())
    return readings, sum(path.stat().st_size for path in folders.speech.iterdir())


def reading():
    """Resident and allocated memory, threads, and files other than Kivy's few dozen fonts."""
    own = Path("/proc/self")
    allocated = int((own / "statm").read_text().split()[5]) * os.sysconf("SC_PAGESIZE") / 1e6
    files = [file for file in (own / "fd").iterdir() if file.resolve().suffix not in FONTS]
    return megabytes(os.getpid()), allocated, len(list((own / "task").iterdir())), len(files)


def memory():
    with started(FLOOR) as bare:
        time.sleep(2)
        floor = megabytes(bare.pid)
    readings, _cached = asyncio.run(play([1]))
    beside("memory after a 12-seat game", readings[1][0], floor, "MB", 1.5)


def hundred():
    readings, cached = asyncio.run(play([10, GAMES]))
    tenth, last = readings[10][1:], readings[GAMES][1:]
    measured = "; ".join(
        f"{before:.0f} to {after:.0f} {unit}"
        for before, after, unit in zip(
            tenth, last, ("MB allocated", "threads", "open files"), strict=True
        )
    )
    is_level = last[0] < 1.05 * tenth[0] and last[1] <= tenth[1] and last[2] <= tenth[2]
    row("from game 10 to game 100", measured, "level", is_level)
    row("the speech cache by then", f"{cached / 1e6:.0f} MB", "bounded", cached <= MAX_BYTES)

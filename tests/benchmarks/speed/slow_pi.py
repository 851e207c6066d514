"""A game of twelve in real time, with the box held to a quarter of one core. It needs root.

The bots and the speech worker share that quarter. The X server, which a Pi lacks, does not.
"""

import asyncio
import os
import sys
from contextlib import aclosing, contextmanager
from pathlib import Path
from random import Random

from hardware import plan
from hardware.pins import mock_factory
from kiosk.app.build import open_box
from kiosk.app.first_frame import Launch
from kiosk.app.folders import Folders
from kiosk.config import Config
from kiosk.demo import runner
from kiosk.demo.handsets import SocketHandsets
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.bots.phone_guests import PhoneGuests
from kiosk.party.views.ending import Ending
from kiosk.party.views.pause import PauseMenu
from tests.benchmarks.speed.measure import row

NAMES = runner.NAMES[:12]
PERIOD = 8000  # microseconds. A long one would be a fast core that often stops, not a slow one.
LATEST = 0.05


@contextmanager
def a_quarter_of_a_core():
    """By a control group, of either version."""
    root = Path("/sys/fs/cgroup")
    root = root / "cpu" if (root / "cpu").is_dir() else root
    (group := root / f"slow-pi-{os.getpid()}").mkdir()
    if (group / "cpu.max").exists():
        (group / "cpu.max").write_text(f"{PERIOD // 4} {PERIOD}")
    else:
        (group / "cpu.cfs_period_us").write_text(str(PERIOD))
        (group / "cpu.cfs_quota_us").write_text(str(PERIOD // 4))
    (group / "cgroup.procs").write_text(str(os.getpid()))
    try:
        yield
    finally:
        (root / "cgroup.procs").write_text(str(os.getpid()))
        group.rmdir()


async def play(has_phones):
    loop, factory, is_over = asyncio.get_running_loop(), mock_factory(), asyncio.Event()
    wirings = () if has_phones else plan.default_plan(len(NAMES))
    config = Config(wirings, phones=runner.ON_LOOPBACK)
    launch = Launch(config, Folders.of(None), loop, False, is_demo=True, pin_factory=factory)
    lateness, pauses = [], []
    async with open_box(launch) as box, aclosing(SocketHandsets()) as handsets:
        table = loop, runner.WindowAndPins(box.window, factory, wirings), BotMinds(Random(1)), NAMES
        guests = PhoneGuests(handsets, *table) if has_phones else Guests(*table)
        wait_for_beat, wait = box.room.wait_for_beat, box.room.wait

        async def timed(when):
            await wait_for_beat(when)
            lateness.append((loop.time() - when, type(box.window.view).__name__))

        async def timed_wait(seconds):
            """Phones have no sweep, so their beats are the waits of a night and a ballot."""
            when = loop.time() + max(seconds, 0)
            await wait(seconds)
            if has_phones and box.window.view.is_timed:
                lateness.append((loop.time() - when, type(box.window.view).__name__))

        def see(view):
            guests.see(view)
            pauses.extend([view] * isinstance(view, PauseMenu))
            if isinstance(view, Ending):
                is_over.set()

        box.room.wait_for_beat, box.room.wait = timed, timed_wait
        box.window.on_show, began = see, loop.time()
        await box.run(Random(1), is_over.wait(), handsets.run())
    return loop.time() - began, len(pauses), sorted(lateness)


def report(what, has_phones):
    with a_quarter_of_a_core():
        seconds, pauses, lateness = asyncio.run(play(has_phones))
    latest, screen = max(lateness, default=(0, "no screen"))
    measured = (
        f"a winner in {seconds / 60:.0f} minutes; {pauses} pauses;"
        f" the latest of {len(lateness)} beats is {1000 * latest:.0f} ms late, at {screen}"
    )
    print(*(f"{1000 * late:.0f} {at}" for late, at in lateness[-12:]), sep=", ", file=sys.stderr)
    target = f"no pause, and {1000 * LATEST:.0f} ms"
    row(f"twelve {what}, on a quarter of a core", measured, target, not pauses and latest <= LATEST)


def on_buzzers():
    report("on buzzers", has_phones=False)


def on_phones():
    report("on phones", has_phones=True)

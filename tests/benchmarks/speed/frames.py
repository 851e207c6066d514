"""The work in each frame, and the sweep's drift, with the real hosts in real time.

A frame's work is the CPU time of all that the event loop ran since the last one, in the sixtieth of
a second before it, less the time inside OpenGL.
"""

import asyncio
import time
from contextlib import suppress
from random import Random

from kiosk.app.build import open_box
from kiosk.app.first_frame import Launch
from kiosk.app.folders import Folders
from kiosk.config import Config
from kiosk.coop.host.dice.tray import DiceTray
from kiosk.coop.host.script import Host
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.views import Board
from kiosk.demo import runner
from kiosk.engine.recap import tell_recap
from kiosk.engine.touches import Flip, OnKey
from kiosk.games import games
from kiosk.menus.views import Home
from kiosk.party.channels import buttons
from kiosk.party.host.party import Party
from kiosk.party.recap.pages import chapters
from kiosk.party.text import lines
from kiosk.party.views.channels import Purpose, Sweep
from kiosk.party.views.day import HotWire, Summons, Verdict
from kiosk.party.views.ending import Ending
from kiosk.party.views.night import Dawn, Dusk
from sounds import effects
from sounds.clip import RATE
from tests.benchmarks.speed.measure import p99, row
from tests.coop.play import PLACED, CoopTable
from tests.party.table import DAY_ONE, PartyTable, store_a_game

RECAP_PAGES = 16
A_PAGE = 3.4  # seconds, by when its arrows have all landed


class Meter:
    def __init__(self):
        from kivy.core.window import Window

        self.frames, self._turns, self._began = [], [], 0
        run = asyncio.Handle._run

        def timed_run(handle):
            self._began = time.thread_time()
            run(handle)
            self._turns.append((time.monotonic(), time.thread_time() - self._began))

        def timed_draw():
            now, work = time.monotonic(), time.thread_time() - self._began
            self.frames.append(work + sum(cpu for at, cpu in self._turns if now - at < 1 / 60))
            self._turns.clear()

        def timed_flip(flip=Window.flip):
            flip()
            self._began = time.thread_time()

        asyncio.Handle._run, Window.flip = timed_run, timed_flip
        Window.bind(on_draw=lambda _: timed_draw())

    def report(self, what):
        middle = 1000 * sorted(self.frames)[len(self.frames) // 2]
        measured = f"{p99(self.frames):.1f} ms; the median of {len(self.frames)} is {middle:.1f}"
        row(f"a frame of {what}", measured, "4 ms", p99(self.frames) < 4)


async def touching(box, script, touches, every):
    task = asyncio.create_task(script)
    for touch in touches:
        await asyncio.sleep(every)
        box.room.on_touch(touch)
    await asyncio.sleep(every)
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task


async def dice(box, meter):
    rolling, timed = [False], []

    def see(view):
        if rolling[0]:
            timed.extend(meter.frames)
        meter.frames.clear()
        rolling[0] = any(die.is_rolling for die in view.dice)

    box.window.on_show = see
    tray = DiceTray(box.room, box.store, Random(1), numbers())
    await touching(box, tray.run(), [OnKey("roll")] * 15, 1.3)
    for seed in range(10):
        host = Host(box.room, CoopTable(*PLACED, store=box.store).game, Random(seed))
        await touching(box, host.run(), [OnKey("chance")], 1)
    assert isinstance(box.window.view, Board)
    box.window.on_show, meter.frames = lambda view: None, timed
    meter.report("the dice")


async def sweeps(box, meter, seats):
    party = Party(box.room, PartyTable(*DAY_ONE, seats=seats).game, Random(1), Random(2))
    await party.prepare(lines.NAME)
    mixer, samples, beats = box.speaker.mixer, [0], []
    read, play = mixer.read, mixer.play

    def counting(frames):
        samples[0] += frames
        return read(frames)

    def noting(clip):
        play(clip)
        beats.extend([samples[0] / RATE] * (clip is effects.beat()))

    mixer.play = noting
    box.speaker.playback._read = counting
    box.speaker.set_output(None)
    box.room.show(view := Sweep(party.ring(), Purpose.VOTE))
    await asyncio.sleep(1)
    meter.frames.clear()
    for _ in range(60 // seats):
        beats.clear()
        await buttons.sweep(party, party.game.state.living, view)
    meter.report(f"the sweep, at {seats} seats")
    if seats == 60:
        beat = max(buttons.BEAT, party.longest_name(party.game.state.living) + 2 * buttons.LAG)
        errors = [at - number * beat for number, at in enumerate(beats)]
        drift = 1000 * (max(errors) - min(errors))
        row("the beat against its sound, over 60 names", f"{drift:.0f} ms", "20 ms", drift < 20)


async def recap(box, meter, seats):
    game = store_a_game(box.store, runner.NAMES[:seats])
    party = Party(box.room, game, Random(1), Random(2))
    pages = chapters(game.record, party.called)[:RECAP_PAGES]
    for page in pages:
        await box.room.sound.prepare(page.lines)
    box.room.show(Ending(party.ring(), True, "", (0,) * seats, ""))
    await asyncio.sleep(1)
    meter.frames.clear()
    await touching(box, tell_recap(box.room, pages), [Flip(1)] * (len(pages) - 1), A_PAGE)
    meter.report(f"the recap, at {seats} seats")


async def scenes(box, meter):
    """Each comes after a screen of the ring, as in a game, and runs for its whole length."""
    ring = Party(box.room, store_a_game(box.store, runner.NAMES[:12]), Random(1), Random(2)).ring()
    wins = (0,) * 12
    for what, steps in {
        "home": [Home(games().offers, (), ())],
        "dusk": [Dusk(ring, "Night 2", "")],
        "dawn": [Dawn(ring)],
        "a test": [
            *(HotWire(ring, 1), HotWire(ring, 1, touches=True)),
            Verdict(ring, 1, False, ""),
        ],
        "the creature": [Verdict(ring, 1, True, "")],
        "an ending": [Ending(ring, won, "", wins, "") for won in (True, False)],
    }.items():
        timed = []
        for _ in range(-(-3 // len(steps))):
            box.room.show(Summons(ring, (1,), "", ""))
            await asyncio.sleep(0.5)
            meter.frames.clear()
            for view in steps:
                box.room.show(view)
                await asyncio.sleep(4)
            timed += meter.frames
        meter.frames = timed
        meter.report(what)


async def measure():
    loop = asyncio.get_running_loop()
    async with open_box(Launch(Config(), Folders.of(None), loop, is_demo=True)) as box:
        meter = Meter()
        speaking = asyncio.create_task(box.speaker.run())
        box.room.show(Home(games().offers, (), ()))
        await asyncio.sleep(2)
        await scenes(box, meter)
        await dice(box, meter)
        for seats in 12, 60:
            await sweeps(box, meter, seats)
            await recap(box, meter, seats)
        speaking.cancel()


def frames():
    asyncio.run(measure())

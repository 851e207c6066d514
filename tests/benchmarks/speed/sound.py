"""From a line's cue to its first sample, through miniaudio's stream; and the same by pyttsx3."""

import asyncio
import os
import tempfile
import time
from contextlib import closing
from pathlib import Path
from random import Random
from statistics import median

from kiosk.engine.live_table import LiveTable
from kiosk.party.text import lines
from kiosk.voice.clips import Clips
from kiosk.voice.speaker import MixedSpeaker
from sounds.cache import Cache
from sounds.mixer import Mixer
from sounds.voice import Voice
from tests.benchmarks.speed.measure import p99, row
from tests.rig import Rig

CUES = 300
LINE = lines.NIGHT_FALLS.line()


async def through_the_mixer(folder):
    mixer, voice, rng = Mixer(), Voice(Cache(folder)), Random(1)
    mix, heard, waits = mixer.read, [], []

    def tap(frames):
        if (samples := mix(frames)).any():
            heard.append(time.perf_counter())
        return samples

    mixer.read = tap
    with closing(MixedSpeaker(Clips(voice), mixer)) as speaker:
        speaker.set_output(None)
        room = LiveTable(Rig(), speaker, asyncio.get_running_loop(), Rig())
        await room.sound.prepare([LINE])
        for _ in range(CUES):
            await asyncio.sleep(rng.uniform(0.03, 0.05))
            heard.clear()
            cued = time.perf_counter()
            room.start_saying(LINE)
            await asyncio.sleep(0.06)
            waits.append(heard[0] - cued)
            speaker.hush()
    await voice.close()
    return waits


def by_pyttsx3(folder):
    """It renders the whole line, and then starts `aplay`. This one only notes when."""
    import pyttsx3

    (folder / "aplay").write_text(f'#!/bin/sh\ndate +%s.%N >"{folder}/played"')
    (folder / "aplay").chmod(0o755)
    os.environ["PATH"] = f"{folder}:{os.environ['PATH']}"
    engine, waits = pyttsx3.init("espeak"), []
    engine.proxy._driver.stop = lambda: None  # or it can cancel the line
    for _ in range(20):
        (folder / "played").write_text("")
        cued = time.time()
        engine.say(LINE.text)
        engine.runAndWait()
        time.sleep(0.3)
        if played := (folder / "played").read_text():
            waits.append(float(played) - cued)
    return waits


def cues():
    with tempfile.TemporaryDirectory() as folder:
        ours = asyncio.run(through_the_mixer(Path(folder)))
        direct = 1000 * median(by_pyttsx3(Path(folder)))
    measured = (
        f"{p99(ours):.0f} ms; the median is {1000 * median(ours):.0f}, and pyttsx3's {direct:.0f}"
    )
    row("a cue to its first sample", measured, "20 ms", p99(ours) < 20)

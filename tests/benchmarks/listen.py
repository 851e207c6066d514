"""Records the mixer's output of whole games, for `transcribe.py`.

    listen DIR VOICE [LANGUAGE [DATA_DIR]]

The real hosts, voice, effects and mixer run on the demo's clock. There are three games: a party
with buzzers, a party with the screen alone, and a co-op game.
"""

import asyncio
import json
import sys
from pathlib import Path
from random import Random

import numpy as np

from kiosk.app.folders import Folders
from kiosk.commands.speech import Speech
from kiosk.coop.advice.sensible import Bot
from kiosk.coop.bots.guests import CoopGuest
from kiosk.coop.record.game import CoopGame
from kiosk.coop.text.offers import FULL_GAME
from kiosk.coop.views import Outcome
from kiosk.engine.clock import FastClock
from kiosk.engine.live_table import LiveTable
from kiosk.games import games
from kiosk.menus.home import home
from kiosk.menus.views import Home
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.views.day import Talk
from kiosk.party.views.ending import Ending
from kiosk.storage.store import Store
from kiosk.voice.clips import Clips
from kiosk.voice.speaker import MixedSpeaker
from sounds.clip import RATE, write_wav
from sounds.mixer import Mixer
from tests.rig import NoUpkeep, Rig

NAMES = ("Alice", "Robert", "Maria", "David", "Emma", "George", "Lucy")  # each has one spelling
PERIOD = 0.02
GAMES = {"buzzers": 7, "screen": 0, "coop": 0}  # with how many stations


class Recorder(MixedSpeaker):
    def __init__(self, clips, clock):
        super().__init__(clips, Mixer())
        self.clock, self.samples, self.lines = clock, [], []
        self.pull()

    def pull(self):
        self.samples.append(self.mixer.read(round(PERIOD * RATE)))
        self.clock.call_at(len(self.samples) * PERIOD, self.pull)

    def speak(self, parts):
        now = self.clock.time()
        if self.lines and self.lines[-1]["end"] > now:
            self.lines.pop()  # a touch cut it short
        if parts:
            is_windy = any(bed.goal > 0.5 for bed in self.mixer._beds.values())
            line = {"text": " ".join(parts), "start": now, "end": now + self.length(parts)}
            self.lines.append(line | {"is_windy": is_windy})
        super().speak(parts)


def seat(game, rig, store):
    if game == "coop":

        def state():
            return CoopGame(store, store.game()).state

        return CoopGuest(rig.clock, rig.touch, Bot(Random(1)), state, FULL_GAME).see
    guests = Guests(rig.clock, rig, BotMinds(Random(7)), NAMES)
    guests.delays[Talk] = 110
    return guests.see


async def record(game, voice, language, folder):
    clips, store, is_over = Clips(voice), Store(None), asyncio.Event()
    clock = FastClock(10_000, lambda: clips.is_preparing)
    speaker = Recorder(clips, clock)
    rig = Rig(GAMES[game], buzzers=True, clock=clock)
    rig.room = LiveTable(rig, speaker, clock, rig)
    rig.room.sound.change_to(language)
    rig.watchers.append(seat(game, rig, store))
    rig.watchers.append(
        lambda v: isinstance(v, Home) and rig.shown(Ending | Outcome) and is_over.set()
    )
    host = home(rig.room, store, Random(3), games(), NoUpkeep())
    tasks = [asyncio.create_task(work) for work in (host, clock.run(), is_over.wait())]
    done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    for task in tasks:
        task.result() if task in done else task.cancel()
    samples = np.concatenate(speaker.samples)
    write_wav(folder / f"{game}.wav", samples)
    (folder / f"{game}.json").write_text(json.dumps(speaker.lines))
    minutes, peak = len(samples) / RATE / 60, np.abs(samples).max()
    print(f"{game}: {minutes:.0f} minutes, {len(speaker.lines)} lines, peak {peak:.3f}")


async def main(folder, name, code="en", data_dir=None):
    folders = Folders.of(data_dir and Path(data_dir))
    speech = Speech.of(folders, code, name)
    voice, language = speech.voice(folders.speech), speech.language
    for game in GAMES:
        await record(game, voice, language, folder)
    await voice.close()


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    asyncio.run(main(Path(sys.argv[1]), *sys.argv[2:]))

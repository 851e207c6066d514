"""Records each line that is followed with shut eyes, over the wind, for `transcribe.py`.

    shut_eyes DIR VOICE [DATA_DIR]

Bots play at every kind of table, and a line is taken if anyone's eyes are shut as it is said, or
if it shuts them. Those that need a mishap are added. Each wording is taken once, with the first
names and number that it came with.
"""

import asyncio
import json
import re
import sys
from itertools import product
from pathlib import Path
from random import Random

import numpy as np

from kiosk.app.folders import Folders
from kiosk.commands.speech import Speech
from kiosk.engine import interruptions
from kiosk.party.bots.minds import BotMinds
from kiosk.party.bots.phone_guests import PhoneGuests
from kiosk.party.channels.channel import Channel
from kiosk.party.host.dog.script import host_the_dog
from kiosk.party.host.night import dusk
from kiosk.party.host.script import host
from kiosk.party.settings import Mode, Settings, Teller
from kiosk.party.text import lines
from kiosk.party.views.ending import Ending
from kiosk.voice.clips import Clips
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Name
from kiosk.voice.speaker import MixedSpeaker
from sounds.clip import RATE, write_wav
from sounds.mixer import Mixer
from tests.benchmarks.listen import NAMES
from tests.room import eyes, tables

SEEDS = range(2)
SETTINGS = {}, {"secret_votes": True, "quick_nights": False, "teller": Teller.VOLUNTEER}
RARE = (
    *(phrase for channel in Channel.__subclasses__() for phrase in channel.in_the_dark),
    *dusk._IN_THE_DARK,
    *interruptions.PHRASES,
    lines.CUT_SHORT,
)
GAP = 0.6  # seconds

_ANY_NAME_OR_NUMBER = re.compile("|".join([*NAMES, r"\d+"]))


def said_with_eyes_shut(kind, mode, settings, seed):
    table = tables.table_of(kind, mode, len(NAMES), seed, talk_seconds=60, **settings)
    guests = PhoneGuests(table.handsets, table.clock, table, BotMinds(Random(seed)), ())
    guests.with_phones = {player.name for player in table.game.players if player.phone}
    table.watchers.append(guests.see)
    table.stop_at(Ending)
    table.perform(host_the_dog if mode is Mode.DOG else host)
    each = [
        eyes.open_spells(table.events, player.name, has_a_phone=bool(player.phone))
        for player in table.game.players
    ]
    for at, what, parts in table.events:
        if what == "speak" and parts:
            are_open = (
                any(since < at < until - eyes.SLOWEST_BLINK for since, until in spells)
                for spells in each
            )
            if not all(are_open) or "close your eyes" in " ".join(parts):
                yield parts


def every_wording():
    tables.NAMES, found = NAMES, {}
    for table in product(tables.KINDS, (*tables.MODES, Mode.DOG), SETTINGS, SEEDS):
        for parts in said_with_eyes_shut(*table):
            found.setdefault(_wording(parts), parts)
    for phrase in RARE:
        parts = phrase.line(n=2, who=[Name(NAMES[0], NAMES[0])]).parts()
        found.setdefault(_wording(parts), parts)
    alone = [(word,) for word in (*NAMES, *map(str, range(1, 13)))]  # as in a sweep
    return list(dict.fromkeys([*found.values(), *alone]))


def _wording(parts):
    return re.sub(r"(#(,| and)? ?)+", "#", _ANY_NAME_OR_NUMBER.sub("#", " ".join(parts)))


async def record(said, folder, name, data_dir=None):
    folders = Folders.of(data_dir and Path(data_dir))
    speaker = MixedSpeaker(Clips(Speech.of(folders, "en", name).voice(folders.speech)), Mixer())
    speaker.loop(Effect.WIND, Settings().wind)
    samples, timed = [speaker.mixer.read(3 * RATE)], []
    for parts in said:
        await speaker.prepare(parts)
        speaker.speak(parts)
        start, length = sum(map(len, samples)) / RATE, speaker.length(parts)
        samples.append(speaker.mixer.read(round((length + GAP) * RATE)))
        timed.append(
            {"text": " ".join(parts), "start": start, "end": start + length, "is_windy": True}
        )
    await speaker.aclose()
    write_wav(folder / "shut.wav", np.concatenate(samples))
    (folder / "shut.json").write_text(json.dumps(timed))


if __name__ == "__main__":
    Path(sys.argv[1]).mkdir(parents=True, exist_ok=True)
    asyncio.run(record(every_wording(), Path(sys.argv[1]), *sys.argv[2:]))

"""How long nights and votes last at the default pace: `python -m tests.benchmarks.pace`.

The real host runs on a virtual clock, with the lengths of the real voice's clips. A night is timed
from dusk's first word to "The day breaks", at a table that has had its lessons and touches Ready
as soon as it is asked to. A vote is timed from its instruction until the last ballot is in.
"""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random

from kiosk.engine.touches import Act
from kiosk.party.balance.modes import options_for
from kiosk.party.balance.skill import START
from kiosk.party.bots.minds import BotMinds
from kiosk.party.bots.phone_guests import PhoneGuests
from kiosk.party.channels import buttons
from kiosk.party.host.day.vote import hold_vote
from kiosk.party.host.night.dark import night
from kiosk.party.host.night.dusk import explanations
from kiosk.party.rules import Phase
from kiosk.party.settings import Mode
from kiosk.party.text import lines
from kiosk.party.text.roles import ROLES
from kiosk.party.views.day import Counting, Tally, VoteClosed
from kiosk.party.views.night import Dusk
from kiosk.voice.clips import Clips
from kiosk.voice.speaker import MixedSpeaker
from sounds.cache import Cache
from sounds.mixer import Mixer
from sounds.voice import Voice
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable, all_for

SEATS = (7, 10)
TO_TOUCH_READY = 1.0  # seconds, from the start of those words
TABLES = {
    "buttons and buzzers": {"buzzers": True},
    "buttons": {"buttons": True},
    "screen only": {},
    "phones": {"phones": range(1, 61)},
    "phones, but two have none": {"phones": range(3, 61)},
    "screen only, careful nights, secret votes": {"quick_nights": False, "secret_votes": True},
}


def voiced(cache, *moves, made_as=PartyTable, **kind):
    table = made_as(*moves, **kind)
    speakers = {}

    async def load(parts):
        voice = Voice(Cache(cache))
        speakers[parts] = MixedSpeaker(Clips(voice), Mixer())
        await speakers[parts].prepare(parts)
        await voice.close()

    def length(parts):
        parts = tuple(parts)
        if parts not in speakers:
            with ThreadPoolExecutor() as thread:  # off the virtual clock
                thread.submit(asyncio.run, load(parts)).result()
        return speakers[parts].length(parts)

    table.length = length
    return table


def night_length(cache, mode, seats, number, **kind):
    options = None
    if mode is Mode.OUTPOST:  # a head start can make day 1 a last chance, with no night after it
        options = replace(options_for(mode, seats, START), head_start=False)
    table = voiced(cache, seats=seats, options=options, mode=mode, **kind)
    guests = PhoneGuests(table.handsets, table.clock, table, BotMinds(Random(1)), ())
    guests.with_phones = {player.name for player in table.party.players if player.phone}
    guests.delays[Dusk] = 3600
    caption = table.caption

    def touch_ready(text):
        caption(text)
        if text.startswith("Touch ready"):
            table.clock.call_later(TO_TOUCH_READY, table.touch, Act.GO)

    table.caption = touch_ready
    table.watchers.append(guests.see)
    lessons = (text.lesson for text in ROLES.values())
    table.party.heard.update([*explanations(), *lessons])
    table.party.knows_the_levers = True
    for _night in range(number):
        with table.game.telling():
            while table.game.state.phase is Phase.VOTE:
                table.game.play(NO_VOTE)
        began = table.clock.time()
        table.perform(night)
    return max(e.at for e in table.events if e.kind == "caption" and "day breaks" in e.what) - began


def vote_length(cache, seats, **kind):
    table = voiced(cache, *DAY_ONE, seats=seats, **kind)
    table.seat_guests(all_for(1, range(1, seats + 1)))
    table.party.heard.update([lines.SHOWN_AT_THE_END, buttons.DECOY, buttons.FEEL_THE_TICK])
    table.perform(hold_vote)
    return next(e.at for e in table.events if isinstance(e.what, VoteClosed | Counting | Tally))


def main(cache):
    print("| table | seats | first night | later night | later night, Outpost | vote |")
    print("|---|---|---|---|---|---|")
    for name, kind in TABLES.items():
        for seats in (7, 30) if name == "phones" else SEATS:
            lengths = (
                night_length(cache, Mode.CLASSIC, seats, 1, **kind),
                night_length(cache, Mode.CLASSIC, seats, 2, **kind),
                night_length(cache, Mode.OUTPOST, seats, 2, **kind),
                vote_length(cache, seats, **kind),
            )
            print(f"| {name}", seats, *(f"{s:.0f} s" for s in lengths), sep=" | ", end=" |\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))

"""How long nights and votes last at the default pace: `python -m tests.benchmarks.pace`.

The real host runs on a virtual clock, with the lengths of the real voice's clips. A night is timed
from "Night falls" to "The day breaks", and a vote from its instruction to the count of ballots.
"""

import asyncio
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from kiosk.party.host.day.vote import hold_vote
from kiosk.party.host.night.dark import night
from kiosk.party.rules import Infect
from kiosk.party.text import lines
from kiosk.voice.clips import Clips
from kiosk.voice.speaker import MixedSpeaker
from sounds.cache import Cache
from sounds.mixer import Mixer
from sounds.voice import Voice
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable, all_for

SEATS = (7, 10)
TABLES = {
    "buttons and buzzers": {"buzzers": True},
    "buttons": {"buttons": True},
    "screen only": {},
    "phones": {"phones": range(1, 61)},
    "screen only, careful nights, secret votes": {"quick_nights": False, "secret_votes": True},
}


def voiced(cache, *moves, **kind):
    table = PartyTable(*moves, **kind)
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


def night_length(cache, before, moves, **kind):
    table = voiced(cache, *before, **kind).seat_guests(*moves)
    table.perform(night)
    return table.time_of("The day breaks") - table.time_of("Night falls")


def vote_length(cache, seats, **kind):
    """With phones, one ballot never comes, so the vote runs to its deadline."""
    table = voiced(cache, *DAY_ONE, seats=seats, **kind)
    table.seat_guests(all_for(1, range(1, seats + 1))).guests.with_phones.discard("Ann")
    table.party.times_said.update([lines.SHOWN_AT_THE_END])
    table.perform(hold_vote)
    return table.time_of("Show the tally")


def main(cache):
    print("| table | seats | first night | later night | vote |\n|---|---|---|---|---|")
    for name, kind in TABLES.items():
        for seats in (7, 30) if "phones" in kind else SEATS:
            lengths = (
                night_length(cache, (), DAY_ONE, seats=seats, **kind),
                night_length(cache, (*DAY_ONE, NO_VOTE), [Infect(5)], seats=seats, **kind),
                vote_length(cache, seats, **kind),
            )
            print(f"| {name}", seats, *(f"{s:.0f} s" for s in lengths), sep=" | ", end=" |\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))

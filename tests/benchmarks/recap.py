"""How long the recap lasts with the real voice's clips: `python -m tests.benchmarks.recap`.

The games are of random play, with all four roles and events, and names of 16 letters.
"""

import tempfile
from pathlib import Path

from kiosk.engine.recap import tell_recap
from kiosk.party.views.ending import Flashback
from tests.benchmarks.pace import voiced
from tests.party.recaps import listen, long_names, outpost, pages_of

SEATS = (7, 16, 30, 60)
GAMES = 3


def measure(cache, seats, seed):
    pages = pages_of(seed, long_names(seats), outpost(seats))
    short, whole = voiced(cache), voiced(cache)
    seconds = listen(short, pages)
    whole.run(tell_recap(whole.room, pages))
    return seconds, len(short.shown(Flashback)), whole.clock.time(), len(pages)


def main(cache):
    print("| seats | by itself, s | pages | the whole story, s | pages |\n|---|---|---|---|---|")
    for seats in SEATS:
        columns = zip(*(measure(cache, seats, seed) for seed in range(GAMES)), strict=True)
        spans = (f"{min(column):.0f} to {max(column):.0f}" for column in columns)
        print(f"| {seats}", *spans, sep=" | ", end=" |\n", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))

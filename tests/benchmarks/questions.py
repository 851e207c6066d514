"""What Questions add to a game, and how long The Dog takes: `python -m tests.benchmarks.questions`.

It is timed as `pace` is. The Dog's table is new to it, and uses all its time to talk.
"""

import tempfile
from pathlib import Path
from random import Random
from statistics import median

from kiosk.engine.touches import Act
from kiosk.party.bots.minds import BotMinds
from kiosk.party.bots.phone_guests import PhoneGuests
from kiosk.party.host.dog.rounds import TO_TALK
from kiosk.party.host.dog.script import host_the_dog
from kiosk.party.host.night.dark import repeat
from kiosk.party.scenes import quiz
from kiosk.party.settings import Mode
from kiosk.party.text.quiz.sets import SETS
from kiosk.party.views.dog import DogTalk
from kiosk.party.views.ending import Ending
from kiosk.party.views.night import Dusk
from tests.benchmarks.pace import TABLES, TO_TOUCH_READY, night_length, voiced
from tests.party.dog_table import DogTable


def round_lengths(cache):
    table = voiced(cache, seats=7)
    for asked in SETS.values():
        began = table.clock.time()
        table.perform(quiz.ask, asked, 1, lambda: repeat(table.party))
        yield table.clock.time() - began


def the_dog(cache, seats, **kind):
    """Returns the seconds until the first round begins, and from then until the ending."""
    table = voiced(cache, seats=seats, made_as=DogTable, **kind)
    guests = PhoneGuests(table.handsets, table.clock, table, BotMinds(Random(1)), ())
    guests.with_phones = {player.name for player in table.game.players if player.phone}
    guests.delays |= {DogTalk: TO_TALK, Dusk: 3600}
    table.watchers.append(guests.see)
    caption, readies = table.caption, []

    def touch_ready(text):
        caption(text)
        if text.startswith("Touch ready"):
            readies.append(table.clock.call_later(TO_TOUCH_READY, table.touch, Act.GO).when())

    table.caption = touch_ready
    table.stop_at(Ending)
    began = table.clock.time()
    table.perform(host_the_dog, is_new_to_some=True)
    return readies[0] - began, table.clock.time() - readies[0]


def main(cache):
    lengths = list(round_lengths(cache))
    print(f"A round takes {median(lengths):.0f} s at the median, and {max(lengths):.1f} at most.")
    print("| table | added to a night at 7 seats | The Dog's lesson | at 3 seats | at 4 | at 8 |")
    print("|---|---|---|---|---|---|")
    for name, kind in list(TABLES.items())[:4]:
        with_them, without = (
            night_length(cache, Mode.CLASSIC, 7, 2, questions=asks, **kind)
            for asks in (True, False)
        )
        lessons, games = zip(*(the_dog(cache, seats, **kind) for seats in (3, 4, 8)), strict=True)
        cells = f"{with_them - without:.1f} s", f"{max(lessons):.0f} s"
        print(f"| {name}", *cells, *(f"{s / 60:.1f} min" for s in games), sep=" | ", end=" |\n")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))

"""How much of a third game's colour is old: `python -m tests.benchmarks.variety`.

Bots play three games on one store, through the real host, and use all of their time to talk.
A line counts as heard before if its wording was, whatever the names and numbers in it.
"""

from random import Random
from statistics import mean
from typing import NamedTuple

from kiosk.party.balance import skill
from kiosk.party.balance.modes import options_for
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.host.script import host
from kiosk.party.settings import PARTY_MODES
from kiosk.party.text.flavour import Flavour
from kiosk.party.views.day import Talk
from kiosk.party.views.ending import Flashback
from kiosk.storage.store import Store
from tests.party.table import PartyTable

EVENINGS = 10


class Heard(NamedTuple):
    flavour: list
    in_the_dark: set


def game(store, seats, mode, rng):
    def line(phrase, *who, **more):
        if isinstance(phrase, Flavour):
            heard.flavour.append((phrase, party.times_ever_said(phrase) % len(phrase.wordings)))
        if party.eyes_are_shut and table.view.is_timed and not party.game.known.tied:
            heard.in_the_dark.add(phrase)
        return say(phrase, *who, **more)

    table = PartyTable(
        seats=seats, store=store, mode=mode, options=options_for(mode, seats, skill.START)
    )
    party, heard = table.party, Heard([], set())
    party.chance, say, party.line = rng, party.line, line
    guests = Guests(table.clock, table, BotMinds(rng), ())

    def use_all_the_time(view):
        guests.delays[Talk] = getattr(view, "seconds_left", 0) + 5

    table.watchers += [use_all_the_time, guests.see]
    table.stop_at(Flashback)
    table.perform(host)
    return heard


def evening(seats, mode, seed):
    store, rng = Store(None), Random(seed)
    return [game(store, seats, mode, rng) for _ in range(3)]


def share_heard(lines, before):
    return mean(line in before for line in lines)


if __name__ == "__main__":
    print("| mode | seats | mean | worst |\n|---|---|---|---|")
    for mode in PARTY_MODES:
        for seats in 7, 12, 16:
            evenings = [evening(seats, mode, seed) for seed in range(EVENINGS)]
            shares = [share_heard(c.flavour, a.flavour + b.flavour) for a, b, c in evenings]
            print(f"| {mode} | {seats} | {mean(shares):.0%} | {max(shares):.0%} |", flush=True)

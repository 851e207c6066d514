"""Each line of a round's recap is true of the states before and after something in that round."""

import re
from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from kiosk.coop import labels
from kiosk.coop.bots.simulate import play
from kiosk.coop.bots.strategy import BOTS
from kiosk.coop.pieces import Item, Sky
from kiosk.coop.recap import chapters
from kiosk.coop.record.rulebook import RULEBOOK
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules import engine
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.rules.rooms import MACHINES, PLANTS
from kiosk.coop.rules.state import Count, Step
from kiosk.coop.text import lines
from kiosk.engine.record import Record

CREW = {name: who for who, name in labels.CREW.items()}
ROOM = {guide.name: room for room, guide in GUIDES.items()}


def turned(before, after, name):
    return CREW[name] in before.living and CREW[name] not in after.living


def damage(state, room):
    return state[MACHINES[ROOM[room]].damage]


def is_in_a_fight(state, names):
    struck = dict(state.strikes)
    return all(state.character(CREW[name]).room in struck for name in re.split(", | and ", names))


def has_lost(before, after):
    piles = (after.secrets, after.forecast) != (before.secrets, before.forecast)
    return piles or any(after[count] != before[count] for count in Count)


# A line, and what must hold of the states before (b) and after (a) one move, with its fields.
CLAIMS = {
    r"(\w+): no longer human": lambda b, a, who: (
        turned(b, a, who) and CREW[who] not in a.secrets.not_human
    ),
    r"(\w+): turned, but was an Alien": lambda b, a, who: (
        turned(b, a, who) and CREW[who] in b.secrets.not_human | a.secrets.not_human
    ),
    r"(\w+): the blood leaps": lambda b, a, who: turned(b, a, who) and a.character(CREW[who]).found,
    r"(\w+): the blood is human": lambda b, a, who: (
        a.character(CREW[who]).tested_in == b.round and CREW[who] not in b.secrets.not_human
    ),
    r"(\w+): infected by a dog": lambda b, a, who: (
        CREW[who] in a.secrets.not_human - b.secrets.not_human
    ),
    r"(\w+) has found something: Keys": lambda b, a, who: (
        CREW[who] in a.holders(Item.KEYS) and a.secrets.depot != b.secrets.depot
    ),
    r"(.+): as good as new": lambda b, a, room: (
        damage(b, room) > 0 and (damage(a, room) == 0 or a.round > b.round)
    ),
    r"(.+): it runs dry, and takes (\d+)": lambda b, a, room, n: (
        PLANTS[ROOM[room]].burn_by_sky(a.numbers)[list(Sky).index(a.sky or Sky.CLEAR)]
        - b[PLANTS[ROOM[room]].fuel]
        == int(n)
    ),
    r"(.+): it comes in, with Strength (\d+)": lambda _, a, room, n: (
        (ROOM[room], int(n)) in a.strikes
    ),
    r"(.+): pinned down": lambda b, a, who: is_in_a_fight(b.but(strikes=a.strikes), who),
    r".* wounded, by (.+)\.": lambda b, a, who: is_in_a_fight(b.but(strikes=a.strikes), who),
    r"It is driven off, by (\w+)": lambda b, a, who: (
        b.step is Step.DEFEND and CREW[who] in b.present(b.attacked)
    ),
    r"(.+): it has been sabotaged": lambda b, a, room: (
        has_lost(b, a) and (ROOM[room] in dict(a.strikes) or b.present(ROOM[room]))
    ),
    r"Colder. (\d+) step": lambda b, a, n: (
        a[Count.FREEZING] == a.numbers.freezing_track - int(n) != b[Count.FREEZING]
    ),
    "The generator fails": lambda b, a: a.dark and not b.dark,
    "The lights are back": lambda b, a: b.dark and not a.dark,
    "The boiler fails": lambda b, a: a.cold and not b.cold,
    "The boiler is running again": lambda b, a: b.cold and not a.cold,
    "The S O S is sent": lambda b, a: a.sos and not b.sos,
    r"The rescue is here, with fuel for (\d+)": lambda _, a, n: (
        a.rescue_is_here and a[Count.RESCUE_FUEL] == int(n)
    ),
    "The rescue has turned for home": lambda b, a: b[Count.RESCUE_FUEL] > 0 == a[Count.RESCUE_FUEL],
    "There is not enough food": lambda _, a: a.hungry and a[Count.PANTRY] < a.numbers.raw_meal,
    "It takes a dog": lambda b, a: a.dogs < b.dogs,
    r"(\d+) bad faces. The escape is blocked": lambda b, a, n: (
        b.way and not a.way and sum(face.is_bad for face in a.hand.faces) == int(n)
    ),
}
QUIET = {lines.QUIET_ROUND.line(turn).text for turn in range(3)}


def is_calm(before, after):
    is_as_it_was = (before.living, before.secrets.infected) == (
        after.living,
        after.secrets.infected,
    )
    return is_as_it_was and after.dark <= before.dark and after.cold <= before.cold


@pytest.mark.slow
def test_every_line_of_every_round_is_true():
    checked = Counter()
    for seed in range(60):
        start = engine.start(numbers())
        made, states = zip(*play(start, list(BOTS)[seed % len(BOTS)], Random(seed)), strict=True)
        pages = (page.view for page in chapters(Record(RULEBOOK, {}, made, (start, *states), [])))
        for number, page in enumerate((page for page in pages if page.eyebrow == "THE LOG"), 1):
            steps = [(b, a) for b, a in pairwise(states) if number in (b.round, a.round)]
            for note in set(page.notes) - {lines.ending(states[-1]).text}:
                if note in QUIET:
                    assert all(is_calm(b, a) for b, a in steps if b.round == a.round), seed
                    continue
                [(pattern, found)] = [(p, m) for p in CLAIMS if (m := re.match(p, note))]
                assert any(CLAIMS[pattern](b, a, *found.groups()) for b, a in steps), (seed, note)
                checked[pattern] += 1
    assert len(checked) >= len(CLAIMS) - 3

"""Advice comes when it is asked for, and its reason is true."""

import re
from random import Random

import pytest

from kiosk.coop.host.keys.asking import Asking
from kiosk.coop.host.keys.options import options
from kiosk.coop.pieces import Item
from kiosk.coop.rules import base, chance, engine, moves
from kiosk.coop.rules.alien import doubt, threat
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.rules.rooms import MACHINES, WAYS_OUT
from kiosk.coop.rules.round import rolls
from kiosk.coop.views import Board
from tests.coop.play import PLACED, SNOW, CoopTable


def lit(view):
    return [key.name for key in view.keys if key.is_next]


def test_a_hint_lights_one_key_with_its_reason_until_the_next_move():
    table = CoopTable(SNOW)
    table.host("hint", "armory")
    boards = table.shown(Board)
    assert [(len(lit(view)), bool(view.hint)) for view in boards] == [(0, 0), (1, 1), (0, 0)]


def test_a_first_game_is_advised_without_being_asked():
    table = CoopTable(*PLACED)
    table.game.change_setup(teach=True)
    table.host()
    assert lit(table.view) == ["chance"]


def percent(state, among):
    return round(100 * doubt.chance_of_an_alien(state, among))


def damage(state, move):
    return state[MACHINES[move.room].damage]


def is_the_nearest_way(state, room):
    jobs = {way.room: way.jobs_left(state) for way in WAYS_OUT.values()}
    return jobs[room] == min(jobs.values())


# Words of a reason, and what must then be true of the state, the advised move and any number
CLAIMS = {
    "nearest way out": lambda s, move, n: is_the_nearest_way(s, move.room) and damage(s, move) == n,
    "need it to work": lambda s, move, n: damage(s, move) == n > 0,
    "Together": lambda s, move, _: s.present(move.room),
    "near the Threat": lambda s, move, _: threat.steps_to_threat(s, move.who) <= 1,
    "time to know": lambda s, move, n: percent(s, [move.who]) == n > 0,
    "low enough": lambda s, _, n: base.ways_out(s) and percent(s, s.living) == n < 70,
    "too high": lambda s, _, n: base.ways_out(s) and percent(s, s.living) == n >= 20,
    "You can leave now": lambda s, *_: base.ways_out(s),
    "set the Alien loose": lambda s, *_: not s.exposed,
    "Nobody is in doubt": lambda s, *_: all(percent(s, [who]) <= 2 for who in s.living),
    "needs the keys": lambda s, move, _: move.item is Item.KEYS and not s.holders(Item.KEYS),
    "suspicion costs less": lambda s, move, _: move.price and not any(rolls.uncancelled(s, move)),
    "That die is bad": lambda s, die, _: s.hand.faces[die - 1].is_bad,
}


@pytest.mark.slow
def test_each_reason_that_states_a_fact_is_true_of_the_game():
    checked = set()
    for seed in range(20):
        rng, state = Random(seed), engine.start(numbers())
        state = engine.apply(state, chance.draw(state, rng))
        while not state.winner:
            asking = Asking(state, *options(state))
            wishes, why = asking.lit.wishes, str(asking.reason)
            move = wishes[-1] if isinstance(wishes[-1], moves.TestMove) else wishes[0]
            number = int(found[0]) if (found := re.search(r"\d+", why)) else None
            for words in (words for words in CLAIMS if words in why):
                assert CLAIMS[words](state.public(), move, number), (seed, why)
                checked.add(words)
            for wish in wishes:
                state = engine.apply(state, chance.move_for(state, wish, rng))
    assert len(checked) >= 9

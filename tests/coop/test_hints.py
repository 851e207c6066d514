"""Advice comes when it is asked for, and its reason is true."""

import re
from functools import reduce
from itertools import combinations
from random import Random

import pytest

from kiosk.coop.host.board import board
from kiosk.coop.host.keys.asking import Asking
from kiosk.coop.host.keys.options import options
from kiosk.coop.pieces import Area, Item, Sky
from kiosk.coop.rules import base, chance, engine, moves
from kiosk.coop.rules.alien import doubt, threat
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.rules.rooms import MACHINES, WAYS_OUT
from kiosk.coop.rules.round import rolls
from kiosk.coop.rules.state import Clue, Step
from kiosk.coop.views import Board
from tests.coop.play import PLACED, SNOW, CoopTable, ready_to_drive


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


def test_advice_to_place_another_character_first_is_put_in_words():
    state = CoopTable(SNOW).game.state
    offered, _lit = options(state)
    lit_for_the_cook = next(one for one in offered if one.keys[0].name == "crew 3")
    asking = Asking(state, offered, lit_for_the_cook)
    room = lit_for_the_cook.keys[-1].label
    view = asking.view(board(state, ["Ann"], 0, []), asking.start)
    assert (view.title, view.notes[-1]) == ("Pilot", f"I suggest Cook next: {room}.")


def percent(state, who):
    return round(100 * doubt.of_each(state)[who])


def best_odds(state):
    parties = (party for n in range(1, 7) for party in combinations(state.living, n))
    return round(100 * max(doubt.chance_of_winning(state, party) for party in parties))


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
    "time to know": lambda s, move, n: percent(s, move.who) == n > 0,
    "good enough": lambda s, _, n: base.ways_out(s) and best_odds(s) == n >= 15,
    "If you left now": lambda s, _, n: base.ways_out(s) and best_odds(s) == n <= 80,
    "best chance of winning": lambda s, _, n: best_odds(s) >= n,
    "behind, for the best": lambda s, move, _: move.who not in engine.apply(s, move).aboard,
    "still the best ones": lambda s, *_: all(s.character(who).last_room for who in s.living),
    "Everyone has a room": lambda s, *_: all(s.character(who).room for who in s.living),
    "worse than a storm": lambda s, *_: s.forecast is Sky.STORM,
    "could bring a storm": lambda s, *_: s.forecast is not Sky.STORM,
    "You can leave now": lambda s, *_: base.ways_out(s),
    "set the Alien loose": lambda s, *_: (
        not s.exposed and all(percent(s, w) < 50 for w in s.living)
    ),
    "Nobody is in doubt": lambda s, *_: all(percent(s, who) <= 2 for who in s.living),
    "may be left behind": lambda s, move, _: percent(s, move.who) > percent(s, move.to),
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
    assert len(checked) >= 13


def test_the_keys_are_first_taken_from_a_suspect_who_is_to_be_left_behind():
    clues = tuple(
        Clue(number, Area.UPPER, (Area.UPPER, *[Area.LOWER] * 5)) for number in range(1, 9)
    )
    state = ready_to_drive().game.state.but(clues=clues)
    promised = best_odds(state)
    assert (state.holders(Item.KEYS), promised > 85) == ((1,), True)
    while state.step is not Step.BOARD or options(state)[1].wishes != (moves.Done(),):
        state = reduce(engine.apply, options(state)[1].wishes, state)
    assert state.aboard == (2, 3, 4, 5, 6)
    assert round(100 * doubt.chance_of_winning(state, state.aboard)) == promised

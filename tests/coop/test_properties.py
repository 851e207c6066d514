"""What holds in every game, and how the dice fall."""

import itertools
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from random import Random

import pytest

from kiosk.coop.bots.simulate import play
from kiosk.coop.bots.strategy import BOTS, RandomBot
from kiosk.coop.host.board import board
from kiosk.coop.host.keys.options import options
from kiosk.coop.pieces import Face, Phase, Room, Way
from kiosk.coop.record import rulebook
from kiosk.coop.rules import chance, counters, dice, engine
from kiosk.coop.rules.editions import EDITIONS
from kiosk.coop.rules.moves import Correct, Finish, SetDie
from kiosk.coop.rules.numbers import DIFFICULTIES, BadNumber, defaults, limits, numbers
from kiosk.coop.rules.rooms import TANKS
from kiosk.coop.rules.state import Count, Spent
from kiosk.engine import record
from kiosk.games import games
from tests.benchmarks.difficulty import measure

MOST_MOVES = 3000


def totals(state):
    tanks = [tank.fuel for tank in TANKS.values()]
    fuel = sum(state[c] for c in (*tanks, Count.WAREHOUSE_FUEL, Count.OUTSIDE_FUEL, Spent.FUEL))
    gear = [item for one in state.crew for item in one.gear]
    return (
        fuel - state[Spent.FUEL_CARDS],
        state[Count.PANTRY] + state[Count.COOKED] + state[Spent.FOOD],
        sorted(
            state.secrets.weapons
            + state.secrets.depot
            + state.secrets.lost
            + (*gear, *state.discards)
        ),
        len(state.secrets.bag) + state[Count.BLOOD] + state[Spent.TOKENS],
    )


def check_ranges(state):
    for name, counter in counters.counters(state).items():
        assert counter.least <= counter.value <= counter.most, name
    assert len(state.dog_rooms) + state.kennelled <= state.dogs


@pytest.mark.parametrize("share", range(6))
@pytest.mark.slow
def test_games_end_conserve_everything_stay_in_range_and_replay(share):
    for seed in range(60 * share, 60 * share + 60):
        played_with = numbers(DIFFICULTIES[seed % 3], any_contact_turns=int(seed % 7 == 0))
        header = rulebook.header("ABC"[: seed % 3 + 1], played_with)
        lines, at_first = [record.write_line(header)], None
        game = play(rulebook.RULEBOOK.start(header), list(BOTS)[seed % len(BOTS)], Random(seed))
        for move, state in itertools.islice(game, MOST_MOVES):
            lines.append(record.write_line(rulebook.RULEBOOK.write_move(move)))
            at_first = at_first or totals(state)
            assert totals(state) == at_first, seed
            check_ranges(state)
        assert at_first[:2] == (27, 16)
        assert state.winner, seed
        assert record.read(lines, games().rulebooks).states[-1] == state


def assert_all_are_offered(state, offered):
    """But for a die that shows the same face as another, and where a card is a single touch."""
    first = {option.wishes[0] for option in offered}
    missing = {type(intent).__name__ for intent in engine.intents(state) if intent not in first}
    in_placement = (
        {"Expose", "Clear", *["Suspect"] * bool(state.met)}
        if state.phase is Phase.PLACEMENT
        else set()
    )
    during_a_strike = {"Kennel"} if state.phase is Phase.ALIEN else set()
    assert missing <= {SetDie.__name__, *in_placement, *during_a_strike}, state.step


@pytest.mark.parametrize("is_companion", [False, True])
@pytest.mark.slow
def test_no_correction_leaves_a_game_stuck_and_each_move_has_keys_of_its_own(is_companion):
    for seed in range(20):
        rng = Random(seed)
        state, bot = engine.start(numbers(), 2, is_companion=is_companion), RandomBot(rng)
        for _ in range(MOST_MOVES):
            offered = options(state)[0]
            routes = [tuple(key.name for key in option.keys) for option in offered]
            assert_all_are_offered(state, offered)
            assert len(set(routes)) == len(routes)
            assert not any(route[:n] in routes for route in routes for n in range(len(route)))
            name, counter = rng.choice(list(counters.counters(state).items()))
            if state.round and rng.random() < 0.15:
                move = Correct(
                    name, rng.randint(counter.least, min(counter.most, max(12, counter.least)))
                )
            else:
                move = chance.move_for(state, bot.intend(state), rng)
            if not isinstance(move, Finish) or rng.random() < 0.02:
                state = engine.apply(state, move)
            check_ranges(state)
            if state.winner:
                break
        assert state.winner, seed


def test_the_faces_pass_a_chi_squared_test_against_2_2_1_1():
    seen = Counter(dice.roll(60_000, numbers(), Random(1)))
    expected = dict(zip(Face, (20_000, 20_000, 10_000, 10_000), strict=True))
    # 7.81 is the 95th percentile, with three degrees of freedom.
    assert sum((seen[face] - n) ** 2 / n for face, n in expected.items()) < 7.81


def test_the_escape_odds_are_the_exact_ones():
    odds = [dice.chance_of_block(strength, numbers()) for strength in range(2, 10)]
    assert [round(float(100 * p), 1) for p in odds] == [0, 3.7, 11.1, 21.0, 32.0, 42.9, 53.2, 62.3]
    sides = [Face.USE, Face.USE, Face.REPAIR, Face.REPAIR, Face.SABOTAGE, Face.THREAT]
    blocks = sum(dice.blocks_escape(roll, numbers()) for roll in itertools.product(sides, repeat=5))
    assert Fraction(blocks, 6**5) == odds[3]


@pytest.mark.parametrize(("difficulty", "target"), [("easy", 0.72), ("hard", 0.27)])
@pytest.mark.slow
def test_each_difficulty_is_as_hard_as_it_says(difficulty, target):
    assert measure(difficulty, "sensible", 100)["won"] == pytest.approx(target, abs=0.12)


@pytest.mark.slow
def test_a_normal_game_has_a_middle_and_uses_the_whole_base():
    played = measure("normal", "sensible", 150)
    assert 0.38 < played["won"] < 0.6
    assert 6 <= played["rounds"] <= 9
    assert played["won early"] < 0.05 * played["won"]
    assert played["found in round 1"] < 0.15
    assert min(played[room.name] for room in Room) > 0.2
    assert played["three turns"] > 0.4
    assert min(played[way] for way in Way) > 0.05


@pytest.mark.parametrize("bot", ["never-tests", "neglects", "random"])
@pytest.mark.slow
def test_it_pays_to_test_and_to_look_after_the_base(bot):
    assert measure("normal", bot, 100)["won"] < 0.32


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.slow
def test_any_config_that_the_first_edition_took_still_plays_to_an_end_by_the_lit_keys(seed):
    rng, usual = Random(seed), defaults()
    old_keys = [key for key in list(usual)[: list(usual).index("contagion")] if key != "die_faces"]
    while True:
        changes = {key: odd_value(key, usual[key], rng) for key in rng.sample(old_keys, 8)}
        with suppress(BadNumber):
            for difficulty in DIFFICULTIES:
                numbers(difficulty, **{**EDITIONS[1].numbers, **changes})
            break
    state = engine.start(numbers(**changes), seed % 3 + 1)
    while not state.winner and state.round < 60:
        board(state, "ABC"[: state.players], 0, ())
        for wish in options(state)[1].wishes:
            state = engine.apply(state, chance.move_for(state, wish, rng))
    assert state.winner, changes


def odd_value(key, usual, rng):
    if isinstance(usual, list):
        return [rng.randint(0, 3) for _ in usual]
    least, most = limits(key)
    return rng.randint(least, min(most, 8))

"""What later editions of the rules have changed, and that the earlier are still as they were."""

import json
from dataclasses import asdict, replace
from pathlib import Path
from random import Random

import pytest

from kiosk.coop.advice.sensible import Bot
from kiosk.coop.bots.guests import CoopGuest
from kiosk.coop.pieces import Phase, Room
from kiosk.coop.plugin import CoopPlugin
from kiosk.coop.record.game import CoopGame
from kiosk.coop.record.rulebook import RULEBOOK
from kiosk.coop.rules import moves
from kiosk.coop.rules.moves import Assign, Done, Draw, Present, Resolve, Roll, SetDie, Suspect, Turn
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.rules.state import Step
from kiosk.coop.text.offers import FULL_GAME
from kiosk.coop.views import CoopAct, Outcome
from kiosk.engine import record
from tests.coop.owner import Owner
from tests.coop.play import (
    THREAT,
    USE,
    CoopTable,
    choices,
    companion,
    exposed,
    placed,
    placing,
    play,
    rolled,
    with_cubes,
)
from tests.rig import Rig

RELEASED = Path(__file__).parent / "first_edition"  # records that it wrote, with no numbers
# If a default changes, edition 1 must keep these. They are the first in `Numbers`.
FIRST_NUMBERS = (
    "[6,[2,2,1,1],4,4,14,5,16,6,6,4,12,18,[1,3,4,2],[2,3,3,3,2],8,6,5,1,1,3,1,1,0,0,1,8,1,[1,3,"
    "2],[1,1,2],[1,1,1],[2,1,0],[1,1,2],4,6,2,3,6,3,8,3,4,2,3,1,2,1,1,1,6,2,2,1,2,2,2,4"
)
SECOND = RELEASED.parents[1] / "engine/released/coop-1.jsonl"
EDITIONS = pytest.mark.parametrize("edition", [1, 2])


def at_the_first_roll(edition):
    return at_the_first_strike(edition, 0)


def at_the_first_strike(edition, strength):
    state = (
        exposed(companion(edition=edition), strength) if strength else companion(edition=edition)
    )
    return play(state, *[Done()] * (3 if edition == 1 else 1))


@EDITIONS
def test_the_first_cube_to_reach_the_threat_turns_though_a_test_has_found_an_alien(edition):
    state = rolled(THREAT, USE, USE, state=with_cubes(exposed(placed()), 5).but(edition=edition))
    assert play(state, choices(state)[-1]).character(1).turned == (edition == 2)


def test_of_two_cubes_that_reach_the_threat_in_one_placement_chance_turns_one():
    def met(edition):
        return placed(
            Room.RADIO, Room.RADIO, state=with_cubes(placing(), 5, 5).but(edition=edition)
        )

    assert (met(2).step, met(2).at_risk) == (Step.TURN, (1, 2))
    assert play(met(2), Turn(2)).living == (1, 3, 4, 5, 6)
    assert met(1).living == (2, 3, 4, 5, 6)


def test_in_the_companion_the_order_of_the_touches_does_not_say_who_turns():
    state = play(with_cubes(companion(), 5, 5), Suspect(2), Suspect(1))
    assert (state.phase, len(state.living)) == (Phase.PLACEMENT, 6)
    assert play(state, Done()).at_risk == (1, 2)


def test_the_companions_sleeper_lies_down_and_is_never_the_one_with_the_dice():
    state = play(at_the_first_roll(2), Roll((THREAT, USE, USE)))
    assert Assign(3) not in choices(play(state, SetDie(1, USE, sleeper=3)))
    assert {move.sleeper for move in choices(play(state, Assign(1)), SetDie)} == {2, 3, 4, 5, 6}
    assert Assign(3) in choices(play(state.but(edition=1), SetDie(1, USE)))


@EDITIONS
def test_the_companions_leader_can_stop_only_after_one_action(edition):
    state = at_the_first_roll(edition)
    assert (Done() in choices(state)) == (edition == 1)
    assert Done() in choices(play(state, Roll((USE,) * 3), Assign(1), Resolve()))


def test_the_companion_counts_nobody_twice_and_asks_only_where_the_answer_matters():
    state = play(at_the_first_strike(2, 4), Draw(Room.RADIO), Present(2))
    assert play(state, Draw(Room.BOILER)).strikes == ((Room.RADIO, 3), (Room.BOILER, 1))
    state = play(at_the_first_strike(2, 12), Draw(Room.RADIO), Present(2), Draw(Room.BOILER))
    assert choices(state, Present)[-1] == Present(4)
    state = play(
        state, Present(4), *map(Draw, (Room.KITCHEN, Room.ARMORY, Room.SNOW_CAT, Room.GENERATOR))
    )
    assert Done() in choices(play(state, Done())), "the Alien may have left nobody standing"
    old = play(at_the_first_strike(1, 4), Draw(Room.RADIO), Present(2), Draw(Room.BOILER))
    assert choices(old, moves.Present)[-1] == Present(6)


def test_a_header_that_leaves_out_its_edition_and_numbers_has_the_first_editions():
    state = RULEBOOK.start({"seats": ["Kim"]})
    written = json.dumps(list(asdict(state.numbers).values()), separators=(",", ":"))
    assert (state.edition, written[: len(FIRST_NUMBERS)]) == (1, FIRST_NUMBERS)


@pytest.mark.parametrize(
    ("name", "ended"),
    [
        ("escaped", ("escaped", 4, 7, 8)),
        ("no_crew", ("no_crew", 6, 1, 11)),
        ("companion", ("on_the_board", 1, 6, 6)),
    ],
)
def test_a_record_of_the_first_edition_ends_as_it_did(name, ended):
    lines = (RELEASED / f"{name}.jsonl").read_text().splitlines()
    end = record.read(lines, {"coop": RULEBOOK}).states[-1]
    assert (end.ending, end.round, end.threat, end.strength) == ended


@pytest.mark.parametrize("name", ["escaped", "no_crew", "companion"])
@pytest.mark.parametrize("kept", [4, 25, 50])
@pytest.mark.slow
def test_a_stored_game_of_the_first_edition_resumes_and_is_played_out_by_its_own_rules(name, kept):
    first, *played = (RELEASED / f"{name}.jsonl").read_text().splitlines()[:kept]
    table = CoopTable()
    stored = table.store.new_game("coop", first, {"by_hand": False})
    table.game = CoopGame(table.store, replace(stored, lines=[first, *played], told=len(played)))
    strategy = Owner(rounds=3) if name == "companion" else Bot(Random(1))
    player = CoopGuest(table.clock, table.touch, strategy, lambda: table.game.state, FULL_GAME)
    table.watchers.append(player.see)
    table.host()
    end = table.game.state
    assert (bool(end.winner), end.edition, end.numbers.room_size) == (True, 1, 3)
    assert not any(one.tokens for one in end.crew)


def test_a_header_of_the_second_edition_that_leaves_out_its_numbers_has_that_editions():
    easy = json.loads(SECOND.with_stem("coop-2").read_text().splitlines()[0])["numbers"]
    normal = {
        "boiler_burn": [1, 2, 2],
        "rescue_distance": 6,
        "food_cooked": 2,
        "contagion": [10, 2],
    }
    state = RULEBOOK.start({"seats": ["Kim"], "edition": 2})
    assert json.loads(json.dumps(asdict(state.numbers))).items() >= (easy | normal).items()


@pytest.mark.parametrize("kept", [4, 60, 150])
@pytest.mark.slow
def test_a_stored_game_of_the_second_edition_resumes_and_is_played_out_by_its_own_rules(kept):
    first, *played = SECOND.read_text().splitlines()[:kept]
    table = CoopTable()
    stored = table.store.new_game("coop", first, {"by_hand": False})
    table.game = CoopGame(table.store, replace(stored, lines=[first, *played], told=len(played)))
    player = CoopGuest(
        table.clock, table.touch, Bot(Random(1)), lambda: table.game.state, FULL_GAME
    )
    table.watchers.append(player.see)
    table.host()
    end = table.game.state
    assert (bool(end.winner), end.edition, end.numbers.room_size, end.clues) == (True, 2, 2, ())
    assert Step.FORECAST not in {state.step for state in table.game.states}


def test_again_after_a_game_of_the_first_edition_is_by_todays_rules(store):
    lines = (RELEASED / "escaped.jsonl").read_text().splitlines()
    stored = replace(store.new_game("coop", lines[0], {"by_hand": False}), lines=lines)
    rig = Rig()
    rig.when(Outcome, rig.touch, CoopAct.AGAIN)
    rig.run(CoopPlugin({}).resume(rig.room, store, Random(1), replace(stored, told=len(lines) - 1)))
    again = CoopGame(store, store.game())
    assert (again.state.edition, again.state.numbers) == (3, numbers())
    assert again.header["seats"] == json.loads(lines[0])["seats"]


def test_an_unknown_edition_is_refused(kiosk, tmp_path):
    (tmp_path / "r").write_text('{"format": 1, "game": "coop", "edition": 9, "seats": ["Kim"]}')
    result = kiosk("replay", tmp_path / "r")
    assert (result.returncode, "unknown edition 9" in result.stderr) == (2, True)

"""Learning a table's eye from its stored games."""

from contextlib import closing
from random import Random

import pytest

from kiosk.app.store_checks import CHECKS
from kiosk.engine import record
from kiosk.party import rules
from kiosk.party.balance import skill
from kiosk.party.bots.simulate import play
from kiosk.party.record.game import PartyGame
from kiosk.party.record.rulebook import GAME, RULEBOOK, header
from kiosk.party.rules import Options
from kiosk.storage.rows import StoredGame
from kiosk.storage.store import Store
from tests.party.table import EVERY_ROLE, store_a_game

FRIENDS = [f"Friend {letter}" for letter in "ABCDEFGHIJKL"]
STRANGERS = [f"Stranger {letter}" for letter in "ABCDEFGHIJKL"]
TWO_A_NIGHT = Options(victims=2, spare_tests=1)


@pytest.fixture
def store():
    with closing(Store(None, CHECKS)) as store:
        yield store


@pytest.fixture(scope="module")
def setup():
    with closing(Store(None)) as store:
        store_a_game(store, FRIENDS)
        return store.game().setup


@pytest.fixture
def keep(store, setup):
    def keep(games, eye, names=FRIENDS, seed=1, moves_short=0):
        rng = Random(seed)
        for _ in range(games):
            moves = [move for move, _ in play(rules.start(len(names), TWO_A_NIGHT), rng, eye)]
            fields = map(RULEBOOK.write_move, moves[: len(moves) - moves_short])
            lines = [*map(record.write_line, [header(names, TWO_A_NIGHT), *fields])]
            new = store.new_game(GAME, lines[0], setup)
            store.save_game(StoredGame(new.id, GAME, lines, setup, len(lines) - 1, open=False))

    return keep


def test_a_new_table_gets_the_starting_guess(store):
    assert skill.table_eye(store, FRIENDS) == skill.START


@pytest.mark.parametrize(("eye", "least", "most"), [(0.7, 0.6, 1.1), (3, 1.7, 3.3)])
def test_a_dozen_games_show_a_low_or_a_high_eye(store, keep, eye, least, most):
    keep(12, eye)
    assert least < skill.table_eye(store, FRIENDS) < most


@pytest.mark.parametrize(("eye", "seed"), [(0.7, 1), (0.7, 2), (2.5, 3), (2.5, 4), (1000, 5)])
def test_one_game_barely_moves_it(store, keep, eye, seed):
    keep(1, eye, seed=seed)
    assert 0 < abs(skill.table_eye(store, FRIENDS) - skill.START) < 0.35


def test_only_the_latest_dozen_count(store, keep):
    keep(12, 0.5)
    at_first = skill.table_eye(store, FRIENDS)
    keep(5, 1000)
    assert skill.table_eye(store, FRIENDS) > at_first
    keep(12, 0.5)
    assert skill.table_eye(store, FRIENDS) == at_first


def test_a_game_counts_if_most_of_these_players_sat_in_it_and_finished_it(store, keep):
    keep(2, 1000, names=FRIENDS[:6] + STRANGERS[:6])
    keep(2, 1000, moves_short=1)
    assert skill.table_eye(store, FRIENDS) == skill.START
    keep(2, 1000, names=[name.upper() for name in FRIENDS[:7] + STRANGERS[:5]])
    keep(1, 1)
    store.delete_game(store.game().id)
    assert skill.table_eye(store, FRIENDS) > skill.START


def test_its_work_does_not_grow_with_the_store(store, keep, monkeypatch):
    keep(1, 1000)
    keep(skill.LOOKS_BACK, 1, names=STRANGERS)
    monkeypatch.setattr(skill, "PartyGame", None)  # no other table's game is replayed
    assert skill.table_eye(store, FRIENDS) == skill.START
    monkeypatch.setattr(skill, "PartyGame", PartyGame)
    monkeypatch.setattr(skill, "LOOKS_BACK", skill.LOOKS_BACK + 1)
    assert skill.table_eye(store, FRIENDS) > skill.START


@pytest.mark.parametrize("options", [TWO_A_NIGHT, Options(roles=EVERY_ROLE, events=True)])
@pytest.mark.parametrize("eye", [1, 2])
@pytest.mark.slow
def test_given_games_enough_it_finds_the_eye_that_played_them(options, eye):
    rng, start, made = Random(1), rules.start(12, options), []
    for _ in range(200):
        moves, states = zip(*play(start, rng, eye), strict=True)
        made += skill.choices(zip((start, *states), moves, states, strict=False))
    assert skill.likeliest_eye(made) == pytest.approx(eye, rel=0.15)

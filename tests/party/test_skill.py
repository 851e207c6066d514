"""Learning a table's eye from its stored games."""

from contextlib import closing
from random import Random

import pytest

from kiosk.app.store_checks import CHECKS
from kiosk.engine import record
from kiosk.party import rules
from kiosk.party.balance import skill
from kiosk.party.bots.simulate import play, whole_game
from kiosk.party.record.game import PartyGame
from kiosk.party.record.rulebook import GAME, RULEBOOK, header
from kiosk.party.rules import Options
from kiosk.party.rules.moves import Vote
from kiosk.storage.rows import StoredGame
from kiosk.storage.store import Store
from tests.party.random_play import record_of
from tests.party.table import DAY_ONE, EVERY_ROLE, all_for, store_a_game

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


@pytest.mark.parametrize(("eye", "least", "most"), [(0.7, 0.5, 1), (3, 2.2, 4)])
def test_a_dozen_games_show_a_low_or_a_high_eye(store, keep, eye, least, most):
    keep(12, eye)
    assert least < skill.table_eye(store, FRIENDS) < most


@pytest.mark.parametrize(("eye", "least", "most"), [(0.5, 0.4, 1.1), (4, 1.6, 3.5)])
def test_two_games_move_it_by_a_step_or_more(store, keep, eye, least, most):
    keep(2, eye)
    assert least < skill.table_eye(store, FRIENDS) < most


def showing(*moves, levers_eye=None):
    played = record_of(FRIENDS, Options(), [*DAY_ONE, *moves])
    return skill.Showing.of(list(played.steps()), levers_eye)


def test_ballots_count_even_for_someone_who_is_not_tested():
    near, far = (showing(Vote({1: 3, 2: 3, 3: other, 5: other, 6: 3})) for other in (2, 7))
    assert skill.likeliest_eye([far]) < skill.START < skill.likeliest_eye([near])


def test_a_vote_counts_once_for_each_of_its_camps():
    as_one, split = showing(all_for(1, range(1, 7))), showing(Vote({1: 3, 2: 3, 3: 5, 4: 5}))
    assert [sum(pick.weight for pick in one.picks) for one in (as_one, split)] == [1, 2]


def test_a_result_counts_where_the_box_set_the_levers():
    lost, won = (skill.Showing([], innocent_won, skill.START) for innocent_won in (False, True))
    assert (
        skill.next_eye([lost, lost]) < skill.next_eye([lost]) < skill.START < skill.next_eye([won])
    )
    assert skill.next_eye([lost._replace(levers_eye=None)]) == pytest.approx(skill.START, abs=0.01)


def test_no_step_goes_against_the_side_that_has_just_lost():
    sharp = [skill.Pick(was_infected=True, chance=0.2)] * 10
    assert skill.likeliest_eye([skill.Showing(sharp, False, 1.5)]) > 2
    assert skill.next_eye([skill.Showing(sharp, False, 1.5)]) == 1.5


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
    rng, start = Random(1), rules.start(12, options)
    games = [skill.Showing.of(whole_game(start, rng, eye), None) for _ in range(200)]
    assert skill.likeliest_eye(games) == pytest.approx(eye, rel=0.15)

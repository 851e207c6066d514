"""The dogs' contagion, tests that go stale, and the odds that the players are shown."""

from collections import Counter
from random import Random

import pytest

from kiosk.coop.pieces import Contagion, Room, Way
from kiosk.coop.rules import chance, engine, moves
from kiosk.coop.rules.alien import doubt
from kiosk.coop.rules.moves import BloodTest, Done
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.rules.state import Count, Event, HowItEnded
from tests.coop.play import dealt, exposed, idle, placed, placing, play

HARMLESS, INFECTED = Contagion


def alone_with_a_dog(token, state=None):
    """The Pilot, who was tested human before."""
    state = placing(state or dealt(aliens=(), contagion=(3, 1))).change(1, tested_in=1)
    state = state.but(secrets=state.secrets._replace(contagion=(token, HARMLESS)))
    return placed(Room.ARMORY, state=state.but(dog_rooms=(Room.ARMORY,)))


@pytest.mark.parametrize("token", Contagion)
def test_a_dog_makes_a_clean_test_stale_and_only_another_test_shows_the_token(token):
    state = alone_with_a_dog(token)
    assert not state.character(1).is_cleared
    assert Event.STALE in [news.event for news in state.news]
    state = play(idle(state.add(Count.BLOOD, 1)), BloodTest(1))
    one = state.character(1)
    assert (one.turned, one.is_cleared) == (token is INFECTED, token is HARMLESS)


def test_nothing_that_the_players_see_or_hear_depends_on_the_token():
    assert alone_with_a_dog(INFECTED).public() == alone_with_a_dog(HARMLESS).public()


def test_someone_whom_a_dog_infected_is_an_alien_aboard():
    state = idle(alone_with_a_dog(INFECTED).but(sos=True).add(Count.RESCUE_STEPS, 9))
    assert play(state, moves.Escape(Way.RESCUE), Done()).ending is HowItEnded.ALIEN_ABOARD


def test_a_dead_alien_is_no_win_while_a_test_is_stale():
    state = exposed(placed(), 1)
    for who in state.living:
        state = state.change(who, tested_in=1)
    kill = moves.Correct("strength", 0)
    assert play(state, kill).ending is HowItEnded.ALIEN_KILLED
    assert not play(state.change(2, tokens=1), kill).ending


def test_an_empty_bag_leaves_a_test_good():
    state = dealt(contagion=(0, 0)).change(1, tested_in=1)
    assert doubt.meet_dog(state, 1).character(1).is_cleared


@pytest.mark.parametrize("alien_roles", [1, 2])
def test_the_odds_are_those_of_many_deals_that_went_the_same_way(alien_roles):
    """The Pilot and the Doctor meet a dog, the Pilot is found, and the Cook is cleared."""
    start, rng = engine.start(numbers(alien_roles=alien_roles, contagion=(30, 10))), Random(1)
    seen = Counter()
    while seen.total() < 1500:
        state = play(start, chance.draw(start, rng))
        state = doubt.test(doubt.test(doubt.meet_dog(doubt.meet_dog(state, 1), 2), 1), 3)
        if state.living == (2, 3, 4, 5, 6):
            seen[bool(state.secrets.not_human & set(state.living))] += 1
            known = state.public()
    assert 1 - doubt.chance_of_winning(known, known.living) == pytest.approx(
        seen[True] / 1500, abs=0.04
    )
    assert doubt.of_each(known)[3] == pytest.approx(0)

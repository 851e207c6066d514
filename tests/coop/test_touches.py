from statistics import median

import pytest

from tests.benchmarks import touches


@pytest.mark.slow
def test_an_ordinary_round_takes_16_touches_at_most():
    assert median(touches.full_game(16)) <= 16


def test_a_companions_round_in_which_all_six_act_takes_15_at_most():
    assert median(touches.companion(8)) <= 15

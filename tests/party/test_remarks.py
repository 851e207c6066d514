"""The box leads the talk. That it uses no secret to do so is shown in test_secrecy.py."""

from collections import Counter
from random import Random

import pytest

from kiosk.party import rules
from kiosk.party.bots import simulate
from kiosk.party.host.day.remarks import next_remark
from kiosk.party.host.day.talk import talk
from kiosk.party.host.party import Party
from kiosk.party.rules import Counted, Infect, Leave, Options, Phase, Vote
from kiosk.party.settings import Mode
from kiosk.party.text import flavour
from tests.benchmarks import variety
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable, all_for

DAY_THREE = (*DAY_ONE, all_for(1), Infect(5), Vote({1: 3, 2: 3, 3: 7, 6: 3, 7: 7}), Infect(6))


def remarks(count, *moves, **kind):
    party = PartyTable(*moves, seats=12, **kind).party
    return [next_remark(party).text for _ in range(count)]


def test_each_fact_is_given_once_a_day_and_each_is_true():
    assert remarks(7, *DAY_THREE) == [
        "At this rate, your last chance comes after 2 more nights.",
        "It was on day 1 that you cleared Ann. That is a long time here.",
        "Yesterday you cleared Cy. That was before last night.",
        "The last vote was decided by 1 ballot.",
        "Gus, you have been named more than once, and never tested.",
        "Ann, you voted to test an innocent. Tell us why.",
        "Who has been very quiet?",
    ]


def test_one_who_has_never_been_named_is_pointed_out_only_if_all_others_have_been():
    all_but_bo = Vote({1: 3, 2: 3, 3: 4, 4: 5, 5: 6, 6: 7, 7: 8, 8: 9, 9: 10, 10: 11, 11: 12})
    said = remarks(8, *DAY_ONE, all_for(1), Infect(5), all_but_bo, Infect(6))
    assert "Nobody has ever voted for Bo. I wonder why." in said


def test_no_last_chance_is_promised_where_the_next_night_ends_the_game():
    table = PartyTable(*DAY_ONE, Leave(1), Leave(3), seats=5)
    assert next_remark(table.party).text.startswith("At this rate, there is no last chance")


def test_who_cast_a_secret_ballot_is_never_remarked_on():
    assert not [text for text in remarks(60, *DAY_THREE, buttons=True) if "an innocent" in text]


def test_a_tie_is_remarked_on():
    moves = (
        *DAY_ONE,
        Vote({1: 2, 2: 1}),
        NO_VOTE,
        Infect(5),
        Vote({1: 2, 2: 1}),
        Vote({3: 1, 4: 2}),
    )
    assert "The last vote was a tie. Who gains from that?" in remarks(4, *moves, Infect(6))


def test_no_wording_comes_twice_while_another_is_left_even_across_a_restart():
    table, said = PartyTable(*DAY_ONE, seats=12), []
    wordings = len(flavour.NIGHTS_LEFT.wordings) + len(flavour.PROMPT.wordings)
    for _ in range(2 * wordings):
        said.append(next_remark(Party(table.room, table.game, Random(1), Random(1))).text)
    assert len(set(said[:wordings])) == wordings
    assert set(Counter(said).values()) == {2}


@pytest.mark.parametrize("seats", [7, 12])
def test_a_third_game_is_mostly_new_but_what_is_followed_with_shut_eyes_never_varies(seats):
    first, second, third = variety.evening(seats, Mode.FAIR, seed=seats)
    assert variety.share_heard(third.flavour, first.flavour + second.flavour) <= 0.4
    assert len(third.flavour) > 15
    assert all(len(phrase.wordings) == 1 for phrase in third.in_the_dark)
    assert len(third.in_the_dark) > 4


def test_a_long_talk_gets_a_remark_now_and_then_and_a_warning_before_its_end():
    table = PartyTable(*DAY_THREE, seats=12)
    table.perform(talk)
    *_, one, other, warning, time_is_up = (e.at for e in table.events if e.kind == "speak")
    assert 45 < other - one < 55
    assert warning - other > 10
    assert time_is_up - warning == pytest.approx(30, abs=0.5)
    assert table.heard("Thirty seconds left.") == 1


@pytest.mark.parametrize("counted", Counted)
@pytest.mark.parametrize("seats", [5, 8, 13])
def test_the_nights_left_are_those_that_the_rules_give(seats, counted):
    start = rules.start(seats, Options(last_chance=counted))
    for seed in range(10):
        for _, state in simulate.play(start, Random(seed)):
            if state.phase is Phase.VOTE and not state.last_chance:
                foretold, nights = rules.outlook(state).nights, 0
                while not state.last_chance and not state.winner:
                    state = rules.apply(state, NO_VOTE)
                    state, nights = rules.apply(state, Infect(state.innocent[0])), nights + 1
                assert nights == foretold

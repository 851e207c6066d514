"""Again: Fair moves with the evening, in steps that are said aloud, and never unasked."""

import re
from random import Random

import pytest

from kiosk.demo.runner import NAMES
from kiosk.engine.touches import Act, OnSeat
from kiosk.engine.views import Confirm
from kiosk.games import games
from kiosk.menus.home import home
from kiosk.party import rules
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.bots.simulate import simulate
from kiosk.party.record.game import PartyGame
from kiosk.party.rules import Options
from kiosk.party.rules.moves import Leave
from kiosk.party.rules.roles.role import Side
from kiosk.party.text import levers, lines
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import Talk
from kiosk.party.views.ending import Ending
from kiosk.party.views.lobby import RuleStep, Seating
from kiosk.party.views.night import Dusk
from kiosk.party.views.pause import PauseMenu, WhoLeaves
from tests.party.evening import evening
from tests.party.table import DAY_ONE, store_a_game
from tests.rig import NoUpkeep, Rig

TEN = list(NAMES[:10])


def lose(store, rig, games_to_lose, answer, seated=TEN, **settings):
    """Plays games in which nobody ever votes, and then starts one more."""
    store.keep_setting("party.settings", {"mode": "fair", "teach": False, **settings})
    minds = BotMinds(Random(1))
    minds.ballots = lambda voters, candidates: {}
    guests = Guests(rig.clock, rig, minds, seated)
    guests.delays[RuleStep] = 40

    def answer_by_now(view):
        if isinstance(view, Ending) and len(rig.shown(Ending)) <= games_to_lose:
            guests.errands.append((Ending, PartyAct.AGAIN))
        elif isinstance(view, RuleStep) and not view.odds:
            guests.errands.append((RuleStep, answer))
        elif isinstance(view, Talk) and len(rig.shown(Ending)) >= games_to_lose:
            rig.stop()

    rig.watchers += [answer_by_now, guests.see]
    rig.run(home(rig.room, store, Random(3), games(), NoUpkeep()))
    return [PartyGame(store, store.game(n + 1)).state for n in range(games_to_lose + 1)]


def test_a_side_that_keeps_losing_is_offered_help_which_is_said_once(store):
    *lost, latest = lose(store, rig := Rig(), 3, Act.GO)
    assert {end.winner for end in lost} == {Side.INFECTED}
    step = rig.shown(RuleStep)[-1]
    assert re.fullmatch(
        r"The infected have won \d games running. .* innocent some help.", step.reason
    )
    assert all(rig.heard(change) for change in step.changes)
    old, new = step.odds
    assert new.human_share > old.human_share
    assert rig.heard("I have changed the rules") == 1
    before, after = (
        simulate(10, range(300), end.options, Random(1), 1)["wins"][Side.INNOCENT]
        for end in (lost[0], latest)
    )
    assert after > before + 30


def test_a_step_that_is_turned_down_changes_nothing(store):
    played = lose(store, rig := Rig(), 3, Act.BACK)
    assert (len({end.options for end in played}), bool(rig.shown(RuleStep))) == (1, True)


@pytest.mark.parametrize("settings", [{"mode": "classic"}, {"eye": 1.5}])
def test_no_step_is_offered_in_classic_or_to_a_table_that_has_set_its_own_skill(store, settings):
    played = lose(store, rig := Rig(), 3, Act.GO, **settings)
    assert (len({end.options for end in played}), rig.shown(RuleStep)) == (1, [])


def again_without(store, leavers, answer, seats):
    store.keep_setting("party.settings", {"mode": "outpost"})
    errands = [(Talk, Act.PAUSE)]
    for seat in leavers:
        errands += [(PauseMenu, PartyAct.LEAVE), (WhoLeaves, OnSeat(seat)), (Confirm, Act.GO)]
    errands += [(Ending, PartyAct.AGAIN), (RuleStep, answer), (Seating, Act.BACK)]
    return evening(store, errands, seated=list(NAMES[:seats]))


def test_after_someone_has_left_the_table_is_asked_and_no_role_is_explained_again(store):
    rig = again_without(store, [2, 3, 4], Act.BACK, seats=11)
    first, second = (PartyGame(store, store.game(n)).state for n in (1, 2))
    assert "fewer of you" in rig.shown(RuleStep)[0].reason
    assert (second.seats, second.options) == (8, first.options)
    assert (rig.heard("secretly the Medic"), rig.heard("you may burn anyone")) == (1, 1)
    assert rig.heard("you hold the torch") == 2


def test_rules_that_too_few_are_left_for_must_change_or_the_seats_must(store):
    rig = again_without(store, [2], Act.BACK, seats=7)
    step = rig.shown(RuleStep)[0]
    assert (step.no, step.changes[-1]) == ("Change seats", lines.A_ROLE_IS_DROPPED.line().text)
    assert store.game().id == 1


def test_one_who_left_early_is_not_taught_again_on_another_night(store):
    store_a_game(store, NAMES[:6], moves=[*DAY_ONE, Leave(1), Leave(2), Leave(4)])
    assert not evening(store, until=Dusk, times=1, seated=list(NAMES[:6])).heard("Antarctica")


def test_a_step_that_gives_with_one_hand_is_told_apart_from_what_it_takes_with_the_other():
    before = rules.start(7, Options(one_test_on_day_one=False))
    after = rules.start(7, Options(extra_tests=1, head_start=True))
    told = {phrase for phrase, _n in levers.changes(before, after)}
    assert told & levers.helping(Side.INNOCENT, before, after) == {lines.TESTS_A_VOTE}
    assert told & levers.helping(Side.INFECTED, before, after) == told - {lines.TESTS_A_VOTE}

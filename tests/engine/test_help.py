"""Help lies over a screen, and takes nothing from the game under it."""

import pytest

from kiosk.engine.touches import Act, OnSeat
from kiosk.engine.views import Help
from kiosk.party.host.day.vote import hold_vote
from kiosk.party.host.script import host
from kiosk.party.text import help
from kiosk.party.views.channels import LapSlot, Sweep
from kiosk.party.views.day import Runoff, Talk
from kiosk.party.views.night import Dawn
from kiosk.party.views.practice import PracticeLook
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable


def test_help_in_the_middle_of_a_vote_loses_no_ballot():
    table = PartyTable(*DAY_ONE)
    table.touches(OnSeat(3), Act.HELP, Act.BACK)
    table.perform(hold_vote)
    assert [view.shown.text for view in table.shown(Help)] == [help.VOTE.text]
    assert (table.view.voter, table.view.counts) == (2, ((3, 1),))


def test_the_touch_that_closes_help_does_nothing_else_even_if_it_comes_twice():
    table = PartyTable(*DAY_ONE)
    table.touches(Act.HELP)
    for at in (2, 2.1):
        table.at(at, table.touch, OnSeat(3))
    table.perform(hold_vote)
    assert (table.view.voter, table.view.counts) == (1, ())


def test_help_stays_up_while_the_clock_runs_on_under_it():
    table = PartyTable(*DAY_ONE)
    table.when(Talk, table.touch, Act.HELP)
    table.when(Help, table.touch, Act.BACK, after=60)
    table.perform(host)
    shown = table.all("show")
    before, _, after = shown[shown.index(table.shown(Help)[0]) - 1 :][:3]
    assert before.seconds_left - after.seconds_left == pytest.approx(60, abs=1)


def test_help_at_night_pauses_it_so_that_nobody_misses_their_side():
    table = PartyTable().seat_guests(errands=[(LapSlot, Act.HELP)])
    table.stop_at(Talk)
    table.perform(host)
    assert table.heard("The game is paused. Everyone, close your eyes")
    assert table.heard("We take this night again")


def test_help_gives_way_to_a_sweep():
    table = PartyTable(*DAY_ONE, buttons=True).seat_guests(NO_VOTE)
    table.watchers.clear()
    table.when(Talk, table.touch, Act.HELP)
    for seat in range(1, 7):
        table.at(20, table.button, seat, True)
    table.perform(host)
    assert len(table.shown(Sweep)) == 7


def test_a_page_that_turns_by_itself_waits_for_whoever_is_reading_help():
    table = PartyTable()
    table.touches(Act.HELP)
    table.at(100, table.touch, Act.BACK)
    table.when(PracticeLook, table.stop)
    table.perform(host, learners=table.party.present)
    assert table.time_of("It copies people") >= 100


def test_a_touch_that_closes_help_counts_though_the_screen_under_it_has_just_changed():
    async def script():
        table.room.show(Dawn(ring))
        await table.room.wait(2)
        await table.room.ask(Runoff(ring))

    table = PartyTable(*DAY_ONE)
    ring = table.party.ring()
    table.touches(Act.HELP, Act.BACK, every=1.05)
    table.run(script())
    assert table.view == Runoff(ring)

"""People leave, arrive late, swap chairs and need more time."""

from itertools import pairwise

import pytest

from kiosk.engine.settings import Setting
from kiosk.engine.touches import Act, OnItem, OnSeat
from kiosk.engine.views import Confirm
from kiosk.games import games
from kiosk.party.channels import screen
from kiosk.party.host.script import host
from kiosk.party.rules import Infect, Leave, Phase, Side, Vote
from kiosk.party.rules.moves import Deal, Naming
from kiosk.party.rules.options import Options
from kiosk.party.rules.roles.watch import WATCH
from kiosk.party.views.channels import Drum, LapSlot
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import OpenBallot, Summons, Talk, Tally, Verdict, VoteClosed
from kiosk.party.views.ending import Ending, Finale, Flashback
from kiosk.party.views.lobby import Swap
from kiosk.party.views.night import Dusk, EyesShut, InfectedAwake
from kiosk.party.views.pause import PauseMenu, WhoLeaves, WhoNeedsTime
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable, all_for

LAST_CHANCE = (*DAY_ONE, NO_VOTE, Infect(5), NO_VOTE, Infect(6))
TIE = Vote({1: 2, 2: 3})


def in_the_pause(during, *touches):
    return [(during, Act.PAUSE), *touches]


def leaving(seat, during):
    asked = (PauseMenu, PartyAct.LEAVE), (WhoLeaves, OnSeat(seat))
    return in_the_pause(during, *asked, (Confirm, Act.GO))


def since_the_pause(table):
    """What has been said since the leaver's own farewell."""
    said = table.all("caption")
    return " ".join(
        said[max(n for n, text in enumerate(said) if "leave the station" in text) + 1 :]
    )


def test_when_a_player_must_go_in_mid_vote_it_is_dropped_and_taken_again():
    table = PartyTable(*DAY_ONE, buttons=True).seat_guests(errands=leaving(3, VoteClosed))
    table.stop_at(Tally)
    table.perform(host)
    assert table.moves[2:] == [Leave(3), NO_VOTE]
    assert table.heard("Cy, you leave the station. You were innocent")


@pytest.mark.parametrize("during", [Dusk, InfectedAwake, Drum])
def test_one_who_leaves_at_night_is_neither_called_nor_infected(during):
    table = PartyTable(*DAY_ONE, NO_VOTE).seat_guests(errands=leaving(1, during))
    table.stop_at(Talk)
    table.perform(host)
    assert table.moves[3:] == [Leave(1), Infect(3)]
    assert "Ann" not in since_the_pause(table)


def test_one_who_leaves_in_the_lap_is_not_waited_for():
    table = PartyTable(*DAY_ONE, NO_VOTE, buttons=True)
    table.seat_guests(Infect(3), errands=leaving(6, LapSlot))
    table.stop_at(Talk)
    table.perform(host)
    assert table.moves[3:] == [Infect(3), Leave(6)]
    assert (table.heard("Flo, look"), table.heard("Someone missed")) == (0, 0)


@pytest.mark.parametrize(("seat", "is_taken_again"), [(3, True), (5, False)], ids=["tied", "voter"])
def test_a_runoff_goes_on_without_a_voter_and_is_void_without_one_of_the_tied(seat, is_taken_again):
    table = PartyTable(*DAY_ONE, TIE).seat_guests(errands=leaving(seat, OpenBallot))
    table.stop_at(Dusk)
    table.perform(host)
    assert table.moves[3:] == [Leave(seat), NO_VOTE]
    assert table.party.name(seat) not in since_the_pause(table)
    assert table.heard("You must vote again") == is_taken_again
    assert not table.heard("earned")


def test_nobody_waits_for_the_blood_of_one_who_has_gone_nor_makes_them_the_accuser():
    table = PartyTable(*LAST_CHANCE).seat_guests(all_for(1), errands=leaving(1, Summons))
    table.stop_at(Tally, lambda view: len(view.ring.living) == 5)
    table.perform(host)
    assert (len(table.shown(Summons)), table.shown(Finale)) == (1, [])
    assert (table.game.state.phase, table.game.state.last_chance) == (Phase.VOTE, True)


def test_leaving_before_the_first_dawn_deals_a_new_game():
    table = PartyTable().seat_guests(errands=leaving(3, LapSlot))
    assert table.perform(host) is PartyAct.PEEKED


@pytest.mark.parametrize("seconds_left", [180, 1.2], ids=["early", "as the clock runs out"])
def test_the_last_infected_leaving_ends_the_game_once_with_no_day_after(seconds_left):
    table = PartyTable(*DAY_ONE, Leave(2)).seat_guests(errands=leaving(4, Talk))
    table.party.talk_left = seconds_left
    table.perform(host)
    assert table.game.state.winner is Side.INNOCENT
    assert table.heard("The innocent win") == 1
    shown = [type(view) for view in table.all("show")]
    assert set(shown[shown.index(Verdict) + 1 :]) == {Ending, Flashback}
    assert table.store.open_games() == []


def test_two_who_swap_chairs_by_day_swap_places_on_the_ring_in_the_lap_and_at_the_buttons():
    swap = (
        (PauseMenu, PartyAct.SWAP),
        (Swap, OnSeat(1)),
        (Swap, OnSeat(4)),
    )
    table = PartyTable(*DAY_ONE, buttons=True)
    table.seat_guests(all_for(5, [1]), errands=in_the_pause(Talk, *swap))
    table.stop_at(EyesShut)
    table.perform(host)
    assert [seat.chair for seat in table.shown(Dusk)[-1].ring.seats] == [4, 2, 3, 1, 5, 6]
    assert table.party.present == (4, 2, 3, 1, 5, 6)
    assert table.moves[2] == Vote({4: 5}), "the first chair's button is Di's now"


def test_the_pause_menu_changes_the_volume_and_the_pace_and_gives_one_player_more_time():
    heard = []
    changes = (
        *((PauseMenu, OnItem(number)) for number in (0, 1)),
        (PauseMenu, PartyAct.NEEDS_TIME),
        *((WhoNeedsTime, OnSeat(2)), (WhoNeedsTime, Act.BACK)),
    )
    table = PartyTable(*DAY_ONE, NO_VOTE).seat_guests(errands=in_the_pause(Dusk, *changes))
    table.room.pause_settings = [
        Setting("box", "volume", "Volume", {9: "9", 5: "5"}, apply=heard.append)
    ]
    table.stop_at(Talk)
    table.perform(host)
    assert (heard, table.shown(PauseMenu)[-1].settings) == (
        [5],
        ("Volume: 5", "Pace: Relaxed"),
    )
    shows = [event for event in table.events if event.kind == "show"]
    slots = [b.at - a.at for a, b in pairwise(shows) if isinstance(a.what, LapSlot)]
    usual = 1.35 * (screen.TO_FIND_THE_CARD + 4 * screen.A_WORD)
    assert slots == pytest.approx([usual, 2 * usual, usual, usual, usual, usual], abs=0.01)


def test_a_player_who_is_marked_as_leaving_in_the_last_test_gets_no_result():
    errands = [
        *((Summons, Act.PAUSE), (PauseMenu, PartyAct.LEAVE)),
        (WhoLeaves, OnSeat(6)),
    ]
    table = PartyTable(*DAY_ONE, all_for(2), Infect(5), all_for(4, [1]))
    table.seat_guests(all_for(5, [1]), errands=errands).perform(host)
    assert table.shown(Ending)[0].wins == (1, 0, 1, 0, 0, 0)
    results = games()["party"].summarise(table.store, table.store.game()).results
    assert [result.name for result in results] == ["Ann", "Bo", "Cy", "Di", "Ed"]


@pytest.mark.parametrize(
    "kind", [{}, {"buttons": True}, {"buzzers": True}, {"phones": range(1, 7)}]
)
@pytest.mark.parametrize("stored", [(), (Infect(5),)], ids=["before the victim", "after"])
def test_a_game_ends_if_everyone_is_marked_as_leaving_in_a_night(kind, stored):
    table = PartyTable(*DAY_ONE, NO_VOTE, **kind)
    for move in stored:
        table.game.play(move)
    table.game.change_setup(leaving=(1, 2, 3, 4, 5, 6))
    table.stop_at(Ending)
    table.perform(host)
    assert isinstance(table.view, Ending)


def test_nobody_is_told_that_they_cannot_hide_while_a_watch_who_has_left_may_guard_them():
    days = Deal({WATCH: 1}), *DAY_ONE, Leave(5), NO_VOTE, Naming({1: 3}), Leave(1)
    table = PartyTable(*days, seats=5, options=Options(roles=(WATCH,))).seat_guests(Infect(3))
    table.stop_at(Talk)
    table.perform(host)
    assert (table.heard("nowhere to hide"), table.heard("the Watch stopped an attack")) == (0, 1)

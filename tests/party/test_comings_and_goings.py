"""People leave, arrive late, swap chairs and need more time."""

from itertools import pairwise

import pytest

from kiosk.engine.settings import Setting
from kiosk.engine.touches import Act, OnItem, OnSeat
from kiosk.engine.views import Confirm
from kiosk.games import games
from kiosk.party import views
from kiosk.party.channels import lap
from kiosk.party.host.script import host
from kiosk.party.rules import Infect, Leave, Phase, Side, Vote, WalkOut
from kiosk.party.views import PartyAct
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable, all_for

LAST_CHANCE = (*DAY_ONE, NO_VOTE, Infect(5), NO_VOTE, Infect(6))
TIE = Vote({1: 2, 2: 3})


def in_the_pause(during, *touches):
    return [(during, Act.PAUSE), *touches]


def leaving(seat, during):
    asked = (views.PauseMenu, PartyAct.LEAVE), (views.WhoLeaves, OnSeat(seat))
    return in_the_pause(during, *asked, (Confirm, Act.GO))


def since_the_pause(table):
    """What has been said since the leaver's own farewell."""
    said = table.all("caption")
    return " ".join(
        said[max(n for n, text in enumerate(said) if "leave the station" in text) + 1 :]
    )


def test_when_a_player_must_go_in_mid_vote_it_is_dropped_and_taken_again():
    table = PartyTable(*DAY_ONE, buttons=True).seat_guests(errands=leaving(3, views.VoteClosed))
    table.stop_at(views.Tally)
    table.perform(host)
    assert table.moves[2:] == [Leave(3), NO_VOTE]
    assert table.heard("Cy, you leave the station. You were innocent")


@pytest.mark.parametrize("during", [views.Dusk, views.InfectedAwake, views.Drum])
def test_one_who_leaves_at_night_is_neither_called_nor_infected(during):
    table = PartyTable(*DAY_ONE, NO_VOTE).seat_guests(errands=leaving(1, during))
    table.stop_at(views.Talk)
    table.perform(host)
    assert table.moves[3:] == [WalkOut(1), Infect(3)]
    assert "Ann" not in since_the_pause(table)


def test_one_who_leaves_in_the_lap_is_not_waited_for():
    table = PartyTable(*DAY_ONE, NO_VOTE, buttons=True)
    table.seat_guests(Infect(3), errands=leaving(6, views.LapSlot))
    table.stop_at(views.Talk)
    table.perform(host)
    assert table.moves[3:] == [Infect(3), Leave(6)]
    assert (table.heard("Flo, look"), table.heard("Someone missed")) == (0, 0)


@pytest.mark.parametrize(("seat", "is_taken_again"), [(3, True), (5, False)], ids=["tied", "voter"])
def test_a_runoff_goes_on_without_a_voter_and_is_void_without_one_of_the_tied(seat, is_taken_again):
    table = PartyTable(*DAY_ONE, TIE).seat_guests(errands=leaving(seat, views.OpenBallot))
    table.stop_at(views.Tally)
    table.perform(host)
    assert table.moves[3:] == [WalkOut(seat), NO_VOTE]
    assert table.party.name(seat) not in since_the_pause(table)
    assert table.heard("You must vote again") == is_taken_again
    assert not table.heard("earned")


def test_nobody_waits_for_the_blood_of_one_who_has_gone_nor_makes_them_the_accuser():
    table = PartyTable(*LAST_CHANCE).seat_guests(all_for(1), errands=leaving(1, views.Summons))
    table.stop_at(views.VoteClosed, lambda view: view.voters == 5)
    table.perform(host)
    assert (len(table.shown(views.Summons)), table.shown(views.Finale)) == (1, [])
    assert (table.game.state.phase, table.game.state.last_chance) == (Phase.VOTE, True)


def test_leaving_before_the_first_dawn_deals_a_new_game():
    table = PartyTable().seat_guests(errands=leaving(3, views.LapSlot))
    assert table.perform(host) is PartyAct.PEEKED


@pytest.mark.parametrize("seconds_left", [180, 1.2], ids=["early", "as the clock runs out"])
def test_the_last_infected_leaving_ends_the_game_once_with_no_day_after(seconds_left):
    table = PartyTable(*DAY_ONE, Leave(2)).seat_guests(errands=leaving(4, views.Talk))
    table.party.talk_left = seconds_left
    table.perform(host)
    assert table.game.state.winner is Side.INNOCENT
    assert table.heard("The innocent win") == 1
    shown = [type(view) for view in table.all("show")]
    assert set(shown[shown.index(views.Verdict) + 1 :]) == {views.Ending, views.Flashback}
    assert table.store.open_games() == []


def test_two_who_swap_chairs_by_day_swap_places_on_the_ring_in_the_lap_and_at_the_buttons():
    swap = (
        (views.PauseMenu, PartyAct.SWAP),
        (views.Swap, OnSeat(1)),
        (views.Swap, OnSeat(4)),
    )
    table = PartyTable(*DAY_ONE, buttons=True)
    table.seat_guests(all_for(5, [1]), errands=in_the_pause(views.Talk, *swap))
    table.stop_at(views.EyesShut)
    table.perform(host)
    assert [seat.chair for seat in table.shown(views.Dusk)[-1].ring.seats] == [4, 2, 3, 1, 5, 6]
    assert table.party.present == (4, 2, 3, 1, 5, 6)
    assert table.moves[2] == Vote({4: 5}), "the first chair's button is Di's now"


def test_the_pause_menu_changes_the_volume_and_the_pace_and_gives_one_player_more_time():
    heard = []
    changes = (
        *((views.PauseMenu, OnItem(number)) for number in (0, 1)),
        (views.PauseMenu, PartyAct.NEEDS_TIME),
        *((views.WhoNeedsTime, OnSeat(2)), (views.WhoNeedsTime, Act.BACK)),
    )
    table = PartyTable(*DAY_ONE, NO_VOTE).seat_guests(errands=in_the_pause(views.Dusk, *changes))
    table.room.pause_settings = [
        Setting("box", "volume", "Volume", {9: "9", 5: "5"}, apply=heard.append)
    ]
    table.stop_at(views.Talk)
    table.perform(host)
    assert (heard, table.shown(views.PauseMenu)[-1].settings) == (
        [5],
        ("Volume: 5", "Pace: Relaxed"),
    )
    shows = [event for event in table.events if event.kind == "show"]
    slots = [b.at - a.at for a, b in pairwise(shows) if isinstance(a.what, views.LapSlot)]
    usual = 1.35 * lap.TO_LOOK
    assert slots == pytest.approx([usual, 2 * usual, usual, usual, usual, usual], abs=0.01)


def test_a_player_who_is_marked_as_leaving_in_the_last_test_gets_no_result():
    errands = [
        *((views.Summons, Act.PAUSE), (views.PauseMenu, PartyAct.LEAVE)),
        (views.WhoLeaves, OnSeat(6)),
    ]
    table = PartyTable(*DAY_ONE, all_for(2), Infect(5), all_for(4, [1]))
    table.seat_guests(all_for(5, [1]), errands=errands).perform(host)
    assert table.shown(views.Ending)[0].wins == (1, 0, 1, 0, 0, 0)
    results = games()["party"].summarise(table.store, table.store.game()).results
    assert [result.name for result in results] == ["Ann", "Bo", "Cy", "Di", "Ed"]

import json
from itertools import pairwise

import pytest

from kiosk.engine.seats import Buzz
from kiosk.engine.touches import Act
from kiosk.party.channels import screen
from kiosk.party.host.night.dark import night, repeat
from kiosk.party.host.script import host
from kiosk.party.rules import Infect, Leave, Side
from kiosk.party.settings import Player
from kiosk.party.views.channels import Drum, LapSlot, Sweep
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import Talk
from kiosk.party.views.night import Dusk, EyesShut, Taken
from kiosk.party.views.pause import PauseMenu
from kiosk.voice.effects import Effect
from tests.party.table import DAY_ONE, EVERYTHING, NO_VOTE, PartyTable, Plan

DUSK_TWO = (*DAY_ONE, NO_VOTE)
TABLES = pytest.mark.parametrize(
    "kind",
    [{}, {"buttons": True}, {"quick_nights": False}, {"buttons": True, "quick_nights": True}],
    ids=["touch", "buttons", "careful", "quick-buttons"],
)


def told(table):
    """What each seat last saw of itself: whether it is infected, and who was taken."""
    seen = {look.seat.number: look.secret for look in table.shown(LapSlot) if look.secret}
    return {seat: (s.infected, s.taken[0].name if s.taken else None) for seat, s in seen.items()}


@TABLES
def test_on_the_first_night_all_touch_a_name_in_a_lap_and_another_tells_the_two_infected(
    kind,
):
    table = PartyTable(**kind).seat_guests(*DAY_ONE)
    table.perform(night)
    assert table.moves == list(DAY_ONE)
    assert {seat: side for seat, side in told(table).items() if side[0]} == {
        2: (True, "Di"),
        4: (True, None),
    }
    assert (table.heard("Ann, look"), table.heard("If you are infected")) == (2, 0)
    assert table.time_of("Night falls") < table.time_of("Ann, look and touch")
    assert json.loads(table.store.game().lines[-1])["picks"]["2"] == 4


@TABLES
def test_the_aware_learn_who_was_taken_and_the_newest_learns_no_name(kind):
    table = PartyTable(*DUSK_TWO, **kind).seat_guests(Infect(6))
    table.perform(night)
    innocent, aware, newest = (False, None), (True, "Flo"), (True, None)
    assert told(table) == {1: innocent, 2: aware, 3: innocent, 4: aware, 5: innocent, 6: newest}


@TABLES
def test_a_missing_choice_is_asked_for_again_and_then_the_table_is_told(kind):
    table = PartyTable(*DUSK_TWO, **kind)
    table.when(Dusk, table.touch, Act.GO)
    table.perform(night)
    again = ("I still need a name", "Someone has not pressed", "I call you again")
    assert (sum(map(table.heard, again)), table.heard("chance will choose")) == (1, 1)
    assert table.game.known.day == 2


@TABLES
def test_nothing_is_rendered_in_the_dark_and_the_wind_covers_all_of_it(kind):
    table = PartyTable(**kind).seat_guests(*DAY_ONE)
    table.perform(night)
    falls, breaks = table.time_of("Night falls"), table.time_of("The day breaks")
    assert not [event for event in table.events if event.kind == "render" and event.at >= falls]
    wind = [(event.at, event.what) for event in table.events if event.kind == "loop"]
    assert wind == [(falls, (Effect.WIND, 0.75)), (breaks, (Effect.WIND, 0))]


def test_a_night_waits_for_the_ready_touch():
    table = PartyTable(*DUSK_TWO)
    table.perform(night)
    assert isinstance(table.view, Dusk)
    assert table.moves == list(DUSK_TWO)


def test_a_table_too_large_to_reach_the_box_gets_laps_and_is_told_of_phones():
    table = PartyTable(*DUSK_TWO, seats=11).seat_guests(Infect(6))
    table.guests.delays[Dusk] = 60
    table.perform(night)
    assert (table.shown(Drum), table.moves[-1]) == ([], Infect(6))
    assert table.time_of("Phones would be quicker") < table.time_of("Night falls")


@pytest.mark.parametrize("kind", [{}, {"buttons": True}, {"quick_nights": False}], ids=str)
def test_the_infected_see_each_other_marked_among_the_victims_and_nobody_else_does(kind):
    table = PartyTable(*DUSK_TWO, **kind).seat_guests(Infect(6))
    table.perform(night)
    together = {view.allies for view in table.shown(Drum | Sweep)}
    in_turn = {
        v.seat.number: v.secret.allies for v in table.shown(LapSlot) if v.secret and v.secret.allies
    }
    assert (together, in_turn) in [({(2, 4)}, {}), (set(), {2: (4,), 4: (2,)})]


@pytest.mark.parametrize(("misses", "laps", "gives_up"), [(0, 1, 0), (1, 2, 0), (2, 2, 1)])
def test_one_who_never_holds_their_button_has_the_lap_repeated_for_all_unnamed(
    misses, laps, gives_up
):
    def button(seat, down):
        if seat != 6 or table.heard("Flo, look") > misses or not isinstance(table.view, LapSlot):
            press(seat, down)

    table = PartyTable(*DUSK_TWO, buttons=True).seat_guests(Infect(6))
    press, table.button = table.button, button
    table.perform(night)
    assert table.heard("Ann, look") == table.heard("Flo, look") == table.heard("Flo") == laps
    assert (table.heard("Someone missed"), table.heard("still not seen")) == (laps - 1, gives_up)


def test_the_night_sweep_is_counted_aloud_without_names_and_has_a_fresh_order():
    table = PartyTable(*DUSK_TWO, seats=9, buttons=True).seat_guests(Infect(6), NO_VOTE, Infect(7))
    table.stop_at(Talk, lambda view: view.ring.day == 3)
    table.perform(host)
    beats = [e for e in table.events if isinstance(e.what, Sweep) and e.what.at_night]
    order = [beat.what.seat for beat in beats if beat.what.seat]
    assert sorted(order[:9]) == sorted(order[9:]) == list(range(1, 10))
    assert sorted(order[:9]) != order[:9] != order[9:]
    spoken = {event.at: event.what for event in table.events if event.kind == "caption"}
    assert [spoken[b.at] for b in beats if b.what.seat] == [str(n) for n in range(1, 10)] * 2


def test_every_slot_of_a_lap_is_as_long_as_the_next_with_a_blank_between():
    players = [Player(name) for name in ("A", "Maximiliana-Rose", "Cy", "Di", "Ed")]
    table = PartyTable(*DAY_ONE, players=players).seat_guests()
    table.perform(repeat)
    shows = [event for event in table.events if event.kind == "show"]
    slots = [(a, b) for a, b in zip(shows, shows[1:], strict=False) if isinstance(a.what, LapSlot)]  # noqa: RUF007
    assert [look.what.seat.number for look, _ in slots] == [1, 2, 3, 4, 5]
    assert {(round(blank.at - look.at, 3), blank.what) for look, blank in slots} == {
        (round(screen.TO_FIND_THE_CARD + 4 * screen.A_WORD, 3), EyesShut())
    }
    assert min(b.at - blank.at for (_, blank), (b, _) in pairwise(slots)) > 2


def test_with_buttons_a_side_shows_only_while_that_seats_own_is_held():
    table = PartyTable(*DAY_ONE, buttons=True)
    table.when(Dusk, table.touch, Act.GO)
    for seat, down, after in ((3, True, 0.3), (2, True, 1), (2, False, 2)):
        table.when(
            LapSlot, table.button, seat, down, after=after, where=lambda v: v.seat.number == 2
        )
    table.perform(repeat)
    shown = [bool(look.secret) for look in table.shown(LapSlot) if look.seat.number == 2]
    assert shown[:3] == [False, True, False]


def test_a_player_with_a_dead_button_can_touch_to_see_their_side():
    table = PartyTable(*DAY_ONE, buttons=True)
    table.when(Dusk, table.touch, Act.GO)
    table.when(LapSlot, table.touch, PartyAct.SHOW_SIDE)
    table.perform(repeat)
    assert told(table) == {1: (False, None)}


def test_in_a_choosing_lap_everyone_touches_and_the_record_keeps_the_suspicions():
    class Suspicious(Plan):
        def night_picks(self, seat, living, most):
            return [6] if seat in (2, 4) else [2]

    table = PartyTable(*DUSK_TWO, quick_nights=False).seat_guests(Infect(6), plan=Suspicious)
    table.perform(night)
    picks = json.loads(table.store.game().lines[-1])["picks"]
    assert picks == {"1": 2, "2": 6, "3": 2, "4": 6, "5": 2, "6": 2}


def test_those_who_are_out_get_no_slot_and_are_not_offered():
    table = PartyTable(*DAY_ONE, Leave(3), NO_VOTE).seat_guests(Infect(6))
    table.perform(night)
    assert all(3 not in [s.number for s in (v.seat, *v.choices)] for v in table.shown(LapSlot))


def test_a_neighbour_is_asked_to_tap_whoever_is_hard_of_hearing():
    players = [Player("Ann", True), Player("Bo", True), Player("Cy"), Player("Di"), Player("Ed")]
    table = PartyTable(players=players)
    table.perform(night)
    assert table.heard("Ed, you are listening for Ann")
    assert table.heard("Cy, you are listening for Bo")


def test_a_name_that_cannot_be_said_is_given_a_number_before_eyes_close():
    table = PartyTable(players=[Player(name) for name in ("Ann", "🐧", "Cy", "Di", "Ed")])
    table.seat_guests().perform(night)
    assert table.time_of("🐧 (Seat 2), I will call you by") < table.time_of("Night falls")
    assert ("Seat 2", "look.") in table.all("speak")


def test_the_last_innocent_is_taken_without_a_whole_night():
    table = PartyTable(*DAY_ONE, Leave(5), Leave(6), Leave(3), NO_VOTE).seat_guests()
    table.perform(night)
    assert table.game.known.winner is Side.INFECTED
    assert not table.shown(LapSlot)


def test_with_no_sound_the_box_warns_before_eyes_close():
    table = PartyTable(*DUSK_TWO)
    table.faults = ("No sound device",)
    table.perform(night)
    assert "no sound" in table.view.warning


def test_a_pause_after_the_victim_is_stored_keeps_them_and_does_not_wake_the_infected_again():
    table = PartyTable(*DUSK_TWO, buttons=True).seat_guests(Infect(1))
    table.when(LapSlot, table.touch, Act.PAUSE, where=lambda look: look.seat.number == 3)
    table.stop_at(Talk)
    table.perform(host)
    assert table.moves[3:] == [Infect(1)]
    assert (table.heard("Night falls"), table.heard("If you are infected, open your eyes")) == (
        2,
        1,
    )
    assert table.time_of("close your eyes, and sit back") < table.time_of(
        "Everyone, open your eyes"
    )
    assert told(table)[4] == (True, "Ann")


def test_a_pause_before_the_victim_is_stored_drops_the_presses():
    table = PartyTable(*DUSK_TWO, buttons=True).seat_guests(Infect(1))

    def change_of_heart():
        table.plan.moves[3] = Infect(5)
        table.touch(Act.PAUSE)

    table.when(Sweep, change_of_heart, after=1.2, where=lambda sweep: sweep.seat == 1)
    table.stop_at(Talk)
    table.perform(host)
    assert table.moves[3:] == [Infect(5)]


@TABLES
def test_all_that_is_said_is_captioned_and_was_rendered_ahead(kind):
    table = PartyTable(**kind).seat_guests(*EVERYTHING)
    table.perform(host, learners=table.party.present)
    assert table.moves == list(EVERYTHING)
    for caption, speech in zip(table.events, table.events[1:], strict=False):
        if speech.kind == "speak" and speech.what:
            assert caption.kind == "caption"
            assert all(part in caption.what for part in speech.what)
            assert table.promised.issuperset(speech.what)


def signals(table):
    """Each signal, as the seats that pulsed and the seats that were steady."""
    patterns = [pulses for pulses, _ in table.all("buzz") if pulses]
    return [
        [[int(n[1]) for n in p if p[n] is kind] for kind in (Buzz.PULSING, Buzz.STEADY)]
        for p in patterns
    ]


def test_with_buzzers_the_signal_tells_every_living_seat_and_so_does_its_repeat():
    errands = [(Talk, PartyAct.REPEAT)]
    table = PartyTable(buzzers=True).seat_guests(*DAY_ONE, Leave(6), errands=errands)
    table.stop_at(Sweep, lambda view: not view.at_night)
    table.perform(host)
    assert signals(table) == [[[2], [1, 3, 4, 5, 6]], [[2, 4], [1, 3, 5, 6]], [[2, 4], [1, 3, 5]]]
    assert [view.seats[0].name for view in table.shown(Taken)] == ["Di"]
    assert not table.shown(LapSlot)


def test_a_pause_stops_the_buzzers_and_the_infected_still_learn_who_was_taken():
    table = PartyTable(*DUSK_TWO, buzzers=True).seat_guests(Infect(6))
    table.when(Taken, table.touch, Act.PAUSE, after=5)
    table.stop_at(Talk)
    table.perform(host)
    began, stopped = [event for event in table.events if event.kind == "buzz"][:2]
    assert (stopped.what, stopped.at < began.at + 3) == (({}, 0), True)
    assert told(table)[2] == (True, "Flo")


@pytest.mark.parametrize("comes_back", [True, False])
def test_a_lost_pod_pauses_the_game_which_goes_on_with_it_or_by_touch(comes_back):
    table = PartyTable(*DUSK_TWO, buzzers=True).seat_guests(Infect(6))
    plugged_in = table.stations

    def plug(stations):
        table.stations = stations
        table.room.on_hardware_change()

    table.when(Sweep, plug, plugged_in[:3])
    table.guests.delays[PauseMenu] = 20
    if comes_back:
        table.when(PauseMenu, plug, plugged_in[::-1], after=12)
    table.stop_at(Talk)
    table.perform(host)
    assert table.shown(PauseMenu)[0].note == "Unplugged: 3 seats, from Di."
    assert (table.heard("are unplugged"), table.heard("are back")) == (1, comes_back)
    assert table.moves[-1] == Infect(6)
    assert signals(table) == [[[2, 4, 6], [1, 3, 5]]] * comes_back

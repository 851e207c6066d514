"""Buttons and motors, on gpiozero's mock pins and a virtual clock."""

import asyncio
import sys
from contextlib import closing
from random import Random

import pytest
from gpiozero import InputDevice
from gpiozero.pins.mock import MockFactory, MockPin

from hardware.debounce import Debouncer
from hardware.pins import PinError
from hardware.seats import SeatHardware
from hardware.station import Wiring
from kiosk.engine.live_table import LiveTable
from kiosk.engine.seats import Buzz
from kiosk.engine.touches import Act, OnUnfinished
from kiosk.games import games
from kiosk.menus.home import home
from kiosk.menus.views import Home
from kiosk.party.lobby.claiming import claim_stations
from kiosk.party.settings import Player, Settings, Stations
from kiosk.party.views.common import PartyAct
from kiosk.party.views.lobby import Claim, ClickCheck
from kiosk.party.views.pause import PauseMenu
from kiosk.voice.phrases import roll_call
from tests.hardware.contacts import CHATTER, SPIKES
from tests.party.table import PartyTable
from tests.rig import NoUpkeep, Rig

pytestmark = pytest.mark.usefixtures("no_pods")


class StampedPin(MockPin):
    """Its edges carry the virtual clock's time, as a real pin's carry the kernel's."""

    def _change_state(self, value):
        changed = super()._change_state(value)
        self._last_change = self.factory.ticks()
        return changed


def on_mock_pins(wirings, script):
    """Runs `script(rig, seats, factory)`, and five seconds more."""
    rig, factory = Rig(), MockFactory(pin_class=StampedPin)
    factory.ticks = rig.clock.time

    async def run():
        with closing(SeatHardware(wirings, rig.clock, factory=factory)) as seats:
            script(rig, seats, factory)
            await asyncio.sleep(5)
        await asyncio.sleep(0)

    rig.run(run())


def reports(*edges):
    """What GPIO6 reports, in milliseconds, when its contact flips at these."""
    seen = []

    def flip(rig, seats, factory):
        seats.on_button = lambda *edge: seen.append(edge)
        for number, at in enumerate(edges):
            pin = factory.pin(6)
            rig.at(1 + at / 1000, pin.drive_high if number % 2 else pin.drive_low)

    on_mock_pins([Wiring(5), Wiring(6)], flip)
    assert all(station == "GPIO6" for station, _, _ in seen)
    return [(down, round((at - 1) * 1000)) for _, down, at in seen]


def test_a_contact_that_chatters_for_20_ms_gives_one_press_timed_at_its_first_edge():
    assert reports(*CHATTER, *(300 + at for at in CHATTER)) == [(True, 0), (False, 300)]


def test_a_quick_60_ms_tap_counts():
    assert reports(0, 60) == [(True, 0), (False, 60)]
    assert reports(*CHATTER, 60) == [(True, 0), (False, 60)]


def test_a_5_ms_spike_neither_presses_nor_releases():
    assert reports(0, 5) == []
    assert reports(0, 200, 205) == [(True, 0)]


def test_a_short_tap_with_a_dropout_in_it_is_one_press_and_a_train_of_spikes_is_none():
    assert reports(0, 18, 21, 40) == [(True, 0), (False, 40)]
    assert reports(*SPIKES) == []


def test_edges_that_arrive_late_and_together_keep_their_own_times():
    seen = []
    debouncer = Debouncer(lambda *change: seen.append(change))
    for down, at in [(True, 1), (False, 1.005), (True, 2), (False, 2.06)]:
        debouncer.edge(down, at)
    debouncer.settle()
    assert seen == [(True, 2), (False, 2.06)]


def test_steady_and_pulsing_start_and_end_together_and_by_themselves():
    levels = []

    def signal(rig, seats, factory):
        seats.buzz({"GPIO5": Buzz.STEADY, "key a": Buzz.PULSING}, 2.7)
        for at in (0.001, 0.45, 0.75, 2.699, 2.701):
            rig.at(at, lambda: levels.append([int(factory.pin(pin).state) for pin in (12, 13, 16)]))

    on_mock_pins([Wiring(5, 12), Wiring("a", 13), Wiring(6, 16)], signal)
    assert levels == [[1, 1, 0], [1, 0, 0], [1, 1, 0], [1, 1, 0], [0, 0, 0]]


async def test_motors_are_off_at_the_start_and_after_an_error():
    factory = MockFactory()
    motor = factory.pin(12)
    motor.output_with_state(1)  # as a crash would have left it

    def fail_in_mid_buzz():
        with closing(
            SeatHardware([Wiring(5, 12)], asyncio.get_running_loop(), factory=factory)
        ) as seats:
            assert not motor.state
            seats.buzz({"GPIO5": Buzz.STEADY}, 60)
            assert motor.state
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        fail_in_mid_buzz()
    assert not motor.state


def test_a_key_that_repeats_is_one_press():
    seen = []

    def hold(rig, seats, factory):
        seats.on_button = lambda *edge: seen.append(edge[:2])
        for down in (True, True, True, False, False):
            seats.on_key("2", down)

    on_mock_pins([Wiring("2")], hold)
    assert seen == [("key 2", True), ("key 2", False)]


async def test_a_press_on_another_thread_is_reported_on_the_loop():
    factory, seen = MockFactory(), asyncio.Queue()
    with closing(SeatHardware([Wiring(5)], asyncio.get_running_loop(), factory=factory)) as seats:
        seats.on_button = lambda *edge: seen.put_nowait(edge)
        await asyncio.to_thread(factory.pin(5).drive_low)
        assert (await seen.get())[:2] == ("GPIO5", True)


async def test_a_pin_in_use_is_named_with_the_fix_and_the_others_are_let_go():
    factory = MockFactory()
    with InputDevice(6, pin_factory=factory):
        with pytest.raises(PinError, match=r"GPIO6, the button of seat 2.*free pin"):
            SeatHardware([Wiring(5), Wiring(6)], asyncio.get_running_loop(), factory=factory)
        InputDevice(5, pin_factory=factory).close()


async def test_with_no_pin_library_there_is_an_error_and_no_switch_to_mock_pins(monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    with pytest.raises(PinError, match=r"GPIO5, the button of seat 1.*installs lgpio"):
        SeatHardware([Wiring(5)], asyncio.get_running_loop())


def at_the_table(buttons, script):
    """The real room on mock pins. `script(rig, factory)` returns what the host is to do."""
    rig, factory = Rig(), MockFactory(pin_class=StampedPin)
    factory.ticks = rig.clock.time

    async def run():
        with closing(
            SeatHardware([Wiring(pin) for pin in buttons], rig.clock, factory=factory)
        ) as seats:
            rig.room = LiveTable(rig, rig, rig.clock, seats)
            seats.on_button = rig.room.on_button
            rig.at(120, rig.stop)
            return await script(rig, factory)

    return rig, rig.run(run())


def tap(rig, factory, pin, at):
    rig.at(at, factory.pin(pin).drive_low)
    rig.at(at + 0.1, factory.pin(pin).drive_high)


def claim(rig):
    seated = ("Ann", "Bo", "Cy")
    return claim_stations(rig.room, list(map(Player, seated)), roll_call(seated), Settings())


def test_players_claim_their_seats_by_pressing_in_turn_whatever_the_wiring():
    def script(rig, factory):
        for second, pin in enumerate([7, 7, 5, 6], 1):
            tap(rig, factory, pin, second)
        rig.when(ClickCheck, rig.touch, PartyAct.BY_TOUCH)
        return claim(rig)

    rig, stations = at_the_table([5, 6, 7, 8], script)
    assert stations == Stations(("GPIO7", "GPIO5", "GPIO6"), can_be_heard=True)
    assert "That button belongs to Ann." in [view.problem for view in rig.shown(Claim)]


@pytest.mark.parametrize(
    ("is_stuck", "problem"), [(True, "Stuck down: GPIO6."), (False, "Nothing heard from GPIO6.")]
)
def test_a_stuck_or_dead_button_is_named_and_the_table_can_go_on_by_touch(is_stuck, problem):
    def script(rig, factory):
        if is_stuck:
            factory.pin(6).drive_low()
        tap(rig, factory, 5, 1)
        tap(rig, factory, 7, 2)
        rig.at(30, rig.touch, PartyAct.BY_TOUCH)
        return claim(rig)

    rig, stations = at_the_table([5, 6, 7], script)
    assert (rig.view.seat, rig.view.problem, stations) == (3, problem, Stations())
    assert rig.heard("Cy, something is wrong") == 1


def test_more_players_than_buttons_are_told_so_and_can_play_by_touch():
    def script(rig, factory):
        rig.touches(Act.GO)
        return claim(rig)

    rig, stations = at_the_table([5, 6], script)
    assert (rig.view.detail, stations) == ("There are only 2, for 3 players.", Stations())


@pytest.mark.parametrize("resumed", [False, True])
def test_when_everyone_mashes_their_buttons_no_menu_opens_and_nothing_quits(resumed, store):
    def script(rig, factory):
        rng = Random(1)
        for _ in range(2000):
            tap(rig, factory, rng.randint(5, 9), rng.uniform(2, 110))
        PartyTable(store=store, seats=5)
        rig.touches(*[OnUnfinished(0)] * resumed)
        return home(rig.room, store, rng, games(), NoUpkeep())

    rig, _ = at_the_table(range(5, 10), script)
    assert [type(view) for view in rig.all("show")] == [Home, *[PauseMenu] * resumed]

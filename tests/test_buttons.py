"""Buttons, on gpiozero's mock pins and a virtual clock."""

import asyncio
import sys

import pytest
from gpiozero import InputDevice
from gpiozero.pins.mock import MockFactory, MockPin

from hardware.buttons import Buttons
from hardware.debounce import Debouncer
from hardware.pins import PinError
from tests.rig import Rig

CHATTER = [0, 2, 5, 9, 14, 18, 20]  # milliseconds: down, up, down...


class StampedPin(MockPin):
    """Its edges carry the virtual clock's time, as a real pin's carry the kernel's."""

    def _change_state(self, value):
        changed = super()._change_state(value)
        self._last_change = self.factory.ticks()
        return changed


def reports(*edges):
    """What seat 2 reports, in milliseconds, when its contact flips at these."""
    rig, seen = Rig(), []
    factory = MockFactory(pin_class=StampedPin)
    factory.ticks = rig.clock.time
    pin = factory.pin(6)

    async def flip():
        buttons = Buttons([5, 6], lambda *edge: seen.append(edge), rig.clock, factory)
        for number, at in enumerate(edges):
            rig.at(1 + at / 1000, pin.drive_high if number % 2 else pin.drive_low)
        await asyncio.sleep(5)
        buttons.close()

    rig.run(flip())
    assert all(seat == 2 for seat, _, _ in seen)
    return [(down, round((at - 1) * 1000)) for _, down, at in seen]


def test_a_contact_that_chatters_for_20_ms_gives_one_press_timed_at_its_first_edge():
    assert reports(*CHATTER, *(300 + at for at in CHATTER)) == [(True, 0), (False, 300)]


def test_a_quick_60_ms_tap_counts():
    assert reports(0, 60) == [(True, 0), (False, 60)]
    assert reports(*CHATTER, 60) == [(True, 0), (False, 60)]


def test_a_5_ms_spike_neither_presses_nor_releases():
    assert reports(0, 5) == []
    assert reports(0, 200, 205) == [(True, 0)]


def test_edges_that_arrive_late_and_together_keep_their_own_times():
    seen = []
    debouncer = Debouncer(lambda *change: seen.append(change))
    for down, at in [(True, 1), (False, 1.005), (True, 2), (False, 2.06)]:
        debouncer.edge(down, at)
    debouncer.settle()
    assert seen == [(True, 2), (False, 2.06)]


async def test_a_press_on_another_thread_is_reported_on_the_loop():
    factory, seen = MockFactory(), asyncio.Queue()
    buttons = Buttons([5], lambda *edge: seen.put_nowait(edge), asyncio.get_running_loop(), factory)
    await asyncio.to_thread(factory.pin(5).drive_low)
    assert (await seen.get())[:2] == (1, True)
    buttons.close()


async def test_a_pin_in_use_is_named_with_the_fix_and_the_others_are_let_go():
    factory = MockFactory()
    with InputDevice(6, pin_factory=factory):
        with pytest.raises(PinError, match=r"GPIO6, the button of seat 2.*free pin"):
            Buttons([5, 6], print, asyncio.get_running_loop(), factory)
        InputDevice(5, pin_factory=factory).close()


def test_with_no_pin_library_the_box_stops_rather_than_use_mock_pins(kiosk, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "lgpio", None)
    (tmp_path / "box.toml").write_text("[[seat]]\nbutton = 5")
    result = kiosk("--config", tmp_path / "box.toml")
    assert result.returncode == 1
    assert "GPIO5, the button of seat 1, can't be opened" in result.stderr
    assert "python3-lgpio" in result.stderr

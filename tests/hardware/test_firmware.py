"""The firmware's own debounce and listening, a millisecond at a time."""

import importlib
import sys
from types import SimpleNamespace

import pytest

from hardware.pod.protocol import TICKS, Edge, Parser, line
from tests.hardware.contacts import CHATTER, SPIKES


class Pin:
    IN = OUT = PULL_UP = 0

    def __init__(self, *_, value=True):
        self.level = value

    def value(self, level=None):
        self.level = self.level if level is None else level
        return self.level


@pytest.fixture
def bench(monkeypatch):
    monkeypatch.setitem(sys.modules, "machine", SimpleNamespace(Pin=Pin, unique_id=lambda: b"A"))
    firmware = importlib.import_module("hardware.pod.firmware")
    bench = SimpleNamespace(tick=TICKS - 10, said=[], heard=bytearray(line("HI", 1)))
    port = SimpleNamespace(
        read=lambda _: bytes([bench.heard.pop(0)]),
        write=lambda data: bench.said.extend(Parser().feed(data)),
        register=lambda *_: None,
        poll=lambda _: bench.heard,
    )
    usb = SimpleNamespace(buffer=port)
    monkeypatch.setattr(firmware, "time", SimpleNamespace(ticks_ms=lambda: bench.tick))
    monkeypatch.setattr(firmware, "sys", SimpleNamespace(stdin=usb, stdout=usb))
    monkeypatch.setattr(firmware, "select", SimpleNamespace(poll=lambda: port, POLLIN=1))
    bench.pod = firmware.Pod()
    bench.pod.listen()
    return bench


@pytest.mark.parametrize(
    ("flips", "edges"),
    [
        ([*CHATTER, *(300 + at for at in CHATTER)], [0, 300]),
        ([0, 60], [0, 60]),
        ([0, 18, 21, 40], [0, 40]),
        ([0, 5], []),
        (SPIKES, []),
    ],
    ids=["chatter", "a quick tap", "a dropout", "a spike", "many spikes"],
)
def test_the_pod_debounces_as_the_box_does_across_a_wrap(bench, flips, edges):
    start, button = bench.tick, bench.pod.seats[1].button
    for elapsed in range(400):
        bench.tick = start + elapsed
        button.level ^= elapsed in flips
        bench.pod.watch_buttons()
    assert bench.said == [Edge(2, n == 0, (start + at) % TICKS) for n, at in enumerate(edges)]


@pytest.mark.parametrize(
    ("heard", "runs_for"),
    [
        (b"\xff" * 500 + line("BUZZ", 300, "1" * 12), 300),
        (line("BUZZ", 10**9, "1" * 12), 5000),
        (line("BUZZ", 300, "1" * 12).replace(b"300", b"900"), 0),
        (line("BUZZ", 300, "1") + line("BUZZ", "x", "1" * 12) + line("PING") + b"$*\n\n", 0),
    ],
    ids=["after noise", "too long", "damaged", "malformed"],
)
def test_only_a_good_line_runs_a_motor_and_never_for_long(bench, heard, runs_for):
    bench.heard += heard
    while bench.heard:
        bench.pod.listen()
    running = 0
    for _ in range(6000):
        bench.pod.run_motors()
        running += bench.pod.seats[0].motor.level
        bench.tick += 1
    assert running == runs_for

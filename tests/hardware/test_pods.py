"""The shipped firmware, on a real pty, against the real box."""

import asyncio
import os
import pty
import shutil
import subprocess
import sys
import time
import tty
import warnings
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from gpiozero.pins.mock import MockFactory

from hardware.pod import ports
from hardware.pod.flash import FIRMWARE
from hardware.seats import SeatHardware
from hardware.station import Wiring
from kiosk.engine import record
from kiosk.engine.clock import FastClock
from kiosk.engine.seats import Buzz
from kiosk.games import games
from kiosk.menus.home import home
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.rules import Vote
from kiosk.party.views.channels import LapSlot
from kiosk.party.views.ending import Ending
from kiosk.party.views.pause import PauseMenu
from tests.rig import NoUpkeep, Rig

STAND_INS = Path(__file__).with_name("stand_ins")
MICROPYTHON = shutil.which("micropython") or shutil.which(
    Path(__file__).parents[2] / ".tools/micropython/bin/micropython"
)
MOTOR_PINS = [*range(12, 23), 26]


class Pico:
    """A process on the far end of a pty."""

    def __init__(self, folder, identity):
        self.folder = folder / identity
        self.folder.mkdir()
        (self.folder / "identity").write_text(identity)
        self.name = f"pod {identity.encode().hex()}"
        self.held, self.process, self.path = set(), None, None
        self.press()

    def plug_in(self, *command):
        if not MICROPYTHON:
            warnings.warn(
                "there is no MicroPython, so the firmware runs under CPython", stacklevel=1
            )
        runner = [MICROPYTHON] if MICROPYTHON else [sys.executable, STAND_INS / "under_cpython.py"]
        (self.folder / "motors").write_text("")
        far, self._near = pty.openpty()
        tty.setraw(self._near)
        self.path = os.ttyname(self._near)
        env = os.environ | {"MICROPYPATH": f"{STAND_INS}:.frozen"}
        self.process = subprocess.Popen(
            command or [*runner, FIRMWARE], stdin=far, stdout=far, cwd=self.folder, env=env
        )
        os.close(far)
        return self

    def unplug(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            os.close(self._near)
            self.process = None

    def press(self, *seats, down=True):
        self.held = self.held | set(seats) if down else self.held - set(seats)
        (self.folder / "next").write_text("".join(str(int(n in self.held)) for n in range(1, 13)))
        (self.folder / "next").replace(self.folder / "buttons")

    def motor(self, seat):
        """Each level that it has been switched to."""
        changes = [line.split() for line in (self.folder / "motors").read_text().splitlines()]
        return [int(level) for pin, level in changes if int(pin) == MOTOR_PINS[seat - 1]]


@pytest.fixture
def pico(tmp_path):
    made = []

    def make(identity="A", *command):
        made.append(Pico(tmp_path, identity).plug_in(*command))
        return made[-1]

    yield make
    for one in made:
        one.unplug()


def box_for(*picos, clock=None, wirings=(), factory=None):
    def find():
        return [one.path for one in picos if one.process]

    seats = SeatHardware(
        wirings, clock or asyncio.get_running_loop(), factory=factory, find_pods=find
    )
    seats.seen = []
    seats.on_button = lambda *edge: seats.seen.append(edge)
    return closing(seats)


async def until(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110 (it watches other processes)
            await asyncio.sleep(0.01)


async def test_five_pods_are_found_and_none_of_60_presses_is_lost_or_retimed_by_a_stall(pico):
    picos = [pico(identity) for identity in "ABCDE"]
    with box_for(*picos) as seats:
        await until(lambda: len(seats.stations) == 60)
        pressed = time.monotonic()
        for one in picos:
            one.press(*range(1, 13))
        time.sleep(1)  # noqa: ASYNC251 (the box's loop is stalled, on purpose)
        stalled_until = time.monotonic()
        await until(lambda: len(seats.seen) == 60)
        assert {name for name, down, _ in seats.seen if down} == dict(seats.stations).keys()
        assert all(pressed - 0.25 < at < stalled_until - 0.25 for _, _, at in seats.seen)


async def test_a_pattern_ends_by_itself_though_the_box_has_gone(pico):
    one = pico()
    with box_for(one) as seats:
        await until(lambda: seats.stations)
        seats.buzz({f"{one.name} seat 1": Buzz.STEADY, f"{one.name} seat 12": Buzz.PULSING}, 3)
        while one.motor(1) != [1, 0] or one.motor(12)[-1:] != [0]:
            time.sleep(0.1)  # noqa: ASYNC251 (the box hangs)
        assert (one.motor(1), one.motor(2), one.motor(12)) == ([1, 0], [], [1, 0] * 5)


async def test_an_unplugged_pod_comes_back_under_another_name_with_the_same_seats(pico):
    one = pico()
    with box_for(one) as seats:
        await until(lambda: seats.stations)
        stations, path = seats.stations, one.path
        one.press(3)
        await until(lambda: seats.seen)
        one.unplug()
        await until(lambda: not seats.stations)
        assert [down for _, down, _ in seats.seen] == [True, False]
        pico("takes the old name", "sleep", "60")
        one.plug_in()
        await until(lambda: seats.stations)
        assert (seats.stations, one.path != path) == (stations, True)


async def test_a_pod_outlives_a_restart_of_the_box(pico):
    one = pico()
    for _ in range(2):
        with box_for(one) as seats:
            await until(lambda: seats.stations)
            assert len(seats.stations) == 12


async def test_a_device_that_is_no_pod_is_never_written_to_and_is_let_go(pico, monkeypatch):
    monkeypatch.setattr(ports, "LISTEN_FOR", 0.5)
    talks_until_unplugged = "while kill -0 $$ 2>/dev/null && echo 21 C; do sleep 0.1; done"
    stranger = pico("gauge", "sh", "-c", f"{talks_until_unplugged} & exec cat >heard")
    with box_for(stranger) as seats:
        await until(lambda: seats._pods._not_pods)
        assert (seats.stations, seats._pods._ports) == ((), {})
    assert (stranger.folder / "heard").read_bytes() == b""


def test_one_command_puts_the_firmware_on_a_pico_through_mpremote(pico, kiosk):
    blank = pico("blank", sys.executable, STAND_INS / "raw_repl.py")
    assert kiosk("flash-pod", "--port", blank.path).stderr == ""
    assert (blank.folder / "main.py").read_bytes() == FIRMWARE.read_bytes()
    assert "/dev/nothing couldn't be written" in kiosk("flash-pod", "--port", "/dev/nothing").stderr


def test_only_a_picos_port_is_even_opened(monkeypatch):
    from serial.tools.list_ports_common import ListPortInfo

    found = [ListPortInfo(f"/dev/ttyACM{n}", skip_link_detection=True) for n in range(3)]
    found[0].vid, found[0].pid = 0x2341, 0x0043
    found[1].vid, found[1].pid = 0x2E8A, 0x0005
    monkeypatch.setattr(ports.list_ports, "comports", lambda: found)
    assert ports.picos() == ["/dev/ttyACM1"]


class MixedHands:
    """Seat 1 is on mock pins, seat 2 on a key, and the rest on the pod, out of order."""

    def __init__(self, rig, seats, factory, pico):
        self.touch = rig.touch
        self.rig, self.seats, self.factory, self.pico = rig, seats, factory, pico
        self.on_the_pod = {3: 9, 4: 1, 5: 4}
        self.counted = dict.fromkeys(self.on_the_pod, 0)

    def button(self, seat, down):
        if seat == 1:
            self.factory.pin(5).drive_low() if down else self.factory.pin(5).drive_high()
        elif seat == 2:
            self.seats.on_key("2", down)
        else:
            self.pico.press(self.on_the_pod[seat], down=down)

    def felt(self, seat):
        if seat in self.on_the_pod:
            before, self.counted[seat] = (
                self.counted[seat],
                sum(self.pico.motor(self.on_the_pod[seat])),
            )
            return self.counted[seat] - before
        pin = self.factory.pin(11 + seat)
        pulses = sum(change.state for change in pin.states[1:])
        pin.clear_states()
        return pulses

    def pod_is_busy(self):
        """The pod lives in real time, so game time waits for it."""
        heard = {
            int(name.split()[-1])
            for name in self.rig.room.seats.stations_down
            if name.startswith("pod")
        }
        return heard != self.pico.held or time.monotonic() < self.buzzing_until

    buzzing_until = 0

    def buzz(self, pulses, seconds):
        SeatHardware.buzz(self.seats, pulses, seconds)
        self.buzzing_until = time.monotonic() + seconds + 0.2


@pytest.mark.slow
async def test_the_firmware_carries_a_whole_game_beside_a_pin_and_a_key(pico, store):
    one, factory, is_over = pico(), MockFactory(), asyncio.Event()
    clock = FastClock(1000, busy=lambda: hands.pod_is_busy())
    with box_for(
        one, clock=clock, wirings=[Wiring(5, 12), Wiring("2", 13)], factory=factory
    ) as seats:
        await until(lambda: len(seats.stations) == 14)
        rig, minds = Rig(clock=clock, hardware=seats), BotMinds(Random(1))
        rig.prepare = lambda parts: asyncio.sleep(0, rig._prepared.update(parts))
        seats.on_button, seats.on_change = rig.room.on_button, rig.room.on_hardware_change
        hands = MixedHands(rig, seats, factory, one)
        seats.buzz = hands.buzz
        rig.watchers.append(Guests(clock, hands, minds, "ABCDE").see)
        rig.watchers.append(lambda view: isinstance(view, Ending) and is_over.set())
        felt, minds.feel = set(), lambda seat, infected: infected and felt.add(seat)
        work = [clock.run(), home(rig.room, store, Random(1), games(), NoUpkeep()), is_over.wait()]
        tasks = [asyncio.create_task(coroutine) for coroutine in work]
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.result() if task in done else task.cancel()

    stored = store.game()
    game = record.read(stored.lines, games().rulebooks)
    assert stored.setup["stations"]["names"][:3] == ["GPIO5", "key 2", f"{one.name} seat 9"]
    assert game.states[-1].winner
    told = [state for state in game.states if state.innocent][-1]  # the ending tells the last one
    assert felt == set(told.turned), "the buzzers told each player their side"
    for before, move in zip(game.states, game.moves, strict=False):
        assert not isinstance(move, Vote) or set(move.ballots) == set(before.voters)
    assert not rig.shown(LapSlot | PauseMenu)

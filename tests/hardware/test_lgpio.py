"""gpiozero's real LGPIOFactory, over a stand-in for lgpio that has each Pi's chips."""

import asyncio
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from gpiozero.pins import local

from hardware import pins, plan
from hardware.pins import PinError
from hardware.seats import SeatHardware
from hardware.station import Wiring
from kiosk.engine.live_table import LiveTable
from kiosk.party.host.day.vote import hold_vote
from kiosk.party.host.party import Party
from kiosk.party.rules import Vote
from kiosk.party.settings import Stations
from tests.party.table import DAY_ONE, PartyTable

pytestmark = pytest.mark.usefixtures("no_pods")

STAND_INS = Path(__file__).with_name("stand_ins")
RP1, OTHERS = "pinctrl-rp1", [f"gpio-brcmstb@107d{at}" for at in ("508500", "508520", "517c00")]
BOARDS = {
    "Pi 3": (0xA02082, {0: "pinctrl-bcm2835", 1: "raspberrypi-exp-gpio"}),
    "Pi 4": (0xC03114, {0: "pinctrl-bcm2711", 1: "raspberrypi-exp-gpio"}),
    "Pi 5, chip 4": (0xD04170, {**dict(enumerate(OTHERS)), 4: RP1}),
    "Pi 5, chip 0": (0xD04170, {0: RP1, **dict(enumerate(OTHERS, 10))}),
    "Pi 5, chip 15": (0xD04170, {**dict(enumerate(OTHERS, 11)), 15: RP1}),
}


@pytest.fixture
def lgpio(monkeypatch):
    monkeypatch.syspath_prepend(STAND_INS)
    monkeypatch.setattr(local.LocalPiFactory, "pins", {})
    yield pins._import_lgpio()
    for module in "lgpio", "gpiozero.pins.lgpio":
        sys.modules.pop(module, None)


@pytest.mark.parametrize("board", BOARDS)
def test_a_secret_vote_is_carried_on_every_pi(lgpio, monkeypatch, board):
    revision, lgpio.labels = BOARDS[board]
    wirings, ballots = plan.default_plan(6), {1: 3, 2: 6, 3: 1, 4: 3, 6: 3}
    table = PartyTable(*DAY_ONE, buttons=True)
    table.game.change_setup(stations=Stations(tuple(w.name for w in wirings), True))
    table.button = lambda seat, down: lgpio.ground(wirings[seat - 1].button, down, table.room.now())
    monkeypatch.setattr(local, "get_pi_revision", lambda: revision)
    monkeypatch.setattr(local, "monotonic", table.clock.time)
    table.clock.call_soon_threadsafe = table.clock.call_soon  # each edge's thread is waited for

    async def vote():
        with closing(SeatHardware(wirings, table.clock)) as seats:
            table.room = LiveTable(table, table, table.clock, seats)
            seats.on_button = table.room.on_button
            await hold_vote(Party(table.room, table.game, None, None))

    table.seat_guests(Vote(ballots)).run(vote())
    assert table.heard("Keep your hand hidden")
    assert table.moves[-1] == Vote(ballots)
    assert len(lgpio.open_handles) == 1, "a chip that was only looked at is still open"


@pytest.mark.parametrize(
    ("labels", "advice"), [({}, "adduser"), ({0: "INT34C5:00"}, "found: INT34C5:00.*doctor")]
)
async def test_only_a_chip_that_may_not_be_opened_calls_for_adduser(
    lgpio, monkeypatch, tmp_path, labels, advice
):
    lgpio.labels = labels
    monkeypatch.setattr(pins, "_DEVICES", tmp_path)
    (tmp_path / "gpiochip0").touch()
    with pytest.raises(PinError, match=advice):
        SeatHardware([Wiring(5)], asyncio.get_running_loop())


def test_the_chips_are_found_from_a_folder_that_cannot_be_entered(tmp_path):
    # Root may enter anything, so it becomes another user, with the module already in hand.
    script = f"""
import os, threading
from hardware import pins
source = open({str(STAND_INS / "lgpio.py")!r}).read()
pins.import_module = lambda name: exec(source, names := {{}}) or type(name, (), names)
os.chdir({str(tmp_path)!r})
os.chmod(".", 0)
os.geteuid() or os.setuid(65534)
print(pins.chips())
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    tmp_path.chmod(0o700)
    assert (result.stdout, result.stderr) == ("{}\n", "")

"""The real box in a process of its own, whose clock stands still whenever phones have a part.

`python -m tests.phones.held_box DATA PORT` resumes a game, or starts one if PORT is 0. Bots touch
the box's screen, for the host and for those who have no phone. It prints a JSON object a line, and
reads "go" or "picture FILE".
"""

import asyncio
import json
import os
import sys
from contextlib import asynccontextmanager, closing
from dataclasses import replace
from functools import wraps
from pathlib import Path
from random import Random

import zxingcpp
from PIL import Image

from kiosk.app.build import open_box
from kiosk.app.first_frame import Launch
from kiosk.app.folders import Folders
from kiosk.config import Config
from kiosk.demo.runner import WindowAndPins
from kiosk.engine.clock import FastClock
from kiosk.engine.touches import Act, OnUnfinished
from kiosk.menus.views import Home
from kiosk.party import settings
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.channels.phones import by_day, by_night
from kiosk.party.lobby import seating
from kiosk.party.views.channels import PhoneBallots, PhoneNight
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import Talk
from kiosk.party.views.ending import Ending
from kiosk.party.views.lobby import Invitation, Seating
from kiosk.party.views.night import Dusk
from kiosk.phones.network.reach import PhonesConfig
from kiosk.phones.server import limits
from kiosk.storage.store import Store
from tests.phones.browser import under_a_made_up_name, until

WITHOUT_A_PHONE = "Edmund"
NAMES = (
    WITHOUT_A_PHONE,
    "Annika",
    "Bogdan",
    "Cyprian",
    "Delphine",
    "Florence",
    "Gustav",
)  # by seat
ROOT = Path(__file__).parents[2]


class HeldBox:
    """The test's end."""

    def __init__(self, process):
        self.process = process
        self.online = []  # the seats whose phones are awake
        self.answers = []  # that it has accepted from phones
        self.pictures = 0
        self._stops = asyncio.Queue()

    async def next_stop(self):
        stop = await self._stops.get()
        assert stop, "the box has died"
        return stop

    def tell(self, command):
        self.process.stdin.write(f"{command}\n".encode())

    async def listen(self):
        async for line in self.process.stdout:
            news = json.loads(line)
            self.online = news.get("online", self.online)
            self.answers += [news["answer"]] if "answer" in news else []
            self.pictures += "picture" in news
            if "stop" in news:
                self._stops.put_nowait(news["stop"])
        self._stops.put_nowait(None)


@asynccontextmanager
async def held_box(data, display, port=0):
    """It dies by SIGKILL at the end of the block."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", __name__, str(data), str(port)),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=os.environ | display,
        cwd=ROOT,
    )
    box = HeldBox(process)
    listening = asyncio.create_task(box.listen())
    try:
        yield box
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()
        await listening


async def scan(box, path):
    box.tell(f"picture {path}")
    await until(lambda: box.pictures)
    (code,) = zxingcpp.read_barcodes(Image.open(path))
    return code.text


def moves(data, kind):
    with closing(Store(data)) as store:
        return [move for move in map(json.loads, store.game().lines[1:]) if move["move"] == kind]


class _HeldClock(FastClock):
    holds = 0

    def _step_to(self, goal):
        if not self.holds:  # a hold can begin while a step is on its way
            super()._step_to(goal)


class _Minds(BotMinds):
    """They never learn what the phones were told, so at night they go by the screen alone."""

    def see(self, view):
        super().see(view)
        self.view = view

    def night_picks(self, seat, living, most):
        return [s.number for s in self.view.choices if s.number not in self.view.secret.allies]


def _stop_at(view):
    match view:
        case Invitation() if view.url:
            return "invitation"
        case Dusk():
            return "dusk"
        case PhoneBallots() if view.asleep:
            return "wake"
        case PhoneBallots() if view.seconds_left is not None:
            return "vote"
        case PhoneNight():
            return {by_night.CHOOSE: "choose", by_night.LOOK: "look"}.get(view.instruction)
        case Talk():
            return "talk"
        case Ending():
            return "ending"
    return None


def _report(**news):
    print(json.dumps(news), flush=True)


def _reporting(take):
    @wraps(take)
    def take_and_report(phone, question, answer):
        take(phone, question, answer)
        _report(answer=vars(answer))

    return take_and_report


async def _obey(box, clock):
    commands = asyncio.StreamReader()
    protocol = asyncio.StreamReaderProtocol(commands)
    await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, sys.stdin)
    async for line in commands:
        command, _, path = line.decode().strip().partition(" ")
        if command == "go":
            clock.holds -= 1
        else:
            box.window.save_picture(Path(path), at_rest=True)
            _report(picture=path)


async def main(data, port):
    def is_busy():
        return bool(clock.holds) or box.speaker.clips.is_preparing or box.room.phones.is_opening

    def see(view):
        nonlocal last_stop, is_resuming
        stop = _stop_at(view)
        if is_resuming and box.room.phones.site:
            stop, is_resuming = "resumed", False
        if stop and stop != last_stop:
            clock.holds += 1
            _report(stop=stop)
        last_stop = stop
        guests.see(view)

    clock, last_stop, is_resuming = _HeldClock(1000, is_busy), None, bool(port)
    config = Config(phones=PhonesConfig(address="127.0.0.1", port=port))
    folders = replace(Folders.of(None), data=data)  # with the speech that other tests share
    async with open_box(Launch(config, folders, clock, is_demo=True)) as box:
        errands = [(Home, OnUnfinished(0))]
        if not is_resuming:
            seating.remember(box.store, [settings.Player(WITHOUT_A_PHONE)])
            box.store.keep_setting(settings.KEY, {"teach": False})
            errands = [
                (Seating, PartyAct.PHONES),
                (Invitation, Act.GO),
            ]
        phones, on_change = box.room.phones, box.room.phones._on_change
        phones._on_change = lambda: (on_change(), _report(online=sorted(phones.online)))
        box.room.phones.on_answer = _reporting(box.room.phones.on_answer)
        guests = Guests(
            clock, WindowAndPins(box.window, None, ()), _Minds(Random(1)), NAMES, errands
        )
        box.window.on_show = see
        await box.run(Random(1), clock.run(), _obey(box, clock))


if __name__ == "__main__":
    by_day.TO_VOTE = by_night.TO_CHOOSE = 120  # a page counts down in real time
    by_night.TICK = 30
    limits.SILENT_SECONDS = 30  # for a machine that is slow with six pages
    with under_a_made_up_name():
        asyncio.run(main(Path(sys.argv[1]), int(sys.argv[2])))

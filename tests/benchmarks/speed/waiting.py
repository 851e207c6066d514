"""The whole box, brought to a screen where it waits. It reports that as its first frame."""

import asyncio
import sys
from random import Random

from kiosk.app.build import open_box
from kiosk.app.first_frame import Launch, first_of
from kiosk.app.folders import Folders
from kiosk.app.watchdog import notify
from kiosk.config import Config
from kiosk.party.host.party import Party
from kiosk.party.host.script import host
from kiosk.party.views.day import Talk
from tests.party.table import DAY_ONE, PartyTable


async def dimmed_home(box):
    async def dim():
        await asyncio.sleep(2)
        box.window.dim(True)
        notify("READY=1")
        await asyncio.Event().wait()

    await box.run(Random(1), dim())


async def talk(box):
    """With its clock running. The voice has said all that it has to, and rendered it too."""

    async def report():
        while not isinstance(box.window.view, Talk) or box.speaker.clips._backlog:  # noqa: ASYNC110
            await asyncio.sleep(1)
        await asyncio.sleep(15)
        notify("READY=1")

    game = PartyTable(*DAY_ONE, seats=12, talk_seconds=300).game
    await asyncio.gather(
        box.speaker.run(), host(Party(box.room, game, Random(1), Random(2))), report()
    )


async def main(where):
    launch = Launch(Config(), Folders.of(None), asyncio.get_running_loop(), is_demo=True)
    async with open_box(launch) as box:
        wait = {"a dimmed home": dimmed_home, "the talk screen": talk}[where]
        await first_of(wait(box), box.first.until_closed())


asyncio.run(main(sys.argv[1]))

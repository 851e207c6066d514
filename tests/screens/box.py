"""The real box, in real time, naming each scene once it is ready for a touch."""

import asyncio
import sys
from functools import partial
from pathlib import Path
from random import Random

from hardware.station import Wiring
from kiosk.app.build import open_box
from kiosk.app.first_frame import Launch
from kiosk.app.folders import Folders
from kiosk.config import Config
from kiosk.engine.input_queue import SETTLING


async def main(data):
    loop, scenes = asyncio.get_running_loop(), []

    def name(view):
        if view.scene not in scenes[-1:]:
            scenes.append(view.scene)
            loop.call_later(2 * SETTLING, partial(print, type(view).__name__, flush=True))
        for player in box.store.players():
            print("seated", player, flush=True)

    async def count_presses():
        with box.room.seats.presses() as presses:
            while not presses or box.room.seats.stations_down:  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        print(*(press.station for press in presses), flush=True)
        await asyncio.Event().wait()

    async with open_box(Launch(Config(seats=(Wiring("2"),)), Folders.of(data), loop)) as box:
        box.window.on_show = name
        await box.run(Random(), count_presses())


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))

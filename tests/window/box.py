"""The real box, in real time, naming each scene once it is ready for a touch."""

import asyncio
import sys
from functools import partial
from pathlib import Path
from random import Random

from kiosk.app import open_box
from kiosk.config import Config
from kiosk.room import SETTLING


async def main(data):
    loop, scenes = asyncio.get_running_loop(), []

    def name(view):
        if view.scene not in scenes[-1:]:
            scenes.append(view.scene)
            loop.call_later(2 * SETTLING, partial(print, type(view).__name__, flush=True))
        for player in box.store.players():
            print("seated", player, flush=True)

    async with open_box(Config(), data, data, loop) as box:
        box.window.on_show = name
        await box.run(Random())


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))

"""Touches its way through the real window: a darkness roll in the tray, then the companion.

It prints the tray's last view, as JSON.
"""

import asyncio
import json
import sys
from dataclasses import replace
from pathlib import Path
from random import Random

from kiosk.app.build import open_box
from kiosk.app.first_frame import Launch
from kiosk.app.folders import Folders
from kiosk.config import Config
from kiosk.coop.bots.guests import CoopGuest
from kiosk.coop.record.game import CoopGame
from kiosk.coop.text.offers import COMPANION
from kiosk.engine.clock import FastClock
from kiosk.engine.touches import Act, OnItem, OnKey
from kiosk.screens.backend import finger
from tests.coop.owner import Owner

IN_THE_TRAY = [
    OnItem(3),
    *(OnKey(key) for key in ("Darkness", "roll")),
    *(touch for die in (1, 3) for touch in (OnItem(die), OnKey("torch"))),
]


async def main(data):
    clock = FastClock(1000, lambda: box.speaker.clips.is_preparing)
    folders = replace(Folders.of(None), data=data)
    async with open_box(Launch(Config(), folders, clock, is_demo=True)) as box:
        window, is_done = box.window, asyncio.Event()

        def state():
            return CoopGame(box.store, box.store.game()).state

        def go_on_to_the_companion():
            print(json.dumps([die.note for die in window.view.dice]), flush=True)
            player = CoopGuest(
                clock,
                lambda touch: finger.touch(window, touch),
                Owner(rolls=2, exposes=4),
                state,
                COMPANION,
            )
            window.on_show = lambda v: (
                is_done.set() if getattr(v, "round", 0) == 4 else player.see(v)
            )
            finger.touch(window, Act.BACK)

        for number, touch in enumerate(IN_THE_TRAY, 1):
            clock.call_at(3 * number, lambda touch=touch: finger.touch(window, touch))
        clock.call_at(30, go_on_to_the_companion)
        await box.run(Random(1), clock.run(), is_done.wait())


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1])))

"""The README's animation: `python -m tests.pictures.animation docs/game.webp`.

Bots play a real game through the real window. Each kind of screen is filmed the first time that it
comes, for a moment. Beside it stand the manual's own pictures of a phone and of co-op.
"""

import asyncio
import os
import sys
from pathlib import Path
from random import Random

from PIL import Image, ImageOps

from hardware import plan
from hardware.pins import mock_factory
from kiosk.app.build import open_box
from kiosk.app.first_frame import Launch
from kiosk.app.folders import Folders
from kiosk.config import Config
from kiosk.demo import runner
from kiosk.demo.screenshots import screen_name
from kiosk.engine.clock import FastClock
from kiosk.menus.views import Home
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.views.day import HotWire
from tests.pictures import phones
from tests.pictures.gallery import picture

SEED, SEATS = 2, 7
STEP = 0.1  # seconds between pictures
# For each screen: the seconds of the game that are filmed, and how much faster they are shown.
SCENES = {
    "home": (1.6, 1),
    "dusk": (3, 2),
    "eyes-shut": (0.8, 1),
    "sweep-victim-seat": (3, 3),
    "dawn": (3, 1.5),
    "talk": (1.2, 1),
    "counting": (4, 3),
    "hot-wire": (4, 2),
    "hot-wire-touches": (1.5, 1),
    "verdict-infected-by-test": (2.2, 1),
    "ending-infected-won": (4, 1.5),
    "flashback-night": (2, 1),
}
TALL = 360
DOCS = Path(__file__).parents[2] / "docs"


async def film():
    factory, config = mock_factory(), Config(plan.default_plan(SEATS))
    clock = FastClock(1000, lambda: box.speaker.clips.is_preparing)
    how = {"keeps_games": False, "pin_factory": factory, "is_demo": True}
    async with open_box(Launch(config, Folders.of(None), clock, **how)) as box:
        pictures, left = [], dict(SCENES)

        def shoot(name):
            if screen_name(box.window.view) == name:
                pictures.append(picture(box.window))

        def see(view):
            if (name := screen_name(view)) in left and not is_a_miss(view):
                seconds, speed = left.pop(name)
                for frame in range(round(seconds / STEP / speed)):
                    clock.call_at(clock.time() + 0.02 + frame * STEP * speed, lambda: shoot(name))

        def is_a_miss(view):
            return isinstance(view, HotWire) and view.seat not in minds._infected

        minds = BotMinds(Random(SEED))
        guests = Guests(
            clock,
            runner.WindowAndPins(box.window, factory, config.seats),
            minds,
            runner.NAMES[:SEATS],
        )

        def after_a_look_at_home(view):
            clock.call_at(clock.time() + 2 * isinstance(view, Home), lambda: guests.see(view))

        await runner.watch(box, clock, Random(SEED), [after_a_look_at_home, see])
    assert not left, f"this game had no {list(left)}"
    return pictures


def beside_the_rest(shots):
    """The box, a phone's ballot, and co-op, in a row."""
    left = 4 * phones.GAP + 3 * phones.SIZE[0]
    edges = left, phones.GAP, left + phones.SIZE[0], phones.GAP + phones.SIZE[1]
    stills = [
        Image.open(DOCS / "players/phones.png").crop(edges),
        Image.open(DOCS / "players/coop.png"),
    ]
    for shot in shots:
        row = [ImageOps.contain(one.convert("RGB"), (TALL * 2, TALL)) for one in (shot, *stills)]
        width = sum(one.width + phones.GAP for one in row) + phones.GAP
        banner = Image.new("RGB", (width, TALL + 2 * phones.GAP), phones.SURROUND)
        left = phones.GAP
        for one in row:
            banner.paste(one, (left, phones.GAP))
            left += one.width + phones.GAP
        yield banner


def main(path):
    os.environ["SDL_VIDEODRIVER"] = "offscreen"
    first, *rest = beside_the_rest(asyncio.run(film()))
    first.save(path, save_all=True, append_images=rest, duration=round(1000 * STEP), kmax=0)
    print(f"{len(rest) * STEP:.0f} seconds, {Path(path).stat().st_size // 1000} kB")


if __name__ == "__main__":
    main(sys.argv[1])

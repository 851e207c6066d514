import asyncio
from random import Random

import pytest

from kiosk.app import build
from kiosk.app.first_frame import Launch
from kiosk.app.folders import Folders
from kiosk.config import Config
from tests.app.no_window import NoWindow


@pytest.fixture
def box(tmp_path, monkeypatch):
    """Starts the box, makes each touch as soon as it has shown something new, and returns it."""
    monkeypatch.setattr(build, "Window", NoWindow)
    monkeypatch.setattr("kiosk.engine.input_queue.SETTLING", 0)

    async def run(*touches, config=Config(), before=lambda box: None, until=bool):  # noqa: B008
        async with build.open_box(
            Launch(config, Folders.of(tmp_path), asyncio.get_running_loop())
        ) as box:
            shown = asyncio.Queue()
            box.window.watchers.append(shown.put_nowait)

            async def play():
                for touch in touches:
                    await shown.get()
                    box.room.on_touch(touch)
                while not until(await shown.get()):
                    pass

            before(box)
            await box.run(Random(1), play())
            return box

    return run

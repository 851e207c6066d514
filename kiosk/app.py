"""Builds the real table from the config, and runs the box on it."""

import asyncio
import signal
from collections.abc import AsyncIterator, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

from hardware.pins import PinError
from hardware.pod.ports import picos
from hardware.seats import Seats
from kiosk.clock import Clock
from kiosk.config import Config
from kiosk.errors import Fault
from kiosk.games import evenings
from kiosk.home import home
from kiosk.room import Room
from kiosk.screens.window import Window
from kiosk.speaker import Speaker
from kiosk.store import Store
from sounds.clip import SoundError
from sounds.mixer import Mixer
from sounds.output import Output
from sounds.voice import Voice

_SOUND_CHECK = "Ready."


@dataclass(frozen=True)
class Box:
    config: Config
    window: Window
    speaker: Speaker
    room: Room
    store: Store

    async def run(self, rng: Random, *beside: Coroutine[Any, Any, object]) -> None:
        """Runs until the window is closed, or one of `beside` returns."""
        work = [self.window.run(), self.speaker.run(), self._host(rng), *beside]
        tasks = [asyncio.create_task(coroutine) for coroutine in work]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
        for task in done:
            task.result()  # an error in any part ends the box, rather than hanging it

    async def _host(self, rng: Random) -> None:
        await self.speaker.prepare([_SOUND_CHECK])  # so that home can say if there is no voice
        await home(self.room, self.store, rng, evenings(self.config.coop))


@asynccontextmanager
async def open_box(
    config: Config,
    data: Path | None,
    speech_cache: Path,
    clock: Clock,
    *,
    pin_factory: Any = None,
    is_demo: bool = False,
) -> AsyncIterator[Box]:
    """The demo may go unseen and unheard. A real box must be seen, and says if it isn't heard."""
    async with AsyncExitStack() as parts:
        store = parts.enter_context(closing(Store(data)))
        voice, mixer = Voice(speech_cache), Mixer()
        parts.push_async_callback(voice.close)
        speaker = Speaker(voice, mixer)
        try:
            seats = Seats(
                config.seats,
                clock,
                factory=pin_factory,
                ports=config.pods,
                find_pods=list if is_demo else picos,
            )
        except PinError as error:
            raise Fault(str(error)) from None
        parts.callback(seats.close)  # however the box ends, the motors stop
        window = Window(config.size, fullscreen=config.fullscreen, must_be_seen=not is_demo)
        room = Room(window, speaker, clock, seats)
        window.on_touch, window.on_key = room.on_touch, seats.on_key
        seats.on_button, seats.on_change = room.on_button, room.on_hardware_change
        try:
            output = Output(mixer.read, config.sound_device)
        except SoundError as error:
            output = Output(mixer.read, silent=True)
            if not is_demo:
                speaker.report(error)
        parts.callback(output.close)
        yield Box(config, window, speaker, room, store)


async def run(config: Config, data: Path, speech_cache: Path) -> None:
    async with open_box(config, data, speech_cache, asyncio.get_running_loop()) as box:
        stop = asyncio.Event()
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
        await box.run(SystemRandom(), stop.wait())

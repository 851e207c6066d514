"""Builds the real table from the config, and runs the box on it."""

import asyncio
import logging
import signal
import traceback
from collections.abc import AsyncIterator, Coroutine, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

from hardware.pins import PinError
from hardware.pod.ports import picos
from hardware.seats import Seats
from hardware.station import Wiring
from kiosk import settings
from kiosk.clock import Clock
from kiosk.config import Config
from kiosk.dimmer import Dimmer
from kiosk.games import evenings
from kiosk.home import home
from kiosk.notify import feed_watchdog, notify
from kiosk.room import Room
from kiosk.screens.window import Window
from kiosk.settings import Setting
from kiosk.speaker import Speaker
from kiosk.storage import open_store
from kiosk.store import Store, StoreFault
from sounds.espeak import VOICES
from sounds.mixer import Mixer
from sounds.output import device_names
from sounds.voice import Voice

log = logging.getLogger(__name__)

_SOUND_CHECK = "Ready."
_UNEXPECTED = "Something went wrong in the box, and is in its log. The game was saved"
_AFTER_AN_ERROR = 0.5  # seconds, so that one that comes back at once can't spin


@dataclass(frozen=True)
class Box:
    config: Config
    window: Window
    speaker: Speaker
    room: Room
    store: Store
    settings: Sequence[Setting]
    faults: list[str]
    is_demo: bool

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
            task.result()  # an error in any other part ends the box, rather than hanging it

    async def _host(self, rng: Random) -> None:
        await self.speaker.prepare([_SOUND_CHECK])  # so that home can say if there is no voice
        change = partial(settings.change, self.room, self.store, self.settings)
        while True:
            try:
                await home(
                    self.room, self.store, rng, evenings(self.config.coop), self.faults, change
                )
            except Exception as error:
                if self.is_demo:
                    raise
                self._recover_from(error)
                await self.room.wait(_AFTER_AN_ERROR)

    def _recover_from(self, error: Exception) -> None:
        self.speaker.hush()
        self.room.buzz({}, 0)
        if isinstance(error, StoreFault):
            self.store.go_on_in_memory()
            fault = f"Nothing more will be saved: {error}"
            log.warning("%s", fault)
        else:
            fault = _UNEXPECTED
            # Where it happened, but not its message, which could name a player's side.
            log.error(
                "%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
            )
        if fault not in self.faults:
            self.faults.insert(0, fault)


@asynccontextmanager
async def open_box(
    config: Config,
    data: Path | None,
    speech_cache: Path,
    clock: Clock,
    *,
    pin_factory: Any = None,
    is_demo: bool = False,
    faults: Sequence[str] = (),
) -> AsyncIterator[Box]:
    """A real box must be seen. With any other part broken, it starts anyway, and says so."""
    found: list[str] = []
    async with AsyncExitStack() as parts:
        store = parts.enter_context(open_store(data, found))
        voice = Voice(speech_cache)
        parts.push_async_callback(voice.close)
        speaker = parts.enter_context(closing(Speaker(voice, Mixer())))
        open_seats = partial(
            Seats,
            clock=clock,
            factory=pin_factory,
            ports=config.pods,
            find_pods=list if is_demo else picos,
        )
        try:
            seats = open_seats(config.seats)
        except PinError as error:
            found.append(str(error))
            seats = open_seats(
                [Wiring(w.button) for w in config.seats if isinstance(w.button, str)]
            )
        parts.callback(seats.close)  # however the box ends, the motors stop
        for fault in found:
            log.warning("%s", fault)

        window = Window(config.size, fullscreen=config.fullscreen, must_be_seen=not is_demo)
        room, dimmer = Room(window, speaker, clock, seats), Dimmer(clock, window.dim)
        window.on_touch, window.on_key = room.on_touch, seats.on_key
        window.on_show, window.wakes = dimmer.see, dimmer.wake
        seats.on_button, seats.on_change = room.on_button, room.on_hardware_change
        choices = _settings(config, window, speaker, dimmer, is_demo)
        settings.restore(store, choices)
        yield Box(config, window, speaker, room, store, choices, [*faults, *found], is_demo)


async def run(config: Config, data: Path, speech_cache: Path, faults: Sequence[str]) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    loop.add_signal_handler(signal.SIGTERM, stop.set)
    async with open_box(config, data, speech_cache, loop, faults=faults) as box:
        box.window.on_first_frame = partial(notify, "READY=1")
        await box.run(SystemRandom(), stop.wait(), feed_watchdog())
        notify("STOPPING=1")


def _settings(
    config: Config, window: Window, speaker: Speaker, dimmer: Dimmer, is_demo: bool
) -> list[Setting]:
    def outputs() -> dict[str | None, str]:
        usual = "As in the config" if config.sound_device else "The usual one"
        return {None: usual, **{name: name for name in device_names()}}

    def set_output(device: str | None) -> None:
        speaker.set_output(device or config.sound_device, must_be_heard=not is_demo)

    volumes = {percent: f"{percent}%" for percent in (100, 85, 70, 55, 40)}
    turns = {None: "Automatic", 0: "None", 180: "Upside down", 90: "Left", 270: "Right"}
    waits = {300: "After 5 minutes", 900: "After 15 minutes", None: "Never", 60: "After 1 minute"}
    return [
        Setting("volume", "Volume", lambda: volumes, speaker.set_volume, is_heard=True),
        Setting("voice", "Voice", lambda: {v: v for v in VOICES}, speaker.set_voice, is_heard=True),
        Setting("output", "Sound output", outputs, set_output, is_heard=True),
        Setting("rotation", "Rotation", lambda: turns, window.rotate),
        Setting("dim", "Dim at home", lambda: waits, partial(setattr, dimmer, "after")),
    ]

"""Builds the real table from the config, and runs the box on it."""

import asyncio
import logging
import signal
import traceback
from collections.abc import AsyncIterator, Coroutine, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from dataclasses import dataclass
from functools import partial
from random import Random, SystemRandom
from typing import Any, NoReturn

from hardware.pins import PinError
from hardware.pod.ports import picos
from hardware.seats import Seats
from hardware.station import Wiring
from kiosk import recovery, settings
from kiosk.clips import Clips
from kiosk.clock import Clock
from kiosk.config import Config
from kiosk.database import Damaged, StoreFault
from kiosk.dimmer import Dimmer
from kiosk.folders import Folders
from kiosk.games import evenings
from kiosk.home import home
from kiosk.notify import feed_watchdog, notify
from kiosk.room import Room
from kiosk.screens.window import Window
from kiosk.settings import Setting
from kiosk.speaker import Speaker
from kiosk.store import Store
from sounds.cache import Cache
from sounds.mixer import Mixer
from sounds.output import device_names
from sounds.voice import Voice, kinds

log = logging.getLogger(__name__)

_SOUND_CHECK = "Ready."
_UNEXPECTED = "Something went wrong in the box, and is in its log. The game was saved"
_BEFORE_SLOW_CHECKS = 0.5
_AFTER_AN_ERROR = 0.5  # seconds, so that one that comes back at once can't spin


@dataclass(frozen=True)
class Box:
    config: Config
    folders: Folders
    window: Window
    speaker: Speaker
    room: Room
    store: Store
    settings: Sequence[Setting]
    is_demo: bool

    async def run(self, rng: Random, *beside: Coroutine[Any, Any, object]) -> None:
        """Runs until the window is closed, or one of `beside` returns."""
        await _first_of(self.window.run(), self.speaker.run(), self._host(rng), *beside)

    def notice(self, notice: str) -> None:
        log.warning("%s", notice)
        self.room.on_notice(notice)

    async def _host(self, rng: Random) -> None:
        change = partial(settings.change, self.room, self.store, self.settings)
        games = evenings(self.config.coop)
        checks = [self._check_up()]
        while True:
            try:
                await _first_of(home(self.room, self.store, rng, games, change), *checks)
            except Exception as error:
                if self.is_demo:
                    raise
                checks = []
                self._recover_from(error)
                await self.room.wait(_AFTER_AN_ERROR)

    async def _check_up(self) -> NoReturn:
        """What is too slow to do before the home screen is up."""
        await self.speaker.prepare([_SOUND_CHECK])  # so that home can say if there is no voice
        self.room.on_change()
        await asyncio.sleep(_BEFORE_SLOW_CHECKS)
        if self.store.folder:
            await asyncio.to_thread(recovery.keep_a_good_copy, self.store.folder)
        if self.folders.lines.is_dir():
            from kiosk.own_lines import problems

            for problem in await asyncio.to_thread(problems, self.folders.lines):
                self.notice(problem)
        while True:
            await asyncio.Event().wait()

    def _recover_from(self, error: Exception) -> None:
        self.speaker.hush()
        self.room.buzz({}, 0)
        if isinstance(error, Damaged) and self.store.folder:
            for notice in recovery.reopen(self.store, self.store.folder, is_damaged=True):
                self.notice(notice)
        elif isinstance(error, StoreFault):
            self.store.go_on_in_memory()
            self.notice(f"Nothing more will be saved: {error}")
        else:
            # Where it happened, but not its message, which could name a player's side.
            log.error(
                "%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
            )
            self.room.on_notice(_UNEXPECTED)


async def _first_of(*work: Coroutine[Any, Any, object]) -> None:
    """Runs them together until one ends. An error in any is raised, rather than left to hang."""
    tasks = [asyncio.create_task(coroutine) for coroutine in work]
    try:
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    for task in done:
        task.result()


@asynccontextmanager
async def open_box(
    config: Config,
    folders: Folders,
    clock: Clock,
    *,
    keeps_games: bool = True,
    pin_factory: Any = None,
    is_demo: bool = False,
    faults: Sequence[str] = (),
) -> AsyncIterator[Box]:
    """A real box must be seen. With any other part broken, it starts anyway, and says so."""
    found: list[str] = []
    async with AsyncExitStack() as parts:
        store = parts.enter_context(
            recovery.open_store(folders.data if keeps_games else None, found)
        )
        voice = Voice(Cache(folders.speech))
        parts.push_async_callback(voice.close)
        speaker = parts.enter_context(closing(Speaker(Clips(voice, folders.lines), Mixer())))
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

        window = Window(
            config.size, fullscreen=config.fullscreen, must_be_seen=not is_demo, now=clock.time
        )
        room, dimmer = Room(window, speaker, clock, seats), Dimmer(clock, window.dim)
        window.on_touch, window.on_key = room.on_touch, seats.on_key
        window.on_show, window.wakes = dimmer.see, dimmer.wake
        seats.on_button, seats.on_change = room.on_button, room.on_hardware_change
        choices = _settings(config, folders, window, speaker, dimmer, is_demo)
        settings.restore(store, choices)
        box = Box(config, folders, window, speaker, room, store, choices, is_demo)
        speaker.clips.on_notice = box.notice
        for fault in found:
            box.notice(fault)
        for fault in faults:
            room.on_notice(fault)
        yield box


async def run(config: Config, folders: Folders, faults: Sequence[str]) -> None:
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    loop.add_signal_handler(signal.SIGTERM, stop.set)
    async with open_box(config, folders, loop, faults=faults) as box:
        box.window.on_first_frame = partial(notify, "READY=1")
        await box.run(SystemRandom(), stop.wait(), feed_watchdog())
        notify("STOPPING=1")


def _settings(
    config: Config,
    folders: Folders,
    window: Window,
    speaker: Speaker,
    dimmer: Dimmer,
    is_demo: bool,
) -> list[Setting]:
    def outputs() -> dict[str | None, str]:
        usual = "As in the config" if config.sound_device else "The usual one"
        return {None: usual, **{name: name for name in device_names()}}

    def set_output(device: str | None) -> None:
        speaker.set_output(device or config.sound_device, must_be_heard=not is_demo)

    def set_voice(name: str) -> None:
        speaker.clips.set_voice(voices[name])

    voices = kinds(folders.voices)
    volumes = {percent: f"{percent}%" for percent in (100, 85, 70, 55, 40)}
    turns = {None: "Automatic", 0: "None", 180: "Upside down", 90: "Left", 270: "Right"}
    waits = {300: "After 5 minutes", 900: "After 15 minutes", None: "Never", 60: "After 1 minute"}
    return [
        Setting("volume", "Volume", lambda: volumes, speaker.set_volume, is_heard=True),
        Setting(
            "voice", "Voice", lambda: {name: name for name in voices}, set_voice, is_heard=True
        ),
        Setting("output", "Sound output", outputs, set_output, is_heard=True, none_is_default=True),
        Setting("rotation", "Rotation", lambda: turns, window.rotate),
        Setting("dim", "Dim at home", lambda: waits, partial(setattr, dimmer, "after")),
    ]

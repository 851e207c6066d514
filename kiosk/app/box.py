"""The running box: it hosts games, checks its own parts, and recovers from errors."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import aclosing, asynccontextmanager
from dataclasses import dataclass
from random import Random
from typing import Any, NoReturn

from kiosk.app import machine
from kiosk.app.first_frame import FirstFrame, Launch, first_of
from kiosk.app.spoken_parts import check_own
from kiosk.app.tuning import tidy_up
from kiosk.engine.error_log import log_unexpected
from kiosk.engine.live_table import LiveTable
from kiosk.engine.settings import Setting
from kiosk.engine.spec import Games
from kiosk.language.messages import _
from kiosk.menus import self_check, settings
from kiosk.menus.home import home
from kiosk.menus.power import Quit
from kiosk.screens.backend.window import Window
from kiosk.storage.recovery import MendingStore
from kiosk.voice.handover import Handover
from kiosk.voice.speaker import MixedSpeaker

log = logging.getLogger(__name__)

_UNEXPECTED = _("Something went wrong in the box, and is in its log")
_LOOK_FOR_A_PANEL_EVERY = 1.0
_ONCE_HOME_IS_SHOWN = 0.1  # seconds
_AFTER_AN_ERROR = 0.5  # seconds, so that an error that repeats can't use all the CPU


@dataclass(frozen=True)
class Box:
    launch: Launch
    first: FirstFrame
    games: Games
    speaker: MixedSpeaker
    handover: Handover
    room: LiveTable
    settings: Callable[[], Sequence[Setting]]  # the voices on offer go by the language
    wiring_faults: Sequence[str]

    @property
    def store(self) -> MendingStore:
        return self.first.store

    @property
    def window(self) -> Window:
        return self.first.window

    @property
    def is_new(self) -> bool:
        return self.launch.is_of_a_new_box(self.store)

    async def run(self, rng: Random, *beside: Coroutine[Any, Any, object]) -> None:
        """Runs until the window is closed, the owner quits, or one of `beside` returns."""
        async with aclosing(self.room):
            always = self.first.until_closed(), self.speaker.run(), self._look_after_itself()
            await first_of(self._host(rng), *always, *beside)

    def notice(self, notice: str) -> None:
        log.warning("%s", notice)
        self.room.on_notice(notice)

    @asynccontextmanager
    async def hosting(self) -> AsyncIterator[None]:
        async with self.handover.hosting():
            yield
        self.speaker.clips.forget()
        asyncio.get_running_loop().call_later(_ONCE_HOME_IS_SHOWN, tidy_up)

    async def change_settings(self) -> None:
        await settings.change(self.room, self.store, self.settings())

    async def check(self) -> None:
        named = {setting.key: setting for setting in self.settings()}
        await settings.ask_how_it_is_placed(self.room, self.store, named["upright"])
        playback = self.speaker.playback
        await self_check.SelfCheck(
            self.room, self.store, named["output"], lambda: playback.device.name, self.wiring_faults
        ).run()

    async def _host(self, rng: Random) -> None:
        while True:
            try:
                await home(self.room, self.store, rng, self.games, self)
            except Quit:
                return
            except Exception as error:
                if self.launch.is_demo:
                    raise
                self.speaker.hush()
                self.room.seats.buzz({}, 0)
                log_unexpected("The host failed", error)
                self.room.on_notice(_UNEXPECTED)
                await self.room.wait(_AFTER_AN_ERROR)

    async def _look_after_itself(self) -> NoReturn:
        checks = self._wait_for_a_panel(), self._check_own_lines(), self.store.keep_a_good_copy()
        await asyncio.gather(*map(self._surviving, checks))
        while True:
            await asyncio.Event().wait()

    async def _surviving(self, check: Awaitable[None]) -> None:
        try:
            await check
        except Exception as error:  # the games can go on without it
            log_unexpected("A check failed", error)
            self.room.on_notice(_UNEXPECTED)

    async def _wait_for_a_panel(self) -> None:
        """Shows a notice on the home screen for as long as there is no touchscreen or mouse."""
        while self.window.is_on_the_console and not machine.touch_devices():
            self.room.on_notice(machine.NO_TOUCH)
            await asyncio.sleep(_LOOK_FOR_A_PANEL_EVERY)
        self.room.withdraw_notice(machine.NO_TOUCH)

    async def _check_own_lines(self) -> None:
        if (folder := self.launch.folders.lines).is_dir():
            checked = await asyncio.to_thread(check_own, folder, self.games, self.first.languages)
            for problem in checked.problems:
                self.notice(problem)

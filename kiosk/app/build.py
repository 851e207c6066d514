"""Puts the box together in two stages: all that its first frame needs, and then the rest."""

import asyncio
import signal
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from importlib import import_module
from random import SystemRandom
from typing import TYPE_CHECKING

from kiosk.app.dimmer import Dimmer
from kiosk.app.first_frame import FirstFrame, Launch, first_of
from kiosk.app.store_checks import CHECKS
from kiosk.app.tuning import tune, without_collecting_garbage
from kiosk.app.watchdog import feed_watchdog, notify
from kiosk.engine.error_log import on_loop_error
from kiosk.engine.settings import Setting
from kiosk.games import games
from kiosk.language.messages import _
from kiosk.language.on_offer import Languages
from kiosk.menus import settings
from kiosk.menus.home_view import home_view
from kiosk.screens.backend.window import Window
from kiosk.storage import recovery

if TYPE_CHECKING:
    from kiosk.app.box import Box

_THREADS = 3


@asynccontextmanager
async def open_box(
    launch: Launch, on_first_frame: Callable[[], object] = lambda: None
) -> AsyncIterator["Box"]:
    """A real box must be seen. With any other part broken, it starts anyway, and says so."""
    tune()
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(_THREADS))
    async with AsyncExitStack() as parts:
        with without_collecting_garbage():
            first = await _show_home(launch, parts, on_first_frame)
            await asyncio.to_thread(import_module, "kiosk.app.loading")  # the frames go on
            from kiosk.app.loading import load

            box = await load(launch, first, parts)
        yield box


async def run(launch: Launch) -> None:
    loop, stop, is_up = asyncio.get_running_loop(), asyncio.Event(), asyncio.Event()
    loop.add_signal_handler(signal.SIGTERM, stop.set)
    loop.set_exception_handler(on_loop_error)

    def on_first_frame() -> None:
        notify("READY=1")
        is_up.set()

    async def play() -> None:
        async with open_box(launch, on_first_frame) as box:
            await box.run(SystemRandom())

    await first_of(play(), feed_watchdog(is_up), stop.wait())
    notify("STOPPING=1")


async def _show_home(
    launch: Launch, parts: AsyncExitStack, on_first_frame: Callable[[], object]
) -> FirstFrame:
    config, notices = launch.config, list[str]()
    data = launch.folders.data if launch.keeps_games else None
    store = parts.enter_context(recovery.open_store(data, CHECKS, notices.append))
    window = Window(
        config.size,
        fullscreen=config.fullscreen,
        must_be_seen=not launch.is_demo,
        now=launch.clock.time,
    )
    languages = Languages(launch.folders.lines)
    window.language = languages.start_in(launch.language, settings.chosen(store).get("language"))
    dimmer = Dimmer(launch.clock, window.dim)
    window.on_show, window.wakes = dimmer.see, dimmer.wake
    is_a_desktops_window = not (window.is_on_the_console or config.fullscreen)
    screen_settings = _screen_settings(window, dimmer, stands=is_a_desktops_window)
    for setting in screen_settings:
        setting.restore(store)
    if launch.is_upright is not None:
        window.stand(launch.is_upright)
    window.show(home_view(store, games(config.games), is_new=launch.is_of_a_new_box(store)))
    frames = asyncio.create_task(window.run())
    parts.push_async_callback(_stop, frames)
    first = FirstFrame(store, window, languages, frames, screen_settings, notices)
    is_up = asyncio.Event()

    def on_up() -> None:
        on_first_frame()
        is_up.set()

    window.on_touch, window.on_up = first.touches.append, on_up
    await first_of(is_up.wait(), first.until_closed())
    return first


def _screen_settings(window: Window, dimmer: Dimmer, *, stands: bool) -> list[Setting]:
    turns = {
        None: _("Automatic"),
        0: _("None"),
        180: _("Upside down"),
        90: _("Left"),
        270: _("Right"),
    }
    waits = {
        300: _("After 5 minutes"),
        900: _("After 15 minutes"),
        None: _("Never"),
        60: _("After 1 minute"),
    }
    placings = {False: _("Lies flat"), True: _("Upright")}
    calms = {False: _("Off"), True: _("On")}
    dim_after = partial(setattr, dimmer, "after")
    return [
        Setting(settings.KEY, "upright", _("Screen"), placings, default=stands, apply=window.stand),
        Setting(settings.KEY, "rotation", _("Rotation"), turns, apply=window.rotate),
        Setting(settings.KEY, "dim", _("Dim at home"), waits, apply=dim_after),
        Setting(settings.KEY, "calm", _("Calm"), calms, apply=window.calm),
    ]


async def _stop(task: asyncio.Task[None]) -> None:
    task.cancel()
    await asyncio.wait([task])

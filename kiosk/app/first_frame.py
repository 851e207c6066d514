"""What a box is started with, and what it has by its first frame."""

import asyncio
from collections.abc import Coroutine, Sequence
from dataclasses import dataclass, field
from typing import Any

from kiosk.app.folders import Folders
from kiosk.config import Config
from kiosk.engine.clock import Clock
from kiosk.engine.settings import Setting
from kiosk.engine.touches import Touch
from kiosk.language.on_offer import Languages
from kiosk.menus.home_view import offers_the_check
from kiosk.screens.backend.window import Window
from kiosk.storage.recovery import MendingStore
from kiosk.storage.store import Store


@dataclass(frozen=True)
class Launch:
    config: Config
    folders: Folders
    clock: Clock
    keeps_games: bool = True
    is_demo: bool = False
    pin_factory: Any = None  # gpiozero's, in place of the real pins
    language: str | None = None  # its code, in place of the one that the box is set to
    is_upright: bool | None = None  # likewise

    def is_of_a_new_box(self, store: Store) -> bool:
        return not self.is_demo and offers_the_check(store)


@dataclass(frozen=True)
class FirstFrame:
    store: MendingStore
    window: Window
    languages: Languages
    frames: asyncio.Task[None]
    screen_settings: Sequence[Setting]
    notices: list[str]  # these and the touches wait for the rest of the box
    touches: list[Touch] = field(default_factory=list)

    async def until_closed(self) -> None:
        await asyncio.shield(self.frames)


async def first_of(*work: Coroutine[Any, Any, object]) -> None:
    """Runs them together until one ends. An error in any is raised, rather than left to hang."""
    tasks = [asyncio.create_task(coroutine) for coroutine in work]
    try:
        await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
    for task in tasks:
        if not task.cancelled():
            task.result()

"""Bots play one whole game through the real window, mock pins and voice."""

import asyncio
from collections.abc import Callable, Coroutine, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import Any

from hardware import plan
from hardware.pins import mock_factory
from hardware.station import Wiring
from kiosk.app.box import Box
from kiosk.app.build import open_box
from kiosk.app.first_frame import Launch
from kiosk.app.folders import Folders
from kiosk.config import Config
from kiosk.demo.handsets import SocketHandsets
from kiosk.demo.screenshots import Screenshots
from kiosk.engine.clock import FastClock
from kiosk.engine.spec import DemoTable
from kiosk.engine.touches import Touch
from kiosk.engine.views import View
from kiosk.errors import Fault
from kiosk.menus.views import Home
from kiosk.phones.network.reach import PhonesConfig
from kiosk.screens.backend import finger
from kiosk.screens.backend.window import Window

ON_LOOPBACK = PhonesConfig(address="127.0.0.1", port=0)
PINS = tuple(range(2, 28))
_SIXTY_NAMES = """
    Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lou Max Nan Oz Pia Quin Ray Sue Tom Una Vic Wes Xia Yan
    Zed Abe Bea Cal Dot Eli Fay Gil Hugh Ivy Jed Kay Len Meg Ned Ola Pat Rex Sal Tess Uma Val Will
    Yul Zara Art Beth Carl Dana Emil Finn Greta Hank Iris Jack
"""
NAMES = tuple(_SIXTY_NAMES.split())


@dataclass(frozen=True)
class Demo:
    game: str
    names: Sequence[str]
    seed: int | None
    speed: float
    by_touch: bool = False
    with_buzzers: bool = True
    shots: Path | None = None
    keeps_games: bool = False
    flags: Mapping[str, str | bool] = field(default_factory=dict)
    language: str | None = None
    is_upright: bool = False


class WindowAndPins:
    """The guests' fingers: on the real window, and on mock pins."""

    def __init__(self, window: Window, factory: Any, wirings: Sequence[Wiring]) -> None:
        self._window = window
        self._factory = factory
        self._wirings = wirings

    def touch(self, touch: Touch) -> None:
        finger.touch(self._window, touch)

    def button(self, seat: int, down: bool) -> None:
        pin = self._factory.pin(self._wirings[seat - 1].button)
        pin.drive_low() if down else pin.drive_high()

    def felt(self, seat: int) -> int:
        if not self._wirings or self._wirings[seat - 1].buzzer is None:
            return 0
        pin = self._factory.pin(self._wirings[seat - 1].buzzer)
        pulses = sum(change.state for change in pin.states[1:])
        pin.clear_states()
        return int(pulses)


async def play(demo: Demo, config: Config, folders: Folders) -> None:
    config = replace(config, seats=_wirings(demo), pods=(), phones=ON_LOOPBACK)
    rng, factory = Random(demo.seed), mock_factory()

    def is_busy() -> bool:
        return box.speaker.clips.is_preparing or box.room.phones.is_opening or handsets.is_busy

    clock = FastClock(demo.speed, is_busy)
    launch = Launch(
        config,
        folders,
        clock,
        demo.keeps_games,
        is_demo=True,
        pin_factory=factory,
        language=demo.language,
        is_upright=demo.is_upright,
    )
    async with open_box(launch) as box, aclosing(SocketHandsets()) as handsets:
        hands, own_rng = WindowAndPins(box.window, factory, config.seats), Random(rng.random())
        table = DemoTable(
            demo.names, demo.by_touch, hands, clock, box.store, own_rng, handsets, demo.flags
        )
        watchers = [box.games[demo.game].seat_bots(table)]
        if demo.shots:
            watchers.append(Screenshots(box.window, clock, demo.shots).see)
        result = await watch(box, clock, rng, watchers, handsets.run())
    if box.speaker.faults or not box.store.is_saving:
        raise Fault("the demo had no voice, or no store")
    if result:
        print(f"Result: {result}.")


def _wirings(demo: Demo) -> tuple[Wiring, ...]:
    """The best that the header has pins for, as on a real box."""
    seats = len(demo.names)
    if demo.by_touch or seats > len(PINS):
        return ()
    if demo.with_buzzers and seats <= plan.MOST_SEATS:
        return plan.default_plan(seats)
    return tuple(map(Wiring, PINS[:seats]))


async def watch(
    box: Box,
    clock: FastClock,
    rng: Random,
    watchers: Sequence[Callable[[View], None]],
    *beside: Coroutine[Any, Any, object],
) -> str | None:
    """Runs the box until a game is over, printing what is said. Returns who won, if anyone has."""
    ending: str | None = None
    codes = list(box.games.values())
    is_over = asyncio.Event()

    def see(view: View) -> None:
        nonlocal ending
        ending = next(filter(None, (code.result_shown(view) for code in codes)), ending)
        if ending and isinstance(view, Home):
            is_over.set()
        for watcher in watchers:
            watcher(view)

    def hear(text: str) -> None:
        if text:
            minutes, seconds = divmod(int(clock.time()), 60)
            print(f"{minutes:3}:{seconds:02}  {box.window.language.words(text)}", flush=True)

    box.window.on_show, box.window.on_caption = see, hear
    await box.run(rng, clock.run(), is_over.wait(), *beside)
    return ending

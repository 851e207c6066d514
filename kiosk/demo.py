"""Bots play one whole game through the real window, mock pins and voice."""

import asyncio
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any

from hardware import plan
from hardware.pins import mock_factory
from hardware.station import Wiring
from kiosk.app import Box, open_box
from kiosk.clock import Clock, FastClock
from kiosk.config import Config
from kiosk.coop import rulebook as coop
from kiosk.coop.bot import Bot
from kiosk.coop.evening import WHOLE
from kiosk.coop.guests import Player
from kiosk.coop.rules.state import State
from kiosk.coop.setup import keep_seats
from kiosk.coop.views import Board, Outcome, Place, Tray
from kiosk.errors import BadInput, Fault
from kiosk.game import Game
from kiosk.party import views
from kiosk.party.guests import Guests
from kiosk.party.minds import BotMinds
from kiosk.party.views import PartyAct
from kiosk.screens import finger
from kiosk.screens.window import Window
from kiosk.store import Store
from kiosk.views import Act, Home, OptionList, Touch, View

PINS = tuple(range(2, 28))
_SIXTY_NAMES = """
    Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kit Lou Max Nan Oz Pia Quin Ray Sue Tom Una Vic Wes Xia Yan
    Zed Abe Bea Cal Dot Eli Fay Gil Hugh Ivy Jed Kay Len Meg Ned Ola Pat Rex Sal Tess Uma Val Will
    Yul Zara Art Beth Carl Dana Emil Finn Greta Hank Iris Jack
"""
NAMES = tuple(_SIXTY_NAMES.split())

# The screens that a game doesn't reach by itself.
_TOUR = (
    (views.Talk, Touch(Act.PAUSE)),
    (views.PauseMenu, Touch(PartyAct.LEAVE)),
    (views.WhoLeaves, Touch(Act.BACK)),
    (views.Tally, Touch(PartyAct.TALLIES)),
)


@dataclass(frozen=True)
class Demo:
    game: str
    names: Sequence[str]
    seed: int | None
    speed: float
    by_touch: bool = False
    with_buzzers: bool = True
    shots: Path | None = None


class Hands:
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


class Camera:
    """Saves a picture of each kind of screen, once its caption is up."""

    def __init__(self, window: Window, clock: Clock, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"--shots: {folder} can't be made: {error.strerror}") from None
        self._window = window
        self._clock = clock
        self._folder = folder
        self._taken: set[str] = set()

    def see(self, view: View) -> None:
        if subject(view) not in self._taken:
            self._clock.call_at(self._clock.time() + 0.05, lambda: self._shoot(view))

    def _shoot(self, view: View) -> None:
        if view == self._window.view and subject(view) not in self._taken:
            self._taken.add(subject(view))
            path = self._folder / f"{len(self._taken):02}-{subject(view)}.png"
            self._window.save_picture(path)
            if not path.exists():
                raise BadInput(f"--shots: {path} can't be written")


async def play(demo: Demo, config: Config, data: Path | None, speech_cache: Path) -> None:
    config = replace(config, seats=_wirings(demo), pods=())
    rng, factory = Random(demo.seed), mock_factory()
    clock = FastClock(demo.speed, busy=lambda: box.speaker.is_preparing)
    async with open_box(
        config, data, speech_cache, clock, pin_factory=factory, is_demo=True
    ) as box:
        hands, own_rng = Hands(box.window, factory, config.seats), Random(rng.random())
        if demo.game == coop.GAME:
            watchers = [_coop_player(demo, box.store, clock, hands, own_rng).see]
        else:
            watchers = [Guests(clock, hands, BotMinds(own_rng), demo.names, _TOUR).see]
        if demo.shots:
            watchers.append(Camera(box.window, clock, demo.shots).see)
        result = await watch(box, clock, rng, watchers)
    if box.speaker.faults or box.faults:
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


def _coop_player(demo: Demo, store: Store, clock: Clock, hands: Hands, rng: Random) -> Player:
    def state() -> State:
        stored = store.game()
        assert stored
        return Game(store, coop.RULEBOOK, stored).state

    def touch(touch: Touch) -> None:
        if touch.text == "chance" and not demo.by_touch:  # any seat's button rolls
            hands.button(1, down=True)
            clock.call_at(clock.time() + 0.3, lambda: hands.button(1, down=False))
        else:
            hands.touch(touch)

    keep_seats(store, demo.names)
    return Player(clock, touch, Bot(rng), state, WHOLE)


async def watch(
    box: Box, clock: FastClock, rng: Random, watchers: Sequence[Callable[[View], None]]
) -> str | None:
    """Runs the box until a game is over, printing what is said. Returns who won, if anyone has."""
    ending = None
    is_over = asyncio.Event()

    def see(view: View) -> None:
        nonlocal ending
        if isinstance(view, views.Ending):
            ending = (
                f"the {'infected' if view.infected_won else 'innocent'} win, on day {view.ring.day}"
            )
        elif isinstance(view, Outcome):
            ending = (
                f"the {'humans win' if view.humans_won else 'Alien wins'}, in round {view.round}"
            )
        if ending and isinstance(view, Home):
            is_over.set()
        for watcher in watchers:
            watcher(view)

    def hear(text: str) -> None:
        if text:
            minutes, seconds = divmod(int(clock.time()), 60)
            print(f"{minutes:3}:{seconds:02}  {text}", flush=True)

    box.window.on_show, box.window.on_caption = see, hear
    await box.run(rng, clock.run(), is_over.wait())
    return ending


def subject(view: View) -> str:
    """A name for the screen, which tells apart the ways that one kind of view can look."""
    name = re.sub(r"(?<=.)([A-Z])", r"-\1", type(view).__name__).lower()
    match view:
        case Board(keys=(*_, last) as keys, phase=phase, tiles=tiles, path=path):
            is_outcome = any(key.place in (Place.PAY, Place.SUFFER) for key in keys)
            asks = "outcome" if is_outcome else last.name.split()[0] if last.is_next else "choose"
            first = [path[0].split()[0]] if path else []
            return "-".join(["map" if tiles else "companion", phase, *first, asks])
        case Tray(mode=mode, selected=selected, meaning=meaning):
            return f"{name}-{mode.lower()}{'-die' if selected else '' if meaning else '-ready'}"
        case views.Rehearsal(is_over=True):
            return f"{name}-over"
        case OptionList(title=title):
            return title.lower().replace(" ", "-")
        case views.Seating(is_enough=False):
            return f"{name}-empty"
        case views.Look(infected=infected, choices=choices, taken=taken):
            side = {None: "covered", True: "infected", False: "innocent"}[infected]
            return f"{name}-{side}{'-choosing' if choices else '-aware' if taken else ''}"
        case views.Sweep(at_night=at_night, seat=seat):
            return f"{name}-{'night' if at_night else 'day'}{'' if seat else '-ready'}"
        case views.Verdict(infected=infected):
            return f"{name}-{'infected' if infected else 'innocent'}"
        case views.Dawn(ring=ring) if ring.last_chance:
            return f"{name}-last-chance"
        case views.OpenBallot(counts=counts) if len(counts) > 1:
            return f"{name}-counting"
    return name

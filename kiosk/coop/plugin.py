"""The co-op game's `GamePlugin`: how the box starts, resumes, describes and simulates it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar

from kiosk.coop import evening, recap
from kiosk.coop.advice.sensible import Bot
from kiosk.coop.bots.command import CoopSimulator
from kiosk.coop.bots.guests import CoopGuest
from kiosk.coop.host.dice import throws, tray
from kiosk.coop.lobby import options
from kiosk.coop.pieces import Side
from kiosk.coop.record.game import CoopGame
from kiosk.coop.record.rulebook import read_numbers
from kiosk.coop.rules import numbers
from kiosk.coop.rules.state import State
from kiosk.coop.text import lines
from kiosk.coop.text.offers import COMPANION, FULL_GAME
from kiosk.coop.views import Outcome
from kiosk.engine.forms import TOML
from kiosk.engine.recap import Chapter
from kiosk.engine.spec import DemoTable, GamePlugin, Simulator, Summary
from kiosk.engine.story import Story
from kiosk.engine.table import Table
from kiosk.engine.touches import OnKey, Touch
from kiosk.engine.views import Offer, View
from kiosk.language.messages import Message, _, listed
from kiosk.storage.archive import Result
from kiosk.storage.rows import StoredGame
from kiosk.storage.store import Store
from kiosk.voice.phrases import Line

_PRESS_SECONDS = 0.3


class CoopPlugin(GamePlugin):
    """`config` holds the numbers that the owner has changed from numbers.toml."""

    game_type = CoopGame
    sides: ClassVar[Mapping[str, str]] = {"co-op": _("Co-op")}

    @classmethod
    def read_config(cls, table: object) -> Mapping[str, Any]:
        own = TOML.known_keys(table, numbers.defaults())
        for difficulty in numbers.DIFFICULTIES:
            checked = read_numbers(own, difficulty)
        return {key: getattr(checked, key) for key in own}

    async def start(self, table: Table, store: Store, rng: Random, offer: Offer) -> None:
        await evening.start(table, store, rng, offer, self.config)

    async def resume(self, table: Table, store: Store, rng: Random, stored: StoredGame) -> None:
        await evening.play_on(table, store, rng, CoopGame(store, stored), self.config)

    def describe(self, store: Store, stored: StoredGame) -> str:
        state = CoopGame(store, stored).state
        if not state.round:
            return _("{game}, the set-up", game=_title(state))
        return _("{game}, round {n}", game=_title(state), n=state.round)

    def summarise(self, store: Store, stored: StoredGame) -> Summary:
        game = CoopGame(store, stored)
        end, seats = game.state, game.header["seats"]
        won = end.winner is Side.HUMANS
        results = [Result(name, "co-op", won) for name in seats] if end.winner else ()
        shown = [_("Player {number}", number=1)] if list(seats) == [options.UNNAMED] else seats
        return Summary(_how_it_ended(end), listed(shown), results)

    def recap(self, store: Store, stored: StoredGame) -> list[Chapter]:
        return recap.chapters(CoopGame(store, stored).record)

    def story(self, stored: StoredGame) -> Story | None:
        game = CoopGame(None, stored)
        return recap.story(game.record) if game.state.winner else None

    def forget(self, store: Store, name: str) -> None:
        options.forget(store, name)

    def check_setting(self, key: str, value: object) -> None:
        if key == options.KEY:
            options.check_settings(value)
        elif key == tray.KEY:
            throws.read_throws(value)

    def every_line(self, numbers: Sequence[int]) -> Iterable[Line]:
        return lines.every_line(numbers)

    def seat_bots(self, demo: DemoTable) -> Callable[[View], None]:
        def state() -> State:
            stored = demo.store.game()
            assert stored
            return CoopGame(demo.store, stored).state

        def touch(touch: Touch) -> None:
            if touch == OnKey("chance") and not demo.by_touch:  # any seat's button rolls
                demo.hands.button(1, down=True)
                let_go = demo.clock.time() + _PRESS_SECONDS
                demo.clock.call_at(let_go, lambda: demo.hands.button(1, down=False))
            else:
                demo.hands.touch(touch)

        options.keep_seats(demo.store, demo.names)
        return CoopGuest(demo.clock, touch, Bot(demo.rng), state, FULL_GAME).see

    def result_shown(self, view: View) -> str | None:
        if not isinstance(view, Outcome):
            return None
        return f"the {'humans win' if view.humans_won else 'Alien wins'}, in round {view.round}"

    def simulator(self) -> Simulator:
        return CoopSimulator(self.config)


def _title(state: State) -> str:
    return (COMPANION if state.is_companion else FULL_GAME).title


def _how_it_ended(end: State) -> Message:
    if end.winner is Side.HUMANS:
        message = _("{game}: the humans won in round {n}")
    elif end.winner and end.round:
        message = _("{game}: the Alien won in round {n}")
    elif end.winner:
        message = _("{game}: the Alien won in the set-up")
    elif end.round:
        message = _("{game}: given up in round {n}")
    else:
        message = _("{game}: given up in the set-up")
    return message.fill(game=_title(end), n=end.round)

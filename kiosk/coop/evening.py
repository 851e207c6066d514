"""From the home screen and back, in each of the three ways to play."""

from collections.abc import Mapping
from random import Random
from typing import Any

from kiosk.coop.host.script import CoopGame, Host
from kiosk.coop.host.tray import DiceTray
from kiosk.coop.rulebook import RULEBOOK
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.setup import Setup
from kiosk.coop.views import CoopAct
from kiosk.game import Game
from kiosk.home import may_start_anew
from kiosk.store import Store, StoredGame
from kiosk.table import Table
from kiosk.views import Offer

WHOLE = Offer("Co-op game", "1 to 3 players, no cardboard")
COMPANION = Offer("Companion", "for the board game's co-op")
TRAY = Offer("Dice tray", "just the co-op dice")


class CoopEvening:
    offers = (WHOLE, COMPANION, TRAY)

    def __init__(self, own_numbers: Mapping[str, Any]) -> None:
        self._own = own_numbers

    def describe(self, store: Store, stored: StoredGame) -> str:
        state = Game(store, RULEBOOK, stored).state
        when = f"round {state.round}" if state.round else "the set-up"
        return f"{(COMPANION if state.is_companion else WHOLE).title}, {when}"

    async def start(self, table: Table, store: Store, rng: Random, offer: Offer) -> None:
        if offer == TRAY:
            await DiceTray(table, store, rng, numbers(**self._own)).run()
            return
        while header := await Setup(table, store, self._own, offer == COMPANION).run():
            if await may_start_anew(table, store):
                await _play_on(
                    table, store, rng, Game.new(store, RULEBOOK, header, {"by_hand": False})
                )
                return

    async def resume(self, table: Table, store: Store, rng: Random, stored: StoredGame) -> None:
        await _play_on(table, store, rng, Game(store, RULEBOOK, stored))


async def _play_on(table: Table, store: Store, rng: Random, game: CoopGame) -> None:
    while await Host(table, game, rng).run() is CoopAct.AGAIN:
        game = Game.new(store, RULEBOOK, game.header, game.setup)

"""The home screen: starts a game, or resumes the one that was cut short."""

from collections.abc import Mapping
from random import Random
from typing import NoReturn, Protocol

from kiosk.errors import Fault
from kiosk.store import Store, StoredGame
from kiosk.table import Table
from kiosk.views import Act, Home, Offer


class Evening(Protocol):
    """A game as the home screen knows it. Each coroutine returns when the players want home."""

    @property
    def offer(self) -> Offer: ...

    def describe(self, store: Store, stored: StoredGame) -> str:
        """Where a stored game stands, by public facts alone."""

    async def start(self, table: Table, store: Store, rng: Random) -> None: ...

    async def resume(self, table: Table, store: Store, rng: Random, stored: StoredGame) -> None: ...


async def home(table: Table, store: Store, rng: Random, games: Mapping[str, Evening]) -> NoReturn:
    evenings = list(games.values())
    while True:
        stored, standing, faults = store.open_game(), None, table.faults
        try:
            if stored and stored.game in games:
                standing = games[stored.game].describe(store, stored)
        except Fault as error:
            faults += (f"The last game can't be resumed: {error}",)
        touch = await table.ask(Home(tuple(game.offer for game in evenings), standing, faults))
        if stored and touch.act is Act.RESUME:
            await games[stored.game].resume(table, store, rng, stored)
        else:
            await evenings[touch.number].start(table, store, rng)

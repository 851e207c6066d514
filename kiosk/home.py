"""The home screen: starts a game, or resumes the one that was cut short."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NoReturn, Protocol

from kiosk.bench import try_hardware
from kiosk.errors import Fault
from kiosk.store import Store, StoredGame
from kiosk.table import Table
from kiosk.views import Act, Confirm, Home, Offer


class Evening(Protocol):
    """A game as the home screen knows it. Each coroutine returns when the players want home."""

    @property
    def offers(self) -> Sequence[Offer]:
        """Each way to play it."""

    def describe(self, store: Store, stored: StoredGame) -> str:
        """Where a stored game stands, by public facts alone."""

    async def start(self, table: Table, store: Store, rng: Random, offer: Offer) -> None: ...

    async def resume(self, table: Table, store: Store, rng: Random, stored: StoredGame) -> None: ...


async def home(table: Table, store: Store, rng: Random, games: Mapping[str, Evening]) -> NoReturn:
    offers = {offer: game for game in games.values() for offer in game.offers}
    while True:
        table.seat(())
        stored, standing, faults = store.open_game(), None, table.faults
        try:
            if stored and stored.game in games:
                standing = games[stored.game].describe(store, stored)
        except Fault as error:
            faults += (f"The last game can't be resumed: {error}",)
        touch = None
        while not touch:  # a pod can be plugged in at any time
            table.show(Home(tuple(offers), standing, faults + table.hardware_faults))
            touch = await table.touch(or_button=True)
        if stored and touch.act is Act.RESUME:
            await games[stored.game].resume(table, store, rng, stored)
        elif touch.act is Act.HARDWARE:
            await try_hardware(table)
        else:
            offer = list(offers)[touch.number]
            await offers[offer].start(table, store, rng, offer)


async def may_start_anew(table: Table, store: Store) -> bool:
    """The box keeps one game open at a time, so it asks before it gives one up."""
    sure = Confirm(
        "Start a new game?", "The unfinished one can't be resumed after this.", "Start anew"
    )
    return not store.open_game() or (await table.ask(sure)).act is Act.GO

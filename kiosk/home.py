"""The home screen: starts a game, or resumes the one that was cut short."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from random import Random
from typing import NoReturn, Protocol

from kiosk.bench import try_hardware
from kiosk.errors import Fault
from kiosk.speech import Phrase
from kiosk.store import Store, StoredGame
from kiosk.table import Table
from kiosk.views import Act, Confirm, Faults, Home, Offer

CUT_SHORT = Phrase("A game was cut short. Everyone, open your eyes. Touch resume to go on.")


class Evening(Protocol):
    """A game as the home screen knows it. Each coroutine returns when the players want home."""

    @property
    def offers(self) -> Sequence[Offer]:
        """Each way to play it."""

    def describe(self, store: Store, stored: StoredGame) -> str:
        """Where a stored game stands, by public facts alone."""

    async def start(self, table: Table, store: Store, rng: Random, offer: Offer) -> None: ...

    async def resume(self, table: Table, store: Store, rng: Random, stored: StoredGame) -> None: ...


async def home(
    table: Table,
    store: Store,
    rng: Random,
    games: Mapping[str, Evening],
    faults: Sequence[str] = (),
    settings: Callable[[], Awaitable[None]] | None = None,
) -> NoReturn:
    """`faults` are those that the box has found in itself, besides the table's."""
    offers = {offer: game for game in games.values() for offer in game.offers}
    # The box may have restarted in the night, with every eye shut.
    said = [CUT_SHORT.line()] if store.open_game() else []
    while True:
        table.seat(())
        stored, standing, found = store.open_game(), None, [*faults, *table.faults]
        if table.faults:
            found.append("Without sound, a night can't be run with eyes shut")
        try:
            if stored and stored.game in games:
                standing = games[stored.game].describe(store, stored)
        except Fault as error:
            found.append(f"The last game can't be resumed: {error}")
        touch = None
        while not touch:  # a pod can be plugged in at any time
            view = Home(tuple(offers), standing, (*found, *table.hardware_faults))
            table.show(view)
            touch = await (table.offer(said.pop()) if said else table.touch(or_button=True))
        if stored and touch.act is Act.RESUME:
            await games[stored.game].resume(table, store, rng, stored)
        elif touch.act is Act.GO:
            offer = list(offers)[touch.number]
            await offers[offer].start(table, store, rng, offer)
        elif touch.act is Act.HARDWARE:
            await try_hardware(table)
        elif touch.act is Act.FAULTS:
            await table.ask(Faults(view.faults))
        elif settings:
            await settings()


async def may_start_anew(table: Table, store: Store) -> bool:
    """The box keeps one game open at a time, so it asks before it gives one up."""
    sure = Confirm(
        "Start a new game?", "The unfinished one can't be resumed after this.", "Start anew"
    )
    return not store.open_game() or (await table.ask(sure)).act is Act.GO

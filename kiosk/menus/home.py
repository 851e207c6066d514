"""The home screen: starts a game, or resumes the one that was cut short."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from random import Random
from typing import NoReturn, Protocol

from kiosk.engine.spec import Games
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, OnItem, OnUnfinished, Touch
from kiosk.language.messages import _, as_sentence
from kiosk.menus.hardware_test import try_hardware
from kiosk.menus.history import History
from kiosk.menus.home_view import home_view, resumable
from kiosk.menus.power import way_to_a_terminal
from kiosk.menus.views import Faults, Home
from kiosk.storage.store import Store
from kiosk.voice.phrases import Line


class Upkeep(Protocol):
    """What the home screen needs of the box: its settings, its check, and its voice."""

    @property
    def is_new(self) -> bool: ...

    def hosting(self) -> AbstractAsyncContextManager[None]:
        """Makes a block for a game to be played in."""

    async def change_settings(self) -> None: ...

    async def check(self) -> None: ...


async def home(table: Table, store: Store, rng: Random, games: Games, upkeep: Upkeep) -> NoReturn:
    history = History(table, store, games)
    said = [games[one.game].cut_short.line() for one, _standing in resumable(store, games)[:1]]
    while True:
        table.seats.assign(())
        view = home_view(store, games, is_new=upkeep.is_new)
        match touch := await _wait_for_a_touch(table, view, said):
            case OnUnfinished(index):
                for stored, _standing in resumable(store, games)[index:][:1]:
                    async with upkeep.hosting():
                        await games[stored.game].resume(table, store, rng, stored)
            case OnItem(number):
                offer = games.offers[number]
                await history.catch_up()  # so that the game knows who is new to it
                async with upkeep.hosting():
                    await games[offer.game].start(table, store, rng, offer)
            case Act.HISTORY:
                await history.browse()
            case Act.FAULTS:
                await table.ask(Faults((*_faults(table), *view.faults)))
            case Act.HARDWARE | Act.CHECK:
                if touch is Act.CHECK or await try_hardware(table):
                    await upkeep.check()
            case Act.SETTINGS:
                await upkeep.change_settings()
            case Act.TERMINAL:
                await way_to_a_terminal().take()


async def _wait_for_a_touch(table: Table, view: Home, said: list[Line]) -> Touch | None:
    """Keeps the faults up to date. None after a notice, since the store may have been mended."""
    touch, notices = None, table.notices
    while not touch and table.notices == notices:
        table.show(shown := replace(view, faults=(*_faults(table), *view.faults)))
        if said:
            touch = await table.ask_briefly(shown, said.pop())
        else:
            touch = await table.next_touch(or_any_change=True)
    return touch


def _faults(table: Table) -> Sequence[str]:
    silent = _("{fault} Without sound, a night can't be run with eyes shut")
    of_the_sound = [silent.fill(fault=as_sentence(fault)) for fault in table.sound.faults]
    return [*table.notices, *of_the_sound, *table.seats.faults]

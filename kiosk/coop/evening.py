"""Starts the mode chosen on the home screen, and plays games until the players go home."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from kiosk.coop.host import teaching
from kiosk.coop.host.board import board
from kiosk.coop.host.dice.tray import DiceTray
from kiosk.coop.host.script import Host
from kiosk.coop.lobby.options import CARDS_BY_HAND, UNNAMED, OptionsScreen
from kiosk.coop.lobby.roster import meet_the_crew
from kiosk.coop.record.game import CoopGame, CoopSetup
from kiosk.coop.record.rulebook import RULEBOOK
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.rules.state import EDITION
from kiosk.coop.text import lines
from kiosk.coop.text.cast import track
from kiosk.coop.text.offers import COMPANION, TRAY
from kiosk.coop.views import CoopAct
from kiosk.engine.record import Fields
from kiosk.engine.spec import may_start_anew
from kiosk.engine.table import Table
from kiosk.engine.views import Offer
from kiosk.storage.store import Store


async def start(
    table: Table, store: Store, rng: Random, offer: Offer, own_numbers: Mapping[str, Any]
) -> None:
    if offer == TRAY:
        await DiceTray(table, store, rng, numbers(**own_numbers)).run()
        return
    table.sound.render_ahead(lines.every_line)
    chosen = OptionsScreen(table, store, own_numbers, offer == COMPANION)
    while options := await chosen.run():
        table.expect(board(RULEBOOK.start(options), options["seats"], 0, []))
        header = await meet_the_crew(table, store, rng, options)
        if header and await may_start_anew(table, CoopGame.unfinished(store, header)):
            setup = CoopSetup(
                by_hand=False,
                said_as=tuple(store.respellings(header["seats"])),
                teach=chosen.use_up_teaching(),
                cards_by_hand=offer == COMPANION and CARDS_BY_HAND.value(store),
            )
            game = _new_game(store, header, setup)
            if setup.teach:
                await teaching.story(table, track(game.state))
            await play_on(table, store, rng, game, own_numbers)
            return


async def play_on(
    table: Table, store: Store, rng: Random, game: CoopGame, own_numbers: Mapping[str, Any]
) -> None:
    """Plays this game, and a new one with the same players each time that they touch Again."""
    while await Host(table, game, rng).run() is CoopAct.AGAIN:
        header = {**game.header, "seats": store.names_today(game.header["seats"])}
        if game.state.edition < EDITION:  # its numbers were tuned for other rules
            today = OptionsScreen(table, store, own_numbers, game.state.is_companion).header()
            header = {**today, "seats": header["seats"]}
        game = _new_game(store, header, replace(game.setup, teach=False, luck=None))


def _new_game(store: Store, header: Fields, setup: CoopSetup) -> CoopGame:
    store.remember_any_new([name for name in header["seats"] if name != UNNAMED])
    return CoopGame.new(store, header, setup)

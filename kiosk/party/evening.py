"""From the home screen and back: seating, a game, and as many more as the table asks for."""

from dataclasses import replace
from random import Random

from kiosk import names
from kiosk.game import Game
from kiosk.home import may_start_anew
from kiosk.party import lines
from kiosk.party.host.party import Party, PartyGame, deal
from kiosk.party.host.script import host
from kiosk.party.rulebook import RULEBOOK
from kiosk.party.rules import MIN_SEATS, Phase
from kiosk.party.setup import Setup
from kiosk.party.views import PartyAct
from kiosk.store import Store, StoredGame
from kiosk.table import Table
from kiosk.views import Offer

_NAMES_SHOWN = 3


class PartyEvening:
    offers = (Offer("Party game", "5 or more players"),)

    def describe(self, store: Store, stored: StoredGame) -> str:
        game = Game(store, RULEBOOK, stored)
        known, seats = game.known, game.header["seats"]
        at_night = known.phase in (Phase.FIRST_NIGHT, Phase.NIGHT)
        when = f"Night {known.day + 1}" if at_night else f"Day {known.day}"
        players = [*seats[:_NAMES_SHOWN], f"{len(seats) - _NAMES_SHOWN} more"]
        return f"{when}, with {names.listed(players)}"

    async def start(self, table: Table, store: Store, rng: Random, offer: Offer) -> None:
        if game := await _set_up(table, store):
            await _play_on(table, store, rng, game, resumed=False)

    async def resume(self, table: Table, store: Store, rng: Random, stored: StoredGame) -> None:
        await _play_on(table, store, rng, Game(store, RULEBOOK, stored), resumed=True)


async def _set_up(table: Table, store: Store) -> PartyGame | None:
    setup = Setup(table, store)
    table.render_ahead(part for phrase in lines.every_phrase() for part in phrase.parts([2]))
    while stations := await setup.run():
        if await may_start_anew(table, store):
            return deal(store, setup.players, setup.settings, stations)
    return None


async def _play_on(
    table: Table, store: Store, rng: Random, game: PartyGame | None, *, resumed: bool
) -> None:
    with_opening = not resumed
    while game:
        party = Party(table, game, chance=rng, shuffler=Random(rng.getrandbits(64)))
        wish = await host(party, with_opening=with_opening, resumed=resumed)
        with_opening, resumed = wish is PartyAct.RESEAT, False
        if wish is PartyAct.PEEKED:
            await party.say(lines.NEW_DEAL)
        if wish not in (PartyAct.AGAIN, PartyAct.PEEKED, PartyAct.RESEAT):
            return
        game = None if wish is PartyAct.RESEAT else _deal_again(store, party)
        game = game or await _set_up(table, store)


def _deal_again(store: Store, party: Party) -> PartyGame | None:
    """To the same table, but for those who have gone. None if that leaves too few."""
    gone = party.game.setup["leaving"]
    staying = [seat for seat in range(1, len(party.players) + 1) if seat not in gone]
    if len(staying) < MIN_SEATS:
        return None
    claimed = party.stations.names
    stations = replace(
        party.stations, names=tuple(claimed[seat - 1] for seat in staying if claimed)
    )
    return deal(store, [party.players[seat - 1] for seat in staying], party.settings, stations)

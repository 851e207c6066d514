"""Seats the players, then runs games until they go back to the home screen."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from random import Random

from kiosk.engine.spec import may_start_anew
from kiosk.engine.table import Table
from kiosk.engine.touches import Act
from kiosk.engine.views import Confirm
from kiosk.language.messages import _
from kiosk.names import key
from kiosk.party.every_line import every_line
from kiosk.party.host.night.dusk import explanations
from kiosk.party.host.party import Party, deal
from kiosk.party.host.script import host
from kiosk.party.lobby import seating
from kiosk.party.lobby.game_choice import eye_of, rules_for
from kiosk.party.lobby.invitation import open_the_port
from kiosk.party.record.game import PartyGame
from kiosk.party.record.rulebook import GAME
from kiosk.party.record.score import Score
from kiosk.party.rules import MIN_SEATS, Side
from kiosk.party.settings import Player, Settings, Stations
from kiosk.party.text import lines
from kiosk.party.views.common import PartyAct
from kiosk.storage.archive import Archive
from kiosk.storage.store import Store
from kiosk.voice.phrases import Phrase


class Evening:
    def __init__(self, table: Table, store: Store, rng: Random) -> None:
        self._table = table
        self._store = store
        self._rng = rng
        self._score = Score()
        self._taught: set[str] = set()  # the keys of those who have sat through a start tonight
        self._explained: set[Phrase] = set()  # to everyone who is at the table now

    async def start(self) -> None:
        async with self._closing_the_port():
            await self._play_games(await self._set_up(), resumed=False)

    async def resume(self, game: PartyGame) -> None:
        self._taught.update(map(key, game.header["seats"]))
        async with self._closing_the_port():
            if any(game.setup.phones) and self._table.phones.are_allowed:
                await self._let_the_phones_back(game)
            await self._play_games(game, resumed=True)

    @asynccontextmanager
    async def _closing_the_port(self) -> AsyncIterator[None]:
        try:
            yield
        finally:
            await self._table.phones.close()

    async def _let_the_phones_back(self, game: PartyGame) -> None:
        self._table.phones.assign(game.setup.phones)
        while fault := await open_the_port(self._table, self._store):
            choice = Confirm(_("No phones"), fault, _("Try again"), _("Play without"))
            if await self._table.ask(choice) is not Act.GO:
                return

    async def _play_games(self, game: PartyGame | None, *, resumed: bool) -> None:
        is_new_table = not resumed
        while game:
            party = Party(self._table, game, self._rng, shuffler=Random(self._rng.getrandbits(64)))
            learners = self._learners(party) if is_new_table else ()
            if not self._taught.issuperset(map(key, game.header["seats"])):
                self._explained.clear()
            party.times_said.update(self._explained)
            request = await host(party, learners=learners, resumed=resumed)
            self._taught.update(map(key, game.header["seats"]))
            self._explained.update(p for p in explanations() if not party.is_unheard(p))
            self._score = game.score
            is_new_table, resumed = request is PartyAct.RESEAT, False
            if request is PartyAct.PEEKED:
                await party.say(lines.NEW_DEAL)
            staying = self._remember_who_stays(party)
            if request not in (PartyAct.AGAIN, PartyAct.PEEKED, PartyAct.RESEAT):
                return
            if is_new_table := is_new_table or len(staying) < MIN_SEATS:
                game = await self._set_up()
            else:
                game = self._deal_again(party, staying)

    async def _set_up(self) -> PartyGame | None:
        chosen = seating.Lobby(self._table, self._store, self._on_rename, self._taught)
        self._table.sound.render_ahead(lambda: every_line([2]))
        while stations := await chosen.run():
            if await may_start_anew(self._table, PartyGame.unfinished(self._store, {"game": GAME})):
                self._taught.update(key(one.name) for one in chosen.players if one.is_taught)
                return self._deal(chosen.players, chosen.settings, stations)
        return None

    def _on_rename(self, old: str, new: str) -> None:
        self._score = self._score.renamed(old, new)
        if key(old) in self._taught:
            self._taught.add(key(new))

    def _learners(self, party: Party) -> Sequence[int]:
        if party.settings.teach is not None:
            return party.present if party.settings.teach else ()
        archive = Archive(self._store)
        return [
            seat
            for seat in party.present
            if key(party.name(seat)) not in self._taught
            and not archive.has_played(party.name(seat), list(Side))
        ]

    def _remember_who_stays(self, party: Party) -> list[int]:
        """Keeps the players who stay for the next game, and returns their seats in this one, by
        chair.
        """
        seats = sorted(range(1, party.game.state.seats + 1), key=party.chair)
        staying = [seat for seat in seats if seat not in party.game.setup.leaving]
        players = [party.players[seat - 1] for seat in staying]
        seating.remember(self._store, [replace(player, is_taught=True) for player in players])
        return staying

    def _deal_again(self, party: Party, staying: Sequence[int]) -> PartyGame:
        claimed = party.stations.names
        stations = replace(party.stations, names=tuple(claimed[s - 1] for s in staying if claimed))
        players = [party.players[seat - 1] for seat in staying]
        if party.has_lost_its_phones:
            players = [replace(player, phone="") for player in players]
        return self._deal(players, party.settings, stations)

    def _deal(self, players: Sequence[Player], settings: Settings, stations: Stations) -> PartyGame:
        eye = eye_of(self._store, [player.name for player in players], settings)
        options = rules_for(settings, len(players), eye)
        return deal(self._store, players, settings, stations, options, self._score)

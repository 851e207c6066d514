"""Seats the players, then runs games until they go back to the home screen."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from random import Random

from kiosk.engine.spec import may_start_anew
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, Touch
from kiosk.engine.views import Confirm
from kiosk.language.messages import _
from kiosk.names import key
from kiosk.party.every_line import every_line
from kiosk.party.gathering import Gathering
from kiosk.party.host.briefing import role_lessons
from kiosk.party.host.dog.huddle import Huddle
from kiosk.party.host.dog.script import host_the_dog
from kiosk.party.host.night.dusk import explanations
from kiosk.party.host.party import Party, deal
from kiosk.party.host.rematch import Terms, agree_on_terms, first_terms
from kiosk.party.host.script import host
from kiosk.party.lobby import seating
from kiosk.party.lobby.invitation import open_the_port
from kiosk.party.record import dog
from kiosk.party.record.dog import DogGame
from kiosk.party.record.game import PartyGame, recent_tables, set_up
from kiosk.party.record.score import Score
from kiosk.party.rules import Side
from kiosk.party.rules.options import Options
from kiosk.party.settings import Mode, Player, Settings, Stations, modes_for
from kiosk.party.text import lines
from kiosk.party.views.common import PartyAct
from kiosk.storage.archive import Archive
from kiosk.storage.store import Store
from kiosk.voice.phrases import Phrase

AnyGame = PartyGame | DogGame


class Evening:
    def __init__(self, table: Table, store: Store, rng: Random) -> None:
        self._table = table
        self._store = store
        self._rng = rng
        self._score = Score()
        self._taught: set[str] = set()  # the keys of those who have had their lessons tonight
        self._met_the_dog: set[str] = set()  # likewise
        self._here: set[str] = set()  # the keys of all who have sat down to a game tonight
        self._explained: set[Phrase] = set()  # to everyone who is at the table now
        self._rules_known: Options | None = None  # likewise
        self._winners: list[Side] = []  # of tonight's party games

    async def start(self) -> None:
        async with self._closing_the_port():
            await self._play_games(await self._set_up(), resumed=False)

    async def resume(self, game: AnyGame) -> None:
        self._note_as_taught(game)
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

    async def _let_the_phones_back(self, game: AnyGame) -> None:
        self._table.phones.assign(game.setup.phones, game.setup.emblems)
        while fault := await open_the_port(self._table, self._store):
            choice = Confirm(_("No phones"), fault, _("Try again"), _("Play without"))
            if await self._table.ask(choice) is not Act.GO:
                return

    async def _play_games(self, game: AnyGame | None, *, resumed: bool) -> None:
        is_new_table = not resumed
        while game:
            group, request = await self._host(game, is_new_table=is_new_table, resumed=resumed)
            self._here.update(map(key, game.header["seats"]))
            if not group.is_being_taught:
                self._note_as_taught(game)
                self._explained = group.heard.intersection([*explanations(), *role_lessons()])
            if isinstance(group, Party):
                self._rules_known = (
                    group.options if group.knows_the_levers or group.game.known.day else None
                )
                self._winners += filter(None, [game.state.winner])
            self._score = game.score
            is_new_table, resumed = request is PartyAct.RESEAT, False
            staying = self._remember_who_stays(game)
            if request not in (PartyAct.AGAIN, PartyAct.PEEKED, PartyAct.RESEAT):
                return
            is_new_table |= group.settings.mode not in modes_for(len(staying))
            if request is PartyAct.PEEKED and not is_new_table:
                await group.say(lines.NEW_DEAL)
            game = None if is_new_table else await self._deal_again(group, game, staying)
            if not game:
                game, is_new_table = await self._set_up(), True

    async def _host(
        self, game: AnyGame, *, is_new_table: bool, resumed: bool
    ) -> tuple[Gathering, Touch]:
        """Plays one game. Returns its table, and what that wants next."""
        shuffler = Random(self._rng.getrandbits(64))
        if not (self._taught | self._met_the_dog).issuperset(map(key, game.header["seats"])):
            self._explained, self._rules_known = set(), None
        learners = self._learners(game) if is_new_table else ()
        if isinstance(game, DogGame):
            huddle = Huddle(self._table, game, self._rng, shuffler)
            huddle.heard.update(self._explained)
            return huddle, await host_the_dog(
                huddle, is_new_to_some=bool(learners), resumed=resumed
            )
        party = Party(self._table, game, self._rng, shuffler)
        party.heard.update(self._explained)
        party.knows_the_levers = party.options == self._rules_known
        if not self._rules_known or party.options.roles != self._rules_known.roles:
            party.heard.difference_update(role_lessons())  # which also say what is in play
        return party, await host(party, learners=learners, resumed=resumed)

    async def _set_up(self) -> AnyGame | None:
        chosen = seating.Lobby(self._table, self._store, self._on_rename, self._here)
        self._table.sound.render_ahead(lambda: every_line([2]))
        while stations := await chosen.run():
            if await may_start_anew(self._table, PartyGame.unfinished(self._store, {})):
                self._taught.update(key(one.name) for one in chosen.players if one.is_taught)
                return self._deal(chosen.players, chosen.settings, stations)
        return None

    def _who_knows(self, game: AnyGame) -> set[str]:
        return self._met_the_dog if isinstance(game, DogGame) else self._taught

    def _note_as_taught(self, game: AnyGame) -> None:
        self._who_knows(game).update(map(key, game.header["seats"]))

    def _on_rename(self, old: str, new: str) -> None:
        self._score = self._score.renamed(old, new)
        for knowing in self._taught, self._met_the_dog, self._here:
            if key(old) in knowing:
                knowing.add(key(new))

    def _learners(self, game: AnyGame) -> Sequence[int]:
        seated, teach = dict(enumerate(game.header["seats"], 1)), game.setup.settings.teach
        if teach is not None:
            return list(seated) if teach else ()
        archive, sides = (
            Archive(self._store),
            [dog.SIDE] if isinstance(game, DogGame) else list(Side),
        )
        recent = list(recent_tables(self._store, game.header["game"]))  # for those who left early
        return [
            seat
            for seat, name in seated.items()
            if key(name) not in self._who_knows(game)
            and not archive.has_played(name, sides)
            and not any(archive.how_many_sat([name], *one) for one in recent)
        ]

    def _remember_who_stays(self, game: AnyGame) -> list[int]:
        """Keeps those who stay for the next game, and returns their seats in this, by chair."""
        players, chairs = game.players, game.setup.chairs
        seats = sorted(range(1, len(players) + 1), key=lambda s: chairs[s - 1] if chairs else s)
        staying = [seat for seat in seats if seat not in game.setup.leaving]
        taught = [key(name) in self._taught for name in game.header["seats"]]
        seating.remember(
            self._store, [replace(players[s - 1], is_taught=taught[s - 1]) for s in staying]
        )
        return staying

    async def _deal_again(
        self, group: Gathering, game: AnyGame, staying: Sequence[int]
    ) -> AnyGame | None:
        """Returns None if those who stay can't play the same game, and won't have it changed."""
        claimed = group.stations.names
        stations = replace(group.stations, names=tuple(claimed[s - 1] for s in staying if claimed))
        players = [game.players[seat - 1] for seat in staying]
        if group.has_lost_its_phones:
            players = [replace(player, phone="") for player in players]
        if not isinstance(group, Party):
            return self._deal(players, group.settings, stations)
        if not (terms := await agree_on_terms(group, [one.name for one in players], self._winners)):
            return None
        if self._rules_known:
            self._rules_known = terms.options.for_table_of(len(players))
        return self._deal(players, group.settings, stations, terms)

    def _deal(
        self,
        players: Sequence[Player],
        settings: Settings,
        stations: Stations,
        terms: Terms | None = None,
    ) -> AnyGame:
        seated = [player.name for player in players]
        if settings.mode is Mode.DOG:
            setup = set_up(self._store, players, settings, stations, self._score)
            return DogGame.new(self._store, dog.header(seated), setup)
        options, levers_eye = terms or first_terms(self._store, seated, settings)
        return deal(self._store, players, settings, stations, options, self._score, levers_eye)

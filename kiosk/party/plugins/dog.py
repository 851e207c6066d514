"""The Dog's `GamePlugin`. It is started from the party game's seating, and shares its evening."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import ClassVar

from kiosk.engine.recap import Chapter
from kiosk.engine.spec import DemoTable, GamePlugin, Summary
from kiosk.engine.story import Story
from kiosk.engine.table import Table
from kiosk.engine.views import Offer, View
from kiosk.language.messages import _, listed, some
from kiosk.party import picture
from kiosk.party.evening import Evening
from kiosk.party.plugins.party import PartyPlugin
from kiosk.party.recap.dog import chapters
from kiosk.party.record.dog import SIDE, DogGame
from kiosk.party.rings import chapters_as_seated
from kiosk.party.rules import Side
from kiosk.party.settings import Mode
from kiosk.party.text import lines
from kiosk.storage.rows import StoredGame
from kiosk.storage.store import Store
from kiosk.voice.phrases import Line, roll_call

_ENDED = {
    Side.INNOCENT: _("The Dog: the innocent won"),
    Side.INFECTED: _("The Dog: the Thing won"),
    None: _("The Dog: given up"),
}


class DogPlugin(GamePlugin):
    game_type = DogGame
    sides: ClassVar[Mapping[str, str]] = {SIDE: _("The Dog")}
    cut_short = lines.CUT_SHORT

    async def start(self, table: Table, store: Store, rng: Random, offer: Offer) -> None:
        await Evening(table, store, rng).start()

    async def resume(self, table: Table, store: Store, rng: Random, stored: StoredGame) -> None:
        await Evening(table, store, rng).resume(DogGame(store, stored))

    def describe(self, store: Store, stored: StoredGame) -> str:
        game = DogGame(store, stored)
        this_round, players = len(game.known.rounds) or 1, some(game.header["seats"])
        return _("The Dog, round {round}, with {players}", round=this_round, players=players)

    def summarise(self, store: Store, stored: StoredGame) -> Summary:
        game = DogGame(store, stored)
        return Summary(_ENDED[game.state.winner], listed(game.header["seats"]), game.results)

    def recap(self, store: Store, stored: StoredGame) -> list[Chapter]:
        game = DogGame(store, stored)
        seats = game.header["seats"]
        story = chapters(game.record, roll_call(seats, store.respellings(seats)))
        return chapters_as_seated(story, game.setup)

    def story(self, stored: StoredGame) -> Story | None:
        game = DogGame(None, stored)
        return picture.story_of_the_dog(game) if game.state.winner else None

    def every_line(self, numbers: Sequence[int]) -> Iterable[Line]:
        return ()  # the party game lists them, since it shares most

    def seat_bots(self, demo: DemoTable) -> Callable[[View], None]:
        return PartyPlugin({}).seat_bots(replace(demo, flags={"mode": Mode.DOG}))

    def result_shown(self, view: View) -> str | None:
        return PartyPlugin({}).result_shown(view)

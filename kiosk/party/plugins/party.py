"""The party game's `GamePlugin`: how the box starts, resumes and describes it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain
from random import Random
from typing import ClassVar

import msgspec

from kiosk.engine.recap import Chapter
from kiosk.engine.settings import keep
from kiosk.engine.spec import DemoFlag, DemoTable, GamePlugin, Simulator, Summary
from kiosk.engine.story import Story
from kiosk.engine.table import Table
from kiosk.engine.views import Offer, View
from kiosk.errors import BadInput
from kiosk.language.messages import _, listed, some
from kiosk.party import picture
from kiosk.party.bots.command import PartySimulator
from kiosk.party.bots.guests import TOUR, Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.bots.phone_guests import PhoneGuests
from kiosk.party.evening import Evening
from kiosk.party.every_line import every_line, every_question, lines_of_the_dog
from kiosk.party.lobby import seating
from kiosk.party.own import shelf
from kiosk.party.recap.pages import chapters
from kiosk.party.record.game import PartyGame
from kiosk.party.record.score import results
from kiosk.party.rings import chapters_as_seated
from kiosk.party.rules import Side
from kiosk.party.settings import KEY, PACE, SEATS_KEY, WORDINGS_KEY, Mode, modes_for, read_seats
from kiosk.party.text import lines
from kiosk.party.views.ending import Ending
from kiosk.storage.rows import StoredGame
from kiosk.storage.store import Store
from kiosk.voice.phrases import Line, roll_call

_WON = {
    Side.INNOCENT: _("Party game: the innocent won on day {day}"),
    Side.INFECTED: _("Party game: the infected won on day {day}"),
}


class PartyPlugin(GamePlugin):
    game_type = PartyGame
    sides: ClassVar[Mapping[str, str]] = {
        Side.INNOCENT: _("Innocent"),
        Side.INFECTED: _("Infected"),
    }
    cut_short = lines.CUT_SHORT  # it may have been night
    demo_flags = (
        DemoFlag("mode", "the party game to play", tuple(Mode)),
        DemoFlag("questions", "the party game has Questions, whatever its mode"),
        DemoFlag("phones", "the party game's bots play on phones, through the real server"),
    )
    settings = (replace(PACE, label=_("Pace of the party game")),)

    async def start(self, table: Table, store: Store, rng: Random, offer: Offer) -> None:
        await Evening(table, store, rng).start()

    async def resume(self, table: Table, store: Store, rng: Random, stored: StoredGame) -> None:
        await Evening(table, store, rng).resume(PartyGame(store, stored))

    def describe(self, store: Store, stored: StoredGame) -> str:
        game = PartyGame(store, stored)
        known, players = game.known, some(game.header["seats"])
        if known.phase.is_night:
            return _(
                "Party game, night {night}, with {players}", night=known.day + 1, players=players
            )
        return _("Party game, day {day}, with {players}", day=known.day, players=players)

    def summarise(self, store: Store, stored: StoredGame) -> Summary:
        game = PartyGame(store, stored)
        end, seats, mode = game.state, game.header["seats"], game.setup.mode_name
        if not end.winner:
            title = _("Party game: given up on day {day}", day=end.day or 1)
            return Summary(title, listed(seats), mode=mode)
        title = _WON[end.winner].fill(day=end.day)
        return Summary(title, listed(seats), results(game.record, game.setup.leaving), mode)

    def recap(self, store: Store, stored: StoredGame) -> list[Chapter]:
        game = PartyGame(store, stored)
        seats = game.header["seats"]
        story = chapters(game.record, roll_call(seats, store.respellings(seats)))
        return chapters_as_seated(story, game.setup)

    def story(self, stored: StoredGame) -> Story | None:
        game = PartyGame(None, stored)
        return picture.story(game) if game.state.winner else None

    def forget(self, store: Store, name: str) -> None:
        seating.forget(store, name)

    def check_setting(self, key: str, value: object) -> None:
        if key == KEY:
            msgspec.convert(value, dict[str, bool | float | str | None])
        elif key == SEATS_KEY:
            read_seats(value)
        elif key == shelf.KEY:
            shelf.Shelf.read(value)
        elif key == WORDINGS_KEY:
            msgspec.convert(value, dict[str, int])

    def every_line(self, numbers: Sequence[int]) -> Iterable[Line]:
        return chain(every_line(numbers), lines_of_the_dog(numbers), every_question())

    def check_demo(self, players: int, flags: Mapping[str, str | bool]) -> None:
        if "mode" in flags and flags["mode"] not in (modes := modes_for(players)):
            can_play = ", ".join(modes)
            raise BadInput(
                f"--mode: {players} players can play {can_play}, but not {flags['mode']}"
            )

    def seat_bots(self, demo: DemoTable) -> Callable[[View], None]:
        mode = Mode(str(demo.flags.get("mode", modes_for(len(demo.names))[0])))
        minds = BotMinds(demo.rng)
        if demo.flags.get("questions"):
            keep(demo.store, KEY, "questions", True)
        if demo.flags.get("phones"):
            return PhoneGuests(
                demo.handsets, demo.clock, demo.hands, minds, demo.names, TOUR, mode
            ).see
        return Guests(demo.clock, demo.hands, minds, demo.names, TOUR, mode).see

    def result_shown(self, view: View) -> str | None:
        if not isinstance(view, Ending):
            return None
        when = f"on day {view.ring.day}" if view.dog_was_infected is None else "in The Dog"
        return f"the {'infected' if view.infected_won else 'innocent'} win, {when}"

    def simulator(self) -> Simulator:
        return PartySimulator()

"""A party game as it is stored: its record, and how its table is run."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from kiosk.engine.error_log import passing_over
from kiosk.engine.game import Game
from kiosk.engine.record import Fields, MoveT, StateT
from kiosk.language.messages import _
from kiosk.party.record.rulebook import DOG_GAME, GAME, RULEBOOK
from kiosk.party.record.score import Score, results
from kiosk.party.rules import Move, State
from kiosk.party.settings import MODE, Player, Settings, Stations, with_emblems
from kiosk.storage.archive import Archive
from kiosk.storage.rows import StoredGame
from kiosk.storage.store import Store

_RECENT_GAMES = 20


@dataclass(frozen=True)
class PartySetup:
    """A new field needs a default, so that games stored by an earlier release still load."""

    settings: Settings
    secret_votes: bool  # fixed at the start, so that a secret ballot can't be shown later on
    hard_of_hearing: tuple[int, ...]
    stations: Stations
    leaving: tuple[int, ...]
    said_as: tuple[str, ...] = ()
    needs_time: tuple[int, ...] = ()
    chairs: tuple[int, ...] = ()  # where each seat's player sits now, if any have swapped
    score: Score = field(default_factory=Score)  # before this game
    phones: tuple[str, ...] = ()  # each seat's, or ""
    emblems: tuple[int, ...] = ()  # each seat's. Without them, they go by the seats' numbers.
    talk: tuple[int, float] | None = None  # as the table went home: moves made, and seconds left
    asked: int = 0  # the latest day, or round, whose Questions have been answered
    levers_eye: float | None = None  # the skill that the box set the levers for, if it did

    @property
    def mode_name(self) -> str:
        return _("Your own") if self.settings.changes else MODE.offered()[self.settings.mode]


class TableGame(Game[StateT, MoveT, PartySetup]):
    """The party game or The Dog. They share their seats, so only one can be unfinished."""

    setup_type = PartySetup

    @classmethod
    def unfinished(cls, store: Store, header: Fields) -> list[StoredGame]:
        return [stored for stored in store.open_games() if stored.game in (GAME, DOG_GAME)]

    @property
    def players(self) -> tuple[Player, ...]:
        """The table for the next game, with any name that has changed since the deal."""
        setup, named = self.setup, self.store.names_today(self.header["seats"])
        phones, emblems = (
            setup.phones or ("",) * len(named),
            setup.emblems or range(1, len(named) + 1),
        )
        return tuple(
            Player(
                name, seat in setup.hard_of_hearing, seat in setup.needs_time, phone, emblem=emblem
            )
            for seat, (name, phone, emblem) in enumerate(
                zip(named, phones, emblems, strict=True), 1
            )
        )


class PartyGame(TableGame[State, Move]):
    rulebook = RULEBOOK

    @property
    def score(self) -> Score:
        """The evening's, with this game in it."""
        played = results(self.record, self.setup.leaving)
        return self.setup.score.after(self.state.winner, self.header["seats"], played)


def set_up(
    store: Store,
    players: Sequence[Player],
    settings: Settings,
    stations: Stations,
    score: Score | None,
) -> PartySetup:
    """Returns how a new game's table is run, and has the store remember its players."""
    seated, phones = [one.name for one in players], tuple(one.phone for one in players)
    can_hide = bool(stations.names) or any(phones)
    store.remember_any_new(seated)
    return PartySetup(
        settings=settings,
        secret_votes=can_hide if settings.secret_votes is None else settings.secret_votes,
        hard_of_hearing=tuple(seat for seat, one in enumerate(players, 1) if one.hard_of_hearing),
        stations=stations,
        leaving=(),
        said_as=tuple(store.respellings(seated)),
        needs_time=tuple(seat for seat, one in enumerate(players, 1) if one.needs_time),
        score=score or Score(),
        phones=phones if any(phones) else (),
        emblems=tuple(one.emblem for one in with_emblems(players)),
    )


def recent_tables(store: Store, kind: str) -> Iterator[tuple[int, list[str]]]:
    """Yields the id and the names of each of the latest games of a kind that got under way."""
    for game_id in Archive(store).games(0, _RECENT_GAMES):
        with passing_over("A past game"):
            if (stored := store.game(game_id)) and stored.game == kind and stored.told:
                yield game_id, json.loads(stored.lines[0])["seats"]

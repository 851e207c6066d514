"""The host's own games, as the store keeps them: the latest, and a few by name."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace
from typing import Self

import msgspec

from kiosk import names
from kiosk.party.own import switches
from kiosk.party.own.switches import Changes
from kiosk.party.settings import KEY as SETTINGS_KEY
from kiosk.party.settings import PARTY_MODES, Mode, Settings
from kiosk.storage.store import Store

KEY = "party.own_games"  # in the store
MOST_SAVED = 6


@dataclass(frozen=True)
class OwnGame:
    """Whatever it doesn't switch follows its mode, at any size of table."""

    mode: Mode
    chosen: Changes = field(default_factory=dict)  # by the host
    evened: Changes = field(default_factory=dict)  # by the box, when it was asked to

    @property
    def changes(self) -> Changes:
        return {**self.evened, **self.chosen}


@dataclass(frozen=True)
class Shelf:
    latest: OwnGame | None = None
    is_chosen: bool = False  # the latest, in place of a mode
    saved: Mapping[str, OwnGame] = field(default_factory=dict)  # by name

    @classmethod
    def read(cls, stored: object) -> Self:
        """Raises `ValueError` or `BadInput` at anything that the box would not have stored."""
        shelf = msgspec.convert(stored, cls)
        names.check_all(shelf.saved)
        for game in filter(None, (shelf.latest, *shelf.saved.values())):
            switches.check(game.changes)
            if game.mode not in PARTY_MODES or len(shelf.saved) > MOST_SAVED:
                raise ValueError("these are not games that a host could have made")
        return shelf

    @classmethod
    def of(cls, store: Store) -> Self:
        return cls.read(store.setting(KEY, {}))

    def keep(self, store: Store) -> None:
        store.keep_setting(KEY, asdict(self))

    def name_of(self, game: OwnGame) -> str:
        """Returns the name that it is saved under, if it is."""
        return next((name for name, saved in self.saved.items() if saved == game), "")

    def without(self, name: str) -> Self:
        saved = {one: game for one, game in self.saved.items() if names.key(one) != names.key(name)}
        return replace(self, saved=saved)


def chosen_settings(store: Store, seats: int) -> Settings:
    """Returns what the host has chosen, as far as so many can play it."""
    settings, shelf = Settings.from_stored(store.setting(SETTINGS_KEY, {})), Shelf.of(store)
    if shelf.latest and shelf.is_chosen:
        settings = with_own_game(settings, shelf.latest)
    return settings.for_table_of(seats)


def with_own_game(settings: Settings, game: OwnGame) -> Settings:
    return replace(settings, mode=game.mode, changes=game.changes)

"""What the home screen shows. The box's first frame needs no more of the menus than this."""

from kiosk.engine.error_log import passing_over
from kiosk.engine.spec import Games
from kiosk.language.messages import _
from kiosk.menus.views import Home
from kiosk.storage.rows import StoredGame
from kiosk.storage.store import Store

CHECKED = "box.checked"  # in the store

_CANT_RESUME = _("An unfinished game is kept, but this version of the box can't open it")


def offers_the_check(store: Store) -> bool:
    """Until it has been passed, or the box has been played."""
    return not store.setting(CHECKED, False) and not store.has_games()


def home_view(store: Store, games: Games, *, is_new: bool) -> Home:
    found = resumable(store, games)
    standings, ids = tuple(standing for _stored, standing in found), [one.id for one, _s in found]
    latest = next((ids.index(one.id) for one in store.open_games() if one.id in ids), 0)
    faults = (_CANT_RESUME,) if len(standings) < len(store.open_games()) else ()
    return Home(games.offers, standings, faults, is_new, latest)


def resumable(store: Store, games: Games) -> list[tuple[StoredGame, str]]:
    """Lists each unfinished game that can be read, with where it stands, always in one order."""
    found = []
    for stored in store.open_games():
        with passing_over("An unfinished game"):
            found.append((stored, games[stored.game].describe(store, stored)))
    return sorted(found, key=lambda one: (list(games.specs).index(one[0].game), one[0].id))

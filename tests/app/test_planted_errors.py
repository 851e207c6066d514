"""A fault in our own code is not damage: it costs no game, however long it lasts."""

import sys
from contextlib import closing

import pytest

from kiosk.coop import views as coop_views
from kiosk.coop.record import rulebook as coop_rulebook
from kiosk.engine import error_log, game
from kiosk.engine.touches import Act, OnItem
from kiosk.menus.views import HistoryPage, PastGame
from kiosk.party.record import rulebook as party_rulebook
from kiosk.party.views.common import Ring
from kiosk.storage import salvage
from kiosk.storage.archive import Archive
from kiosk.storage.database import FILE_NAME, GOOD_COPY
from kiosk.storage.store import Store
from tests.coop.play import CoopTable, bot_game
from tests.party.table import DAY_ONE, PartyTable, store_a_game
from tests.storage.stores import edit, records_in

SECRET = "Bo is infected"
PAST = {"party": 1, "coop": 2}


def broken(*_, **__):
    raise KeyError(SECRET)


PLANTS = {
    "party rules": lambda patch: patch.setattr(type(party_rulebook.RULEBOOK), "apply", broken),
    "party views": lambda patch: patch.setattr(Ring, "__init__", broken),
    "party recap": lambda patch: patch.setattr("kiosk.party.plugins.party.chapters", broken),
    "party import": lambda patch: patch.setitem(sys.modules, "kiosk.party.plugins.party", None),
    "coop rules": lambda patch: patch.setattr(type(coop_rulebook.RULEBOOK), "apply", broken),
    "coop views": lambda patch: patch.setattr(coop_views.Logbook, "__init__", broken),
    "coop recap": lambda patch: patch.setattr("kiosk.coop.recap.chapters", broken),
    "coop import": lambda patch: patch.setitem(sys.modules, "kiosk.coop.plugin", None),
}


@pytest.fixture
def records(tmp_path, plant):
    """A finished game of each kind, and an unfinished one of the kind that will be broken."""
    with closing(Store(tmp_path)) as store:
        store_a_game(store)
        bot_game(3, store=store)
        store.keep_setting("party.settings", {"pace": 0.8})
        PartyTable(*DAY_ONE, store=store) if "party" in plant else CoopTable(store=store)
        return records_in(store)


@pytest.mark.parametrize("is_damaged_too", [False, True])
@pytest.mark.parametrize("plant", PLANTS)
async def test_the_box_starts_logs_no_secret_and_has_every_game_once_it_is_mended(
    box, tmp_path, records, plant, is_damaged_too, caplog, monkeypatch
):
    def is_the_game(view):
        return isinstance(view, PastGame)

    opens_it = Act.HISTORY, OnItem(PAST[plant.split()[0]])
    monkeypatch.setattr(error_log, "_logged", set())
    if is_damaged_too:
        edit(tmp_path / FILE_NAME, "DROP TABLE scores")
    with monkeypatch.context() as patch:
        PLANTS[plant](patch)
        game._replay.cache_clear()
        during = await box(*opens_it, until=is_the_game)
    assert not during.window.view.has_recap
    assert len(during.window.shown(HistoryPage)[0].rows) == 2
    assert "is passed over, and kept" in caplog.text
    assert ("in _load" if "import" in plant else "in broken") in caplog.text
    assert SECRET not in caplog.text
    assert bool(list(tmp_path.glob("damaged-*"))) == is_damaged_too
    for name in FILE_NAME, GOOD_COPY:
        kept = salvage.from_file(tmp_path / name).games
        assert {number: one.lines for number, one in kept.items()} == records

    after = await box(*opens_it, until=is_the_game)
    assert (after.window.view.has_recap, bool(after.window.all("show")[0].unfinished)) == (
        True,
        True,
    )
    with closing(Store(tmp_path)) as store:
        assert sum(score.played for score in Archive(store).scores("Bo")) == 1
        assert store.setting("party.settings", None) == {"pace": 0.8}

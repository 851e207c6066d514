"""Unfinished games on the home screen."""

from random import Random

import pytest

from kiosk.coop.pieces import ROOMS
from kiosk.coop.rules.moves import Done
from kiosk.coop.views import Checklist
from kiosk.engine.touches import Act, OnItem, OnUnfinished
from kiosk.engine.views import Confirm
from kiosk.games import games
from kiosk.menus.home import home
from kiosk.menus.views import Home
from kiosk.storage.archive import Archive
from tests.coop.play import CoopTable
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable, store_a_game
from tests.rig import NoUpkeep, Rig

PARTY = "Party game, day 1, with Ann, Bo, Cy and 3 more"
COMPANION, FULL_GAME = "Companion, the set-up", "Co-op game, round 1"


def at_home(store, *touches):
    rig = Rig()
    rig.touches(*touches)
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    return rig


def test_each_kind_of_game_keeps_its_own_unfinished_one_in_one_place_and_the_last_played_is_lit(
    store,
):
    party = PartyTable(*DAY_ONE, store=store).game
    CoopTable(store=store, deck=ROOMS)
    CoopTable(store=store)
    before = at_home(store).view
    party.play(NO_VOTE)
    after = at_home(store).view
    assert before.unfinished == after.unfinished == (PARTY, COMPANION, FULL_GAME)
    assert (before.latest, after.latest) == (2, 0)
    assert at_home(store, OnUnfinished(0)).view.headline == "Welcome back"
    assert isinstance(at_home(store, OnUnfinished(1)).view, Checklist)


@pytest.mark.parametrize(("offer", "asks"), [(1, False), (2, True)])
def test_only_a_new_game_of_the_same_kind_gives_one_up_and_it_asks_first(store, offer, asks):
    CoopTable(Done(), store=store, deck=ROOMS)
    store.keep_setting("coop.settings", {"teach": False})
    rig = at_home(store, OnItem(offer), *[Act.GO] * 3)
    assert (bool(rig.shown(Confirm)), store.game(1).open) == (asks, not asks)


def test_games_that_end_while_an_earlier_one_waits_are_listed_and_counted(store):
    CoopTable(store=store, deck=ROOMS)
    store_a_game(store)
    rig = at_home(store, Act.HISTORY)
    assert (rig.shown(Home)[0].unfinished, [row.id for row in rig.view.rows]) == ((COMPANION,), [2])
    assert [score.played for score in Archive(store).scores("Ann")] == [1]

"""One registration takes a new game to the home screen, the store, `replay` and `demo`."""

import json
import subprocess
import sys
from random import Random

import pytest

from kiosk import games
from kiosk.engine.touches import Act, OnItem, OnUnfinished
from kiosk.menus.home import home
from kiosk.menus.views import Home
from tests.engine.coin_game import COIN, Coin
from tests.rig import NoUpkeep, Rig

WITH_THE_COIN = """
import sys
from kiosk import cli, games
from tests.engine.coin_game import COIN
games.SPECS.append(COIN)
sys.exit(cli.main(sys.argv[1:]))
"""
TAILS_TAILS_HEADS = 0  # a seed


@pytest.fixture(autouse=True)
def registered(monkeypatch):
    monkeypatch.setattr(games, "SPECS", [*games.SPECS, COIN])


def at_home(store, rng, *touches):
    rig = Rig()
    rig.touches(*touches, every=5)
    rig.run(home(rig.room, store, rng, games.games(), NoUpkeep()))
    return rig


def test_it_is_started_at_home_resumed_after_a_cut_and_listed_among_past_games(store):
    rng, its_key = Random(TAILS_TAILS_HEADS), games.games().offers.index(COIN.offers[0])
    assert at_home(store, rng, OnItem(its_key), Act.GO).view == Coin((False,))

    rig = at_home(store, rng, OnUnfinished(0), Act.GO, Act.GO, Act.GO, Act.HISTORY)

    assert rig.shown(Home)[0].unfinished[0] == "Tosses: 1"
    assert rig.heard("Heads, at the 3rd toss.")
    assert [(row.title, row.detail) for row in rig.view.rows] == [("1. Coin", "Tosses: 3")]


@pytest.mark.slow
def test_the_demo_plays_it_in_a_real_window_and_its_record_is_replayed(kiosk, tmp_path):
    demo = ["--data-dir", tmp_path, "demo", "coin", "--seed", "1", "--speed", "1000"]
    demo += ["--shots", tmp_path]
    played = subprocess.run(
        [sys.executable, "-c", WITH_THE_COIN, *demo], capture_output=True, text=True, check=True
    )
    assert played.stdout.endswith("Result: heads.\n")
    assert list(tmp_path.glob("*coin.png"))

    (record := tmp_path / "coin.jsonl").write_text(kiosk("--data-dir", tmp_path, "export").stdout)

    tosses = played.stdout.count("Toss the coin.")
    assert json.loads(kiosk("replay", "--json", record).stdout) == {"tosses": tosses}
    assert kiosk("replay", record).stdout.split() == ["Tails"] * (tosses - 1) + ["Heads"]

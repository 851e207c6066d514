"""Each side's chance and the game's length: on the options screens, and from `simulate`."""

import json
import os
import pty
import subprocess
import sys
import termios
from dataclasses import replace
from random import Random
from unittest.mock import Mock
from xml.etree import ElementTree

import pytest

from kiosk.coop.bots import forecast as coop_forecast
from kiosk.coop.plugin import CoopPlugin
from kiosk.coop.rules import engine
from kiosk.coop.text import offers
from kiosk.demo.runner import NAMES
from kiosk.engine import odds as forecasts
from kiosk.engine.touches import Act, OnItem
from kiosk.engine.views import OptionList
from kiosk.games import games
from kiosk.party import rules
from kiosk.party.balance import forecast as party_forecast
from kiosk.party.balance import known_odds, skill
from kiosk.party.balance.length import Timing
from kiosk.party.balance.modes import options_for
from kiosk.party.bots import simulate
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.host.script import host
from kiosk.party.lobby.seating import Lobby
from kiosk.party.rules import dog
from kiosk.party.settings import CHOICES, Mode
from kiosk.party.views.common import PartyAct
from kiosk.party.views.ending import Ending
from tests.benchmarks import known_odds as tables
from tests.party.table import PartyTable
from tests.rig import Rig

STALE = "run python -m tests.benchmarks.known_odds"


@pytest.fixture(autouse=True)
def rough_odds():
    """Here the bots play all their games."""


def odds(store, seats, *changed):
    store.keep_setting("party.seats", [{"name": f"P{chr(97 + n)}"} for n in range(seats)])
    rows = [[choice.key for choice in CHOICES].index(key) for key in changed]
    rig = Rig()
    rig.touches(Act.GO, PartyAct.OPTIONS, *(OnItem(row) for row in rows), every=0.3)
    rig.run(Lobby(rig.room, store).run())
    return rig.view.odds


@pytest.mark.slow
def test_the_options_show_what_simulate_finds_and_follow_each_change(store):
    usual = odds(store, 6)
    found = simulate.simulate(6, range(3000), rules.Options(), Random(0), skill.START)
    assert usual.games == forecasts.GAMES
    assert usual.human_share == pytest.approx(found["wins"]["innocent"] / 3000, abs=0.05)
    longer = odds(store, 6, "talk_seconds")
    assert int(longer.length.split()[1]) > int(usual.length.split()[1]) > 10
    assert odds(store, 6, "last_chance", "last_chance").human_share != usual.human_share


@pytest.mark.slow
def test_each_mode_shows_its_own_odds_and_length(store):
    store.keep_setting("party.seats", [{"name": f"P{chr(97 + n)}"} for n in range(16)])
    rig = Rig()
    rig.touches(Act.GO)
    rig.run(Lobby(rig.room, store).run())
    classic, fair, outpost = (card.odds for card in rig.view.cards)
    assert classic.human_share < 0.35 < min(fair.human_share, outpost.human_share)
    assert int(fair.length.split()[1]) < int(classic.length.split()[1])


def test_the_coop_options_show_the_bots_chance_with_the_owners_own_numbers(store, monkeypatch):
    monkeypatch.setattr(forecasts, "GAMES", 25)
    shares = []
    for own in {}, {"die_faces": (1, 1, 2, 2)}:
        rig = Rig()
        rig.run(CoopPlugin(own).start(rig.room, store, Random(1), offers.FULL_GAME))
        shares.append(rig.view.odds.human_share)
    assert shares[0] > shares[1] + 0.2


@pytest.mark.parametrize(
    ("seats", "mode"), [(6, Mode.CLASSIC), (12, Mode.FAIR), (10, Mode.OUTPOST)]
)
@pytest.mark.parametrize(
    "kind", [{}, {"quick_nights": False}, {"buttons": True}, {"buzzers": True}], ids=str
)
@pytest.mark.slow
def test_the_expected_length_is_near_that_of_the_real_host(seats, mode, kind):
    table = PartyTable(seats=seats, options=options_for(mode, seats, 1), **kind)
    table.length = lambda parts: sum(0.15 + 0.06 * len(part) for part in parts)
    table.watchers.append(Guests(table.clock, table, BotMinds(Random(1)), ()).see)
    table.stop_at(Ending)
    equipment = table.party.equipment
    table.perform(host)
    brief_talk = replace(table.party.settings, talk_seconds=13)  # as these guests do
    timing = Timing(replace(equipment, settings=brief_talk))
    expected = sum(timing.seconds(*step) for step in table.game.record.steps())
    assert expected == pytest.approx(table.clock.time(), rel=0.15)


def test_the_command_line_and_the_rules_agree_on_how_many_can_play():
    limits = {name: (spec.players.least, spec.players.most) for name, spec in games().specs.items()}
    assert limits == {
        "party": (dog.FEWEST, rules.MAX_SEATS),  # whose lobby leads to The Dog too
        "dog": (dog.FEWEST, dog.MOST),
        "coop": (1, engine.MOST_PLAYERS),
    }


def test_simulate_draws_the_chart_of_what_it_prints(kiosk, tmp_path):
    args = ["simulate", "party", "--games", 20, "--seed", 1, "--json", "--chart"]
    results = [json.loads(line) for line in kiosk(*args, tmp_path / "a.svg").stdout.splitlines()]
    assert [(result["players"], result["games"]) for result in results] == [
        (seats, 20) for seats in range(5, 21)
    ]
    words = " ".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    assert "Simulated play: 20 games" in words
    assert kiosk(*args, tmp_path / "b.PNG").returncode == 0
    assert (tmp_path / "b.PNG").read_bytes().startswith(b"\x89PNG")


@pytest.mark.slow
def test_simulate_shows_its_progress_on_a_terminal_and_not_in_a_pipe():
    command = [sys.executable, "-m", "kiosk", "simulate", "party", "--games", "50"]
    assert subprocess.run(command, capture_output=True).stderr == b""
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    subprocess.run(command, stderr=theirs, stdout=subprocess.DEVNULL, check=True)
    assert b"0/50" in os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)


@pytest.mark.slow
@pytest.mark.parametrize("mode", [Mode.CLASSIC, Mode.FAIR, Mode.OUTPOST])
def test_the_known_odds_of_the_party_game_are_what_its_bots_find_today(mode):
    assert list(known_odds.known()) == tables.party_cells()
    assert known_odds.known()[mode, 8, 1.25] == tables.party_row(mode, 8, 1.25)[3:], STALE


def test_the_known_odds_of_the_coop_game_are_from_todays_rules_and_bot():
    _heading, *rows = (line.split(",") for line in coop_forecast.KNOWN.read_text().split())
    today = [tables.coop_row(row[0], int(row[1]), tables.FIRST)[-1] for row in rows]
    assert (len(rows), [int(row[-1]) for row in rows]) == (6, today), STALE


@pytest.mark.parametrize("seats", [5, 13, 33, 60])
def test_the_boxs_own_modes_have_their_final_odds_after_a_few_games(store, monkeypatch, seats):
    played = Mock(side_effect=simulate.play)
    monkeypatch.setattr(simulate, "play", played)
    store.keep_setting("party.seats", [{"name": name} for name in NAMES[:seats]])
    rig = Rig()
    rig.touches(Act.GO)
    rig.run(Lobby(rig.room, store).run())
    assert {card.odds.games for card in rig.view.cards} == {forecasts.GAMES}
    assert played.call_count == (9 if seats < 30 else 3)


def test_the_coop_options_have_their_final_odds_in_their_first_frame(store):
    rig = Rig()
    rig.run(CoopPlugin({}).start(rig.room, store, Random(1), offers.FULL_GAME))
    assert [view.odds.games for view in rig.shown(OptionList)] == [forecasts.GAMES]


@pytest.mark.slow
@pytest.mark.parametrize(("mode", "eye"), [(Mode.CLASSIC, 1.55), (Mode.OUTPOST, 0.87)])
def test_known_odds_between_two_eyes_are_near_those_played_afresh(mode, eye, monkeypatch):
    def found():
        timing = Timing(PartyTable(seats=9).party.equipment)
        working = party_forecast.forecast(9, options_for(mode, 9, eye), eye, timing)
        while working.odds.games < forecasts.GAMES:
            working.work()
        return working.odds.human_share, int(working.odds.length.split()[1])

    share, minutes = found()
    monkeypatch.setattr(known_odds, "look_up", lambda *_: None)
    assert found() == (pytest.approx(share, abs=0.07), pytest.approx(minutes, abs=5))

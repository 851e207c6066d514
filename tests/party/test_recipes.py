"""A new role and a new channel each need a file of their own and one registration."""

from random import Random

import pytest

from kiosk.engine import record
from kiosk.games import games
from kiosk.party.balance.length import Timing
from kiosk.party.bots import simulate
from kiosk.party.channels import plan, screen
from kiosk.party.every_line import every_line
from kiosk.party.host.script import host
from kiosk.party.rules import Deal, Infect, Naming, Options, Side, Vote
from kiosk.party.text.roles import ROLES
from kiosk.party.views.channels import LapSlot, SecretBallot
from kiosk.party.views.ending import Flashback
from tests.party.fifth_channel import TO_WHISPER, ByEarpiece
from tests.party.fifth_role import TrackerText
from tests.party.table import DAY_ONE, PartyTable, all_for

TRACKER = TrackerText.role
EVERYONE = range(1, 10)
CAUGHT = (all_for(2, EVERYONE), Infect(5), all_for(4, [1, 3, 6]), all_for(5, [1, 3, 6]))


def estimate(table):
    timing = Timing(table.party.equipment)
    return sum(timing.seconds(*step) for step in table.game.record.steps())


@pytest.fixture
def tracked(monkeypatch):
    """A game in which Ann is the Tracker, and follows Di."""
    monkeypatch.setitem(ROLES, TRACKER, TrackerText())
    first, *later = CAUGHT
    table = PartyTable(seats=9, options=Options(roles=(TRACKER,)), talk_seconds=60)
    table.seat_guests(Deal({TRACKER: 1}), *DAY_ONE, first, Naming({1: 4}), *later).perform(host)
    assert table.game.state.winner is Side.INNOCENT
    return table


def test_a_fifth_role_is_taught_dealt_and_told_its_finding(tracked):
    assert tracked.heard("One of you is secretly the Tracker")
    cards = [(view.seat.name, str(view.secret.lines)) for view in tracked.shown(LapSlot)]
    assert {name for name, news in cards if "Tracker" in news or "Di is" in news} == {"Ann"}
    assert any("Di is infected." in news for _, news in cards)
    assert any("Tracker" in line.text for line in every_line([1]))


def test_it_is_stored_replayed_and_in_the_recap(tracked):
    replayed = record.read(tracked.store.game().lines, games().rulebooks)
    assert "Night 2: the Tracker follows Di." in replayed.rulebook.story(replayed)
    assert "THE TRACKER" in [page.eyebrow for page in tracked.shown(Flashback)]


def test_the_bots_play_it_and_the_estimate_counts_its_laps(tracked):
    plain = PartyTable(*DAY_ONE, *CAUGHT, seats=9, talk_seconds=60)
    assert estimate(tracked) - estimate(plain) > 9 * screen.TO_TOUCH
    moves = [move for move, _ in simulate.play(tracked.game.states[0], Random(1), 1.5)]
    assert any(isinstance(move, Naming) and move.names for move in moves)


@pytest.fixture
def whispered(monkeypatch):
    """A game in which Ann and Di have earpieces, and the rest share the screen."""

    def answer(question, seat):
        if not question.at_night:
            return [named] if (named := table.plan.due.ballots.get(seat)) else ()
        return {1: (4,), 4: (5,)}[seat]

    earpieces = ByEarpiece({1, 4}, answer)
    monkeypatch.setattr(plan, "CHANNELS", [earpieces, *plan.CHANNELS])
    table = PartyTable(seats=9, secret_votes=True, talk_seconds=60)
    table.seat_guests(*DAY_ONE, *CAUGHT).perform(host)
    return table, earpieces


def test_a_fifth_channel_tells_and_asks_its_own_seats_for_a_whole_game(whispered):
    table, earpieces = whispered
    assert table.moves == [*DAY_ONE, *CAUGHT]
    assert earpieces.told == [{1: False, 4: True}] * 2
    at_the_box = {view.seat.number for view in table.shown(LapSlot)}
    assert (at_the_box | {view.voter for view in table.shown(SecretBallot)}).isdisjoint({1, 4})
    assert table.heard("If you have an earpiece")


def test_its_picks_reach_the_recap(whispered):
    table, _ = whispered
    pages = games()["party"].recap(table.store, table.store.game())
    [suspected] = [page for page in pages if "SUSPECTED" in page.view.eyebrow]
    assert (1, 4) in [(arrow.source, arrow.target) for arrow in suspected.view.arrows]


def test_the_estimate_counts_each_of_its_whispers(whispered, monkeypatch):
    table, earpieces = whispered
    whispers = len([line for line in table.all("caption") if line == "Listen to your earpiece."])
    with_them = estimate(table)
    monkeypatch.setattr(earpieces, "seconds", lambda *_: 0)
    assert with_them - estimate(table) == pytest.approx(whispers * TO_WHISPER)
    assert whispers == 4 + sum(isinstance(move, Vote) for move in table.moves)

"""The night's clue: where it falls, what it is worth, and that the reasoning is left to players."""

import re
from collections import Counter
from random import Random

import pytest

from kiosk.coop.bots import simulate
from kiosk.coop.pieces import AREA_OF, Area, Room
from kiosk.coop.recap import chapters
from kiosk.coop.record.rulebook import RULEBOOK
from kiosk.coop.rules import chance, engine, moves
from kiosk.coop.rules.alien import clues, doubt
from kiosk.coop.rules.moves import Assign, Done, Resolve, Roll, Trace
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.rules.state import Count, Step
from kiosk.engine.record import Record
from kiosk.screens.coop.floor_plan import plan_of
from kiosk.screens.geometry import Rect
from tests.coop.play import PLACED, REPAIR, CoopTable, dealt, idle, placed, placing, play

IDLE = Roll((REPAIR,) * 3), Assign(3), Resolve()


def at_night(aliens):
    """The Pilot and the Biologist worked outside, the Cook upstairs, and the rest below."""
    return idle(placed(state=placing(dealt(aliens=aliens))))


@pytest.mark.parametrize(
    ("aliens", "shares"), [((3,), (12, 1, 1)), ((6,), (1, 1, 12)), ((), (1, 1, 1))]
)
def test_it_is_most_often_where_the_alien_worked(aliens, shares):
    state, rng = at_night(aliens), Random(1)
    seen = Counter(chance.draw(state, rng).area for _ in range(2000))
    expected = [share / sum(shares) for share in shares]
    assert [seen[area] / 2000 for area in Area] == pytest.approx(expected, abs=0.03)


def test_a_dogs_victim_leaves_none():
    state = at_night(())
    infected = state.but(secrets=state.secrets._replace(infected=((3, 1),)))
    assert all(clues.draw(state, Random(n)) is clues.draw(infected, Random(n)) for n in range(30))


def test_the_hints_odds_are_those_of_many_deals_that_left_the_same_clue():
    rng, aliens, start = Random(1), Counter(), engine.start(numbers())
    night = at_night(())
    while aliens.total() < 2000:
        cards = chance.draw(start, rng).aliens
        if clues.draw(night.but(secrets=night.secrets._replace(aliens=cards)), rng) is Area.UPPER:
            aliens[cards] += 1
    odds = doubt.of_each(play(night, Trace(Area.UPPER)).public())
    assert odds == pytest.approx({who: aliens[who,] / 2000 for who in range(1, 7)}, abs=0.03)
    assert max(odds, key=odds.get) == 3


def test_there_is_none_once_the_players_know_that_no_card_is_hidden():
    state = play(idle(placed().add(Count.BLOOD, 1)), moves.BloodTest(6))
    assert state.step is Step.DOG


def test_the_box_shows_whom_it_points_at_and_gives_no_odds_unasked():
    table = CoopTable(*PLACED, *IDLE, Done())
    table.game.play(Trace(Area.OUTSIDE))
    table.host()
    assert table.heard("there is slime in the bottom row. It points at Pilot and Biologist.") == 1
    assert [card.clues for card in table.view.cards] == [1, 0, 0, 0, 0, 1]
    assert "%" not in repr(table.all("show"))


def test_each_area_is_a_row_of_the_map():
    places = plan_of(Rect(0, 0, 520, 235)).places
    rows = {(place.top, AREA_OF[room]) for place, room in zip(places, Room, strict=True)}
    assert [area for _top, area in sorted(rows)] == list(Area)


def test_the_recap_says_which_were_true():
    start = engine.start(numbers())
    made, states = zip(*simulate.play(start, "sensible", Random(2)), strict=True)
    pages = [one.view for one in chapters(Record(RULEBOOK, {}, made, (start, *states), []))]
    [page], end = [one for one in pages if one.eyebrow == "THE CLUES"], states[-1]
    true = [clue for clue in end.clues if end.secrets.aliens[0] in clue.points_at]
    assert page.headline == f"{len(true)} of {len(end.clues)} true"
    assert re.findall(r"\d+", page.notes[0]) == [str(clue.round) for clue in true]

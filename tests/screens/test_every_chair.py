"""The box lies flat, and is read from all round the table."""

import itertools
import math

import pytest

from kiosk.engine.emblems import emblem_of
from kiosk.party.host.script import host
from kiosk.party.rules import MAX_SEATS, Infect
from kiosk.party.views.day import Counting, Talk, Tally, Verdict
from kiosk.party.views.night import Dawn
from tests.party.table import DAY_ONE, PartyTable, all_for

# A capital is 0.78 of the size, and a pixel 0.19 mm on a 7-inch panel. At a metre, 22 pixels are
# 11 minutes of arc, which is twice what normal sight needs.
AT_A_METRE = 22


@pytest.fixture(scope="module")
def table():
    table = PartyTable(*DAY_ONE, seats=16, buttons=True)
    table.seat_guests(all_for(3, range(1, 17)), Infect(1))
    table.stop_at(Talk, lambda view: view.ring.day == 2)
    table.perform(host)
    return table


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        (Talk, "Talk"),
        (Talk, "OF 16 INFECTED"),
        (Dawn, "OF 16 INFECTED"),
        (Counting, "THAT MAKES"),
        (Tally, "MOST VOTES"),
        (Verdict, "INNOCENT"),
    ],
)
def test_the_clock_the_count_and_the_result_face_both_long_sides(window, table, kind, words):
    window.show(table.shown(kind)[-1])
    lines = [label.strip for label in window.stage.labels if words in label.text]
    assert sorted(math.copysign(1, line[-1][0] - line[0][0]) for line in lines) == [-1, 1]


def test_a_caption_and_a_clean_test_can_be_read_at_a_metre_at_16_seats(window, table):
    window.show(table.shown(Talk)[-1])
    window.caption(
        said := "Of the sixteen of you who are still in, three are infected. Talk it over."
    )
    sizes = {written.text: written.size for written in window.stage.written + window.bar.written}
    window.caption("")
    assert min(sizes[said], sizes["day 1"]) >= AT_A_METRE


def test_no_two_seats_have_one_emblem_and_neighbours_differ_in_shape_and_in_colour():
    emblems = [emblem_of(seat) for seat in range(1, MAX_SEATS + 1)]
    assert len(set(emblems)) == MAX_SEATS
    assert len({emblem.name for emblem in emblems[:16]}) == 16
    for one, next_one in itertools.pairwise(emblems):
        assert one.name != next_one.name
        assert one.colour != next_one.colour

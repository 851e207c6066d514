"""Sound and motion, as the host times them."""

from itertools import pairwise

import pytest

from kiosk.engine.touches import Act
from kiosk.party.host.script import host, step
from kiosk.party.rules import Infect, Vote
from kiosk.party.views.day import Counting, HotWire, Summons, Talk, Tally
from kiosk.voice.effects import Effect
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable, all_for

DAY_TWO = (*DAY_ONE, all_for(1), Infect(5))


def told(vote, *moves, **kind):
    table = PartyTable(*(moves or DAY_TWO), **kind).seat_guests()
    table.game.play(vote)
    table.perform(step)
    return table


@pytest.mark.parametrize("seats", [6, 60])
@pytest.mark.parametrize("buttons", [False, True])
def test_the_tally_comes_ballot_by_ballot_and_never_three_in_a_second(seats, buttons):
    vote = Vote({seat: 2 + seat % 3 for seat in range(1, seats + 1)})
    table = told(vote, *DAY_ONE, seats=seats, buttons=buttons)
    steps = table.shown(Counting)
    assert [len(view.shown) for view in steps] == list(range(1, seats + 1))
    assert sorted(steps[-1].shown) == sorted(vote.ballots.values())
    cast = {view.voter: view.shown[-1] for view in steps}
    assert list(cast) == [None] if buttons else cast == vote.ballots
    knocks = [event.at for event in table.events if event.what is Effect.BALLOT]
    assert min(b - a for a, b in pairwise(knocks)) > 1 / 3


def test_a_touch_skips_to_the_tally():
    table = PartyTable(*DAY_TWO)
    table.game.play(all_for(2))
    table.at(0.5, table.touch, Act.GO)
    table.perform(step)
    assert [type(view) for view in table.all("show")] == [Counting, Tally, Summons]


def test_the_wire_and_its_pause_are_the_same_for_both_sides_and_only_the_sting_differs():
    def last_sounds(seat):
        played = [event for event in told(all_for(seat)).events if event.kind == "play"][-3:]
        return [event.what for event in played], [round(e.at - played[0].at, 2) for e in played]

    (caught, one), (cleared, other) = last_sounds(2), last_sounds(3)
    assert (caught[-1], cleared[-1]) == (Effect.SHRIEK, Effect.CHIME)
    assert one == other == [0, 3, 5.4]  # the hiss is over by 4.4


@pytest.mark.parametrize("is_last_chance", [False, True])
def test_a_heart_beats_through_the_last_chance_alone(is_last_chance):
    moves = (*DAY_TWO, NO_VOTE, Infect(6)) if is_last_chance else DAY_TWO
    table = PartyTable(*moves).seat_guests(all_for(2))
    table.perform(step)
    assert [level > 0 for effect, level in table.all("loop")] == [is_last_chance, False]


def test_the_ring_shows_who_tested_clean_and_when_but_not_before_the_result():
    table = PartyTable(*DAY_TWO).seat_guests(all_for(3), Infect(1))
    table.stop_at(Talk, lambda view: view.ring.day == 3)
    table.perform(host)
    [_, wire] = table.shown(HotWire)
    assert [seat.cleared_on for seat in wire.ring.seats] == [1, 0, 0, 0, 0, 0]
    assert [seat.cleared_on for seat in table.view.ring.seats] == [1, 0, 2, 0, 0, 0]
    assert Effect.DAWN in table.all("play")

"""The box's side of the pod protocol, against a scripted pod on a virtual clock."""

import math
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hardware.pod import protocol
from hardware.pod.link import MISSED_PINGS, PodLink
from hardware.pod.protocol import TICKS, Edge, Parser, line
from kiosk.engine.touches import Act
from kiosk.party.channels import buttons
from kiosk.party.host.day.vote import hold_vote
from kiosk.party.views.channels import Sweep
from kiosk.party.views.day import VoteClosed
from tests.party.table import DAY_ONE, PartyTable

PRESS = line("EDGE", 3, 1, 5000)


class Peer:
    """A link that is up: at the box's time 100, the pod's clock read `tick`."""

    def __init__(self, tick=4000, report=None):
        self.sent, self.seen = [], []
        self.link = PodLink(self.sent.append, report or (lambda *edge: self.seen.append(edge)))
        self.link.receive(line("HELLO", 1, "abc", 12), 100)
        self.answer(tick, 100)

    def answer(self, tick, now, held="0" * 12):
        number = self.sent[-1].split(b"*")[0].split()[1].decode()
        self.link.receive(line("PONG", number, tick % TICKS, held), now)


def test_an_edge_is_placed_by_the_pods_own_clock_however_late_it_comes():
    peer = Peer()
    peer.link.receive(PRESS, 101.3)
    assert peer.seen == [(3, True, pytest.approx(0.3))]


def test_the_shortest_round_trip_sets_the_clock():
    peer = Peer()
    peer.link.ping(100.25)
    peer.answer(4251, 100.65)  # it answered at once, but we were slow to hear it
    peer.link.receive(PRESS, 101)
    assert peer.seen == [(3, True, pytest.approx(0))]


def test_the_tick_counter_wraps():
    peer = Peer(tick=TICKS - 400)
    peer.link.receive(line("EDGE", 3, 1, 600), 101.1)
    assert peer.seen == [(3, True, pytest.approx(0.1))]


@pytest.mark.parametrize(
    "noise",
    [
        PRESS[:9],
        PRESS[5:],
        PRESS.replace(b" 3 ", b" 4 "),
        b"x" * 100_000,
        b"\x00\xff\x03\r\n>>> Traceback\n",
        line("EDGE", 13, 1, 5000) + line("EDGE", 0, 1, 5000) + line("EDGE", 4, 1),
        line("EDGE", 4, 1, 900_000) + line("EDGE", 4, 1, TICKS - 90_000),
        line("PONG", 1, 77, "1" * 12),
        PRESS * 5000,
    ],
    ids=[
        "start",
        "end",
        "damaged",
        "overlong",
        "binary",
        "no such seat",
        "no such time",
        "stale",
        "flood",
    ],
)
def test_noise_invents_no_press_and_loses_none(noise):
    peer = Peer()
    for byte in range(0, len(noise + PRESS), 7):
        peer.link.receive((noise + PRESS)[byte : byte + 7], 101)
    assert peer.seen == [(3, True, 0)]


@given(
    st.lists(
        st.binary(max_size=120)
        | st.sampled_from([b"$", b"*", b"\n", b"$EDGE 4 1 5000*", PRESS[:-2]])
    )
)
def test_arbitrary_bytes_are_no_message_and_hide_none_that_follows(chunks):
    parser = Parser()
    assert [message for chunk in chunks for message in parser.feed(chunk)] in (
        [],
        [Edge(3, True, 5000)],
    )
    assert parser.feed(PRESS) == [Edge(3, True, 5000)]
    assert len(parser._rest) <= protocol.LONGEST_LINE


def test_a_reboot_lets_go_of_its_buttons_and_its_edges_wait_for_the_new_clock():
    peer = Peer()
    peer.link.receive(PRESS + line("HELLO", 1, "abc", 12) + line("EDGE", 4, 1, 5000), 101)
    assert (peer.seen, peer.link.is_up) == ([(3, True, 0), (3, False, 0)], False)
    peer.answer(10, 101)
    assert peer.link.is_up


def test_a_button_that_is_found_down_is_held_but_was_never_pressed():
    peer = Peer()
    peer.link.ping(101)
    peer.answer(5000, 101, held="01" + "0" * 10)
    assert peer.seen == [(2, True, math.inf)]


def test_a_pod_that_stops_answering_is_lost():
    peer = Peer()
    for number in range(MISSED_PINGS + 1):
        assert peer.link.is_up
        peer.link.ping(101 + number)
    assert not peer.link.is_up


@pytest.mark.parametrize("said", [line("HELLO", 2, "abc", 12, "more"), b"Temperature: 21\n"])
def test_nothing_is_written_to_a_wrong_version_or_to_a_stranger(said):
    sent = []
    link = PodLink(sent.append, lambda *edge: sent.append(edge))
    link.receive(said + PRESS, 100)
    link.ping(101)
    link.buzz({1: 1}, 3)
    assert sent == []
    assert ("flash-pod" in (link.fault or "")) == said.startswith(b"$")


@pytest.mark.parametrize(("offset", "named"), [(-0.012, 7), (0.002, 8)], ids=["before", "after"])
def test_60_seats_on_five_pods_press_within_10_ms_of_a_windows_edge(offset, named):
    table, rng = PartyTable(*DAY_ONE, seats=60, buttons=True), Random(1)

    def press_all():
        now = table.clock.time()
        edge = now + 7 * buttons.BEAT + buttons.LAG + offset
        for pod in range(5):

            def report(seat, down, age, first=12 * pod):
                table.room.on_button(f"b{first + seat}", down, table.clock.time() - age)

            tick = rng.choice([TICKS - 5000, rng.randrange(TICKS)])
            link = Peer(tick, report).link
            for seat in range(1, 13):
                at = edge + rng.uniform(0, 0.01)
                said = line("EDGE", seat, 1, (tick + round((at - now) * 1000)) % TICKS)
                arrives = at + rng.uniform(0.02, 0.3)
                table.at(arrives, link.receive, said, 100 + arrives - now)

    table.when(Sweep, press_all, after=0, where=lambda view: view.seat)
    table.when(VoteClosed, table.touch, Act.GO)
    table.perform(hold_vote)
    assert table.moves[-1].ballots == dict.fromkeys(range(1, 61), named)

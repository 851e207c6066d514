"""The box among people: clumsy guests lose nothing, and a nosy neighbour learns nothing."""

from dataclasses import replace

import pytest

from kiosk.engine.phones import Phones
from kiosk.language.messages import _
from kiosk.party import questions
from kiosk.party.bots.guests import Guests
from kiosk.party.channels import buttons, drumming, lap, screen
from kiosk.party.host.day.vote import hold_vote
from kiosk.party.host.script import host
from kiosk.party.rules import Infect
from kiosk.party.settings import Mode
from kiosk.party.text import lines
from kiosk.party.views.channels import SecretBallot
from kiosk.party.views.day import Summons, Talk, Verdict
from kiosk.phones.server import frames
from kiosk.voice.phrases import Phrase
from tests.party.table import DAY_ONE, PartyTable, all_for
from tests.room import clumsy, eyes, nosy
from tests.room.nosy import GAMES
from tests.room.tables import EVERY_TABLE


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2 * len(EVERY_TABLE)))
def test_clumsy_guests_lose_nothing_unsaid_and_know_their_sides(seed):
    counted = clumsy.play(seed)
    assert counted["numbers"] or counted["ballots"] > 0 < counted["picks"]


def a_beat_too_quick(patch):
    patch.setattr(buttons, "BEAT", 1.5)


def no_time_for_the_number(patch):
    patch.setattr(questions, "A_NUMBER", 0)


def a_card_too_brief(patch):
    patch.setattr(screen, "TO_FIND_THE_CARD", -0.5)


@pytest.mark.slow
@pytest.mark.parametrize("plant", [a_beat_too_quick, a_card_too_brief, no_time_for_the_number])
def test_clumsy_guests_find_a_planted_fault(plant, monkeypatch):
    plant(monkeypatch)
    with pytest.raises((AssertionError, KeyError)):
        list(map(clumsy.play, range(len(EVERY_TABLE))))


# Each kind of table in each mode, at sizes that take turns. `python -m tests.room.nosy` has all.
SOME_TABLES = [table for n, table in enumerate(EVERY_TABLE) if n % 3 == (n // 3 + 1) % 3]


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "mode", "seats"), SOME_TABLES)
def test_a_nosy_neighbour_does_no_better_than_the_public_record(kind, mode, seats):
    edges = nosy.edges(kind, mode, seats, nosy.enough_games(seats))
    assert {guess: edge for guess, edge in edges.items() if edge > nosy.TOO_GOOD} == {}


def a_lap_with_no_time_to_blink(patch):
    patch.setattr(lap, "BLANK", 0.8)


def a_night_that_never_has_eyes_shut(patch):
    patch.setattr(lines, "NIGHT_FALLS", Phrase(_("Night falls.")))


def drumming_where_only_the_guilty_lean_in(patch):
    patch.setattr(drumming, "DRUM", Phrase(_("Everyone, drum. Infected, touch the screen.")))
    patch.setattr(
        drumming.ByDrumming, "in_the_dark", (drumming.DRUM, *drumming.ByDrumming.in_the_dark)
    )


def infected_who_all_press_on_the_victim(patch):
    def together(guests, sweep):
        picks = choose_for(guests, sweep)
        return picks | dict.fromkeys(sweep.allies, picks[sweep.chooser])

    choose_for = Guests._choose_for
    patch.setattr(Guests, "_choose_for", together)


def a_task_that_is_not_on_the_card(patch):
    def uncovered(phones, views):
        show(phones, {s: replace(v, detail=v.card.lines[0]) for s, v in views.items()})

    show = Phones.show
    patch.setattr(Phones, "show", uncovered)


def frames_without_their_padding(patch):
    encode = frames.encode
    patch.setattr(frames, "encode", lambda *given: encode(*given).rstrip())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("plant", "kind", "sense"),
    [
        (a_lap_with_no_time_to_blink, "screen", nosy.by_the_screen),
        (a_night_that_never_has_eyes_shut, "screen", nosy.by_fingers),
        (drumming_where_only_the_guilty_lean_in, "screen", nosy.by_reaching),
        (infected_who_all_press_on_the_victim, "buzzers", nosy.by_clicks),
        (a_task_that_is_not_on_the_card, "phones", nosy.by_their_phones),
        (frames_without_their_padding, "phones", nosy.by_the_network),
    ],
)
def test_a_nosy_neighbour_catches_a_planted_leak(plant, kind, sense, monkeypatch):
    plant(monkeypatch)
    seats, games = (5, 3 * GAMES) if sense is nosy.by_clicks else (8, GAMES)  # a faint sign
    edges = nosy.edges(kind, Mode.CLASSIC, seats, games)
    assert (
        max(edge for (by, _secret), edge in edges.items() if by == sense.__name__) > nosy.TOO_GOOD
    )


@pytest.mark.slow
@pytest.mark.parametrize("mode", [Mode.OUTPOST, Mode.DOG])
def test_a_nosy_neighbour_catches_a_planted_leak_of_the_number(mode, monkeypatch):
    a_lap_with_no_time_to_blink(monkeypatch)
    assert nosy.edges("screen", mode, 8, GAMES)["by_the_screen", "numbers"] > nosy.TOO_GOOD


def test_a_slow_blinker_sees_no_ballot_on_the_screen_but_their_own():
    table = PartyTable(*DAY_ONE, secret_votes=True).seat_guests(all_for(2, range(1, 7)))
    table.perform(hold_vote)
    for seat, name in enumerate(table.party.seated, 1):
        seen = eyes.seen(table.events, eyes.open_spells(table.events, name, has_a_phone=False))
        assert {view.voter for _at, view in seen if isinstance(view, SecretBallot)} == {seat}


@pytest.mark.parametrize(("is_upright", "at_the_box"), [(False, True), (True, False)])
def test_no_bet_is_taken_on_a_screen_that_all_can_see(is_upright, at_the_box):
    table = PartyTable(*DAY_ONE, all_for(2), Infect(5), phones=range(1, 9))
    table.is_upright = is_upright
    table.stop_at(Talk, lambda view: view.seconds_left < 120)
    table.perform(host)
    assert (table.view.takes_bets, bool(table.heard("touch bet on the box"))) == (at_the_box,) * 2
    assert table.heard("who will be tested") == 1


def test_nobody_is_asked_to_put_a_finger_on_a_television():
    table = PartyTable(*DAY_ONE).seat_guests(all_for(2))
    table.is_upright = True
    table.stop_at(Verdict)
    table.perform(host)
    assert (table.heard("your finger"), table.shown(Summons)[0].next_step) == (0, "Test them")

"""The levers, the roles and the events, as the table meets them."""

from dataclasses import replace

import pytest

from kiosk.engine.seats import Buzz
from kiosk.engine.touches import Act, OnItem, OnSeat
from kiosk.engine.views import Confirm, Help
from kiosk.party import questions
from kiosk.party.host.cards import secret_of
from kiosk.party.host.night.dark import night
from kiosk.party.host.script import host
from kiosk.party.record.score import results
from kiosk.party.rules import Accuse, Event, Infect, Naming, Radio, Side, Vote
from kiosk.party.settings import Mode
from kiosk.party.views.channels import LapSlot, SecretBallot
from kiosk.party.views.common import Notice, PartyAct
from kiosk.party.views.day import HotWire, Summons, Talk, Tallies, Tally, WhoBurns
from kiosk.party.views.night import Dusk, Taken
from kiosk.party.views.pause import PauseMenu
from tests.party.table import (
    ALL_OF_OUTPOST,
    EVERY_EVENT,
    NO_VOTE,
    OUTPOST,
    OUTPOST_DAWN_TWO,
    OUTPOST_DAY_ONE,
    OUTPOST_DUSK_TWO,
    PartyTable,
)

TABLES = pytest.mark.parametrize("kind", [{}, {"buttons": True}, {"buzzers": True}], ids=str)


def outpost(*moves, options=OUTPOST, **kind):
    return PartyTable(*moves, seats=9, options=options, mode=Mode.OUTPOST, **kind)


def secrets(table):
    return {look.seat.name: look.secret for look in table.shown(LapSlot) if look.secret}


def a_day_with(event, *moves, until=Dusk, **kind):
    [radio] = [radio for radio in EVERY_EVENT if radio.event is event]
    table = outpost(*OUTPOST_DAWN_TWO, **kind).seat_guests(radio, *moves)
    table.stop_at(until)
    table.perform(host)
    return table


@TABLES
def test_a_whole_game_makes_its_moves_and_teaches_each_role_once_as_it_first_matters(kind):
    table = outpost(**kind).seat_guests(*ALL_OF_OUTPOST)
    table.perform(host)
    assert table.moves == list(ALL_OF_OUTPOST)
    lessons = (
        "secretly the Medic",
        "secretly the Sympathiser",
        "you hold the torch",
        "dealt the Watch",
    )
    assert [table.heard(words) for words in lessons] == [1] * 4
    order = [
        *lessons[:2],
        "Night falls",
        lessons[2],
        "I will test",
        lessons[3],
        "stopped an attack",
    ]
    assert sorted(order, key=table.time_of) == order
    assert all(table.promised.issuperset(parts) for parts in table.all("speak")[:100])


@TABLES
def test_the_first_lap_tells_each_their_role_and_the_first_infected_of_each_other(kind):
    table = outpost(**kind).seat_guests(*OUTPOST_DAY_ONE)
    table.perform(night)
    seen = secrets(table)
    roles = {name: secret.role for name, secret in seen.items() if secret.picture}
    assert roles == {
        "Ann": ("You are the Medic.", "Patient Gus: infected."),
        "Bo": ("You are the Watch.", "From night 2, you guard someone."),
        "Cy": (
            "You are the Sympathiser.",
            "Your blood is clean.",
            "It began with Ida and Hal.",
        ),
        "Di": ("You hold the torch.",),
    }
    news = {
        name: [seat.name for seat in secret.taken] for name, secret in seen.items() if secret.taken
    }
    assert news == {"Hal": ["Flo", "Gus"], "Ida": ["Flo", "Gus"]}
    assert [seen[name].partners[0].name for name in news] == ["Ida", "Hal"]


@TABLES
def test_an_attack_on_the_watchs_ward_fails_and_the_infected_learn_who_was_taken(kind):
    table = outpost(*OUTPOST_DUSK_TWO, **kind).seat_guests(*OUTPOST_DAWN_TWO[-3:])
    table.perform(night)
    if "buzzers" in kind:
        [taken] = table.shown(Taken)
        assert ([seat.name for seat in taken.seats], taken.guarded.name) == (["Ed"], "Ann")
    else:
        assert secrets(table)["Hal"].lines == ("Newly infected: Ed",)
    assert table.game.known.infected == {5, 6, 8}


@pytest.mark.parametrize(("patient", "felt"), [(8, Buzz.PULSING), (4, Buzz.STEADY)])
def test_with_buzzers_a_second_signal_answers_the_medic_alone(patient, felt):
    table = outpost(*OUTPOST_DUSK_TWO, buzzers=True).seat_guests(
        Naming({1: patient}), Infect(3), Infect(5)
    )
    table.perform(night)
    _sides, answer = (pulses for pulses, _ in table.all("buzz"))
    assert (answer.pop("b1"), set(answer.values()), len(answer)) == (felt, {Buzz.STEADY}, 6)


def test_several_tests_are_shown_one_at_a_time_and_a_spare_forgives_the_miss():
    table = a_day_with(Event.TRACKS, Vote({1: 8, 2: 8, 3: 2}), NO_VOTE)
    wires = [
        (view.seat, view.ring.infected, view.ring[2].cleared_on)
        for view in table.shown(HotWire)
        if view.touches
    ]
    assert wires == [(8, 3, 0), (2, 2, 0)]
    assert table.heard("you have a spare test") == 1
    notes = [view.note for view in table.shown(Talk)]
    assert ("1 spare test left" in notes[0], "spare" in notes[-1]) == (True, False)


def test_the_torch_is_confirmed_used_once_and_leaves_the_clock_running():
    errands = [(WhoBurns, OnSeat(1)), (Confirm, Act.BACK)]
    table = outpost(*ALL_OF_OUTPOST[:-2]).seat_guests(*ALL_OF_OUTPOST[-2:], errands=errands)
    table.stop_at(Tally)
    table.perform(host)
    assert [view.question for view in table.shown(Confirm)] == ["Burn Ann?", "Burn Flo?"]
    talks = table.shown(Talk)
    assert (talks[0].burner, talks[-1].burner, talks[-1].seconds_left < 60) == (4, None, True)


@pytest.mark.parametrize("radio", EVERY_EVENT, ids=lambda radio: radio.event)
def test_each_event_is_announced_after_the_count_and_stays_on_the_screen(radio):
    table = a_day_with(radio.event, until=Talk, secret_votes=radio.event is Event.FLOODLIGHTS)
    notice = table.shown(Notice)[0]
    assert table.time_of("of you are infected") < table.time_of("The radio crackles")
    assert (notice.lit, notice.detail in table.view.note) == (radio.seats, True)


def test_a_blackout_leaves_a_minute_and_silence_a_sentence_each():
    assert a_day_with(Event.BLACKOUT, until=Talk).view.seconds_left == 60
    table = a_day_with(Event.SILENCE, until=Talk)
    assert (table.heard(", one sentence."), table.view.seconds_left) == (7, 0)


@pytest.mark.parametrize(
    ("event", "is_secret", "shown"),
    [
        (Event.FLOODLIGHTS, True, [False, False, True]),
        (Event.WHITEOUT, False, [True, False, False]),
    ],
)
def test_an_event_shows_or_hides_that_days_ballots_alone(event, is_secret, shown):
    """The second of the three is a runoff, whose ballots are never shown."""
    errands = [
        (Tally, PartyAct.TALLIES),
        *((Tallies, OnItem(n)) for n in (2, 1)),
    ]
    table = outpost(*OUTPOST_DAWN_TWO, secret_votes=is_secret)
    table.seat_guests(Radio(event), Vote({1: 8}), errands=errands)
    table.stop_at(Summons)
    table.perform(host)
    assert [bool(view.counts[0].voters) for view in reversed(table.shown(Tallies))] == shown
    assert table.shown(SecretBallot)


def test_the_sympathiser_as_accuser_is_not_vouched_for_and_wins_with_the_infected():
    options = replace(OUTPOST, last_chance=None, spare_tests=0)
    table = outpost(*OUTPOST_DAY_ONE, options=options).seat_guests(Vote({1: 3}), Accuse(1))
    table.perform(host)
    assert (table.heard("Cy, stand up"), table.heard("the only one we can trust")) == (1, 0)
    assert ("Cy", Side.INFECTED, True) in results(table.game.record, ())


def test_the_pause_menu_has_this_games_rules_and_roles():
    errands = [(Talk, Act.PAUSE), (PauseMenu, PartyAct.RULES)]
    table = outpost(*OUTPOST_DAY_ONE).seat_guests(errands=errands)
    table.stop_at(Help)
    table.perform(host)
    assert "2 are infected each night" in table.view.shown.text
    assert len([line for line in table.view.shown.brief if "Medic" in line or "Torch" in line]) == 2


@TABLES
def test_a_card_stays_as_long_as_its_longest_form_takes_to_read(kind):
    table = outpost(**kind).seat_guests(*OUTPOST_DAWN_TWO)
    table.stop_at(Talk, lambda view: view.ring.day == 2)
    table.perform(host)
    for night_number in 1, 2:
        state = next(one for one in table.game.states if one.day == night_number)
        cards = [secret_of(table.party, state, s, in_full=night_number == 1) for s in state.living]
        words = max(len(" ".join([card.side, *card.lines]).split()) for card in cards)
        assert words <= questions.sides(state, night_number).most_words


def test_the_medic_has_no_finding_before_the_night_is_over():
    table = outpost(*OUTPOST_DUSK_TWO, Naming({1: 5}))
    assert secret_of(table.party, table.game.known, 1).role == ("You are the Medic.",)


def test_a_nights_moves_are_stored_as_one(store, monkeypatch):
    table = outpost(*OUTPOST_DUSK_TWO, store=store).seat_guests(*OUTPOST_DAWN_TWO[-3:])
    save, stored = store.save_game, set()
    monkeypatch.setattr(store, "save_game", lambda g: (stored.add(len(g.lines) - 1), save(g)))
    table.perform(night)
    assert stored == {len(OUTPOST_DAWN_TWO)}


def test_a_night_that_an_earlier_release_stored_by_half_is_finished_without_waking_anyone():
    table = outpost(*OUTPOST_DUSK_TWO)
    for move in Naming({}), Infect(3):
        table.game.play(move)
    table.seat_guests(Infect(5)).perform(night)
    assert (table.moves[-1], table.heard("If you are infected")) == (Infect(5), 0)


def test_a_medic_on_buzzers_whose_choice_was_missed_feels_that_there_was_no_patient():
    table = outpost(*OUTPOST_DUSK_TWO, buzzers=True).seat_guests(Naming({}), Infect(3), Infect(5))
    picks = table.plan.night_picks
    table.plan.night_picks = lambda seat, *more: [] if seat == 1 else picks(seat, *more)
    table.perform(night)
    assert table.all("buzz")[1][0]["b1"] is Buzz.TWICE

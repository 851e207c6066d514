"""Questions, in both games; and the bets of those who are out."""

import json
from dataclasses import replace

import pytest

from kiosk.engine import record
from kiosk.engine.touches import Act, OnSeat
from kiosk.games import games
from kiosk.language.on_offer import Languages
from kiosk.party import rules
from kiosk.party.balance.modes import options_for
from kiosk.party.balance.rules_choice import rules_for
from kiosk.party.channels import lap
from kiosk.party.host.day.dawn import report_the_night
from kiosk.party.host.dog.rounds import ask_the_questions
from kiosk.party.host.dog.script import host_the_dog
from kiosk.party.host.night.dark import night
from kiosk.party.host.script import host
from kiosk.party.rules import IllegalMove, Infect, Leave, Numbers, Options, Vote
from kiosk.party.scenes import quiz
from kiosk.party.settings import PARTY_MODES, Mode, Settings
from kiosk.party.text.quiz.sets import SETS
from kiosk.party.views.channels import LapSlot
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import Talk, WhoBets
from kiosk.party.views.ending import Flashback
from kiosk.party.views.night import Dusk
from kiosk.party.views.quiz import Quiz
from tests.party.dog_table import DogTable
from tests.party.senses import sensed_by_all
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable, after, all_for

ASKING = Options(questions=True)
FIRST = Numbers(2, {2: 1, 4: 3})
KINDS = pytest.mark.parametrize(
    "kind",
    [{}, {"buttons": True}, {"buzzers": True}, {"phones": range(1, 9)}, {"phones": (1, 2)}],
    ids=str,
)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        (Numbers(4, FIRST.guesses), "a number is 1, 2 or 3, not 4"),
        (Numbers(1, {2: 1}), "just the infected players, who are: 2, 4"),
        (Numbers(1, {2: 1, 4: 1, 5: 1}), "just the infected"),
        (NO_VOTE, "'numbers' is due"),
    ],
)
def test_numbers_are_due_after_each_night_for_just_the_infected(move, why):
    with pytest.raises(IllegalMove, match=why):
        after(*DAY_ONE, move, questions=True)
    assert after(*DAY_ONE, FIRST, NO_VOTE, Infect(1), questions=True).phase is rules.Phase.NUMBERS


def test_they_are_on_in_outpost_alone_unless_the_table_says_otherwise():
    def on(**chosen):
        return [rules_for(Settings(mode, **chosen), 9, 1.3).questions for mode in PARTY_MODES]

    assert (on(), on(questions=True), on(questions=False)) == (
        [False, False, True],
        [True] * 3,
        [False] * 3,
    )
    assert options_for(Mode.FAIR, 9, 1, True) == replace(
        options_for(Mode.FAIR, 9, 1.8), questions=True
    )


@pytest.mark.parametrize("code", ["en", "de", "es"])
def test_there_are_120_sets_in_each_language_and_no_question_is_in_two(code):
    asked = [Languages().get(code).words(q) for one in SETS.values() for q in one.questions]
    assert len(set(asked)) == len(asked) == 3 * len(SETS) >= 360


def test_a_box_repeats_no_set_until_it_has_used_the_rest(store):
    taken = [quiz.next_set(PartyTable(store=store).party)["set"] for _ in range(len(SETS) + 1)]
    assert (sorted(taken[:-1]), taken[-1]) == (sorted(SETS), taken[0])


def numbers_told(table):
    told = {view.seat.number: view.secret.number for view in table.shown(LapSlot) if view.secret}
    for phone, data in table.all("phone"):
        if (shown := json.loads(data))["is_dark"] and shown["card"] and not shown["choices"]:
            told[table.party.seated.index(phone[1:]) + 1] = shown["card"]["lines"][0].count("•")
    for pulses, _seconds in table.all("buzz")[-1:]:
        told = {int(station[1:]): int(count) for station, count in pulses.items()}
    return told


@KINDS
def test_each_is_told_their_number_with_their_side(kind):
    table = PartyTable(options=ASKING, **kind).seat_guests(*DAY_ONE, FIRST)
    table.perform(night)
    assert numbers_told(table) == {1: 2, 2: 1, 3: 2, 4: 3, 5: 2, 6: 2}


def test_it_is_taught_in_two_sentences_and_a_practice_and_then_opens_each_talk():
    table = PartyTable(options=ASKING).seat_guests(*DAY_ONE, FIRST, NO_VOTE, Infect(1))
    table.stop_at(Talk, lambda view: view.ring.day == 2)
    table.perform(host)
    revealed = [view for view in table.shown(Quiz) if view.is_revealed]
    assert [(view.practice_number, view.lit) for view in revealed] == [(2, 2), (0, 2), (0, 1)]
    assert table.heard("With your side comes a number") == table.heard("Then I ask three") == 1
    assert (asked := revealed[-1].questions[0]) not in revealed[1].questions
    assert table.view.note == f"I asked: {asked}"
    assert table.heard("Whose answer did not fit?")


def test_they_can_be_read_again_and_are_not_asked_twice_after_a_restart():
    table = PartyTable(*DAY_ONE, FIRST, options=ASKING).seat_guests(
        errands=[(Quiz, PartyAct.REPEAT)]
    )
    table.guests.delays[Quiz] = 8
    table.perform(report_the_night)
    assert table.heard(table.shown(Quiz)[0].questions[0]) == 2
    again = PartyTable(game=table.game)
    again.perform(report_the_night)
    assert not again.shown(Quiz)


@pytest.mark.parametrize("in_the_dog", [False, True])
def test_my_number_tells_everyone_theirs_again_before_the_count(in_the_dog):
    errands = [(Quiz, PartyAct.SHOW_SIDE)]
    if in_the_dog:
        table = DogTable(Infect(2), Numbers(3, {2: 1})).seat_guests(errands=errands)
    else:
        table = PartyTable(*DAY_ONE, FIRST, options=ASKING).seat_guests(errands=errands)
    table.perform(ask_the_questions if in_the_dog else report_the_night)
    dealt, told = table.moves[-1], {v.seat.number: v.secret.number for v in table.shown(LapSlot)}
    assert told == {seat: dealt.of(seat) for seat in table.party.present}
    assert table.heard("Three!") == 1


def test_a_pause_after_the_count_gives_nobody_a_second_answer():
    table = PartyTable(*DAY_ONE, FIRST, options=ASKING).seat_guests()
    table.when(Quiz, table.touch, Act.PAUSE, where=lambda view: view.count == 3)
    table.stop_at(Talk)
    table.perform(host)
    assert [table.heard(words) for words in ("Paused", "Three!", "It was number")] == [1, 1, 1]


def test_a_pause_after_the_practices_count_does_not_skip_the_first_real_round():
    table = PartyTable(options=ASKING).seat_guests(*DAY_ONE, FIRST)
    table.when(Quiz, table.touch, Act.PAUSE, where=lambda view: view.count == 3)
    table.stop_at(Talk)
    table.perform(host)
    assert (table.heard("Paused"), table.heard("Three!")) == (1, 2)


def until_it_is_revealed(kind, number, *, in_the_dog):
    if in_the_dog:
        table = DogTable(**kind).seat_guests(Infect(number), Numbers(number, {number: 1}))
    else:
        table = PartyTable(options=ASKING, teach=False, **kind)
        table.seat_guests(*DAY_ONE, Numbers(number, {2: number, 4: 1}))
    table.stop_at(Quiz, lambda view: view.is_revealed)
    table.perform(host_the_dog if in_the_dog else host)
    sensed = sensed_by_all(table)
    return sensed[
        : next(n for n, (*_, what) in enumerate(sensed) if getattr(what, "is_revealed", 0))
    ]


def leaks(kind, in_the_dog):
    one, *others = (until_it_is_revealed(kind, n, in_the_dog=in_the_dog) for n in (1, 2, 3))
    return any(other != one for other in others)


@KINDS
@pytest.mark.parametrize("in_the_dog", [False, True])
def test_nothing_that_can_be_sensed_depends_on_the_number_until_all_have_answered(kind, in_the_dog):
    assert not leaks(kind, in_the_dog)


def a_longer_look_at_a_higher_number(patch):
    async def patient(group, view, ends, **how):
        return await slot(group, view, ends + view.secret.number / 10, **how)

    slot = lap._slot
    patch.setattr(lap, "_slot", patient)


def the_true_question_rendered_first(patch):
    async def thrifty(group, asked, number, *how):
        await group.table.sound.prepare([asked.line(number)])
        await ask(group, asked, number, *how)

    ask = quiz.ask
    patch.setattr(quiz, "ask", thrifty)


@pytest.mark.parametrize(
    "plant", [a_longer_look_at_a_higher_number, the_true_question_rendered_first]
)
@pytest.mark.parametrize("in_the_dog", [False, True])
def test_a_planted_leak_of_the_number_is_found(plant, in_the_dog, monkeypatch):
    plant(monkeypatch)
    assert leaks({}, in_the_dog)


def recap_of(table):
    table.game.close()
    pages = games()["party"].recap(table.store, table.store.game())
    return {page.view.eyebrow: page for page in pages}


def test_the_recap_and_the_replay_say_who_had_to_guess():
    table = PartyTable(options=ASKING).seat_guests(*DAY_ONE, FIRST)
    table.perform(night)
    page = recap_of(table)["DAY 1: WHO HAD TO GUESS"]
    assert page.view.headline == "Bo and Di"
    assert page.view.detail == quiz.latest_set(table.game.record.written).questions[1]
    replayed = record.read(table.store.game().lines, games().rulebooks)
    assert "  Questions: the number is 2." in replayed.rulebook.story(replayed)


BO_IS_OUT = *DAY_ONE, all_for(2), Infect(5)
TO_THE_END = Vote({1: 4, 3: 5}), all_for(4, [1, 3]), all_for(5, [1])  # by way of a runoff


@pytest.mark.parametrize(("bet", "headline"), [(4, "Bo"), (5, "No winner")])
@pytest.mark.parametrize("by_phone", [False, True])
def test_one_who_is_out_bets_unseen_and_the_recap_scores_it(bet, headline, by_phone):
    table = PartyTable(*BO_IS_OUT, phones=[2] * by_phone, secret_votes=False)
    table.seat_guests(
        *TO_THE_END, errands=[(Talk, PartyAct.BET), (WhoBets, OnSeat(bet))] * (not by_phone)
    )
    table.guests.with_phones.clear()
    if by_phone:
        table.when(Talk, table.handsets.use, "Bo", lambda shown: {"picks": [bet]})
    table.stop_at(Flashback)
    table.perform(host)
    assert table.heard("If you are out, guess") == 1
    assert [line["bets"] for line in table.game.record.written if "bets" in line] == [{"2": bet}]
    assert recap_of(table)["THE BETS"].view.headline == headline


def test_a_bet_changes_nothing_that_others_can_sense():
    def sensed(bet):
        table = PartyTable(*BO_IS_OUT)
        table.seat_guests(NO_VOTE, errands=[(Talk, PartyAct.BET), (WhoBets, OnSeat(bet))])
        table.stop_at(Dusk)
        table.perform(host)
        return table.events

    assert sensed(4) == sensed(1)


def test_one_who_has_gone_home_is_not_asked_for_a_bet():
    table = PartyTable(*DAY_ONE).seat_guests(Leave(6))
    table.stop_at(Talk, lambda view: view.ring[6].out)
    table.perform(host)
    assert (table.view.ring[6].out, table.view.takes_bets) == (True, False)

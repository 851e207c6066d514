"""A table with phones, through the real host and `Phones`. The server has tests of its own."""

import json
from dataclasses import replace
from random import Random

import pytest

from kiosk.engine.phone_views import Answer
from kiosk.engine.recap import PICTURE_ON_PHONES
from kiosk.engine.touches import Act, OnSeat, OnUnfinished
from kiosk.engine.views import Confirm
from kiosk.games import games
from kiosk.language.on_offer import Languages
from kiosk.menus.home import home
from kiosk.party import rules
from kiosk.party.balance.length import Timing
from kiosk.party.channels.phones import by_night
from kiosk.party.channels.phones.by_night import TO_CHOOSE, TO_LOOK
from kiosk.party.channels.phones.channel import PHONES_WAKE
from kiosk.party.host import phone_day
from kiosk.party.host.day.talk import talk
from kiosk.party.host.day.vote import hold_vote
from kiosk.party.host.night.dark import night
from kiosk.party.host.script import LESSONS, host
from kiosk.party.lobby.seating import Lobby, remember
from kiosk.party.rules import Infect, Naming, Vote
from kiosk.party.views.channels import LapSlot, PhoneBallots, PhoneNight, SecretBallot
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import Counting, Talk, VoteClosed
from kiosk.party.views.ending import Ending, Flashback
from kiosk.party.views.lobby import Invitation
from kiosk.party.views.night import Dusk, EyesShut
from kiosk.party.views.pause import PauseMenu, PhoneAsks, WhosePhone
from kiosk.party.views.practice import PracticeLook, PracticeVote
from tests.party.table import (
    ALL_OF_OUTPOST,
    DAY_ONE,
    EVERYTHING,
    NO_VOTE,
    OUTPOST,
    OUTPOST_DUSK_TWO,
    PartyTable,
    joins,
)
from tests.rig import NoUpkeep, Rig

EVERYONE, ALL_BUT_TWO = range(1, 7), (1, 2, 3, 5)
DUSK_TWO = (*DAY_ONE, NO_VOTE)
VOTE = Vote({1: 2, 2: 2, 4: 6, 6: 2})


def sent(table, name):
    return [json.loads(data) for phone, data in table.all("phone") if phone == f"@{name}"]


def lose(table, name):
    table.guests.with_phones.discard(name)
    table.room.phones.on_disconnect(f"@{name}")


@pytest.mark.parametrize(
    ("moves", "game"),
    [(EVERYTHING, {}), (ALL_OF_OUTPOST, {"seats": 9, "options": OUTPOST})],
    ids=["classic", "outpost"],
)
@pytest.mark.parametrize(
    "kind",
    [{"phones": EVERYONE}, {"phones": ALL_BUT_TWO}, {"phones": ALL_BUT_TWO, "buttons": True}],
    ids=["phones", "and the screen", "and buttons"],
)
def test_a_whole_game_makes_its_moves_and_the_box_calls_only_those_without_a_phone(
    moves, game, kind
):
    table = PartyTable(**game, **kind).seat_guests(*moves)
    table.perform(host, learners=table.party.present)
    assert table.moves == list(moves)
    called = {view.seat.number for view in table.shown(LapSlot | PracticeLook)}
    assert called == set(range(1, table.game.state.seats + 1)) - set(kind["phones"])
    assert (sent(table, "Ann")[-1]["title"], sent(table, "Cy")[-1]["listings"][0]["title"]) == (
        "The innocent win",
        "Who was what",
    )


def test_at_night_the_infected_see_each_other_and_each_others_picks_and_the_newest_no_name():
    table = PartyTable(*DUSK_TWO, phones=EVERYONE).seat_guests(Infect(6))
    table.perform(night)
    last = {
        name: [v for v in sent(table, name) if v["choices"]][-1] for name in ("Ann", "Bo", "Flo")
    }
    assert [view["card"]["lines"] for view in last.values()] == [
        ["Touch a suspect."],
        ["Touch your victim.", "Allies chose: Flo", "Allies: Di"],
        ["Touch a suspect."],
    ]
    cards = {
        name: [v["card"] for v in sent(table, name) if v["is_dark"] and v["card"]][-1]
        for name in last
    }
    assert [(card["title"], *card["lines"]) for card in cards.values()] == [
        ("INNOCENT", "Trust no one."),
        ("INFECTED", "Newly infected: Flo"),
        ("INFECTED", "Tell no one."),
    ]


@pytest.mark.parametrize("seats", [7, 30])
def test_a_night_and_a_vote_are_as_short_at_any_size(seats):
    table = PartyTable(*DUSK_TWO, seats=seats, phones=range(1, seats + 1)).seat_guests(Infect(6))
    table.perform(night)
    assert table.time_of("The day breaks") - table.time_of("Night falls") < 25
    table.perform(hold_vote)
    assert table.time_of("That is everyone") - table.time_of("Wake your phone, and vote") < 5


def test_dusk_waits_for_a_locked_phone_until_it_is_back_or_the_host_goes_on():
    table = PartyTable(*DUSK_TWO, phones=EVERYONE).seat_guests(Infect(6))
    table.guests.delays[Dusk] = 30
    lose(table, "Bo"), lose(table, "Flo")
    table.at(20, table.room.phones.on_connect, "@Bo")
    table.at(20, table.guests.with_phones.add, "Bo")
    table.perform(night)
    assert [view.missing for view in table.shown(Dusk)] == [(2, 6), (6,)]
    assert (
        table.heard("Wake up your phones")
        == table.heard("Flo, tonight you count as having no")
        == 1
    )
    assert {view.seat.name for view in table.shown(LapSlot)} == {"Flo"}
    assert table.shown(LapSlot)[-1].secret.infected


def test_a_phone_that_dies_in_the_night_pauses_nothing_and_its_owner_gets_a_lap():
    table = PartyTable(*DUSK_TWO, phones=EVERYONE).seat_guests(Infect(6))
    table.when(PhoneNight, lose, table, "Flo")
    table.stop_at(Talk)
    table.perform(host)
    choice, *_, look = table.shown(LapSlot)
    assert (choice.seat.name, bool(choice.choices), table.shown(PauseMenu)) == ("Flo", True, [])
    assert (look.seat.name, look.secret.infected) == ("Flo", True)


def test_one_who_does_not_look_has_everyone_asked_again_and_is_not_named():
    table = PartyTable(*DUSK_TWO, phones=EVERYONE).seat_guests(Infect(6))
    table.guests.with_phones.discard("Flo")
    table.perform(night)
    assert (table.heard("Someone has not looked yet"), table.heard("Flo")) == (1, 0)
    table.has_hands = True
    table.at(table.clock.time() + 20, table.handsets.use, "Flo", lambda _: {"has_looked": True})
    table.guests.delays[Talk] = 30
    table.guests.with_phones.clear()
    table.perform(talk)
    asked = ["missed your side" in view["detail"] for view in sent(table, "Flo") if view["switch"]]
    assert (asked[0], asked[-1]) == (True, False)


def test_a_phone_that_dies_in_a_vote_loses_no_ballot():
    table = PartyTable(*DAY_ONE, phones=EVERYONE).seat_guests(VOTE)
    table.when(PhoneBallots, lose, table, "Di")
    table.perform(hold_vote)
    assert (table.moves[-1], {view.voter for view in table.shown(SecretBallot)}) == (
        VOTE,
        {4},
    )


def test_most_of_the_table_end_the_talk_by_being_ready():
    table = PartyTable(*DAY_ONE, phones=EVERYONE)
    for at, name in (20, "Ann"), (20, "Bo"), (20, "Cy"), (40, "Di"):
        table.at(at, table.handsets.use, name, lambda shown: {"is_on": True})
    assert table.perform(talk)
    assert table.clock.time() == pytest.approx(41, abs=0.5)
    assert {(view.ready, view.needed) for view in table.shown(Talk)} >= {(0, 4), (3, 4)}


def test_one_who_casts_no_ballot_in_time_is_told_but_one_who_abstains_is_not():
    table = PartyTable(*DAY_ONE, phones=EVERYONE).seat_guests(VOTE)
    table.guests.with_phones.discard("Di")
    table.guests.delays[VoteClosed] = 10
    table.perform(hold_vote)
    assert (table.heard("Di, I have no ballot"), table.heard("I have no ballot")) == (1, 1)


def test_one_without_a_phone_practises_their_choice_at_the_box():
    table = PartyTable(phones=ALL_BUT_TWO).seat_guests(*EVERYTHING)
    table.stop_at(PracticeVote)
    table.perform(host, learners=(1, 4))
    assert {view.seat.name for view in table.shown(LapSlot) if view.choices} == {"Di"}
    assert not table.moves


def test_the_nights_orders_leave_the_phones_at_dawn():
    table = PartyTable(*DUSK_TWO, phones=EVERYONE).seat_guests(Infect(6))
    table.perform(night)
    assert table.all("phones' caption")[-2:] == ["", "The day breaks. Put your phones down."]


def test_a_phone_has_no_tally_or_result_before_the_table_does_and_no_stale_side_in_a_paused_night():
    errands = [(Counting, Act.PAUSE)]
    table = PartyTable(*DAY_ONE, phones=EVERYONE).seat_guests(VOTE, errands=errands)
    table.stop_at(PauseMenu)
    table.perform(host)
    assert (table.game.untold, table.handsets.shown("Ann")["listings"]) == (VOTE, [])
    assert table.handsets.shown("Ann")["detail"] == "Watch the box."

    table = PartyTable(*DUSK_TWO, phones=EVERYONE)
    table.game.play(Infect(1))
    table.perform(host, resumed=True)
    assert table.handsets.shown("Ann")["card"] is None


def test_one_who_is_out_follows_the_game_and_is_told_no_secret():
    table = PartyTable(*DAY_ONE, phones=EVERYONE).seat_guests(VOTE, Infect(1))
    table.stop_at(VoteClosed, lambda view: view.ring.day == 2)
    table.perform(host)
    since = sent(table, "Bo")[
        [view["detail"][:12] for view in sent(table, "Bo")].index("You are out.") :
    ]
    assert not [view for view in since if view["card"]]
    assert all(view["detail"].startswith("You are out.") for view in since)
    assert [listing["rows"] for listing in since[-1]["listings"]] == [
        ["Bo: infected"],
        ["Bo: 3", "Flo: 1"],
    ]
    assert "2 of you are infected." in table.all("phones' caption")


@pytest.mark.parametrize("answer", [Act.GO, Act.BACK])
def test_a_new_phone_gets_no_secret_until_the_table_has_heard_and_its_owner_agrees(answer):
    errands = [
        *((Talk, Act.PAUSE), (PauseMenu, PartyAct.PHONES)),
        *((WhosePhone, OnSeat(2)), (Confirm, Act.GO), (PhoneAsks, Act.GO), (Confirm, answer)),
    ]
    table = PartyTable(*DAY_ONE, phones=EVERYONE).seat_guests(errands=errands)
    remember(table.store, table.party.players)
    table.guests.delays[Invitation] = 5
    table.stop_at(Talk, lambda view: table.shown(Invitation))
    table.when(Invitation, joins("Ann", "@Thief"), table)
    table.when(Invitation, joins("Bo", "@New"), table, after=2)
    table.perform(host)
    assert table.refused.words == "This code is for Bo."
    asked = next(e.at for e in table.events if "your phone?" in getattr(e.what, "question", ""))
    assert asked - table.time_of("A phone asks to see the side of Bo") > 6
    to_it = [e for e in table.events if e.kind == "phone" and e.what[0] == "@New"]
    with_a_card = [e.at for e in to_it if json.loads(e.what[1])["card"]]
    remembered = Lobby(Rig().room, table.store).players[1].phone
    if answer is Act.GO:
        assert (min(with_a_card) > asked, remembered) == (True, "@New")
    else:
        assert (with_a_card, table.handsets.dropped, remembered) == ([], ["@Bo", "@New"], "")


@pytest.mark.parametrize("fault", [None, "there is no network"])
def test_a_resumed_game_lets_its_phones_back_or_says_why_not(store, fault):
    PartyTable(*DAY_ONE, phones=EVERYONE, store=store)
    rig = Rig()
    rig.handsets.fault = fault
    rig.touches(OnUnfinished(0))
    if not fault:
        rig.when(PauseMenu, rig.room.phones.on_connect, "@Di")
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    if fault:
        assert (rig.view.detail, rig.view.no) == ("There is no network.", "Play without")
    else:
        assert rig.handsets.shown("Di")["card"]["is_infected"]


def wake(table, *names):
    for name in names:
        table.room.phones.on_connect(f"@{name}")
        table.guests.with_phones.add(name)


def test_locked_phones_all_get_a_ballot_and_the_clock_starts_when_they_are_awake():
    table = PartyTable(*DAY_ONE, phones=EVERYONE).seat_guests(VOTE)
    for name in table.party.seated:
        lose(table, name)
    table.at(6, wake, table, *table.party.seated)
    table.guests.delays[PhoneBallots] = 60
    table.perform(hold_vote)
    clock = next(e for e in table.events if getattr(e.what, "seconds_left", None))
    assert (clock.at, clock.what.seconds_left) == (6, 14)
    assert (table.moves[-1], table.shown(SecretBallot)) == (VOTE, [])


def test_a_name_that_was_touched_but_not_cast_counts():
    table = PartyTable(*DAY_ONE, phones=EVERYONE)
    for name in table.party.seated:
        table.at(8, table.handsets.use, name, lambda shown: {"picks": [2]})
    table.perform(hold_vote)
    assert (table.view.ballots, table.view.late) == (6, ())


def test_the_box_shows_an_abstainer_as_it_does_one_who_has_touched_a_name():
    table = PartyTable(*DAY_ONE, phones=EVERYONE)
    phones = table.room.phones
    for name, answer in ("Ann", Answer((2,))), ("Bo", Answer(is_cast=True)):
        table.when(
            PhoneBallots,
            lambda name=name, answer=answer: phones.on_answer(
                f"@{name}", table.handsets.shown(name)["question"], answer
            ),
            where=lambda view: view.seconds_left,
        )
    table.perform(hold_vote)
    assert table.shown(PhoneBallots)[-1].waiting == (3, 4, 5, 6)


def test_a_phone_that_is_back_just_after_go_on_without_leaves_its_owner_in_the_lap():
    table = PartyTable(*DUSK_TWO, phones=EVERYONE).seat_guests(Infect(6))
    lose(table, "Flo")
    table.when(EyesShut, wake, table, "Flo")
    table.perform(night)
    assert (table.shown(LapSlot)[-1].seat.name, table.shown(LapSlot)[-1].secret.infected) == (
        "Flo",
        True,
    )
    assert sent(table, "Flo")[-1]["detail"].startswith("Tonight the box calls you.")


def test_more_time_for_one_is_more_time_on_every_phone():
    table = PartyTable(*DUSK_TWO, phones=EVERYONE).seat_guests(Infect(6))
    table.game.change_setup(needs_time=(3,))
    table.perform(night)
    first = next(view for view in sent(table, "Ann") if view["choices"])
    assert first["seconds_left"] == 2 * by_night.TO_CHOOSE


def test_an_infected_who_touches_an_ally_is_told_on_the_card_and_has_them_there_by_day():
    table = PartyTable(*DUSK_TWO, phones=EVERYONE).seat_guests(Infect(6))
    table.when(
        PhoneNight,
        table.handsets.use,
        "Bo",
        lambda shown: {"picks": [4]},
        where=lambda v: v.instruction == by_night.CHOOSE,
    )
    table.stop_at(Talk)
    table.perform(host)
    cards = [view["card"]["lines"] for view in sent(table, "Bo") if view["card"]]
    assert ["Di: one of you. Touch another.", "Allies: Di"] in cards
    assert cards[-1] == ["Allies: Di", "Newly infected: Flo"]


def test_ready_outlasts_other_keys_and_the_phones_have_the_clock_and_a_true_heading():
    errands = [(Talk, PartyAct.REPEAT), (Talk, PartyAct.MORE_TIME), (Talk, Act.PAUSE)]
    table = PartyTable(*DAY_ONE, phones=EVERYONE).seat_guests(errands=errands)
    table.when(Talk, table.handsets.use, "Ann", lambda shown: {"is_on": True}, after=0.5)
    table.stop_at(Talk, lambda view: table.shown(PauseMenu))
    table.perform(host)
    talks = [view for view in sent(table, "Ann") if view["switch"]]
    assert (table.view.ready, talks[-1]["answer"]["is_on"]) == (1, True)
    assert talks[0]["seconds_left"] == 180 < talks[-1]["seconds_left"]
    assert "Paused" in [view["title"] for view in sent(table, "Ann")]


def test_the_tied_are_not_told_to_vote():
    table = PartyTable(*DAY_ONE, Vote({1: 2, 2: 3}), phones=EVERYONE).seat_guests()
    table.stop_at(VoteClosed)
    table.perform(host)
    assert table.handsets.shown("Bo")["detail"] == "You are in the runoff, so you have no vote."
    assert table.heard("Everyone else, wake your phone")


def test_a_caption_that_names_a_key_has_the_boxs_words_for_it_too():
    table = PartyTable(*DUSK_TWO, phones=EVERYONE)
    table.perform(night)
    caption, german = table.all("phones' caption")[-1], Languages().get("de")
    assert caption == "Touch ready, on my screen."
    assert german.words(caption) == f"Tippt auf meinem Bildschirm auf Bereit. ({caption})"


def test_a_role_is_told_to_touch_as_many_names_as_everyone_else():
    table = PartyTable(*OUTPOST_DUSK_TWO, seats=9, options=OUTPOST, phones=range(1, 10))
    table.seat_guests(Naming({1: 8, 2: 3}), Infect(1), Infect(5)).perform(night)
    cards = {n: [v["card"]["lines"] for v in sent(table, n) if v["card"]] for n in ("Ann", "Bo")}
    assert cards["Ann"][0] == ["Touch 2 names, your patient last."]
    assert cards["Bo"][0] == ["Touch 2 names. You guard the last."]
    assert cards["Ann"][-1] == ["You are infected.", "Patient Hal: infected."]


def test_a_pause_says_that_a_secret_vote_will_start_again():
    table = PartyTable(*DAY_ONE, phones=EVERYONE)
    table.seat_guests(VOTE, errands=[(PhoneBallots, Act.PAUSE)]).guests.with_phones.discard("Di")
    table.stop_at(PauseMenu)
    table.perform(host)
    assert table.view.note.endswith("This vote will start again.")


def test_the_length_that_is_shown_follows_the_pace():
    def night(pace):
        table = PartyTable(*DAY_ONE, NO_VOTE, phones=range(1, 7), pace=pace)
        before = table.game.state
        return Timing(table.party.equipment).seconds(
            before, Infect(5), rules.apply(before, Infect(5))
        )

    assert night(1.35) - night(1) == pytest.approx(0.35 * (TO_CHOOSE + TO_LOOK))


def test_the_length_that_is_shown_allows_for_reaching_a_screen_that_stands():
    def night(is_upright):
        table = PartyTable(*DUSK_TWO, phones=ALL_BUT_TWO)
        before, equipment = table.game.state, replace(table.party.equipment, is_upright=is_upright)
        return Timing(equipment).seconds(before, Infect(5), rules.apply(before, Infect(5)))

    assert night(is_upright=True) > night(is_upright=False)


def test_when_phones_take_over_from_a_lap_the_screen_stops_saying_to_keep_eyes_shut():
    table = PartyTable(*DUSK_TWO, phones=ALL_BUT_TWO).seat_guests(Infect(5))
    table.perform(night)
    woken = table.time_of(PHONES_WAKE.line().text)
    shown = [what for at, kind, what in table.events if kind == "show" and at <= woken]
    assert isinstance(shown[-1], PhoneNight)


def test_the_phones_get_the_picture_though_the_table_skips_the_recap():
    table = PartyTable(*EVERYTHING, phones=EVERYONE)
    table.when(Ending, table.touch, PartyAct.AGAIN)
    assert table.perform(host) is PartyAct.AGAIN
    assert not table.shown(Flashback)
    assert sent(table, "Ann")[-1]["story"]["is_shown"] is False
    named_at = next(e.at for e in table.events if e.kind == "phone" and b"is_shown" in e.what[1])
    assert table.clock.time() - named_at > 3  # which is time to fetch it, before the port closes


def test_the_picture_is_shown_only_after_the_recap_and_a_touch_during_the_offer_counts():
    table, offer = PartyTable(*EVERYTHING, phones=EVERYONE), PICTURE_ON_PHONES.line().text
    pictures = {}

    def look(view):
        pictures[type(view)] = any(
            (frame["story"] or {}).get("is_shown") for frame in sent(table, "Ann")
        )

    def caption(text):
        table.note("caption", text)
        if text == offer:
            table.clock.call_later(0.5, table.touch, PartyAct.AGAIN)

    table.watchers.append(look)
    table.caption = caption
    assert table.perform(host) is PartyAct.AGAIN
    assert (pictures[Flashback], pictures[Ending]) == (False, True)
    assert table.clock.time() < table.time_of(offer) + 1


def test_a_phone_that_wakes_too_late_for_a_vote_sends_its_owner_to_the_box():
    table = PartyTable(*DAY_ONE, phones=EVERYONE).seat_guests(VOTE)
    phone_day.refresh(table.party)
    lose(table, "Di")
    table.when(SecretBallot, table.room.phones.on_connect, "@Di", after=0)
    table.perform(hold_vote)
    assert [frame["detail"][:17] for frame in sent(table, "Di")[-2:]] == [
        "Your phone missed",
        "Of the 6 still in",
    ]
    assert not any("missed" in frame["detail"] for frame in sent(table, "Ann"))


def test_the_practice_night_goes_in_the_order_of_a_real_one():
    table = PartyTable(phones=ALL_BUT_TWO).seat_guests(*DAY_ONE)
    table.perform(LESSONS[1], table.party.present)
    kinds = [type(view) for view in table.shown(LapSlot | PhoneNight)]
    assert (kinds[0], kinds[-1]) == (LapSlot, PhoneNight)


def test_skip_works_between_the_turns_of_a_mixed_tables_practice():
    table = PartyTable(phones=ALL_BUT_TWO).seat_guests(*DAY_ONE)

    def caption(text):
        if text.startswith("Now the phones"):
            table.clock.call_later(1, table.touch, Act.DONE)

    table.caption = caption
    assert (table.perform(LESSONS[1], table.party.present), table.shown(PhoneNight)) == (False, [])

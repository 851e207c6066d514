"""From the home screen, through seating and options, to "Again"."""

import json
from random import Random

import pytest

from kiosk.demo.runner import NAMES
from kiosk.engine.seats import Buzz
from kiosk.engine.touches import Act, OnItem, OnKey, OnSeat, OnUnfinished, Typed
from kiosk.engine.views import Confirm, OptionList
from kiosk.games import games
from kiosk.menus.history import History
from kiosk.menus.home import home
from kiosk.menus.views import Home, Keyboard
from kiosk.party.balance import skill
from kiosk.party.balance.modes import options_for
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.host.day.vote import hold_vote
from kiosk.party.host.script import host
from kiosk.party.lobby.seating import Lobby
from kiosk.party.record.game import PartyGame
from kiosk.party.rules import Infect, Leave
from kiosk.party.settings import CHOICES, Mode, Player, Settings
from kiosk.party.views.channels import LapSlot, PhoneBallots
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import Talk
from kiosk.party.views.ending import Ending
from kiosk.party.views.lobby import ModeChoice, Rehearsal, Seating, SeatMenu
from kiosk.party.views.night import Dusk, EyesShut
from kiosk.party.views.pause import PauseMenu
from kiosk.party.views.practice import PracticeVote, Story
from kiosk.storage.archive import Archive
from tests.party.evening import FIVE, evening
from tests.party.table import DAY_ONE, PartyTable, all_for
from tests.rig import NoUpkeep, Rig

CY_WINS = (*DAY_ONE, all_for(2), Infect(5), all_for(4, [1]), all_for(5, [1]))


def typed(text):
    return [Typed(letter) for letter in text]


def set_up(store, *touches, seated=None, buttons=0):
    if seated:
        store.keep_setting("party.seats", [{"name": name} for name in seated])
    rig = Rig(buttons)
    rig.touches(*touches)
    rig.run(Lobby(rig.room, store).run())
    return rig


def seats(rig):
    return [seat.name for seat in rig.shown(Seating)[-1].ring.seats]


def test_names_are_typed_one_after_another_and_done_keeps_the_last(store):
    rig = set_up(store, PartyAct.ADD, *typed("Ann"), Act.GO, *typed("Bob"), Act.ERASE, Act.DONE)
    assert seats(rig) == ["Ann", "Bo"]
    assert "1 more needed" in rig.view.note


@pytest.mark.parametrize(
    ("touches", "problem", "kept"),
    [
        ([Act.GO], "The name is empty.", ""),
        ([*typed("bO "), Act.GO], "The name 'bO' is already taken, by seat 2.", "bO "),
        (typed("x" * 17), "A name can have 16 letters at most.", "x" * 16),
    ],
)
def test_a_bad_name_is_explained_and_what_was_typed_is_kept(store, touches, problem, kept):
    rig = set_up(store, PartyAct.ADD, *touches, seated=FIVE)
    assert (rig.view.problem, rig.view.text) == (problem, kept)


def test_remembered_names_are_offered_by_what_is_typed_and_never_twice(store):
    for name in ("Alan", "Ann", "Zed", "Alba"):
        store.remember_player(name)
    rig = set_up(store, PartyAct.ADD, *typed("a"), OnKey("Alan"), Act.DONE, seated=["Ann"])
    offered = [view.remembered for view in rig.shown(Keyboard)]
    assert offered == [("Alba", "Zed", "Alan"), ("Alba", "Alan"), ("Alba", "Zed")]
    assert seats(rig) == ["Ann", "Alan"]


@pytest.mark.parametrize(
    ("touches", "names"),
    [
        ([PartyAct.ADD, *typed("Z"), Act.DONE], "Ann Bo Z Cy Di Ed"),
        ([PartyAct.REMOVE], "Ann Cy Di Ed"),
        ([PartyAct.SWAP, OnSeat(5)], "Ann Ed Cy Di Bo"),
        ([PartyAct.RENAME, *typed("b"), Act.DONE, Act.BACK], "Ann Bob Cy Di Ed"),
    ],
)
def test_a_seat_can_be_changed_and_the_table_is_remembered(store, touches, names):
    set_up(store, OnSeat(2), *touches, seated=FIVE)
    assert seats(set_up(store)) == names.split()


def test_the_sixtieth_name_is_the_last(store):
    rig = set_up(store, PartyAct.ADD, *typed("Z"), Act.GO, seated=[f"P{n}" for n in range(59)])
    assert rig.view.is_full


def test_a_table_with_too_few_buttons_is_told_so(store):
    assert "Only 4 buttons for 5 players" in set_up(store, seated=FIVE, buttons=4).view.note


def test_two_swap_chairs_by_touching_them_on_the_ring(store):
    rig = set_up(store, PartyAct.SWAP, OnSeat(1), OnSeat(3), seated=FIVE)
    assert seats(rig) == ["Cy", "Bo", "Ann", "Di", "Ed"]


def test_every_option_can_be_changed_and_is_remembered(store):
    in_classic = (OnItem(n) for n in range(len(CHOICES) - 1))
    in_fair = OnItem(1), PartyAct.OPTIONS, OnItem(9)
    rig = set_up(
        store, Act.GO, PartyAct.OPTIONS, *in_classic, Act.GO, *in_fair, seated=FIVE, buttons=5
    )
    kept = Lobby(rig.room, store).settings
    assert all(
        value != getattr(Settings(), key) for key, value in vars(kept).items() if key != "changes"
    )


def test_classic_is_chosen_until_the_table_says_otherwise_and_fair_says_what_it_changes(store):
    twelve = list(NAMES[:12])
    view = set_up(store, Act.GO, seated=twelve).view
    assert (view.chosen, view.note) == (0, "The usual rules.")
    rig = set_up(store, Act.GO, OnItem(1), Act.GO)
    assert rig.shown(ModeChoice)[-1].note != view.note
    rig = evening(store, until=EyesShut, times=1, seated=twelve)
    written = json.loads(store.game().lines[0])["options"]
    assert written["extra_tests"] == options_for(Mode.FAIR, 12, skill.START).extra_tests > 0
    assert rig.heard(f"Each vote tests {1 + written['extra_tests']} players")


def test_a_table_can_overrule_what_the_box_thinks_of_its_skill(store):
    store.keep_setting("party.settings", {"mode": "fair", "eye": 2.5})
    evening(store, until=Story, times=1, seated=list(NAMES[:12]))
    played = PartyGame(store, store.game()).state.options
    sharp, usual = (options_for(Mode.FAIR, 12, eye).for_table_of(12) for eye in (2.5, skill.START))
    assert played == sharp != usual


def test_the_rematch_screen_keeps_the_evenings_score(store):
    rig = evening(store, [(Ending, PartyAct.AGAIN)] * 2)
    winners = [PartyGame(store, store.game(n)).state for n in (1, 2, 3)]
    innocent = sum(end.winner == "innocent" for end in winners)
    last = rig.shown(Ending)[-1]
    assert last.score == f"Games won: innocent {innocent}, infected {3 - innocent}."
    assert last.wins == tuple(
        sum(end.side(s) is end.winner for end in winners) for s in range(1, 6)
    )


@pytest.mark.parametrize(
    ("name", "answer", "is_kept"),
    [("CY", None, True), ("Cyril", Act.GO, True), ("Zed", Act.BACK, False)],
)
def test_a_rename_between_games_keeps_the_person_unless_it_is_someone_else(
    store, name, answer, is_kept
):
    PartyTable(*CY_WINS, seats=5, store=store)
    errands = [
        (Home, OnUnfinished(0)),
        *((Ending, PartyAct.RESEAT), (Seating, OnSeat(3))),
        *((SeatMenu, PartyAct.RENAME), (Keyboard, OnKey(name))),
        *[(Confirm, answer)] * bool(answer),
    ]
    rig = Rig()
    seated = [*FIVE[:2], name, *FIVE[3:]]
    rig.watchers.append(Guests(rig.clock, rig, BotMinds(Random(1)), seated, errands).see)
    rig.when(Home, rig.stop, after=0, where=lambda view: not view.unfinished)
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    second = PartyGame(store, store.game(2)).state
    assert rig.shown(Ending)[-1].wins[2] == is_kept + (second.side(3) is second.winner)
    assert bool(rig.heard("Antarctica")) != is_kept
    rig.run(History(rig.room, store, games()).catch_up())
    assert sum(score.played for score in Archive(store).scores(name)) == 1 + is_kept
    assert ("Cy" in store.players()) != is_kept


def test_a_latecomer_just_after_again_sits_down_and_the_empty_game_leaves_no_trace(store):
    errands = [
        *((Ending, PartyAct.AGAIN), (Dusk, PartyAct.RESEAT)),
        *((Seating, OnSeat(2)), (SeatMenu, PartyAct.ADD)),
        *((Keyboard, OnKey("Zed")), (Seating, Act.GO)),
    ]
    rig = evening(store, errands, until=PracticeVote)
    assert rig.heard("Zed, this is for you")
    assert not rig.shown(Confirm)
    assert store.run("SELECT open FROM games ORDER BY id") == [(0,), (1,)]


def test_the_opening_says_that_victims_change_sides_and_can_be_skipped(store):
    assert evening(store, until=Dusk, times=1).heard("They change sides")
    skipped = evening(store, [(Story, Act.GO)], until=Dusk, times=1)
    assert not skipped.heard("They change sides")


def test_again_is_one_touch_with_the_same_seats_and_options(store):
    errands = [
        (ModeChoice, PartyAct.OPTIONS),
        (OptionList, OnItem(8)),
        (Ending, PartyAct.AGAIN),
    ]
    rig = evening(store, errands)
    assert store.game(1).lines[0] == store.game(2).lines[0]
    assert json.loads(store.game(2).lines[0])["options"]["tie"] == "night"
    assert (
        rig.heard("infected win.") + rig.heard("innocent win."),
        rig.heard("Antarctica"),
    ) == (2, 1)
    assert rig.view.unfinished == ()


def test_after_a_game_a_latecomer_sits_between_two_others_and_is_taught(store):
    errands = [
        *((Ending, PartyAct.RESEAT), (Seating, OnSeat(2))),
        *((SeatMenu, PartyAct.ADD), (Keyboard, OnKey("Zed"))),
        (Seating, Act.GO),
    ]
    rig = evening(store, errands, until=PracticeVote)
    assert [seat.name for seat in rig.view.ring.seats] == ["Ann", "Bo", "Zed", "Cy", "Di", "Ed"]


def test_a_table_whose_lessons_a_latecomer_cuts_short_is_all_taught_afresh(store):
    rig = evening(store, [(Story, Act.PAUSE), (PauseMenu, PartyAct.RESEAT)], PracticeVote, times=1)
    assert (rig.heard("Antarctica"), rig.heard("this is for you")) == (2, 0)


def test_those_who_gave_a_game_up_are_not_taught_again(store):
    errands = [(Talk, Act.PAUSE), (PauseMenu, PartyAct.GIVE_UP)]
    assert evening(store, errands).heard("Antarctica")
    assert not evening(store, until=Dusk, times=1).heard("Antarctica")


def test_someone_peeked_deals_again_and_nothing_of_the_old_game_reaches_the_new(store):
    store.keep_setting("party.settings", {"teach": False})
    errands = [(LapSlot, Act.PAUSE), (PauseMenu, PartyAct.PEEKED)]
    rig = evening(store, errands, until=Dusk)
    assert rig.shown(Confirm)[-1].question == "Deal a new game?"
    assert (store.game(1).open, store.open_games()[0].id, len(store.open_games()[0].lines)) == (
        False,
        2,
        1,
    )
    since = rig.events[[event.kind for event in rig.events].index("hush") :]
    assert not [e for e in since if e.kind == "loop" or isinstance(e.what, LapSlot)]


@pytest.mark.parametrize(("seats", "next_view"), [(6, Dusk), (5, Seating)])
def test_a_new_deal_leaves_out_whoever_has_gone(store, seats, next_view):
    table = PartyTable(*DAY_ONE, Leave(3), seats=seats, buttons=True, store=store)
    table.game.change_setup(leaving=[3])
    table.touches(OnUnfinished(0), PartyAct.PEEKED, Act.GO)
    table.run(home(table.room, store, Random(1), games(), NoUpkeep()))
    assert isinstance(table.view, next_view)
    if seats == 6:
        assert [seat.name for seat in table.view.ring.seats] == ["Ann", "Bo", "Di", "Ed", "Flo"]
        assert store.game().setup["stations"]["names"] == ["b1", "b2", "b4", "b5", "b6"]


def test_after_a_restart_the_box_offers_to_resume_and_waits(store):
    PartyTable(*DAY_ONE, store=store)
    rig = Rig()
    rig.touches(OnUnfinished(0))
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    assert rig.shown(Home)[0].unfinished[0] == "Party game, day 1, with Ann, Bo, Cy and 3 more"
    assert rig.view.headline == "Welcome back"


def test_a_new_game_asks_before_it_replaces_an_unfinished_one_whose_record_is_kept(store):
    PartyTable(*DAY_ONE, store=store)
    rig = evening(store, until=Dusk, times=1)
    assert rig.shown(Confirm)[-1].question == "Start a new game?"
    assert len(store.game(1).lines) == 3


@pytest.mark.parametrize(("answer", "signals"), [(Act.GO, True), (PartyAct.BY_TOUCH, False)])
def test_the_buzzers_are_rehearsed_and_used_only_if_the_table_trusts_them(store, answer, signals):
    rig = Rig(buttons=5, buzzers=True)
    rig.watchers.append(Guests(rig.clock, rig, BotMinds(Random(1)), FIVE).see)
    rig.when(Rehearsal, rig.touch, answer, where=lambda view: view.is_over)
    rig.when(Talk, rig.stop)
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    patterns = [set(pulses.values()) for pulses, _ in rig.all("buzz") if pulses]
    assert patterns[:3] == [{Buzz.STEADY}, {Buzz.PULSING}, {Buzz.STEADY, Buzz.PULSING}]
    assert (len(patterns) > 3, not rig.shown(LapSlot)) == (signals, signals)


def test_on_the_hardware_screen_a_press_lights_its_lamp_and_a_touch_tries_its_motor(store):
    rig = Rig(buttons=2, buzzers=True)
    rig.touches(Act.HARDWARE, OnKey("b1"))
    rig.at(3, rig.button, 2, True)
    rig.at(3, rig.room.on_button, "key x", True, 3)
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    lamps = [(lamp.name, lamp.is_down, lamp.is_a_seat) for lamp in rig.view.lamps]
    assert lamps == [("b1", False, True), ("b2", True, True), ("key x", True, False)]
    assert rig.all("buzz") == [({"b1": Buzz.STEADY}, 1.0)]


@pytest.mark.parametrize("during", [Talk, LapSlot])
def test_a_game_can_be_left_for_home_and_resumed(store, during):
    rig = evening(store, [(during, Act.PAUSE), (PauseMenu, Act.BACK)])
    assert (len(rig.shown(Home)[-1].unfinished), store.game(1).open) == (1, True)
    assert evening(store, [(Home, OnUnfinished(0))]).shown(Ending)
    assert store.game().id == 1


def test_a_player_who_was_renamed_during_a_game_sits_down_again_under_the_new_name(store):
    table = PartyTable(*DAY_ONE, store=store)
    store.rename_player("Ann", "Annika")
    assert [player.name for player in table.party.players[:2]] == ["Annika", "Bo"]


def test_going_home_keeps_the_clock_of_the_talk(store):
    errands = [(Talk, Act.PAUSE), (PauseMenu, Act.BACK)]
    table = PartyTable(*DAY_ONE, store=store).seat_guests(errands=errands)
    table.guests.delays[Talk] = 40
    table.perform(host)
    again = PartyTable(store=store, game=PartyGame(store, store.game()))
    again.stop_at(Talk)
    again.perform(host)
    assert again.view.seconds_left == table.shown(Talk)[-1].seconds_left < 145


def emblems(ring):
    return {seat.name: seat.emblem for seat in ring.seats}


def test_an_emblem_stays_with_its_person_as_others_come_go_and_swap(store):
    late = OnSeat(1), PartyAct.ADD, *typed("Zed"), Act.DONE
    rig = set_up(
        store, *late, OnSeat(3), PartyAct.REMOVE, PartyAct.SWAP, OnSeat(1), OnSeat(4), seated=FIVE
    )
    kept = {"Di": 4, "Zed": 6, "Cy": 3, "Ann": 1, "Ed": 5}
    assert emblems(rig.view.ring) == kept
    rig = evening(store, seated=list(kept))
    assert emblems(rig.shown(Talk)[0].ring) == emblems(rig.shown(Ending)[0].ring) == kept
    assert emblems(games()["party"].recap(store, store.game())[0].view.ring) == kept


def test_a_phone_shows_its_owners_emblem_and_each_candidates():
    players = [Player(name, emblem=9 - seat) for seat, name in enumerate(FIVE)]
    table = PartyTable(*DAY_ONE, players=players, phones=range(1, 6))
    table.when(PhoneBallots, table.stop, after=15)
    table.perform(hold_vote)
    shown = table.handsets.shown("Bo")
    assert (shown["emblem"], [one["emblem"] for one in shown["choices"]]) == (8, [9, 8, 7, 6, 5])

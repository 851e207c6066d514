"""Your own game: switching roles, events and levers, evening it out, and keeping it by name."""

from dataclasses import fields, replace
from random import Random

import pytest

from kiosk.demo.runner import NAMES
from kiosk.engine.touches import Act, OnItem, OnKey, Typed
from kiosk.games import games
from kiosk.party.balance import skill
from kiosk.party.balance.modes import options_for
from kiosk.party.bots.simulate import simulate
from kiosk.party.host.rematch import first_terms
from kiosk.party.lobby.seating import Lobby
from kiosk.party.own import switches
from kiosk.party.own.shelf import MOST_SAVED, OwnGame, Shelf, chosen_settings
from kiosk.party.record.game import PartyGame
from kiosk.party.rules import Event, Side
from kiosk.party.rules.options import Options
from kiosk.party.rules.roles.medic import MEDIC
from kiosk.party.rules.roles.torch import TORCH
from kiosk.party.rules.roles.watch import WATCH
from kiosk.party.settings import Mode, Settings
from kiosk.party.views.common import PartyAct
from kiosk.party.views.day import Talk
from kiosk.party.views.lobby import ModeChoice, Shaping
from tests.party.evening import evening
from tests.rig import Rig

SEVEN = list(NAMES[:7])
CLASSIC, FAIR, OUTPOST = map(OnItem, range(3))
MEDIC_CARD, SYMPATHISER_CARD, QUESTIONS_CARD = OnItem(0), OnItem(2), OnItem(4)
VICTIMS, EXTRA_TESTS, HEAD_START = OnItem(0), OnItem(1), OnItem(3)
EVENTS_TAB, LEVERS_TAB, SAVED_TAB = OnKey("Events"), OnKey("Levers"), OnKey("Saved")


def shape(store, mode, *touches, seated=SEVEN, every=1):
    store.keep_setting("party.seats", [{"name": name} for name in seated])
    rig = Rig()
    rig.touches(Act.GO, *filter(None, [mode]), PartyAct.SHAPE, *touches, every=every)
    rig.run(Lobby(rig.room, store).run())
    return rig


def dealt(store, seated=SEVEN):
    """The options of the game that the table would now start."""
    return first_terms(store, seated, chosen_settings(store, len(seated))).options


def named(name):
    return [*map(Typed, name), Act.DONE]


def test_classic_with_a_medic_takes_three_touches_and_changes_nothing_else(store):
    errands = [(ModeChoice, PartyAct.SHAPE), (Shaping, MEDIC_CARD), (Shaping, Act.GO)]
    rig = evening(store, errands, until=Talk, times=1, seated=SEVEN)
    played = PartyGame(store, store.game()).state.options
    assert played == Options(roles=(MEDIC,), two_ballots_to_test=True).for_table_of(7)
    assert (rig.heard("secretly the Medic"), rig.heard("fair for this table")) == (1, 0)


def test_outpost_with_no_sympathiser_still_follows_the_size_of_the_table(store):
    shape(store, OUTPOST, SYMPATHISER_CARD)
    for seats in 7, 16:
        usual = options_for(Mode.OUTPOST, seats, skill.START).for_table_of(seats)
        assert dealt(store, NAMES[:seats]) == replace(usual, roles=(MEDIC, WATCH, TORCH))


def test_classic_is_the_default_and_a_switch_that_is_put_back_leaves_it_as_it_was(store):
    assert dealt(store) == Options()
    rig = shape(store, CLASSIC, MEDIC_CARD, MEDIC_CARD, Act.BACK)
    assert (dealt(store), rig.view.own, rig.view.chosen) == (Options(), None, 0)


def test_choosing_a_mode_again_puts_the_own_game_aside_and_keeps_it(store):
    rig = shape(store, FAIR, MEDIC_CARD, Act.BACK, CLASSIC)
    assert (dealt(store), rig.view.own.detail) == (Options(), "From Fair. With: The Medic.")


@pytest.mark.parametrize("tab", ["Roles", "Events", "Levers"])
def test_every_card_has_a_picture_and_a_sentence_and_switches_just_one_thing(store, tab):
    cards = shape(store, CLASSIC, OnKey(tab), seated=NAMES[:12]).view.cards
    assert (
        len({card.picture for card in cards})
        == len({card.sentence for card in cards})
        == len(cards)
    )
    before = switches.read(Options(two_ballots_to_test=True), 12).items()
    for number in range(len(cards)):
        store.keep_setting("party.own_games", {})
        shape(store, CLASSIC, OnKey(tab), OnItem(number), seated=NAMES[:12])
        assert len(switches.read(dealt(store, NAMES[:12]), 12).items() - before) == 1


def test_there_is_a_card_for_every_option_of_the_record_but_the_tie():
    shown = {*switches.read(Options(), 7), "roles", "events", "events_left_out"}
    assert {one.name for one in fields(Options)} - shown == {"tie"}


def test_one_key_switches_all_the_events(store):
    shape(store, CLASSIC, EVENTS_TAB, PartyAct.SWITCH_ALL, OnItem(1))
    assert (dealt(store).events, dealt(store).events_left_out) == (True, (Event.SILENCE,))
    shape(store, None, EVENTS_TAB, PartyAct.SWITCH_ALL)
    assert dealt(store) == Options()


def test_the_odds_and_the_length_follow_a_switch(store):
    rig = shape(store, CLASSIC, LEVERS_TAB, VICTIMS, every=20)
    *_, before, after = dict.fromkeys(v.odds for v in rig.shown(Shaping) if v.odds.is_settled)
    assert (before.human_share > after.human_share + 0.2, before.length != after.length) == (
        True,
        True,
    )


@pytest.mark.parametrize(
    ("touches", "why"),
    [
        ([SYMPATHISER_CARD], "The Sympathiser needs 7 players, and you are 5."),
        ([LEVERS_TAB, VICTIMS, HEAD_START], "Too many victims for a table of 5"),
        ([LEVERS_TAB, EXTRA_TESTS, EXTRA_TESTS], "Too many tests for a table"),
    ],
)
def test_a_game_that_cannot_be_played_says_why_here_and_among_the_modes(store, touches, why):
    rig = shape(store, CLASSIC, *touches, Act.BACK, seated=NAMES[:5])
    assert why in rig.shown(Shaping)[-1].problem
    assert (why in rig.view.note, rig.view.can_play) == (True, False)


def test_the_box_evens_out_the_rest_and_leaves_alone_what_the_host_has_touched(store):
    rig = shape(
        store,
        CLASSIC,
        MEDIC_CARD,
        LEVERS_TAB,
        VICTIMS,
        PartyAct.EVEN_OUT,
        seated=NAMES[:10],
        every=15,
    )
    options = dealt(store, NAMES[:10])
    wins = simulate(10, range(300), options, Random(0), skill.START)["wins"]
    assert 0.4 < wins[Side.INNOCENT] / 300 < 0.6
    assert (options.victims, options.roles) == (2, (MEDIC,))
    assert rig.view.note.startswith("I have moved:")


def test_a_touch_stops_the_evening_out_and_changes_nothing(store):
    shape(store, CLASSIC, MEDIC_CARD, PartyAct.EVEN_OUT, Act.GO, seated=NAMES[:16])
    assert Shelf.of(store).latest == OwnGame(Mode.CLASSIC, {"medic": True})


def test_games_are_kept_by_name_taken_up_again_and_forgotten(store):
    shape(store, CLASSIC, MEDIC_CARD, SAVED_TAB, OnItem(0), *named("[b]Doc"))
    shape(store, OUTPOST, QUESTIONS_CARD, SAVED_TAB, OnItem(1), *named("Quiet"))
    rig = shape(store, FAIR, SAVED_TAB, OnItem(0), Act.BACK)
    assert (rig.view.own.title, rig.view.chosen, dealt(store).roles) == ("[b]Doc", 4, (MEDIC,))
    shape(store, None, SAVED_TAB, OnItem(2), Act.BACK)
    assert len(Shelf.of(store).saved) == 2
    shape(store, None, SAVED_TAB, OnItem(2), Act.GO)
    assert list(Shelf.of(store).saved) == ["Quiet"]


@pytest.mark.parametrize(("answer", "mode"), [(Act.GO, Mode.FAIR), (Act.BACK, Mode.CLASSIC)])
def test_a_name_that_is_taken_is_replaced_only_if_the_host_says_so(store, answer, mode):
    shape(store, CLASSIC, MEDIC_CARD, SAVED_TAB, OnItem(0), *named("Doc"))
    shape(store, FAIR, MEDIC_CARD, SAVED_TAB, OnItem(1), *named("DOC"), answer)
    assert [game.mode for game in Shelf.of(store).saved.values()] == [mode]


def test_a_full_list_takes_no_more(store):
    saved = {f"Game {n}": OwnGame(Mode.FAIR, {"spare_tests": n}) for n in range(MOST_SAVED)}
    Shelf(saved=saved).keep(store)
    last = shape(store, CLASSIC, MEDIC_CARD, SAVED_TAB).view.cards[-1]
    assert (last.is_usable, "full" in last.sentence) == (False, True)


def test_four_players_get_the_dog_whatever_own_game_is_chosen(store):
    shape(store, CLASSIC, MEDIC_CARD)
    assert chosen_settings(store, 4) == Settings(mode=Mode.DOG)


@pytest.mark.parametrize(
    "chosen",
    [{"wizard": True}, {"victims": "two"}, {"victims": 0}, {"medic": 1}, {"last_chance": "no"}],
)
def test_a_stored_game_that_no_host_could_have_made_is_refused(chosen):
    with pytest.raises(ValueError, match=next(iter(chosen))):
        games()["party"].check_setting(
            "party.own_games", {"latest": {"mode": "fair", "chosen": chosen}}
        )

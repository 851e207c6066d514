"""The full game and the companion, at the table."""

import json
from random import Random

import pytest

from kiosk.coop.host.board import instructions
from kiosk.coop.host.remarks import remark
from kiosk.coop.host.script import Host
from kiosk.coop.pieces import ROOMS, Area, Phase, Room
from kiosk.coop.plugin import CoopPlugin
from kiosk.coop.recap import chapters
from kiosk.coop.record.game import CoopGame
from kiosk.coop.rules import moves
from kiosk.coop.rules.moves import Assign, Correct, Done, Place, Resolve, Roll
from kiosk.coop.rules.state import Count, Event, Step
from kiosk.coop.text import lines
from kiosk.coop.text.offers import COMPANION
from kiosk.coop.views import Board, CoopAct, Scene
from kiosk.engine.touches import Act, OnItem
from kiosk.games import games
from kiosk.menus.home import home
from tests.coop.owner import Owner
from tests.coop.play import (
    APART,
    PLACED,
    REPAIR,
    SABOTAGE,
    SNOW,
    THREAT,
    USE,
    CoopTable,
    bot_game,
    companion,
    dealt,
    with_cubes,
)
from tests.rig import NoUpkeep, Rig

PAUSE, UNDO = Act.PAUSE, CoopAct.UNDO


def test_a_game_is_narrated_exported_and_replayed(kiosk, store, tmp_path):
    table = bot_game(3, store=store, seats=("Ann", "[b]o"))
    assert table.heard("[b]o, you lead")
    assert table.promised.issuperset(
        p for parts in table.all("speak") for p in parts if "b o" not in p and p != "Ann"
    )
    (tmp_path / "game.jsonl").write_text(kiosk("--data-dir", tmp_path, "export").stdout)
    summary = json.loads(kiosk("replay", tmp_path / "game.jsonl", "--json").stdout)
    state = table.game.state
    assert (summary["phase"], summary["round"], summary["winner"]) == (
        "over",
        state.round,
        state.winner,
    )
    assert kiosk("replay", tmp_path / "game.jsonl").stdout.endswith(f"{table.view.reason}\n")
    assert store.open_games() == []


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"move": "done"}', "not one of the choices, at the weather step of round 1"),
        ('{"move": "weather", "sky": "rain"}', "unknown value for 'sky'"),
        ('{"move": "roll", "faces": "use"}', "must be a list"),
        ('{"move": "place", "who": 1}', "'room' is missing"),
        ('{"move": "correct", "counter": "luck", "value": 1}', "no counter 'luck'"),
    ],
)
def test_a_bad_record_is_refused_by_line_and_cause(kiosk, tmp_path, line, cause):
    (tmp_path / "game.jsonl").write_text("\n".join([*CoopTable().store.game().lines, line]))
    answer = json.loads(kiosk("replay", tmp_path / "game.jsonl", "--json").stdout)
    assert answer["line"] == 3
    assert cause in answer["error"]


def test_no_screen_depends_on_the_role_cards_or_the_decks():
    one, other = CoopTable(*PLACED), CoopTable(*PLACED, aliens=(1,), shuffle=2)
    assert one.game.state.secrets.depot != other.game.state.secrets.depot
    for table in one, other:
        table.host("chance", "crew 1")
    assert one.events == other.events


def test_a_roll_is_stored_before_it_is_shown_and_any_button_rolls():
    table = CoopTable(*PLACED, buttons=2)
    table.at(2, table.button, 2, True)
    stored = []
    table.watchers.append(lambda view: view.dice and stored.append(table.store.game().lines[-1]))
    table.host()
    assert table.shown(Board)[1].dice[0].is_rolling
    assert {tuple(json.loads(line)["faces"]) for line in stored} == {
        tuple(die.face for die in table.view.dice)
    }


def test_six_touches_place_six_characters_and_one_repeats_last_round():
    table = CoopTable(SNOW)
    table.host(*APART, "crew 2", "armory")
    assert [one.room for one in table.game.state.crew] == [APART[0], Room.ARMORY, *APART[2:]]
    night = moves.Trace(Area.UPPER), *map(moves.Draw, ROOMS[:4])
    table = CoopTable(*PLACED, Roll((REPAIR,) * 3), Assign(3), Resolve(), Done(), *night, SNOW)
    table.host("done")
    assert tuple(one.room for one in table.game.state.crew) == APART
    assert isinstance(table.moves[-1], Roll)


def test_paying_stands_beside_suffering_with_a_warning_of_who_would_turn():
    table = CoopTable(*PLACED, Correct("doctor_suspicion", 5), Correct("pilot_suspicion", 4))
    table.game.play(Roll((THREAT, SABOTAGE, REPAIR)))
    table.host("choices", "crew 1", "hint")
    assert [(key.label, key.detail, key.warning) for key in table.view.keys] == [
        (
            "Sabotage, Threat",
            "Pay nothing. 1 more damage. Threat 1 nearer.",
            "Doctor turns",
        ),
        ("Sabotage", "Pay 1 suspicion. 1 more damage.", ""),
        ("Threat", "Pay 1 suspicion. Threat 1 nearer.", "Pilot or Doctor turns"),
        ("Pay, no action", "Pay 2 suspicion.", "Pilot turns"),
    ]
    assert [key.label for key in table.view.keys if key.is_next] == ["Sabotage"]


def test_a_card_does_what_it_says_in_one_touch_unless_someone_would_turn():
    table = CoopTable(*PLACED, Correct("doctor_suspicion", 5), Roll((THREAT, THREAT, REPAIR)))
    table.host("crew 1")
    pilot, doctor, *_ = table.shown(Board)[0].keys[::2]
    assert (pilot.label, pilot.detail) == ("Repair 1", "pay 2 suspicion")
    assert table.moves[-2:] == [Assign(1), Resolve(0, 2, REPAIR)]
    assert (doctor.slot, doctor.label) == (2, "Choose")


def test_a_slip_that_ends_the_actions_can_be_undone_and_play_goes_on_as_if_it_never_was():
    before = *PLACED, Roll((REPAIR,) * 3), Assign(3), Resolve()
    slipped, careful = CoopTable(*before), CoopTable(*before)
    slipped.host("done", UNDO, "chance")
    careful.host("chance")
    assert slipped.store.game() == careful.store.game()


def test_undo_takes_back_a_routine_outcome_with_the_choice_that_led_to_it():
    table = CoopTable(*PLACED, Roll((REPAIR,) * 3))
    table.host("crew 1", UNDO)
    assert (table.game.state.step, table.view.can_undo) == (Step.ASSIGN, False)


def test_undo_stops_at_a_reveal():
    table = CoopTable(SNOW, Place(1, Room.LABORATORY), *PLACED[2:], Roll((USE,) * 3))
    table.host("crew 1")
    assert (table.game.state.step, table.view.can_undo) == (Step.NEXT_ROLL, False)


def test_dice_rolled_by_hand_are_entered_recorded_and_can_be_undone():
    table = CoopTable(*PLACED)
    table.host(PAUSE, OnItem(1), Act.GO, "chance", "use", "use", "back", "threat", "repair")
    assert table.moves[-1] == Roll((USE, THREAT, REPAIR), by_hand=True)
    assert table.view.can_undo


def test_the_round_can_be_corrected_and_opening_the_menu_advances_nothing():
    table = CoopTable(*PLACED)
    first = OnItem(0)
    table.host(PAUSE, Act.GO, PAUSE, first, first, OnItem(2), Act.GO, Act.GO, Act.GO)
    assert table.moves[len(PLACED) + 1 :] == [Correct("round", 2)]
    assert table.view.round == 2


def test_a_game_resumes_at_any_move_with_the_same_screen_and_tells_what_was_untold(store):
    table = CoopTable(*PLACED, store=store)
    table.host("chance")
    rig = Rig()
    rig.run(Host(rig.room, CoopGame(store, store.game()), Random(9)).run())
    assert rig.view == table.view
    assert rig.all("speak") == table.all("speak")[-1:]


def test_a_turning_waits_for_a_touch_of_its_own():
    table = CoopTable(*PLACED, Correct("cook_suspicion", 5), Roll((THREAT, USE, USE)))
    table.host("choices", "crew 1", repr(Resolve()))
    assert table.shown(Scene)[0].notes == ("The Threat advances to 5.",)
    assert (table.view.waits, table.view.headline) == (True, "Cook turns")


def test_the_companions_deck_and_track_are_set_on_the_screen_and_the_config_has_its_say(store):
    rig = Rig()
    picks = [OnItem(row) for row in (4, 6, 0)]
    rig.touches(*picks, Act.GO, Act.GO, Act.GO)
    rig.run(CoopPlugin({"threat_start": 7}).start(rig.room, store, Random(1), COMPANION))
    state = CoopGame(store, store.game()).state
    assert (state.numbers.track_end, state.threat, state.deck) == (9, 7, ROOMS[1:])


def test_a_stored_space_that_the_config_puts_off_the_track_gives_way_to_the_default(store):
    store.keep_setting("coop.settings", {"track_end": 6, "yellow": 2, "any_contact_turns": 1})
    rig = Rig()
    rig.touches(Act.GO, Act.GO)
    rig.run(CoopPlugin({"threat_start": 7}).start(rig.room, store, Random(1), COMPANION))
    numbers = CoopGame(store, store.game()).state.numbers
    assert (numbers.track_end, numbers.yellow, numbers.any_contact_turns) == (8, 2, 1)


def test_the_companion_says_nothing_of_dogs_when_none_is_loose():
    state = companion().but(phase=Phase.DOGS)
    assert instructions(state) == ()
    assert instructions(state.but(dog_rooms=(Room.RADIO,))) == ("Place the dogs.",)


@pytest.mark.parametrize(("rescue_fuel", "advice"), [(3, []), (0, ["Snow cat"])])
def test_once_the_sos_is_sent_the_radio_is_no_way_out(rescue_fuel, advice):
    state = dealt().but(
        round=4,
        sos=True,
        counts={**dealt().counts, Count.RADIO_DAMAGE: 1, Count.RESCUE_FUEL: rescue_fuel},
    )
    assert [line.text.partition(":")[0] for line in remark(state)] == advice


@pytest.mark.parametrize(
    ("room", "is_told"), [(Room.WEATHER_STATION, False), (Room.SNOW_CAT, True)]
)
def test_the_recap_passes_over_sabotage_that_did_nothing(room, is_told):
    placing = (Place(who, place) for who, place in enumerate((room, *APART[:5]), 1))
    table = CoopTable(SNOW, *placing, Done(), Roll((SABOTAGE, USE, USE)), Assign(1), Resolve())
    assert ("sabotage" in " ".join(chapters(table.game.record)[-1].view.notes)) == is_told


def test_a_coop_game_that_was_cut_short_is_offered_in_its_own_words(store):
    CoopTable(store=store)
    rig = Rig()
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    assert rig.all("caption")[-1] == "A game is unfinished. Touch resume to go on."


def test_the_key_that_ends_a_round_warns_of_whom_the_threat_will_reach():
    table = CoopTable(Done(), Done(), Roll((USE,) * 3), Assign(1), Resolve(), Done(), deck=ROOMS)
    table.game.play(Correct("cook_suspicion", 5))
    table.host()
    assert table.key("Next").warning == "Cook turns"


def test_all_choices_never_makes_a_move_that_it_has_not_shown():
    table = CoopTable(*PLACED, Roll((USE,) * 3))
    table.host()
    assert "choices" not in [key.name for key in table.view.keys]


def test_a_touch_on_a_key_that_is_no_longer_there_does_nothing():
    table = CoopTable(*PLACED)
    table.host("crew 1", "chance")
    assert isinstance(table.moves[-1], Roll)


@pytest.mark.parametrize(("has_met_the_threat", "spare"), [(False, "1 step"), (True, "2 steps")])
def test_the_steps_to_spare_stop_short_of_turning(has_met_the_threat, spare):
    state = with_cubes(dealt(), 4, threat=6).but(round=6, has_met_the_threat=has_met_the_threat)
    assert remark(state)[0].text == f"Pilot, you have {spare} of suspicion to spare."


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_the_recap_calls_no_round_quiet_in_which_the_alien_struck(seed):
    table = bot_game(seed, Owner(rounds=3, exposes=1), deck=ROOMS) if seed < 2 else bot_game(seed)
    struck = {s.round for s in table.game.states if any(n.event is Event.STRIKE for n in s.news)}
    quiet = {lines.QUIET_ROUND.line(turn).text for turn in range(3)}
    log = [page.view for page in chapters(table.game.record) if page.view.eyebrow == "THE LOG"]
    assert log
    assert not [n for n, page in enumerate(log, 1) if n in struck and quiet & set(page.notes)]


def test_each_way_to_pay_for_three_bad_dice_has_a_title_of_its_own_on_a_screen_of_their_own():
    table = CoopTable(*PLACED, Roll((THREAT, THREAT, SABOTAGE)))
    table.host("choices", "crew 1")
    assert table.view.is_a_hard_choice
    assert len({key.label for key in table.view.keys}) == len(table.view.keys) == 6


def test_the_torchs_keys_say_that_they_reroll():
    dark = Done(), moves.Darkness(True), Done(), Assign(1), Roll((USE, USE, THREAT))
    table = CoopTable(*dark, deck=ROOMS)
    table.host("torch")
    assert [key.label for key in table.view.keys][:3] == [f"Reroll die {n}" for n in (1, 2, 3)]

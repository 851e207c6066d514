"""What surrounds a co-op game: its teaching, its remarks and its recap."""

from random import Random

import pytest

from kiosk.coop import labels
from kiosk.coop.advice.sensible import Bot
from kiosk.coop.bots.guests import CoopGuest
from kiosk.coop.host.remarks import remark
from kiosk.coop.lobby.options import OptionsScreen, keep_seats
from kiosk.coop.pieces import ROOMS
from kiosk.coop.plugin import CoopPlugin
from kiosk.coop.recap import chapters
from kiosk.coop.record.game import CoopGame
from kiosk.coop.rules import moves
from kiosk.coop.text import lines
from kiosk.coop.text.offers import FULL_GAME
from kiosk.coop.views import Board, CoopAct, Lesson, Logbook
from kiosk.engine.touches import Act
from kiosk.engine.views import Help
from kiosk.language.messages import ENGLISH
from tests.coop.play import PLACED, REPAIR, CoopTable, bot_game, dealt, with_cubes
from tests.rig import Rig


def evening(store):
    rig = Rig()

    def state():
        return CoopGame(store, store.game()).state

    player = CoopGuest(rig.clock, rig.touch, Bot(Random(1)), state, FULL_GAME)
    rig.watchers.append(
        lambda view: rig.clock.call_later(9, lambda: rig.view is view and player.see(view))
    )
    rig.when(Board, rig.stop, where=lambda view: view.round == 2)
    rig.run(CoopPlugin({}).start(rig.room, store, Random(1), FULL_GAME))
    return rig


@pytest.mark.slow
def test_the_first_game_is_taught_in_under_90_seconds_with_each_tip_once_and_the_next_is_not(store):
    first, second = evening(store), evening(store)
    assert [page.page for page in first.shown(Lesson)] == [1, 2, 3, 4, 5, 6, 7]
    assert first.time_of("may not be human") - first.time_of("crew of six") < 90
    assert first.heard("twice the work") == first.heard("to cancel a bad die") == 1
    assert not second.shown(Lesson)
    assert not second.heard("twice the work")


def test_the_lessons_are_rendered_while_the_table_is_still_at_the_options(store):
    rig = Rig()
    rig.run(CoopPlugin({}).start(rig.room, store, Random(1), FULL_GAME))
    assert not rig.shown(Lesson)
    assert all(rig.promised.issuperset(page.line().parts(ENGLISH)) for page in lines.STORY.values())


def test_a_touch_skips_the_lessons(store):
    rig = Rig()
    rig.touches(Act.GO, Act.GO, Act.DONE)
    rig.run(CoopPlugin({}).start(rig.room, store, Random(1), FULL_GAME))
    assert (len(rig.shown(Lesson)), rig.view.round) == (1, 1)


def test_the_remarks_are_true_and_none_is_worded_twice_in_nine_rounds():
    state = with_cubes(dealt(), 1, 4).change(1, tested_in=1)
    said = [line.text for number in range(2, 11) for line in remark(state.but(round=number))]
    assert said[:3] == [
        "5 of the crew have never been tested.",
        "Nearest the Threat: Doctor, 2 steps away.",
        "Snow cat: 5 repairs to go. It is your nearest way out.",
    ]
    assert len(set(said)) == 9


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_the_recap_has_the_role_cards_each_round_and_the_ending(seed):
    table = bot_game(seed)
    end = table.game.state
    pages = [chapter.view for chapter in chapters(table.game.record)]
    assert pages[0].marked == end.secrets.aliens
    rounds = [page for page in pages if page.eyebrow == "THE LOG"]
    assert [page.headline for page in rounds] == [f"Round {n + 1}" for n in range(end.round)]
    assert rounds[-1].notes[-1] == lines.ending(end).text
    assert len(table.shown(Logbook)) == len(pages)
    for award in (page for page in pages if "PUT UPON" in page.eyebrow):
        paid = [
            move.pay_sabotage + move.pay_threat
            for before, move in table.game.history()
            if isinstance(move, moves.Resolve) and before.actor == award.lit[0]
        ]
        assert award.notes == (f"{sum(paid)} steps of suspicion paid.",)
        assert labels.CREW[award.lit[0]] in award.headline


def test_a_game_that_was_ended_by_a_slip_can_be_undone_even_after_its_recap():
    table = CoopTable(moves.Done(), moves.Finish(moves.Side.ALIEN), deck=ROOMS)
    table.at(100, table.touch, CoopAct.UNDO)
    table.host()
    assert table.shown(Logbook)
    assert (table.game.state.winner, table.store.game().open) == (None, True)


def test_opening_and_closing_help_rolls_and_advances_nothing():
    table = CoopTable(*PLACED)
    table.host(Act.HELP, Act.BACK)
    assert table.shown(Help)[0].shown.title == "Actions"
    assert table.moves[1:] == list(PLACED)
    assert table.all("show")[0] == table.view


def test_the_recap_puts_a_find_that_ends_a_round_in_that_round_and_says_that_a_test_made_it():
    idle = moves.Roll((REPAIR,) * 3), moves.Assign(3), moves.Resolve()
    no_dogs, blood = moves.Correct("dogs", 0), moves.Correct("blood", 1)
    table = CoopTable(*PLACED, *idle, no_dogs, blood, moves.Done(), moves.BloodTest(6))
    first, second = (chapter.view for chapter in chapters(table.game.record)[1:])
    assert first.notes == ("Biologist: the blood leaps from the dish. You have found it.",)
    assert "Biologist" not in second.notes[0]


def test_a_renamed_player_is_seated_by_their_new_name(store):
    store.remember_any_new(["Ann", "Bo"])
    keep_seats(store, ["Ann", "Bo"])
    store.rename_player("Ann", "Annika")
    assert OptionsScreen(Rig().room, store, {}, False).header()["seats"] == ["Annika", "Bo"]
    store.rename_player("Bo", "Annika")
    assert OptionsScreen(Rig().room, store, {}, False).header()["seats"] == ["Ann", "Bo"]

"""A game's story as one picture: what it says, how it is drawn, and `export --picture`."""

import io
from contextlib import closing
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from PIL import Image

from kiosk.coop import recap
from kiosk.coop.bots.simulate import play
from kiosk.coop.record.rulebook import RULEBOOK
from kiosk.coop.rules import engine
from kiosk.coop.rules.numbers import numbers
from kiosk.demo.runner import NAMES
from kiosk.engine.record import Record
from kiosk.engine.story import Lane, Passage
from kiosk.games import games
from kiosk.language.messages import ENGLISH
from kiosk.party.host.dog.script import host_the_dog
from kiosk.party.picture import story
from kiosk.party.rules import Accuse, Infect, Vote
from kiosk.screens import picture
from kiosk.screens.picture import WIDTH, draw_story
from kiosk.storage.store import Store
from tests.locale.every import OTHERS
from tests.party.dog_table import BO_IS_FOUND, DogTable
from tests.party.table import DAY_ONE, EVERYTHING, PartyTable, all_for, store_a_game
from tests.screens.gallery import AWKWARD

A_WIN = (*DAY_ONE, Vote({1: 2, 3: 2, 2: 1}), Infect(5), all_for(4, [1]), all_for(5, [1]))


def pixels(png):
    return np.asarray(Image.open(io.BytesIO(png)))


def test_it_tells_who_turned_when_and_each_vote_with_its_test(store):
    told = story(store_a_game(store, NAMES[:8], moves=A_WIN))
    assert (told.title, told.detail) == ("The innocent win", "Classic. It began with Bo.")
    assert told.lanes[:5] == (
        Lane("Ann", 1),
        Lane("Bo", 2, turned=0, out=1),
        Lane("Cy", 3),
        Lane("Di", 4, turned=1, out=2),
        Lane("Ed", 5, turned=2, out=2),
    )
    votes, awards = (section.passages for section in told.sections)
    ballots = "Bo: 2, from Ann and Cy\nAnn: 1, from Bo"
    assert votes[:2] == (
        Passage("Night 1", "Di was taken."),
        Passage("Day 1 vote", "Bo was found to be infected.", ballots),
    )
    assert [one.heading for one in votes[2:]] == ["Night 2", "Day 2 vote", "Day 2, again"]
    assert awards[1] == Passage("Sharpest eye", "Ann: 3 ballots that named the infected")


@pytest.mark.parametrize("seed", range(6))
def test_a_coop_games_lanes_agree_with_its_end(seed):
    start = engine.start(numbers())
    made, states = zip(*play(start, "sensible", Random(seed)), strict=True)
    told, end = recap.story(Record(RULEBOOK, {}, made, (start, *states), [])), states[-1]
    for who, lane in enumerate(told.lanes, 1):
        one = end.character(who)
        assert bool(lane.out) == one.turned
        assert (lane.turned is not None) == (one.turned or who in end.secrets.not_human)
        assert max(lane.cleared, default=0) == one.tested_in
    assert len(told.sections[0].passages) == told.columns == end.round


def test_the_dog_has_one_too():
    table = DogTable().seat_guests(*BO_IS_FOUND)
    table.perform(host_the_dog)
    told = games()["dog"].story(table.store.game())
    *rounds, test = told.sections[0].passages
    assert [one.heading for one in rounds] == ["Round 1", "Round 2", "Round 3"]
    assert all(table.heard(one.text) for one in rounds)
    assert test.text == "Bo was found to be infected."
    assert pixels(draw_story(told, ENGLISH)).shape[1] == WIDTH


@pytest.mark.parametrize(
    ("names", "language"),
    [(AWKWARD, OTHERS[0]), (AWKWARD, OTHERS[1]), (NAMES, ENGLISH)],
    ids=["awkward", "awkward again", "sixty"],
)
def test_nothing_runs_off_its_edges(store, names, language):
    drawn = pixels(draw_story(story(store_a_game(store, names)), language))
    for edge in drawn[:, :30], drawn[:, -30:], drawn[:20], drawn[-10:]:
        assert (edge == drawn[0, 0]).all()
    assert (drawn != drawn[0, 0]).any(axis=2).mean() > 0.05


@pytest.mark.parametrize("name", ["<b>Al</b>", "{n} %s", "$x^2$", "&amp; 李"])
def test_a_name_is_drawn_letter_for_letter(store, monkeypatch, name):
    told, written = story(store_a_game(store)), []
    mask_of = picture._text_mask
    monkeypatch.setattr(picture, "_text_mask", lambda *a: written.append(a[0]) or mask_of(*a))
    draw_story(replace(told, lanes=(Lane(name, 1),)), OTHERS[0])
    assert name in written
    assert picture._width(name, picture.Typeface.TEXT, 28) > 10 * len(name)


def test_export_draws_the_latest_finished_game_and_refuses_one_whose_secrets_are_live(
    kiosk, tmp_path
):
    with closing(Store(tmp_path)) as store:
        wanted = draw_story(story(store_a_game(store)), ENGLISH)
        PartyTable(*DAY_ONE, store=store)
    export, file = ["--data-dir", tmp_path, "export", "--picture"], tmp_path / "story.PNG"
    for flags, cause in (
        ([file, "--game", 2], "game 2 has no winner"),
        ([tmp_path / "story.jpg", "--game", 1], "must end in .png"),
        ([tmp_path / "nowhere" / "story.png", "--game", 1], "No such file or directory"),
    ):
        refused = kiosk(*export, *flags)
        assert (refused.returncode, cause in refused.stderr, file.exists()) == (2, True, False)
    assert kiosk(*export, file).returncode == 0
    assert file.read_bytes() == wanted


def test_it_tells_a_tie_and_who_made_the_finales_mistake(store):
    tie, miss = Vote({1: 2, 2: 3}), Vote({1: 3, 4: 3})
    moves = *DAY_ONE, tie, miss, Infect(5), all_for(1), Infect(3), all_for(1), Accuse(6)
    told = story(store_a_game(store, moves=moves))
    passages = told.sections[0].passages
    assert passages[1][:2] == ("Day 1 vote", "The vote is tied.")
    assert passages[-1] == Passage("The finale", "Flo was not infected.", "Accused by Ann")
    assert told.lanes[5] == Lane("Flo", 6, None, (3,))


def test_a_lot_after_no_ballots_is_not_put_down_to_a_tie(store):
    passages = story(store_a_game(store, moves=EVERYTHING)).sections[0].passages
    assert [one.text for one in passages if one.detail == "No ballots"] == [""]

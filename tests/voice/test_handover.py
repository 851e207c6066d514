"""A neural voice takes over between games, once it has its lines. espeak-ng plays its part."""

import asyncio
from dataclasses import replace

import pytest

from kiosk.app.voice_setting import voice_setting
from kiosk.engine.settings import keep
from kiosk.language.messages import ENGLISH
from kiosk.voice.clips import Clips
from kiosk.voice.handover import Handover
from sounds import models
from sounds.cache import Cache
from sounds.voice import USUAL, Voice, plain_kinds

PARTS = "Night falls.", "The day breaks.", "Vote."
NEURAL = replace(plain_kinds("en")["American"], is_neural=True)


@pytest.fixture
async def clips(tmp_path):
    clips = Clips(Voice(Cache(tmp_path)))
    yield clips
    await clips.close()


async def until_it_rests(clips):
    has_rested, loop = asyncio.Event(), asyncio.get_running_loop()
    clips.on_rest = lambda: loop.call_soon_threadsafe(has_rested.set)
    working = asyncio.create_task(clips.run())
    await has_rested.wait()
    working.cancel()


async def test_games_are_plain_until_the_lines_have_been_rendered_at_home(clips, monkeypatch):
    monkeypatch.setattr("kiosk.voice.clips._REST_AFTER", 0.01)
    handover = Handover(clips, lambda: PARTS)
    handover.choose(NEURAL, ())
    await clips.prepare(PARTS[:2])
    async with handover.hosting():
        assert clips.voice_kind == USUAL
    assert clips.voice_kind == NEURAL
    await until_it_rests(clips)
    async with handover.hosting():
        assert (clips.voice_kind, clips.has(PARTS)) == (NEURAL, True)


async def test_a_language_that_is_changed_to_in_a_game_is_plain_and_the_first_is_not(clips):
    german = replace(plain_kinds("de")["Higher"], is_neural=True)
    handover = Handover(clips, lambda: PARTS)
    handover.choose(NEURAL, ())
    await clips.prepare(PARTS)
    async with handover.hosting():
        handover.choose(german, ())
        assert clips.voice_kind == plain_kinds("de")["Plain"]
        handover.choose(NEURAL, ())
        assert clips.voice_kind == NEURAL


def test_an_installed_neural_voice_is_the_default_and_a_choice_stands(store, tmp_path):
    assert voice_setting(tmp_path, ENGLISH).value(store) == "British"
    for ending in "onnx", "onnx.json":
        (tmp_path / f"{models.USUAL['en']}.{ending}").touch()
    setting = voice_setting(tmp_path, ENGLISH)
    assert setting.value(store) == models.USUAL["en"]
    keep(store, setting.group, setting.key, "American")
    assert setting.value(store) == "American"

"""A card's own volume. tests/appliance/pins.py tries the real amixer, on an emulated card."""

import json
import os
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from kiosk.app.folders import Folders
from kiosk.commands.doctor import Doctor
from kiosk.config import Config
from kiosk.errors import Fault
from sounds import card_volume, clip
from sounds.output import NOWHERE
from sounds.playback import Playback

SPEAKER = replace(NOWHERE, name="USB Speaker", card=1)
AS_ALSA_STARTS_IT = {"level": -20, "most": 0, "muted": True}


@pytest.fixture
def card(tmp_path, monkeypatch):
    """Sets the controls of card 1, which is the only device."""
    stand_in = f"{sys.executable} {Path(__file__).with_name('amixer.py')} {tmp_path}"
    (tmp_path / "amixer").write_text(f'#!/bin/sh\nexec {stand_in} "$@"')
    (tmp_path / "amixer").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    for module in "sounds.playback", "kiosk.voice.silence":
        monkeypatch.setattr(f"{module}.devices", lambda: [SPEAKER])
    return lambda **controls: (tmp_path / "controls.json").write_text(json.dumps(controls))


def levels():
    return list(map(str, card_volume.controls(1)))


@pytest.mark.parametrize(
    ("control", "after"),
    [
        (AS_ALSA_STARTS_IT, "PCM at 0 dB"),
        ({"level": 4, "most": 4, "muted": False}, "PCM at 0 dB"),
        ({"level": -20, "most": -6, "muted": False}, "PCM at -6 dB"),
        ({**AS_ALSA_STARTS_IT, "has_decibels": False}, "PCM at 100%"),
        ({"muted": True}, "PCM on"),
    ],
)
def test_a_card_is_unmuted_and_set_as_near_0_db_as_it_goes(card, control, after):
    card(PCM=control)
    card_volume.turn_up(1)
    assert levels() == [after]
    assert not card_volume.controls(1)[0].is_down


def test_a_microphone_is_left_muted(card, tmp_path):
    card(Speaker=AS_ALSA_STARTS_IT, Mic=AS_ALSA_STARTS_IT)
    card_volume.turn_up(1)
    assert json.loads((tmp_path / "controls.json").read_text())["Mic"] == AS_ALSA_STARTS_IT


def test_the_box_turns_a_card_up_as_it_opens_it_and_again_if_the_system_is_later(card):
    card(PCM=AS_ALSA_STARTS_IT)
    with closing(Playback(lambda frames: clip.silence(1)[:frames])) as playback:
        playback.choose(None, None)
        assert levels() == ["PCM at 0 dB"]
        card(PCM=AS_ALSA_STARTS_IT)
        playback._look()
        assert levels() == ["PCM at 0 dB"]


async def test_doctor_shows_the_level_and_fails_one_that_stays_down(card, tmp_path):
    doctor = Doctor(Config(), Folders.of(tmp_path))
    card(PCM=AS_ALSA_STARTS_IT)
    assert "opens, with PCM at 0 dB" in await doctor.sound()
    card(PCM={"level": -20, "most": 0, "muted": False, "obeys": False})
    with pytest.raises(Fault, match=r"PCM at -20 dB.*alsamixer --card 1"):
        await doctor.sound()

"""The real espeak-ng, the mixer, and miniaudio's stream."""

import asyncio
import re
import sys
import threading
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from kiosk.app.first_frame import first_of
from kiosk.engine.live_table import LiveTable
from kiosk.language.letters import scripts
from kiosk.party.text import lines
from kiosk.voice.clips import Clips
from kiosk.voice.effects import Effect
from kiosk.voice.speaker import EFFECTS, MixedSpeaker
from sounds import clip, effects
from sounds.cache import Cache
from sounds.clip import RATE, SoundError
from sounds.mixer import Mixer
from sounds.output import NOWHERE, Output
from sounds.voice import USUAL, Voice
from tests.rig import Rig
from tests.sounds.likeness import likeness

LINE = "Night falls. Everyone, close your eyes."

# Misbehaves once, in the way that its first argument names, and then becomes the real worker.
BAD_WORKER = """
import json, os, pathlib, sys, time, wave
fault, flag, *real = sys.argv[1:]
if os.path.exists(flag):
    os.execv(real[0], real)
pathlib.Path(flag).touch()
path = pathlib.Path(json.loads(input())[1])
if fault == "hangs":
    time.sleep(600)
while fault == "spins":
    pass
with wave.open(str(path), "wb") as file:
    file.setparams((1, 2, 22050, 0, "NONE", ""))
    sound = {"empty": b"", "silent": bytes(90000), "short": b"ab" * 900}
    file.writeframes(sound.get(fault, b"ab" * 90000))
if fault == "cut off":
    path.write_bytes(path.read_bytes()[:90000])
if fault != "dies":
    print(flush=True)
"""


@pytest.fixture
async def voice(tmp_path):
    voice = Voice(Cache(tmp_path / "speech"))
    yield voice
    await voice.close()


async def test_the_mixers_real_output_holds_the_line_over_the_wind(voice):
    mixer, recorded, enough = Mixer(), [], asyncio.Event()
    loop = asyncio.get_running_loop()
    room = LiveTable(Rig(), MixedSpeaker(Clips(voice), mixer), loop, Rig())
    line = lines.NIGHT_FALLS.line()
    await room.sound.prepare([line])

    def tap(frames):
        recorded.append(mixer.read(frames))
        if sum(map(len, recorded)) > (room.sound.length(line) + 0.5) * RATE:
            loop.call_soon_threadsafe(enough.set)
        return recorded[-1]

    with room.sound.ambience(Effect.WIND, 1.0):
        room.start_saying(line)
        with closing(Output(tap, NOWHERE)):
            await enough.wait()

    recording = np.concatenate(recorded)
    assert likeness(recording, await voice.clip(LINE)) > 0.8
    assert likeness(recording, await voice.clip("Day breaks. Nobody, open a door.")) < 0.4
    assert recording[-RATE // 5 :].std() > 0.05, "the wind is heard after the line"


async def test_the_stream_stays_open_through_silence_so_that_hdmi_cannot_doze(voice):
    mixer, pulled, loop = Mixer(), asyncio.Queue(), asyncio.get_running_loop()
    mix = mixer.read

    def tap(frames):
        loop.call_soon_threadsafe(pulled.put_nowait, samples := mix(frames))
        return samples

    mixer.read = tap
    with closing(MixedSpeaker(Clips(voice), mixer)) as speaker:
        speaker.set_output(None, "no such card, so the silent one")
        await speaker.prepare(["Go."])
        speaker.speak(["Go."])
        while not (await pulled.get()).any():
            pass
        speaker.hush()
        assert not [await pulled.get() for _ in range(60)][-1].any()


@pytest.mark.parametrize(
    ("name", "sounds"),
    [
        ("سارة", "sa"),
        ("שרה", "ʃ"),
        ("अनु", "nʊ"),
        ("สมชาย", "m"),
        ("민준", "min"),
        ("李雷", "lei"),
        ("さくら", "säk"),
        ("Дмитрий", "dm"),
        ("Ґанна", "nn"),
        ("Ελένη", "eleni"),
    ],
)
async def test_a_name_is_said_by_the_voice_of_its_script_and_not_spelt_out(name, sounds, tmp_path):
    voice = Voice(Cache(tmp_path), language_of=scripts.language_of)
    try:
        heard = re.sub("[\u02c8\u02cc]", "", await voice.phonemes(name))
        assert sounds in heard
        assert "(en)" not in heard
        assert 0.15 < clip.seconds(await voice.clip(name)) < 1.2
    finally:
        await voice.close()


async def test_many_lines_in_a_row_are_all_whole(voice):
    lengths = [clip.seconds(await voice.clip(f"Seat {n}, close your eyes.")) for n in range(2, 20)]
    assert 1.2 < min(lengths) < max(lengths) < 2.6


async def test_a_line_is_rendered_once_and_then_needs_no_engine(voice, tmp_path):
    await voice.render_ahead(LINE)
    assert (
        clip.seconds(
            await Voice(Cache(tmp_path / "speech"), replace(USUAL, worker=["false"])).clip(LINE)
        )
        > 2
    )


async def test_a_damaged_file_in_the_cache_is_rendered_again(voice, tmp_path):
    whole = clip.seconds(await voice.clip(LINE))
    [path] = (tmp_path / "speech").iterdir()
    path.write_bytes(path.read_bytes()[:5000])
    assert clip.seconds(await voice.clip(LINE)) == pytest.approx(whole, abs=0.1)


async def test_control_characters_do_not_cut_a_line_short(voice):
    plain = clip.seconds(await voice.clip("one, two, three."))
    assert clip.seconds(await voice.clip("One,\x00 two,\x01 [[three]].")) >= 0.9 * plain


@pytest.mark.parametrize("fault", ["hangs", "spins", "dies", "empty", "silent", "short", "cut off"])
async def test_a_bad_engine_is_tried_again_and_its_file_is_never_kept(tmp_path, fault):
    worker = [sys.executable, "-c", BAD_WORKER, fault, str(tmp_path / "tried"), *USUAL.worker]
    voice = Voice(Cache(tmp_path / "speech"), replace(USUAL, worker=worker, patience=1))
    spoken = await voice.clip(LINE)
    await voice.close()
    [path] = (tmp_path / "speech").iterdir()
    assert 2.3 < clip.seconds(spoken) == clip.seconds(clip.read_wav(path)) < 3.5


async def test_a_worker_that_is_only_slow_is_waited_for(tmp_path, caplog):
    toil = "import os, sys, time\nwhile time.process_time() < 1.5: pass\n"
    worker = [sys.executable, "-c", f"{toil}os.execv(sys.argv[1], sys.argv[1:])", *USUAL.worker]
    voice = Voice(Cache(tmp_path), replace(USUAL, worker=worker, patience=1))
    assert (clip.seconds(await voice.clip(LINE)) > 2, caplog.text) == (True, "")
    await voice.close()


async def test_an_engine_that_is_installed_and_hangs_is_not_said_to_be_missing(tmp_path):
    voice = Voice(Cache(tmp_path), replace(USUAL, worker=["sleep", "600"], patience=0.1))
    with pytest.raises(SoundError, match=r"engine hung in 3 tries\. Please report"):
        await voice.clip(LINE)


async def test_with_no_engine_the_fault_names_the_fix_and_captions_keep_their_time(
    tmp_path, monkeypatch
):
    monkeypatch.setattr("ctypes.util.find_library", lambda name: None)
    voice = Voice(
        Cache(tmp_path), replace(USUAL, worker=["sh", "-c", "read line; echo no espeak here"])
    )
    with pytest.raises(SoundError, match=r"no espeak here.*apt install"):
        await voice.clip(LINE)
    speaker = MixedSpeaker(Clips(voice), Mixer())
    await speaker.prepare([LINE])
    assert "apt install" in speaker.faults[0]
    assert speaker.length([LINE]) > 2


async def test_while_the_worker_is_being_killed_cached_lines_play_and_later_it_is_tried_again(
    voice, tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr("kiosk.voice.clips._RETRY_AFTER", (0,))
    await voice.render_ahead(LINE)
    script = f'[ -e {tmp_path}/mended ] && exec "$@"; echo out of memory >&2; kill -9 $$'
    voice.kind = replace(USUAL, worker=["sh", "-c", script, "sh", *USUAL.worker])
    clips, changed = Clips(voice), asyncio.Event()
    await clips.prepare(["New.", LINE])
    assert (clips.get("New."), clip.seconds(clips.get(LINE)) > 2) == (None, True)
    assert "keeps being killed" in clips.fault
    assert "ended (-9). out of memory" in caplog.text

    (tmp_path / "mended").touch()
    clips.on_change, running = changed.set, asyncio.create_task(clips.run())
    await changed.wait()
    running.cancel()
    await clips.prepare(["New."])
    assert (clips.fault, clip.seconds(clips.get("New.")) > 0.2) == (None, True)


async def test_an_error_in_the_worker_reaches_the_log_with_its_frames(voice, caplog):
    voice.kind = replace(USUAL, worker=[sys.executable, "-m", "sounds.neural"])
    with pytest.raises(SoundError):
        await voice.clip(LINE)
    assert "Traceback" in caplog.text


async def test_the_wind_is_made_beside_the_event_loop_before_any_game_asks(voice, monkeypatch):
    loop = asyncio.get_running_loop()
    made_on = loop.create_future()

    def wind():
        loop.call_soon_threadsafe(made_on.set_result, threading.current_thread())

    monkeypatch.setitem(EFFECTS, Effect.WIND, wind)
    speaker = MixedSpeaker(Clips(voice), Mixer(), must_be_heard=False)
    await first_of(speaker.run(), asyncio.wait([made_on]))
    assert made_on.result() is not threading.current_thread()


def test_the_wind_ducks_under_speech_and_hush_stops_everything():
    mixer = Mixer()
    mixer.loop(np.full(100, 0.5, np.float32), 1)
    assert mixer.read(RATE)[-1] == pytest.approx(0.5)
    mixer.speak(clip.silence(5))
    assert mixer.read(RATE)[-1] == pytest.approx(0.2)
    mixer.play(np.ones(5 * RATE, np.float32))
    mixer.hush()
    assert not mixer.read(RATE)[RATE // 2 :].any()


@pytest.mark.parametrize("effect", Effect)
def test_nothing_clips_even_all_at_once(effect):
    mixer = Mixer()
    mixer.loop(effects.wind(), 1)
    mixer.loop(effects.pulse(), 1)
    mixer.read(RATE)
    mixer.play(EFFECTS[effect]())
    mixer.speak(effects.shriek() * 1.6)
    assert 0.5 < np.abs(mixer.read(2 * RATE)).max() < 1


@pytest.mark.parametrize("hertz", [250, 500, 1000, 2000, 4000])
def test_the_wind_has_no_lull_in_any_octave_for_a_chair_to_be_heard_in(hertz):
    stretches = effects.wind()[: 64 * (RATE // 4)].reshape(64, -1)
    pitches = np.fft.rfftfreq(RATE // 4, 1 / RATE)
    octave = (pitches > hertz / 2**0.5) & (pitches < hertz * 2**0.5)
    power = np.abs(np.fft.rfft(stretches)) ** 2
    quietest = power[:, octave].sum(axis=1).min()
    assert 10 * np.log10(quietest / power.sum(axis=1).mean()) > -20


def test_a_second_bed_plays_with_the_first_and_each_fades_without_a_click():
    mixer, low, high = Mixer(), np.full(9, 0.1, np.float32), np.full(9, 0.3, np.float32)
    heard = []
    for bed, loudness in (low, 1), (high, 1), (low, 0):
        mixer.loop(bed, loudness)
        heard.append(mixer.read(RATE))
    assert [second[-1] for second in heard] == pytest.approx([0.1, 0.4, 0.3])
    assert np.abs(np.diff(np.concatenate(heard))).max() < 0.001


async def test_the_story_takes_under_90_seconds_in_the_real_voice(voice):
    story = [phrase for name, phrase in vars(lines).items() if name.startswith("STORY_")]
    spoken = [await voice.clip(phrase.line(n=2).text) for phrase in story]  # with each variant
    assert 20 < sum(clip.seconds(line) + 1 for line in spoken) < 90

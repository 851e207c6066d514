"""The neural voice, people's own recordings, and the cache."""

import asyncio
import io
import os
import struct
import subprocess
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from kiosk import names
from kiosk.app.spoken_parts import check_own, every_part
from kiosk.games import games
from kiosk.language.on_offer import Languages
from kiosk.party.lobby.seating import Lobby
from kiosk.party.text import lines
from kiosk.storage.store import Store
from kiosk.voice import clips as clips_module
from kiosk.voice import own_recordings
from kiosk.voice.clips import Clips
from sounds import clip, models, recordings
from sounds.cache import Cache
from sounds.clip import RATE, SoundError
from sounds.voice import USUAL, Voice, kinds, plain_kinds
from tests.rig import Rig

NIGHT_FALLS = "Night falls. Everyone, close your eyes."


def wav(seconds=1, rate=44_100, channels=2, kind="16", peak=0.2, size=None):
    """A tone between two silences, as a recorder would save it."""
    tone = peak * np.sin(2 * np.pi * 440 * np.arange(round(seconds * rate)) / rate)
    samples = np.repeat(np.pad(tone, rate // 4), channels)
    data = {
        "8": lambda: (samples * 127 + 128.5).astype("u1").tobytes(),
        "16": lambda: (samples * 32767).astype("<i2").tobytes(),
        "24": lambda: (samples * 2**31).astype("<i4").view("u1").reshape(-1, 4)[:, 1:].tobytes(),
        "float": lambda: samples.astype("<f4").tobytes(),
    }[kind]()
    width = len(data) // len(samples)
    layout = (
        3 if kind == "float" else 1,
        channels,
        rate,
        rate * channels * width,
        channels * width,
    )
    body = io.BytesIO()
    body.write(b"WAVEfmt " + struct.pack("<IHHIIHH", 16, *layout, 8 * width))
    body.write(b"LIST" + struct.pack("<I", 4) + b"INFO")
    body.write(b"data" + struct.pack("<I", size or len(data)) + data)
    return b"RIFF" + struct.pack("<I", size or body.tell()) + body.getvalue()


def children():
    lists = Path("/proc/self/task").glob("*/children")
    return {child for listed in lists for child in listed.read_text().split()}


@pytest.fixture
async def voice(tmp_path):
    voice = Voice(Cache(tmp_path / "speech"))
    yield voice
    await voice.close()


def test_say_and_lines_take_a_language_or_else_the_boxs_own(kiosk, tmp_path):
    def said(*flags):
        assert kiosk(*data, "say", "1982", "--out", tmp_path / "a.wav", *flags).returncode == 0
        return len(clip.read_wav(tmp_path / "a.wav"))

    data = ["--data-dir", tmp_path]
    english, spanish = said(), said("--language", "ES")
    assert (
        "ya-es-de-noche-todo-el-mundo-cierra-los-ojos.wav"
        in kiosk(*data, "lines", "--language", "es").stdout
    )
    with closing(Store(tmp_path)) as store:
        store.keep_setting("box.settings", {"language": "es"})
    assert said("--language", "en") == english != spanish == said()
    refused = kiosk(*data, "say", "Bonjour", "--language", "fr")
    assert (refused.returncode, "unknown language 'fr'" in refused.stderr) == (2, True)


def test_a_neural_voice_is_fetched_for_the_language_and_one_for_another_is_refused(
    kiosk, tmp_path, monkeypatch
):
    def not_there(name, into):
        raise clip.SoundError(f"{name} can't be fetched")

    monkeypatch.setattr(models, "download", not_there)
    install = ["--data-dir", tmp_path, "voice", "install"]
    assert "de_DE-thorsten-medium can't be" in kiosk(*install, "--language", "de").stderr
    refused = kiosk(*install, "en_GB-cori-high", "--language", "es")
    assert (refused.returncode, "is no voice for Español" in refused.stderr) == (2, True)


def test_one_command_installs_a_neural_voice_which_then_speaks_with_no_network(
    kiosk, tmp_path, monkeypatch
):
    def said(*flags):
        assert kiosk(*data, "say", NIGHT_FALLS, "--out", tmp_path / "a.wav", *flags).returncode == 0
        return clip.read_wav(tmp_path / "a.wav")

    data = ["--data-dir", tmp_path / "box"]
    installed = kiosk(*data, "voice", "install", "--quick")
    if "can't be fetched" in installed.stderr and os.environ.get("CI") != "true":
        pytest.skip(installed.stderr)
    assert installed.returncode == 0, installed.stderr
    assert "GPL" in installed.stdout
    assert "public domain" in installed.stdout
    monkeypatch.setattr(models, "download", None)
    assert f"* {models.USUAL['en']}" in kiosk(*data, "voice").stdout
    assert 1.5 < clip.seconds(said()) < 5
    assert len(said()) != len(said("--voice", "british"))

    other = ["--data-dir", tmp_path / "other"]
    assert kiosk(*other, "voice", "install", tmp_path / "box/voices", "--quick").returncode == 0
    assert models.USUAL["en"] in kinds(tmp_path / "other/voices")


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "must be one .onnx file"),
        ({"a.onnx": "x"}, "a.onnx.json is missing"),
        ({"a.onnx": "x", "a.onnx.json": '{"audio": {"sample_rate": 16000}}'}, "16000 Hz"),
        ({"a.onnx": "x", "a.onnx.json": '{"audio": {"sample_rate": 22050}}'}, "engine failed"),
    ],
)
def test_a_folder_with_no_good_model_is_refused_and_changes_nothing(kiosk, tmp_path, files, cause):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    result = kiosk("--data-dir", tmp_path / "box", "voice", "install", tmp_path)
    assert (result.returncode, cause in result.stderr) == (2, True), result.stderr
    assert not list((tmp_path / "box").glob("*"))


async def test_a_neural_voice_that_fails_gives_way_to_the_plain_one_and_says_so(voice):
    voice.kind = replace(USUAL, worker=["false"], recipe=("other",), is_neural=True)
    clips, notices = Clips(voice), []
    clips.on_notice = notices.append
    await asyncio.gather(clips.prepare([NIGHT_FALLS]), clips.prepare(["And another."]))
    assert (clips.fault, clip.seconds(clips.get(NIGHT_FALLS)) > 2) == (None, True)
    assert "given way to the plain one" in notices[0]


@pytest.mark.parametrize(
    "kind",
    [
        {},
        {"rate": 8000, "channels": 1, "kind": "8"},
        {"rate": 48_000, "kind": "24"},
        {"kind": "float", "peak": 3},
        {"size": 0xFFFFFFFF},
    ],
    ids=str,
)
def test_a_recording_reads_the_same_however_it_was_saved(tmp_path, kind):
    (tmp_path / "a.wav").write_bytes(wav(**kind))
    read = recordings.read(tmp_path / "a.wav")
    assert (clip.seconds(read), read.max()) == pytest.approx((1, 0.8), abs=0.03)
    assert np.abs(np.fft.rfft(read, RATE)).argmax() == 440


def converted(folder, name, *options, seconds=1):
    (folder / ".source.wav").write_bytes(wav(seconds, 8000 if seconds > 1 else 44_100))
    subprocess.run(["sox", folder / ".source.wav", *options, folder / name], check=True)
    return folder / name


@pytest.mark.parametrize("how", ["wav -B", "MP3", "ogg", "flac", "aiff"])
def test_any_kind_of_file_that_can_be_decoded_is_a_recording(tmp_path, how):
    ending, *options = how.split()
    path = converted(tmp_path, f"Wait for your name.{ending}", *options)
    assert recordings.find(tmp_path) == {"wait-for-your-name": path}
    read = recordings.read(path)
    assert clip.seconds(read) == pytest.approx(1, abs=0.1)
    assert np.abs(np.fft.rfft(read, RATE)).argmax() == 440


@pytest.mark.parametrize("how", ["wav -B", "flac", "aiff"])
def test_any_kind_that_gives_its_length_is_found_to_be_cut_off(tmp_path, how):
    ending, *options = how.split()
    path = converted(tmp_path, f"a.{ending}", *options)
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(SoundError, match="cut off"):
        recordings.read(path)


def test_a_small_file_that_is_too_long_is_refused_and_a_wav_beside_it_is_the_one_used(tmp_path):
    with pytest.raises(SoundError, match="limit of 30 seconds"):
        recordings.read(converted(tmp_path, "ann.flac", seconds=31))
    (tmp_path / "Ann.wav").touch()
    assert recordings.find(tmp_path) == {"ann": tmp_path / "Ann.wav"}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "no sound that can be read"),
        (b"ID3" + bytes(900), "Export it as WAV, MP3, Ogg Vorbis or FLAC"),
        (wav()[:50_000], "cut off"),
        (wav(peak=0), "silent"),
        (wav(31, 8000, 1), "limit of 30 seconds"),
        (bytes(recordings.MAX_BYTES + 1), "limit of 16 MiB"),
        (b"RIFF\x20\0\0\0WAVE" + bytes(28), "no sound that can be read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_recording_names_its_cause(tmp_path, data, cause):
    (tmp_path / "a.wav").write_bytes(data)
    with pytest.raises(SoundError, match=cause):
        recordings.read(tmp_path / "a.wav")


@pytest.mark.parametrize(
    "name",
    [
        "night-falls-everyone-close-your-eyes.wav",
        "Night falls. Everyone, close your eyes..WAV",
        "NIGHT_FALLS_EVERYONE_CLOSE_YOUR_EYES.wav.wav",
    ],
)
async def test_a_recording_replaces_the_line_that_it_is_named_after(voice, tmp_path, name):
    (tmp_path / name).write_bytes(wav())
    for litter in f"._{name}", f"{name}:Zone.Identifier", "Thumbs.db", "desktop.ini", "Icon\r":
        (tmp_path / litter).write_bytes(b"a system's own notes")
    clips = Clips(voice, tmp_path)
    await clips.prepare(lines.NIGHT_FALLS.line().parts())
    assert clip.seconds(clips.get(NIGHT_FALLS)) == pytest.approx(1, abs=0.02)
    assert check_own(tmp_path, games(), Languages(tmp_path)) == ([], [])


async def test_a_bad_recording_is_reported_and_the_voice_says_its_line(voice, tmp_path):
    (tmp_path / "o\u2019brien.wav").write_bytes(b"junk")
    clips, notices = Clips(voice, tmp_path), []
    clips.on_notice = notices.append
    await clips.prepare(["O'Brien"])
    assert clip.seconds(clips.get("O'Brien")) > 0.3
    assert "has no sound that can be read" in notices[0]


def test_lines_names_each_file_and_points_out_one_that_is_misnamed(kiosk, tmp_path):
    (tmp_path / "mine").mkdir()
    (tmp_path / "box.toml").write_text('[sound]\nlines = "mine"')
    for name in "wait-for-your-name", "wait-for-yuor-name", "Ann":
        (tmp_path / "mine" / f"{name}.wav").write_bytes(wav())
    result = kiosk("--config", tmp_path / "box.toml", "lines", "wait", "for", "Your", "name")
    assert result.stdout.startswith("* Wait for your name.\n    wait-for-your-name.wav\n")
    [problem] = result.stderr.splitlines()
    assert (result.returncode, problem.endswith("Did you mean wait-for-your-name.wav?")) == (
        2,
        True,
    )


def test_every_file_name_that_a_release_has_listed_still_works_or_is_known_to_be_retired(tmp_path):
    """If this fails, a line was reworded or removed: add it to kiosk/voice/former_names.toml."""
    released = Path(__file__).with_name("released_recordings.txt").read_text().split()
    for name in released:
        (tmp_path / name).touch()
    today = {recordings.title(part) for part in every_part(games())}
    assert own_recordings.find(tmp_path).keys() <= today


async def test_a_recording_follows_its_line_when_that_is_reworded_and_a_retired_one_is_no_error(
    kiosk, voice, tmp_path, monkeypatch
):
    former = {"there-are-#-infected": "#-of-you-are-infected", "good-night-and-good-luck": ""}
    monkeypatch.setattr(own_recordings, "former_names", lambda: former)
    (folder := tmp_path / "lines").mkdir()
    for name in "there-are-3-infected", "good-night-and-good-luck":
        (folder / f"{name}.wav").write_bytes(wav())
    clips, [part] = Clips(voice, folder), lines.INFECTED_COUNT.line(n=3).parts()
    await clips.prepare([part])
    assert clip.seconds(clips.get(part)) == pytest.approx(1, abs=0.02)
    result = kiosk("--data-dir", tmp_path, "lines", "are", "infected")
    assert (result.returncode, f"* {part}" in result.stdout) == (0, True)
    assert "good-night-and-good-luck.wav is of a line that no longer exists" in result.stdout


def test_every_line_has_a_title_that_a_file_can_have():
    assert all(0 < len(recordings.title(part)) < 240 for part in every_part(games()))


async def test_the_cache_keeps_under_its_size_by_dropping_what_was_used_longest_ago(tmp_path):
    cache = Cache(tmp_path, max_bytes=5 * 2 * RATE + 1000)
    for number in range(20):
        cache.keep(clip.silence(1), cache.path(number))
        os.utime(cache.path(number), (number, number))
        assert cache.read(cache.path(0)) is not None
        assert sum(path.stat().st_size for path in tmp_path.iterdir()) <= 5 * 2 * RATE + 1000
    assert cache.path(19).exists()


async def test_the_engine_is_let_go_when_it_is_idle_and_comes_back(voice, monkeypatch):
    monkeypatch.setattr("kiosk.voice.clips._REST_AFTER", 0)
    clips, rested, close, ended = Clips(voice), asyncio.Event(), voice.close, set()

    async def note_rest():
        before = children()
        await close()
        ended.update(before - children())
        rested.set()

    voice.close = note_rest
    clips.render_ahead(["One."])
    running = asyncio.create_task(clips.run())
    await rested.wait()
    running.cancel()
    assert len(ended) == 1
    assert clip.seconds(await voice.clip("Two.")) > 0.2


@pytest.mark.parametrize("turns", range(1, 8))
@pytest.mark.parametrize("was", ["starting", "rendering", "ending"])
async def test_no_worker_outlives_the_voice_whatever_was_interrupted(voice, was, turns):
    before = children()
    if was != "starting":
        await voice.render("One.")
    work = asyncio.create_task(voice.close() if was == "ending" else voice.render(NIGHT_FALLS))
    for _ in range(turns):
        await asyncio.sleep(0)
    work.cancel()
    await asyncio.sleep(0)
    await voice.close()
    assert children() <= before


async def test_names_sound_alike_by_what_the_voice_makes_of_them(voice):
    async def alike(pair):
        return names.sound_alike(*[await voice.phonemes(names.spoken(n)) for n in pair.split("/")])

    same = ["Ann/Anne", "Jon/John", "Sean/Shawn", "Kate/Cate", "Al/[Al]", "Sam/San", "Anna/Hannah"]
    different = ["Ann/Bo", "Tim/Tom", "Jo/Lou", "Ed/Ida", "Maria/Marcus", "Di/Cy", "Al/Alan"]
    assert [pair for pair in same + different if await alike(pair)] == same


@pytest.mark.parametrize(
    ("name", "like"),
    [
        *(("Thảo", "Thao"), ("Nguyễn", "Nguyen"), ("Đức", "Duc"), ("Fe\u0323\u0301mi", "Femi")),
        *(("A.J.", "AJ"), ("a j", "AJ"), ("A. Smith", "Eigh Smith"), ("J.A.B.", "Jay Eigh Bee")),
    ],
)
async def test_accents_and_initials_are_said_as_people_say_them(voice, name, like):
    said, wanted = await voice.phonemes(names.spoken(name)), await voice.phonemes(like)
    assert said.translate(names._UNHEARD) == wanted.translate(names._UNHEARD)


async def test_no_letter_is_read_out_by_its_code(voice):
    letters = [c for c in map(chr, range(0x80, 0x2200)) if c.isalpha()]
    for first in range(0, len(letters), 100):
        said = await voice.phonemes(", ".join(f"Ma{c}o" for c in letters[first : first + 100]))
        assert "lɛtə" not in said.translate(names._UNHEARD)


def test_two_names_that_sound_alike_are_pointed_out_until_one_is_respelt(store):
    def note():
        rig = Rig()
        rig.run(Lobby(rig.room, store).run())
        return rig.view.note

    store.keep_setting("party.seats", [{"name": name} for name in ("Al", "Bo", "[Al]")])
    assert note().startswith("Al and [Al] sound alike")
    store.respell("[Al]", "Big Al")
    assert "alike" not in note()


async def test_all_that_a_night_needs_stays_in_memory_and_little_else(voice):
    clips, night = Clips(voice), [f"Seat {n}" for n in range(20)]
    await clips.prepare(night)
    await clips.prepare(["A line from dusk that was slow to come."])
    assert all(clips.get(part) is not None for part in night)
    for number in range(30):
        await clips.prepare([f"Day {number}"])
    assert all(clips.get(part) is None for part in night)


def test_names_that_differ_by_a_vowels_sign_have_a_recording_each():
    assert [*map(recordings.title, ["रमा", "रमी", "Zoë!"])] == ["रमा", "रमी", "zoë"]


@pytest.mark.parametrize(
    ("language", "sounds_like", "notice"),
    [
        ("gl", "es", "There is no voice for Galego, so I speak it with the voice for Español"),
        ("fo", "en", "There is no voice for Føroyskt, so I speak it with the voice for English"),
        ("de_AT", "de", None),
    ],
)
@pytest.mark.parametrize("name", ["Plain", "Higher"])
async def test_a_language_with_no_voice_is_named_and_spoken_with_the_nearest(
    voice, language, sounds_like, notice, name
):
    voice.kind = plain_kinds(sounds_like).get(name, USUAL)
    wanted = await voice.phonemes("Cae a noite")
    clips, notices = Clips(voice), []
    clips.on_notice = notices.append
    clips.set_voice(plain_kinds(language)[name])
    await clips.prepare(["Cae a noite.", "Pechade os ollos."])
    assert (clips.fault, notices) == (None, [notice] if notice else [])
    assert clip.seconds(clips.get("Cae a noite.")) > 0.4
    assert await voice.phonemes("Cae a noite") == wanted


async def test_brazilian_portuguese_has_the_brazilian_voice(voice):
    voice.kind = plain_kinds("pt_BR")["Plain"]
    assert "tʃ" in await voice.phonemes("noite")
    voice.kind = plain_kinds("pt")["Plain"]
    assert "tʃ" not in await voice.phonemes("noite")


async def test_a_language_with_no_voice_is_named_as_soon_as_it_is_chosen(voice):
    clips, named = Clips(voice), asyncio.Event()
    clips.on_notice = lambda notice: named.set()
    await clips.prepare([clips_module._PROBE])
    running = asyncio.create_task(clips.run())
    await asyncio.sleep(0)
    clips.set_voice(plain_kinds("gl")["Plain"])
    await asyncio.wait_for(named.wait(), 60)
    running.cancel()
    await asyncio.wait([running])
    assert clips.fault is None


def test_lines_names_the_file_that_is_used_and_marks_one_that_will_not_play(kiosk, tmp_path):
    (tmp_path / "lines").mkdir()
    kiosk("--data-dir", tmp_path, "say", "Annika", "--out", tmp_path / "lines/Annika.wav")
    (tmp_path / "lines/touch-ready.mp3").write_bytes(b"not sound")
    assert kiosk("--data-dir", tmp_path, "lines", "annika").stdout.startswith(
        "* (for a player of this name)\n    Annika.wav\n"
    )
    assert "! Touch ready.\n    touch-ready.mp3\n" in kiosk("--data-dir", tmp_path, "lines").stdout

import json
import subprocess
import sys

import pytest

from sounds import clip


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        ("dance", "invalid choice"),
        ("simulate party --players 4", "--players: 4 can play only --mode dog"),
        ("simulate party --players 2", "--players: must be a whole number from 3 to 60, not '2'"),
        ("simulate party --mode dog --players 9", "The Dog has 3 to 8 seats, not 9"),
        ("simulate party --mode dog --victims 2", "--victims is not for --mode dog"),
        ("simulate party --games 0", "--games"),
        ("simulate party --games 1000001", "from 1 to 1000000"),
        ("simulate party --tie coin", "--tie"),
        ("simulate party --mode unfair", "--mode"),
        *((f"simulate party --eye={eye}", "--eye") for eye in ("nan", "inf", 0, -1, "1e308", "x")),
        ("simulate party --victims 0", "--victims must be 1 to 12, not 0"),
        ("simulate party --victims 1.5", "--victims"),
        ("simulate party --spare-tests -1", "--spare-tests must be 0 to 12, not -1"),
        ("simulate party --players 5 --victims 2 --head-start", "with --head-start needs 6 seats"),
        ("simulate party --roles medick", "did you mean 'medic'?"),
        ("simulate party --roles medic,medic", "--roles names a role twice"),
        ("simulate party --roles sympathiser --players 6", "--roles: the sympathiser needs 7"),
        ("simulate party --players 9 --victims 3 --chart a.svg", "needs 6 seats, not 5"),
        ("simulate party --chart a.gif", "must end in .svg or .png"),
        ("simulate party --chart nowhere/a.svg", "can't be written"),
        ("say hello --voice Brtish", "did you mean 'British'?"),
        ("voice install en_US-jon-medum", "did you mean 'en_US-john-medium'?"),
        ("lines xyzzy", "no line holds"),
        ("demo --speed nan", "--speed"),
        ("demo --names A,B", "--names: a game has 3 to 60 seats, not 2"),
        ("demo --names A,B,C,D --mode fair", "4 players can play dog, but not fair"),
        ("demo --names A,B,,D,E", "--names: seat 3: the name is empty"),
        ("demo --names A,B,a,D,E", "--names: seat 3: the name 'a' is already taken, by seat 1"),
        ("demo --names A,B,C,D,E --players 6", "but --players is 6"),
        ("replay nowhere.jsonl", "nowhere.jsonl: can't be read: No such file"),
        ("replay .", "Is a directory"),
        ("--config nowhere.toml simulate party", "nowhere.toml: can't be read"),
        ("--data-dir nothing-here export", "there are no games in nothing-here"),
        (f"--data-dir {__file__} export", "is not a folder"),
        ("export --game 99999999999999999999", "--game"),
        ("say ...", "no words"),
        ("say " + "a" * 501, "limit of 500"),
        ("say hello --out nowhere/hello.wav", "--out: nowhere/hello.wav can't be written"),
    ],
)
@pytest.mark.slow
def test_bad_input_names_its_cause_and_leaves_nothing_behind(
    kiosk, args, cause, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    result = kiosk(*args.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert not list(tmp_path.iterdir())


def test_an_error_from_the_system_is_a_message_too(kiosk):
    result = kiosk("--data-dir", "x" * 300, "export")
    assert (result.returncode, "File name too long" in result.stderr) == (1, True)


def test_simulate_is_repeatable_and_heeds_its_options(kiosk):
    def simulate(*flags):
        args = ["simulate", "party", "--players", 5, "--games", 200, "--seed", 1, "--json", *flags]
        return json.loads(kiosk(*args).stdout)

    result = simulate()
    assert result == simulate()
    assert result["games"] == sum(result["wins"].values()) == 200
    assert min(result["wins"]["innocent"], result["wins"]["infected"]) > 0
    assert simulate("--last-chance", "all")["mean_days"] < 2 < result["mean_days"]
    options = simulate("--tie", "night", "--no-one-test-on-day-one")["options"]
    chosen = {"tie": "night", "last_chance": "aware", "one_test_on_day_one": False}
    assert options.items() >= chosen.items()


def test_simulate_plays_a_modes_levers_unless_a_flag_overrides_them(kiosk):
    def simulate(flags):
        args = f"simulate party --players 20 --games 20 --seed 1 --json {flags}"
        return json.loads(kiosk(*args.split()).stdout)

    classic, fair = simulate("--eye 1"), simulate("--mode fair --eye 1")
    assert classic["options"]["victims"] == 1 < fair["options"]["victims"]
    assert fair["mean_days"] < fair["mean_votes"] < classic["mean_votes"]
    assert simulate("--mode fair")["options"] == simulate("--mode fair --eye 1.3")["options"]
    outpost = simulate("--mode outpost")["options"]
    assert (len(outpost["roles"]), outpost["events"]) == (4, True)
    changed = simulate("--mode outpost --spare-tests 9 --head-start --roles none --no-events")
    assert changed["options"] == outpost | {
        "spare_tests": 9,
        "head_start": True,
        "roles": [],
        "events": False,
    }
    assert simulate("--roles Torch,medic")["options"]["roles"] == ["torch", "medic"]
    assert (outpost["questions"], classic["options"]["questions"]) == (True, False)


def test_simulate_plays_evenings_on_a_box_that_learns_the_tables_true_eye(kiosk):
    def simulate(flags):
        args = f"simulate party --mode fair --players 10 --games 100 --seed 1 --json {flags}"
        return json.loads(kiosk(*args.split()).stdout)

    first, fourth = (simulate(f"--eye 3 --evening {n}") for n in (1, 4))
    assert first["options"] == simulate("--eye 1.25")["options"] != fourth["options"]
    assert (fourth["games"], fourth["evening"], fourth["eye"]) == (100, 4, 3)
    assert first["wins"]["innocent"] > 75 > fourth["wins"]["innocent"] + 5


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--evening 0", "must be 1 to 100 games"),
        ("--evening 3 --mode dog", "--evening is not for --mode dog"),
        ("--events-left-out fog", "fog"),
        ("--extra-tests 3", "--extra-tests of 3 needs 8 seats, not 7"),
    ],
)
def test_simulate_refuses_a_bad_evening_event_or_lever_by_name(kiosk, flags, cause):
    result = kiosk("simulate", "party", *flags.split())
    assert (result.returncode, cause in result.stderr) == (2, True)


def test_simulate_plays_the_dog_and_questions_help_the_innocent(kiosk):
    def wins(flags):
        args = f"simulate party --games 300 --seed 1 --json {flags}"
        return json.loads(kiosk(*args.split()).stdout)["wins"]

    assert sum(wins("--mode dog --players 3").values()) == 300
    assert wins("--eye 1 --questions")["innocent"] > wins("--eye 1")["innocent"] + 20


@pytest.mark.parametrize(
    ("mode", "lines", "legend"),
    [("classic", 16, ["the innocent win", "the infected win"]), ("fair", 32, ["Classic", "Fair"])],
)
def test_a_chart_draws_both_sides_or_a_mode_beside_classic(kiosk, tmp_path, mode, lines, legend):
    result = kiosk("simulate", "party", "--mode", mode, "--games", 2, "--chart", tmp_path / "a.svg")
    assert len(result.stdout.splitlines()) == lines
    assert all(f">{words}<" in (tmp_path / "a.svg").read_text() for words in legend)


def test_say_writes_speech(kiosk, tmp_path):
    assert kiosk("say", "Night falls.", "--out", tmp_path / "line.wav").returncode == 0
    assert 0.5 < clip.seconds(clip.read_wav(tmp_path / "line.wav")) < 2


def test_say_fails_aloud_when_its_device_is_missing(kiosk, tmp_path):
    (tmp_path / "box.toml").write_text('[sound]\ndevice = "Gramophone"')
    result = kiosk("--config", tmp_path / "box.toml", "say", "Hello")
    assert result.returncode == 1
    assert "No sound device is named 'Gramophone'" in result.stderr


@pytest.mark.parametrize(
    "args", ["--version", "simulate party --games 1", "export", "replay x", "say hi --out x.wav"]
)
@pytest.mark.slow
def test_commands_without_a_window_never_import_kivy(args, tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "kiosk", *args.split()]
    imports = subprocess.run(command, capture_output=True, text=True, cwd=tmp_path).stderr
    assert "kiosk.commands.arguments" in imports
    assert "kivy" not in imports


def test_simulate_coop_counts_faces_and_heeds_the_owners_numbers(kiosk, tmp_path):
    (tmp_path / "box.toml").write_text("[coop]\ndie_faces = [3, 2, 0, 1]")
    args = ["simulate", "coop", "--games", 10, "--seed", 1, "--json"]
    result = json.loads(kiosk("--config", tmp_path / "box.toml", *args).stdout)
    assert result["games"] == result["wins"]["humans"] + result["wins"]["alien"] == 10
    assert result["faces"]["use"] > result["faces"]["threat"] > result["faces"]["sabotage"] == 0
    assert result["mean_rounds"] > 1


@pytest.mark.parametrize(
    ("command", "status", "lines"),
    [("replay - <&-", 2, 1), ("simulate party --games 1 >&-", 0, 0), ("replay x 2>&-", 2, 0)],
)
@pytest.mark.slow
def test_a_closed_stream_is_like_an_empty_one(command, status, lines):
    script = ["sh", "-c", f'"$0" -m kiosk {command}', sys.executable]
    result = subprocess.run(script, capture_output=True, text=True)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (
        status,
        "",
        lines,
    )


@pytest.mark.parametrize(
    "module", ["argparse", "kiosk.config", "numpy._core", "kiosk.party.plugins.party"]
)
def test_ctrl_c_during_any_import_prints_nothing(module):
    script = f"""
import signal, sys
def interrupt(event, args):
    if event == "import" and args[0] == {module!r}:
        signal.raise_signal(signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
sys.addaudithook(interrupt)
from kiosk.cli import main
sys.exit(main(["lines"]))
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr) == (130, "", "")

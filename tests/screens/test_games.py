"""Whole games in a process of their own, through a real window on a real X server."""

import json
import os
import signal
import socket
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from kiosk.engine import record
from kiosk.games import games
from kiosk.party.rules import Accuse, Vote
from kiosk.storage.store import Store

ROOT = Path(__file__).parents[2]


def python(*args, env, cwd=ROOT):
    plain = {
        key: value
        for key, value in os.environ.items()
        if key not in ("DISPLAY", "SDL_VIDEODRIVER", "WAYLAND_DISPLAY")
    }
    command = [sys.executable, *map(str, args)]
    return subprocess.run(command, env=plain | env, cwd=cwd, capture_output=True, text=True)


@pytest.fixture
def data_dir(tmp_path_factory):
    """Makes new ones, which share their rendered speech so that it is only rendered once."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    def make():
        (speech := shared / "speech").mkdir(exist_ok=True)
        (folder := tmp_path_factory.mktemp("data")).joinpath("speech").symlink_to(speech)
        return folder

    return make


def stored(folder):
    with closing(Store(folder)) as store:
        return store.game()


@pytest.mark.parametrize(
    ("seats", "seed", "flags"),
    [(5, 1, ["--touch"]), (5, 2, ["--no-buzzers"]), (12, 2, [])],
    ids=["touch", "buttons", "buzzers"],
)
def test_a_whole_game_with_a_finale(display, data_dir, seats, seed, flags):
    folder = data_dir()
    demo = ["demo", "--players", seats, "--seed", seed, "--speed", 1000, "--shots", folder, *flags]
    result = python("-m", "kiosk", "--data-dir", folder, *demo, env=display)
    assert (result.returncode, result.stderr) == (0, "")

    game = record.read(stored(folder).lines, games().rulebooks)
    assert f"the {game.states[-1].winner} win" in result.stdout.splitlines()[-1]
    assert isinstance(game.moves[-1], Accuse)
    for before, move, line in zip(game.states, game.moves, stored(folder).lines[1:], strict=False):
        if isinstance(move, Vote):
            assert set(move.ballots) == set(before.voters), "a ballot was lost"
        elif move.tag == "infect":
            picks = json.loads(line)["picks"]
            assert {pick for s, pick in picks.items() if int(s) in before.infected} == {move.seat}
    screens = {path.stem[3:].removesuffix("-can-undo") for path in folder.glob("*.png")}
    assert screens >= {
        "home",
        "keyboard",
        "dusk",
        "talk",
        "tally",
        "finale",
        "ending-infected-won" if game.states[-1].winner == "infected" else "ending",
        "pause-menu",
    }
    assert ("sweep-vote-seat" in screens) != ("open-ballot" in screens) == ("--touch" in flags)
    assert ("lap-slot-innocent" in screens) == bool(flags)


def test_bots_play_outpost_on_phones_through_the_real_server(data_dir):
    folder = data_dir()
    demo = ["demo", "party", "--phones", "--mode", "Outpost", "--seed", 1, "--speed", 1000]
    result = python("-m", "kiosk", "--data-dir", folder, *demo, env={})
    assert (result.returncode, result.stderr) == (0, "")
    game = record.read(stored(folder).lines, games().rulebooks)
    assert f"the {game.states[-1].winner} win" in result.stdout.splitlines()[-1]
    assert (len(game.header["options"]["roles"]), ", look." in result.stdout) == (4, False)
    for before, move, _ in game.steps():
        assert not isinstance(move, Vote) or set(move.ballots) == set(before.voters)


@pytest.mark.parametrize(
    ("flags", "played"), [("--mode dog --players 3 --touch", "dog"), ("--questions", "party")]
)
def test_bots_play_with_questions(data_dir, flags, played):
    folder = data_dir()
    demo = ["demo", "party", "--seed", 1, "--speed", 1000, *flags.split()]
    result = python("-m", "kiosk", "--data-dir", folder, *demo, env={})
    assert (result.returncode, result.stderr) == (0, "")
    game = record.read(stored(folder).lines, games().rulebooks)
    assert f"the {game.states[-1].winner} win" in result.stdout.splitlines()[-1]
    rounds = sum(move.tag == "numbers" for move in game.moves)
    assert (game.header["game"], result.stdout.count("Three! Hold it")) == (played, rounds + 1)


def test_a_flag_of_one_games_demo_is_refused_for_another(kiosk):
    result = kiosk("demo", "coop", "--mode", "fair")
    assert (result.returncode, "--mode is for `demo party`" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    ("view", "count", "untold"),
    [("LapSlot", 22, 1), ("LapSlot", 30, 2), ("Taken", 2, 1), ("Sweep", 10, 0), ("HotWire", 1, 1)],
    ids=["lap of choices", "lap of sides", "victim chosen", "in a vote", "in a test"],
)
def test_a_game_that_is_killed_resumes(display, data_dir, view, count, untold):
    folder = data_dir()
    killed = python("-m", "tests.screens.guests", folder, view, count, env=display)
    assert killed.returncode == -signal.SIGKILL
    before = stored(folder)
    assert len(before.lines) - 1 - before.told == untold

    resumed = python("-m", "tests.screens.guests", folder, env=display)
    assert (resumed.returncode, resumed.stderr) == (0, "")
    after = stored(folder)
    assert (after.id, after.open) == (before.id, False)
    assert after.lines[: len(before.lines)] == before.lines

    sides = {}
    for line in (killed.stdout + resumed.stdout).splitlines():
        if line.startswith("{"):
            note = json.loads(line)
            sides |= note.get("told", {})
            assert note.get("infected") in (None, sum(sides[s] for s in note.get("living", [])))
    # The last innocent to be taken learns it from the ending, so the move before the last counts.
    turned = record.read(after.lines, games().rulebooks).states[-2].turned
    assert {int(seat) for seat, infected in sides.items() if infected} == set(turned)


def test_a_real_mouse_and_keyboard_seat_a_player_and_a_held_key_is_one_press(display, tmp_path):
    env = os.environ | display
    command = [sys.executable, "-m", "tests.screens.box", tmp_path]
    with subprocess.Popen(command, env=env, cwd=ROOT, stdout=subprocess.PIPE, text=True) as box:
        try:
            for scene, action in [
                ("Home", "mousemove 110 318 key Escape keydown 2 sleep 1 keyup 2"),  # it repeats
                ("key 2", "click 1"),
                ("Seating", "mousemove 470 296 click 1"),
                ("Keyboard", "mousemove 200 360 click 1 sleep 0.1 key o e e BackSpace Return"),
                ("seated Zoe", ""),
            ]:
                assert box.stdout.readline().strip() == scene
                if action:
                    subprocess.run(["xdotool", *action.split()], env=env, check=True)
        finally:
            box.kill()


def test_the_mouse_does_not_stay_on_a_secret_choice_for_the_next_voter_to_see(display):
    result = python("-m", "tests.screens.secret_ballot", env=display)
    places = [line.split()[:2] for line in result.stdout.splitlines()]
    assert places == [["x:50", "y:60"], ["x:400", "y:240"]], result.stderr


def test_with_no_display_the_box_refuses_to_run_unseen(tmp_path):
    result = python("-m", "kiosk", "--data-dir", tmp_path, env={})
    assert result.returncode == 1
    assert "there is no display" in result.stderr


def test_the_wheel_plays_the_demo_off_screen_from_another_folder_and_stores_nothing(tmp_path):
    assert python("-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, env={}).returncode == 0
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    script = "import kiosk.cli as cli; print(cli.__file__); exit(cli.main())"
    env = {"PYTHONPATH": str(tmp_path / "site"), "XDG_DATA_HOME": str(tmp_path / "data")}
    result = python("-c", script, "demo", "--players", 5, "--speed", 1000, env=env, cwd=tmp_path)
    assert (result.returncode, result.stderr) == (0, "")
    assert result.stdout.startswith(str(tmp_path / "site"))
    assert result.stdout.splitlines()[-1].startswith("Result: the in")
    assert not (tmp_path / "data").exists()
    assert not (tmp_path / "site" / "systemd").exists()
    assert (tmp_path / "site/kiosk/voice/former_names.toml").exists()


def test_a_whole_coop_game_by_touch(display, data_dir):
    folder = data_dir()
    demo = ["demo", "coop", "--players", 2, "--seed", 1, "--speed", 1000, "--touch"]
    result = python("-m", "kiosk", "--data-dir", folder, *demo, env=display)
    assert (result.returncode, result.stderr) == (0, "")
    end = record.read(stored(folder).lines, games().rulebooks).states[-1]
    assert result.stdout.splitlines()[-1].lower().startswith(f"result: the {end.winner} win")


def test_a_torch_in_the_tray_and_three_rounds_of_the_companion_by_touch(display, tmp_path):
    result = python("-m", "tests.screens.coop_by_touch", tmp_path, env=display)
    assert (result.returncode, result.stderr) == (0, "")
    assert json.loads(result.stdout) == ["rerolled", "", "rerolled"]
    states = record.read(stored(tmp_path).lines, games().rulebooks).states
    assert {state.round for state in states if state.strikes and state.rolls == 2} == {2, 3}


def test_doctor_passes_what_works_and_names_the_fix_for_the_rest(display, tmp_path):
    config = '[[seat]]\nbutton = 5\nbuzzer = 4\n[sound]\ndevice = "Gramophone"'
    config += "\n[phones]\nallowed = false"
    (tmp_path / "box.toml").write_text(config)
    args = ["--config", tmp_path / "box.toml", "--data-dir", tmp_path, "doctor"]
    result = python("-m", "kiosk", *args, env=display | {"GPIOZERO_PIN_FACTORY": "mock"})
    lines = {line.split()[1]: line for line in result.stdout.splitlines()}
    assert [name for name, line in lines.items() if line.startswith("ok")] == [
        "display",
        "touch",
        "voice",
        "pods",
        "storage",
    ]
    assert {"model", "system", "kernel", "chips", "cards"} < set(lines)
    assert os.uname().release in lines["kernel"]
    assert [lines[part][:4] for part in ("lan", "hotspot")] == ["info", "info"]
    assert "GPIO4 is pulled up at boot" in lines["pins"]
    assert (result.returncode, result.stderr) == (1, "")


def test_with_a_broken_config_the_box_still_starts_and_speaks_the_notify_protocol(
    display, tmp_path
):
    (tmp_path / "box.toml").write_text("[[seat]]\nbuton = 5")
    address = f"thing-kiosk-test-{os.getpid()}"
    env = os.environ | display | {"NOTIFY_SOCKET": f"@{address}", "WATCHDOG_USEC": "400000"}
    command = [
        sys.executable,
        "-m",
        "kiosk",
        "--config",
        tmp_path / "box.toml",
        "--data-dir",
        tmp_path,
    ]
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"\0{address}")
        systemd.settimeout(60)
        heard = iter(lambda: systemd.recv(100), None)
        with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as box:
            try:
                assert b"READY=1" in heard
                assert [next(heard), next(heard)] == [b"WATCHDOG=1"] * 2
                assert any("did you mean 'button'?" in line for line in box.stderr)
            finally:
                box.terminate()
            assert b"STOPPING=1" in heard
    assert box.returncode == 0


def test_a_wall_clock_that_jumps_by_months_changes_nothing(data_dir):
    folders = data_dir(), data_dir()
    jumping = "import time, random; time.time = lambda: random.uniform(1e9, 2e9);"
    script = "import kiosk.cli as cli; exit(cli.main())"
    demo = ["demo", "--players", 5, "--seed", 1, "--speed", 1000]
    steady, jumpy = (
        python("-c", start + script, "--data-dir", folder, *demo, env={}).stdout
        for folder, start in zip(folders, ("", jumping), strict=True)
    )
    spoken = [[line[8:] for line in out.splitlines()] for out in (steady, jumpy)]
    assert spoken[0] == spoken[1] != []
    assert stored(folders[0]).lines == stored(folders[1]).lines


def test_any_name_is_drawn_spoken_and_stored_as_text(data_dir):
    folder = data_dir()
    seated = ["O'Brien", "[b]Al", "<break/>", "-v", "=1+1", "Zoë", "李雷", "🐧", "'; DROP--"]
    demo = ["demo", f"--names={','.join(seated)}", "--seed", 1, "--speed", 1000]
    result = python("-m", "kiosk", "--data-dir", folder, *demo, env={})
    assert (result.returncode, result.stderr) == (0, "")  # which it isn't if the voice gives up
    for called in [*seated[:7], "🐧 (Seat 8)"]:
        assert f"  {called}, press your button." in result.stdout
    assert json.loads(stored(folder).lines[0])["seats"] == seated


def test_a_monkey_finds_no_crash_and_no_dead_end():
    result = python("-m", "tests.screens.monkey", 800, 1, env={})
    assert (result.returncode, result.stderr) == (0, "")

"""Has the installed box play a game on a kernel's GPIO chip, and then lets its owner in. As root,
with debootstrap, qemu-user-static, qemu-system-arm and device-tree-compiler:

    python -m tests.appliance.pins DIR

It builds the image in DIR, and leaves a screenshot there for each step and each kind of screen.
"""

import json
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

from kiosk.engine import record
from kiosk.engine.seats import Buzz
from kiosk.games import games
from kiosk.party.rules import Vote
from tests.appliance.boot import AS_THE_BOX, LOG
from tests.appliance.machine import PI, Machine, wait_for

HERE = "/srv/thing-kiosk/tests/appliance"
SAID = "/run/guests.txt"
BANNER = 357, 960  # amber on a new box's home screen


def is_active(box, unit):
    return box.shell(f"systemctl is-active {unit}") == "active"


def check_the_sandbox(box):
    process = "/proc/" + box.shell("systemctl show -P MainPID thing-kiosk")
    status = box.shell(f"grep -E '^(Seccomp|NoNewPrivs|CapEff):' {process}/status").split()
    assert status[1::2] == ["0" * 16, "1", "2"], status
    assert "/opt/thing-kiosk/" in box.shell(f"grep -m1 _lgpio {process}/maps")
    lines = box.shell("grep -c '(lg)' /sys/kernel/debug/gpio")
    assert lines == "14", lines
    box.passed("2 lgpio holds 14 lines from inside the sandbox", box.shell("uname -mr"))


def let_the_guests_play(box):
    """Returns all that they report."""
    drop_in = "/run/systemd/system/thing-kiosk.service.d"
    settings = f"[Service]\\nEnvironment=PYTHONPATH={HERE}/eyes"
    box.shell(f"mkdir {drop_in}; printf '{settings}' >{drop_in}/eyes.conf; systemctl daemon-reload")
    guests = f"/opt/thing-kiosk/bin/python {HERE}/pin_guests.py"
    box.shell(f"touch {SAID}; systemd-run -qu guests sh -c '{guests} >{SAID} 2>&1'")
    reports, seen = [], set()
    while not any("is_done" in one for one in reports):
        time.sleep(5)
        for line in box.shell(f"tail -n +{len(reports) + 1} {SAID}").splitlines():
            print("   ", line, flush=True)
            assert line.startswith("{"), box.shell(f"cat {SAID}; {LOG}")
            reports.append(json.loads(line))
        if (shown := reports and reports[-1].get("shown")) and shown not in seen:
            seen.add(shown)
            box.passed(f"3 {shown}")
    return reports


def check_the_game(box, reports):
    game = record.read(box.shell(f"{AS_THE_BOX} export").splitlines(), games().rulebooks)
    assert (len(game.header["seats"]), bool(game.states[-1].winner)) == (7, True)
    pressed = [one["ballots"] for one in reports if "ballots" in one]
    stored = [move.ballots for move in game.moves if isinstance(move, Vote)]
    assert [{int(seat): named for seat, named in one.items()} for one in pressed] == stored
    felt = {(one["dawn"], one["seat"]): one["pulses"] for one in reports if "dawn" in one}
    dawns = {
        state.day: state
        for state in reversed(game.states)
        if state.day and not state.phase.is_night
    }
    assert felt == {
        (day, seat): Buzz.PULSING if seat in state.turned else Buzz.STEADY
        for day, state in dawns.items()
        for seat in state.living
        if not state.winner or (day, seat) in felt
    }
    [edges] = [one["edges"] for one in reports if "edges" in one]
    pauses = sum(one.get("shown") == "PauseMenu" for one in reports)
    box.passed(
        f"4 the {game.states[-1].winner} win",
        f"{sum(map(len, stored))} ballots in {len(stored)} votes, {len(felt)} signals,"
        f" {edges} edges, {pauses} pauses",
    )


def log_in(box):
    # An idle guest's clock leaps ahead, and login would time out between two keys.
    box.shell("systemd-run -q -p CPUSchedulingPolicy=idle sh -c 'while :; do :; done'")
    wait_for("a login prompt", lambda: "login:" in box.shell("cat /dev/vcs1"))
    assert "sudo systemctl start thing-kiosk" in box.shell("cat /dev/vcs1")
    assert not is_active(box, "thing-kiosk")
    box.type_a_line("maker")
    wait_for("the password's prompt", lambda: "Password:" in box.shell("cat /dev/vcs1"))
    box.type_a_line("outpost")
    runs_a_command(box, "first")
    box.passed("5 logged in")


def runs_a_command(box, name):
    wait_for("a shell", lambda: box.shell("cat /dev/vcs1").endswith("$"))
    box.type_a_line(f"touch {name}")
    wait_for("the command", lambda: name in box.shell("ls /home/maker"))


def quit_a_box_that_was_run_by_hand(box):
    box.type_a_line("thing-kiosk")
    box.expect("6 run by hand on the console", BANNER)
    box.press("ctrl", "alt", "f2")
    wait_for("it to quit", lambda: not box.is_amber(BANNER))
    runs_a_command(box, "second")
    box.passed("7 quit from the keyboard")


def check_the_speaker_and_the_wifi(box):
    control = box.shell("amixer -c 1 scontrols").removeprefix("Simple mixer control ")
    box.shell(f'amixer -qc 1 -- sset "{control}" -20dB mute')
    report = box.shell(f"cd /root && {AS_THE_BOX} --config /etc/thing-kiosk/config.toml doctor")
    print(report)
    assert ("FAIL" in report, " at 0 dB" in report) == (False, True)
    box.shell("modprobe mac80211_hwsim radios=1 mlo=1; udevadm settle")
    assert box.shell("iw dev wlan0 get power_save") == "Power save: off"
    box.shell("iw dev wlan0 set power_save on")  # so that it is known to have any
    assert box.shell("iw dev wlan0 get power_save") == "Power save: on"
    box.passed("8 the speaker is turned up, and a new radio saves no power")


def main(folder):
    with closing(Machine(folder, "speaker", model=PI)) as box:
        box.plug_in("usb-audio", "speaker", audiodev="speaker")
        box.plug_in("usb-kbd", "keyboard")
        box.expect("1 home", BANNER)
        wait_for("sound", lambda: "Sound is on" in box.shell(LOG))
        wait_for("the pins", lambda: "(lg)" in box.shell("cat /sys/kernel/debug/gpio"))
        check_the_sandbox(box)
        check_the_game(box, let_the_guests_play(box))
        log_in(box)
        quit_a_box_that_was_run_by_hand(box)
        check_the_speaker_and_the_wifi(box)
        print(box.shell(f"{LOG}; sync"))
    with closing(Machine(folder, model=PI)) as box:
        wait_for("the box", lambda: is_active(box, "thing-kiosk"))
        box.passed("9 back at the next boot")


if __name__ == "__main__":
    subprocess.run([Path(__file__).with_name("pi-image"), sys.argv[1]], check=True)
    main(Path(sys.argv[1]).resolve())

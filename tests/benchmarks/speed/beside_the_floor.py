"""Start-up, memory and CPU: the real command, beside a bare Kivy app."""

import sys
import time
from statistics import median

from tests.benchmarks.speed.measure import (
    BOX,
    FLOOR,
    SETTLES_IN,
    beside,
    cpu_seconds,
    megabytes,
    row,
    started,
)

PAIRS = 40
WATCHED_FOR = 30
WAITING_AT = [sys.executable, "-m", "tests.benchmarks.speed.waiting"]


def seconds_to_start(command):
    with started(command) as program:
        time.sleep(1)  # the first run fills the caches
        return program.seconds


def start():
    _, *pairs = [(seconds_to_start(BOX), seconds_to_start(FLOOR)) for _ in range(PAIRS + 1)]
    ours, floor = map(median, zip(*pairs, strict=True))
    ratio = median(one / other for one, other in pairs)
    row("start to home", f"{ours:.2f} s against {floor:.2f}: {ratio:.2f} x", "1.2 x", ratio <= 1.2)


def rest():
    with started(BOX) as ours, started(FLOOR) as floor:
        time.sleep(SETTLES_IN)
        beside("memory at home", megabytes(ours.pid), megabytes(floor.pid), "MB", 1.5)
        home, bare = cpu_shares(ours, floor)
        row("CPU at home, in falling snow", f"{home:.1f} % against {bare:.1f}", "none", True)
    for where, work, most in ("a dimmed home", [], 1.1), ("the talk screen", ["talk"], 1.2):
        with started([*WAITING_AT, where]) as ours, started([*FLOOR, *work]) as floor:
            time.sleep(SETTLES_IN)
            beside(f"CPU on {where}", *cpu_shares(ours, floor), "%", most, 1)


def cpu_shares(*programs):
    before = [cpu_seconds(program.pid) for program in programs]
    time.sleep(WATCHED_FOR)
    after = [cpu_seconds(program.pid) for program in programs]
    return [100 * (b - a) / WATCHED_FOR for a, b in zip(before, after, strict=True)]

"""Start-up, memory and CPU: the real command, beside a bare Kivy app."""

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

PAIRS = 10
WATCHED_FOR = 30


def seconds_to_start(command):
    with started(command) as (_, seconds):
        time.sleep(1)  # the first run fills the caches
        return seconds


def start():
    _, *pairs = [(seconds_to_start(BOX), seconds_to_start(FLOOR)) for _ in range(PAIRS + 1)]
    ours, floor = map(median, zip(*pairs, strict=True))
    ratio = median(one / other for one, other in pairs)
    row("start to home", f"{ours:.2f} s against {floor:.2f}: {ratio:.2f} x", "1.3 x", ratio <= 1.3)


def rest():
    with started(BOX) as (ours, _), started(FLOOR) as (floor, _):
        time.sleep(SETTLES_IN)
        before = cpu_seconds(ours), cpu_seconds(floor)
        time.sleep(WATCHED_FOR)
        used = cpu_seconds(ours) - before[0], cpu_seconds(floor) - before[1]
        beside("memory at home", megabytes(ours), megabytes(floor), "MB", 1.5)
        beside("CPU on a still screen", *(100 * s / WATCHED_FOR for s in used), "%", 1.1, 1)

"""Every figure in docs/developers/performance.md: `python -m tests.benchmarks.speed [PART...]`.

It takes an hour and a half, and wants the machine to itself. Each part is a function, run
in a process of its own, which prints rows of the table.
"""

import os
import subprocess
import sys
import tempfile

from tests.xvfb import xvfb

PARTS = {
    "start": "beside_the_floor",
    "rest": "beside_the_floor",
    "answers": "latency",
    "cues": "sound",
    "internals": "internals",
    "frames": "frames",
    "memory": "long_run",
    "odds": "odds",
    "on_buzzers": "slow_pi",
    "on_phones": "slow_pi",
    "hundred": "long_run",
    "stored": "scale",
    "backups": "scale",
    "tenfold": "scale",
}

with xvfb() as display, tempfile.TemporaryDirectory() as home:
    folders = {f"XDG_{kind}_HOME": f"{home}/{kind}" for kind in ("CONFIG", "DATA", "CACHE")}
    environment = os.environ | display | folders | {"KIVY_HOME": f"{home}/kivy"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # a warm start has its bytecode
    print("| what | measured | target |\n|---|---|---|", flush=True)
    for part in sys.argv[1:] or PARTS:
        script = f"from {__package__}.{PARTS[part]} import {part}; {part}()"
        subprocess.run([sys.executable, "-c", script], env=environment, check=True)

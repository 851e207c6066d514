"""Runs the firmware where there is no MicroPython."""

import runpy
import sys
import time
from types import SimpleNamespace

time.ticks_ms = lambda: int(time.monotonic() * 1000)
sys.stdin = SimpleNamespace(buffer=sys.stdin.buffer.raw, fileno=lambda: 0)
sys.stdout = SimpleNamespace(buffer=sys.stdout.buffer.raw, flush=lambda: None)
runpy.run_path(sys.argv[1], run_name="__main__")

"""What the parts share: starting a program, reading /proc, and printing a row."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

FLOOR = [sys.executable, str(Path(__file__).with_name("floor.py"))]
BOX = [str(Path(sys.executable).with_name("thing-kiosk"))]
SETTLES_IN = 8  # seconds, for the checks after a start to end and the speech worker to go


class Started(NamedTuple):
    pid: int
    seconds: float  # that it took
    reports: socket.socket


@contextmanager
def started(command):
    """Gives the process once it has shown its first frame."""
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        systemd.bind(address := f"{folder}/notify")
        systemd.settimeout(120)
        environment, began = os.environ | {"NOTIFY_SOCKET": address}, time.perf_counter()
        with subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL) as process:
            try:
                while systemd.recv(100) != b"READY=1":
                    pass
                yield Started(process.pid, time.perf_counter() - began, systemd)
            finally:
                process.terminate()


def megabytes(pid):
    """Resident, with any worker's."""
    threads = Path(f"/proc/{pid}/task").iterdir()
    workers = [child for t in threads for child in (t / "children").read_text().split()]
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGESIZE") / 1e6 + sum(map(megabytes, workers))


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def p99(seconds):
    """In milliseconds."""
    return 1000 * sorted(seconds)[min(int(0.99 * len(seconds)), len(seconds) - 1)]


def row(what, measured, target, is_met):
    print(f"| {what} | {measured} | {target}{'' if is_met else ': **missed**'} |", flush=True)


def beside(what, ours, floor, unit, most, digits=0):
    measured = f"{ours:.{digits}f} {unit} against {floor:.{digits}f}: {ours / floor:.2f} x"
    row(what, measured, f"{most} x", ours <= most * floor)

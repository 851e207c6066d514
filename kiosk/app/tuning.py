"""Tunes the Python process and its memory allocator for a small computer."""

import ctypes
import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8  # glibc's


def tune() -> None:
    # At Python's own 5 ms, the sound and the screen would hold each other up.
    sys.setswitchinterval(0.001)
    # A full collection holds up a frame by 40 ms, so it waits for `tidy_up`, unless that is rare.
    gc.set_threshold(*gc.get_threshold()[:2], 1000)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # numpy would start one for each core
    # Left alone, glibc keeps the room that each large clip and texture once took, for each thread.
    with suppress(AttributeError):
        mallopt = ctypes.CDLL(None).mallopt
        mallopt(_M_MMAP_THRESHOLD, 96 * 1024)
        mallopt(_M_TRIM_THRESHOLD, 4 * 1024 * 1024)  # what each frame borrows is worth keeping
        mallopt(_M_ARENA_MAX, 2)


def tidy_up() -> None:
    """For when nobody is waiting."""
    gc.collect()
    give_back_memory()


def give_back_memory() -> None:
    with suppress(AttributeError):
        ctypes.CDLL(None).malloc_trim(0)


@contextmanager
def without_collecting_garbage() -> Iterator[None]:
    """Nothing loaded is garbage, and looking through it slows the start and stalls frames."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()

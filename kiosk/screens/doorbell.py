"""Rings when there may be input, so that a still screen needn't keep looking for it."""

import asyncio
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from kiosk.screens import sdl

DEVICES = Path("/dev/input")


@contextmanager
def doorbell(ring: Callable[[], None]) -> Iterator[bool]:
    """Gives whether there is one. Under X, `ring` must read the events, or it will ring again."""
    loop = asyncio.get_running_loop()

    def drain(device: int) -> None:
        try:
            os.read(device, 4096)  # our own copy: the toolkit has another
        except BlockingIOError:
            pass
        except OSError:  # it was unplugged
            loop.remove_reader(device)
        ring()

    with ExitStack() as stack:
        watched = []
        if (connection := sdl.x_connection()) is not None:
            loop.add_reader(connection, ring)
            watched.append(connection)
        for path in DEVICES.glob("event*") if sdl.video_driver() == "kmsdrm" else ():
            with suppress(OSError):
                device = os.open(path, os.O_RDONLY | os.O_NONBLOCK)
                stack.callback(os.close, device)
                loop.add_reader(device, drain, device)
                watched.append(device)
        for descriptor in watched:
            stack.callback(loop.remove_reader, descriptor)
        yield bool(watched)

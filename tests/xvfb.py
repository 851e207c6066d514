"""A real X server, and a real pointer on it."""

import ctypes
import os
import subprocess
from contextlib import contextmanager


@contextmanager
def xvfb():
    """At 800x480. Gives what a program needs in its environment to use it."""
    ready, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", "800x480x24", "-noreset"]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        try:
            os.close(writer)
            with open(ready) as pipe:  # noqa: PTH123
                number = pipe.readline().strip()
            assert number, "Xvfb didn't start"
            yield {"DISPLAY": f":{number}", "SDL_VIDEODRIVER": "x11"}
        finally:
            server.terminate()


class Pointer:
    """Clicks through the X server, as xdotool does, but with no process to start for each."""

    def __init__(self):
        self._x, self._test = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(None))

    def click(self, point):
        """`point` is in the window's pixels, from the bottom left."""
        self._test.XTestFakeMotionEvent(
            self._display, -1, round(point[0]), round(479 - point[1]), 0
        )
        for is_down in (1, 0):
            self._test.XTestFakeButtonEvent(self._display, 1, is_down, 0)
        self._x.XFlush(self._display)

"""What Kivy doesn't tell, asked of the copy of SDL that it has loaded."""

import ctypes
from functools import cache
from pathlib import Path


class _WindowInfo(ctypes.Structure):
    _fields_ = (
        ("version", ctypes.c_uint8 * 3),
        ("subsystem", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("rest", ctypes.c_uint8 * 64),
    )


def video_driver() -> str:
    """Empty if that can't be found."""
    if not (sdl := _library()):
        return ""
    sdl.SDL_GetCurrentVideoDriver.restype = ctypes.c_char_p
    return bytes(sdl.SDL_GetCurrentVideoDriver() or b"").decode().lower()


def x_connection() -> int | None:
    """The socket that an X server's events arrive on."""
    if not (sdl := _library()) or video_driver() != "x11":
        return None
    info = _WindowInfo()
    sdl.SDL_GetVersion(ctypes.byref(info))
    sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
    if not sdl.SDL_GetWindowWMInfo(
        ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow()), ctypes.byref(info)
    ):
        return None
    return int(ctypes.CDLL("libX11.so.6").XConnectionNumber(ctypes.c_void_p(info.display)))


@cache
def _library() -> ctypes.CDLL | None:
    maps = Path("/proc/self/maps")
    for line in maps.read_text().splitlines() if maps.exists() else []:
        if "/libSDL2-2" in line:
            return ctypes.CDLL(line[line.index("/") :])
    return None

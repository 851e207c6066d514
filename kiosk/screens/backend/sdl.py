"""What Kivy doesn't offer, asked of the copy of SDL that it has loaded."""

import ctypes
from collections.abc import Callable
from functools import cache
from pathlib import Path


class _WindowInfo(ctypes.Structure):
    _fields_ = (
        ("version", ctypes.c_uint8 * 3),
        ("subsystem", ctypes.c_int),
        ("display", ctypes.c_void_p),
        ("rest", ctypes.c_uint8 * 64),
    )


class _FingerEvent(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("panel", ctypes.c_int64),
        ("finger", ctypes.c_int64),
        ("x", ctypes.c_float),
        ("y", ctypes.c_float),
    )


_FINGER_DOWN = 0x700
_Watch = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.POINTER(_FingerEvent))
_watches: list[object] = []  # SDL keeps each callback, so none may be freed


def watch_fingers(on_finger_down: Callable[[float, float], None]) -> None:
    """It is given where each finger lands, from 0 to 1, from the panel's top left."""

    def watch(_: object, event: "ctypes._Pointer[_FingerEvent]") -> int:
        if event.contents.type == _FINGER_DOWN:
            on_finger_down(event.contents.x, event.contents.y)
        return 0

    if sdl := _library():
        _watches.append(_Watch(watch))
        sdl.SDL_AddEventWatch(_watches[-1], None)


def switch_on_vsync() -> None:
    if sdl := _library():
        sdl.SDL_GL_SetSwapInterval(1)


def has_vsync() -> bool:
    return bool((sdl := _library()) and sdl.SDL_GL_GetSwapInterval())


def centre_the_pointer(width: int, height: int) -> None:
    """Moves a mouse's pointer off whatever it last clicked, where all would see it."""
    if sdl := _library():
        sdl.SDL_WarpMouseInWindow(_window(sdl), width // 2, height // 2)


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
    if not sdl.SDL_GetWindowWMInfo(_window(sdl), ctypes.byref(info)):
        return None
    return int(ctypes.CDLL("libX11.so.6").XConnectionNumber(ctypes.c_void_p(info.display)))


def _window(sdl: ctypes.CDLL) -> ctypes.c_void_p:
    sdl.SDL_GL_GetCurrentWindow.restype = ctypes.c_void_p
    return ctypes.c_void_p(sdl.SDL_GL_GetCurrentWindow())


@cache
def _library() -> ctypes.CDLL | None:
    maps = Path("/proc/self/maps")
    for line in maps.read_text().splitlines() if maps.exists() else []:
        if "/libSDL2-2" in line:
            return ctypes.CDLL(line[line.index("/") :])
    return None

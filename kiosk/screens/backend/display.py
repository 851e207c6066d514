"""Opens Kivy's one window, with the settings that suit where it finds itself."""

import os
from pathlib import Path
from typing import Any

from kiosk.errors import Fault
from kiosk.screens.backend import sdl

_UNSEEN = ("offscreen", "dummy")


def open_display(size: tuple[int, int], *, fullscreen: bool, must_be_seen: bool) -> Any:
    from kivy.config import Config

    graphics = {
        "width": size[0],
        "height": size[1],
        "fullscreen": "auto" if fullscreen or (must_be_seen and _is_on_the_console()) else 0,
        "allow_screensaver": 0,
        "multisamples": 0,
        "maxfps": 0,  # `Frames` sets the pace
    }
    Config.setall("graphics", graphics)
    Config.set("kivy", "exit_on_escape", 0)
    _load_no_styles()
    try:
        from kivy.core.window import Window
    except (ImportError, OSError, SystemExit):
        Window = None  # noqa: N806
    if Window is None:
        raise Fault("no window could be opened. Start with ./run, which installs what it needs")

    # With no display, SDL falls back in silence to drawing where nobody can see.
    driver = sdl.video_driver()
    if must_be_seen and driver in _UNSEEN and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise Fault("there is no display. Connect a screen, or try `thing-kiosk demo` without one")
    # Two providers on one device would double each touch. On a desktop, a finger is a mouse.
    for provider in Config.options("input"):
        Config.remove_option("input", provider)
    Config.set("input", "mouse", "mouse,disable_multitouch")
    if driver == "kmsdrm":
        Window.show_cursor = False
        sdl.watch_fingers(_pass_on_a_touch)
        sdl.switch_on_vsync()  # flipping without it garbles the official panel, and a Pi 5
    Window.set_title("Thing Kiosk")
    return Window


def _is_on_the_console() -> bool:
    """There, a window of our own size would change the panel's mode."""
    has_a_desktop = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    return os.environ.get("SDL_VIDEODRIVER", "x11" if has_a_desktop else "kmsdrm") == "kmsdrm"


def _load_no_styles() -> None:
    """Kivy would slow the start by reading the styles of widgets that we never use."""
    import kivy.resources  # which must see the real folder

    real, kivy.kivy_data_dir = kivy.kivy_data_dir, str(Path(__file__).parent)
    try:
        import kivy.lang  # it reads our empty style.kv
    finally:
        kivy.kivy_data_dir = real


def _pass_on_a_touch(x: float, y: float) -> None:
    """On the console, SDL reads each panel as soon as it appears, but Kivy drops those events.

    Kivy's own providers look for a panel only once, at the start.
    """
    from kivy.core.window.window_sdl2 import SDL2MotionEventProvider

    for action in "fingerdown", "fingerup":  # a touch acts as it lands, so the rest is of no use
        SDL2MotionEventProvider.q.appendleft((action, 0, x, y, 1))

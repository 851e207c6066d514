"""Opens Kivy's one window, with the settings that suit where it finds itself."""

import os
from pathlib import Path
from typing import Any

from kiosk.errors import Fault
from kiosk.screens import sdl

_ABS_MT_POSITION_X = 0x35
_UNSEEN = ("offscreen", "dummy")


def open_display(size: tuple[int, int], *, fullscreen: bool, must_be_seen: bool) -> Any:
    from kivy.config import Config

    graphics = {
        "width": size[0],
        "height": size[1],
        "fullscreen": "auto" if fullscreen or os.environ.get("SDL_VIDEODRIVER") == "kmsdrm" else 0,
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
    # Two providers on one device double each touch, and on the console the mouse's gets none.
    for provider in Config.options("input"):
        Config.remove_option("input", provider)
    Window.show_cursor = driver != "kmsdrm"
    if driver == "kmsdrm" and _has_multitouch():
        Config.set("input", "%(name)s", "probesysfs,provider=mtdev,use_mouse=1")
    else:
        Config.set("input", "mouse", "mouse,disable_multitouch")
    Window.set_title("Thing Kiosk")
    return Window


def _load_no_styles() -> None:
    """Kivy would spend a sixth of its start on the styles of widgets that we never use."""
    import kivy.resources  # which must see the real folder

    real, kivy.kivy_data_dir = kivy.kivy_data_dir, str(Path(__file__).parent)
    try:
        import kivy.lang  # it reads our empty style.kv
    finally:
        kivy.kivy_data_dir = real


def _has_multitouch() -> bool:
    """A single-touch panel or a tablet reaches us as a mouse instead."""
    masks = Path("/sys/class/input").glob("event*/device/capabilities/abs")
    words = (mask.read_text().split() for mask in masks)
    return any(
        int("".join(w.zfill(16) for w in mask), 16) >> _ABS_MT_POSITION_X & 1 for mask in words
    )

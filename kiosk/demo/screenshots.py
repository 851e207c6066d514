"""Pictures of the screens, one of each kind."""

import re
from enum import Enum
from pathlib import Path

from kiosk.engine.clock import Clock
from kiosk.engine.views import View
from kiosk.errors import BadInput
from kiosk.screens.backend.window import Window

_SHOWN_IN_WORDS = ("title", "heading", "eyebrow", "tab", "mode", "side", "asking")


class Screenshots:
    """Saves a picture of each kind of screen, once its caption is up."""

    def __init__(self, window: Window, clock: Clock, folder: Path) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"--shots: {folder} can't be made: {error.strerror}") from None
        self._window = window
        self._clock = clock
        self._folder = folder
        self._taken: set[str] = set()

    def see(self, view: View) -> None:
        if screen_name(view) not in self._taken:
            self._clock.call_at(self._clock.time() + 0.05, lambda: self._shoot(view))

    def _shoot(self, view: View) -> None:
        if view == self._window.view and screen_name(view) not in self._taken:
            self._taken.add(screen_name(view))
            path = self._folder / f"{len(self._taken):02}-{screen_name(view)}.png"
            self._window.save_picture(path, at_rest=True)
            if not path.exists():
                raise BadInput(f"--shots: {path} can't be written")


def screen_name(view: View) -> str:
    """Names a screen by its kind of view, and by the fields that it `varies_by`."""
    words = [re.sub(r"(?<=.)([A-Z])", r" \1", type(view).__name__)]
    for path in view.varies_by:
        value: object = view
        for field in path.split("."):
            value = getattr(value, field, None)
        if isinstance(value, Enum):
            words.append(value.name)
        elif field == "page":
            words.append(str(value))
        elif value and field in _SHOWN_IN_WORDS:
            words.append(re.sub(r"\d", "", str(value)))
        elif value:
            words.append(field.removeprefix("is_"))
    return "-".join(re.findall(r"[a-z0-9]+", " ".join(words).lower()))

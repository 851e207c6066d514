"""A simulated finger, for the demo. It can touch only what is really on the screen."""

from kiosk.engine.touches import Touch, Typed
from kiosk.screens.backend.sheet import TurnPage
from kiosk.screens.backend.window import Window
from kiosk.screens.geometry import Point

_MOST_PAGES = 20


def touch(window: Window, wanted: Touch) -> None:
    """Finds the target that gives this touch, turning pages as a person would, and taps it."""
    from kivy.base import EventLoop

    for _ in range(_MOST_PAGES):
        targets = {target.does: target for target in (*window.stage.targets, *window.bar.targets)}
        turn = next((does for does in targets if isinstance(does, TurnPage)), None)
        if wanted in targets:
            return tap(targets[wanted].centre)
        if isinstance(wanted, Typed):  # not among the keys on show, so by a real keyboard
            EventLoop.window.dispatch("on_textinput", wanted.letter)
            return None
        if turn:
            window.turn_to(turn.page)  # a tap, with the next in the same instant, would be double
    raise LookupError(f"{type(window.view).__name__} has nothing to touch for {wanted}")


def tap(point: Point) -> None:
    """Dispatches a touch just as Kivy's input providers do."""
    from kivy.base import EventLoop
    from kivy.input.motionevent import MotionEvent

    width, height = EventLoop.window.size
    kind = type("Tap", (MotionEvent,), {})  # Kivy refuses the base class itself
    event = kind("finger", 0, None, is_touch=True, type_id="touch")
    x, y = point[0] / (width - 1), point[1] / (height - 1)
    # A panel reports where it was touched, however the picture on it is turned.
    places = {0: (x, y), 90: (1 - y, x), 180: (1 - x, 1 - y), 270: (y, 1 - x)}
    event.sx, event.sy = places[EventLoop.window.rotation]
    event.profile = ["pos"]
    for stage in ("begin", "end"):
        EventLoop.post_dispatch_input(stage, event)

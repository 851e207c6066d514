"""Shows each page of a view in the real window."""

from kiosk.engine.views import View
from kiosk.screens.backend.sheet import TurnPage


def pages(window, view):
    window.show(View())
    window.show(view)
    while True:
        yield window.stage
        turn = next((t for t in window.stage.targets if isinstance(t.does, TurnPage)), None)
        if not turn or turn.does.page == 0:
            return
        window.turn_to(turn.does.page)

"""Shows a secret ballot in a real window, and prints where the mouse is during it and after it."""

import subprocess

from kiosk.app.loading import import_games
from kiosk.games import games
from kiosk.party.views.channels import SecretBallot
from kiosk.screens.backend.window import Window
from tests.party.table import DAY_ONE, PartyTable


def xdotool(*words):
    subprocess.run(["xdotool", *words], check=True)


if __name__ == "__main__":
    import_games(games())
    ring = PartyTable(*DAY_ONE).party.ring()
    window = Window((800, 480), fullscreen=False, must_be_seen=True)
    window.show(SecretBallot(ring, 1, (2, 3), 2))
    xdotool("mousemove", "50", "60", "getmouselocation")
    window.show(SecretBallot(ring, 2, (1, 3), None))
    xdotool("getmouselocation")

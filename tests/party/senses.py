"""What everyone at the table can sense of a game."""

from dataclasses import replace

from kiosk.party.views.channels import Drum, LapSlot, SecretBallot, Sweep
from kiosk.party.views.night import Taken


def sensed_by_all(table):
    """A private screen can be told from a blank one, but what is on it can't be read."""
    sensed, last_screen = [], None
    for at, kind, what in table.events:
        if kind == "show":
            if isinstance(what, LapSlot):
                what = replace(what, secret=None, picked=())
            elif isinstance(what, SecretBallot):
                what = replace(what, picked=None)
            elif isinstance(what, Drum):
                what = replace(what, allies=len(what.allies), picked=())
            elif isinstance(what, Sweep):  # whose marks give light by their number
                what = replace(what, allies=len(what.allies), chooser=bool(what.chooser))
            elif isinstance(what, Taken):
                what = replace(what, seats=(), guarded=None)
            if what == last_screen:
                continue
            last_screen = what
        elif kind == "phone":  # whose is sent how much; but not what
            what = what[0], len(what[1])
        elif kind == "buzz":  # whose buzzers run, from when and for how long; but not how
            what = sorted(what[0]), what[1]
        sensed.append((at, kind, what))
    return sensed

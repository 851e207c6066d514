"""Recaps of random games, and a table that listens to one."""

from kiosk.engine.recap import linger_or_recap
from kiosk.engine.views import View
from kiosk.party.recap.pages import chapters
from kiosk.party.rules.options import Options
from kiosk.party.views.ending import Flashback
from kiosk.voice.phrases import roll_call
from tests.party.random_play import random_game
from tests.party.table import EVERY_ROLE


class Ending(View):
    pass


def long_names(seats):
    return [f"Bartholomew {chr(65 + n // 26)}{chr(97 + n % 26)}ia" for n in range(seats)]


def outpost(seats):
    return Options(victims=1 + seats // 8, spare_tests=2, roles=EVERY_ROLE, events=True)


def pages_of(seed, names, options=None):
    return chapters(random_game(seed, names, options, may_stop=False), roll_call(names), seed)


def listen(rig, pages):
    """The seconds from the first page to the end of the closing line."""
    rig.run(linger_or_recap(rig.room, Ending(), pages))
    began = next(event.at for event in rig.events if isinstance(event.what, Flashback))
    return rig.room.quiet_since - began

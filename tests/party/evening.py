"""An evening from the home screen on, played by bots."""

from random import Random

from kiosk.games import games
from kiosk.menus.home import home
from kiosk.menus.views import Home
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from tests.rig import NoUpkeep, Rig

FIVE = ["Ann", "Bo", "Cy", "Di", "Ed"]


def evening(store, errands=(), until=Home, times=2, seated=FIVE):
    rig = Rig()
    guests = Guests(rig.clock, rig, BotMinds(Random(1)), seated, errands)
    rig.watchers += [guests.see, lambda view: len(rig.shown(until)) == times and rig.stop()]
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))
    return rig

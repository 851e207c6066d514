"""How long each options screen takes to reach its final odds, beside one bare start."""

import time
from random import Random
from statistics import median

from kiosk.coop.plugin import CoopPlugin
from kiosk.coop.text.offers import FULL_GAME
from kiosk.demo.runner import NAMES
from kiosk.engine.odds import BREATH
from kiosk.engine.touches import Act
from kiosk.party.lobby.seating import Lobby
from kiosk.storage.store import Store
from tests.benchmarks.speed.beside_the_floor import seconds_to_start
from tests.benchmarks.speed.measure import FLOOR, beside
from tests.rig import Rig


def milliseconds(rig, script):
    """The work, and the pauses between its slices, which the rig's clock would skip."""
    slices, ask = [], rig.room.next_touch
    rig.room.next_touch = lambda *given, **how: slices.append(1) or ask(*given, **how)
    began = time.perf_counter()
    rig.run(script)
    shown = [card.odds for card in getattr(rig.view, "cards", [rig.view])]
    assert all(one.is_settled for one in shown)
    return 1000 * (time.perf_counter() - began + BREATH * len(slices))


def odds():
    floor = 1000 * median(seconds_to_start(FLOOR) for _ in range(3))
    rig = Rig()
    took = milliseconds(rig, CoopPlugin({}).start(rig.room, Store(None), Random(1), FULL_GAME))
    beside("co-op's final odds, and a bare start", took, floor, "ms", 1)
    for seats in 7, 12, 30, 60:
        rig, store = Rig(), Store(None)
        store.keep_setting("party.seats", [{"name": name} for name in NAMES[:seats]])
        rig.touches(Act.GO)
        took = milliseconds(rig, Lobby(rig.room, store).run())
        beside(f"every mode's final odds, at {seats} seats", took, floor, "ms", 1)

"""What moves, on real pixels."""

from random import Random

import numpy as np
import pytest

from kiosk.coop.host.tray import DiceTray
from kiosk.coop.rules.numbers import numbers
from kiosk.engine.views import Act, Touch
from kiosk.party import views
from kiosk.party.host.script import host, step
from kiosk.party.rules import Vote
from kiosk.screens.backend import lettering
from kiosk.storage.store import Store
from tests.party.table import DAY_ONE, EVERYTHING, PartyTable
from tests.rig import Rig

RATE = 30  # pictures a second
PATCH = 80  # pixels a side: about 15 mm, which is far less than the eye needs to be hurt by
A_CHANGE = 0.1  # of full white, as in WCAG 2.3.1


def dice():
    rig = Rig()
    rig.touches(*[Touch(Act.PICK, text="roll")] * 40, every=0.1)  # as fast as it will roll
    rig.run(DiceTray(rig.room, Store(None), Random(3), numbers()).run())
    return rig, 0, 4


def tally():
    table = PartyTable(*DAY_ONE, seats=16)
    table.game.play(Vote({seat: 1 + seat % 2 for seat in range(1, 17)}))
    table.perform(step)
    return table, 0, 4


def sweep():
    table = PartyTable(*DAY_ONE, buttons=True, pace=0.8).seat_guests()
    table.stop_at(views.VoteClosed)
    table.perform(host)
    return table, table.time_of("Ann."), 3


def blood_test():
    table = PartyTable(*EVERYTHING[:10]).seat_guests(*EVERYTHING[10:11])
    table.stop_at(views.Finale, lambda view: view.ring.infected == 3)
    table.perform(host)
    return table, next(e.at for e in table.events if isinstance(e.what, views.HotWire)) + 2.5, 4


def recap():
    table = PartyTable(*EVERYTHING)
    table.perform(host)
    return table, next(e.at for e in table.events if getattr(e.what, "arrows", ())) - 1, 4


def film(window, monkeypatch, rig, start, seconds):
    """The light of each patch of the screen, in each picture."""
    shown = [event for event in rig.events if event.kind == "show"]
    now, lights = [0], []
    monkeypatch.setattr(window._projector, "now", lambda: now[0])
    for moment in np.arange(start, start + seconds, 1 / RATE):
        while shown and shown[0].at <= moment:
            event = shown.pop(0)
            if not shown or shown[0].at > moment:
                now[0] = event.at
                window.show(event.what)
        now[0] = moment
        pixels = np.frombuffer(window.pixels()[1], np.uint8).reshape(480, 800, 4)[::4, ::4, :3]
        light = (pixels / 255) ** lettering.GAMMA @ [0.2126, 0.7152, 0.0722]
        lights.append(light.reshape(480 // PATCH, PATCH // 4, 800 // PATCH, -1).mean(axis=(1, 3)))
    return np.array(lights).reshape(len(lights), -1)


def most_flashes_a_second(lights):
    """A flash is a change, and a change back."""
    most = 0
    for patch in lights.T:
        turns, direction, extreme = [], 0, patch[0]
        for frame, light in enumerate(patch):
            if (light - extreme) * direction > 0:
                extreme = light
            elif abs(light - extreme) >= A_CHANGE:
                turns, direction, extreme = [*turns, frame], np.sign(light - extreme), light
        most = max([most, *(sum(0 <= t - turn < RATE for t in turns) / 2 for turn in turns)])
    return most


@pytest.mark.parametrize("scene", [dice, tally, sweep, blood_test, recap])
def test_it_moves_and_nothing_flashes_more_than_three_times_a_second(window, monkeypatch, scene):
    lights = film(window, monkeypatch, *scene())
    assert len(np.unique(lights.round(3), axis=0)) > 2
    assert most_flashes_a_second(lights) <= 3


def test_a_flicker_would_be_found():
    assert most_flashes_a_second((np.arange(60) // 3 % 2 * 0.2).reshape(-1, 1)) == 5

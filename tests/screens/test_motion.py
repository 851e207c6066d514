"""What moves, on real pixels."""

import asyncio
from dataclasses import replace
from random import Random
from weakref import WeakSet

import numpy as np
import pytest

from kiosk.coop.host.dice.tray import DiceTray
from kiosk.coop.rules.numbers import numbers
from kiosk.coop.views import Figure, Mood, Scene, Stage
from kiosk.engine.touches import OnKey
from kiosk.engine.views import View
from kiosk.games import games
from kiosk.menus.views import Home
from kiosk.party.host.script import host, step
from kiosk.party.rules import Infect, Vote
from kiosk.party.views.channels import LapSlot, Purpose, Sweep
from kiosk.party.views.day import HotWire, Talk, Tally, Verdict
from kiosk.party.views.ending import Ending, Finale
from kiosk.party.views.night import Dawn, Dusk, Taken
from kiosk.screens.backend import finger, lettering
from kiosk.screens.backend.double_tap import DoubleTap
from kiosk.storage.store import Store
from tests.party.table import DAY_ONE, EVERYTHING, NO_VOTE, PartyTable
from tests.rig import Rig

RATE = 30  # pictures a second
PATCH = 80  # pixels a side: about 15 mm, which is far less than the eye needs to be hurt by
A_CHANGE = 0.1  # of full white, as in WCAG 2.3.1


def dice():
    rig = Rig()
    rig.touches(*[OnKey("roll")] * 40, every=0.1)  # as fast as it will roll
    rig.run(DiceTray(rig.room, Store(None), Random(3), numbers()).run())
    return rig, 0, 4


def tally():
    table = PartyTable(*DAY_ONE, seats=16)
    table.game.play(Vote({seat: 1 + seat % 2 for seat in range(1, 17)}))
    table.perform(step)
    return table, 0, 4


def sweep():
    table = PartyTable(*DAY_ONE, buttons=True, pace=0.8).seat_guests()
    table.stop_at(Tally)
    table.perform(host)
    return table, table.time_of("Ann."), 3


def blood_test():
    table = PartyTable(*EVERYTHING[:10]).seat_guests(*EVERYTHING[10:11])
    table.stop_at(Finale, lambda view: view.ring.infected == 3)
    table.perform(host)
    return table, next(e.at for e in table.events if isinstance(e.what, HotWire)) + 2.5, 4


def recap():
    table = PartyTable(*EVERYTHING)
    table.perform(host)
    return table, next(e.at for e in table.events if getattr(e.what, "arrows", ())) - 1, 4


def home():
    rig = Rig()
    rig.room.show(Home(games().offers, (), ()))
    return rig, 0, 2


def dusk_to_dawn():
    table = PartyTable(*DAY_ONE, NO_VOTE).seat_guests(Infect(3))
    table.stop_at(Talk)
    table.perform(host)
    return table


def dusk():
    return from_the_first(dusk_to_dawn(), Dusk)


def dawn():
    return from_the_first(dusk_to_dawn(), Dawn)


def ending():
    table = PartyTable(*EVERYTHING)
    table.perform(host)
    return from_the_first(table, Ending)


def a_fight():
    rig, crew = Rig(), (Figure(1, "Pilot", "P", True),)
    rig.room.show(Scene(Stage.STRIKE, Mood.TENSE, "Radio", crew, strength=2))
    rig.at(1.5, rig.room.show, Scene(Stage.STRIKE, Mood.GOOD, "It is driven off", crew))
    rig.run(asyncio.sleep(2))
    return rig, 0, 3


def from_the_first(rig, kind):
    return rig, next(e.at for e in rig.events if isinstance(e.what, kind)) - 0.2, 3.5


def film(window, monkeypatch, rig, start, seconds, luck=0):
    """The light of each patch of the screen, in each picture."""
    shown = [event for event in rig.events if event.kind == "show"]
    now, lights = [0], []
    monkeypatch.setattr(window._projector, "now", lambda: now[0])
    window._projector._luck = luck  # which would go by the tests before this one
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


@pytest.mark.parametrize(
    "scene", [dice, tally, sweep, blood_test, recap, home, dusk, dawn, ending, a_fight]
)
def test_it_moves_and_nothing_flashes_more_than_three_times_a_second(window, monkeypatch, scene):
    lights = film(window, monkeypatch, *scene())
    assert len(np.unique(lights.round(3), axis=0)) > 2
    assert most_flashes_a_second(lights) <= 3


@pytest.mark.parametrize("scene", [dice, home, dusk, blood_test, ending])
def test_when_calm_the_picture_changes_only_with_the_view(window, monkeypatch, scene):
    rig, start, _ = scene()
    shown = sum(e.kind == "show" and start < e.at <= start + 0.7 for e in rig.events)
    window.calm(True)
    try:
        lights = film(window, monkeypatch, rig, start, 0.7)
    finally:
        window.calm(False)
    assert len(np.unique(lights, axis=0)) <= 1 + shown


def test_the_snow_rests_while_home_is_dimmed(window, monkeypatch):
    monkeypatch.setattr(window._projector, "now", lambda: 1)
    window.show(Home(games().offers, (), ()))
    window.dim(True)
    was_moving = window.stage.is_moving
    window.dim(False)
    assert (was_moving, window.stage.is_moving) == (False, True)


def test_the_creature_is_never_twice_the_same(window):
    [verdict, *_] = [view for view in blood_test()[0].shown(Verdict) if view.infected]
    pictures = set()
    for _ in range(12):
        window.show(View())
        window.show(verdict)
        pictures.add(window.pixels()[1])
    assert len(pictures) == 12


def test_the_sun_sets_once_though_a_phone_comes_and_goes(window, monkeypatch):
    view, now = dusk()[0].shown(Dusk)[0], [0]
    monkeypatch.setattr(window._projector, "now", lambda: now[0])
    window.show(View())
    window.show(view)
    now[0] = 10
    dark = window.pixels()
    window.show(replace(view, missing=(1,)))
    window.show(view)
    assert window.pixels() == dark


def test_no_trace_of_a_secret_lingers_into_the_next_screen(window, monkeypatch):
    shown = dusk_to_dawn().all("show")
    secrets = [view for view in shown if isinstance(view, LapSlot | Taken)]
    after = next(view for view in shown if isinstance(view, Talk))
    monkeypatch.setattr(window._projector, "now", lambda: 0)

    def first_picture_after(view):
        window.show(view)
        window.show(after)
        return window.pixels()[1]

    assert len({*map(first_picture_after, secrets)}) == 1
    assert first_picture_after(shown[0]) != first_picture_after(secrets[0])  # which dissolves


def test_a_flicker_would_be_found():
    assert most_flashes_a_second((np.arange(60) // 3 % 2 * 0.2).reshape(-1, 1)) == 5


def test_the_answer_to_a_touch_is_a_cut_and_not_a_dissolve(window, monkeypatch):
    talk = dusk_to_dawn().shown(Talk)[0]
    monkeypatch.setattr(window._projector, "now", lambda: 0)
    monkeypatch.setattr(window, "_double_tap", DoubleTap(lambda: 0))

    def first_picture(*, is_touched):
        window.show(Home(games().offers, (), ()))
        if is_touched:
            finger.tap((1, 1))
        window.show(talk)
        return window.pixels()

    dissolving, cut = first_picture(is_touched=False), first_picture(is_touched=True)
    window._projector.come_to_rest()
    assert dissolving != cut == window.pixels()


def test_the_largest_ring_is_not_drawn_anew_for_each_name_of_a_sweep(window):
    ring = PartyTable(*DAY_ONE, seats=60).party.ring()
    window.show(Sweep(ring, Purpose.VOTE))
    kept = WeakSet(part for part, _ in window.stage._parts)
    window.show(Sweep(ring, Purpose.VOTE, seat=7))
    assert len([part for part, _ in window.stage._parts if part not in kept]) < 5

"""Every screen, drawn for real."""

import asyncio
import itertools
import math
from types import SimpleNamespace

import numpy as np
import pytest

from hardware import keys
from kiosk.coop import views as coop_views
from kiosk.demo import subject
from kiosk.dimmer import Dimmer
from kiosk.party import views
from kiosk.party.views import Drum, Look, Seat, Taken
from kiosk.screens import lettering
from kiosk.screens.geometry import contains
from kiosk.screens.party.ring import facing
from kiosk.screens.sheet import TurnPage, draw
from kiosk.screens.theme import CAPTION_HEIGHT, SMALLEST_TARGET
from kiosk.views import Act, Bench, Faults, Home, Keyboard, Offer, Touch, View
from tests.rig import Rig
from tests.window import gallery

NOTHING_IS_SAID = (Bench, Faults, Keyboard, views.SeatMenu)


def pages(window, view):
    window.show(View())
    window.show(view)
    while True:
        yield window.stage
        turn = next((t for t in window.stage.targets if isinstance(t.does, TurnPage)), None)
        if not turn or turn.does.page == 0:
            return
        window._touch_at(turn.centre)


def check_sheet(sheet, what):
    for written in sheet.written:
        assert written.fits, (what, written)
        assert written.size >= 11, (what, written)
    for target in sheet.targets:
        x, y = target.centre
        assert sheet.target_at(target.centre) is target, (what, "is covered", target.does)
        assert all(-4 <= px <= 804 and -4 <= py <= 484 for px, py in target.outline), what
        reach = SMALLEST_TARGET / 2
        rim = [(x + reach * math.cos(a), y + reach * math.sin(a)) for a in range(7)]
        assert all(contains(target.outline, point) for point in rim), (
            what,
            "is small",
            target.does,
        )


def check_gallery(window, module, seen, captions):
    for view in seen:
        for sheet in pages(window, view):
            check_sheet(sheet, subject(view))
            if not isinstance(view, NOTHING_IS_SAID):
                under = [
                    t.does
                    for t in sheet.targets
                    if t.centre[1] < CAPTION_HEIGHT and t.centre[0] > 66
                ]
                assert under == [], (subject(view), "would lie under the caption")
    for caption in captions:
        window.caption(caption)
        check_sheet(window.bar, "the caption")
    assert {type(view) for view in seen} >= {
        k for k in draw.registry if k.__module__ == module.__name__
    }


def light(window):
    """What the panel gives off, where 1 is every pixel at full white."""
    _, pixels = window.pixels()
    return ((np.frombuffer(pixels, np.uint8).reshape(-1, 4)[:, :3] / 255) ** lettering.GAMMA).mean()


@pytest.mark.parametrize("seats", [5, 12, 16, 30, 60])
def test_on_every_party_screen_the_text_fits_and_targets_are_9_mm(window, seats):
    check_gallery(window, views, *gallery.party_gallery(seats))


def test_on_every_coop_screen_the_text_fits_and_targets_are_9_mm(window):
    check_gallery(window, coop_views, *gallery.coop_gallery())


@pytest.mark.parametrize("seats", [5, 12, 17, 30])
def test_a_secret_screen_gives_the_same_light_whatever_is_on_it(window, seats):
    ring = [Seat(number, name) for number, name in enumerate(gallery.names(seats), 1)]
    victims = [*ring[:4], Seat(9, "i"), Seat(9, "M" * 7), Seat(9, "Bartholomew Bobb")]
    families = [
        [Taken(victim) for victim in victims],
        [Drum(tuple(ring), p) for p in (None, 1, seats)],
    ]
    for seat in ring[0], ring[seats // 4]:
        sides = [(None, None), (False, None), (True, None), *((True, v) for v in victims)]
        families.append([Look(seat, seats, side, taken, (), None) for side, taken in sides])
        others = tuple(other for other in ring if other != seat)
        picks = itertools.product([False, True], [None, others[0].number, seats])
        families.append([Look(seat, seats, side, None, others, pick) for side, pick in picks])
    for family in families:
        lights = [light(window) for view in family for _ in pages(window, view)]
        assert max(lights) / min(lights) < 1.02, family[0]


def test_a_private_screen_faces_its_seat():
    assert [facing(seat, 8) for seat in (1, 3, 5, 7)] == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("name", "font"), [("Zoë", "Fjalla"), ("Жора", "DejaVu"), ("李雷", "Droid"), ("🐧", "Symbola")]
)
def test_any_name_finds_a_font(name, font):
    [(path, _)] = lettering.fonts_for(name, lettering.Face.DISPLAY)
    assert font in path


def test_the_window_reports_every_key_by_its_name_in_the_config_and_joystick_buttons_too(window):
    from kivy.core.window import Keyboard as Keys
    from kivy.core.window import Window

    seen, names = [], [*keys.NAMED, *keys._SINGLE]
    window.on_key = lambda *moved: seen.append(moved)
    for name in names:
        Window.dispatch("on_key_up", Keys.keycodes[name], 0)
    Window.dispatch("on_joy_button_down", 1, 2)
    assert seen == [*((name, False) for name in names), (keys.key_name("joy2.3"), True)]


def test_a_touch_on_a_dimmed_screen_only_wakes_it(window, monkeypatch):
    rig, touched = Rig(), []
    dimmer = Dimmer(rig.clock, window.dim)
    monkeypatch.setattr(window, "wakes", dimmer.wake)
    monkeypatch.setattr(window, "on_touch", touched.append)
    view = Home((Offer("Party game", ""),), None, ("A fault",))
    window.show(view)
    bright, dimmer.after = light(window), 60
    dimmer.see(view)
    rig.run(asyncio.sleep(61))
    assert light(window) < bright / 10
    for expected in [], [Touch(Act.GO)]:
        window._touch_down(
            None, SimpleNamespace(pos=window.stage.targets[0].centre, is_mouse_scrolling=False)
        )
        assert (touched, light(window)) == (expected, bright)

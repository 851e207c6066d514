"""The window, and the light of the screens that hold a secret."""

import asyncio
import itertools
import os
from types import SimpleNamespace

import numpy as np
import pytest

from hardware import keys
from kiosk.app.dimmer import Dimmer
from kiosk.engine.touches import Act, OnItem
from kiosk.engine.views import Offer
from kiosk.language.letters.typefaces import Typeface
from kiosk.language.messages import ENGLISH, _
from kiosk.menus.keyboard import ask_name
from kiosk.menus.views import Faults, Home, Keyboard
from kiosk.party.text.roles import ROLES
from kiosk.party.views.channels import Drum, LapSlot, Purpose, Secret, Sweep
from kiosk.party.views.common import Ring, Seat
from kiosk.party.views.day import Tallies, VoteCount
from kiosk.party.views.night import EyesShut, Taken
from kiosk.screens.backend import display, input_wakeup, lettering, sdl
from kiosk.screens.backend.double_tap import DoubleTap
from kiosk.screens.party.ring import facing
from tests.locale.every import OTHERS
from tests.rig import Rig
from tests.screens import gallery
from tests.screens.pages import pages

A_HOME = Home((Offer("party", "Party game", ""),), (), ())


def light(window):
    """What the panel gives off, where 1 is every pixel at full white."""
    _, pixels = window.pixels()
    return ((np.frombuffer(pixels, np.uint8).reshape(-1, 4)[:, :3] / 255) ** lettering.GAMMA).mean()


@pytest.mark.parametrize(
    ("seats", "language", "is_upright"),
    [
        *((seats, ENGLISH, False) for seats in (5, 12, 17, 30)),
        *((12, other, False) for other in OTHERS),
        (12, ENGLISH, True),
    ],
    ids=lambda value: getattr(value, "code", value),
)
def test_a_secret_screen_gives_the_same_light_whatever_is_on_it(
    window, monkeypatch, seats, language, is_upright
):
    monkeypatch.setattr(window, "is_upright", is_upright)
    monkeypatch.setattr(window, "language", language)
    ring = [Seat(number, name) for number, name in enumerate(gallery.names(seats), 1)]
    victims = [*ring[:4], Seat(9, "i"), Seat(9, "M" * 7), Seat(9, "Bartholomew Bobb")]
    victims += [Seat(9, name) for name in ("민준", "محمد عبد الله", "น้ำผึ้ง")]
    most = min(seats // 4, 7)
    groups = [(), *((victim,) for victim in victims), tuple(ring[:most]), tuple(ring[-most:])]
    marks = [(), (2,), (2, 3, 4), tuple(range(2, seats))]
    medic = (_("You are the Medic."), _("{name} is infected.", name="W" * 16))
    roles = [
        ((), ()),
        *(((text.you_are,), text.picture) for text in ROLES.values()),
        (medic, ROLES["medic"].picture),
    ]
    began = _("It began with {name}.", name="W" * 16)
    traitor = ROLES["sympathiser"]
    roles.append(((traitor.you_are, _("You win with the infected."), began), traitor.picture))
    families = [
        [Taken((victim,)) for victim in victims],
        [
            Taken(group, guarded, True)
            for group in groups
            for guarded in (None, ring[3])
            if group or guarded
        ],
    ]
    for seat in ring[0], ring[seats // 4]:
        sides = [None, Secret(False), Secret(True), *(Secret(True, (v,)) for v in victims)]
        sides += [Secret(True, group, *role) for group in groups[-2:] for role in roles]
        families.append([LapSlot(seat, seats, side) for side in sides])
        others = tuple(other for other in ring if other != seat)
        secrets = [Secret(False, task=text.task_for(2)) for text in ROLES.values() if text.task]
        secrets += [Secret(True, allies=allies, task=_("Back")) for allies in marks]
        picks = itertools.product(secrets, [(), (others[0].number,), (others[0].number, seats)])
        families.append([LapSlot(seat, seats, secret, others, 2, pick) for secret, pick in picks])
    for family in families:
        lights = [light(window) for view in family for _page in pages(window, view)]
        assert max(lights) / min(lights) < 1.02, family[0]


@pytest.mark.parametrize("is_upright", [False, True])
def test_the_marks_on_a_nights_ring_give_the_same_light_wherever_they_are(
    window, monkeypatch, is_upright
):
    monkeypatch.setattr(window, "is_upright", is_upright)
    ring = Ring(tuple(Seat(n, name) for n, name in enumerate(gallery.names(9), 1)), 1, 3)
    packs = (1, 2, 3), (4, 7, 9)
    sweeps = [Sweep(ring, Purpose.VICTIM, 4, allies, chooser=allies[1]) for allies in packs]
    drums = [Drum(ring, allies, 2, picked) for allies in packs for picked in ((), (5,), (8, 6))]
    for family in sweeps, drums:
        lights = [light(window) for view in family for _page in pages(window, view)]
        assert max(lights) / min(lights) < 1.02


def test_a_name_with_many_ballots_has_one_bar_and_one_count(window):
    voters = tuple(f"P{n}" for n in range(10))
    window.show(Tallies("Day 1 vote", (VoteCount(Seat(1, "Ann"), 10, voters),), 1, 1))
    written = [line.text for line in window.stage.written]
    assert (written.count("10"), written.count("Ann"), "P9" in " ".join(written)) == (1, 1, True)


def test_a_private_screen_faces_its_seat():
    assert [facing(seat, 8) for seat in (1, 3, 5, 7)] == [0, 1, 2, 3]


def test_the_window_reports_every_key_by_its_name_in_the_config_and_joystick_buttons_too(window):
    from kivy.core.window import Keyboard as Keys
    from kivy.core.window import Window

    seen, names = [], [*keys.NAMED, *keys._SINGLE]
    window.on_key = lambda *moved: seen.append(moved)
    for name in names:
        Window.dispatch("on_key_up", Keys.keycodes[name], 0)
    Window.dispatch("on_joy_button_down", 1, 2)
    assert seen == [*((name, False) for name in names), (keys.key_name("joy2.3"), True)]


@pytest.mark.parametrize(
    ("view", "key", "held", "leaves"),
    [
        (A_HOME, "f2", ["ctrl", "alt", "numlock"], True),
        (A_HOME, "f2", ["ctrl"], False),
        (A_HOME, "f1", ["ctrl", "alt"], False),  # an encoder's buttons, all mashed
        (EyesShut(), "f2", ["ctrl", "alt"], False),
    ],
)
def test_ctrl_alt_and_a_function_key_ask_for_a_terminal_at_home_alone(
    window, monkeypatch, view, key, held, leaves
):
    from kivy.core.window import Keyboard as Keys
    from kivy.core.window import Window

    monkeypatch.setattr(window, "seat_keys", ["lctrl", "alt", "f1"])
    monkeypatch.setattr(window, "on_touch", (touches := []).append)
    window.show(view)
    Window.dispatch("on_key_down", Keys.keycodes[key], 0, None, held)
    assert touches == [Act.TERMINAL] * leaves


def test_a_key_that_is_a_seats_button_types_nothing_and_the_keyboard_says_why(window, monkeypatch):
    from kivy.core.window import Keyboard as Keys
    from kivy.core.window import Window

    def press(key):
        Window.dispatch("on_key_down", Keys.keycodes[key], 0, "", [])
        if len(key) == 1:
            Window.dispatch("on_textinput", key)

    rig = Rig()
    rig.watchers.append(window.show)
    monkeypatch.setattr(window, "seat_keys", ["a", "enter"])
    monkeypatch.setattr(window, "on_touch", rig.touch)
    for at, key in enumerate(["k", "a", "i", "enter", "a", "m"], 1):
        rig.at(at, press, key)
    assert rig.run(ask_name(rig.room, Keyboard("Seat 1"), (), ())) is None
    assert rig.view.text == "kim"
    assert any("The A key is a seat's button" in line.text for line in window.stage.written)


def test_the_picture_turns_with_the_touches_from_any_rotation_to_any_other(window):
    from kivy.core.window import Window

    def picture(*turns):
        for degrees in turns:
            Window.dispatch("on_draw")
            window.rotate(degrees)
        assert Window.canvas.needs_redraw
        return window.pixels()[1]

    window.show(Faults(("A fault",)))
    try:
        assert picture(90, 270) == picture(0, 270) != picture(0, 90)
        assert picture(0, 180) == picture(90, 180) != picture(90, 0)
    finally:
        window.rotate(0)


@pytest.mark.parametrize(("degrees", "place"), [(0, (0.5, 0.81)), (180, (0.5, 0.19))])
def test_a_finger_that_sdl_reports_is_one_touch(window, monkeypatch, degrees, place):
    from kivy.base import EventLoop

    touched = []
    monkeypatch.setattr(window, "on_touch", touched.append)
    monkeypatch.setattr(window, "_double_tap", DoubleTap(itertools.count().__next__))
    if not sdl._watches:
        sdl.watch_fingers(display._pass_on_a_touch)
    window.show(Faults(()))
    window.rotate(degrees)
    event = bytes(sdl._FingerEvent(sdl._FINGER_DOWN, 0, 1, 1, *place)).ljust(56, b"\0")
    sdl._library().SDL_PushEvent(event)
    EventLoop.dispatch_input()
    window.rotate(0)
    assert touched == [Act.BACK]


def test_a_touch_on_a_dimmed_screen_only_wakes_it(window, monkeypatch):
    rig, touched = Rig(), []
    dimmer = Dimmer(rig.clock, window.dim)
    monkeypatch.setattr(window, "wakes", dimmer.wake)
    monkeypatch.setattr(window, "on_touch", touched.append)
    view = Home((Offer("party", "Party game", ""),), (), ("A fault",))
    window.show(view)
    bright, dimmer.after = light(window), 60
    dimmer.see(view)
    rig.run(asyncio.sleep(61))
    assert light(window) < bright / 10
    monkeypatch.setattr(window, "_double_tap", DoubleTap(rig.clock.time))
    for wait, expected in (0, []), (0.3, []), (1, [OnItem(0)]):
        rig.run(asyncio.sleep(wait))
        window._touch_down(
            None, SimpleNamespace(pos=window.stage.targets[0].centre, is_mouse_scrolling=False)
        )
        assert (touched, light(window)) == (expected, bright)


async def test_on_the_console_a_device_that_comes_late_wakes_the_frame_loop(tmp_path, monkeypatch):
    monkeypatch.setattr(input_wakeup, "_LOOK_EVERY", 0)
    monkeypatch.setattr(input_wakeup, "DEVICES", tmp_path)
    monkeypatch.setattr(input_wakeup.sdl, "video_driver", lambda: "kmsdrm")
    monkeypatch.setattr(input_wakeup.sdl, "x_connection", lambda: None)
    rung = asyncio.Event()
    with input_wakeup.wake_on_input(rung.set) as has_one:
        os.mkfifo(tmp_path / "event3")
        device = os.open(tmp_path / "event3", os.O_RDWR)
        os.write(device, bytes(24))
        await rung.wait()
        os.close(device)
    assert has_one


@pytest.mark.parametrize("name", ["[b]Al", "[size=90]A", "<break/>", "&bl;", "<b>Ж</b>"])
def test_a_name_that_looks_like_markup_is_drawn_letter_for_letter(window, name):
    drawn = lettering.letter(name, Typeface.TEXT, 40)
    apart = sum(lettering.width(letter, Typeface.TEXT, 40) for letter in name)
    assert drawn.width == pytest.approx(apart, rel=0.1)

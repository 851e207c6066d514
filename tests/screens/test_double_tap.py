"""Double taps on the real window, with the real hosts behind it on a virtual clock."""

from contextlib import contextmanager
from random import Random

import pytest

from kiosk.demo.screenshots import screen_name
from kiosk.engine import odds
from kiosk.engine.touches import Act, Flip, OnUnfinished, Typed
from kiosk.engine.views import Confirm, View
from kiosk.games import games
from kiosk.menus.home import home
from kiosk.menus.keyboard import ask_name
from kiosk.menus.views import Keyboard
from kiosk.party.views.common import PartyAct
from kiosk.party.views.pause import PauseMenu
from kiosk.screens.backend import finger
from kiosk.screens.backend.double_tap import DoubleTap
from tests.party.table import DAY_ONE, PartyTable
from tests.rig import NoUpkeep, Rig
from tests.screens import gallery

GAPS = (0.1, 0.2, 0.3, 0.4, 0.5)
TO_READ = 0.27  # after a screen comes up
SHARES = 3
MANY_KEYS = 5  # from which a screen has only every third one tried


@contextmanager
def on_the_window(window, rig):
    """Gives the touches that the window then passes on, each with the scene that it was in."""
    passed = []

    def pass_on(touch):
        passed.append((rig.view.scene, touch))
        rig.room.on_touch(touch)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(window, "_double_tap", DoubleTap(rig.clock.time))
        patch.setattr(window, "on_touch", pass_on)
        yield passed


def keys(window):
    return [*window.stage.targets, *window.bar.targets]


def places(window, tours):
    """For each kind of screen that stays up to be touched: the quickest way there, and its keys."""
    found = {}
    for tour in tours:
        shows = [event for event in gallery.perform(tour).events if event.kind == "show"]
        ends = [event.at for event in shows[1:]] + [float("inf")]
        for number, ((at, _, view), end) in enumerate(zip(shows, ends, strict=True)):
            if end - at > TO_READ and number < found.get(screen_name(view), (1e9,))[0]:
                found[screen_name(view)] = number, tour, at + TO_READ, view
    for _, tour, at, view in found.values():
        window.show(View())
        window.show(view)
        yield tour, at, view, [key.centre for key in keys(window)]


def tap(window, tour, at, point, gaps):
    """What reached the room, and what is then in the store for good."""

    def take_over():
        rig.has_hands, rig.watchers = False, [window.show]
        window.show(View())
        window.show(rig.view)
        finger.tap(point)

    rig, script = tour()
    rig.at(at, take_over)
    for gap in gaps:
        rig.at(at + gap, finger.tap, point)
    rig.at(at + 1, rig.stop)
    with on_the_window(window, rig) as passed:
        rig.run(script)
    tables = "SELECT id, open FROM games", "SELECT * FROM moves", "SELECT name FROM players"
    return passed, [rig.store.run(query) for query in tables]


@pytest.mark.parametrize("share", [0])  # range(SHARES) tries every screen, in three more minutes
@pytest.mark.parametrize(
    "tours", [gallery.party_tours(5), gallery.coop_tours()], ids=["party", "co-op"]
)
def test_no_second_tap_on_a_key_answers_another_question_or_changes_a_game(
    window, tours, share, monkeypatch
):
    """A tap that is dropped changes nothing, so each after it is a second tap too."""
    monkeypatch.setattr(odds, "GAMES", 0)  # each tap starts its tour again, options and all
    tried = 0
    for n, (tour, at, view, points) in enumerate(list(places(window, tours))[share::SHARES]):
        for point in points[n % 3 :: 3] if len(points) > MANY_KEYS else points:
            passed, stored = tap(window, tour, at, point, GAPS)
            tried += len(passed) > 0
            if len(passed) > 1:
                (scene, first), *later = passed
                for then, touch in later:
                    is_same_key = then == scene and (
                        touch == first or type(touch) is type(first) is not Act
                    )
                    assert is_same_key or isinstance(touch, Flip), (screen_name(view), first, touch)
                assert stored == tap(window, tour, at, point, ())[1], (screen_name(view), first)
    assert tried > 30


def at_the_pause_menu(window, store):
    rig = PartyTable(*DAY_ONE, store=store)
    rig.watchers.append(window.show)
    rig.touches(OnUnfinished(0))
    return rig, home(rig.room, store, Random(1), games(), NoUpkeep())


@pytest.mark.parametrize(
    ("taps", "drawing_takes", "ends"),
    [((0, 0.7), 0, True), ((0, 0.4, 0.8, 1.2), 0, False), ((0, 0.3), 2, False)],
    ids=["one after the other", "a run of taps", "behind a slow frame"],
)
def test_only_a_tap_of_its_own_ends_a_game(window, store, taps, drawing_takes, ends):
    from kivy.base import EventLoop

    def draw(view):
        if isinstance(view, Confirm):
            rig.clock._selector.clock.advance(drawing_takes)
            EventLoop.window.dispatch("on_flip")

    rig, script = at_the_pause_menu(window, store)
    rig.when(Confirm, lambda: draw(rig.view), after=0)
    for at in taps:
        rig.at(3 + at, finger.tap, (600, 480 - 359))  # End the game, on both screens
    with on_the_window(window, rig) as passed:
        rig.run(script)
    assert passed[0] == (PauseMenu, PartyAct.GIVE_UP)
    assert (store.open_games() == []) == ends


def test_fast_typing_loses_no_letter_and_a_double_tap_on_a_name_seats_one_player(window):
    async def ask_twice():
        view, remembered = Keyboard("Seat 1", offers_next=True), ["Bo", "Cy"]
        for _ in range(3):
            name, _ = await ask_name(rig.room, view, seated, remembered)
            seated.append(name)

    rig, seated = Rig(), []
    rig.watchers.append(window.show)
    touches = [Typed(letter) for letter in "Aallmm"]
    touches += [Act.ERASE] * 2 + [Typed("l"), Act.GO]
    for number, touch in enumerate(touches):
        rig.at(1 + number * 0.08, finger.touch, window, touch)
    for at in 3, 3.3:
        rig.at(at, finger.tap, (80, 480 - 128))
    with on_the_window(window, rig):
        rig.run(ask_twice())
    assert seated == ["Aalll", "Bo"]

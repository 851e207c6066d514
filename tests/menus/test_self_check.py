"""The check of a new box, as a maker goes through it."""

from random import Random

import pytest

from kiosk.engine.settings import Setting
from kiosk.engine.touches import Act
from kiosk.games import games
from kiosk.menus import self_check, settings
from kiosk.menus.home import home
from kiosk.menus.views import CheckButtons, CheckQuestion, CheckResult, CheckTouch, Home
from kiosk.storage.store import Store
from tests.party.table import PartyTable
from tests.rig import NoUpkeep, Rig

TO_REACT, TO_LISTEN, A_BUTTON = 1.5, 4, 2


class Maker(Rig, NoUpkeep):
    """At a box with a jack, a port that can't be opened, and a speaker."""

    def __init__(self, seats=12, *, hears="jack", aim=Act.GO, dead=(), feels=True, faults=()):
        super().__init__(seats, buzzers=True)
        self.store, self.device = Store(None), "jack"
        self._hears, self._aim, self._feels = hears, aim, feels
        self._to_press = [seat for seat in range(1, seats + 1) if seat not in dead]
        self._is_missing_some, self._wiring_faults, self._scene = bool(dead), faults, None
        self.watchers.append(self._answer)
        self.touches(Act.CHECK)

    @property
    def is_new(self):
        return self_check.is_due(self.store)

    async def check(self):
        def play_on(device):
            self.device = device if device in ("jack", "speaker") else "jack"

        devices = {None: "", "jack": "", "HDMI": "", "speaker": ""}
        output = Setting(settings.KEY, "output", "", devices, apply=play_on)
        check = self_check.SelfCheck
        await check(self.room, self.store, output, lambda: self.device, self._wiring_faults).run()

    def script(self):
        return home(self.room, self.store, Random(1), games(), self)

    def findings(self):
        self.run(self.script())
        return {finding.part: (finding.works, finding.detail) for finding in self.view.findings}

    def _answer(self, view):
        is_new, self._scene = view.scene != self._scene, view.scene
        if is_new and isinstance(view, CheckQuestion):
            is_yes = self.device == self._hears if "sound" in view.heading else self._feels
            self.touches(Act.GO if is_yes and view.can_be_yes else Act.NO, every=TO_LISTEN)
        elif is_new and isinstance(view, CheckTouch) and self._aim:
            self.touches(*[self._aim] * (1 if self._aim is Act.GO else 2), every=TO_REACT)
        elif is_new and isinstance(view, CheckButtons):
            for turn, seat in enumerate(self._to_press, 1):
                self.clock.call_later(turn * A_BUTTON, self.button, seat, True)
                self.clock.call_later(turn * A_BUTTON + 0.2, self.button, seat, False)
            if self._is_missing_some:
                self.touches(Act.NO, every=(len(self._to_press) + 1) * A_BUTTON)


def test_a_box_of_twelve_seats_is_checked_in_under_a_minute_and_offers_it_no_more():
    maker = Maker()
    assert {works for works, _ in maker.findings().values()} == {True}
    assert maker.events[-1].at < 60
    assert [list(pulses) for pulses, _ in maker.all("buzz") if pulses] == [
        [f"b{seat}"] for seat in range(1, 13)
    ]
    assert (maker.shown(Home)[0].offers_check, maker.is_new) == (True, False)


def test_a_box_that_has_been_played_is_not_new_but_can_be_checked_from_hardware():
    maker = Maker(0)
    PartyTable(store=maker.store)
    maker.at(0.5, maker.touch, Act.HARDWARE)
    assert maker.findings()["Buttons"][0] is None
    assert not maker.shown(Home)[0].offers_check


@pytest.mark.parametrize(("hears", "kept"), [("speaker", "speaker"), ("nothing", None)])
def test_each_sound_device_is_tried_and_only_one_that_is_heard_is_kept(hears, kept):
    maker = Maker(0, hears=hears)
    assert maker.findings()["Sound"][0] == bool(kept)
    assert [view.detail for view in maker.shown(CheckQuestion)] == [
        "Playing on jack.",
        "Playing on speaker.",
    ]
    assert (settings.chosen(maker.store).get("output"), maker.device) == (kept, kept or "jack")


@pytest.mark.parametrize(
    ("trouble", "part", "fix"),
    [
        ({"hears": "nothing"}, "Sound", "Switch the speaker on"),
        ({"aim": Act.NO}, "Touch", "take any rotation out"),
        ({"aim": None}, "Touch", "check the panel's cable"),
        ({"dead": [2, 5]}, "Buttons", "Not heard: b2 and b5. Check"),
        ({"faults": ["GPIO5 can't be opened"]}, "Buttons", "GPIO5 can't be opened"),
        ({"feels": False}, "Buzzers", "the motors' own supply"),
    ],
    ids=str,
)
def test_what_fails_is_named_with_its_fix(trouble, part, fix):
    found = (maker := Maker(**trouble)).findings()
    assert maker.is_new  # so the home screen goes on offering the check
    assert [name for name, (works, _) in found.items() if not works] == [part]
    assert fix in found[part][1]


def test_a_stuck_button_is_told_from_a_dead_one():
    maker = Maker(3, dead=[2])
    maker.button(2, True)
    assert maker.findings()["Buttons"] == (False, "Stuck down: b2. Look for a short to ground.")


def test_stopping_leaves_the_sound_as_it_was_and_the_offer_standing():
    maker = Maker(0, hears="speaker")
    maker.when(CheckQuestion, maker.touch, Act.BACK, where=lambda view: view.attempt)
    maker.when(
        CheckQuestion, setattr, maker, "has_hands", False, after=2, where=lambda v: v.attempt
    )
    maker.run(maker.script())
    assert (maker.device, maker.view.offers_check, maker.shown(CheckResult)) == ("jack", True, [])

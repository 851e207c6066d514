"""The check of a new box, as a maker goes through it."""

import pytest

from kiosk.engine.touches import Act
from kiosk.menus import settings
from kiosk.menus.views import CheckQuestion, CheckResult, Home
from tests.menus.maker import Maker
from tests.party.table import PartyTable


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

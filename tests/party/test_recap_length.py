"""The recap that tells itself is short, and the whole story is there for the asking."""

import asyncio

import pytest

from kiosk.engine.recap import LONGEST_UNASKED, MORE_TO_TELL, WHAT_NEXT, linger_or_recap
from kiosk.engine.touches import Act
from kiosk.party.recap.pages import chapters
from kiosk.party.rules import FirstInfected, Infect, Leave, Options
from kiosk.party.views.ending import Flashback
from kiosk.voice.phrases import roll_call
from tests.party.random_play import record_of
from tests.party.recaps import Ending, listen, long_names, outpost, pages_of
from tests.rig import Rig


def voiced(seconds_a_letter):
    rig = Rig()
    usual = rig.length
    rig.length = lambda parts: usual(parts) * seconds_a_letter / 0.05
    return rig


@pytest.mark.parametrize("seconds_a_letter", [0.05, 0.12])
@pytest.mark.parametrize("seats", [5, 7, 16, 30, 60])
def test_it_keeps_to_its_limit_with_long_names_and_a_slow_voice(seats, seconds_a_letter):
    for seed in range(3):
        rig = voiced(seconds_a_letter)
        assert listen(rig, pages_of(seed, long_names(seats))) <= LONGEST_UNASKED
        eyebrows = [page.eyebrow for page in rig.shown(Flashback)]
        assert eyebrows[0] == "HOW IT BEGAN"
        assert "THE TURNING POINT" in eyebrows


def test_a_short_one_has_a_moment_every_role_and_an_award_in_the_order_of_the_story():
    rig, pages = Rig(), pages_of(1, long_names(16), outpost(16))
    listen(rig, pages)
    eyebrows = [page.eyebrow for page in rig.shown(Flashback)]
    assert {"THE MEDIC", "THE WATCH", "THE SYMPATHISER", "THE TORCH"} < set(eyebrows)
    assert eyebrows[1].startswith(("DAY", "NIGHT"))
    assert eyebrows[-1].startswith("AWARD")
    in_order = (page.view.eyebrow for page in pages)
    assert all(eyebrow in in_order for eyebrow in eyebrows)


def test_it_says_that_there_is_more_and_the_recap_key_tells_it_all():
    rig, pages = Rig(), pages_of(1, long_names(16))
    rig.at(200, rig.touch, Act.RECAP)
    listen(rig, pages)
    assert rig.time_of(MORE_TO_TELL.line().text) < 200
    whole = [e.what for e in rig.events if e.kind == "caption" and e.what and e.at >= 200]
    assert whole == [*(line.text for page in pages for line in page.lines), WHAT_NEXT.line().text]


def test_a_story_that_fits_is_told_whole():
    names = long_names(5)
    record = record_of(names, Options(), [FirstInfected(1), Infect(2), Leave(1), Leave(2)])
    rig, pages = Rig(), chapters(record, roll_call(names))
    listen(rig, pages)
    assert len(rig.shown(Flashback)) == len(pages)
    assert rig.all("caption")[-1] == WHAT_NEXT.line().text


def test_the_endings_keys_work_while_the_voice_is_still_rendering():
    rig = Rig()
    rig.prepare = lambda parts: asyncio.sleep(60)
    rig.at(20, rig.touch, Act.DONE)
    touch = rig.run(linger_or_recap(rig.room, Ending(), pages_of(1, long_names(7))))
    assert (touch, rig.clock.time()) == (Act.DONE, pytest.approx(20))

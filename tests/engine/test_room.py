"""The room, where a touch and a slow voice meet."""

import asyncio

import pytest

from kiosk.engine.seats import UNCLAIMED
from kiosk.engine.touches import Act
from kiosk.engine.views import Confirm
from kiosk.language.messages import _
from kiosk.menus.views import Faults
from kiosk.voice.phrases import Phrase
from tests.rig import Rig

LINE, VIEW = Phrase(_("Are you sure?")).line(), Confirm("Sure?", "", "Yes")


class SlowVoice(Rig):
    async def prepare(self, parts):
        await asyncio.sleep(5)
        await super().prepare(parts)


def test_a_touch_is_answered_while_its_line_is_still_being_rendered_and_the_line_is_dropped():
    async def script():
        await rig.room.ask(VIEW, LINE)
        answered = rig.room.now()
        await rig.room.wait(10)
        return answered

    rig = SlowVoice()
    rig.touches(Act.GO)
    assert (rig.run(script()), rig.all("speak")) == (1, [])


@pytest.mark.parametrize(("next_view", "is_said"), [(VIEW, True), (Faults(()), False)])
def test_a_line_that_is_mentioned_is_said_only_in_its_own_scene(next_view, is_said):
    async def script():
        rig.room.show(VIEW)
        rig.room.say_in_background(LINE)
        rig.room.show(next_view)
        await rig.room.wait(10)

    rig = SlowVoice()
    rig.run(script())
    assert rig.heard("sure") == is_said


def test_a_line_that_cannot_be_made_hangs_nothing(caplog):
    async def script():
        await rig.room.say(LINE)
        return "done"

    rig = Rig()
    rig.prepare = None
    assert rig.run(script()) == "done"
    assert "could not be said" in caplog.text


def test_the_very_first_screen_takes_a_touch_at_once():
    rig = Rig()
    rig.at(0.01, rig.touch, Act.GO)
    assert rig.run(rig.room.ask(VIEW)) == Act.GO


def test_a_button_that_is_pressed_twice_answers_once():
    async def script():
        for _turn in range(2):
            await rig.room.ask(VIEW, buttons=[UNCLAIMED])
        return rig.room.now()

    rig = Rig(buttons=1)
    for at in 1, 1.4, 3:
        rig.at(at, rig.button, 1, True)
    assert rig.run(script()) == 3

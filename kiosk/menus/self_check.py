"""The check that a new box offers: its sound, touch, buttons and buzzers, and the fix for each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from kiosk.engine.seats import Buzz
from kiosk.engine.settings import Setting, keep
from kiosk.engine.table import Table
from kiosk.engine.touches import Act
from kiosk.language.messages import _, _n, as_sentence, joined, some
from kiosk.menus.hardware_test import lamps
from kiosk.menus.home_view import CHECKED
from kiosk.menus.views import CheckButtons, CheckQuestion, CheckResult, CheckTouch, Finding
from kiosk.storage.store import Store
from kiosk.voice.phrases import Phrase

CAN_YOU_HEAR = Phrase(_("This is my voice. Can you hear me?"))
TOUCH_THE_MARKS = Phrase(_("Touch each mark."))
PRESS_EACH = Phrase(_("Press each button, and let it go."))
PHRASES = (CAN_YOU_HEAR, TOUCH_THE_MARKS, PRESS_EACH)

TO_TOUCH = 20  # seconds for a mark, after which that part of the panel is taken to be dead
BUZZ = 0.7

_UNHEARD = _("Not heard on any output. Switch the speaker on and turn it up, or plug in a USB one.")
_ASTRAY = _(
    "Two touches missed the mark. If you were on it, take any rotation out of config.txt and"
    " cmdline.txt, and use Rotation in Settings."
)
_DEAD = _("No touch came in time. If you did touch the mark, check the panel's cable.")
_NO_BUZZ = _(
    "Check the motors' own supply, that its ground is joined to the Pi's, and each buzzer's pin"
    " in the config."
)


class _Stopped(Exception):
    pass


@dataclass(frozen=True)
class SelfCheck:
    table: Table
    store: Store
    output: Setting
    playing_on: Callable[[], str]  # the sound device's name
    wiring_faults: Sequence[str]  # found at the start, in the config or its pins

    async def run(self) -> None:
        try:
            while True:
                found = await self._sound(), await self._touch(), *await self._seats()
                if all(finding.works is not False for finding in found):
                    self.store.keep_setting(CHECKED, True)
                if (await self.table.ask(CheckResult(found))) is not Act.CHECK:
                    return
        except _Stopped:
            pass
        finally:
            self.table.seats.buzz({}, 0)

    async def _sound(self) -> Finding:
        """Each No moves on to another device, and Yes keeps the one that was heard."""
        tried: set[str] = set()
        moved_to = None
        while True:
            said = [] if self.table.sound.faults else [CAN_YOU_HEAR.line()]
            touch = await self.table.ask(partial(self._heard, len(tried)), *said)
            if touch is Act.GO:
                if moved_to:
                    keep(self.store, self.output.group, self.output.key, moved_to)
                return Finding(_("Sound"), True, _("On {device}.", device=self.playing_on()))
            if touch is Act.HEAR or (touch is Act.NO and (moved_to := self._move(tried))):
                continue
            self.output.restore(self.store)
            if touch is Act.BACK:
                raise _Stopped
            faults = self.table.sound.faults
            return Finding(_("Sound"), False, as_sentence(faults[0]) if faults else _UNHEARD)

    def _heard(self, attempt: int) -> CheckQuestion:
        if faults := self.table.sound.faults:
            question, detail = _("There is no sound"), as_sentence(faults[0])
        else:
            question = _("And now?") if attempt else _("Can you hear me?")
            detail = _("Playing on {device}.", device=self.playing_on())
        return CheckQuestion(
            _("Checking the sound"), question, detail, _("Say it again"), not faults, attempt
        )

    def _move(self, tried: set[str]) -> str | None:
        tried.add(self.playing_on())
        for device in filter(None, self.output.offered()):
            if device not in tried:
                tried.add(device)
                self.output.apply(device)
                if self.playing_on() == device:
                    return str(device)
        return None

    async def _touch(self) -> Finding:
        for mark in range(1, CheckTouch.marks + 1):
            for is_last_try in False, True:  # one miss may be a slip of the finger
                said = [TOUCH_THE_MARKS.line()] if mark == 1 and not is_last_try else []
                view = CheckTouch(mark, TO_TOUCH, was_missed=is_last_try)
                touch = await self.table.ask_briefly(view, *said, linger=TO_TOUCH)
                if touch is Act.GO:
                    break
                if not touch or is_last_try:
                    return Finding(_("Touch"), False, _ASTRAY if touch else _DEAD)
        return Finding(_("Touch"), True, _("Each touch landed on its mark."))

    async def _seats(self) -> tuple[Finding, Finding]:
        while True:
            heard = await self._press_each() if self.table.seats.stations else set()
            buttons = self._buttons(heard)
            if not any(self.table.seats.stations.get(name) for name in heard):
                has_any = any(self.table.seats.stations.values())
                why = (
                    _("Not tried: each needs its button.")
                    if has_any
                    else _("None. They are optional.")
                )
                return buttons, Finding(_("Buzzers"), None, why)
            detail = _("Each should have buzzed as its own button was pressed.")
            view = CheckQuestion(
                _("Checking the buzzers"), _("Did each one buzz?"), detail, _("Try again")
            )
            act = await self.table.ask(view)
            if act is Act.BACK:
                raise _Stopped
            if act is not Act.HEAR:
                works = act is Act.GO
                return buttons, Finding(
                    _("Buzzers"), works, _("Each buzzed.") if works else _NO_BUZZ
                )

    async def _press_each(self) -> set[str]:
        """Those that went down and came up again. Each press runs its own buzzer."""
        table, buzzed = self.table, 0
        table.show(CheckButtons(lamps(table, set())))
        table.say_in_background(PRESS_EACH.line())
        with table.seats.presses() as presses:
            while True:
                if presses[buzzed:]:
                    table.seats.buzz(
                        {press.station: Buzz.STEADY for press in presses[buzzed:]}, BUZZ
                    )
                    buzzed = len(presses)
                heard = {press.station for press in presses} - table.seats.stations_down
                table.show(CheckButtons(lamps(table, heard)))
                if heard.issuperset(table.seats.stations):
                    await table.wait(BUZZ)
                    return heard
                if await table.next_touch(or_any_change=True):
                    return heard

    def _buttons(self, heard: set[str]) -> Finding:
        stations = self.table.seats.stations
        stuck = [
            name
            for name in stations
            if name in self.table.seats.stations_down and name not in heard
        ]
        dead = [name for name in stations if name not in heard and name not in stuck]
        if causes := [*self.wiring_faults, *self.table.seats.faults]:
            return Finding(_("Buttons"), False, causes[0])
        faults = []
        if stuck:
            faults.append(
                _("Stuck down: {buttons}. Look for a short to ground.", buttons=some(stuck))
            )
        if dead:
            faults.append(
                _("Not heard: {buttons}. Check the wires and the config.", buttons=some(dead, 6))
            )
        if faults:
            return Finding(_("Buttons"), False, joined(" ", faults))
        if stations:
            count = len(stations)
            all_heard = _n("Heard: {count}.", "Heard: all {count}.", count, count=count)
            return Finding(_("Buttons"), True, all_heard)
        return Finding(_("Buttons"), None, _("None, so you play by touch. They are optional."))

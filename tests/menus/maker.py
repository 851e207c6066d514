"""A maker who goes through the check of a new box."""

from random import Random

from kiosk.engine.settings import Setting
from kiosk.engine.touches import Act
from kiosk.games import games
from kiosk.menus import self_check, settings
from kiosk.menus.home import home
from kiosk.menus.home_view import offers_the_check
from kiosk.menus.views import CheckButtons, CheckQuestion, CheckTouch
from kiosk.storage.store import Store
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
        return offers_the_check(self.store)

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

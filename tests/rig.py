"""The real `LiveTable` on a virtual clock, with a screen and a speaker that only take notes."""

import asyncio
import json
from contextlib import nullcontext, suppress
from typing import NamedTuple

from async_solipsism import EventLoop, SleepForeverError

from kiosk.engine.live_table import LiveTable
from kiosk.engine.phone_views import Answer
from kiosk.engine.phones import Hotspot, Site
from kiosk.engine.views import View
from kiosk.errors import Fault
from kiosk.phones.server import frames


class Event(NamedTuple):
    at: float
    kind: str
    what: object


class Rig:
    faults = ()
    is_unplugged = False
    is_upright = False

    def __init__(self, buttons=0, buzzers=False, clock=None, hardware=None):
        """Seat 1's station is called b1. It is the hardware too, unless real parts are given."""
        self.stations = [(f"b{seat}", buzzers) for seat in range(1, buttons + 1)]
        self._pulses = {}
        self.clock = clock or EventLoop()
        if not clock:
            self.clock.set_exception_handler(lambda _, context: self._errors.append(context))
        self._errors = []
        self.events = []
        self.view = View()
        self.watchers = []
        self._promised, self._unread_promises = set(), []
        self._prepared = set()
        self._task = None
        self.handsets = Handsets(self)
        self.has_hands = True  # without, whoever was to touch or press no longer does
        self.room = LiveTable(
            self, self, self.clock, hardware or _Stations(self), link=self.handsets
        )

    def run(self, script):
        """Runs until the script returns, is stopped, or waits for a touch that will never come."""
        self._task = self.clock.create_task(script)
        try:
            return self.clock.run_until_complete(self._task)
        except asyncio.CancelledError:
            return None
        except SleepForeverError:
            self._task.cancel()
            with suppress(asyncio.CancelledError):
                self.clock.run_until_complete(self._task)
            return None
        finally:
            assert not self._errors, self._errors

    def stop(self):
        self._task.cancel()

    def at(self, when, action, *args):
        self.clock.call_at(when, action, *args)

    def when(self, kind, action, *args, after=1.0, where=lambda view: True):
        """Acts once, soon after the first such view."""

        def watch(view):
            if isinstance(view, kind) and where(view):
                self.watchers.remove(watch)
                self.clock.call_later(after, action, *args)

        self.watchers.append(watch)

    def touches(self, *touches, every=1):
        for number, touch in enumerate(touches, 1):
            self.clock.call_later(number * every, self.touch, touch)

    def all(self, kind):
        return [event.what for event in self.events if event.kind == kind]

    def shown(self, kind):
        return [view for view in self.all("show") if isinstance(view, kind)]

    def heard(self, words):
        """How many lines held these words."""
        return sum(words in text for text in self.all("caption"))

    def time_of(self, words):
        return next(e.at for e in self.events if e.kind == "caption" and words in e.what)

    def note(self, kind, what=None):
        self.events.append(Event(round(self.clock.time(), 4), kind, what))

    # Hands

    def touch(self, touch):
        if self.has_hands:
            self.room.on_touch(touch)

    def button(self, seat, down):
        if self.has_hands:
            self.room.on_button(f"b{seat}", down, self.clock.time())

    def felt(self, seat):
        return self._pulses.pop(f"b{seat}", 0)

    # Hardware

    def buzz(self, pulses, seconds):
        self._pulses.update(pulses)
        self.note("buzz", (dict(pulses), seconds))

    # Screen

    def show(self, view):
        self.view = view
        self.note("show", view)
        for watcher in list(self.watchers):
            watcher(view)

    def caption(self, text):
        self.note("caption", text)

    # Speaker

    def render_ahead(self, parts):
        self._unread_promises.append(parts)  # as the real speaker does, it takes them later

    @property
    def promised(self):
        """The parts that the host asked to have rendered ahead."""
        while self._unread_promises:
            self._promised.update(self._unread_promises.pop())
        return self._promised

    async def prepare(self, parts):
        if new := sorted(set(parts) - self._prepared):
            self.note("render", tuple(new))
            await asyncio.sleep(0.01)
            self._prepared.update(new)

    def phonemes(self, part, on_found):
        return part.lower()

    def length(self, parts):
        assert self._prepared.issuperset(parts), "a line was cued before it was prepared"
        return sum(0.1 + 0.05 * len(part) for part in parts)

    def expect(self, view):
        self.note("expect", view)

    def speak(self, parts):
        self.note("speak", tuple(parts))

    def play(self, effect):
        self.note("play", effect)

    def loop(self, effect, loudness):
        self.note("loop", (effect, loudness))

    def hush(self):
        self.note("hush")


class Handsets:
    """In place of the server and the phones. A phone's id is its owner's name, after a "@"."""

    def __init__(self, rig):
        self.fault = None
        self.can_switch = False
        self.latest = {}
        self.dropped = []
        self._rig = rig

    # The link

    async def open(self, phones, *, by_hotspot):
        if self.fault:
            raise Fault(self.fault)
        hotspot = Hotspot("Thing Kiosk", "snowdrift42") if by_hotspot else None
        return Site("http://192.168.100.200:8080", hotspot, self.can_switch)

    async def close(self):
        self._rig.note("port closed")

    def send(self, phone, frame):
        self.latest[phone] = frames.encode(frame, self._rig.room.sound.language)
        self._rig.note("phone", (phone, self.latest[phone]))

    def caption(self, text):
        self._rig.note("phones' caption", text)

    def drop(self, phone):
        self.dropped.append(phone)

    # The guests

    def shown(self, name):
        return json.loads(self.latest[f"@{name}"])

    def join(self, url, name, phone=None):
        phones, phone = self._rig.room.phones, phone or f"@{name}"
        phones.on_join(url.rpartition("/")[2], name, phone)
        phones.on_connect(phone)

    def use(self, name, decide):
        phones, phone = self._rig.room.phones, f"@{name}"
        if not self._rig.has_hands or not (message := decide(shown := self.shown(name))):
            return
        answer = {**shown["answer"], **message}
        phones.on_answer(
            phone, shown["question"], Answer(**answer | {"picks": (*answer["picks"],)})
        )


class NoUpkeep:
    """For a home screen with no box behind it."""

    is_new = False
    hosting = nullcontext

    async def change_settings(self):
        pass

    async def check(self):
        pass


class _Stations:
    """The rig's hardware, whose faults are not its speaker's."""

    faults = ()

    def __init__(self, rig):
        self._rig = rig

    def __getattr__(self, name):
        return getattr(self._rig, name)

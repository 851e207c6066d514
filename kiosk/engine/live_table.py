"""The `Table`, made of a screen, a speaker, a clock and the seats' hardware."""

import asyncio
import math
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import Protocol

from kiosk.engine.clock import Clock
from kiosk.engine.error_log import log_unexpected
from kiosk.engine.phones import Link, Phones
from kiosk.engine.seats import Hardware, Press, Seats
from kiosk.engine.settings import Setting
from kiosk.engine.sound import Sound, Speaker
from kiosk.engine.step import Cause, Paused, RunningStep
from kiosk.engine.views import Act, Help, Touch, View
from kiosk.voice.phrases import Line

BREATH = 0.35  # after a line
# A touch this soon after a new scene was meant for the old one: a double tap, or a panel that
# reports each touch twice.
SETTLING = 0.25
DOUBLE_PRESS = 0.6  # a button that has answered can't answer again this soon

# How late the box may be before it pauses: for a beat, in a timed view, and in any other.
LATE_FOR_A_BEAT, LATE, LATE_BY_DAY = 0.75, 2.0, 10.0
_CHECK_IN_EVERY = 0.5  # in a timed view, while there is no other timer to show up a stall


class Screen(Protocol):
    def show(self, view: View) -> None: ...

    def caption(self, text: str) -> None: ...


class LiveTable:
    def __init__(
        self,
        screen: Screen,
        speaker: Speaker,
        clock: Clock,
        hardware: Hardware,
        link: Link | None = None,
    ) -> None:
        self.seats = Seats(hardware)
        self.phones = Phones(link, self.now, self.on_change)
        self.sound = Sound(speaker, self._reset_the_stall_timer, self.on_change)
        self.notices: Sequence[str] = ()
        self.pause_settings: Sequence[Setting] = ()
        self.next_language: Callable[[], None] = lambda: None
        self._screen = screen
        self._speaker = speaker
        self._clock = clock
        self._view = View()
        self._shows_help = False  # over that view, which the host goes on changing
        self._scene_began = -math.inf
        self._line_ends = 0.0
        self._next_line: Line | None = None  # to be said as soon as it is ready
        self._preparing: set[asyncio.Task[None]] = set()
        self._last_alarm = 0.0
        self._touches: deque[Touch] = deque()
        self._changes = 0
        self._should_wake = asyncio.Event()
        self._step = RunningStep(self.now)
        self._has_a_speaker = False
        self._last_answer = Press(-math.inf, 0, "")

    # Input, real or simulated, comes in here.

    def on_touch(self, touch: Touch) -> None:
        if touch.act is Act.PAUSE:
            self._step.end(Cause.TOUCH)
        elif self.now() - self._scene_began < SETTLING:
            return
        elif self._shows_help:
            self._shows_help, self._scene_began = False, self.now()
            self._screen.show(self._view)
            self._should_wake.set()
        elif touch.act is Act.LANGUAGE:
            self._next_line = None
            self._cut_the_line_short()
            self.next_language()
            self._should_wake.set()
        elif touch.act is not Act.HELP:
            self._touches.append(touch)
            self._should_wake.set()
        elif self._view.about:
            self._shows_help, self._scene_began = True, self.now()
            self._screen.show(Help(self._view.about))
            if self._view.is_timed:
                self._step.end(Cause.TOUCH)

    def on_button(self, station: str, down: bool, at: float) -> None:
        self.seats.on_button(station, down, at)
        self.on_change()

    def on_hardware_change(self) -> None:
        before = self.seats.with_a_button
        self.seats.on_plug()
        if before - self.seats.with_a_button:
            self._step.end(Cause.SEAT_UNPLUGGED)  # a press or a signal may have been lost with it
        self.on_change()

    def on_sound_change(self) -> None:
        if self._has_a_speaker and self._speaker.is_unplugged:
            self._step.end(Cause.SPEAKER_UNPLUGGED)
        self._has_a_speaker = not self._speaker.is_unplugged
        self.on_change()

    def on_notice(self, notice: str) -> None:
        if notice not in self.notices:
            self.notices = (notice, *self.notices)
            self.on_change()

    def withdraw_notice(self, notice: str) -> None:
        self.notices = tuple(other for other in self.notices if other != notice)
        self.on_change()

    def on_change(self) -> None:
        """Has a host that shows the buttons or the faults look at them again."""
        self._changes += 1
        self._should_wake.set()

    async def aclose(self) -> None:
        for task in self._preparing:
            task.cancel()
        await asyncio.gather(*self._preparing, return_exceptions=True)
        await self.phones.close()

    # The rest is the Table.

    def now(self) -> float:
        # A timer may ring a rounding error early. After it has, its time has come.
        return max(self._clock.time(), self._last_alarm)

    async def wait(self, seconds: float) -> None:
        await self._sleep(self.now() + seconds, lambda: False)

    async def wait_for_beat(self, when: float) -> None:
        await self._sleep(when, lambda: False)
        self._step.rest_until(when)
        self._step.check_in(LATE_FOR_A_BEAT)

    def show(self, view: View) -> None:
        if view == self._view:
            return
        self._check_in()
        self._shows_help &= not view.is_timed
        is_new_scene, was_blank = view.scene != self._view.scene, self._view == View()
        if is_new_scene:
            if not was_blank:  # or else they are from the first frame, which was of this view
                self._touches.clear()
            self._next_line = None
            if self.now() >= self._line_ends:
                self._screen.caption("")
        self._view = view
        if not self._shows_help:
            self._screen.show(view)
            if is_new_scene and not was_blank:  # it changed under their fingers
                self._scene_began = self.now()

    def start_saying(self, line: Line) -> None:
        self._next_line, self._line_ends = None, self.now() + self.sound.length(line)
        self._screen.caption(line.text)
        self.phones.caption(line.text)
        self._speaker.speak(line.parts(self.sound.language))

    def say_in_background(self, line: Line) -> None:
        async def say_when_ready() -> None:
            await self._speaker.prepare(line.parts(self.sound.language))
            if self._next_line is line:
                self.start_saying(line)
                self._should_wake.set()

        self._next_line = line
        self._preparing.add(task := asyncio.create_task(say_when_ready()))
        task.add_done_callback(self._on_ready)

    @property
    def quiet_since(self) -> float:
        return math.inf if self._next_line else self._line_ends

    async def say(self, line: Line) -> None:
        await self._speak(line, lambda: False)

    async def say_until_touch(self, line: Line) -> Touch | None:
        await self._speak(line, lambda: bool(self._touches))
        self._cut_the_line_short()
        return self._pop_touch()

    async def ask(self, view: View, *lines: Line) -> Touch:
        await self._ask(view, lines, lambda: bool(self._touches))
        return self._touches.popleft()

    async def ask_live(self, view: Callable[[], View], *lines: Line) -> Touch:
        def refresh() -> bool:
            self.show(view())
            return bool(self._touches)

        await self._ask(view(), lines, refresh)
        return self._touches.popleft()

    async def ask_or_press(self, view: View, *lines: Line, seat: int = 0) -> Touch | None:
        def answers() -> list[Press]:
            last = self._last_answer
            new = (p for p in presses if p.station != last.station or p.at - last.at > DOUBLE_PRESS)
            return [press for press in new if seat in (0, press.seat)]

        with self.seats.presses() as presses:
            await self._ask(view, lines, lambda: bool(self._touches or answers()))
        self._last_answer = max(answers(), default=self._last_answer)
        return self._pop_touch()

    async def ask_briefly(self, view: View, *lines: Line, linger: float) -> Touch | None:
        await self._ask(view, lines, lambda: bool(self._touches), linger)
        return self._pop_touch()

    async def next_touch(
        self, until: float | None = None, *, or_any_change: bool = False
    ) -> Touch | None:
        changes = self._changes
        await self._sleep(
            until, lambda: bool(self._touches) or (or_any_change and changes != self._changes)
        )
        return self._pop_touch()

    @asynccontextmanager
    async def pausable(self) -> AsyncIterator[None]:
        self._has_a_speaker = not self._speaker.is_unplugged
        try:
            async with self._step.running():
                yield
        except Paused:
            self._speaker.hush()
            self._next_line, self._line_ends = None, self.now()
            raise
        finally:
            self.seats.buzz({}, 0)

    def _reset_the_stall_timer(self) -> None:
        self._step.rest_until(self.now())  # a slow voice is no stall

    def _check_in(self) -> None:
        self._step.check_in(LATE if self._view.is_timed else LATE_BY_DAY)

    def _pop_touch(self) -> Touch | None:
        return self._touches.popleft() if self._touches else None

    async def _ask(
        self,
        view: View,
        lines: Sequence[Line],
        is_answered: Callable[[], bool],
        linger: float | None = None,
    ) -> None:
        self.show(view)
        for line in lines:
            if not is_answered():
                await self._speak(line, is_answered)
        await self._sleep(None if linger is None else self.now() + linger, is_answered)
        await self._sleep(None, lambda: is_answered() or not self._shows_help)
        self._cut_the_line_short()

    def _cut_the_line_short(self) -> None:
        if self.now() < self._line_ends:
            self._speaker.speak(())
            self._line_ends = self.now()

    async def _speak(self, line: Line, is_answered: Callable[[], bool]) -> None:
        """A slow voice never keeps an answer waiting."""
        self.say_in_background(line)
        try:
            await self._sleep(None, lambda: is_answered() or self._next_line is not line)
        finally:
            self._next_line = None
        await self._sleep(self._line_ends + BREATH, is_answered)

    def _on_ready(self, task: asyncio.Task[None]) -> None:
        self._preparing.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._next_line = (
                None  # rather than leave a host waiting for a line that will never come
            )
            self._should_wake.set()
            log_unexpected("A line could not be said", error)

    async def _sleep(self, until: float | None, is_over: Callable[[], bool]) -> None:
        def ring(at: float) -> None:
            self._last_alarm = at
            self._should_wake.set()

        self._check_in()
        while not is_over() and (until is None or self.now() < until):
            alarm = until
            if alarm is None and self._view.is_timed:
                alarm = self.now() + _CHECK_IN_EVERY
            timer = None if alarm is None else self._clock.call_at(alarm, partial(ring, alarm))
            self._step.rest_until(math.inf if alarm is None else alarm)
            self._should_wake.clear()
            try:
                await self._should_wake.wait()
            finally:
                if timer:
                    timer.cancel()
            self._check_in()

"""The real `Table`: a screen, a narrator, an input queue, a clock and the seats' hardware."""

import math
from collections.abc import AsyncIterator, Callable, Collection, Sequence
from contextlib import asynccontextmanager
from functools import partial
from typing import Protocol

from kiosk.engine.clock import Clock
from kiosk.engine.input_queue import InputQueue
from kiosk.engine.narrator import BREATH, Narrator
from kiosk.engine.phones import Link, Phones
from kiosk.engine.seats import Hardware, Press, Seats
from kiosk.engine.settings import Setting
from kiosk.engine.sound import Sound, Speaker
from kiosk.engine.step import Cause, Paused, RunningStep
from kiosk.engine.touches import Act, Touch
from kiosk.engine.views import Help, View
from kiosk.language.messages import Language, Message
from kiosk.voice.phrases import Line

# How late the box may be before it pauses: for a beat, in a timed view, and in any other.
LATE_FOR_A_BEAT, LATE, LATE_BY_DAY = 0.75, 2.0, 10.0
_CHECK_IN_EVERY = 0.5  # in a timed view, while there is no other timer to show up a stall


class Screen(Protocol):
    is_upright: bool

    def show(self, view: View) -> None: ...

    def expect(self, view: View) -> None: ...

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
        self._input = InputQueue(self.now)
        self.phones = Phones(link, self.now, self.on_change)
        self.sound = Sound(speaker, self._reset_the_stall_timer, self.on_change)
        self.notices: Sequence[str] = ()
        self.rules_in_brief: tuple[str, ...] = ()
        self.pause_settings: Sequence[Setting] = ()
        self.next_language: Callable[[], None] = lambda: None
        self._screen = screen
        self._speaker = speaker
        self._clock = clock
        self._narrator = Narrator(
            speaker, self.sound, self.now, self._caption, self._input.should_wake.set
        )
        self._view = View()
        self._shows_help = False  # over that view, which the host goes on changing
        self._last_alarm = 0.0
        self._step = RunningStep(self.now)
        self._has_a_speaker = False

    @property
    def is_upright(self) -> bool:
        return self._screen.is_upright

    # Input, real or simulated, comes in here.

    def on_touch(self, touch: Touch) -> None:
        if touch is Act.PAUSE:
            self._step.end(Cause.TOUCH)
        elif self._input.is_settling:
            return
        elif self._shows_help:
            self._shows_help = False
            self._input.start_settling()
            self._screen.show(self._view)
            self._input.should_wake.set()
        elif touch is Act.LANGUAGE:
            self._narrator.next_line = None
            self._narrator.cut_short()
            self.next_language()
            self._input.should_wake.set()
        elif touch is not Act.HELP:
            self._input.put(touch)
        elif self._view.about:
            self._shows_help = True
            self._input.start_settling()
            about = self._view.about
            self._screen.show(Help(about._replace(brief=self.rules_in_brief or about.brief)))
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
        self._input.note_a_change()

    async def aclose(self) -> None:
        await self._narrator.aclose()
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

    def expect(self, view: View) -> None:
        self._screen.expect(view)

    def show(self, view: View) -> None:
        if view == self._view:
            return
        self._check_in()
        self._shows_help &= not view.is_timed
        is_new_scene, was_blank = view.scene != self._view.scene, self._view == View()
        if is_new_scene:
            if not was_blank:  # or else they are from the first frame, which was of this view
                self._input.touches.clear()
            self._narrator.next_line = None
            if not self._narrator.is_speaking:
                self._screen.caption("")
        self._view = view
        if not self._shows_help:
            self._screen.show(view)
            if is_new_scene and not was_blank:  # it changed under their fingers
                self._input.start_settling()

    def start_saying(self, line: Line) -> None:
        self._narrator.start_saying(line)

    def say_in_background(self, line: Line) -> None:
        self._narrator.say_when_ready(line)

    @property
    def quiet_since(self) -> float:
        return math.inf if self._narrator.next_line else self._narrator.line_ends

    async def say(self, line: Line) -> None:
        await self._speak(line, lambda: False)

    async def ask(
        self, view: View | Callable[[], View], *lines: Line, buttons: Collection[int] = ()
    ) -> Touch:
        def answers() -> list[Press]:
            return [press for press in self._input.answers_among(presses) if press.seat in buttons]

        def is_answered() -> bool:
            if callable(view):
                self.show(view())
            return bool(self._input.touches or answers())

        with self.seats.presses() as presses:
            await self._ask(view() if callable(view) else view, lines, is_answered)
        self._input.last_answer = max(answers(), default=self._input.last_answer)
        return self._input.pop() or Act.GO

    async def ask_briefly(self, view: View, *lines: Line, linger: float = 0) -> Touch | None:
        await self._ask(view, lines, lambda: bool(self._input.touches), linger)
        return self._input.pop()

    async def next_touch(
        self, until: float | None = None, *, or_any_change: bool = False
    ) -> Touch | None:
        queue, changes = self._input, self._input.changes
        await self._sleep(
            until, lambda: bool(queue.touches) or (or_any_change and changes != queue.changes)
        )
        return queue.pop()

    @asynccontextmanager
    async def pausable(self) -> AsyncIterator[None]:
        self._has_a_speaker = not self._speaker.is_unplugged
        try:
            async with self._step.running():
                yield
        except Paused:
            self._narrator.hush()
            raise
        finally:
            self.seats.buzz({}, 0)

    def _reset_the_stall_timer(self) -> None:
        self._step.rest_until(self.now())  # a slow voice is no stall

    def _check_in(self) -> None:
        self._step.check_in(LATE if self._view.is_timed else LATE_BY_DAY)

    def _caption(self, line: Line) -> None:
        self._screen.caption(line.text)
        on_the_box = self.sound.language.words(line.text)

        def in_both_languages(language: Language) -> str:
            own = language.words(line.text)
            return own if own == on_the_box else f"{own} ({on_the_box})"

        self.phones.caption(Message(in_both_languages) if line.names_a_key else line.text)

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
        self._narrator.cut_short()

    async def _speak(self, line: Line, is_answered: Callable[[], bool]) -> None:
        """Says the line, unless an answer comes first, even while it is still being rendered."""
        narrator = self._narrator
        narrator.say_when_ready(line)
        try:
            await self._sleep(None, lambda: is_answered() or narrator.next_line is not line)
        finally:
            narrator.next_line = None
        await self._sleep(narrator.line_ends + BREATH, is_answered)
        narrator.note_any_end()

    async def _sleep(self, until: float | None, is_over: Callable[[], bool]) -> None:
        def ring(at: float) -> None:
            self._last_alarm = at
            self._input.should_wake.set()

        self._check_in()
        while not is_over() and (until is None or self.now() < until):
            alarm = until
            if alarm is None and self._view.is_timed:
                alarm = self.now() + _CHECK_IN_EVERY
            timer = None if alarm is None else self._clock.call_at(alarm, partial(ring, alarm))
            self._step.rest_until(math.inf if alarm is None else alarm)
            self._input.should_wake.clear()
            try:
                await self._input.should_wake.wait()
            finally:
                if timer:
                    timer.cancel()
            self._check_in()

"""Says one line at a time, with its caption, and knows when it will end."""

import asyncio
from collections.abc import Callable

from kiosk.engine.error_log import log_unexpected
from kiosk.engine.sound import Sound, Speaker
from kiosk.voice.phrases import Line

BREATH = 0.35  # seconds after a line


class Narrator:
    def __init__(
        self,
        speaker: Speaker,
        sound: Sound,
        now: Callable[[], float],
        caption: Callable[[Line], None],
        wake_the_host: Callable[[], None],
    ) -> None:
        self.next_line: Line | None = None  # to be said as soon as it is ready
        self.line_ends = 0.0
        self._latest: Line | None = None  # until it is known whether it was said to its end
        self._speaker = speaker
        self._sound = sound
        self._now = now
        self._caption = caption
        self._wake_the_host = wake_the_host
        self._preparing: set[asyncio.Task[None]] = set()

    @property
    def is_speaking(self) -> bool:
        return self._now() < self.line_ends

    def note_any_end(self) -> None:
        """Tells the latest line that it has been said, if by now it has."""
        if self._latest and not self.is_speaking:
            self._latest.on_said()
            self._latest = None

    def start_saying(self, line: Line) -> None:
        self.note_any_end()
        self._latest = line
        self.next_line, self.line_ends = None, self._now() + self._sound.length(line)
        self._caption(line)
        self._speaker.speak(line.parts(self._sound.language))

    def say_when_ready(self, line: Line) -> None:
        async def prepare_and_say() -> None:
            await self._speaker.prepare(line.parts(self._sound.language))
            if self.next_line is line:
                self.start_saying(line)
                self._wake_the_host()

        self.next_line = line
        self._preparing.add(task := asyncio.create_task(prepare_and_say()))
        task.add_done_callback(self._on_prepared)

    def cut_short(self) -> None:
        """Stops the line that is being said."""
        if self.is_speaking:
            self._speaker.speak(())
            self._latest, self.line_ends = None, self._now()

    def hush(self) -> None:
        """Stops all sound, and drops the line that was to come."""
        self.note_any_end()
        self._speaker.hush()
        self._latest, self.next_line, self.line_ends = None, None, self._now()

    async def aclose(self) -> None:
        for task in self._preparing:
            task.cancel()
        await asyncio.gather(*self._preparing, return_exceptions=True)

    def _on_prepared(self, task: asyncio.Task[None]) -> None:
        self._preparing.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.next_line = None  # or a host would wait for a line that will never come
            self._wake_the_host()
            log_unexpected("A line could not be said", error)

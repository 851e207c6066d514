"""The sound effects, and getting the voice ready. Lines are said through the table itself."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Protocol

from kiosk.language.messages import ENGLISH, Language
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line


class Speaker(Protocol):
    @property
    def is_unplugged(self) -> bool: ...

    @property
    def faults(self) -> tuple[str, ...]: ...

    def render_ahead(self, parts: Iterable[str]) -> None: ...

    async def prepare(self, parts: Iterable[str]) -> None: ...

    def phonemes(self, part: str, on_found: Callable[[], None]) -> str | None: ...

    def length(self, parts: Sequence[str]) -> float: ...

    def speak(self, parts: Sequence[str]) -> None: ...

    def play(self, effect: Effect) -> None: ...

    def loop(self, effect: Effect, loudness: float) -> None: ...

    def hush(self) -> None: ...


class Sound:
    def __init__(
        self,
        speaker: Speaker,
        on_prepared: Callable[[], None],
        on_phonemes: Callable[[], None],
    ) -> None:
        self.language = ENGLISH
        self._speaker = speaker
        self._to_render: Callable[[], Iterable[Line]] | None = None
        self._on_prepared = on_prepared
        self._on_phonemes = on_phonemes

    @property
    def faults(self) -> tuple[str, ...]:
        """Why the players might not hear the box."""
        return self._speaker.faults

    def change_to(self, language: Language) -> None:
        self.language = language
        if self._to_render:
            self.render_ahead(self._to_render)

    def render_ahead(self, lines: Callable[[], Iterable[Line]]) -> None:
        """Has the voice work through these in the background, and again in a new language."""
        self._to_render = lines
        self._speaker.render_ahead(self._parts(lines()))

    async def prepare(self, lines: Iterable[Line]) -> None:
        """Returns once any line made of these lines' parts can start with no delay."""
        await self._speaker.prepare(self._parts(lines))
        self._on_prepared()

    def length(self, line: Line) -> float:
        """Returns how long a prepared line lasts."""
        return self._speaker.length(line.parts(self.language))

    def phonemes(self, name: str) -> str | None:
        """Returns the sounds that the voice would make of it.

        None at first: ask again on a change.
        """
        return self._speaker.phonemes(name, self._on_phonemes)

    def play(self, effect: Effect) -> None:
        self._speaker.play(effect)

    @contextmanager
    def ambience(self, effect: Effect, loudness: float) -> Iterator[None]:
        """Loops the effect under the block."""
        self._speaker.loop(effect, loudness)
        try:
            yield
        finally:
            self._speaker.loop(effect, 0)

    def _parts(self, lines: Iterable[Line]) -> Iterator[str]:
        language = self.language  # as it is now, though the parts may be taken much later
        return (part for line in lines for part in line.parts(language))

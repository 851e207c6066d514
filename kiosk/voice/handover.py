"""Decides when a neural voice speaks. It is too slow to render a line while a game waits.

So it renders its lines while the box is at home, and until it has them all, games are plain.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Iterable
from contextlib import asynccontextmanager

from kiosk.voice.clips import Clips
from sounds.voice import USUAL, VoiceKind, usual_kind


class Handover:
    def __init__(self, clips: Clips, every_part: Callable[[], Iterable[str]]) -> None:
        """`every_part` lists what the box can say in its present language."""
        self._clips = clips
        self._every_part = every_part
        self._chosen = USUAL
        self._own_letters: Collection[str] = ()
        self._have_their_lines: list[VoiceKind] = []
        self._is_in_a_game = False

    def choose(self, kind: VoiceKind, own_letters: Collection[str]) -> None:
        self._chosen, self._own_letters = kind, own_letters
        self._use_the_best()

    @asynccontextmanager
    async def hosting(self) -> AsyncIterator[None]:
        """The voice doesn't change within this block, unless the language does."""
        if not self._is_ready and await asyncio.to_thread(self._clips.has, self._every_part()):
            self._have_their_lines.append(self._chosen)
        self._is_in_a_game = True
        if not self._is_ready:
            self._use_the_best()
        try:
            yield
        finally:
            self._is_in_a_game = False
            if not self._is_ready:
                self._use_the_best()

    @property
    def _is_ready(self) -> bool:
        return not self._chosen.is_neural or self._chosen in self._have_their_lines

    def _use_the_best(self) -> None:
        is_plain = self._is_in_a_game and not self._is_ready
        kind = usual_kind(self._chosen.language) if is_plain else self._chosen
        if not self._is_in_a_game:
            self._clips.render_ahead(() if self._is_ready else self._every_part())
        self._clips.set_voice(kind, self._own_letters)

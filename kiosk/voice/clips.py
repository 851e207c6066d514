"""The clips that lines are made of: the owner's recordings, and the voice for the rest."""

import asyncio
import itertools
import logging
from collections import OrderedDict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NoReturn

from kiosk.language.messages import _
from kiosk.voice import own_recordings
from sounds import recordings
from sounds.clip import Clip, Packed, SoundError, pack
from sounds.voice import Voice, VoiceKind, usual_kind

log = logging.getLogger(__name__)

_PROBE = "Ready."  # only ever rendered, to see whether the engine works
_SPARE = 10  # clips kept in memory, beyond the most that were ever wanted at once: a night's
_REST_AFTER = 5.0  # seconds with nothing to render
_RETRY_AFTER = (5, 15, 60)  # seconds after the engine has failed. The last one repeats.


def no_voice_for(language: str, stand_in: str) -> str:
    """Says which language's voice speaks for one that has none. Both are codes."""
    from kiosk.language.grammar import grammar  # slow to load

    words = _("There is no voice for {language}, so I speak it with the voice for {other}")
    return words.fill(language=grammar(language).own_name, other=grammar(stand_in).own_name)


class Clips:
    def __init__(self, voice: Voice, own: Path | None = None) -> None:
        """`own` is the folder of recordings."""
        self.fault: str | None = None  # why there is no voice
        self.on_notice: Callable[[str], None] = lambda notice: None
        self.on_change: Callable[[], None] = lambda: None  # of the fault
        self.on_rest: Callable[[], None] = lambda: None  # on a thread, once the worker has exited
        self._preparing = 0
        self._most_at_once = 0
        self._voice = voice
        voice.on_stand_in = lambda *languages: self.on_notice(no_voice_for(*languages))
        self._own = own_recordings.find(own) if own else {}
        self._ready: OrderedDict[str, Packed] = OrderedDict()
        self._backlog: Iterator[str] | None = None
        self._phonemes: dict[str, str] = {}
        self._asked: dict[str, Callable[[], None]] = {}  # names awaiting phonemes, and a callback
        self._is_wanted = asyncio.Event()
        self._has_failed = asyncio.Event()

    async def run(self) -> None:
        await self.prepare([_PROBE])  # so that the home screen can say if there is no voice
        await asyncio.gather(self._work_ahead(), self._keep_trying())

    async def _keep_trying(self) -> NoReturn:
        while True:
            await self._has_failed.wait()
            self._has_failed.clear()
            waits = itertools.chain(_RETRY_AFTER, itertools.repeat(_RETRY_AFTER[-1]))
            while self.fault:
                await asyncio.sleep(next(waits))
                with suppress(SoundError):
                    await self._voice.render(_PROBE)
                    self.fault = None
            self._is_wanted.set()
            self.on_change()

    async def _work_ahead(self) -> NoReturn:
        """Renders ahead, and stops the speech worker when it has been idle for a while."""
        while True:
            await self._is_wanted.wait()
            while self._is_wanted.is_set():
                self._is_wanted.clear()
                while self._asked or (self._backlog and not self.fault):
                    await (self._find_phonemes() if self._asked else self._render_one())
                    await asyncio.sleep(0)
                try:
                    async with asyncio.timeout(_REST_AFTER):
                        await self._is_wanted.wait()
                except TimeoutError:
                    await self._voice.close()
                    await asyncio.to_thread(self.on_rest)

    async def close(self) -> None:
        await self._voice.close()

    @property
    def is_preparing(self) -> bool:
        return bool(self._preparing)

    @property
    def voice_kind(self) -> VoiceKind:
        return self._voice.kind

    def get(self, part: str) -> Packed | None:
        """A part that has been prepared. None if there is no voice."""
        return self._ready.get(part)

    def has(self, parts: Iterable[str]) -> bool:
        """Whether the voice has rendered them all."""
        return all(map(self._voice.has, parts))

    def forget(self) -> None:
        """Frees the memory of those that have been prepared."""
        self._ready = OrderedDict()

    def set_voice(self, kind: VoiceKind, own_letters: Collection[str] = ()) -> None:
        self._voice.kind, self._voice.own_letters, self.fault = kind, own_letters, None
        self.forget()
        self._phonemes.clear()
        self.render_ahead(itertools.chain([_PROBE], self._backlog or ()))  # to find any fault now

    def render_ahead(self, parts: Iterable[str]) -> None:
        self._backlog = iter(parts)
        self._is_wanted.set()

    async def prepare(self, parts: Iterable[str]) -> None:
        parts = list(parts)
        self._most_at_once = max(self._most_at_once, len(set(parts)))
        self._preparing += 1
        try:
            for part in parts:
                ready = self._ready  # which a change of voice replaces, perhaps meanwhile
                if part in ready:
                    ready.move_to_end(part)
                elif (clip := await self._load(part)) is not None:
                    ready[part] = pack(clip)
        finally:
            self._preparing -= 1
        while len(self._ready) > self._most_at_once + _SPARE:
            self._ready.popitem(last=False)

    def phonemes(self, part: str, on_found: Callable[[], None]) -> str | None:
        if part not in self._phonemes:
            self._asked[part] = on_found
            self._is_wanted.set()
        return self._phonemes.get(part)

    async def _find_phonemes(self) -> None:
        part = next(iter(self._asked))
        sounds = part.casefold()  # with no voice, the letters stand in for them
        with suppress(SoundError, OSError):
            sounds = sounds if self.fault else await self._voice.phonemes(part)
        self._phonemes[part] = sounds
        self._asked.pop(part)()

    async def _render_one(self) -> None:
        part = next(self._backlog, None) if self._backlog else None
        if part is None:
            self._backlog = None
            return
        with self._handling_voice_errors():
            await self._voice.render_ahead(part)

    async def _load(self, part: str) -> Clip | None:
        if path := self._own.get(recordings.title(part)):
            try:
                return await asyncio.to_thread(recordings.read, path)
            except SoundError as error:
                self.on_notice(str(error))
        self._is_wanted.set()
        while not self.fault:
            with self._handling_voice_errors():
                return await self._voice.clip(part)
        return await self._voice.cached(part)

    @contextmanager
    def _handling_voice_errors(self) -> Iterator[None]:
        was_neural = self._voice.kind.is_neural  # another line may give it up meanwhile
        try:
            yield
        except SoundError as error:
            if was_neural:
                self._voice.kind = usual_kind(self._voice.kind.language)
                self.on_notice(
                    _("The neural voice has given way to the plain one. {cause}", cause=error)
                )
            else:
                # The game goes on by the cache and captions. Asking at every line would stall it.
                self.fault = _("{cause}. The box keeps trying", cause=error)
                log.warning("%s", error)
                self._has_failed.set()
                self.on_change()

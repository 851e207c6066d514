"""Turns text into clips, through a cache on disk and a worker process that fills it."""

import asyncio
import json
import logging
import os
import signal
import sys
import tempfile
import unicodedata
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from anyascii import anyascii

from sounds import espeak, models, neural
from sounds.cache import IN_MEMORY, Cache
from sounds.clip import Clip, SoundError, levelled, read_wav, seconds

log = logging.getLogger(__name__)

MAX_LETTERS = 500

_TRIES = 3
_LOGGED_BYTES = 2000  # of what a worker that failed has written to standard error
_FASTEST_WORD = 0.08  # seconds. A file with less than this for each word was cut off.


@dataclass(frozen=True)
class Kind:
    """One voice, and how to run it."""

    worker: Sequence[str]
    voice: str  # as the worker knows it
    recipe: tuple[object, ...]  # all that its sound depends on
    patience: float  # seconds for a line, before the worker is taken to have hung
    fix: str
    language: str = "en"
    is_neural: bool = False


def _worker(module: str) -> tuple[str, ...]:
    return sys.executable, "-m", module


def _espeak(voice: str, language: str) -> Kind:
    recipe = (voice, espeak.WORDS_A_MINUTE, espeak.PITCH)
    fix = "Install espeak-ng: sudo apt install libespeak-ng1"
    return Kind(_worker(espeak.__name__), voice, recipe, 15, fix, language)


def plain_kinds(language: str) -> dict[str, Kind]:
    """espeak-ng's voices for a language such as "de", by name. The first is the usual one."""
    if language == "en":
        return {name: _espeak(voice, language) for name, voice in espeak.VOICES.items()}
    voice = espeak.UNUSUAL_NAMES.get(language, language)
    return {"Plain": _espeak(voice, language), "Higher": _espeak(f"{voice}+f3", language)}


def usual_kind(language: str) -> Kind:
    return next(iter(plain_kinds(language).values()))


USUAL = usual_kind("en")


def piper(model: Path, language: str = "en") -> Kind:
    recipe = (model.stem, model.stat().st_size, neural.SLOWNESS, neural.NOISE)
    fix = "Install it again: thing-kiosk voice install"
    worker = _worker(neural.__name__)
    return Kind(worker, str(model.absolute()), recipe, 30, fix, language, is_neural=True)


def kinds(models_folder: Path, language: str = "en") -> dict[str, Kind]:
    """Every voice that can be chosen for the language, by name. The first is the default.

    Any model can be chosen for English, for the sake of its accent.
    """
    return plain_kinds(language) | {
        name: piper(model, language)
        for name, model in models.installed(models_folder).items()
        if language in ("en", models.language(model))
    }


def speakable(text: str, own_letters: Collection[str] = ()) -> str:
    """The text without what an engine would take as a command, or would read out by its code."""
    letters = unicodedata.normalize("NFC", text)
    is_known = (c in own_letters or "À" <= c <= "ÿ" or c in "£€°" for c in letters)
    text = "".join(c if known else anyascii(c) for c, known in zip(letters, is_known, strict=True))
    plain = (" " if c in "[]<>" or unicodedata.category(c)[0] == "C" else c for c in text)
    return " ".join("".join(plain).split())


class Voice:
    def __init__(
        self,
        cache: Cache,
        kind: Kind = USUAL,
        language_of: Callable[[str], str | None] = lambda text: None,
        own_letters: Collection[str] = (),
    ) -> None:
        """`language_of` tells which language can say a text that isn't in Latin letters."""
        self.kind = kind
        self.own_letters = own_letters  # that its language has, beyond English ones
        self._language_of = language_of
        self._cache = cache
        self._worker: asyncio.subprocess.Process | None = None
        self._command: Sequence[str] = ()  # that the worker was started with
        self._turn = asyncio.Lock()
        self._stderr: IO[bytes] | None = None  # the worker's standard error
        self._was_killed = False  # the last worker, by someone else

    async def clip(self, text: str) -> Clip:
        """The spoken text, with no silence at either end, or `SoundError`."""
        clip = await self.cached(text)
        return await self.render(text) if clip is None else clip

    async def cached(self, text: str) -> Clip | None:
        return await asyncio.to_thread(self._cache.read, self._path(text))

    async def render(self, text: str) -> Clip:
        """Like `clip`, but always by the engine."""
        text, kind = self._to_say(text)
        if not any(c.isalnum() for c in text):
            raise ValueError("there is nothing to say")
        async with self._turn:
            while True:
                try:
                    return await self._render(text, kind)
                except OSError as error:
                    if not self._cache.move_to_memory():
                        raise SoundError(
                            f"No speech can be written: {error}. Check the disk"
                        ) from None

    async def render_ahead(self, text: str) -> None:
        """Fills the cache. Callers take turns, so a line that is needed waits for one at most."""
        if not self._path(text).exists():
            await self.clip(text)

    async def phonemes(self, text: str) -> str:
        text, kind = self._to_say(text)
        async with self._turn:
            with tempfile.TemporaryDirectory(dir=IN_MEMORY) as scratch:
                path = Path(scratch) / "phonemes.txt"
                if not await self._ask_worker(kind, text, path):
                    raise SoundError(f"The speech engine gave no answer. {kind.fix}")
                return path.read_text("utf-8")

    async def rest(self) -> None:
        """Gives back the worker's memory, until it is next needed."""
        async with self._turn:
            await self.close()

    async def close(self, *, has_failed: bool = False) -> None:
        worker, self._worker = self._worker, None
        stderr, self._stderr = self._stderr, None
        if worker and stderr:
            with stderr:
                with suppress(ProcessLookupError):
                    worker.kill()
                await worker.communicate()
                if has_failed:
                    # It is only ever given what is said aloud, so it has no secret to write.
                    stderr.seek(max(stderr.seek(0, os.SEEK_END) - _LOGGED_BYTES, 0))
                    last_words = stderr.read().decode(errors="replace").strip()
                    log.warning("The speech worker ended (%s). %s", worker.returncode, last_words)

    def _to_say(self, text: str) -> tuple[str, Kind]:
        """A name in another script is lent to a voice that can read it."""
        if not (language := self._language_of(text)):
            return speakable(text, self.own_letters), self.kind
        is_our_script = any(letter in self.own_letters for letter in text)
        kind = self.kind if is_our_script else usual_kind(language)
        return speakable(text, own_letters=text), kind

    def _path(self, text: str) -> Path:
        text, kind = self._to_say(text)
        return self._cache.path(*kind.recipe, text)

    async def _render(self, text: str, kind: Kind) -> Clip:
        # Drafts stay off the disk, where they would hold up the saving of a move.
        with tempfile.TemporaryDirectory(dir=IN_MEMORY, ignore_cleanup_errors=True) as scratch:
            for attempt in range(_TRIES):
                draft = Path(scratch) / f"{attempt}.wav"
                if await self._ask_worker(kind, text, draft):
                    clip = await asyncio.to_thread(self._keep_if_whole, text, draft, kind)
                    if clip is not None:
                        return clip
        if self._was_killed:
            raise SoundError("The speech engine keeps being killed. Memory may be short")
        raise SoundError(f"The speech engine gave no sound in {_TRIES} tries. {kind.fix}")

    def _keep_if_whole(self, text: str, draft: Path, kind: Kind) -> Clip | None:
        clip = read_wav(draft)
        if clip is None:
            return None
        clip = levelled(clip)
        words = sum(any(c.isalnum() for c in word) for word in text.split())
        if seconds(clip) < _FASTEST_WORD * words:
            return None
        self._cache.keep(clip, self._cache.path(*kind.recipe, text))
        return clip

    async def _ask_worker(self, kind: Kind, text: str, path: Path) -> bool:
        if self._command != kind.worker:
            await self.close()
        worker = self._worker or await self._start_worker(kind)
        assert worker.stdin and worker.stdout  # noqa: PT018
        answer, self._was_killed = b"", False
        worker.stdin.write(json.dumps([text, str(path), kind.voice]).encode() + b"\n")
        # A worker that has hung or was interrupted must go, or its answer would pass for the next.
        try:
            async with asyncio.timeout(kind.patience):
                answer = await worker.stdout.readline()
                if not answer:
                    self._was_killed = await worker.wait() in (-signal.SIGKILL, -signal.SIGTERM)
        except TimeoutError:
            pass
        except asyncio.CancelledError:
            await self.close()
            raise
        if answer != b"\n":
            await self.close(has_failed=True)
        if answer.strip():
            raise SoundError(f"The speech engine failed ({answer.decode().strip()}). {kind.fix}")
        return answer == b"\n"

    async def _start_worker(self, kind: Kind) -> asyncio.subprocess.Process:
        self._command = kind.worker
        self._stderr = tempfile.TemporaryFile(dir=IN_MEMORY)  # noqa: SIM115 (`close` closes it)
        self._worker = await asyncio.create_subprocess_exec(
            *kind.worker,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=self._stderr,
            cwd=Path(__file__).parents[1],  # so that no other `sounds` can shadow this one
        )
        return self._worker

"""Turns text into clips, through a cache on disk and a worker process that fills it."""

import asyncio
import hashlib
import json
import os
import sys
import tempfile
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import numpy as np

from sounds import espeak
from sounds.clip import Clip, SoundError, at_peak, read_wav, seconds, write_wav

MAX_LETTERS = 500
ESPEAK = (sys.executable, "-P", espeak.__file__)

_IN_MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None
_ROOM_NEEDED = 500_000
_TRIES = 3
_PEAK = 0.8
_AUDIBLE = 0.004
_FASTEST_WORD = 0.08  # seconds. A file with less than this for each word was cut off.
_FIX = "Install espeak-ng: sudo apt install libespeak-ng1"


def speakable(text: str) -> str:
    """The text without what espeak would take as a command: control characters and brackets."""
    plain = (" " if c in "[]<>" or unicodedata.category(c)[0] == "C" else c for c in text)
    return " ".join("".join(plain).split())


class Voice:
    def __init__(self, cache: Path, worker: Sequence[str] = ESPEAK, patience: float = 15) -> None:
        self.kind = next(iter(espeak.VOICES))
        self._cache = cache
        self._command = worker
        self._patience = patience
        self._worker: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()
        self._spare: tempfile.TemporaryDirectory[str] | None = None

    async def clip(self, text: str) -> Clip:
        """The spoken text, with no silence at either end, or `SoundError`."""
        text = speakable(text)
        if not any(c.isalnum() for c in text):
            raise ValueError("there is nothing to say")
        path, kind = self._path(text), self.kind
        clip = await asyncio.to_thread(read_wav, path)
        if clip is not None:
            return clip
        async with self._turn:
            try:
                return await self._render(text, path, kind)
            except OSError as error:
                if self._spare:
                    raise SoundError(f"No speech can be written: {error}. Check the disk") from None
        # A full or read-only disk needn't cost the box its voice.
        self._spare = tempfile.TemporaryDirectory(dir=_IN_MEMORY)
        self._cache = Path(self._spare.name)
        return await self.clip(text)

    async def render_ahead(self, text: str) -> None:
        """Fills the cache. Callers take turns, so a line that is needed waits for one at most."""
        if not self._path(speakable(text)).exists():
            await self.clip(text)

    async def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            with suppress(ProcessLookupError):
                worker.kill()
            await worker.communicate()

    def _path(self, text: str) -> Path:
        recipe = json.dumps([espeak.VOICES[self.kind], espeak.WORDS_A_MINUTE, espeak.PITCH, text])
        return self._cache / f"{hashlib.sha256(recipe.encode()).hexdigest()[:24]}.wav"

    async def _render(self, text: str, path: Path, kind: str) -> Clip:
        self._cache.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.part")
        try:
            draft.write_bytes(bytes(_ROOM_NEEDED))  # the worker would fail in silence
            for _ in range(_TRIES):
                draft.unlink(missing_ok=True)
                if await self._ask_worker([text, str(draft), espeak.VOICES[kind]]):
                    clip = await asyncio.to_thread(_keep_if_whole, text, draft, path)
                    if clip is not None:
                        return clip
        finally:
            draft.unlink(missing_ok=True)
        raise SoundError(f"The speech engine gave no sound in {_TRIES} tries. {_FIX}")

    async def _ask_worker(self, request: list[str]) -> bool:
        pipe = asyncio.subprocess.PIPE
        self._worker = self._worker or await asyncio.create_subprocess_exec(
            *self._command, stdin=pipe, stdout=pipe, stderr=asyncio.subprocess.DEVNULL
        )
        assert self._worker.stdin and self._worker.stdout  # noqa: PT018
        answer = b""
        try:
            self._worker.stdin.write(json.dumps(request).encode() + b"\n")
            with suppress(TimeoutError):
                async with asyncio.timeout(self._patience):
                    answer = await self._worker.stdout.readline()
        finally:
            # Hung, dead or interrupted: a late answer would be taken for the next line's.
            if answer != b"\n":
                await self.close()
        if answer.strip():
            raise SoundError(f"The speech engine can't start ({answer.decode().strip()}). {_FIX}")
        return answer == b"\n"


def _keep_if_whole(text: str, draft: Path, path: Path) -> Clip | None:
    clip = read_wav(draft)
    if clip is None:
        return None
    audible = np.flatnonzero(np.abs(clip) > _AUDIBLE)
    if not len(audible):
        return None
    clip = at_peak(clip[audible[0] : audible[-1] + 1], _PEAK)
    words = sum(any(c.isalnum() for c in word) for word in text.split())
    if seconds(clip) < _FASTEST_WORD * words:
        return None
    write_wav(draft, clip)
    draft.replace(path)
    return clip

"""Turns text into clips, through a cache on disk and a worker process that fills it."""

import asyncio
import sys
import tempfile
import unicodedata
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from anyascii import anyascii

from sounds import espeak, models, neural
from sounds.cache import IN_MEMORY, Cache
from sounds.clip import Clip, SoundError, levelled, read_wav, seconds
from sounds.worker import NO_SUCH_VOICE, NoSuchVoice
from sounds.worker_process import NoAnswer, WorkerProcess

MAX_LETTERS = 500

_TRIES = 3
_FASTEST_WORD = 0.08  # seconds. A file with less than this for each word was cut off.


@dataclass(frozen=True)
class VoiceKind:
    """One voice, and how to run it."""

    worker: Sequence[str]
    voice: str  # as the worker knows it
    recipe: tuple[object, ...]  # all that its sound depends on
    patience: float  # idle seconds over a line, before the worker is taken to have hung
    fix: Callable[[], str]  # the advice when it fails
    language: str = "en"
    is_neural: bool = False


def _worker(module: str) -> tuple[str, ...]:
    return sys.executable, "-m", module


def _espeak(voice: str, language: str) -> VoiceKind:
    recipe = (voice, espeak.WORDS_A_MINUTE, espeak.PITCH)
    return VoiceKind(_worker(espeak.__name__), voice, recipe, 15, espeak.fix, language)


def base(language: str) -> str:
    """Its code without a region: "pt" for "pt_BR"."""
    return language.partition("_")[0]


def plain_kinds(language: str) -> dict[str, VoiceKind]:
    """espeak-ng's voices for a language such as "de", by name. The first is the usual one."""
    if base(language) == "en":
        return {name: _espeak(voice, language) for name, voice in espeak.VOICES.items()}
    voice = espeak.voice_for(language)
    return {"Plain": _espeak(voice, language), "Higher": _espeak(f"{voice}+f3", language)}


def usual_kind(language: str) -> VoiceKind:
    return next(iter(plain_kinds(language).values()))


USUAL = usual_kind("en")


def stand_ins(kind: VoiceKind) -> list[VoiceKind]:
    """Voices to try for one that espeak-ng lacks: with no region, its country's, and English."""
    from babel.core import get_global  # slow to load, and seldom needed
    from babel.languages import get_official_languages

    own = base(kind.language)
    country = get_global("likely_subtags").get(own, "").rpartition("_")[2]
    languages = [own, *get_official_languages(country, de_facto=True), "en"]
    is_higher = kind == plain_kinds(kind.language)["Higher"]
    return [plain_kinds(one)["Higher"] if is_higher else usual_kind(one) for one in languages]


def piper(model: Path, language: str = "en") -> VoiceKind:
    recipe = (model.stem, model.stat().st_size, neural.SLOWNESS, neural.NOISE)
    worker = _worker(neural.__name__)
    return VoiceKind(
        worker, str(model.absolute()), recipe, 30, neural.fix, language, is_neural=True
    )


def kinds(models_folder: Path, language: str = "en") -> dict[str, VoiceKind]:
    """Every voice that can be chosen for the language, by name. The first is the default.

    Any model can be chosen for English, for the sake of its accent.
    """
    return plain_kinds(language) | {
        name: piper(model, language)
        for name, model in models.installed(models_folder).items()
        if base(language) in ("en", models.language(model))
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
        kind: VoiceKind = USUAL,
        language_of: Callable[[str], str | None] = lambda text: None,
        own_letters: Collection[str] = (),
    ) -> None:
        """`language_of` tells which language can say a text that isn't in Latin letters."""
        self.kind = kind
        self.own_letters = own_letters  # that its language has, beyond English ones
        # Told of a language that has no voice, and of the one whose voice speaks for it.
        self.on_stand_in: Callable[[str, str], None] = lambda language, other: None
        self._stand_ins: dict[str, VoiceKind] = {}  # by the name of each voice that is lacking
        self._language_of = language_of
        self._cache = cache
        self._worker: WorkerProcess | None = None
        self._turn = asyncio.Lock()

    async def clip(self, text: str) -> Clip:
        """The spoken text, with no silence at either end, or `SoundError`."""
        clip = await self.cached(text)
        return await self.render(text) if clip is None else clip

    def has(self, text: str) -> bool:
        return self._path(text).exists()

    async def cached(self, text: str) -> Clip | None:
        return await asyncio.to_thread(self._cache.read, self._path(text))

    async def render(self, text: str) -> Clip:
        """Like `clip`, but always by the engine."""
        if not any(c.isalnum() for c in self._to_say(text)[0]):
            raise ValueError("there is nothing to say")
        async with self._turn:
            while True:
                words, kind = self._to_say(text)
                try:
                    return await self._render(words, kind)
                except NoSuchVoice:
                    await self._find_a_stand_in(kind)
                except OSError as error:
                    if not self._cache.move_to_memory():
                        raise SoundError(
                            f"No speech can be written: {error}. Check the disk"
                        ) from None

    async def render_ahead(self, text: str) -> None:
        """Fills the cache. Callers take turns, so a line that is needed waits for one at most."""
        if not self.has(text):
            await self.clip(text)

    async def phonemes(self, text: str) -> str:
        async with self._turn:
            while True:
                words, kind = self._to_say(text)
                try:
                    return await self._phonemes(words, kind)
                except NoSuchVoice:
                    await self._find_a_stand_in(kind)

    async def close(self) -> None:
        """Returns once the worker has gone. Another is started if a line is needed later."""
        async with self._turn:
            await self._end_worker()

    async def _end_worker(self, *, has_failed: bool = False) -> None:
        """The worker is kept until it has gone, so that a cancelled wait can be taken up again."""
        if self._worker:
            await self._worker.close(has_failed=has_failed)
            self._worker = None

    def _to_say(self, text: str) -> tuple[str, VoiceKind]:
        """A name in another script is lent to a voice that can read it."""
        kind, letters = self.kind, self.own_letters
        if language := self._language_of(text):
            is_our_script = any(letter in self.own_letters for letter in text)
            kind, letters = kind if is_our_script else usual_kind(language), text
        return speakable(text, letters), self._stand_ins.get(kind.voice, kind)

    async def _find_a_stand_in(self, lacking: VoiceKind) -> None:
        for kind in stand_ins(lacking):
            with suppress(NoSuchVoice):
                await self._phonemes("a", kind)
                self._stand_ins[lacking.voice] = kind
                if base(kind.language) != base(lacking.language):
                    self.on_stand_in(lacking.language, kind.language)
                return
        raise SoundError("espeak-ng has no voices. Run: sudo apt reinstall espeak-ng-data")

    async def _phonemes(self, text: str, kind: VoiceKind) -> str:
        with tempfile.TemporaryDirectory(dir=IN_MEMORY) as scratch:
            path = Path(scratch) / "phonemes.txt"
            if await self._ask_worker(kind, text, path):
                raise SoundError(f"The speech engine gave no answer. {kind.fix()}")
            return path.read_text("utf-8")

    def _path(self, text: str) -> Path:
        text, kind = self._to_say(text)
        return self._cache.path(*kind.recipe, text)

    async def _render(self, text: str, kind: VoiceKind) -> Clip:
        # Drafts stay off the disk, where they would hold up the saving of a move.
        with tempfile.TemporaryDirectory(dir=IN_MEMORY, ignore_cleanup_errors=True) as scratch:
            for attempt in range(_TRIES):
                draft = Path(scratch) / f"{attempt}.wav"
                if not (failure := await self._ask_worker(kind, text, draft)):
                    clip = await asyncio.to_thread(self._keep_if_whole, text, draft, kind)
                    if clip is not None:
                        return clip
        if failure is NoAnswer.KILLED:
            raise SoundError("The speech engine keeps being killed. Memory may be short")
        did = "hung" if failure is NoAnswer.HUNG else "gave no sound"
        raise SoundError(f"The speech engine {did} in {_TRIES} tries. {kind.fix()}")

    def _keep_if_whole(self, text: str, draft: Path, kind: VoiceKind) -> Clip | None:
        clip = read_wav(draft)
        if clip is None:
            return None
        clip = levelled(clip)
        words = sum(any(c.isalnum() for c in word) for word in text.split())
        if seconds(clip) < _FASTEST_WORD * words:
            return None
        self._cache.keep(clip, self._cache.path(*kind.recipe, text))
        return clip

    async def _ask_worker(self, kind: VoiceKind, text: str, path: Path) -> NoAnswer | None:
        """Has it write the file. Returns why it gave no answer, or None once it has."""
        if self._worker and (self._worker.is_closing or self._worker.command != kind.worker):
            await self._end_worker()
        self._worker = self._worker or await WorkerProcess.start(kind.worker)
        # A worker that has hung or was interrupted must go, or its answer would pass for the next.
        try:
            answer = await self._worker.ask([text, str(path), kind.voice], kind.patience)
        except asyncio.CancelledError:
            await self._end_worker()
            raise
        if not answer:
            return None
        if answer == NO_SUCH_VOICE:
            raise NoSuchVoice
        await self._end_worker(has_failed=True)
        if isinstance(answer, str):
            raise SoundError(f"The speech engine failed ({answer}). {kind.fix()}")
        return answer

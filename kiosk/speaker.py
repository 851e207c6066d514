"""The room's speaker: the voice and the effects, through the one mixer."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Mapping, Sequence

import numpy as np

from kiosk.clips import Clips
from kiosk.folders import Folders
from kiosk.table import Effect
from sounds import clip, effects
from sounds.cache import Cache
from sounds.clip import Clip, SoundError
from sounds.mixer import Mixer
from sounds.output import Output
from sounds.voice import Voice

log = logging.getLogger(__name__)

EFFECTS: Mapping[Effect, Callable[[], Clip]] = {
    Effect.WIND: effects.wind,
    Effect.BEAT: effects.beat,
    Effect.PULSE: effects.pulse,
    Effect.HEARTBEAT: effects.heartbeat,
    Effect.HISS: effects.hiss,
    Effect.SHRIEK: effects.shriek,
    Effect.CHIME: effects.chime,
    Effect.DAWN: effects.dawn,
    Effect.BALLOT: effects.ballot,
    Effect.DICE: effects.dice,
}

_GAP = 0.1  # between the parts of a line
_FULL_STOP = 0.3
_READING_A_LETTER = 0.07  # with no voice, a caption stays this long for each letter


class Speaker:
    def __init__(self, clips: Clips, mixer: Mixer) -> None:
        self.clips = clips
        self._mixer = mixer
        self._output: Output | None = None
        self._output_fault: str | None = None
        self._looping: set[Effect] = set()
        self._has_a_game = asyncio.Event()

    async def run(self) -> None:
        """Makes sounds before they are needed, until it is cancelled."""
        await asyncio.gather(self.clips.run(), self._make_effects())

    @property
    def faults(self) -> tuple[str, ...]:
        return tuple(filter(None, [self._output_fault, self.clips.fault]))

    def set_volume(self, percent: int) -> None:
        self._mixer.volume = (percent / 100) ** 2  # nearer to how loudness is heard

    def set_output(self, device: str | None, *, must_be_heard: bool = True) -> None:
        self.close()
        self._output_fault = None
        try:
            self._output = Output(self._mixer.read, device)
        except SoundError as error:
            self._output = Output(self._mixer.read, silent=True)
            if must_be_heard:
                log.warning("%s", error)
                self._output_fault = str(error)

    def close(self) -> None:
        if self._output:
            self._output.close()

    async def aclose(self) -> None:
        self.close()
        await self.clips.close()

    def render_ahead(self, parts: Iterable[str]) -> None:
        self._has_a_game.set()
        self.clips.render_ahead(parts)

    async def prepare(self, parts: Iterable[str]) -> None:
        await self.clips.prepare(parts)

    def phonemes(self, part: str, on_found: Callable[[], None]) -> str | None:
        return self.clips.phonemes(part, on_found)

    def length(self, parts: Sequence[str]) -> float:
        return sum(map(clip.seconds, self._pieces(parts)))

    def speak(self, parts: Sequence[str]) -> None:
        self._mixer.speak(np.concatenate([clip.silence(0), *self._pieces(parts)]))

    def play(self, effect: Effect) -> None:
        self._mixer.play(EFFECTS[effect]())

    def loop(self, effect: Effect, loudness: float) -> None:
        if loudness or effect in self._looping:
            self._looping.add(effect)
            self._mixer.loop(EFFECTS[effect](), loudness)

    def hush(self) -> None:
        self._mixer.hush()

    async def _make_effects(self) -> None:
        await self._has_a_game.wait()
        for make in EFFECTS.values():
            await asyncio.to_thread(make)

    def _pieces(self, parts: Sequence[str]) -> list[Clip]:
        pieces = []
        for part in parts:
            spoken = self.clips.get(part)
            pieces.append(clip.silence(len(part) * _READING_A_LETTER) if spoken is None else spoken)
            pieces.append(clip.silence(_FULL_STOP if part.endswith((".", "?")) else _GAP))
        return pieces[:-1]


def open_speaker(folders: Folders, on_notice: Callable[[str], None]) -> Speaker:
    clips = Clips(Voice(Cache(folders.speech)), folders.lines)
    clips.on_notice = on_notice
    return Speaker(clips, Mixer())

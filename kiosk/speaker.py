"""The room's speaker: the voice and the effects, through the one mixer."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Mapping, Sequence

import numpy as np

from kiosk.clips import Clips
from kiosk.table import Effect
from sounds import clip, effects
from sounds.clip import Clip, SoundError
from sounds.mixer import Mixer
from sounds.output import Output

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

    def render_ahead(self, parts: Iterable[str]) -> None:
        self._has_a_game.set()
        self.clips.render_ahead(parts)

    async def prepare(self, parts: Iterable[str]) -> None:
        await self.clips.prepare(parts)

    async def phonemes(self, part: str) -> str:
        return await self.clips.phonemes(part)

    def length(self, parts: Sequence[str]) -> float:
        return clip.seconds(self._join(parts))

    def speak(self, parts: Sequence[str]) -> None:
        self._mixer.speak(self._join(parts))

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

    def _join(self, parts: Sequence[str]) -> Clip:
        pieces = []
        for part in parts:
            spoken = self.clips.get(part)
            pieces.append(clip.silence(len(part) * _READING_A_LETTER) if spoken is None else spoken)
            pieces.append(clip.silence(_FULL_STOP if part.endswith((".", "?")) else _GAP))
        return np.concatenate(pieces[:-1]) if pieces else clip.silence(0)

"""The room's speaker: the voice and the effects, through the one mixer."""

import asyncio
import logging
from collections import OrderedDict, deque
from collections.abc import Callable, Iterable, Mapping, Sequence

import numpy as np

from kiosk.table import Effect
from sounds import clip, effects
from sounds.clip import Clip, SoundError
from sounds.mixer import Mixer
from sounds.output import Output
from sounds.voice import Voice

log = logging.getLogger(__name__)

EFFECTS: Mapping[Effect, Callable[[], Clip]] = {
    Effect.WIND: effects.wind,
    Effect.BEAT: effects.beat,
    Effect.HEARTBEAT: effects.heartbeat,
    Effect.HISS: effects.hiss,
    Effect.SHRIEK: effects.shriek,
    Effect.CHIME: effects.chime,
    Effect.DICE: effects.dice,
}

_CLIPS_IN_MEMORY = 200  # a night at 60 seats needs about 100
_GAP = 0.1  # between the parts of a line
_FULL_STOP = 0.3
_READING_A_LETTER = 0.07  # with no voice, a caption stays this long for each letter


class Speaker:
    def __init__(self, voice: Voice, mixer: Mixer) -> None:
        self._faults: dict[str, str] = {}
        self._output: Output | None = None
        self.is_preparing = False
        self._voice = voice
        self._has_voice = True
        self._mixer = mixer
        self._clips: OrderedDict[str, Clip] = OrderedDict()
        self._backlog: deque[str] = deque()
        self._has_backlog = asyncio.Event()

    async def run(self) -> None:
        """Renders ahead, until it is cancelled."""
        await self._has_backlog.wait()
        for make in EFFECTS.values():
            await asyncio.to_thread(make)
        while await self._has_backlog.wait():
            self._has_backlog.clear()
            while self._backlog and self._has_voice:
                try:
                    await self._voice.render_ahead(self._backlog.popleft())
                except SoundError as error:
                    self._lose_voice(error)

    @property
    def faults(self) -> tuple[str, ...]:
        return tuple(self._faults.values())

    def set_volume(self, percent: int) -> None:
        self._mixer.volume = (percent / 100) ** 2  # nearer to how loudness is heard

    def set_voice(self, kind: str) -> None:
        self._voice.kind, self._has_voice = kind, True
        self._clips.clear()
        self._faults.pop("voice", None)

    def set_output(self, device: str | None, *, must_be_heard: bool = True) -> None:
        self.close()
        self._faults.pop("output", None)
        try:
            self._output = Output(self._mixer.read, device)
        except SoundError as error:
            self._output = Output(self._mixer.read, silent=True)
            if must_be_heard:
                self._report("output", error)

    def close(self) -> None:
        if self._output:
            self._output.close()

    def render_ahead(self, parts: Iterable[str]) -> None:
        self._backlog = deque(dict.fromkeys(parts))
        self._has_backlog.set()

    async def prepare(self, parts: Iterable[str]) -> None:
        self.is_preparing = True
        try:
            for part in parts:
                if part not in self._clips and self._has_voice:
                    self._clips[part] = await self._voice.clip(part)
                if part in self._clips:
                    self._clips.move_to_end(part)
        except SoundError as error:
            self._lose_voice(error)
        finally:
            self.is_preparing = False
        while len(self._clips) > _CLIPS_IN_MEMORY:
            self._clips.popitem(last=False)

    def length(self, parts: Sequence[str]) -> float:
        return clip.seconds(self._join(parts))

    def speak(self, parts: Sequence[str]) -> None:
        self._mixer.speak(self._join(parts))

    def play(self, effect: Effect) -> None:
        self._mixer.play(EFFECTS[effect]())

    def loop(self, effect: Effect, loudness: float) -> None:
        self._mixer.loop(EFFECTS[effect](), loudness)

    def hush(self) -> None:
        self._mixer.hush()

    def _lose_voice(self, error: SoundError) -> None:
        # The game goes on by captions. Asking again would stall it at every line.
        self._has_voice = False
        self._report("voice", error)

    def _report(self, part: str, error: SoundError) -> None:
        log.warning("%s", error)
        self._faults[part] = str(error)

    def _join(self, parts: Sequence[str]) -> Clip:
        pieces = []
        for part in parts:
            spoken = self._clips.get(part)
            pieces.append(clip.silence(len(part) * _READING_A_LETTER) if spoken is None else spoken)
            pieces.append(clip.silence(_FULL_STOP if part.endswith((".", "?")) else _GAP))
        return np.concatenate(pieces[:-1]) if pieces else clip.silence(0)

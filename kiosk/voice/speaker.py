"""The room's speaker: the voice and the effects, through the one mixer."""

import asyncio
import logging
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

import numpy as np

from kiosk.voice.clips import Clips
from kiosk.voice.effects import ENDING_LASTS, HEARTBEATS_AT, HISS_LASTS, TWILIGHT_LASTS, Effect
from kiosk.voice.silence import in_words
from sounds import clip, effects
from sounds.clip import RATE, Clip, Packed
from sounds.mixer import Mixer
from sounds.playback import Playback

log = logging.getLogger(__name__)

EFFECTS: Mapping[Effect, Callable[[], Clip]] = {
    Effect.WIND: effects.wind,
    Effect.BEAT: effects.beat,
    Effect.PULSE: effects.pulse,
    Effect.HEARTBEAT: partial(effects.heartbeat, HEARTBEATS_AT),
    Effect.HISS: partial(effects.hiss, HISS_LASTS),
    Effect.SHRIEK: effects.shriek,
    Effect.CHIME: effects.chime,
    Effect.DUSK: partial(effects.dusk, TWILIGHT_LASTS),
    Effect.DAWN: partial(effects.dawn, TWILIGHT_LASTS),
    Effect.RESCUE: partial(effects.rescue, ENDING_LASTS),
    Effect.DOOM: partial(effects.doom, ENDING_LASTS),
    Effect.BALLOT: effects.ballot,
    Effect.DICE: effects.dice,
}

_GAP = 0.1  # between the parts of a line
_FULL_STOP = 0.3
_READING_A_LETTER = 0.07  # with no voice, a caption stays this long for each letter


class MixedSpeaker:
    def __init__(self, clips: Clips, mixer: Mixer, *, must_be_heard: bool = True) -> None:
        self.on_change: Callable[[], None] = lambda: None  # a fault has come or gone
        self.clips = clips
        self.playback = Playback(mixer.read)
        self.playback.on_change = self._on_playback_change
        clips.on_change = lambda: self.on_change()
        self.mixer = mixer
        self._must_be_heard = must_be_heard
        self._looping: set[Effect] = set()

    async def run(self) -> None:
        """Makes sounds before they are needed, and watches the device, until it is cancelled."""
        minding = [self.playback.run()] if self._must_be_heard else []
        await asyncio.gather(self.clips.run(), self._make_effects(), *minding)

    @property
    def is_unplugged(self) -> bool:
        return self._must_be_heard and bool(self.playback.fault)

    @property
    def faults(self) -> tuple[str, ...]:
        silence = self.playback.fault
        unplugged = in_words(silence) if silence and self._must_be_heard else None
        return tuple(filter(None, [unplugged, self.clips.fault]))

    def set_volume(self, percent: int) -> None:
        self.mixer.volume = (percent / 100) ** 2  # nearer to how loudness is heard

    def set_output(self, chosen: str | None, required: str | None = None) -> None:
        self.playback.choose(chosen, required)
        self._log_output()

    def close(self) -> None:
        self.playback.close()

    async def aclose(self) -> None:
        self.close()
        await self.clips.close()

    def render_ahead(self, parts: Iterable[str]) -> None:
        self.clips.render_ahead(parts)

    async def prepare(self, parts: Iterable[str]) -> None:
        await self.clips.prepare(parts)

    def phonemes(self, part: str, on_found: Callable[[], None]) -> str | None:
        return self.clips.phonemes(part, on_found)

    def length(self, parts: Sequence[str]) -> float:
        return sum(map(clip.seconds, self._pieces(parts)))

    def speak(self, parts: Sequence[str]) -> None:
        self.mixer.speak(clip.unpack(self._pieces(parts)))

    def play(self, effect: Effect) -> None:
        self.mixer.play(EFFECTS[effect]())

    def loop(self, effect: Effect, loudness: float) -> None:
        if loudness or effect in self._looping:
            self._looping.add(effect)
            self.mixer.loop(EFFECTS[effect](), loudness)

    def hush(self) -> None:
        self.mixer.hush()

    def _on_playback_change(self) -> None:
        self._log_output()
        self.on_change()

    def _log_output(self) -> None:
        if self._must_be_heard:
            silence, device = self.playback.fault, self.playback.device
            log.warning("%s", in_words(silence) if silence else f"Sound is on {device.name}")

    async def _make_effects(self) -> None:
        """The wind takes long enough to freeze the screen, and a resumed game may open with it."""
        for make in EFFECTS.values():
            await asyncio.to_thread(make)

    def _pieces(self, parts: Sequence[str]) -> list[Packed]:
        pieces = []
        for part in parts:
            spoken = self.clips.get(part)
            pieces.append(_pause(len(part) * _READING_A_LETTER) if spoken is None else spoken)
            pieces.append(_pause(_FULL_STOP if part.endswith((".", "?")) else _GAP))
        return pieces[:-1]


def _pause(seconds: float) -> Packed:
    return np.zeros(round(seconds * RATE), np.int16)

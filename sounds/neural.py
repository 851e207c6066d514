"""The optional neural voice: Piper. Run as a module, it is a worker, whose voices are models."""

import wave
from functools import lru_cache
from typing import Any

from sounds.worker import serve

SLOWNESS = 1.1
NOISE = 0.45  # below Piper's own, so that a name alone comes out clearly every time


def fix() -> str:
    """What to do about a worker that has failed."""
    return "Install it again: thing-kiosk voice install"


class _Engine:
    def render(self, text: str, path: str, voice: str) -> None:
        from piper import SynthesisConfig

        how = SynthesisConfig(length_scale=SLOWNESS, noise_scale=NOISE, noise_w_scale=NOISE)
        sentence = text.rstrip(",:") + ("" if text.endswith((".", "?")) else ".")
        model = _model(voice)
        with wave.open(path, "wb") as file:
            file.setparams((1, 2, model.config.sample_rate, 0, "NONE", ""))
            for chunk in model.synthesize(sentence, how):
                file.writeframes(chunk.audio_int16_bytes + bytes(2 * (chunk.sample_rate // 8)))

    def phonemes(self, text: str, voice: str) -> str:
        return "".join(sound for sentence in _model(voice).phonemize(text) for sound in sentence)


@lru_cache(maxsize=1)
def _model(path: str) -> Any:
    from piper import PiperVoice

    return PiperVoice.load(path)


if __name__ == "__main__":
    serve(_Engine)

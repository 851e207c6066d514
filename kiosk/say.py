"""Tries the voice, aloud or into a file."""

import asyncio
from contextlib import closing
from pathlib import Path

from kiosk.errors import BadInput, Fault
from sounds import clip
from sounds.clip import Clip, SoundError
from sounds.mixer import Mixer
from sounds.output import Output
from sounds.voice import MAX_LETTERS, Voice

_WAKING = 0.5  # seconds of silence on each side, for a speaker that sleeps


async def try_voice(text: str, out: Path | None, device: str | None, cache: Path) -> None:
    if len(text) > MAX_LETTERS:
        raise BadInput(f"TEXT is over the limit of {MAX_LETTERS} letters")
    if not any(letter.isalnum() for letter in text):
        raise BadInput("TEXT has no words to say")
    voice = Voice(cache)
    try:
        spoken = await voice.clip(text)
        if out:
            _write(out, spoken)
        else:
            await _play(spoken, device)
    except SoundError as error:
        raise Fault(str(error)) from None
    finally:
        await voice.close()


def _write(path: Path, spoken: Clip) -> None:
    try:
        clip.write_wav(path, spoken)
    except OSError as error:
        raise BadInput(f"--out: {path} can't be written: {error.strerror}") from None


async def _play(spoken: Clip, device: str | None) -> None:
    mixer = Mixer()
    with closing(Output(mixer.read, device)):
        await asyncio.sleep(_WAKING)
        mixer.speak(spoken)
        await asyncio.sleep(clip.seconds(spoken) + _WAKING)

"""The `say` command: tries the box's voice, aloud or into a file."""

import asyncio
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path

from kiosk.app.folders import Folders
from kiosk.commands.speech import Speech, add_language, chosen_output
from kiosk.config import Config
from kiosk.errors import BadInput, Fault
from kiosk.voice import own_recordings
from kiosk.voice.silence import open_best
from sounds import clip, recordings
from sounds.clip import Clip, SoundError
from sounds.mixer import Mixer
from sounds.voice import MAX_LETTERS, Voice, speakable

_WAKING = 0.5  # seconds of silence on each side, for a speaker that sleeps


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT")
    parser.add_argument("--out", type=Path, metavar="FILE.wav", help="write a file instead")
    parser.add_argument("--voice", metavar="NAME", help="in place of the box's own")
    add_language(parser)


def run(args: Namespace, config: Config) -> None:
    if len(args.text) > MAX_LETTERS:
        raise BadInput(f"TEXT is over the limit of {MAX_LETTERS} letters")
    if not any(letter.isalnum() for letter in speakable(args.text)):
        raise BadInput("TEXT has no words to say")
    folders = Folders.of(args.data_dir, config.own_lines)
    voice = Speech.of(folders, args.language, args.voice).voice(folders.speech)
    own = (
        None if args.voice else own_recordings.find(folders.lines).get(recordings.title(args.text))
    )
    try:
        spoken = _recorded(own) if own else asyncio.run(_rendered(voice, args.text))
        if args.out:
            _write(args.out, spoken)
        else:
            asyncio.run(_play(spoken, chosen_output(folders), config.sound_device))
    except SoundError as error:
        raise Fault(str(error)) from None


def _recorded(path: Path) -> Clip:
    try:
        return recordings.read(path)
    except SoundError as error:
        raise BadInput(str(error)) from None


async def _rendered(voice: Voice, text: str) -> Clip:
    try:
        return await voice.clip(text)
    finally:
        await voice.close()


def _write(path: Path, spoken: Clip) -> None:
    try:
        clip.write_wav(path, spoken)
    except OSError as error:
        raise BadInput(f"--out: {path} can't be written: {error.strerror}") from None


async def _play(spoken: Clip, chosen: str | None, required: str | None) -> None:
    mixer = Mixer()
    with closing(open_best(mixer.read, chosen, required)):
        await asyncio.sleep(_WAKING)
        mixer.speak(spoken)
        await asyncio.sleep(clip.seconds(spoken) + _WAKING)

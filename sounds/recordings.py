"""People's own recordings, each of which replaces the line that its file is named after."""

import re
import unicodedata
from pathlib import Path

import miniaudio
import numpy as np

from sounds.clip import RATE, Clip, SoundError, levelled, seconds

MAX_BYTES = 16 * 1024 * 1024
MAX_SECONDS = 30

# What systems, players and editors leave in a folder by themselves.
_LITTER = re.compile(r"^[.~]|^Icon\r$|(~|\.(db|ini|jpg|lnk|bak|tmp|identifier))$", re.IGNORECASE)
_CATALOGUE = re.compile(r"\.(po|pot|mo|po\.txt)$", re.IGNORECASE)  # which shares the folder
_NO_LENGTH = 0x7FFF0000  # a recorder that streams writes a size this large, or larger


def title(words: str) -> str:
    """What a line and its file's name have in common."""
    plain = re.sub("['\u2019]", "", unicodedata.normalize("NFKC", words).casefold())
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in plain)  # M: a vowel's sign
    return "-".join("".join(kept).split())


def find(folder: Path) -> dict[str, Path]:
    """Every file there that may be meant as a recording, by its title."""
    files = sorted(p for p in folder.glob("*") if not _LITTER.search(p.name) and p.is_file())
    files = [path for path in files if not _CATALOGUE.search(path.name)]
    return {title(re.sub(r"(\.wav)+$", "", p.name, flags=re.IGNORECASE)): p for p in files}


def read(path: Path) -> Clip:
    """A WAV file of any rate, depth and channels, as loud as the voice and with no silent ends."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SoundError(f"{path} can't be read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise SoundError(f"{path} is over the limit of {MAX_BYTES // 1024**2} MiB")
    if data[8:12] != b"WAVE":
        raise SoundError(f"{path} is not a WAV file, whatever its name. Export it as one")
    if len(data) + 1024 < int.from_bytes(data[4:8], "little") < _NO_LENGTH:
        raise SoundError(f"{path} is cut off. Copy it again")
    try:
        if miniaudio.wav_get_info(data).duration > MAX_SECONDS:
            raise SoundError(f"{path} is over the limit of {MAX_SECONDS} seconds")
        decoded = miniaudio.decode(data, miniaudio.SampleFormat.FLOAT32, 1, RATE)
    except (miniaudio.MiniaudioError, ZeroDivisionError):
        raise SoundError(f"{path} has no sound that can be read. Export it as 16-bit WAV") from None
    clip = levelled(np.nan_to_num(np.asarray(decoded.samples, np.float32), posinf=1, neginf=-1))
    if not seconds(clip):
        raise SoundError(f"{path} is silent")
    return clip

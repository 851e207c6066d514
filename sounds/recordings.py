"""People's own recordings, each of which replaces the line that its file is named after."""

import re
import unicodedata
from itertools import islice
from pathlib import Path
from typing import Literal

import miniaudio
import numpy as np

from sounds.clip import RATE, Clip, SoundError, levelled, seconds, silence

MAX_BYTES = 16 * 1024 * 1024
MAX_SECONDS = 30

# What systems, players and editors leave in a folder by themselves.
_LITTER = re.compile(r"^[.~]|^Icon\r$|(~|\.(db|ini|jpg|lnk|bak|tmp|identifier))$", re.IGNORECASE)
_CATALOGUE = re.compile(r"\.(po|pot|mo|po\.txt)$", re.IGNORECASE)  # which shares the folder
_ENDINGS = re.compile(r"(\.(wav|mp3|og[ga]|flac|aiff?))+$", re.IGNORECASE)
# The kinds of file that give their own size, after these four bytes.
_BYTE_ORDERS: dict[bytes, Literal["little", "big"]] = {
    b"RIFF": "little",
    b"RIFX": "big",
    b"FORM": "big",
}
_CHUNK = 4096  # samples
_NO_LENGTH = 0x7FFF0000  # a recorder that streams writes a size this large, or larger


def title(words: str) -> str:
    """What a line and its file's name have in common."""
    plain = re.sub("['\u2019]", "", unicodedata.normalize("NFKC", words).casefold())
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in plain)  # M: a vowel's sign
    return "-".join("".join(kept).split())


def find(folder: Path) -> dict[str, Path]:
    """Every file there that may be meant as a recording, by its title. Of two, a WAV is used."""
    files = [path for path in folder.glob("*") if may_be_one(path)]
    files.sort(key=lambda path: (path.suffix.lower() == ".wav", path))
    return {title(_ENDINGS.sub("", path.name)): path for path in files}


def is_the_owners(path: Path) -> bool:
    """Whether it is a file that a person has put in the folder."""
    return not _LITTER.search(path.name) and path.is_file()


def may_be_one(path: Path) -> bool:
    return is_the_owners(path) and not _CATALOGUE.search(path.name)


def read(path: Path) -> Clip:
    """Decodes a recording, and makes it as loud as the voice, with no silent ends."""
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SoundError(f"{path} can't be read: {error.strerror}") from None
    if len(data) > MAX_BYTES:
        raise SoundError(f"{path} is over the limit of {MAX_BYTES // 1024**2} MiB")
    try:
        samples = _decode(data)
        if seconds(samples) > MAX_SECONDS:
            raise SoundError(f"{path} is over the limit of {MAX_SECONDS} seconds")
        if _is_cut_off(data, samples):
            raise SoundError(f"{path} is cut off. Copy it again")
    except miniaudio.MiniaudioError:
        kinds = "WAV, MP3, Ogg Vorbis or FLAC"
        raise SoundError(f"{path} has no sound that can be read. Export it as {kinds}") from None
    clip = levelled(np.nan_to_num(samples, posinf=1, neginf=-1))
    if not seconds(clip):
        raise SoundError(f"{path} is silent")
    return clip


def _decode(data: bytes) -> Clip:
    """It stops just past the limit, since a small file can hold hours."""
    chunks = miniaudio.stream_memory(data, miniaudio.SampleFormat.FLOAT32, 1, RATE, _CHUNK)
    wanted = islice(chunks, MAX_SECONDS * RATE // _CHUNK + 1)
    return np.concatenate([silence(0), *wanted], dtype=np.float32)


def _is_cut_off(data: bytes, samples: Clip) -> bool:
    """By the length that its header gives. An MP3 gives none."""
    if order := _BYTE_ORDERS.get(data[:4]):
        return len(data) + 1024 < int.from_bytes(data[4:8], order) < _NO_LENGTH
    return data[:4] == b"fLaC" and miniaudio.flac_get_info(data).duration > seconds(samples) + 0.05

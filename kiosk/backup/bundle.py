"""The backup file: a ZIP archive of the store and the owner's recordings and catalogues.

backup.json      {"format": 1, "version": "0.2.0"}
kiosk.sqlite3    the store
lines/NAME       each file of the `lines` folder
"""

import shutil
import zlib
from collections.abc import Iterable
from pathlib import Path
from typing import IO
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

import msgspec

from kiosk.errors import BadInput, quoted
from kiosk.storage.database import FILE_NAME
from kiosk.version import version

FORMAT = 1
MAX_BYTES = 1024**3  # of all that is in it, unpacked
LINES = "lines"

_LABEL = "backup.json"
_LABEL_BYTES = 4096
# What zipfile raises at an archive that is damaged, cut off, or locked with a password.
_BROKEN = BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError, UnicodeDecodeError


class _Label(msgspec.Struct):
    format: int
    version: str = ""


class Newer(BadInput):
    def __init__(self) -> None:
        super().__init__("it is from a newer thing-kiosk. Upgrade, and restore it then")


def pack(file: IO[bytes], store: Path, lines: Iterable[Path]) -> None:
    parts = {FILE_NAME: store, **{f"{LINES}/{path.name}": path for path in lines}}
    _check_size(path.stat().st_size for path in parts.values())
    with ZipFile(file, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.writestr(_LABEL, msgspec.json.encode(_Label(FORMAT, version())))
        for name, path in parts.items():
            try:
                archive.write(path, name)
            except UnicodeEncodeError:
                raise BadInput(f"the name of {path} is not UTF-8 text. Rename it") from None


def unpack(path: Path, into: Path) -> None:
    """Writes the store and the `lines` folder there. Raises `BadInput` unless all is whole."""
    try:
        with ZipFile(path) as archive:
            _check_label(archive)
            parts = [part for part in archive.infolist() if _belongs(part)]
            _check_size(part.file_size for part in parts)
            (into / LINES).mkdir()
            for part in parts:
                with archive.open(part) as packed, (into / part.filename).open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
    except _BROKEN:
        raise BadInput("it is damaged or cut off. Copy it again") from None


def _check_label(archive: ZipFile) -> None:
    try:
        with archive.open(_LABEL) as file:
            label = msgspec.json.decode(file.read(_LABEL_BYTES), type=_Label)
        if label.format > FORMAT:
            raise Newer
        archive.getinfo(FILE_NAME)
    except (KeyError, msgspec.DecodeError):
        raise BadInput("it is a ZIP archive, but no backup of thing-kiosk") from None


def _belongs(part: ZipInfo) -> bool:
    """Whether it is one of ours. A name that would lead out of the folder is refused."""
    folder, _, name = part.filename.partition("/")
    if folder != LINES or not name:
        return part.filename == FILE_NAME
    if "/" in name or name in (".", ".."):
        raise BadInput(f"it holds {quoted(part.filename)}, which no backup would")
    return True


def _check_size(sizes: Iterable[int]) -> None:
    if sum(sizes) > MAX_BYTES:
        raise BadInput(f"its contents are over the limit of {MAX_BYTES // 1024**3} GiB")

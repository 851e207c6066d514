"""Judges a `-wal` that a power cut has left, before SQLite can act on it.

The box empties its log after each write, so there is seldom one. Earlier releases left an evening's
moves in it. See sqlite.org/fileformat.html for its layout.
"""

import struct
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from sqlite3 import Connection

from kiosk.storage import files, good_copy
from kiosk.storage.database import Damaged, StoreFault, naming_faults, prepare

_HEADER = struct.Struct(">I12x2I8x")  # a magic number, and two salts
_PAGE = 4096
# If it ends a write, the store's size in pages; the two salts; and then a page.
_FRAME = struct.Struct(f">4x3I8x{_PAGE}x")
_MAGIC = 0x377F0682, 0x377F0683


class Log(Enum):
    SOUND = auto()
    DAMAGED = auto()  # SQLite would stop short of writes that were finished
    FOREIGN = auto()  # it is another file's: replaying it would wipe out what this one has


def judge(path: Path) -> Log:
    """It changes nothing. Damage to the store itself is for others to find."""
    with suppress(StoreFault), naming_faults():
        if path.exists() and (log := files.log_of(path)):
            if _is_foreign(path):
                return Log.FOREIGN
            if _has_lost_writes(path, log):
                return Log.DAMAGED
    return Log.SOUND


def _is_foreign(path: Path) -> bool:
    """Whether the file is whole by itself, and would be damaged, or lose rows, with its log."""
    with files.open_a_copy(path, with_its_log=False) as alone, files.open_a_copy(path) as both:
        return not _holds_all_of(both, alone) and _holds_all_of(alone, alone)


def _holds_all_of(db: Connection, other: Connection) -> bool:
    with suppress(Damaged), naming_faults():
        prepare(db, None)
        good_copy.check_holds_all_of(db, other)
        return True
    return False


def _has_lost_writes(path: Path, log: bytes) -> bool:
    body = log[_HEADER.size :]
    frames = list(_FRAME.iter_unpack(body[: len(body) - len(body) % _FRAME.size]))
    if len(frames) < 2:
        return False
    # Frames with other salts are from before the log last started again. One salt may be damaged.
    magic, *salts = _HEADER.unpack_from(log)
    first, second = salts if magic in _MAGIC else frames[1][1:]
    ends = {
        number: size
        for number, (size, one, other) in enumerate(frames, 1)
        if size and (one == first or other == second)
    }
    with files.open_a_copy(path) as db:
        [(_, accepted, _)] = db.execute("PRAGMA wal_checkpoint")
    # A log of a single write is either in the file already, or was never announced.
    last, pages = max(ends, default=0), path.stat().st_size // _PAGE
    earlier = (size for number, size in ends.items() if number < last)
    return last > accepted and any(pages <= size <= pages + len(frames) for size in earlier)

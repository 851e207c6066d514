"""The folder of rendered speech. To stay under its size, it drops what was used longest ago."""

import hashlib
import json
import os
import tempfile
from contextlib import suppress
from pathlib import Path

from sounds.clip import Clip, read_wav, write_wav

MAX_BYTES = 1024**3  # every line in a plain voice and in a neural one, with room for a third

IN_MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None
_MIX = 2  # raise this when clips are levelled differently, so that none from before is used
_AFTER_PRUNING = 0.9


class Cache:
    def __init__(self, folder: Path, max_bytes: int = MAX_BYTES) -> None:
        self.folder = folder.absolute()  # a worker runs in another directory
        self._max_bytes = max_bytes
        self._bytes: int | None = None  # counted when the first clip is kept
        self._spare: tempfile.TemporaryDirectory[str] | None = None

    def path(self, *recipe: object) -> Path:
        return (
            self.folder
            / f"{hashlib.sha256(json.dumps([_MIX, *recipe]).encode()).hexdigest()[:24]}.wav"
        )

    def read(self, path: Path) -> Clip | None:
        with suppress(OSError):
            os.utime(path)
        return read_wav(path)

    def keep(self, clip: Clip, path: Path) -> None:
        """It appears whole, or not at all."""
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(f".{os.getpid()}.part")
        try:
            write_wav(draft, clip)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
        if self._bytes is not None:
            self._bytes += path.stat().st_size
        if self._bytes is None or self._bytes > self._max_bytes:
            self._prune()

    def move_to_memory(self) -> bool:
        """For a disk that is full or read-only. False if that has been tried already."""
        if self._spare:
            return False
        self._spare = tempfile.TemporaryDirectory(dir=IN_MEMORY)
        self.folder, self._bytes = Path(self._spare.name), None
        return True

    def _prune(self) -> None:
        files = []
        for path in self.folder.glob("*.wav"):
            with suppress(FileNotFoundError):  # another box may share the folder
                files.append((path.stat().st_mtime, path.stat().st_size, path))
        self._bytes = sum(size for _, size, _ in files)
        if self._bytes > self._max_bytes:
            for _, size, path in sorted(files):
                if self._bytes > self._max_bytes * _AFTER_PRUNING:
                    path.unlink(missing_ok=True)
                    self._bytes -= size

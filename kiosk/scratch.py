"""Room for files that are needed only for a moment."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_IN_MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """A new folder, in memory if it can be, so that a full or read-only disk doesn't matter."""
    with tempfile.TemporaryDirectory(dir=_IN_MEMORY) as folder:
        yield Path(folder)

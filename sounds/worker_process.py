"""Runs a speech engine's worker, and kills it if it hangs. `worker.py` is the other end."""

import asyncio
import json
import logging
import os
import signal
import tempfile
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import IO, Self

from sounds.cache import IN_MEMORY

log = logging.getLogger(__name__)

_LOGGED_BYTES = 2000  # of what a worker that failed has written to standard error
_LOOK_EVERY = 0.1  # seconds
_MOST_WORK = 4  # times the patience, in the processor's seconds. Past that, it is in a loop.


class NoAnswer(Enum):
    HUNG = auto()
    KILLED = auto()  # by someone else, such as the kernel when memory is short
    ENDED = auto()


class WorkerProcess:
    def __init__(
        self, command: Sequence[str], process: asyncio.subprocess.Process, stderr: IO[bytes]
    ) -> None:
        self.command = command
        self.is_closing = False
        self._process = process
        self._stderr = stderr

    @classmethod
    async def start(cls, command: Sequence[str]) -> Self:
        stderr = tempfile.TemporaryFile(dir=IN_MEMORY)  # noqa: SIM115 (`close` closes it)
        process = await asyncio.create_subprocess_exec(
            *command,
            stdin=asyncio.subprocess.PIPE,
            stdout=asyncio.subprocess.PIPE,
            stderr=stderr,
            cwd=Path(__file__).parents[1],  # so that no other `sounds` can shadow this one
        )
        return cls(command, process, stderr)

    async def ask(self, request: Sequence[str], patience: float) -> str | NoAnswer:
        """Returns its answer, however slow the machine is.

        It has hung once it has been idle for `patience` seconds. Time that it spends waiting for
        a processor or the disk doesn't count, since a busy screen can starve it.
        """
        process = self._process
        assert process.stdin and process.stdout  # noqa: PT018
        process.stdin.write(json.dumps(request).encode() + b"\n")
        idle, work_limit = 0.0, _work_done(process.pid) + _MOST_WORK * patience
        while idle < patience and _work_done(process.pid) < work_limit:
            with suppress(TimeoutError):
                async with asyncio.timeout(_LOOK_EVERY):
                    if answer := await process.stdout.readline():
                        return answer.decode(errors="replace").strip()
                    was_killed = await process.wait() in (-signal.SIGKILL, -signal.SIGTERM)
                    return NoAnswer.KILLED if was_killed else NoAnswer.ENDED
            idle += 0 if _is_busy(process.pid) else _LOOK_EVERY
        return NoAnswer.HUNG

    async def close(self, *, has_failed: bool = False) -> None:
        """Kills it, and waits until it has gone. If the wait is cancelled, call this again."""
        if not self.is_closing:
            self.is_closing = True
            with suppress(ProcessLookupError):
                self._process.kill()
        await self._process.communicate()
        with self._stderr as stderr:
            if has_failed:
                # It is only ever given what is said aloud, so it has no secret to write.
                stderr.seek(max(stderr.seek(0, os.SEEK_END) - _LOGGED_BYTES, 0))
                words = stderr.read().decode(errors="replace").strip()
                log.warning("The speech worker ended (%s). %s", self._process.returncode, words)


def _is_busy(pid: int) -> bool:
    """Whether any of its threads is running, ready to run, or waiting for the disk."""
    with suppress(OSError):
        return any(_stat(thread)[0] in "RD" for thread in Path(f"/proc/{pid}/task").iterdir())
    return False


def _work_done(pid: int) -> float:
    """The processor's seconds that it has used."""
    with suppress(OSError):
        own, in_the_kernel = _stat(Path(f"/proc/{pid}"))[11:13]
        return (int(own) + int(in_the_kernel)) / os.sysconf("SC_CLK_TCK")
    return 0


def _stat(folder: Path) -> list[str]:
    """The fields of proc(5) from the state on."""
    return (folder / "stat").read_text().rpartition(")")[2].split()

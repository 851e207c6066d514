"""Logs an unexpected error by where it came from. Its message could name a player's side."""

import asyncio
import logging
import traceback
from collections.abc import Iterator
from typing import Any

log = logging.getLogger(__name__)

_logged: set[str] = set()


def log_unexpected(what: str, error: BaseException) -> None:
    log.error("%s: %s", what, "\nwhich came from ".join(map(_describe, _chain(error))))


class passing_over:  # noqa: N801 (it reads as a phrase, like `suppress`)
    """Ends the block at any error, so that one stored thing that we can't read stops nothing else.

    The error is logged, but only the first time that it comes from the same place.
    """

    def __init__(self, what: str) -> None:
        self._what = what

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, frames: object) -> bool:
        if not isinstance(error, Exception):
            return False
        if (place := "".join(map(_describe, _chain(error)))) not in _logged:
            _logged.add(place)
            log_unexpected(f"{self._what} is passed over, and kept", error)
        return True


def on_loop_error(_: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """Logs an error in place of asyncio's own handler, which would log a callback's arguments."""
    if error := context.get("exception"):
        log_unexpected("A background task failed", error)
    else:
        log.error("%s", context["message"])


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = []
    while error and error not in seen:
        yield error
        seen.append(error)
        error = error.__cause__ or error.__context__


def _describe(error: BaseException) -> str:
    match error:
        case OSError(strerror=str(cause)) | ImportError(msg=str(cause)):
            detail = f" ({cause})"
        case AttributeError(name=str(name)) | NameError(name=str(name)):
            detail = f" (no {name})"
        case _:
            detail = ""
    frames = "".join(traceback.format_tb(error.__traceback__)).rstrip()
    return f"{type(error).__name__}{detail}\n{frames}"

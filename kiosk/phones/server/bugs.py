"""Logs a bug that was met while serving a phone."""

import logging
import traceback

log = logging.getLogger(__name__)


def report(error: Exception) -> None:
    """Logs where it was raised, but not its words, which may quote a name or a token."""
    where = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s while serving a phone\n%s", type(error).__name__, where)

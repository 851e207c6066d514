"""Has each stored setting checked by the code that knows its shape."""

import logging
from contextlib import AbstractContextManager
from pathlib import Path

from kiosk.app.watchdog import notify
from kiosk.engine.error_log import passing_over
from kiosk.games import games
from kiosk.menus import settings
from kiosk.storage import recovery
from kiosk.storage.store import Checks, Store

log = logging.getLogger(__name__)


def _is_usable(key: str, value: object) -> bool:
    with passing_over(f"The setting {key}"):
        if (owner := key.partition(".")[0]) in (known := games()):
            known[owner].check_setting(key, value)
        else:
            settings.check_setting(key, value)
        return True
    return False


def _feed_the_watchdog() -> None:
    notify("WATCHDOG=1")  # mending a store of thousands takes longer than systemd would wait


CHECKS = Checks(_is_usable, _feed_the_watchdog)


def read_store(folder: Path) -> AbstractContextManager[Store]:
    """For a command that changes nothing. It warns of any damage, and reads what is whole."""
    return recovery.read_store(folder, CHECKS, lambda notice: log.warning("%s", notice))

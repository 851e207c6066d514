"""The `thing-kiosk` command. It imports almost nothing until its Ctrl-C handler is set."""

import os
import signal
from collections.abc import Sequence

_INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    # In mid-import, a library may turn KeyboardInterrupt into an error of its own.
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(_INTERRUPTED))
    try:
        from kiosk.app.tuning import without_collecting_garbage

        with without_collecting_garbage():
            from kiosk.commands import dispatch

            run = dispatch.load(argv)
    finally:
        signal.signal(signal.SIGINT, usual)
    try:
        return run()
    except KeyboardInterrupt:
        return _INTERRUPTED

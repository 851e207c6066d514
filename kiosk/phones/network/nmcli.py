"""Runs NetworkManager's command line, beside the event loop."""

import asyncio
import logging
import os
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import suppress

from kiosk.errors import Fault
from kiosk.language.messages import _

WAIT = 30  # seconds that it is given for a change
PATIENCE = WAIT + 5  # after which it has hung

NOT_RUNNING = _("NetworkManager isn't answering. Restart the box")

_STOPPED = 8

log = logging.getLogger(__name__)


class Failed(Exception):
    """Its reason is in the log."""


async def nmcli(*args: str, wait: int = WAIT) -> list[str]:
    """Returns its terse lines. Raises `Failed` if it says no, and `Fault` if it can't be asked."""
    command = "nmcli", "--terse", "--escape", "no", "--wait", str(wait), *args
    in_english = os.environ | {"LC_ALL": "C"}
    try:
        process = await asyncio.create_subprocess_exec(
            *command, stdin=DEVNULL, stdout=PIPE, stderr=PIPE, env=in_english
        )
    except OSError:
        raise Fault(_("The hotspot needs NetworkManager. Install it")) from None
    try:
        async with asyncio.timeout(PATIENCE):
            out, error = await process.communicate()
    except TimeoutError:
        raise Fault(NOT_RUNNING) from None
    finally:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
    if process.returncode == _STOPPED:
        raise Fault(NOT_RUNNING)
    if process.returncode:
        log.warning("nmcli %s: %s", " ".join(args), error.decode(errors="replace").strip())
        raise Failed
    return out.decode(errors="replace").splitlines()


async def is_joining() -> bool:
    """Whether NetworkManager is starting, or is on its way to a network."""
    try:
        [status] = await nmcli("--fields", "STATE,STARTUP", "general")
    except (Failed, Fault):
        return False
    return not {"connecting", "starting"}.isdisjoint(status.split(":"))

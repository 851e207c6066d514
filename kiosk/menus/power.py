"""The ways out of the box, from its own screen: shutting down, restarting, and a terminal."""

import asyncio
import os
import subprocess
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from kiosk.engine.table import Table
from kiosk.engine.touches import Act
from kiosk.engine.views import Confirm, Option
from kiosk.language.messages import _, joined

LOGIN_PROMPT = "getty@tty1.service"  # the box's unit conflicts with it, so starting it stops ours


class Quit(Exception):
    """Ends the program, at its owner's wish."""


@dataclass(frozen=True)
class WayOut:
    option: Option  # its key in Settings
    question: str
    take: Callable[[], Awaitable[str]]  # returns a note, which shows until the box goes
    warning: str = ""

    async def offer(self, table: Table, *, is_saving: bool) -> str:
        """Asks first. Returns the note, or "" if they go back."""
        kept, lost = _("Games and settings are kept."), _("What could not be saved will be lost.")
        detail = joined(" ", [self.warning, kept if is_saving else lost])
        touch = await table.ask(Confirm(self.question, detail, self.option.value))
        return await self.take() if touch is Act.GO else ""


def ways_out() -> list[WayOut]:
    power = partial(Option, _("Power"))
    return [
        WayOut(power(_("Shut down")), _("Shut down?"), partial(_systemctl, "poweroff")),
        WayOut(power(_("Restart")), _("Restart?"), partial(_systemctl, "reboot")),
        way_to_a_terminal(),
    ]


def way_to_a_terminal() -> WayOut:
    """The installed box gives the screen to a login prompt. One that was run by hand just ends."""
    leave = partial(Option, _("Leave the box"))
    if "NOTIFY_SOCKET" not in os.environ:  # which systemd sets for the service
        return WayOut(leave(_("Quit")), _("Quit?"), _quit)
    return WayOut(
        leave(_("Terminal")),
        _("Leave to a terminal?"),
        partial(_systemctl, "start", "--no-block", LOGIN_PROMPT),
        _("You will need a keyboard and your password. The box is back at the next boot."),
    )


async def _quit() -> str:
    raise Quit


async def _systemctl(*arguments: str) -> str:
    command = "systemctl", "--no-ask-password", *arguments
    try:
        # The box may well be stopped while this runs. Its event loop then waits for a thread, as
        # it would not for a child process.
        refused = (await asyncio.to_thread(subprocess.run, command)).returncode
    except OSError:
        refused = 1
    return (
        _("The system refused. Only an installed box may do this.") if refused else _("One moment.")
    )

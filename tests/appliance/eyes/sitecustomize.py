"""Lets pin_guests.py see the installed box's screen. Python runs it first, by PYTHONPATH.

It only watches: it sends each view, and where on the panel each of its keys is.
"""

import io
import pickle
import socket
import sys
from contextlib import suppress

ADDRESS = "/run/eyes"


class _Pickler(pickle.Pickler):
    def reducer_override(self, value):
        """A message is sent as its English."""
        return (
            (str, (str(value),))
            if hasattr(value, "render") and isinstance(value, str)
            else NotImplemented
        )


def _watch():
    from kiosk.screens.backend.window import Window

    channel, show = socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM), Window.show

    def show_and_tell(window, view):
        show(window, view)
        width, height = window._kivy.size
        # On a portrait panel, which the box has laid on its side.
        keys = {
            target.does: (round(height - target.centre[1]), round(width - target.centre[0]))
            for target in (*window.stage.targets, *window.bar.targets)
        }
        _Pickler(message := io.BytesIO()).dump((view, keys))
        with suppress(OSError):
            channel.sendto(message.getvalue(), socket.MSG_DONTWAIT, ADDRESS)

    Window.show = show_and_tell


if "--data-dir" in sys.orig_argv:  # and not the speech worker
    _watch()

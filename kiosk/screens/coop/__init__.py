"""The co-op game's screens. Importing them registers each with `sheet.draw`."""

from kiosk.screens.coop import (  # noqa: F401
    before,
    board,
    book,
    dialogs,
    pages,
    scenes,
    tray,
)

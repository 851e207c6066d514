"""The co-op game's screens. Importing them registers each with `sheet.draw`."""

from kiosk.screens.coop import board, breaks, pages, tray  # noqa: F401

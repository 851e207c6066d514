"""The party game's screens. Importing them registers each with `sheet.draw`."""

from kiosk.screens.party import blood, breaks, day, night, pictures, practice, private, setup  # noqa: F401

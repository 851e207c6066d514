"""The party game's screens. Importing them registers each with `sheet.draw`."""

from kiosk.screens.party import (  # noqa: F401
    blood,
    day,
    ending,
    modes,
    night,
    pause,
    phones,
    practice,
    private,
    setup,
    story,
)

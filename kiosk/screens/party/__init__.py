"""The party game's screens. Importing them registers each with `sheet.draw`."""

from kiosk.screens.party import (  # noqa: F401
    blood,
    day,
    dog,
    ending,
    modes,
    night,
    pause,
    phones,
    practice,
    private,
    quiz,
    setup,
    shaping,
    story,
)

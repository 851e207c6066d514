"""The sounds that a game can ask for, other than speech."""

from enum import Enum, auto

# In seconds. The sounds are cut to these, and the screens move in time with them.
HEARTBEATS_AT = (0, 0.85, 1.6, 2.3)
HISS_LASTS = 1.4
TWILIGHT_LASTS = 3.2  # dusk, and dawn
ENDING_LASTS = 3.0


class Effect(Enum):
    WIND = auto()
    BEAT = auto()
    PULSE = auto()
    HEARTBEAT = auto()
    HISS = auto()
    SHRIEK = auto()
    CHIME = auto()
    DUSK = auto()
    DAWN = auto()
    RESCUE = auto()
    DOOM = auto()
    BALLOT = auto()
    DICE = auto()

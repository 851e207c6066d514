"""The views from dusk until dawn."""

from kiosk.party.text import help
from kiosk.party.views.common import AtRing, InGame, Seat


class Dusk(AtRing):
    topic = help.NIGHT
    varies_by = ("missing", "is_a_repeat")

    headline: str
    warning: str
    can_reseat: bool = False  # while the game has no move
    is_a_repeat: bool = False  # by day, of what the night told
    missing: tuple[int, ...] = ()  # whose phones can't be reached

    @property
    def animation_key(self) -> object:
        return Dusk  # the sun sets once, however many phones come and go


class EyesShut(InGame):
    topic = help.NIGHT
    is_timed = True
    varies_by = ("may_open",)

    signals: int = 0  # that the buzzers have given so far
    may_open: bool = False  # as they are told to, after a lap by day


class InfectedAwake(AtRing):
    topic = help.NIGHT
    is_timed = True

    instruction: str


class Taken(InGame):
    topic = help.NIGHT
    is_timed = True
    varies_by = ("guarded",)

    seats: tuple[Seat, ...]
    guarded: Seat | None = None
    is_wordy: bool = False
    is_practice: bool = False


class Dawn(AtRing):
    topic = help.TALK
    varies_by = ("ring.last_chance",)

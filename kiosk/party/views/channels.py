"""The views by which the box has a private word with a seat."""

from dataclasses import dataclass
from enum import Enum, auto

from kiosk.engine.phone_views import Card
from kiosk.engine.views import Topic
from kiosk.language.messages import _, joined, listed
from kiosk.party.text import help
from kiosk.party.views.common import AtRing, InGame, Seat


class Purpose(Enum):
    """What a name is being chosen for."""

    VOTE = auto()
    NAMING = auto()  # at dusk
    VICTIM = auto()  # at night


_CHOOSING = {Purpose.VOTE: help.VOTE, Purpose.NAMING: help.NAMING, Purpose.VICTIM: help.NIGHT}


class Sweep(AtRing):
    is_timed = True
    varies_by = ("purpose", "seat")

    purpose: Purpose
    seat: int | None = None  # None before the first beat
    allies: tuple[int, ...] = ()  # the infected, who alone are looking
    picks: int = 1
    practice_on: int | None = None  # the pretended victim

    @property
    def at_night(self) -> bool:
        return self.purpose is Purpose.VICTIM

    @property
    def subject(self) -> Topic:
        return _CHOOSING[self.purpose]


@dataclass(frozen=True)
class Secret:
    """What one player is shown."""

    infected: bool
    taken: tuple[Seat, ...] = ()  # for the aware: who has joined them
    role: str = ""  # in a sentence or two, with what it has taught them
    allies: tuple[int, ...] = ()  # marked among the choices

    @property
    def side(self) -> str:
        return _("INFECTED") if self.infected else _("INNOCENT")

    @property
    def news(self) -> str:
        names = listed([seat.name for seat in self.taken])
        news = joined(" ", [self.role, _("Newly infected: {name}", name=names) if names else ""])
        return news or (_("Tell no one.") if self.infected else _("Trust no one."))

    @property
    def card(self) -> Card:
        """The same, for a phone."""
        return Card(self.infected, self.side, self.news)


class LapSlot(InGame):
    """One seat's slot in a lap."""

    topic = help.NIGHT
    is_timed = True
    varies_by = ("secret.side", "secret.taken", "secret.role", "choices")

    seat: Seat
    seats: int
    secret: Secret | None  # None until the seat's button is held
    choices: tuple[Seat, ...] = ()
    picked: int | None = None
    is_wordy: bool = False  # in this game, anyone might have much to read

    @property
    def scene(self) -> object:
        return LapSlot, self.seat


class Drum(InGame):
    topic = help.NIGHT
    is_timed = True

    choices: tuple[Seat, ...]
    allies: tuple[int, ...]
    picks: int = 1
    picked: tuple[int, ...] = ()
    practice_on: Seat | None = None  # the pretended victim


class SecretBallot(AtRing):
    topic = help.VOTE
    varies_by = ("purpose",)

    voter: int
    candidates: tuple[int, ...]
    picked: int | None
    purpose: Purpose = Purpose.VOTE

    @property
    def subject(self) -> Topic:
        return _CHOOSING[self.purpose]

    @property
    def can_fade(self) -> bool:
        return False

    @property
    def scene(self) -> object:
        return SecretBallot, self.voter


class PhoneNight(InGame):
    topic = help.PHONE_NIGHT
    is_timed = True

    instruction: str

    @property
    def scene(self) -> object:
        return PhoneNight, self.instruction


class PhoneBallots(AtRing):
    is_timed = True
    varies_by = ("purpose",)

    purpose: Purpose
    waiting: tuple[int, ...]  # who hasn't answered yet
    seconds_left: int | None

    @property
    def subject(self) -> Topic:
        return _CHOOSING[self.purpose]

"""The views by which the box has a private word with a seat."""

from dataclasses import dataclass
from enum import Enum, auto

from kiosk.engine.emblems import Shape
from kiosk.engine.phone_views import Card
from kiosk.engine.views import Topic
from kiosk.language.messages import _, joined, listed
from kiosk.party.text import help
from kiosk.party.views.common import AtRing, InGame, Seat


class Purpose(Enum):
    """What a name is being chosen for."""

    VOTE = auto()
    VICTIM = auto()  # at night


_CHOOSING = {Purpose.VOTE: help.VOTE, Purpose.VICTIM: help.NIGHT}


class Sweep(AtRing):
    is_timed = True
    varies_by = ("purpose", "seat")

    purpose: Purpose
    seat: int | None = None  # None before the first beat
    allies: tuple[int, ...] = ()  # the infected, who alone are looking
    picks: int = 1
    practice_on: int | None = None  # the pretended victim
    chooser: int | None = None  # the one of the infected whose press counts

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
    role: tuple[str, ...] = ()  # what it is, or what it has taught them: one idea each
    picture: Shape = ()  # of the role
    allies: tuple[int, ...] = ()  # marked among the choices
    task: str = ""  # what their choice is for
    number: int = 0  # of the question that they are to answer
    is_practice: bool = False
    partners: tuple[Seat, ...] = ()  # allies who know this player, as the newly taken don't
    is_a_traitor: bool = False  # who wins with the infected, whatever their blood

    @property
    def is_with_the_infected(self) -> bool:
        """Which face it has."""
        return self.infected or self.is_a_traitor

    @property
    def side(self) -> str:
        if self.is_practice:
            return _("PRACTICE")
        if self.infected:
            return _("INFECTED")
        return _("TEAM INFECTED") if self.is_a_traitor else _("INNOCENT")

    @property
    def lines(self) -> tuple[str, ...]:
        """What stands under the side."""
        partners, taken = (listed([s.name for s in seats]) for seats in (self.partners, self.taken))
        news = (
            *self.role,
            *([_("Allies: {names}", names=partners)] if self.partners else []),
            *([_("Newly infected: {name}", name=taken)] if self.taken else []),
        )
        if self.number:
            return news
        return news or (_("Tell no one.") if self.infected else _("Trust no one."),)

    @property
    def card(self) -> Card:
        """The same, for a phone."""
        pips = "\N{BULLET}" * self.number
        number = [joined("  ", [_("Question {number}", number=self.number), pips])] if pips else []
        return Card(self.is_with_the_infected, self.side, (*number, *self.lines), self.picture)


class LapSlot(InGame):
    """One seat's slot in a lap."""

    topic = help.NIGHT
    is_timed = True
    takes_a_secret_choice = True
    varies_by = (
        "secret.side",
        "secret.taken",
        "secret.partners",
        "secret.role",
        "secret.number",
        "choices",
    )

    seat: Seat
    seats: int
    secret: Secret | None  # None until the seat's button is held
    choices: tuple[Seat, ...] = ()
    picks: int = 1
    picked: tuple[int, ...] = ()

    @property
    def scene(self) -> object:
        return LapSlot, self.seat


class Drum(AtRing):
    is_timed = True
    takes_a_secret_choice = True
    topic = help.NIGHT

    allies: tuple[int, ...]
    picks: int = 1
    picked: tuple[int, ...] = ()
    practice_on: int | None = None  # the pretended victim


class SecretBallot(AtRing):
    takes_a_secret_choice = True
    topic = help.VOTE

    voter: int
    candidates: tuple[int, ...]
    picked: int | None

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
    topic = help.VOTE
    varies_by = ("asleep",)

    waiting: tuple[int, ...]  # who hasn't answered yet
    seconds_left: int | None
    asleep: tuple[int, ...] = ()  # whose phones the clock waits for

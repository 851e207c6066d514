"""`Channel`: one way to have a private word with a seat. It owns all that is particular to it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from kiosk.party.channels.steps import Answers, Question, Reveal, Seats, Step
from kiosk.party.gathering import Gathering
from kiosk.party.settings import Equipment
from kiosk.party.text import lines
from kiosk.party.views.channels import Secret
from kiosk.party.views.night import EyesShut
from kiosk.voice.phrases import Line, Phrase

TO_SETTLE = 0.8  # seconds, once eyes are shut


class Channel(ABC):
    """A channel overrides `choose` if it takes questions, and `reveal` if it takes secrets.

    Nothing that others can see, hear or time may depend on a secret or on an answer.
    """

    needs_shut_eyes = True  # at night
    is_shared = False  # the infected choose on it together, with their eyes open
    is_instant = False  # it tells everyone at once and without words, so it can afford to twice

    lessons: Sequence[Phrase] = ()  # said once an evening
    in_the_dark: Sequence[Phrase] = ()  # rendered before a night, to keep its timing even
    caution: Phrase | None = None  # said once, if the whole table votes on this channel
    hand_over: Phrase | None = None  # calls on those whom it hasn't asked
    closing: Phrase | None = None  # ends a shared choice, once the screen is blank
    reminder: Phrase | None = None  # in place of a second telling, if a secret stays to hand
    dawn: Phrase = lines.DAY_BREAKS

    @abstractmethod
    def takes(self, step: Step, seats: Seats, equipment: Equipment) -> Seats:
        """Returns which of these seats it will serve. The rest go to the channels after it."""

    @abstractmethod
    def seconds(self, step: Step, seats: Seats, equipment: Equipment) -> float:
        """Estimates how long the step takes for these seats."""

    def explain(self, step: Step, seats: Seats, equipment: Equipment) -> Sequence[Phrase]:
        """Returns the lessons that these seats need before this step of a night."""
        return ()

    async def prepare(self, group: Gathering, most: int) -> None:
        """Renders what it may say in a night on which each seat chooses that many names."""
        await group.prepare(*self.in_the_dark, n=most)

    async def choose(self, group: Gathering, question: Question, seats: Seats) -> Answers:
        """Asks each of these seats."""
        raise NotImplementedError

    async def reveal(self, group: Gathering, step: Reveal, secrets: Mapping[int, Secret]) -> Seats:
        """Tells each seat its secret, and returns those whom it couldn't reach."""
        raise NotImplementedError

    async def practise_reveal(self, group: Gathering, seats: Seats, learners: Seats) -> bool:
        """Lets the learners among its seats try it. Returns False if they skip the practice."""
        return True

    async def begin_night(self, group: Gathering, *, has_others: bool) -> None:
        """Opens a night that starts on this channel."""
        await group.say(lines.NIGHT_FALLS)
        await group.table.wait(TO_SETTLE)

    async def take_over(self, group: Gathering) -> None:
        """Has eyes shut, or opened, after a channel that needed them the other way."""
        group.table.show(EyesShut())
        await group.say(lines.EYES_SHUT)
        await group.table.wait(TO_SETTLE)

    def missing(self, group: Gathering) -> Seats:
        """Returns those who have lost touch with it, and might come back before the night."""
        return ()

    def call_back(self, group: Gathering) -> list[Line]:
        """Returns what to say before a night, so that nobody is missing."""
        return []

    def give_up_on(self, group: Gathering, seats: Seats) -> list[Line]:
        """Returns what to say to these, who are still missing as the night begins."""
        return []

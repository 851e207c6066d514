"""What a game can ask of the channels: a `Question` to put to each seat, or a secret to tell."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from kiosk.language.messages import _n
from kiosk.party.views.channels import Purpose, Secret
from kiosk.voice.phrases import Line, Phrase

Seats = Sequence[int]
Picks = dict[int, tuple[int, ...]]  # each seat: whom they chose


@dataclass(frozen=True)
class Question:
    """Whom does each seat choose? The answers are secret."""

    purpose: Purpose
    candidates: tuple[int, ...]
    title: str = ""  # on a phone
    intro: Sequence[Line] = ()  # said before anyone is asked
    most: int = 1  # names that a seat may choose
    is_for_everyone: bool = False  # by night: each must be asked apart, and not just the infected
    is_practice: bool = False
    # These are secret.
    infected: Collection[int] = ()  # who are shown each other at night
    traitors: Collection[int] = ()
    chooser: int | None = None  # which of them acts for all, where only one can
    tasks: Mapping[int, str] = field(default_factory=dict)  # of the innocent whose name counts
    earlier: Picks = field(default_factory=dict)  # made on another channel
    practice_on: int | None = None  # the pretended victim

    @property
    def at_night(self) -> bool:
        return self.purpose is Purpose.VICTIM

    @property
    def allies(self) -> tuple[int, ...]:
        """The seats to mark as infected, on a screen that they all look at."""
        return () if self.is_practice else tuple(sorted(self.infected))

    def allies_of(self, seat: int) -> tuple[int, ...]:
        return tuple(ally for ally in self.allies if ally != seat) if seat in self.infected else ()

    def choices_of(self, seat: int) -> tuple[int, ...]:
        """Lists whom this seat may choose: only in a vote, themselves too."""
        return tuple(other for other in self.candidates if not self.at_night or other != seat)

    def secret_of(self, seat: int) -> Secret:
        """Returns this seat's side, allies and task for the night."""
        if seat in self.infected:
            victim = _n("Touch your victim.", "Touch your {n} victims.", self.most)
            return Secret(True, allies=self.allies_of(seat), task=victim)
        suspect = _n("Touch a suspect.", "Touch {n} suspects.", self.most)
        task, is_a_traitor = self.tasks.get(seat, suspect), seat in self.traitors
        return Secret(False, task=task, is_practice=self.is_practice, is_a_traitor=is_a_traitor)


class Answers(NamedTuple):
    picks: Picks
    late: Seats = ()  # who could have answered, but didn't in time
    lost: Seats = ()  # whom the channel couldn't reach, and another must

    @property
    def names(self) -> dict[int, int]:
        """Each seat's pick, where it had only one."""
        return {seat: picks[0] for seat, picks in self.picks.items()}


class Clue(NamedTuple):
    """A yes or no for a role, which a channel without words can give after the sides."""

    lessons: Sequence[Phrase]
    call: Phrase
    yes: Seats
    blank: Seats  # who asked nothing, and so must not feel a no


@dataclass(frozen=True)
class Reveal:
    """Each seat is told its secret. These fields are public, but for each clue's seats."""

    title: str = ""  # on a phone
    needs_words: bool = False  # there is more to tell than a side and a clue
    most_words: int = 4  # on any card that there might be
    has_numbers: bool = False  # for a round of Questions
    is_the_first: bool = False
    clues: Sequence[Clue] = ()


Step = Question | Reveal

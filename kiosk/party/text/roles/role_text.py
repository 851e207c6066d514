"""What the host, a player's card and the recap ask of a role's words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from kiosk.engine.emblems import Shape
from kiosk.language.messages import Message, Plural
from kiosk.party.rules import Role, State
from kiosk.voice.phrases import Phrase

Names = Callable[[Sequence[int]], str]  # gives the names of those seats, for the screen


class Said(NamedTuple):
    """A line of the recap, about these seats."""

    phrase: Phrase
    who: Sequence[int] = ()
    whom: Sequence[int] = ()
    many: Phrase | None = None  # in its place, if `whom` are too many to name


class Deeds(NamedTuple):
    """What came of a role, for its page of the recap."""

    detail: str
    said: Said
    done_to: Sequence[int] = ()
    exposed: int | None = None  # a seat whose side the page goes on to tell


class Signal(NamedTuple):
    """The lines of a second buzz, which gives a role its finding."""

    lessons: tuple[Phrase, ...]
    call: Phrase


class Mask(NamedTuple):
    """The words for a traitor, wherever they would otherwise be called innocent."""

    was: Phrase
    fooled_the_test: Phrase
    truly_turned: Phrase
    at_the_end: Message
    in_a_list: Message
    left: Message
    lot_fell: Message
    burnt: Message
    tested: Plural


class RoleText(ABC):
    role: Role
    title: str
    summary: str  # on the screen
    lesson: Phrase  # said once: at dusk, or at the first dawn if the role is no secret
    you_are: str  # on its holder's card
    picture: Shape  # beside that
    eyebrow: str  # over its page of the recap
    recap_rank: int  # the lower, the likelier that page is kept in a recap that is cut short
    in_a_replay: str = ""  # what it does to a player, as `replay` prints it

    taught_on_night = 1
    most_words = 8  # that it puts on a card, in English
    task = ""  # what its holder is asked by night, if it names someone
    task_of_several: Message  # the same, where everyone must touch `{n}` names
    is_handed_to: Phrase | None = None  # names its holder, where that is no secret
    is_spent = ""  # on the card of one who can burn, once they have
    signal: Signal | None = None
    mask: Mask | None = None
    turning_is_news = False  # even a short recap says if its holder was infected

    def task_for(self, names: int) -> str:
        """A holder touches as many names as everyone else, or a neighbour could tell."""
        return self.task if names == 1 else self.task_of_several.fill(n=names)

    def card(self, state: State, names: Names) -> list[str]:
        """Returns the sentences that follow `you_are` when its holder is told of it in full."""
        return self.news(state, names)

    def news(self, state: State, names: Names) -> list[str]:
        """Returns what the latest night has taught its holder, in about three words."""
        return []

    def at_dawn(self, state: State) -> Phrase | None:
        """Returns any news of it for everyone, in place of the morning's story."""
        return None

    def of_a_night(self, after: State) -> list[Said]:
        """Returns what the recap's page of a night says of it, given the state after the last
        attack.
        """
        return []

    @abstractmethod
    def deeds(self, holder: int, nights: Sequence[State], end: State, names: Names) -> Deeds:
        """Sums up what its holder did. `nights` has the state after each night's last attack."""

"""Every move. `who` is a character, from 1; `die` is a die of the roll, from 1.

A record stores each field under its name. The tags are in record/rulebook.py.
"""

from dataclasses import dataclass
from typing import TypeVar

from kiosk.coop.pieces import Area, Contagion, Face, Item, Room, Side, Sky, Token, Way


@dataclass(frozen=True)
class Deal:
    """The role cards, and the order of the two decks and the two bags."""

    aliens: tuple[int, ...]
    weapons: tuple[Item, ...]
    depot: tuple[Item, ...]
    bag: tuple[Token, ...]
    contagion: tuple[Contagion, ...] = ()


@dataclass(frozen=True)
class Weather:
    sky: Sky
    by_hand: bool = False


@dataclass(frozen=True)
class Roll:
    faces: tuple[Face, ...]
    by_hand: bool = False


@dataclass(frozen=True)
class Reroll:
    die: int
    face: Face
    by_hand: bool = False


@dataclass(frozen=True)
class Draw:
    """A location card, for the Alien or for a dog."""

    room: Room
    by_hand: bool = False


@dataclass(frozen=True)
class Turn:
    """Which of those at risk turns Alien."""

    who: int


@dataclass(frozen=True)
class Trace:
    """Where the night's trace is found."""

    area: Area


@dataclass(frozen=True)
class Done:
    """Ends the current step."""


@dataclass(frozen=True)
class Place:
    who: int
    room: Room


@dataclass(frozen=True)
class SameRooms:
    """Places everyone where they were last round."""


@dataclass(frozen=True)
class Kennel:
    room: Room


@dataclass(frozen=True)
class DriveOff:
    who: int
    item: Item


@dataclass(frozen=True)
class Assign:
    """Gives the roll to a character."""

    who: int


@dataclass(frozen=True)
class SetDie:
    """The character in the dormitory chooses one die's face."""

    die: int
    face: Face
    sleeper: int | None = None  # who that is, which only the companion must be told


@dataclass(frozen=True)
class Resolve:
    """Pays to cancel some of the bad faces. If none is left, acts on a good one."""

    pay_sabotage: int = 0
    pay_threat: int = 0
    action: Face | None = None
    card: bool = False  # with a repair card or a fuel card

    @property
    def price(self) -> int:
        """The steps of suspicion that it costs."""
        return self.pay_sabotage + self.pay_threat


@dataclass(frozen=True)
class Keep:
    """Which of the drawn cards to keep."""

    item: Item


@dataclass(frozen=True)
class Give:
    who: int
    item: Item
    to: int


@dataclass(frozen=True)
class Refill:
    """Spends a fuel card to fill the flamethrower."""


@dataclass(frozen=True)
class Escape:
    way: Way | None = None  # the companion doesn't need to know


@dataclass(frozen=True)
class GoAboard:
    """Puts a character aboard for the escape, or takes them off."""

    who: int
    aboard: bool


@dataclass(frozen=True)
class BloodTest:
    who: int


@dataclass(frozen=True)
class WireTest:
    who: int


@dataclass(frozen=True)
class Correct:
    """Sets a counter."""

    counter: str
    value: int


# What the players tell the companion.


@dataclass(frozen=True)
class Present:
    """How many characters are in the room that the Alien has drawn."""

    count: int


@dataclass(frozen=True)
class Suspect:
    """A character gains a step of suspicion."""

    who: int


@dataclass(frozen=True)
class Expose:
    """A character has turned Alien on the board."""

    who: int


@dataclass(frozen=True)
class Clear:
    """A test on the board has found a character human."""

    who: int


@dataclass(frozen=True)
class Darkness:
    dark: bool


@dataclass(frozen=True)
class Finish:
    winner: Side


Chance = Deal | Weather | Roll | Reroll | Draw | Turn | Trace
PlacementMove = Place | SameRooms | Kennel
LeisureMove = Give | Refill | Escape | GoAboard
TestMove = BloodTest | WireTest
CompanionReport = Present | Suspect | Expose | Clear | Darkness | Finish
FullGameChoice = (
    Done | PlacementMove | DriveOff | Assign | SetDie | Resolve | Keep | LeisureMove | TestMove
)
Choice = FullGameChoice | CompanionReport
ChoiceT = TypeVar("ChoiceT", bound=Choice)
Move = FullGameChoice | Correct | CompanionReport | Chance

DiceMove = Roll | Reroll | Assign | SetDie  # these work alike with the board and without

# What a player asks for: a choice, the number of a die to reroll, or None for the roll or draw
# that is due.
Intent = Choice | int | None
Wish = Intent | Correct

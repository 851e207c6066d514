"""Every move. `who` is a character, from 1; `die` is a die of the roll, from 1."""

from dataclasses import dataclass

from kiosk.coop.pieces import Face, Item, Room, Side, Sky, Token, Way


@dataclass(frozen=True)
class Move:
    pass


@dataclass(frozen=True)
class Chance(Move):
    pass


@dataclass(frozen=True)
class Deal(Chance):
    """The role cards, and the order of the two decks and the laboratory's bag."""

    aliens: tuple[int, ...]
    weapons: tuple[Item, ...]
    depot: tuple[Item, ...]
    bag: tuple[Token, ...]


@dataclass(frozen=True)
class Weather(Chance):
    sky: Sky
    by_hand: bool = False


@dataclass(frozen=True)
class Roll(Chance):
    faces: tuple[Face, ...]
    by_hand: bool = False


@dataclass(frozen=True)
class Reroll(Chance):
    die: int
    face: Face
    by_hand: bool = False


@dataclass(frozen=True)
class Draw(Chance):
    """A location card, for the Alien or for a dog."""

    room: Room


@dataclass(frozen=True)
class Turn(Chance):
    """Which of those at risk turns Alien."""

    who: int


@dataclass(frozen=True)
class Done(Move):
    pass


@dataclass(frozen=True)
class Place(Move):
    who: int
    room: Room


@dataclass(frozen=True)
class SameRooms(Move):
    pass


@dataclass(frozen=True)
class Kennel(Move):
    room: Room


@dataclass(frozen=True)
class DriveOff(Move):
    who: int
    item: Item


@dataclass(frozen=True)
class Assign(Move):
    who: int


@dataclass(frozen=True)
class SetDie(Move):
    die: int
    face: Face


@dataclass(frozen=True)
class Resolve(Move):
    """Pays to cancel some of the bad faces. If none is left, acts on a good one."""

    pay_sabotage: int = 0
    pay_threat: int = 0
    action: Face | None = None
    card: bool = False  # with a repair card or a fuel card


@dataclass(frozen=True)
class Keep(Move):
    item: Item


@dataclass(frozen=True)
class Give(Move):
    who: int
    item: Item
    to: int


@dataclass(frozen=True)
class Refill(Move):
    pass


@dataclass(frozen=True)
class Escape(Move):
    way: Way | None = None  # the companion doesn't need to know


@dataclass(frozen=True)
class Board(Move):
    who: int
    aboard: bool


@dataclass(frozen=True)
class BloodTest(Move):
    who: int


@dataclass(frozen=True)
class WireTest(Move):
    who: int


@dataclass(frozen=True)
class Correct(Move):
    counter: str
    value: int


# What the table tells the companion.


@dataclass(frozen=True)
class Present(Move):
    """How many characters are in the room that the Alien has drawn."""

    count: int


@dataclass(frozen=True)
class Suspect(Move):
    who: int


@dataclass(frozen=True)
class Expose(Move):
    who: int


@dataclass(frozen=True)
class Darkness(Move):
    dark: bool


@dataclass(frozen=True)
class Finish(Move):
    winner: Side


# What a player wants: a choice, the number of a die to reroll, or None to let chance go on.
Intent = Move | int | None

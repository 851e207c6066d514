"""The rolls of the dice tray, as they are stored."""

from dataclasses import dataclass, replace
from enum import StrEnum

import msgspec

from kiosk.coop.pieces import Face, Sky
from kiosk.coop.rules import dice
from kiosk.storage.rows import expect


class TrayMode(StrEnum):
    """A kind of roll. The value is stored."""

    ACTIONS = "Actions"
    DARKNESS = "Darkness"
    ESCAPE = "Escape"
    WEATHER = "Weather"


@dataclass(frozen=True)
class Throw:
    """One roll, and all that has been done to it."""

    mode: str
    faces: tuple[str, ...]
    rerolled: tuple[int, ...] = ()
    cancelled: tuple[int, ...] = ()
    chosen: int | None = None  # the die that the dormitory set
    suffered: bool = False  # the players have chosen not to cancel the bad dice that are left

    @property
    def bad(self) -> list[int]:
        """The dice that could still be cancelled."""
        is_for_an_action = self.mode in (TrayMode.ACTIONS, TrayMode.DARKNESS)
        faces = enumerate(self.faces, 1) if is_for_an_action else ()
        return [die for die, face in faces if Face(face).is_bad and die not in self.cancelled]

    @property
    def is_undecided(self) -> bool:
        return bool(self.bad) and not self.suffered

    @property
    def shown(self) -> tuple[Face | Sky, ...]:
        return tuple(map(Sky if self.mode == TrayMode.WEATHER else Face, self.faces))

    def turn(self, die: int, face: Face) -> "Throw":
        faces = dice.Hand(tuple(map(Face, self.faces))).turn(die, face).faces
        return replace(self, faces=faces, cancelled=tuple(d for d in self.cancelled if d != die))


def read_throws(stored: object) -> list[Throw]:
    """Returns the stored rolls, the latest first. Raises `ValueError` if one is impossible."""
    throws = msgspec.convert(stored, list[Throw])
    for throw in throws:
        rolled = range(1, len(throw.shown) + 1)
        expect(throw.mode in list(TrayMode) and rolled)
        expect({*throw.rerolled, *throw.cancelled, throw.chosen or 1} <= set(rolled))
    return throws

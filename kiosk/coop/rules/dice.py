"""The action dice and the weather die, for all three ways to play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb
from random import Random

from kiosk.coop.pieces import Face, Sky
from kiosk.coop.rules.numbers import Numbers

DICE_PER_ROLL = 3


@dataclass(frozen=True)
class Hand:
    """The faces that one roll is showing. Its dice are numbered from 1."""

    faces: tuple[Face, ...] = ()
    rerolled: frozenset[int] = frozenset()

    @property
    def dice(self) -> range:
        return range(1, len(self.faces) + 1)

    @property
    def good(self) -> tuple[Face, ...]:
        return tuple(face for face in self.faces if not face.is_bad)

    def turn(self, die: int, face: Face) -> "Hand":
        return replace(self, faces=(*self.faces[: die - 1], face, *self.faces[die:]))

    def reroll(self, die: int, face: Face) -> "Hand":
        """Rerolls one die, which a torch does once at most."""
        return replace(self.turn(die, face), rerolled=self.rerolled | {die})


def roll(count: int, numbers: Numbers, rng: Random) -> tuple[Face, ...]:
    sides = _sides(numbers)
    return tuple(rng.choice(sides) for _ in range(count))


def roll_weather(numbers: Numbers, rng: Random) -> Sky:
    sides = [sky for sky, n in zip(Sky, numbers.weather_faces, strict=True) for _ in range(n)]
    return rng.choice(sides)


def blocks_escape(faces: Sequence[Face], numbers: Numbers) -> bool:
    return sum(face.is_bad for face in faces) >= numbers.faces_to_block


def chance_of_block(strength: int, numbers: Numbers) -> Fraction:
    sides = _sides(numbers)
    bad = Fraction(sum(face.is_bad for face in sides), len(sides))
    ways = range(numbers.faces_to_block, strength + 1)
    return Fraction(sum(comb(strength, k) * bad**k * (1 - bad) ** (strength - k) for k in ways))


def _sides(numbers: Numbers) -> list[Face]:
    return [face for face, n in zip(Face, numbers.die_faces, strict=True) for _ in range(n)]

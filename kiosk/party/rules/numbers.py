"""The numbers for a round of Questions, in either game."""

from collections.abc import Collection
from random import Random

from kiosk.party.rules.moves import IllegalMove, Numbers

NUMBERS = (1, 2, 3)


def draw(infected: Collection[int], rng: Random) -> Numbers:
    return Numbers(rng.choice(NUMBERS), {seat: rng.choice(NUMBERS) for seat in sorted(infected)})


def check(move: Numbers, infected: Collection[int]) -> None:
    for number in (move.number, *move.guesses.values()):
        if number not in NUMBERS:
            raise IllegalMove(f"a number is 1, 2 or 3, not {number}")
    if set(move.guesses) != set(infected):
        seats = ", ".join(map(str, sorted(infected))) or "none"
        raise IllegalMove(f"'guesses' must hold just the infected players, who are: {seats}")

"""How much a round of Questions gives away. docs/developers/balance.md says where this is from."""

from collections.abc import Collection, Sequence
from random import Random

# How often an answer strikes the table as odd. These rates are model-labelled.
ODD_IF_GUESSED, ODD_IF_HONEST = 0.30, 0.004
MOST_NOTICED = 8  # answers, in one glance round the table. This is a guess.
EYE_OF_QUESTIONS = 1.8  # times the eye does as well without them


def leads(players: Sequence[int], infected: Collection[int], rng: Random) -> dict[int, float]:
    """Returns by how much a round multiplies the odds on each player whose answer is noticed."""
    found = {}
    for seat in rng.sample(players, min(len(players), MOST_NOTICED)):
        if rng.random() < (ODD_IF_GUESSED if seat in infected else ODD_IF_HONEST):
            found[seat] = ODD_IF_GUESSED / ODD_IF_HONEST
        else:
            found[seat] = (1 - ODD_IF_GUESSED) / (1 - ODD_IF_HONEST)
    return found

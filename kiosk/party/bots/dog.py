"""Bots that play The Dog by its rules alone."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import Any

from kiosk.party.bots import evidence
from kiosk.party.bots.strategy import FOLLOWS_THE_TALK
from kiosk.party.rules import Infect, Lot, Side, Vote, dog, numbers
from kiosk.party.rules.dog import DogMove, DogState

# Gives an innocent's ballot, from their seat, each suspect's odds, and the talk's favourite.
Voter = Callable[[int, Mapping[int, float], int, Random], int]


def attentive(seat: int, odds: Mapping[int, float], talked_of: int, rng: Random) -> int:
    if talked_of != seat and rng.random() < FOLLOWS_THE_TALK:
        return talked_of
    return _suspect({other: odd for other, odd in odds.items() if other != seat}, rng)


def play(seats: int, rng: Random, voter: Voter = attentive) -> list[tuple[DogMove, DogState]]:
    """Plays one game, and returns each move with the state after it."""
    played: list[tuple[DogMove, DogState]] = []
    state = dog.start(seats)

    def make(move: DogMove) -> DogState:
        played.append((move, dog.apply(state, move)))
        return played[-1][1]

    state = make(Infect(rng.choice(state.suspects)))
    odds = dict.fromkeys(state.suspects, 1.0)
    for _round in range(dog.ROUNDS):
        state = make(numbers.draw(state.infected_players, rng))
        for seat, lead in evidence.leads(state.players, state.infected_players, rng).items():
            odds[seat] *= lead
    talked_of = _suspect(odds, rng)
    ballots = {seat: voter(seat, odds, talked_of, rng) for seat in state.players}
    for guilty in state.infected_players:  # who backs whoever else is likeliest to be tested
        others = sorted(odds.keys() - {guilty}, key=lambda one: (one == talked_of, odds[one]))
        ballots[guilty] = others[-1]
    state = make(Vote(ballots))
    if state.tied:
        make(Lot(rng.choice(state.tied)))
    return played


def simulate(
    players: int, games: Iterable[object], rng: Random, voter: Voter = attentive
) -> dict[str, Any]:
    """Plays one game for each item of `games`, which may be a progress bar."""
    wins = Counter(play(players, rng, voter)[-1][1].winner for _ in games)
    return {"games": wins.total(), "players": players, "wins": {side: wins[side] for side in Side}}


def _suspect(odds: Mapping[int, float], rng: Random) -> int:
    return rng.choices(list(odds), list(odds.values()))[0]

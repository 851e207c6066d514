"""The model of skill, in which the table chooses as one.

A table's eye is the odds by which it picks an infected player over an innocent whom it has as much
reason to suspect: 1 is guessing. So this model, unlike the bots, looks at who is infected.
"""

from collections.abc import Mapping, Sequence
from itertools import cycle
from random import Random

from kiosk.party import rules
from kiosk.party.bots.strategy import own_side
from kiosk.party.bots.suspicion import Suspicion
from kiosk.party.rules import State


class Eye:
    def __init__(self, odds: float, suspicion: Suspicion, rng: Random) -> None:
        self._odds = odds
        self._suspicion = suspicion
        self._rng = rng

    def suspect(self, state: State, among: Sequence[int]) -> int:
        return self._picks(state, among, 1)[0]

    def ballots(self, state: State) -> Mapping[int, int]:
        """Returns ballots that name nobody but the table's picks, so that there is no tie."""
        shielded: frozenset[int] = frozenset()
        if traitor := next((s for s in state.traitors if s in state.living), None):
            shielded = own_side(rules.knowledge(state, traitor))
        can_back = max(len(state.voters) // state.fewest_ballots, 1)
        picks = self._picks(state, state.candidates, min(state.places, can_back), shielded)
        ballots = dict(zip([seat for seat in state.voters if seat not in picks], cycle(picks)))
        if traitor in ballots and ballots[traitor] in shielded and len(ballots) > 1:
            del ballots[traitor]
        if len(picks) > 1:  # each names the next, so that even a small table fills every place
            ballots.update(zip(picks, [*picks[1:], picks[0]], strict=True))
        return ballots

    def _picks(
        self, state: State, among: Sequence[int], most: int, shielded: frozenset[int] = frozenset()
    ) -> list[int]:
        """Picks whom the table tests.

        A traitor has one voice's chance of keeping each pick from those they shield.
        """
        proved = [seat for seat in among if state.cleared.get(seat) == state.day]
        left = [seat for seat in among if seat not in proved]
        weights = [
            weight * self._odds if seat in state.infected else weight
            for seat, weight in zip(left, self._suspicion.weights(left), strict=True)
        ]
        picks: list[int] = []
        while left and len(picks) < most:
            places: Sequence[int] = range(len(left))
            [place] = self._rng.choices(places, weights)
            if left[place] in shielded and self._rng.random() < 1 / len(state.living):
                place = self._rng.choice([p for p in places if left[p] not in shielded] or [place])
            picks.append(left.pop(place))
            del weights[place]
        return [*picks, *proved][:most]

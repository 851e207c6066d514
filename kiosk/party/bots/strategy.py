"""Players for the simulator and the demo. Each is given only what its seat would know."""

from collections.abc import Collection, Mapping, Sequence
from random import Random

from kiosk.party.bots.suspicion import Suspicion
from kiosk.party.rules import Knowledge, Side

FOLLOWS_THE_TALK = 0.6  # the chance of voting for a suspect whom the table has discussed
PRIZED = 3.0  # how much likelier the open holder of a role is to be attacked, or guarded


class Bots:
    """Remembers the public facts, and makes each player's choices from them."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self.suspicion = Suspicion()

    def see_dawn(self, day: int) -> None:
        self.suspicion.see_dawn(day)

    def see_cleared(self, seat: int) -> None:
        self.suspicion.see_cleared(seat)

    def victim(self, innocent: Sequence[int], prized: Collection[int] = ()) -> int:
        """Returns whom the infected agree on, with their eyes open."""
        if not prized:
            return self._rng.choice(innocent)
        return self._rng.choices(innocent, [PRIZED if s in prized else 1 for s in innocent])[0]

    def ward(self, among: Sequence[int], prized: Collection[int] = ()) -> int:
        """Returns a guard's guess at a victim: someone who is worth taking, and not yet taken."""
        weights = [
            (PRIZED if seat in prized else 1) / (1 + weight)
            for seat, weight in zip(among, self.suspicion.weights(among), strict=True)
        ]
        return self._rng.choices(among, weights)[0]

    def ballots(
        self, voters: Sequence[Knowledge], candidates: Sequence[int], places: int = 1
    ) -> Mapping[int, int]:
        # The discussion settles on a suspect for each place. The aware infected vote for those,
        # but in place of an ally they all vote for one other seat, as if agreed at night.
        talked_of = self._suspects(candidates, places)
        pact = list(dict.fromkeys([*talked_of, *self._rng.sample(candidates, len(candidates))]))
        ballots = {}
        plotters = 0
        for voter in voters:
            followed = [seat for seat in talked_of if seat != voter.seat]
            if shielded := own_side(voter):
                marks = [seat for seat in pact if seat not in shielded][:places] or talked_of
                ballots[voter.seat] = marks[plotters % len(marks)]
                plotters += 1
            elif (found := _found_infected(voter)) and found in candidates:
                ballots[voter.seat] = found
            elif followed and self._rng.random() < FOLLOWS_THE_TALK:
                ballots[voter.seat] = self._rng.choice(followed) if places > 1 else followed[0]
            else:
                ballots[voter.seat] = self.suspect([s for s in candidates if s != voter.seat])
        return ballots

    def suspect(self, among: Sequence[int]) -> int:
        """Returns a guess from public facts."""
        return self._rng.choices(among, self.suspicion.weights(among))[0]

    def scapegoat(self, plotter: Knowledge, among: Sequence[int]) -> int:
        """Returns whom a friend of the infected names: the likeliest to be innocent."""
        shielded = own_side(plotter)
        others = [seat for seat in among if seat not in shielded] or among
        weights = self.suspicion.weights(others)
        least = min(weights)
        return self._rng.choice([s for s, w in zip(others, weights, strict=True) if w == least])

    def _suspects(self, among: Sequence[int], most: int) -> list[int]:
        left, suspects = list(among), []
        for _ in range(min(most, len(among))):
            suspects.append(self.suspect(left))
            left.remove(suspects[-1])
        return suspects


def own_side(player: Knowledge) -> frozenset[int]:
    """Returns those whom a player shields: nobody, unless they are aware or a traitor."""
    if player.role and player.role.is_a_traitor:
        return player.allies.union(player.friends, [player.seat])
    return player.allies


def _found_infected(player: Knowledge) -> int | None:
    match player.finding:
        case patient, Side.INFECTED if player.side is Side.INNOCENT:
            return patient
    return None

"""Decides for the demo's guests, with the simulator's bots and what each seat is shown."""

from collections.abc import Mapping, Sequence
from random import Random

from kiosk.engine.views import View
from kiosk.party.bots.strategy import Bots
from kiosk.party.rules import Knowledge
from kiosk.party.views.channels import Drum, LapSlot, Secret, Sweep
from kiosk.party.views.common import Ring
from kiosk.party.views.day import Verdict
from kiosk.party.views.ending import Ending
from kiosk.party.views.night import Dawn, Dusk, Taken


class BotMinds:
    """Bots who learn their side and allies only as guests do: from the box, and by looking."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._forget()

    def _forget(self) -> None:
        self._bots = Bots(self._rng)
        self._infected: set[int] = set()  # those who have been told so
        self._allies: dict[int, frozenset[int]] = {}
        self._victims: list[int] = []
        self._places = 1

    def see(self, view: View) -> None:
        match view:
            case Ending():
                self._forget()
            case Dusk():
                self._victims = []
            case Dawn(ring=ring):
                self._bots.see_dawn(ring.day)
                self._places = ring.rules.places if ring.rules else 1
            case Sweep(allies=(_, *_) as allies) | Drum(allies=(_, *_) as allies):
                self._infected.update(allies)
                self._allies = dict.fromkeys(allies, frozenset(allies))
            case LapSlot(seat=seat, secret=Secret(infected=True) as card):
                self._infected.add(seat.number)
                if met := {*card.allies, *(ally.number for ally in (*card.taken, *card.partners))}:
                    known = self._allies.get(seat.number, frozenset())
                    self._allies[seat.number] = known | met | {seat.number}
            case Taken(seats=seats, is_practice=False):
                taken_now = {seat.number for seat in seats}
                self._allies = {seat: known | taken_now for seat, known in self._allies.items()}
            case Verdict(seat=seat, infected=False):
                self._bots.see_cleared(seat)

    def feel(self, seat: int, infected: bool) -> None:
        if infected:
            self._infected.add(seat)

    def meet(self, seat: int, allies: Sequence[int]) -> None:
        self._infected.update([seat, *allies])
        self._allies[seat] = frozenset([seat, *allies])

    def victims(self, living: Sequence[int], most: int) -> Sequence[int]:
        asleep = [seat for seat in living if seat not in (*self._infected, *self._victims)]
        while asleep and len(self._victims) < most:
            self._victims.append(victim := self._bots.victim(asleep))
            asleep.remove(victim)
        return self._victims

    def night_picks(self, seat: int, living: Sequence[int], most: int) -> Sequence[int]:
        if seat in self._infected:
            return self.victims(living, most)
        suspects: list[int] = []
        while len(suspects) < min(most, len(living) - 1):
            suspects.append(self._bots.suspect([s for s in living if s not in (seat, *suspects)]))
        return suspects

    def any_of(self, living: Sequence[int]) -> int:
        return self._rng.choice(living)

    def burning(self, holder: int, ring: Ring) -> int | None:
        if not ring.last_chance:
            return None
        spared = self._allies.get(holder, frozenset()) | {holder}
        return self._bots.suspect([seat for seat in ring.living if seat not in spared])

    def ballots(self, voters: Sequence[int], candidates: Sequence[int]) -> Mapping[int, int]:
        knowing = [Knowledge(seat, allies=self._allies.get(seat, frozenset())) for seat in voters]
        return self._bots.ballots(knowing, candidates, min(self._places, len(candidates) - 1))

    def accusation(self, candidates: Sequence[int]) -> int:
        return self._bots.suspect(candidates)

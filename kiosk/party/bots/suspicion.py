"""How much the table suspects each player, from what all of it has seen and heard."""

from collections.abc import Iterable, Mapping

from kiosk.party import rules
from kiosk.party.rules import Event, Knowledge, Move, Side, State

# Each multiplies the suspicion that a player has gathered so far.
REPORTED = {Side.INFECTED: 4.0, Side.INNOCENT: 0.3}  # by a role with a finding
CAUGHT_LYING = 6.0
TRACKED = 2.0
BURNT_AN_INNOCENT = 2.0


def report(informant: Knowledge) -> tuple[int, Side] | None:
    """Returns what an informant tells the table: the truth, or its opposite once infected."""
    if not informant.finding or informant.side is Side.INNOCENT:
        return informant.finding
    patient, side = informant.finding
    return patient, Side.INNOCENT if side is Side.INFECTED else Side.INFECTED


class Suspicion:
    def __init__(self) -> None:
        self.informant: int | None = None  # once they have spoken
        self._nights = 0
        self._cleared: dict[int, int] = {}  # seat: nights gone by when it tested innocent
        self._leads: dict[int, float] = {}  # seat: what roles and events have added since
        self._report: tuple[int, Side] | None = None  # today's
        self._believes_the_informant = True

    def weights(self, seats: Iterable[int]) -> list[float]:
        """Weighs each seat as a suspect: the longer since a clean test, the likelier."""
        nights, cleared, leads = self._nights, self._cleared, self._leads
        # The first night infects two, so the untested have had one more chance to turn.
        return [nights - cleared.get(seat, -1) + 0.01 + leads.get(seat, 0) for seat in seats]

    def see_dawn(self, day: int) -> None:
        self._nights = day

    def see_cleared(self, seat: int) -> None:
        self._cleared[seat] = self._nights
        self._leads.pop(seat, None)

    def see_leads(self, leads: Mapping[int, float]) -> None:
        for seat, factor in leads.items():
            self._shift(seat, factor)

    def see(self, before: State, move: Move, after: State) -> None:
        """Takes in what a move shows to everyone, and what an informant says at dawn."""
        if after.day > before.day:
            self.see_dawn(after.day)
            self._hear_the_informant(after)
        for seat in after.tested:
            self._see_side(seat, after.side(seat))
        if isinstance(move, rules.Radio):
            for seat in move.seats:
                if move.event is Event.TRACKS:
                    self._shift(seat, TRACKED)
                else:
                    self._see_side(seat, Side.INNOCENT)
        elif isinstance(move, rules.Burn):
            self._see_side(move.seat, after.side(move.seat))
            if after.side(move.seat) is Side.INNOCENT:
                self._shift(before.burner or 0, BURNT_AN_INNOCENT)

    def _hear_the_informant(self, state: State) -> None:
        self._report = None
        finders = (state.living_holder(role) for role in state.named if role.finding(state))
        if (informant := next(finders, None)) and self._believes_the_informant:
            self._report = report(rules.knowledge(state, informant))
        if self._report:
            patient, side = self._report
            self.informant = informant
            self._shift(patient, REPORTED[side])

    def _see_side(self, seat: int, side: Side) -> None:
        if side is Side.INNOCENT:
            self.see_cleared(seat)
        if (
            self.informant
            and self._report
            and self._report[0] == seat
            and self._report[1] is not side
        ):
            self._report, self._believes_the_informant = None, False
            self._shift(self.informant, CAUGHT_LYING)

    def _shift(self, seat: int, factor: float) -> None:
        [weight] = self.weights([seat])
        self._leads[seat] = self._leads.get(seat, 0) + weight * (factor - 1)

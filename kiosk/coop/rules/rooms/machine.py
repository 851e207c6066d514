"""What the rooms with a machine share: damage, and for most of them a tank."""

from kiosk.coop.pieces import Ability, Way
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.rooms.room import RoomRules
from kiosk.coop.rules.state import Count, Event, Spent, State


class Machine(RoomRules):
    damage: Count

    def most_damage(self, numbers: Numbers) -> int:
        return numbers.most_damage

    def harm(self, state: State, amount: int) -> State:
        """Adds damage, or with a negative amount repairs it."""
        now, most = state[self.damage], self.most_damage(state.numbers)
        return state.add(self.damage, max(min(amount, most - now), -now))

    def repairs(self, state: State, workers: int) -> int:
        extra = state.has(state.actor, Ability.MORE_REPAIRS)
        return min(workers * state.numbers.repairs + extra, state[self.damage])

    def repair(self, state: State, amount: int) -> State:
        left = state[self.damage] - amount
        return self.harm(state.tell(Event.REPAIRED, self.room, n=left), -amount)

    def spoil(self, state: State) -> State:
        return self.harm(state, 1)


class EscapeRoute(Machine):
    """A machine by which the crew can escape."""

    way: Way

    def is_ready(self, state: State) -> bool:
        raise NotImplementedError

    def jobs_left(self, state: State) -> float:
        """Counts the jobs left on this escape route. A machine's own are its repairs."""
        return -(-state[self.damage] // state.numbers.repairs)


class Fuelled(Machine):
    fuel: Count
    source: Count  # where its tank is filled from

    def tank_size(self, numbers: Numbers) -> int:
        return numbers.tank

    def fuel_a_worker(self, numbers: Numbers) -> int:
        return 1

    def space_in_tank(self, state: State) -> int:
        return self.tank_size(state.numbers) - state[self.fuel]

    def output(self, state: State, workers: int, card: bool) -> int:
        extra = state.has(state.actor, Ability.MORE_FUEL)
        carried = min(workers * self.fuel_a_worker(state.numbers) + extra, state[self.source])
        return min(carried + card, self.space_in_tank(state))

    def use(self, state: State, amount: int, card: bool) -> State:
        state = state.shift(amount - card, self.source, self.fuel)
        state = state.add(self.fuel, card).add(Spent.FUEL_CARDS, card)
        return state.tell(Event.FUELLED, self.room, n=state[self.fuel])

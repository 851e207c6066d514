"""The boiler and the generator. Each burns fuel every round, and is damaged if it runs dry."""

from abc import ABC, abstractmethod

from kiosk.coop.pieces import Room
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.rooms.machine import Fuelled
from kiosk.coop.rules.state import Count, Event, Spent, State


class Plant(Fuelled, ABC):
    source = Count.WAREHOUSE_FUEL
    tells_what_it_burns = False

    @abstractmethod
    def burn_by_sky(self, numbers: Numbers) -> tuple[int, ...]: ...

    @abstractmethod
    def fails_at(self, numbers: Numbers) -> int: ...

    @abstractmethod
    def has_failed(self, state: State) -> bool: ...

    @abstractmethod
    def fail_or_restart(self, state: State) -> State:
        """Fails it at its limit of damage, and restarts it once it is mended enough."""

    def fuel_a_worker(self, numbers: Numbers) -> int:
        return numbers.fuel_added

    def harm(self, state: State, amount: int) -> State:
        return self.fail_or_restart(super().harm(state, amount))

    def burn(self, state: State, fuel: int) -> State:
        missing = fuel - state[self.fuel]
        if self.tells_what_it_burns and fuel and missing <= 0:
            state = state.tell(Event.BURNED, n=fuel)
        state = state.shift(fuel, self.fuel, Spent.FUEL)
        if missing <= 0:
            return state
        return self.harm(state.tell(Event.OUT_OF_FUEL, self.room, n=missing), missing)


class BoilerRules(Plant):
    room, damage, fuel = Room.BOILER, Count.BOILER_DAMAGE, Count.BOILER_FUEL
    tells_what_it_burns = True  # since that changes with the weather

    def burn_by_sky(self, numbers: Numbers) -> tuple[int, ...]:
        return numbers.boiler_burn

    def fails_at(self, numbers: Numbers) -> int:
        return numbers.boiler_fails_at

    def has_failed(self, state: State) -> bool:
        return state.cold

    def fail_or_restart(self, state: State) -> State:
        cold = state[self.damage] >= (1 if state.cold else state.numbers.boiler_fails_at)
        news = Event.COLD if cold else Event.WARM
        return state if cold == state.cold else state.but(cold=cold).tell(news)


class GeneratorRules(Plant):
    room, damage, fuel = Room.GENERATOR, Count.GENERATOR_DAMAGE, Count.GENERATOR_FUEL

    def burn_by_sky(self, numbers: Numbers) -> tuple[int, ...]:
        return numbers.generator_burn

    def fails_at(self, numbers: Numbers) -> int:
        return numbers.generator_fails_at

    def most_damage(self, numbers: Numbers) -> int:
        return numbers.generator_fails_at if numbers.quick_restart else numbers.most_damage

    def has_failed(self, state: State) -> bool:
        return state.dark

    def fail_or_restart(self, state: State) -> State:
        needs_mending_in_full = state.dark and not state.numbers.quick_restart
        dark = state[self.damage] >= (1 if needs_mending_in_full else self.fails_at(state.numbers))
        news = Event.DARK if dark else Event.LIGHT
        return state if dark == state.dark else state.but(dark=dark).tell(news)

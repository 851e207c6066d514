"""The armory and the warehouse. Each has a deck, from which a worker draws and keeps a card."""

from abc import ABC, abstractmethod

from kiosk.coop.pieces import Item, Room
from kiosk.coop.rules.rooms.room import RoomRules
from kiosk.coop.rules.state import Event, State, Step


class Stores(RoomRules, ABC):
    @abstractmethod
    def deck(self, state: State) -> tuple[Item, ...]: ...

    @abstractmethod
    def with_deck(self, state: State, deck: tuple[Item, ...]) -> State: ...

    def output(self, state: State, workers: int, card: bool) -> int:
        return min(workers, len(self.deck(state)))

    def use(self, state: State, amount: int, card: bool) -> State:
        return state.then(*[self._draw] * amount)

    def drawn(self, state: State) -> tuple[Item, ...]:
        return self.deck(state)[: state.numbers.cards_drawn]

    def keep(self, state: State, item: Item) -> State:
        """Gives the actor one of the cards drawn, and puts the rest underneath."""
        drawn = list(self.drawn(state))
        underneath = self.deck(state)[len(drawn) :]
        drawn.remove(item)
        state = self.with_deck(state, (*underneath, *drawn)).gain(state.actor, item)
        return state.tell(Event.FOUND, item, who=(state.actor,))

    def spoil(self, state: State) -> State:
        deck = self.deck(state)
        lost = state.secrets._replace(lost=(*state.secrets.lost, *deck[:1]))
        return self.with_deck(state.but(secrets=lost), deck[1:])

    def _draw(self, state: State) -> State:
        drawn, state = set(self.drawn(state)), state.but(is_final=True)
        return self.keep(state, drawn.pop()) if len(drawn) == 1 else state.wait(Step.KEEP)


class ArmoryRules(Stores):
    room = Room.ARMORY

    def deck(self, state: State) -> tuple[Item, ...]:
        return state.secrets.weapons

    def with_deck(self, state: State, deck: tuple[Item, ...]) -> State:
        return state.but(secrets=state.secrets._replace(weapons=deck))


class WarehouseRules(Stores):
    room = Room.WAREHOUSE

    def deck(self, state: State) -> tuple[Item, ...]:
        return state.secrets.depot

    def with_deck(self, state: State, deck: tuple[Item, ...]) -> State:
        return state.but(secrets=state.secrets._replace(depot=deck))

"""The laboratory, where tokens are drawn from a bag. Each blood token is a test."""

from kiosk.coop.pieces import Ability, Room, Token
from kiosk.coop.rules.rooms.room import RoomRules
from kiosk.coop.rules.state import Count, Event, Spent, State


class LaboratoryRules(RoomRules):
    room = Room.LABORATORY
    needs_power = True

    def output(self, state: State, workers: int, card: bool) -> int:
        extra = state.has(state.actor, Ability.MORE_TOKENS)
        return min(workers * state.numbers.tokens_drawn + extra, len(state.secrets.bag))

    def use(self, state: State, amount: int, card: bool) -> State:
        blood = state.secrets.bag[:amount].count(Token.BLOOD)
        state = _take_from_bag(state, amount).shift(blood, Spent.TOKENS, Count.BLOOD)
        return state.but(is_final=True).tell(Event.BLOOD, n=blood)

    def spoil(self, state: State) -> State:
        return _take_from_bag(state, 1)


def _take_from_bag(state: State, tokens: int) -> State:
    bag = state.secrets.bag
    state = state.add(Spent.TOKENS, min(tokens, len(bag)))
    return state.but(secrets=state.secrets._replace(bag=bag[tokens:]))

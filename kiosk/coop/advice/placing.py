"""Where a sensible player sends the crew."""

from collections.abc import Collection

from kiosk.coop.advice.needs import Needs
from kiosk.coop.pieces import AREA_OF, ROOMS, Area, Face, Room
from kiosk.coop.rules.alien import doubt, strikes
from kiosk.coop.rules.rooms import RULES
from kiosk.coop.rules.round import full_game
from kiosk.coop.rules.state import State
from kiosk.coop.weights import Weights

_ONE_FACE, _THE_OTHER = 0.7, 0.26  # the chance of rolling a face, and else the other good one
_NEVER = -100


def worth_of_a_roll(state: State, needs: Needs, who: int, room: Room, workers: int = 1) -> float:
    """Returns a roll's average worth, less the step of suspicion that its bad dice cost."""
    acting, rules = state.but(actor=who), RULES[room]
    use, repair = (
        needs.worth(room, action, rules.work_done(acting, action, workers))
        for action in (Face.USE, rules.counts_as(acting, Face.REPAIR))
    )
    worth = _ONE_FACE * max(use, repair) + _THE_OTHER * min(use, repair)
    return worth - needs.cost_of_suspicion(who)


def plan(
    state: State, needs: Needs, weights: Weights, shunned: Collection[Room] = ()
) -> dict[int, Room]:
    """Returns a room for each who has none yet.

    It takes the best pairing that is left, each time.
    """
    there = {room: list(state.present(room)) for room in ROOMS}
    waiting = full_game.unplaced(state)

    def gain(who: int, room: Room) -> float:
        if room in shunned:
            return _NEVER
        if there[room]:
            return _gain_by_joining(state, needs, who, room, there[room])
        if not RULES[room].is_for_work:
            work = weights.dormitory * (len(state.living) > 2)
        else:
            work = max(worth_of_a_roll(state, needs, who, room), 0)
        return work - _cost_of_a_dog(state, needs, weights, who, room)

    def gains_in(room: Room) -> dict[tuple[int, Room], float]:
        has_space = len(there[room]) < RULES[room].size(state.numbers)
        return {
            (who, room): gain(who, room) + weights.habit * (state.character(who).last_room is room)
            for who in waiting
            if has_space
        }

    def blur(who: int, room: Room) -> float:
        """Returns the cost of joining other suspects, from whom no trace could tell them apart."""
        return splitting * needs.doubts[who] * doubt_in[AREA_OF[room]]

    splitting = weights.splitting * any(state.numbers.traces)
    doubt_in = dict.fromkeys(Area, 0.0)
    for room in ROOMS:
        doubt_in[AREA_OF[room]] += sum(needs.doubts[who] for who in there[room])
    planned = {}
    gains = {pair: worth for room in ROOMS for pair, worth in gains_in(room).items()}
    while gains:
        who, room = max(gains, key=lambda pair: gains[pair] - blur(*pair))
        planned[who] = room
        waiting.remove(who)
        there[room].append(who)
        doubt_in[AREA_OF[room]] += needs.doubts[who]
        gains = {pair: gains[pair] for pair in gains if pair[0] != who and pair[1] is not room}
        gains |= gains_in(room)
    return planned


def _gain_by_joining(state: State, needs: Needs, who: int, room: Room, there: list[int]) -> float:
    """Returns what joining the others in a room is worth.

    An action counts once for each character in the room, but those who meet are suspected.
    """
    before = worth_of_a_roll(state, needs, there[0], room, len(there))
    with_help = worth_of_a_roll(state, needs, there[0], room, len(there) + 1)
    own = worth_of_a_roll(state, needs, there[0], room, len(there) + 2) - with_help
    meeting = [who, *there] if len(there) == 1 else [who]
    suspicion = sum(needs.cost_of_suspicion(w) for w in meeting if not strikes.is_armed(state, w))
    spared = needs.cost_of_suspicion(there[0]) * (room in state.dog_rooms and len(there) == 1)
    return with_help - before + max(own - needs.cost_of_suspicion(who), 0) - suspicion + spared


def _cost_of_a_dog(state: State, needs: Needs, weights: Weights, who: int, room: Room) -> float:
    if room not in state.dog_rooms or full_game.is_safe_from_a_dog(state, who):
        return 0
    spoils_a_test = 2 if state.character(who).is_cleared else 1
    infection = weights.infection * doubt.chance_of_infection(state) * spoils_a_test
    return infection + state.numbers.dog_suspicion * needs.cost_of_suspicion(who)

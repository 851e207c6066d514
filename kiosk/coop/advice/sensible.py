"""A sensible player for the full game.

It is given `state.public()`, so it sees no role card and no deck's order.
"""

from collections.abc import Collection, Sequence
from itertools import combinations
from random import Random

from kiosk.coop.advice import placing
from kiosk.coop.advice.needs import Needs
from kiosk.coop.pieces import Item, Room, Sky, Way
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules import base, chance, engine, moves
from kiosk.coop.rules.alien import doubt, threat
from kiosk.coop.rules.moves import Choice, ChoiceT, Intent
from kiosk.coop.rules.rooms import RULES
from kiosk.coop.rules.round import full_game, rolls, upkeep
from kiosk.coop.rules.state import Count, State, Step
from kiosk.coop.weights import Weights

_WANTED = (
    *(Item.KEYS, Item.FLAMETHROWER, Item.GUN, Item.DYNAMITE, Item.KNIFE),
    *(Item.REPAIR_CARD, Item.FUEL_CARD, Item.WIRE, Item.TORCH),
)
_NEVER = -100


class Bot:
    weights = Weights()
    tests = True
    shunned: Collection[Room] = ()

    def __init__(self, rng: Random | None = None) -> None:
        """With `rng`, it favours one escape all game. Without, it takes the nearest."""
        self._favourite = rng.choice(list(Way)) if rng else None
        self._planned: dict[int, Room] = {}

    def intend(self, state: State) -> Intent:
        if state.step is Step.PLACE:
            return self._place(state)
        if state.step is Step.FORECAST:
            return None if state.forecast is Sky.STORM else moves.Done()
        if state.step is Step.BOARD:
            return self._board(state)
        choices = list(engine.choices(state))
        if not choices:
            return None
        if state.step is Step.NEXT_ROLL:
            return self._next_roll(state, choices)
        for die in chance.can_reroll(state):
            if state.hand.faces[die - 1].is_bad:
                return die
        return self.best(state, choices)

    def best(self, state: State, choices: Sequence[ChoiceT]) -> ChoiceT:
        needs = self._needs(state)
        return max(choices, key=lambda move: self._worth(state, needs, move))

    def _needs(self, state: State) -> Needs:
        return Needs(state, self.weights, self._favourite)

    def _place(self, state: State) -> Choice:
        waiting = full_game.unplaced(state)
        if not waiting:
            return moves.Done()
        if len(waiting) == len(state.living) or not self._planned:
            self._planned = placing.plan(state, self._needs(state), self.weights, self.shunned)
            if all(state.character(w).last_room is self._planned.get(w) for w in state.living):
                return moves.SameRooms()
        # Those who move go first, so that one key can put the rest where they were.
        who = min(
            full_game.to_place(state),
            key=lambda who: state.character(who).last_room is self._planned[who],
        )
        return moves.Place(who, self._planned[who])

    def _board(self, state: State) -> Choice:
        wanted = best_party(state, state.way)
        wrong = [who for who in state.living if (who in wanted) != (who in state.aboard)]
        return moves.GoAboard(wrong[0], wrong[0] in wanted) if wrong else moves.Done()

    def _next_roll(self, state: State, choices: Sequence[Choice]) -> Intent:
        needs = self._needs(state)

        def worth(who: int) -> float:
            room = state.but(actor=who).actors_room
            return placing.worth_of_a_roll(state, needs, who, room, full_game.workers(state, who))

        best = max(full_game.can_act(state), key=worth)
        is_worth_it = worth(best) >= self.weights.worth_a_roll
        if moves.Done() in choices and (self.is_leaving(state) or not is_worth_it):
            return moves.Done()
        return moves.Assign(best) if state.dark else None

    def _worth(self, state: State, needs: Needs, move: Choice) -> float:
        match move:
            case moves.Resolve():
                return self._outcome(state, needs, move)
            case moves.Assign(who):
                return self._best_outcome(state.but(actor=who, step=Step.RESOLVE), needs)
            case moves.SetDie(die, face) if state.hand.faces[die - 1].is_bad and not face.is_bad:
                after = engine.apply(state, move)
                return self._best_outcome(after, needs) - self.weights.setting_a_die
            case moves.Keep(item):
                return -_WANTED.index(item) - len(_WANTED) * _is_spare(state, item)
            case moves.Escape():
                return 1 if self._should_escape(state) else -1
            case moves.Give(_who, Item.KEYS, to) if self.tests and self._lacks_a_driver(state):
                return 2 - needs.doubts[to] if to in best_party(state) else _NEVER
            case moves.BloodTest(who) | moves.WireTest(who) if self.tests:
                return self._worth_of_a_test(state, needs, who)
            case moves.DriveOff() | moves.Kennel() | moves.Refill():
                return 1
            case moves.Done():
                return 0
        return _NEVER

    def _outcome(self, state: State, needs: Needs, move: moves.Resolve) -> float:
        who, room, weights = state.actor, state.actors_room, self.weights
        sabotages, threats = rolls.uncancelled(state, move)
        paid = rolls.pay(state, move)
        worth = -move.price * needs.cost_of_suspicion(who)
        worth -= weights.turning * paid.character(who).turned
        if threats:
            nearest = min((threat.steps_to_threat(paid, w) for w in paid.living), default=0)
            worth -= weights.threat * threats + weights.turning * (threats >= nearest)
        is_vital = room in needs.ways_out or GUIDES[room].is_vital
        worth -= weights.sabotage * sabotages * (1 if is_vital else 0.2)
        if move.action:
            workers = full_game.workers(state, who)
            done = RULES[room].work_done(state, move.action, workers, move.card)
            worth += needs.worth(room, move.action, done) + 0.01
        return worth

    def _best_outcome(self, state: State, needs: Needs) -> float:
        kind = moves.Assign if state.step is Step.ASSIGN else moves.Resolve
        choices = (move for move in engine.choices(state) if isinstance(move, kind))
        return max(self._worth(state, needs, move) for move in choices)

    def _worth_of_a_test(self, state: State, needs: Needs, who: int) -> float:
        """Returns what testing them is worth.

        A find sets the Alien loose, so it waits, unless a cube needs sending back to green.
        """
        is_due = state.exposed or needs.jobs_left <= self.weights.jobs_left_to_test
        is_in_doubt, cube = who in needs.in_doubt, state.character(who).cube
        is_due |= needs.doubts[who] >= self.weights.doubt_to_test
        if self.is_cornered(state, who) or (is_due and is_in_doubt):
            return 1 + cube + 10 * needs.doubts[who] + 5 * is_in_doubt
        return -1

    def _should_escape(self, state: State) -> bool:
        """Yes once a win is likely enough. It takes more risk as time runs out."""
        is_last_chance = len(state.living) <= 2 or state[Count.RESCUE_FUEL] == 1
        is_last_chance |= upkeep.may_freeze(state)
        return self.is_sure_enough(state) or is_last_chance or not self.tests

    def _lacks_a_driver(self, state: State) -> bool:
        """Whether it is about to leave by a vehicle, and without anyone who holds the keys."""
        is_by_a_vehicle = any(way is not Way.RESCUE for way in base.ways_out(state))
        if not (is_by_a_vehicle and self._should_escape(state)):
            return False
        return set(best_party(state)).isdisjoint(state.holders(Item.KEYS))

    def is_sure_enough(self, state: State) -> bool:
        lost = state.numbers.characters - len(state.living)
        enough = self.weights.sure_enough - self.weights.hurry * lost
        return doubt.chance_of_winning(state, best_party(state)) >= enough

    def is_leaving(self, state: State) -> bool:
        return bool(base.ways_out(state)) and self._should_escape(state)

    def is_cornered(self, state: State, who: int) -> bool:
        return threat.steps_to_threat(state, who) <= self.weights.steps_left_to_test


def best_party(state: State, way: Way | None = None) -> tuple[int, ...]:
    """Returns who should board, for the best chance of winning: everyone, or all but one or two."""
    sizes = range(len(state.living), max(len(state.living) - 3, 0), -1)
    parties = (party for size in sizes for party in combinations(state.living, size))
    drivers = set(state.living if way in (None, Way.RESCUE) else state.holders(Item.KEYS))
    able = filter(drivers.intersection, parties)
    return max(able, key=lambda party: doubt.chance_of_winning(state, party))


def _is_spare(state: State, item: Item) -> bool:
    return item is Item.KEYS and bool(state.holders(item))

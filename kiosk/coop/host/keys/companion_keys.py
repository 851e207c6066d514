"""The companion's options. A cube, a test, a dog or a supply is changed by touching it."""

from collections.abc import Iterator
from dataclasses import replace

from kiosk.coop import labels
from kiosk.coop.host.keys import keys
from kiosk.coop.host.keys.keys import KeyPath, card, one
from kiosk.coop.pieces import Phase
from kiosk.coop.rules import counters, engine, moves
from kiosk.coop.rules.alien import threat
from kiosk.coop.rules.moves import Correct, Done
from kiosk.coop.rules.round import companion, rolls
from kiosk.coop.rules.state import State, Step
from kiosk.coop.views import Key, KeyArea
from kiosk.language.messages import _, _in, joined

_CHANGES = (-4, -2, -1, 1, 2)


def options(state: State) -> Iterator[KeyPath]:
    is_between_phases = state.step is Step.CHECKLIST and state.phase is not Phase.SET_UP
    yield from keys.rolls_and_draws(state)
    if state.step is Step.ASSIGN:
        yield from keys.assignments(state, _paying_in_full, _outcome)
    elif is_between_phases:
        yield from (option for who in state.living for option in _of_a_character(state, who))
    if is_between_phases and state.phase is not Phase.ALIEN:  # whose strikes take up their room
        yield from _dogs(state)
        yield from _supplies(state)
    elif state.step is Step.NEXT_ROLL:
        yield from _supplies(state)
    yield from keys.faces_to_set(state)
    yield from filter(None, (_of_a_choice(state, move) for move in engine.choices(state)))


def _of_a_choice(state: State, move: moves.Choice) -> KeyPath | None:
    """Returns the keys for a move, or None if `options` offers it in another way."""
    match move:
        case moves.Present(count):
            label = str(count) if count else _("Nobody")
            return keys.go_on(state, [move], Key(f"{count} present", label, place=KeyArea.ROW))
        case moves.Assign(who) if state.step is Step.NEXT_ROLL:  # in the dark
            return KeyPath((card(who, _("Roll")),), (move, None))
        case moves.Resolve():
            return one(move, _outcome(state, move).key(move))
        case moves.Escape():
            return one(move, Key("escape", _in("action", "Escape")))
        case moves.Darkness(dark):
            return one(move, Key("darkness", _("Lights out") if dark else _("Lights on")))
        case moves.Finish(side):
            first = [] if state.step is Step.ROLE_CARDS else [Key("finish", _("Game over"))]
            return one(move, *first, Key(side, labels.WINNERS[side]))
        case Done() if state.step is Step.NEXT_ROLL:
            return one(move, Key("done", _("Stop here") if state.rolls else _("Nobody stands")))
        case Done():
            return keys.done(state, _("Next"), _("Next, and roll"))
    return None


def _of_a_character(state: State, who: int) -> Iterator[KeyPath]:
    suspect, cube = moves.Suspect(who), state.character(who).cube
    can_rise = threat.steps_to_threat(state, who) > 0
    lower = Correct(counters.suspicion_of(who), cube - 1)
    after = threat.suspect(state, who)
    if state.phase is Phase.PLACEMENT:  # there are often several, so each takes one touch
        may_turn = _("may turn") if who in after.at_risk or who not in after.living else ""
        if who in state.met and cube:
            yield one(lower, replace(card(who, _("Has met"), _("touch to untick")), is_ticked=True))
        elif can_rise:
            yield one(suspect, card(who, _("Did they meet?"), _("suspicion +1"), may_turn))
        return
    warning = keys.who_would_turn(state, after)
    chosen = card(who)
    if can_rise:
        yield one(suspect, chosen, Key("up", _("Suspicion +1"), warning=warning, place=KeyArea.ROW))
    if cube:
        yield one(lower, chosen, Key("down", _("Suspicion -1"), place=KeyArea.ROW))
    human = Key("human", _("Tested human"), _("Their cube goes to green."), place=KeyArea.ROW)
    yield one(moves.Clear(who), chosen, human)
    turns = Key("turns", _("Turns Alien"), _("By a test, or taken."), place=KeyArea.ROW)
    yield one(moves.Expose(who), chosen, turns)


def _dogs(state: State) -> Iterator[KeyPath]:
    """Yields the dogs' keys in order: those in rooms, any others loose, and the kennelled."""
    for slot in range(state.dogs):
        dog = Key(f"dog {slot}", "", place=KeyArea.DOG, slot=slot)
        kennel = Key("kennel", _("Into the kennel"))
        if slot < len(state.dog_rooms):
            yield one(moves.Kennel(state.dog_rooms[slot]), dog, kennel)
        elif slot < state.dogs - state.kennelled:
            yield one(Correct("kennelled", state.kennelled + 1), dog, kennel)
        else:
            yield one(Correct("kennelled", state.kennelled - 1), dog, Key("free", _("Set it free")))


def _supplies(state: State) -> Iterator[KeyPath]:
    limits = counters.counters(state)
    for slot, count in enumerate(companion.SUPPLIES if state.counts else ()):
        supply = Key(f"supply {slot}", "", place=KeyArea.SUPPLY, slot=slot)
        for change in _CHANGES:
            if 0 <= (value := state[count] + change) <= limits[count].most:
                key = Key(f"{change:+}", f"{change:+}", _("makes {n}", n=value), place=KeyArea.ROW)
                yield one(Correct(count, value), supply, key)


def _paying_in_full(state: State) -> moves.Resolve | None:
    paid = (move for move in rolls.payments(state) if rolls.uncancelled(state, move) == (0, 0))
    return next(paid, None)


def _outcome(state: State, move: moves.Resolve) -> keys.Prospect:
    good = [labels.FACES[face] for face in dict.fromkeys(state.hand.good)]
    action = joined("/", good) if good else _("No action")
    return keys.outcome(state, move, action, "", _("Sabotage their room."))

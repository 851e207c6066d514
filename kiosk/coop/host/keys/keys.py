"""An option is what the players can do next, and the keys that they touch for it.

This file has the options that the full game and the companion share: the dice, and ending a step.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import starmap
from typing import NamedTuple

from kiosk.coop import labels
from kiosk.coop.pieces import Face
from kiosk.coop.rules import chance, engine, moves
from kiosk.coop.rules.moves import Wish
from kiosk.coop.rules.round import rolls
from kiosk.coop.rules.state import State, Step
from kiosk.coop.text import cast, lines
from kiosk.coop.views import Key, KeyArea
from kiosk.language.messages import _, joined, listed

_CHANCE = {
    Step.WEATHER: _("Roll the weather"),
    Step.FORECAST: _("Roll afresh"),
    Step.TRACE: _("Let night fall"),
    Step.STRIKE: _("Draw its card"),
    Step.DOG: _("Let the dogs roam"),
    Step.TURN: _("See who turns"),
    Step.ESCAPE_ROLL: _("Roll for the Alien"),
}


class KeyPath(NamedTuple):
    keys: tuple[Key, ...]  # in the order that they are touched
    wishes: tuple[Wish, ...]  # the moves that they come to


def one(wish: Wish, *keys: Key) -> KeyPath:
    return KeyPath(keys, (wish,))


def card(who: int, label: str = "", detail: str = "", warning: str = "") -> Key:
    return Key(f"crew {who}", label, detail, warning, place=KeyArea.CREW, slot=who)


def rolls_and_draws(state: State) -> Iterator[KeyPath]:
    if chance.due(state):
        yield one(None, Key("chance", _CHANCE.get(state.step or Step.DEAL, _("Roll"))))
    for die in chance.can_reroll(state):
        face = labels.FACES[state.hand.faces[die - 1]]
        which = Key(
            f"die {die}",
            _("Reroll die {n}", n=die),
            _("It shows {face}.", face=face),
            place=KeyArea.ROW,
        )
        yield one(die, Key("torch", _("Torch"), _("reroll a die")), which)


def go_on(state: State, made: Sequence[moves.Choice], key: Key, with_a_roll: str = "") -> KeyPath:
    """Returns the key of moves that end a step.

    If a roll or a draw must follow, the same key makes that too. `with_a_roll` is then its label,
    if the roll is the first of the actions.
    """
    after = reduce(engine.apply, made, state)
    is_forced = bool(chance.due(after)) and moves.Done() not in engine.choices(after)
    ends_the_round = after.step in (Step.TRACE, Step.DOG)
    if warning := who_would_turn(state, after):
        return KeyPath((replace(key, warning=warning),), tuple(made))
    if ends_the_round:
        warning = who_would_turn(state, engine.preview_round_end(after))
        moving = "" if warning or after.is_threat_held else _("Threat moves")
        key = replace(key, detail=moving, warning=warning)
        is_forced &= state.is_companion  # the full game's night is final, so it leaves time to undo
    elif is_forced and after.step is Step.NEXT_ROLL:
        key = replace(key, label=with_a_roll)
    else:
        is_forced &= after.step is Step.STRIKE
    return KeyPath((key,), (*made, None) if is_forced else tuple(made))


def done(state: State, label: str, with_a_roll: str = "") -> KeyPath:
    return go_on(state, [moves.Done()], Key("done", label), with_a_roll)


class Prospect(NamedTuple):
    """One way to resolve a roll, in words."""

    label: str
    cost: str
    effect: str
    harm: str  # in brief, of the bad dice that are left
    warning: str

    def key(self, move: moves.Resolve) -> Key:
        detail = joined(" ", [self.cost, self.effect])
        return Key(repr(move), self.label, detail, self.warning, place=KeyArea.ROW)


def assignments(
    state: State,
    usual: Callable[[State], moves.Resolve | None],
    describe: Callable[[State, moves.Resolve], Prospect],
) -> Iterator[KeyPath]:
    """Yields a key on each character's card, which gives them the dice and takes the `usual`
    outcome.

    It asks instead if that is to turn, or both to pay and to suffer. All choices always asks.
    """
    for move in engine.choices_of(state, moves.Assign):
        after = engine.apply(state, move)
        ways = list(engine.intents(after))
        only = ways[0] if len(ways) == 1 and isinstance(ways[0], moves.Resolve) else None
        resolve = only or usual(after)
        words = resolve and describe(after, resolve)
        price = resolve.price if resolve else 0
        if words and (only or not (words.warning or (price and words.harm))):
            detail = _("pay {n} suspicion", n=price) if price else words.harm or _("pay nothing")
            yield KeyPath((card(move.who, words.label, detail, words.warning),), (move, resolve))
        else:
            warning = _("a risk of turning") if not words or words.warning else ""
            yield one(move, card(move.who, _("Choose"), _("pay or suffer"), warning))
        if not only:
            yield one(move, Key("choices", _("All choices")), card(move.who, _("See choices")))


def faces_to_set(state: State) -> Iterator[KeyPath]:
    """Yields the keys that set a die. Dice that show the same face are one choice."""
    faces = state.hand.faces
    for move in sorted(engine.choices_of(state, moves.SetDie), key=lambda move: move.face.is_bad):
        if move.die == faces.index(faces[move.die - 1]) + 1:
            asleep = [card(move.sleeper, _("Is asleep"))] if move.sleeper else []
            change = Key(f"{move.die} {move.face}", change_of_face(state, move), place=KeyArea.ROW)
            yield one(move, Key("sleeper", _("Dormitory"), _("set a die")), *asleep, change)


def change_of_face(state: State, move: moves.SetDie) -> str:
    was = state.hand.faces[move.die - 1]
    return _("{was} to {face}", was=labels.FACES[was], face=labels.FACES[move.face])


def outcome(state: State, move: moves.Resolve, action: str, effect: str, sabotage: str) -> Prospect:
    """Describes what a payment would come to.

    `action` and `effect` are told if no bad die is left, and `sabotage` if one of those is.
    """
    sabotages, threats = rolls.uncancelled(state, move)
    cost = _("Pay {n} suspicion.", n=move.price) if move.price else ""
    warning = who_would_turn(state, engine.preview_payment(state, move))
    if not (sabotages or threats):
        return Prospect(action, cost, effect, "", warning)
    left = [(face, n) for face, n in ((Face.SABOTAGE, sabotages), (Face.THREAT, threats)) if n]
    nearer = _("Threat {n} nearer.", n=threats) if threats else ""
    harm = joined(" ", [sabotage if sabotages else "", nearer])
    label = joined(", ", list(starmap(_so_many, left)))
    return Prospect(
        label, cost or _("Pay nothing."), harm, harm if len(left) == 1 else nearer, warning
    )


def _so_many(face: Face, n: int) -> str:
    return _("{item} x{n}", item=labels.FACES[face], n=n) if n > 1 else labels.FACES[face]


def who_would_turn(state: State, after: State) -> str:
    turned = [cast.name(state, who) for who in state.living if after.character(who).turned]
    at_risk = [cast.name(state, who) for who in after.at_risk]
    if at_risk:
        one_of = _("one of {n} crew", n=len(at_risk))
        turned.append(listed(at_risk, "or") if len(at_risk) == 2 else one_of)
    return lines.who_turns(turned) if turned else ""

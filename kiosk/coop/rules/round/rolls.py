"""The rolls for actions and for an escape, in both the full game and the companion."""

from collections.abc import Iterator
from typing import assert_never

from kiosk.coop.pieces import Face, Phase
from kiosk.coop.rules import dice
from kiosk.coop.rules.alien import threat
from kiosk.coop.rules.dice import Hand
from kiosk.coop.rules.moves import Assign, DiceMove, Reroll, Resolve, Roll, SetDie
from kiosk.coop.rules.state import Event, State, Step


def payments(state: State) -> Iterator[Resolve]:
    """Yields each mix of bad faces that the actor can afford to cancel, starting with none."""
    for sabotage in range(state.hand.faces.count(Face.SABOTAGE) + 1):
        for threats in range(state.hand.faces.count(Face.THREAT) + 1):
            if sabotage + threats <= threat.steps_to_threat(state, state.actor):
                yield Resolve(sabotage, threats)


def uncancelled(state: State, move: Resolve) -> tuple[int, int]:
    """Returns how many Sabotage faces, and how many Threat faces, this payment leaves."""
    shown = state.hand.faces.count
    return shown(Face.SABOTAGE) - move.pay_sabotage, shown(Face.THREAT) - move.pay_threat


def pay(state: State, move: Resolve) -> State:
    """Has the actor gain suspicion and lie down. Each uncancelled Threat face queues an advance."""
    who, price = state.actor, move.price
    state = state.then(*[threat.advance] * uncancelled(state, move)[1]).change(who, standing=False)
    if price:
        state = threat.suspect(state.tell(Event.PAID, n=price, who=(who,)), who, price)
    return state


def faces_to_set(state: State) -> Iterator[SetDie]:
    for die, showing in enumerate(state.hand.faces, 1):
        yield from (SetDie(die, face) for face in Face if face is not showing)


def apply(state: State, step: Step, move: DiceMove) -> State:
    match move:
        case Roll(faces) if step is Step.ESCAPE_ROLL:
            state = state.but(hand=Hand(faces))
            if not dice.blocks_escape(faces, state.numbers):
                return state
            blocked = state.but(way=None, aboard=(), phase=Phase.LEISURE)
            return blocked.tell(Event.BLOCKED, n=sum(face.is_bad for face in faces))
        case Roll(faces):
            state = state.but(hand=Hand(faces), rolls=state.rolls + 1).tell(Event.ROLLED, *faces)
            return state.wait(Step.RESOLVE if step is Step.DARK_ROLL else Step.ASSIGN)
        case Reroll(die, face):
            return state.but(hand=state.hand.reroll(die, face)).tell(Event.ROLLED, face).wait(step)
        case SetDie(die, face):
            return state.but(hand=state.hand.turn(die, face), has_slept=True).wait(step)
        case Assign(who):
            return state.but(actor=who).wait(
                Step.RESOLVE if step is Step.ASSIGN else Step.DARK_ROLL
            )
        case _:
            assert_never(move)

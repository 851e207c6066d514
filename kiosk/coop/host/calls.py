"""Calls on a character's owner by name, when there is more than one player."""

from collections.abc import Sequence

from kiosk.coop.rules.alien import strikes
from kiosk.coop.rules.round import full_game
from kiosk.coop.rules.state import State, Step
from kiosk.coop.text import cast, lines
from kiosk.voice.phrases import Line, Name, Phrase


def call(phrase: Phrase, state: State, players: Sequence[Name], who: int) -> list[Line]:
    if state.players == 1:
        return []
    owner = state.owner(who)
    theirs = cast.called(state, *(one for one in state.living if state.owner(one) == owner))
    return [phrase.line(player=[players[owner - 1]], who=theirs)]


def to_choose(state: State, players: Sequence[Name]) -> list[Line]:
    """Calls whoever the game now waits for, unless that is the Leader or the whole table."""
    if state.step is Step.PLACE and (who := full_game.next_to_place(state)):
        return call(lines.PLACE_YOURS, state, players, who)
    if state.step is Step.DEFEND:
        return call(lines.YOUR_FIGHT, state, players, strikes.can_drive_off(state)[0].who)
    if state.step is Step.KEEP:
        return call(lines.YOUR_CARD, state, players, state.actor)
    if state.step is Step.RESOLVE:
        return call(lines.YOUR_DICE, state, players, state.actor)
    return []

"""The full game's options as the crew is placed, and as dogs are kennelled."""

from collections.abc import Iterator, Sequence
from functools import reduce

from kiosk.coop.host.keys import keys
from kiosk.coop.host.keys.keys import KeyPath, card, one
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules import engine, moves
from kiosk.coop.rules.engine import choices_of
from kiosk.coop.rules.moves import Choice, Done
from kiosk.coop.rules.round import full_game
from kiosk.coop.rules.state import State
from kiosk.coop.text import meanings
from kiosk.coop.views import Key, KeyArea
from kiosk.language.messages import _, _n


def placement(state: State) -> Iterator[KeyPath]:
    for move in choices_of(state, moves.Place):
        now, ability = state.character(move.who).room, state.ability(move.who)
        knack = meanings.ABILITIES_IN_BRIEF[ability] if ability else ""
        room = Key(move.room, GUIDES[move.room].name, place=KeyArea.MAP)
        yield one(move, card(move.who, GUIDES[now].name if now else "", knack), room)
    if made := finishing(state):
        yield from _going_on(state, made)


def finishing(state: State) -> list[Choice]:
    """Returns the moves that end the placement, with anyone unplaced where they were last round.

    There are none if that can't be done.
    """
    made: list[Choice] = [*choices_of(state, moves.SameRooms)]
    for who in () if made else full_game.to_place(state):
        room = state.character(who).last_room
        if not room or (move := moves.Place(who, room)) not in engine.choices(state):
            return []
        state = engine.apply(state, move)
        made.append(move)
    return [*made, Done()]


def kennel(state: State) -> Iterator[KeyPath]:
    for move in choices_of(state, moves.Kennel):
        key = Key(move.room, GUIDES[move.room].name, _("kennel its dog"))
        yield keys.go_on(state, [move], key, key.label)
    yield keys.done(state, _("Leave it"), _("Leave it, and roll"))


def _going_on(state: State, made: Sequence[Choice]) -> Iterator[KeyPath]:
    """Yields a key that also kennels each dog that can be; and if any can, one that asks."""
    after = reduce(engine.apply, made, state)
    dogs = choices_of(after, moves.Kennel)
    detail = _n("kennels {n} dog", "kennels {n} dogs", len(dogs)) if dogs else ""
    if len(made) == 1:
        label, with_a_roll = _("Done"), _("Done, and roll")
    elif isinstance(made[0], moves.SameRooms):
        label, with_a_roll = _("Same rooms"), _("Same rooms, and roll")
    else:
        label, with_a_roll = _("The rest stay"), _("The rest stay, and roll")
    yield keys.go_on(state, [*made, *dogs], Key("done", label, detail), with_a_roll)
    if dogs:
        yield KeyPath((Key("dogs", _("Choose the dogs")),), tuple(made))

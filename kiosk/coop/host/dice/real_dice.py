"""Asks for the faces, when the players roll real dice."""

from dataclasses import replace

from kiosk.coop import labels
from kiosk.coop.pieces import Face, Sky
from kiosk.coop.rules import chance, moves
from kiosk.coop.rules.moves import Intent, Move
from kiosk.coop.rules.state import State
from kiosk.coop.views import Board, Die, Key, KeyArea
from kiosk.engine.table import Table
from kiosk.engine.touches import OnKey
from kiosk.language.messages import _


async def enter_dice(table: Table, view: Board, state: State, intent: Intent) -> Move | None:
    """Returns the roll that was entered, or None if the players go back."""
    is_weather = chance.due(state) is moves.Weather and not intent
    count = 1 if is_weather or intent else chance.dice_due(state)
    faces: list[Face | Sky] = [*Sky] if is_weather else [*Face]
    offered = [Key(face, labels.of(face), place=KeyArea.ROW) for face in faces]
    view = replace(view, keys=(*offered, Key("back", _("Back"))), prompt=_("What did you roll?"))
    entered: list[str] = []
    while len(entered) < count:
        dice = (*(Die(Face(face)) for face in entered), *[Die(None)] * (count - len(entered)))
        touch = await table.ask(replace(view, path=("by hand", *entered), dice=dice))
        if isinstance(touch, OnKey) and touch.name in faces:
            entered.append(touch.name)
        elif entered:
            entered.pop()
        else:
            return None
    if is_weather:
        return moves.Weather(Sky(entered[0]), by_hand=True)
    if isinstance(intent, int):
        return moves.Reroll(intent, Face(entered[0]), by_hand=True)
    return moves.Roll(tuple(map(Face, entered)), by_hand=True)

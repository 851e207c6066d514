"""Asks for the room, when the players draw from their own location deck."""

from dataclasses import replace

from kiosk.coop.pieces import Room
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules.alien import location_deck
from kiosk.coop.rules.moves import Draw
from kiosk.coop.rules.state import State, Step
from kiosk.coop.views import Board, Key, KeyArea
from kiosk.language.messages import _


def asking_for_a_card(view: Board, state: State) -> Board:
    cards = location_deck.cards_left(state)
    slots = {room: slot for slot, room in enumerate(Room)}  # so that each keeps its place
    keys = tuple(
        Key(room, GUIDES[room].name, place=KeyArea.MAP, slot=slots[room]) for room in cards
    )
    if state.step is Step.DOG:
        prompt = _("Draw a card for dog {n}, and touch its room.", n=len(state.dog_rooms) + 1)
    else:
        prompt = _("Draw a card for the Alien, and touch its room.")
    kennel = (
        (_("The Kennel's card is in the deck while it holds a dog."),) if state.kennelled else ()
    )
    return replace(view, keys=keys, prompt=prompt, notes=(*view.notes, *kennel))


def card_entered(key: str) -> Draw:
    return Draw(Room(key), by_hand=True)

"""A stored co-op game: its record of moves, and the options that are not rules."""

from dataclasses import dataclass

from kiosk.coop.record.rulebook import RULEBOOK
from kiosk.coop.rules.moves import Move
from kiosk.coop.rules.state import State
from kiosk.engine.game import Game
from kiosk.engine.record import Fields


@dataclass(frozen=True)
class CoopSetup:
    """Stored with the game. A new field needs a default, so that older games still load."""

    by_hand: bool  # the players roll real dice
    said_as: tuple[str, ...] = ()  # each name, respelled for the voice
    teach: bool = False
    cards_by_hand: bool = False  # they draw from their own location deck
    luck: int | None = None  # the seed of the companion's dice and cards
    luck_from: int = 0  # the first move that it decided


class CoopGame(Game[State, Move, CoopSetup]):
    rulebook = RULEBOOK
    setup_type = CoopSetup

    @classmethod
    def kind_of(cls, header: Fields) -> object:
        return bool(header.get("companion"))

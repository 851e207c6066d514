"""The games that the box knows, by their names in a record."""

from collections.abc import Mapping
from typing import Any

from kiosk.home import Evening
from kiosk.party import rulebook as party
from kiosk.party.evening import PartyEvening
from kiosk.record import Rulebook

RULEBOOKS: Mapping[str, Rulebook[Any, Any]] = {party.GAME: party.RULEBOOK}
EVENINGS: Mapping[str, Evening] = {party.GAME: PartyEvening()}

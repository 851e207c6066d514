"""The games that the box knows, by their names in a record."""

from collections.abc import Mapping
from typing import Any

from kiosk.coop import rulebook as coop
from kiosk.coop.evening import CoopEvening
from kiosk.home import Evening
from kiosk.party import rulebook as party
from kiosk.party.evening import PartyEvening
from kiosk.record import Rulebook

RULEBOOKS: Mapping[str, Rulebook[Any, Any]] = {party.GAME: party.RULEBOOK, coop.GAME: coop.RULEBOOK}


def evenings(coop_numbers: Mapping[str, Any]) -> Mapping[str, Evening]:
    return {party.GAME: PartyEvening(), coop.GAME: CoopEvening(coop_numbers)}

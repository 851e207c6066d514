"""The games that the box knows."""

from collections.abc import Mapping
from typing import Any

from kiosk.coop.spec import COOP
from kiosk.engine.spec import Games
from kiosk.party.spec import DOG, PARTY

SPECS = [PARTY, DOG, COOP]


def games(configs: Mapping[str, Mapping[str, Any]] | None = None) -> Games:
    return Games(SPECS, configs or {})

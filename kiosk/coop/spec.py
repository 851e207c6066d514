"""The co-op game, as the box registers it."""

from kiosk.coop.text.offers import COMPANION, FULL_GAME, TRAY
from kiosk.engine.spec import GamePlugin, GameSpec, Players


def _load() -> type[GamePlugin]:
    from kiosk.coop.plugin import CoopPlugin

    return CoopPlugin


COOP = GameSpec(
    name="coop",
    offers=(FULL_GAME, COMPANION, TRAY),
    players=Players(least=1, usual=1, most=3),
    screens="kiosk.screens.coop",
    load=_load,
    has_config=True,
)

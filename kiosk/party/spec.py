"""The party game, as the box registers it."""

from kiosk.engine.spec import GamePlugin, GameSpec, Players
from kiosk.engine.views import Offer
from kiosk.language.messages import _


def _load() -> type[GamePlugin]:
    from kiosk.party.plugin import PartyPlugin

    return PartyPlugin


PARTY = GameSpec(
    name="party",
    offers=(Offer("party", _("Party game"), _("5 or more players")),),
    players=Players(least=5, usual=7, most=60),
    screens="kiosk.screens.party",
    load=_load,
)

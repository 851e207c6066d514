"""The party game and The Dog, as the box registers them."""

from kiosk.engine.spec import GamePlugin, GameSpec, Players
from kiosk.engine.views import Offer
from kiosk.language.messages import _


def _load() -> type[GamePlugin]:
    from kiosk.party.plugins.party import PartyPlugin

    return PartyPlugin


def _load_the_dog() -> type[GamePlugin]:
    from kiosk.party.plugins.dog import DogPlugin

    return DogPlugin


PARTY = GameSpec(
    name="party",
    offers=(Offer("party", _("Party game"), _("3 or more players")),),
    players=Players(least=3, usual=7, most=60),
    screens="kiosk.screens.party",
    load=_load,
)
DOG = GameSpec(
    name="dog",
    offers=(),  # the party game's seating leads to it
    players=Players(least=3, usual=4, most=8),
    screens="kiosk.screens.party",
    load=_load_the_dog,
)

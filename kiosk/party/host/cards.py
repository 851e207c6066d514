"""Puts what a seat knows into the words of its private screen."""

from kiosk.language.messages import _, joined
from kiosk.party import rules
from kiosk.party.host.party import Party
from kiosk.party.rules import Knowledge, Side, State
from kiosk.party.text.roles import ROLES
from kiosk.party.views.channels import Secret


def secret_of(party: Party, state: State, seat: int) -> Secret:
    knows, ring = rules.knowledge(state, seat), party.ring()
    taken = tuple(ring[ally] for ally in knows.news)
    return Secret(knows.side is Side.INFECTED, taken, _role(party, state, knows))


def _role(party: Party, state: State, knows: Knowledge) -> str:
    if not party.options.roles or (not knows.role and state.day > 1):
        return ""
    if not knows.role:
        return _("You have no role.")
    text = ROLES[knows.role]
    return joined(" ", [text.you_are, *text.card(state, party.names)])

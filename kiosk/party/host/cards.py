"""Puts what a seat knows into the words of its private screen."""

from dataclasses import replace

from kiosk.language.messages import _
from kiosk.party import rules
from kiosk.party.host.party import Party
from kiosk.party.rules import Phase, Side, State
from kiosk.party.text.roles import ROLES
from kiosk.party.views.channels import Secret


def secret_of(party: Party, state: State, seat: int, *, in_full: bool = True) -> Secret:
    """Unless it is told `in_full`, a role is only its picture and its news."""
    knows, ring = rules.knowledge(state, seat), party.ring()
    secret = Secret(
        knows.side is Side.INFECTED,
        tuple(ring[ally] for ally in knows.news),
        partners=tuple(ring[ally] for ally in knows.partners),
        is_a_traitor=seat in state.traitors,
    )
    if state.numbers and party.setup.asked < state.day and not state.phase.is_night:
        secret = replace(secret, number=state.numbers.of(seat))
    if not knows.role:
        is_dealt_none = party.options.roles and state.day == 1
        return replace(secret, role=(_("You have no role."),)) if is_dealt_none else secret
    text = ROLES[knows.role]
    if text.role.can_burn and state.burnt:
        role = [text.is_spent]
    elif state.phase is Phase.NIGHT:  # it has named someone, whom the night may yet change
        role = [text.you_are]
    elif in_full:
        role = [text.you_are, *text.card(state, party.names)]
    else:
        role = text.news(state, party.names) or [text.title]
    if seat in state.newest and not in_full:  # or its news might be taken for all that is new
        role.insert(0, _("You are infected."))
    return replace(secret, role=tuple(role), picture=text.picture)

"""Puts what a seat knows into the words of its private screen."""

from kiosk.engine.phone_views import Card
from kiosk.language.messages import _, joined, listed
from kiosk.party import rules
from kiosk.party.host.party import Party
from kiosk.party.rules import Knowledge, Role, Side, State
from kiosk.party.views.channels import Secret

_ROLES = {
    Role.MEDIC: _("You are the Medic."),
    Role.WATCH: _("You are the Watch."),
    Role.SYMPATHISER: _("You are the Sympathiser, and win with the infected."),
    Role.TORCH: _("You hold the torch."),
    None: _("You have no role."),
}
_FINDINGS = {Side.INNOCENT: _("{name} is innocent."), Side.INFECTED: _("{name} is infected.")}


def secret_of(party: Party, state: State, seat: int) -> Secret:
    knows, ring = rules.knowledge(state, seat), party.ring()
    taken = tuple(ring[ally] for ally in knows.news)
    return Secret(knows.side is Side.INFECTED, taken, _role(party, state, knows))


def card_of(party: Party, state: State, seat: int) -> Card:
    """The same, for a phone."""
    secret = secret_of(party, state, seat)
    return Card(secret.infected, secret.side, secret.news)


def _role(party: Party, state: State, knows: Knowledge) -> str:
    if not party.options.roles or (not knows.role and state.day > 1):
        return ""
    sentences = [_ROLES[knows.role]]
    if knows.finding:
        patient, side = knows.finding
        sentences.append(_FINDINGS[side].fill(name=party.name(patient)))
    if knows.friends:
        names = listed([party.name(friend) for friend in knows.friends])
        sentences.append(_("It began with {name}.", name=names))
    if knows.role is Role.WATCH and state.day == 1:
        sentences.append(_("From night 2, you guard whoever you name."))
    elif knows.role is Role.WATCH:
        ward = state.ward and party.name(state.ward)
        sentences.append(_("You guarded {name}.", name=ward) if ward else _("You guarded nobody."))
    return joined(" ", sentences)

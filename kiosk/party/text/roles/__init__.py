"""All that is said and shown of each role, a file each. `ROLES` lists those that exist."""

from kiosk.party.rules import Options, State
from kiosk.party.text.roles.medic import MedicText
from kiosk.party.text.roles.role_text import Mask, RoleText
from kiosk.party.text.roles.sympathiser import SympathiserText
from kiosk.party.text.roles.torch import TorchText
from kiosk.party.text.roles.watch import WatchText

# By name. They are taught and told in this order.
ROLES: dict[str, RoleText] = {
    text.role: text for text in (MedicText(), WatchText(), SympathiserText(), TorchText())
}


def in_play(options: Options) -> list[RoleText]:
    return [text for name, text in ROLES.items() if name in options.roles]


def mask_of(state: State, seat: int) -> Mask:
    """Returns the words that unmask the traitor in that seat."""
    mask = ROLES[state.role(seat) or ""].mask
    assert mask, "a traitor's role must have a mask"
    return mask

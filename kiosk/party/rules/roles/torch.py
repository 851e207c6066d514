"""The Torch is held openly. Once a game, in the talk, it burns a player of either side."""

from dataclasses import replace

from kiosk.party.rules.moves import IllegalMove
from kiosk.party.rules.roles.role import Role
from kiosk.party.rules.state import State, eliminate


class Torch(Role):
    is_secret = False
    can_burn = True


TORCH = Torch("torch")


def burn(state: State, seat: int) -> State:
    """Puts that seat out. It is no test, so nothing else about the day changes."""
    if not state.burner:
        raise IllegalMove("nobody has a torch to use")
    if seat == state.burner:
        raise IllegalMove(f"seat {seat} holds the torch, and can't be burnt")
    return eliminate(replace(state, burnt=seat), seat)

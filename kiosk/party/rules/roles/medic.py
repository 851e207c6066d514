"""The Medic names a player each night, and learns the side that they wake on."""

from kiosk.party.rules.roles.role import Finding, Position, Role


class Medic(Role):
    names_from_night = 1

    def finding(self, state: Position) -> Finding | None:
        """Returns the side of whoever was named. An infected Medic is told the truth too."""
        patient = state.named.get(self)
        return (patient, state.side(patient)) if patient else None


MEDIC = Medic("medic")

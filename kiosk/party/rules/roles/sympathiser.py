"""The Sympathiser tests and counts as innocent, knows the first infected, and wins with them."""

from kiosk.party.rules.roles.role import Position, Role


class Sympathiser(Role):
    fewest_seats = 7  # with fewer, the innocent would be outvoted on day 1
    is_a_traitor = True

    def friends(self, state: Position) -> tuple[int, ...]:
        return state.first_infected


SYMPATHISER = Sympathiser("sympathiser")

"""From night 2, the Watch guards a player. An attack on that player fails, and is lost."""

from kiosk.party.rules.roles.role import Position, Role, Side


class Watch(Role):
    names_from_night = 2
    guards = True

    def may_name(self, state: Position, holder: int, seat: int) -> bool:
        """True of anyone but the holder, and whoever they guarded last night."""
        return seat not in (holder, state.named.get(self))

    def has_its_power(self, state: Position, holder: int) -> bool:
        return state.side(holder) is Side.INNOCENT


WATCH = Watch("watch")

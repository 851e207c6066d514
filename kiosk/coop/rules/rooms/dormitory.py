"""The dormitory. Whoever sleeps there takes no action, but may set one die that round."""

from kiosk.coop.pieces import Room
from kiosk.coop.rules.numbers import Numbers
from kiosk.coop.rules.rooms.room import RoomRules


class DormitoryRules(RoomRules):
    room = Room.DORMITORY
    is_for_work = False

    def size(self, numbers: Numbers) -> int:
        return numbers.sleepers

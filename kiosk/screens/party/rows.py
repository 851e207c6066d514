"""The ring on an upright screen: two rows of seats, so that every name reads from the front.

The order is still clockwise: along the top from the left, and back along the bottom.
"""

from kiosk.screens.geometry import Point, Rect
from kiosk.screens.party.track import MOST_NAMES
from kiosk.screens.theme import STAGE_HEIGHT, WIDTH

MARGIN = 6

_GAP = 4
_WIDEST = 200


def is_on_top(chair: int, places: int) -> bool:
    return chair <= -(-places // 2)


def depth_of_a_seat(places: int) -> float:
    return 54 if places <= MOST_NAMES else 26


def plate(chair: int, places: int) -> Rect:
    on_top = -(-places // 2)
    width, height = min((WIDTH - 2 * MARGIN + _GAP) / on_top, _WIDEST), depth_of_a_seat(places)
    if is_on_top(chair, places):
        from_the_middle, y = chair - (on_top + 1) / 2, MARGIN + height / 2
    else:
        from_the_middle, y = (places + on_top + 1) / 2 - chair, STAGE_HEIGHT - MARGIN - height / 2
    return Rect.around(WIDTH / 2 + from_the_middle * width, y, width - _GAP, height)


def inside(chair: int, places: int, depth: float, aside: float = 0) -> Point:
    """The point that far inward of a seat's inner edge, and that far clockwise of its middle."""
    box = plate(chair, places)
    if is_on_top(chair, places):
        return box.centre[0] + aside, box.bottom + depth
    return box.centre[0] - aside, box.top - depth


def along_the_edge(share: float, aside: float, depth: float, places: int) -> Point:
    """A point by the rows' inner edges: the top one's for a `share` under a half."""
    x, y = WIDTH * (2 * share % 1) + aside, MARGIN + depth_of_a_seat(places) + depth
    return x, y if share < 0.5 else STAGE_HEIGHT - y

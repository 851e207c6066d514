import pytest

from kiosk.coop import labels
from kiosk.coop.host.pause_menu import counter_labels
from kiosk.coop.pieces import CREW, Face, Item, Phase, Room, Side, Sky, Way
from kiosk.coop.rooms import GUIDES
from kiosk.coop.rules.counters import counters
from kiosk.coop.rules.rooms import RULES
from kiosk.language.messages import Message
from tests.coop.play import dealt

CHARACTERS = range(1, len(CREW) + 1)


@pytest.mark.parametrize(
    ("named", "pieces"),
    [
        (labels.CREW, CHARACTERS),
        (labels.INITIALS, CHARACTERS),
        (labels.FACES, Face),
        (labels.SKIES, Sky),
        (labels.SKIES_MID_LINE, Sky),
        ({room: guide.name for room, guide in GUIDES.items()}, Room),
        ({room: guide.mid_line for room, guide in GUIDES.items()}, Room),
        (labels.ITEMS, Item),
        (labels.ITEMS_MID_LINE, Item),
        (labels.WAYS, Way),
        (labels.PHASES, Phase),
        (labels.WINNERS, Side),
        (counter_labels(dealt()), counters(dealt())),
    ],
)
def test_every_piece_has_a_label_that_can_be_translated(named, pieces):
    assert set(named) == set(pieces)
    assert all(isinstance(label, Message) for label in named.values())


def test_every_room_has_its_rules():
    assert set(RULES) == set(Room)

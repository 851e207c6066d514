import pytest

from kiosk.coop import labels
from kiosk.coop.host.pause_menu import counter_labels
from kiosk.coop.pieces import CREW, Face, Item, Phase, Room, Side, Sky, Way
from kiosk.coop.rules.counters import counters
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
        (labels.ROOMS, Room),
        (labels.ROOMS_MID_LINE, Room),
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

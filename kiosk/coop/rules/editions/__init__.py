"""The editions of the rules. A record keeps the one that it was played by."""

from kiosk.coop.rules.editions.current import Edition
from kiosk.coop.rules.editions.first import FirstEdition
from kiosk.coop.rules.editions.second import SecondEdition
from kiosk.coop.rules.state import EDITION

EDITIONS = {1: FirstEdition(), 2: SecondEdition(), EDITION: Edition()}

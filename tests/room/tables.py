"""Each kind of table that the box must be safe at, with its default settings."""

from itertools import product
from random import Random

from kiosk.party.balance.modes import options_for
from kiosk.party.settings import Mode, Player
from tests.party.table import PartyTable

NAMES = "Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kim Lee Mo Pat Ray Sue".split()  # noqa: SIM905
KINDS = ("screen", "buttons", "buzzers", "phones", "mixed")
MODES = Mode.CLASSIC, Mode.OUTPOST
EVERY_TABLE = list(product(KINDS, MODES, (5, 8, 16)))


def table_of(kind, mode, seats, seed, **settings):
    everyone = range(1, seats + 1)
    hardware = {
        "screen": {},
        "buttons": {"buttons": True},
        "buzzers": {"buzzers": True},
        "phones": {"phones": everyone},
        "mixed": {"phones": [seat for seat in everyone if seat % 4 != 2]},
    }[kind]
    options = options_for(mode, seats, 1.25) if mode is not Mode.CLASSIC else None
    players = [Player(name) for name in NAMES[:seats]]
    table = PartyTable(players=players, options=options, mode=mode, **hardware, **settings)
    table.party.chance, table.party.shuffler = Random(f"chance {seed}"), Random(f"order {seed}")
    return table

"""Each kind of table that the box must be safe at, with its default settings."""

from itertools import product
from random import Random
from types import SimpleNamespace

from kiosk.party.balance.modes import options_for
from kiosk.party.settings import Mode, Player
from tests.party.dog_table import DogTable
from tests.party.table import PartyTable

NAMES = "Ann Bo Cy Di Ed Flo Gus Hal Ida Jo Kim Lee Mo Pat Ray Sue".split()  # noqa: SIM905
KINDS = ("screen", "buttons", "buzzers", "phones", "mixed")
MODES = Mode.CLASSIC, Mode.OUTPOST
EVERY_TABLE = list(product(KINDS, MODES, (5, 8, 16))) + list(product(KINDS, [Mode.DOG], (3, 8)))


def table_of(kind, mode, seats, seed, **settings):
    everyone = range(1, seats + 1)
    hardware = {
        "screen": {},
        "buttons": {"buttons": True},
        "buzzers": {"buzzers": True},
        "phones": {"phones": everyone},
        "mixed": {"phones": [seat for seat in everyone if seat % 4 != 2]},
    }[kind]
    options = options_for(mode, seats, 1.25) if mode is Mode.OUTPOST else None
    players = [Player(name) for name in NAMES[:seats]]
    table = (DogTable if mode is Mode.DOG else PartyTable)(
        players=players, options=options, mode=mode, **hardware, **settings
    )
    table.party.chance, table.party.shuffler = Random(f"chance {seed}"), Random(f"order {seed}")
    return table


def position(table):
    """Returns the state of the game; for The Dog, under the party game's names."""
    state = table.game.state
    if not isinstance(table, DogTable):
        return state
    return SimpleNamespace(
        seats=state.seats,
        day=len(state.rounds),
        living=state.players,
        voters=state.players,
        candidates=(*state.players, table.party.dog),
        infected=frozenset(state.infected_players),
        innocent=tuple(seat for seat in state.players if seat != state.infected),
        numbers=state.rounds[-1] if state.rounds else None,
        newest=(),
        holders={},
    )

"""The party game's rules, as one pure function: `apply(state, move)`.

Chance is a move like any other, so a game is its list of moves. The default options are the
source's game. The levers, the roles and the events are ours.
docs/developers/record.md states them all.
"""

from kiosk.party.rules.day import leaders, rank
from kiosk.party.rules.engine import apply, start, unchecked_start
from kiosk.party.rules.knowledge import Knowledge, has_won, knowledge
from kiosk.party.rules.moves import (
    Accuse,
    Burn,
    Deal,
    Event,
    FirstInfected,
    IllegalMove,
    Infect,
    Leave,
    Lot,
    Move,
    Naming,
    Numbers,
    Radio,
    Vote,
)
from kiosk.party.rules.night import (
    a_last_chance_is_ahead,
    last_chance_at,
    may_be_first_infected,
    outlook,
    possible_victims,
)
from kiosk.party.rules.options import MAX_SEATS, MIN_SEATS, Counted, Options, Tie
from kiosk.party.rules.roles.role import Role, Side
from kiosk.party.rules.state import Phase, State

__all__ = [
    "MAX_SEATS",
    "MIN_SEATS",
    "Accuse",
    "Burn",
    "Counted",
    "Deal",
    "Event",
    "FirstInfected",
    "IllegalMove",
    "Infect",
    "Knowledge",
    "Leave",
    "Lot",
    "Move",
    "Naming",
    "Numbers",
    "Options",
    "Phase",
    "Radio",
    "Role",
    "Side",
    "State",
    "Tie",
    "Vote",
    "a_last_chance_is_ahead",
    "apply",
    "has_won",
    "knowledge",
    "last_chance_at",
    "leaders",
    "may_be_first_infected",
    "outlook",
    "possible_victims",
    "rank",
    "start",
    "unchecked_start",
]

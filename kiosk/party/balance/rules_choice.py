"""From what the host has chosen, and the table's skill, to a game's rules."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.party.balance import skill
from kiosk.party.balance.modes import options_for
from kiosk.party.own import switches
from kiosk.party.rules import Options
from kiosk.party.settings import Mode, Settings
from kiosk.storage.store import Store


def eye_of(store: Store, names: Sequence[str], settings: Settings) -> float:
    return settings.eye or skill.table_eye(store, names)


def rules_for(settings: Settings, seats: int, eye: float) -> Options:
    """Only an own game's can be more than so many can play."""
    options = settings.options
    if settings.mode is not Mode.CLASSIC:
        asks = bool(settings.changes.get(switches.QUESTIONS, settings.has_questions))
        options = replace(options_for(settings.mode, seats, eye, asks), tie=settings.tie)
    return switches.switched(options, seats, settings.changes) if settings.changes else options


def sets_the_levers(settings: Settings) -> bool:
    """True if the box sets them all, for the table's skill."""
    is_tuned = settings.mode in (Mode.FAIR, Mode.OUTPOST)
    return is_tuned and not settings.changes.keys() & switches.LEVERS

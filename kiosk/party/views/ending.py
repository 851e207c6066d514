"""The views of the finale, the ending and the recap."""

import re
from dataclasses import dataclass

from kiosk.engine.views import RecapPage, View
from kiosk.party.text import help
from kiosk.party.views.common import Arrow, AtRing, Ring


@dataclass(frozen=True)
class Finale(AtRing):
    topic = help.FINALE

    accuser: int
    candidates: tuple[int, ...]


@dataclass(frozen=True)
class Accusation(AtRing):
    topic = help.FINALE

    seat: int


@dataclass(frozen=True)
class Ending(View):
    topic = help.ENDING

    ring: Ring
    infected_won: bool
    detail: str
    wins: tuple[int, ...]  # each seat's, this evening
    score: str

    @property
    def picture(self) -> str:
        return "ending lost" if self.infected_won else "ending saved"


@dataclass(frozen=True)
class Flashback(RecapPage):
    ring: Ring
    eyebrow: str
    headline: str
    detail: str = ""
    arrows: tuple[Arrow, ...] = ()
    lit: tuple[int, ...] = ()
    subjects: tuple[int, ...] = ()  # whom it is about, if they aren't lit
    as_innocents: bool = False  # portrays them as they were, though they were infected later

    @property
    def picture(self) -> str:
        return "flashback " + re.sub(r"\d", "", self.eyebrow)

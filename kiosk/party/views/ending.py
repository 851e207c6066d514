"""The views of the finale, the ending and the recap."""

from kiosk.engine.emblems import Shape
from kiosk.engine.views import RecapPage, View
from kiosk.party.text import help
from kiosk.party.views.common import Arrow, AtRing, Ring


class Finale(AtRing):
    topic = help.FINALE

    accuser: int
    candidates: tuple[int, ...]


class Accusation(AtRing):
    topic = help.FINALE

    seat: int


class Ending(View):
    topic = help.ENDING
    varies_by = ("infected_won", "dog_was_infected")

    ring: Ring
    infected_won: bool
    detail: str
    wins: tuple[int, ...]  # each seat's, this evening
    score: str
    dog_was_infected: bool | None = None  # in The Dog
    masks: tuple[tuple[int, Shape], ...] = ()  # each traitor's seat, with their role's picture


class Flashback(RecapPage):
    varies_by = ("eyebrow",)

    ring: Ring
    eyebrow: str
    headline: str
    detail: str = ""
    arrows: tuple[Arrow, ...] = ()
    lit: tuple[int, ...] = ()
    subjects: tuple[int, ...] = ()  # whom it is about, if they aren't lit
    as_innocents: bool = False  # portrays them as they were, though they were infected later

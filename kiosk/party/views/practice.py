"""The views of the story and the practice."""

from kiosk.party.text import help
from kiosk.party.views.common import Arrow, AtRing, InGame, Seat


class Story(AtRing):
    """Its ring is an example, with no names, so that nobody takes it for their side."""

    topic = help.PRACTICE
    varies_by = ("page",)

    headline: str
    arrows: tuple[Arrow, ...]
    lit: tuple[int, ...]
    page: int
    pages: int


class PracticeStep(AtRing):
    topic = help.PRACTICE

    headline: str
    detail: str

    @property
    def scene(self) -> object:
        return PracticeStep, self.headline


class PracticeLook(InGame):
    topic = help.PRACTICE
    varies_by = ("is_covered",)

    seat: Seat
    seats: int
    by_button: bool
    is_covered: bool = False

    @property
    def scene(self) -> object:
        return PracticeLook, self.seat, self.is_covered


class PracticeVote(AtRing):
    topic = help.PRACTICE


class PracticeResult(AtRing):
    topic = help.PRACTICE

    ballots: tuple[Arrow, ...]
    voters: tuple[int, ...]

"""The views of the talk, the vote and the test."""

from dataclasses import dataclass

from kiosk.engine.views import Topic, View
from kiosk.party.text import help
from kiosk.party.views.common import AtRing, Seat


class Talk(AtRing):
    topic = help.TALK
    varies_by = ("ring.last_chance", "burner", "takes_bets")

    seconds_left: int
    has_buttons: bool
    has_tallies: bool
    note: str = ""  # what is special about today
    burner: int | None = None  # who can still burn someone
    role_key: str = ""  # the label of their key
    ready: int = 0  # to vote, by their phones
    needed: int = 0
    takes_bets: bool = False


class WhoBets(AtRing):
    """Asks who is betting; or, once that is known, on whom."""

    takes_a_secret_choice = True
    topic = help.BETS
    varies_by = ("bettor",)

    candidates: tuple[int, ...]
    bettor: int | None = None

    @property
    def scene(self) -> object:
        return WhoBets, self.bettor


class WhoBurns(AtRing):
    holder: int
    candidates: tuple[int, ...]
    detail: str
    explained: Topic

    @property
    def subject(self) -> Topic:
        return self.explained


class Runoff(AtRing):
    topic = help.TALLY


class OpenBallot(AtRing):
    topic = help.VOTE
    varies_by = ("counts",)

    voter: int
    candidates: tuple[int, ...]
    counts: tuple[tuple[int, int], ...]
    can_go_back: bool

    @property
    def scene(self) -> object:
        return OpenBallot, self.voter


class VoteClosed(AtRing):
    topic = help.VOTE

    ballots: int
    voters: int
    late: tuple[int, ...] = ()  # who were asked in secret, and cast nothing


class Counting(AtRing):
    """The ballots come out one at a time."""

    topic = help.TALLY

    shown: tuple[int, ...]  # whom each has named so far
    voter: int | None  # who cast the latest, if that is public
    ballots: int


@dataclass(frozen=True)
class VoteCount:
    seat: Seat
    ballots: int
    voters: tuple[str, ...]  # empty if the ballots stay secret


class Tally(AtRing):
    topic = help.TALLY
    varies_by = ("can_undo",)

    counts: tuple[VoteCount, ...]  # the highest first
    lit: tuple[int, ...]  # who goes on to the test, or is tied
    outcome: str
    next_step: str
    can_undo: bool = False  # the last ballot


class Tallies(View):
    topic = help.TALLY

    title: str
    counts: tuple[VoteCount, ...]
    number: int
    latest: int

    @property
    def scene(self) -> object:
        return Tallies, self.number


class LotFalls(AtRing):
    topic = help.TALLY

    seat: int


class Summons(AtRing):
    """Calls players to the blood test, and waits for them."""

    topic = help.TEST

    seats: tuple[int, ...]
    instruction: str
    next_step: str
    by_button: bool = False


class HotWire(AtRing):
    topic = help.TEST
    varies_by = ("touches",)

    seat: int
    touches: bool = False  # the blood. Until then, it hangs over it.

    @property
    def scene(self) -> object:
        return HotWire, self.seat


class Verdict(AtRing):
    topic = help.TEST
    varies_by = ("infected", "is_by_test", "is_burnt")

    seat: int
    infected: bool
    detail: str
    is_by_test: bool = True  # and not by burning, or by leaving
    is_burnt: bool = False

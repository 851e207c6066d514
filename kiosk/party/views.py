"""What the party game shows.

Only `LapSlot`, `Drum`, `Taken`, `SecretBallot` and a night's `Sweep` hold a live game's secrets.
"""

import re
from dataclasses import dataclass
from enum import Enum, auto

from kiosk.engine.phones import Hotspot
from kiosk.engine.views import Odds, RecapPage, Topic, View
from kiosk.language.messages import _, joined, listed
from kiosk.party.text import help


class PartyAct(Enum):
    ADD = auto()
    CLEAR = auto()
    RENAME = auto()
    SWAP = auto()
    REMOVE = auto()
    HEARING = auto()
    NEEDS_TIME = auto()
    OPTIONS = auto()
    SHOW_SIDE = auto()
    PHONES = auto()
    HOTSPOT = auto()
    NO_PHONES = auto()
    TORCH = auto()
    RULES = auto()
    MORE_TIME = auto()
    ABSTAIN = auto()
    VOTE_AGAIN = auto()
    TALLIES = auto()
    REPEAT = auto()
    LEAVE = auto()
    PEEKED = auto()
    GIVE_UP = auto()
    AGAIN = auto()
    RESEAT = auto()
    BY_TOUCH = auto()


@dataclass(frozen=True)
class Seat:
    number: int
    name: str
    out: bool = False
    infected: bool = False  # only once the whole table has been shown
    tied: bool = False
    cleared_on: int = 0  # the day of their last clean test
    moved_to: int = 0  # another seat's chair

    @property
    def chair(self) -> int:
        return self.moved_to or self.number


@dataclass(frozen=True)
class Ring:
    """The table as everyone knows it."""

    seats: tuple[Seat, ...]
    day: int = 0
    infected: int = 0
    last_chance: bool = False
    rules: help.TableRules | None = None  # in a game that is on

    def __getitem__(self, number: int) -> Seat:
        return self.seats[number - 1]

    @property
    def living(self) -> tuple[int, ...]:
        """Clockwise."""
        return tuple(s.number for s in sorted(self.seats, key=lambda s: s.chair) if not s.out)


@dataclass(frozen=True)
class Arrow:
    """One seat's choice of another."""

    source: int
    target: int
    by_infected: bool = False


# Before a game


@dataclass(frozen=True)
class Seating(View):
    topic = help.SEATING

    ring: Ring
    note: str
    is_enough: bool
    is_full: bool
    offers_phones: bool = False
    on_phones: tuple[int, ...] = ()

    @property
    def picture(self) -> str:
        return "seating" if self.is_enough else "seating empty"


@dataclass(frozen=True)
class SeatMenu(View):
    topic = help.SEAT

    seat: Seat
    hard_of_hearing: bool
    needs_time: bool
    note: str
    is_full: bool
    has_a_phone: bool = False


@dataclass(frozen=True)
class Invitation(View):
    """How a phone joins. With no `url`, the `note` says why it can't, or not yet."""

    topic = help.PHONES

    ring: Ring
    on_phones: tuple[int, ...]
    note: str
    url: str = ""
    hotspot: Hotspot | None = None
    can_switch: bool = False
    can_stop: bool = False
    is_opening: bool = False

    @property
    def scene(self) -> object:
        return Invitation, self.is_opening

    @property
    def picture(self) -> str:
        return f"invitation {'hotspot' if self.hotspot else '' if self.url else 'closed'}"


@dataclass(frozen=True)
class Swap(View):
    topic = help.SWAP

    ring: Ring
    first: int | None

    @property
    def scene(self) -> object:
        return Swap, self.first


@dataclass(frozen=True)
class ModeCard:
    title: str
    detail: str
    odds: Odds
    is_recommended: bool


@dataclass(frozen=True)
class ModeChoice(View):
    """A touch on a card is `OnItem`."""

    topic = help.MODES

    cards: tuple[ModeCard, ...]
    chosen: int
    note: str


@dataclass(frozen=True)
class Claim(View):
    topic = help.BUTTONS

    ring: Ring
    seat: int
    problem: str

    @property
    def scene(self) -> object:
        return Claim, self.seat


@dataclass(frozen=True)
class Rehearsal(View):
    topic = help.BUZZERS

    ring: Ring
    headline: str
    is_over: bool

    @property
    def scene(self) -> object:
        return Rehearsal, self.is_over

    @property
    def picture(self) -> str:
        return "rehearsal over" if self.is_over else "rehearsal"


# During a game


@dataclass(frozen=True)
class InGame(View):
    pausable = True


@dataclass(frozen=True)
class AtRing(InGame):
    ring: Ring

    @property
    def about(self) -> Topic | None:
        topic = self.subject
        return (
            topic._replace(brief=help.brief(self.ring.rules))
            if topic and self.ring.rules
            else topic
        )

    @property
    def subject(self) -> Topic | None:
        """Its help, before this table's own rules are put under it."""
        return self.topic


@dataclass(frozen=True)
class Notice(AtRing):
    """Something for the whole table to hear: a rule, a role, an event, or whose turn it is."""

    topic = help.NEWS

    eyebrow: str
    headline: str
    detail: str
    lit: tuple[int, ...] = ()

    @property
    def scene(self) -> object:
        return Notice, self.headline

    @property
    def picture(self) -> str:
        return f"notice {self.eyebrow}"


@dataclass(frozen=True)
class Story(AtRing):
    """Its ring is an example, with no names, so that nobody takes it for their side."""

    topic = help.PRACTICE

    headline: str
    arrows: tuple[Arrow, ...]
    lit: tuple[int, ...]
    page: int
    pages: int

    @property
    def picture(self) -> str:
        return f"story {self.page}"


@dataclass(frozen=True)
class PracticeStep(AtRing):
    topic = help.PRACTICE

    headline: str
    detail: str

    @property
    def scene(self) -> object:
        return PracticeStep, self.headline


@dataclass(frozen=True)
class PracticeLook(InGame):
    topic = help.PRACTICE

    seat: Seat
    seats: int
    by_button: bool
    is_covered: bool = False

    @property
    def scene(self) -> object:
        return PracticeLook, self.seat, self.is_covered

    @property
    def picture(self) -> str:
        return "practice look covered" if self.is_covered else "practice look"


@dataclass(frozen=True)
class PracticeVote(AtRing):
    topic = help.PRACTICE


@dataclass(frozen=True)
class PracticeResult(AtRing):
    topic = help.PRACTICE

    ballots: tuple[Arrow, ...]
    voters: tuple[int, ...]


@dataclass(frozen=True)
class Dusk(AtRing):
    topic = help.NIGHT

    headline: str
    warning: str
    detail: str = ""
    can_reseat: bool = False  # while the game has no move
    can_name_again: bool = False
    missing: tuple[int, ...] = ()  # whose phones can't be reached

    @property
    def animation_key(self) -> object:
        return Dusk  # the sun sets once, however many phones come and go

    @property
    def picture(self) -> str:
        return (
            "dusk waiting"
            if self.missing
            else "dusk after naming"
            if self.can_name_again
            else "dusk"
        )


@dataclass(frozen=True)
class BeforeNaming(AtRing):
    topic = help.NAMING

    headline: str
    detail: str
    can_reseat: bool
    missing: tuple[int, ...] = ()


@dataclass(frozen=True)
class EyesShut(InGame):
    topic = help.NIGHT
    is_timed = True


@dataclass(frozen=True)
class PhoneNight(InGame):
    topic = help.PHONE_NIGHT
    is_timed = True

    instruction: str

    @property
    def scene(self) -> object:
        return PhoneNight, self.instruction


@dataclass(frozen=True)
class InfectedAwake(AtRing):
    topic = help.NIGHT
    is_timed = True

    instruction: str


class Purpose(Enum):
    """What a name is being chosen for."""

    VOTE = auto()
    NAMING = auto()  # at dusk
    VICTIM = auto()  # at night


@dataclass(frozen=True)
class Sweep(AtRing):
    is_timed = True

    purpose: Purpose
    seat: int | None = None  # None before the first beat
    allies: tuple[int, ...] = ()  # the infected, who alone are looking
    picks: int = 1
    practice_on: int | None = None  # the pretended victim

    @property
    def at_night(self) -> bool:
        return self.purpose is Purpose.VICTIM

    @property
    def subject(self) -> Topic:
        return _CHOOSING[self.purpose]

    @property
    def picture(self) -> str:
        when = {Purpose.VOTE: "day", Purpose.NAMING: "dusk", Purpose.VICTIM: "night"}[self.purpose]
        return f"sweep {when} {'' if self.seat else 'ready'}"


_CHOOSING = {Purpose.VOTE: help.VOTE, Purpose.NAMING: help.NAMING, Purpose.VICTIM: help.NIGHT}


@dataclass(frozen=True)
class Secret:
    """What one player is shown."""

    infected: bool
    taken: tuple[Seat, ...] = ()  # for the aware: who has joined them
    role: str = ""  # in a sentence or two, with what it has taught them
    allies: tuple[int, ...] = ()  # marked among the choices

    @property
    def side(self) -> str:
        return _("INFECTED") if self.infected else _("INNOCENT")

    @property
    def news(self) -> str:
        names = listed([seat.name for seat in self.taken])
        news = joined(" ", [self.role, _("Newly infected: {name}", name=names) if names else ""])
        return news or (_("Tell no one.") if self.infected else _("Trust no one."))


@dataclass(frozen=True)
class LapSlot(InGame):
    """One seat's slot in a lap."""

    topic = help.NIGHT
    is_timed = True

    seat: Seat
    seats: int
    secret: Secret | None  # None until the seat's button is held
    choices: tuple[Seat, ...] = ()
    picked: int | None = None
    is_wordy: bool = False  # in this game, anyone might have much to read

    @property
    def scene(self) -> object:
        return LapSlot, self.seat

    @property
    def picture(self) -> str:
        if not self.secret:
            return "look covered"
        side = "infected" if self.secret.infected else "innocent"
        kind = "choosing" if self.choices else "aware" if self.secret.taken else ""
        return f"look {side} {kind} {'role' if self.secret.role else ''}"


@dataclass(frozen=True)
class Drum(InGame):
    topic = help.NIGHT
    is_timed = True

    choices: tuple[Seat, ...]
    allies: tuple[int, ...]
    picks: int = 1
    picked: tuple[int, ...] = ()
    practice_on: Seat | None = None  # the pretended victim


@dataclass(frozen=True)
class Taken(InGame):
    topic = help.NIGHT
    is_timed = True

    seats: tuple[Seat, ...]
    guarded: Seat | None = None
    is_wordy: bool = False
    is_practice: bool = False

    @property
    def picture(self) -> str:
        return "taken guarded" if self.guarded else "taken"


@dataclass(frozen=True)
class Dawn(AtRing):
    topic = help.TALK

    @property
    def picture(self) -> str:
        return "dawn last chance" if self.ring.last_chance else "dawn"


@dataclass(frozen=True)
class Talk(AtRing):
    topic = help.TALK

    seconds_left: int
    has_buttons: bool
    has_tallies: bool
    note: str = ""  # what is special about today
    torch: int | None = None  # who can still use it
    ready: int = 0  # to vote, by their phones
    needed: int = 0

    @property
    def picture(self) -> str:
        kind = "last chance" if self.ring.last_chance else "torch" if self.torch else ""
        return f"talk {kind}"


@dataclass(frozen=True)
class WhoBurns(AtRing):
    topic = help.TORCH

    holder: int
    candidates: tuple[int, ...]


@dataclass(frozen=True)
class Runoff(AtRing):
    topic = help.TALLY


@dataclass(frozen=True)
class OpenBallot(AtRing):
    topic = help.VOTE

    voter: int
    candidates: tuple[int, ...]
    counts: tuple[tuple[int, int], ...]
    can_go_back: bool

    @property
    def scene(self) -> object:
        return OpenBallot, self.voter

    @property
    def picture(self) -> str:
        return "open ballot counting" if len(self.counts) > 1 else "open ballot"


@dataclass(frozen=True)
class SecretBallot(AtRing):
    topic = help.VOTE

    voter: int
    candidates: tuple[int, ...]
    picked: int | None
    purpose: Purpose = Purpose.VOTE

    @property
    def subject(self) -> Topic:
        return _CHOOSING[self.purpose]

    @property
    def can_fade(self) -> bool:
        return False

    @property
    def scene(self) -> object:
        return SecretBallot, self.voter

    @property
    def picture(self) -> str:
        return "secret ballot" if self.purpose is Purpose.VOTE else "secret name"


@dataclass(frozen=True)
class PhoneBallots(AtRing):
    is_timed = True

    purpose: Purpose
    waiting: tuple[int, ...]  # who hasn't answered yet
    seconds_left: int | None

    @property
    def subject(self) -> Topic:
        return _CHOOSING[self.purpose]

    @property
    def picture(self) -> str:
        return "phone ballots" if self.purpose is Purpose.VOTE else "phone names"


@dataclass(frozen=True)
class VoteClosed(AtRing):
    topic = help.VOTE

    ballots: int
    voters: int
    can_undo: bool = False


@dataclass(frozen=True)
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


@dataclass(frozen=True)
class Tally(AtRing):
    topic = help.TALLY

    counts: tuple[VoteCount, ...]  # the highest first
    lit: tuple[int, ...]  # who goes on to the test, or is tied
    outcome: str
    next_step: str


@dataclass(frozen=True)
class Tallies(View):
    topic = help.TALLY

    title: str
    counts: tuple[VoteCount, ...]
    number: int
    latest: int

    @property
    def scene(self) -> object:
        return Tallies, self.number


@dataclass(frozen=True)
class LotFalls(AtRing):
    topic = help.TALLY

    seat: int


@dataclass(frozen=True)
class Summons(AtRing):
    """Calls players to the blood test, and waits for them."""

    topic = help.TEST

    seats: tuple[int, ...]
    instruction: str
    next_step: str
    by_button: bool = False


@dataclass(frozen=True)
class HotWire(AtRing):
    topic = help.TEST

    seat: int
    touches: bool = False  # the blood. Until then, it hangs over it.

    @property
    def scene(self) -> object:
        return HotWire, self.seat

    @property
    def picture(self) -> str:
        return "hot wire touches" if self.touches else "hot wire"


@dataclass(frozen=True)
class Verdict(AtRing):
    topic = help.TEST

    seat: int
    infected: bool
    detail: str
    is_by_test: bool = True  # and not by the torch, or by leaving

    @property
    def picture(self) -> str:
        side = "infected" if self.infected else "innocent"
        return f"verdict {side} {'' if self.is_by_test else 'untested'}"


@dataclass(frozen=True)
class Finale(AtRing):
    topic = help.FINALE

    accuser: int
    candidates: tuple[int, ...]


@dataclass(frozen=True)
class Accusation(AtRing):
    topic = help.FINALE

    seat: int


# In a pause, and after a game


@dataclass(frozen=True)
class PauseMenu(View):
    topic = help.PAUSE

    headline: str
    note: str
    can_repeat: bool
    has_begun: bool  # until then, the seats can still be changed
    has_tallies: bool
    settings: tuple[str, ...]  # each with its value
    offers_phones: bool
    is_ready: bool = True  # not until everyone has had time to close their eyes

    @property
    def offers_languages(self) -> bool:
        return self.is_ready


@dataclass(frozen=True)
class WhoLeaves(View):
    topic = help.PAUSE

    ring: Ring
    candidates: tuple[int, ...]


@dataclass(frozen=True)
class WhosePhone(View):
    topic = help.PHONES

    ring: Ring
    owners: tuple[int, ...]
    out_of_reach: tuple[int, ...]


@dataclass(frozen=True)
class WhoNeedsTime(View):
    topic = help.PAUSE

    ring: Ring
    lit: tuple[int, ...]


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

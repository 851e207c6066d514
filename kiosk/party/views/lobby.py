"""The views before a game."""

from dataclasses import dataclass

from kiosk.engine.emblems import Shape
from kiosk.engine.phones import Hotspot
from kiosk.engine.views import Odds, View
from kiosk.party.text import help
from kiosk.party.views.common import Ring, Seat


class Seating(View):
    topic = help.SEATING
    varies_by = ("is_enough",)

    ring: Ring
    note: str
    is_enough: bool
    is_full: bool
    offers_phones: bool = False
    on_phones: tuple[int, ...] = ()


class SeatMenu(View):
    topic = help.SEAT

    seat: Seat
    hard_of_hearing: bool
    needs_time: bool
    note: str
    is_full: bool
    has_a_phone: bool = False


class Invitation(View):
    """How a phone joins. With no `url`, the `note` says why it can't, or not yet."""

    topic = help.PHONES
    varies_by = ("url", "hotspot")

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


class NotJoined(View):
    """Those of an earlier evening whose phones haven't been heard from, as others' have."""

    topic = help.PHONES

    ring: Ring
    seats: tuple[int, ...]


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


class ModeChoice(View):
    """A touch on a card is `OnItem`. The host's own game comes after the modes."""

    topic = help.MODES
    varies_by = ("own", "can_play")

    cards: tuple[ModeCard, ...]
    chosen: int
    note: str
    modes: tuple[str, ...] = ()  # each card's
    own: ModeCard | None = None
    can_play: bool = True  # what is chosen
    can_shape: bool = False  # it, into an own game


@dataclass(frozen=True)
class SwitchCard:
    title: str
    sentence: str
    picture: Shape
    is_on: bool | None  # None: it is no switch, but does something
    number: int | None = None  # in place of a tick
    is_usable: bool = True


class Shaping(View):
    """Your own game. A touch on a card is `OnItem`, and on a tab `OnKey`."""

    topic = help.OWN_GAME
    varies_by = ("tab", "problem", "is_evening_out")

    tabs: tuple[str, ...]
    tab: str
    cards: tuple[SwitchCard, ...]
    odds: Odds
    note: str
    problem: str = ""  # why it can't be played
    all_key: str = ""  # the label of a key that switches every card
    evened: float | None = None  # how far the bots have got, while they even it out

    @property
    def is_evening_out(self) -> bool:
        return self.evened is not None


class Claim(View):
    topic = help.BUTTONS

    ring: Ring
    seat: int
    problem: str

    @property
    def scene(self) -> object:
        return Claim, self.seat


class ClickCheck(View):
    topic = help.CLICKS

    ring: Ring


class Rehearsal(View):
    topic = help.BUZZERS
    varies_by = ("is_over",)

    ring: Ring
    headline: str
    is_over: bool

    @property
    def scene(self) -> object:
        return Rehearsal, self.is_over


class RuleStep(View):
    """The box offers to change the rules for the next game."""

    topic = help.A_STEP
    varies_by = ("no", "odds")

    reason: str
    changes: tuple[str, ...]
    no: str  # the label of the key that turns it down
    odds: tuple[Odds, ...] = ()  # by the same rules, and by the changed ones

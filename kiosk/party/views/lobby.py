"""The views before a game."""

from dataclasses import dataclass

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
    is_recommended: bool


class ModeChoice(View):
    """A touch on a card is `OnItem`."""

    topic = help.MODES

    cards: tuple[ModeCard, ...]
    chosen: int
    note: str
    modes: tuple[str, ...] = ()  # each card's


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

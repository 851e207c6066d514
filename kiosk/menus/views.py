"""What the screens outside a game show."""

from dataclasses import dataclass
from typing import ClassVar

from kiosk.engine.views import Offer, Topic, View
from kiosk.menus import help
from kiosk.storage.rows import SideRecord


class Home(View):
    topic = help.HOME
    varies_by = ("offers_check", "has_several_to_resume")

    games: tuple[Offer, ...]
    # Where each unfinished game stands, the last played first.
    unfinished: tuple[str, ...]
    faults: tuple[str, ...]
    offers_check: bool = False
    latest: int = 0  # which of the unfinished was played last

    @property
    def has_several_to_resume(self) -> bool:
        return len(self.unfinished) > 1

    @property
    def offers_languages(self) -> bool:
        return True


class Keyboard(View):
    varies_by = ("is_respelling",)

    prompt: str
    text: str = ""
    remembered: tuple[str, ...] = ()
    problem: str = ""
    seat_key: str = ""  # one that was pressed for this name, and typed nothing
    capitals: bool = True
    symbols: bool = False
    offers_next: bool = False
    is_respelling: bool = False

    @property
    def about(self) -> Topic:
        return help.RESPELLING if self.is_respelling else help.KEYBOARD


@dataclass(frozen=True)
class Lamp:
    name: str
    is_down: bool
    was_heard: bool
    has_buzzer: bool
    is_a_seat: bool


class HardwareTest(View):
    topic = help.HARDWARE_TEST

    lamps: tuple[Lamp, ...]
    faults: tuple[str, ...]


class CheckQuestion(View):
    """Yes is GO, and the way to have it done again is HEAR."""

    topic = help.CHECK
    varies_by = ("heading", "can_be_yes")

    heading: str
    question: str
    detail: str
    again: str
    can_be_yes: bool = True
    attempt: int = 0

    @property
    def scene(self) -> object:
        return CheckQuestion, self.heading, self.attempt


class CheckTouch(View):
    """A touch on the mark is GO, and one anywhere else is NO."""

    topic = help.CHECK

    mark: int  # from 1
    seconds: int  # that the box waits for it
    was_missed: bool
    marks: ClassVar[int] = 3

    @property
    def scene(self) -> object:
        return CheckTouch, self.mark


class CheckButtons(View):
    topic = help.CHECK

    lamps: tuple[Lamp, ...]


@dataclass(frozen=True)
class Finding:
    part: str
    works: bool | None  # None: the box has none
    detail: str


class CheckResult(View):
    topic = help.CHECK

    findings: tuple[Finding, ...]


class Faults(View):
    topic = help.FAULTS

    faults: tuple[str, ...]


@dataclass(frozen=True)
class Row:
    id: int
    title: str
    detail: str


class HistoryPage(View):
    """A page of past games, or of players. A touch on a row is `OnItem`, with its id."""

    topic = help.HISTORY
    varies_by = ("tab", "rows")

    tabs: tuple[str, ...]
    tab: str
    rows: tuple[Row, ...]
    has_before: bool
    has_after: bool


class PastGame(View):
    topic = help.HISTORY

    row: Row
    has_recap: bool


class PlayerCard(View):
    topic = help.HISTORY

    name: str
    said_as: str
    scores: tuple[SideRecord, ...]

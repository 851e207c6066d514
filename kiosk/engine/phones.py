"""The guests' phones, each a private screen and a private button for one seat.

A phone is known by an id that outlasts a restart, and that is no secret: only the server sees
the token behind it. Nothing here knows of sockets.
"""

import secrets
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import count
from typing import NamedTuple, Protocol

from kiosk.engine.phone_views import Answer, Frame, PhoneView, Picture, Refusal, Refused
from kiosk.engine.story import Story

CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"  # which spell no word, and look like no digit
CODE_LENGTH = 5
DELIVERY = 1.0  # seconds after a deadline, for an answer that was already on its way
AN_EVENING = 4 * 3600  # seconds for which a phone that has been here is taken to be here still


class Hotspot(NamedTuple):
    name: str
    password: str


class Site(NamedTuple):
    """Where phones find the box."""

    url: str  # with no path, like http://192.168.1.20:8080
    hotspot: Hotspot | None = None  # the box's own Wi-Fi, if they must join that first
    can_switch: bool = False  # between that and the network that the box was on


class Link(Protocol):
    """The server, and the network under it."""

    async def open(self, phones: "Phones", *, by_hotspot: bool) -> Site:
        """Falls back on the hotspot where there is no network. Raises `Fault` if it can't."""

    async def close(self) -> None: ...

    def send(self, phone: str, frame: Frame) -> None: ...

    def caption(self, text: str) -> None:
        """Sends a caption to every phone that has a seat. An empty one clears those before it."""

    def drop(self, phone: str) -> None:
        """Tells it that it has no seat any more."""


class Desk(Protocol):
    """Seats the phones that join."""

    @property
    def is_open_to_any_name(self) -> bool: ...

    def names(self) -> Sequence[str]:
        """Lists the names that a guest can pick without typing."""

    def seat(self, name: str, phone: str) -> None:
        """Seats a guest. It must `assign` the phone, or raise `Refused`."""

    def unseat(self, phone: str) -> None:
        """Undoes that, for a guest who took the wrong seat."""


@dataclass
class PhoneQuestion:
    """One question to several seats at once, each with its own view."""

    number: int
    until: float | None  # when its clock runs out
    is_quiet: bool  # an answer sends nothing back, so that no message depends on one
    views: Mapping[int, PhoneView] = field(default_factory=dict)
    answers: dict[int, Answer] = field(default_factory=dict)


class Phones:
    def __init__(self, link: Link | None, now: Callable[[], float], on_change: Callable[[], None]):
        """With no link, phones are forbidden."""
        self.site: Site | None = None  # while the port is open
        self.is_opening = False
        self._link = link
        self._now = now
        self._on_change = on_change
        self._seats: Mapping[str, int] = {}
        self._emblems: tuple[int, ...] = ()
        self._online: set[str] = set()
        self._last_here: dict[str, float] = {}
        self._resting: Mapping[int, PhoneView] = {}
        self._question: PhoneQuestion | None = None
        self._numbers = count(1)
        self._desk: tuple[str, Desk] | None = None  # with its code
        self._shared: tuple[str, Story] | None = None  # with its picture's name
        self._shows_picture = False

    # For a host

    @property
    def are_allowed(self) -> bool:
        return self._link is not None

    @property
    def online(self) -> frozenset[int]:
        """The seats whose phone can be reached now."""
        return frozenset(self._seats[phone] for phone in self._online if phone in self._seats)

    @property
    def seen(self) -> frozenset[str]:
        """The phones that have been here this evening, awake or not."""
        since = self._now() - AN_EVENING
        return frozenset(self._online).union(p for p, at in self._last_here.items() if at > since)

    async def open(self, *, by_hotspot: bool = False) -> Site:
        """Raises `Fault` if phones couldn't reach the box."""
        assert self._link
        self.is_opening = True
        try:
            await self.close()
            self.site = await self._link.open(self, by_hotspot=by_hotspot)
        finally:
            self.is_opening = False
        return self.site

    async def close(self) -> None:
        self._shared = None
        if self._link and self.site:
            self.site = None
            await self._link.close()
            for phone in list(self._online):
                self.on_disconnect(phone)

    def assign(self, phones: Sequence[str], emblems: Sequence[int] = ()) -> None:
        """Says whose each phone is, from seat 1, with "" for a seat that has none."""
        self._emblems = tuple(emblems)
        self._seats = {phone: seat for seat, phone in enumerate(phones, 1) if phone}
        self._resting = {}
        for phone in self._online - set(self._seats):
            self._online.discard(phone)
            if self._link:
                self._link.drop(phone)

    @contextmanager
    def joining(self, desk: Desk) -> Iterator[str]:
        """Lets phones join during the block, by the code that it yields."""
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        self._desk = code, desk
        try:
            yield code
        finally:
            self._desk = None

    def rest(self, views: Mapping[int, PhoneView]) -> None:
        """Sets what each seat's phone shows while it is asked nothing."""
        before, self._resting = self._resting, views
        asked = self._question.views if self._question else {}
        self._send([s for s in views if s not in asked and views[s] != before.get(s)])

    @contextmanager
    def noting(self, seats: Collection[int], detail: str) -> Iterator[None]:
        """Puts these words on the seats' resting phones during the block."""
        before = self._resting
        self.rest({s: replace(v, detail=detail) if s in seats else v for s, v in before.items()})
        try:
            yield
        finally:
            self.rest(before)

    @contextmanager
    def asking(
        self, until: float | None = None, *, is_quiet: bool = False
    ) -> Iterator[PhoneQuestion]:
        """Takes answers during the block. `show` puts the question."""
        self._question = question = PhoneQuestion(next(self._numbers), until, is_quiet)
        try:
            yield question
        finally:
            self._question = None
            self._send(list(question.views))

    def show(self, views: Mapping[int, PhoneView]) -> None:
        """Sends each seat its view of the question, whether or not that has changed."""
        assert self._question
        self._question.views = views
        self._send(list(views))

    def share(self, story: Story) -> None:
        """Serves its picture in place of the last, by a name that only seated phones are told."""
        self._shared = secrets.token_hex(16), story
        self._send(list(self._resting))

    @contextmanager
    def showing_the_picture(self) -> Iterator[None]:
        self._shows_picture = True
        self._send(list(self._resting))
        try:
            yield
        finally:
            self._shows_picture = False
            self._send(list(self._resting))

    def caption(self, text: str) -> None:
        if self._link and self.site:
            self._link.caption(text)

    def clear_captions(self) -> None:
        self.caption("")

    # For the server. Each raises `Refused` at what it can't accept.

    def on_knock(self, code: str) -> Desk:
        if not self._desk:
            raise Refused(Refusal.NOT_JOINING)
        if not secrets.compare_digest(code.upper().encode(), self._desk[0].encode()):
            raise Refused(Refusal.WRONG_CODE)
        return self._desk[1]

    def on_join(self, code: str, name: str, phone: str) -> None:
        self.on_knock(code).seat(name, phone)
        self._on_change()

    def story_named(self, name: str) -> Story | None:
        if self._shared and secrets.compare_digest(name.encode(), self._shared[0].encode()):
            return self._shared[1]
        return None

    def check_seated(self, phone: str) -> None:
        if phone not in self._seats:
            raise Refused(Refusal.UNKNOWN_TOKEN)

    def on_connect(self, phone: str) -> None:
        """Notes that a phone is back, and sends it its view.

        The server must be ready to pass that on.
        """
        self.check_seated(phone)
        self._online.add(phone)
        self._send([self._seats[phone]])
        self._on_change()

    def on_disconnect(self, phone: str) -> None:
        self._online.discard(phone)
        self._last_here[phone] = self._now()
        self._on_change()

    def on_leave(self, phone: str) -> None:
        self.check_seated(phone)
        view = self._resting.get(self._seats[phone])
        if not (self._desk and view and view.leave):
            raise Refused(Refusal.NOT_OFFERED)
        self._desk[1].unseat(phone)
        self._on_change()

    def on_answer(self, phone: str, number: int, answer: Answer) -> None:
        """Takes all that a guest has done about a question so far.

        One that is over is passed by in silence: it is the host who says what is missing.
        """
        self.check_seated(phone)
        seat, question = self._seats[phone], self._question
        if not question or question.number != number:
            return
        before = question.answers.get(seat, Answer())
        if answer == before:
            return
        if before.is_cast:
            raise Refused(Refusal.ALREADY_CAST)
        if seat not in question.views or not _is_offered(question.views[seat], answer):
            raise Refused(Refusal.NOT_OFFERED)
        question.answers[seat] = replace(answer, has_looked=answer.has_looked or before.has_looked)
        if not question.is_quiet:
            self._send([seat])
            self._on_change()

    def _send(self, seats: Sequence[int]) -> None:
        if not (self._link and self._online and seats):
            return
        phones = {self._seats[phone]: phone for phone in self._online}
        for seat in seats:
            if seat in phones and (frame := self._frame(seat)):
                self._link.send(phones[seat], frame)

    def _frame(self, seat: int) -> Frame | None:
        question = self._question
        if not question or seat not in question.views:
            if not (resting := self._resting.get(seat)):
                return None
            picture = Picture(self._shared[0], self._shows_picture) if self._shared else None
            return Frame(resting, seat=seat, emblems=self._emblems, picture=picture)
        left = None if question.until is None else max(question.until - self._now(), 0)
        answer = question.answers.get(seat, Answer())
        return Frame(question.views[seat], question.number, left, answer, seat, self._emblems)


def _is_offered(view: PhoneView, answer: Answer) -> bool:
    picks = set(answer.picks)
    return (
        picks <= {choice.seat for choice in view.choices}
        and len(picks) == len(answer.picks) <= view.picks
        and (not answer.is_cast or bool(view.cast if picks else view.abstain))
        and (not answer.is_on or bool(view.switch))
        and (not answer.has_looked or bool(view.cover))
    )

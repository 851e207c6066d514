"""The views that any game can use. A view holds only what may be seen at that moment."""

from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple, Self, dataclass_transform

from kiosk.language.messages import _


class Topic(NamedTuple):
    """Fixed words, so that help can never hold a secret."""

    title: str
    text: str
    brief: tuple[str, ...] = ()  # the rules of the game, in a few lines


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
@dataclass(frozen=True)
class View:
    """What a screen shows. Every subclass is a frozen dataclass."""

    pausable: ClassVar[bool] = False
    is_timed: ClassVar[bool] = False  # it won't wait for a reader, so help must pause the game
    takes_a_secret_choice: ClassVar[bool] = False
    topic: ClassVar[Topic | None] = None
    varies_by: ClassVar[tuple[str, ...]] = ()  # the fields that make it look like another screen

    def __new__(cls, *_args: object, **_fields: object) -> Self:
        # Making a dataclass is slow, and an evening shows few of them, so each waits for its turn.
        if "__dataclass_fields__" not in vars(cls):
            for kind in reversed(cls.__mro__):
                if issubclass(kind, View) and "__dataclass_fields__" not in vars(kind):
                    dataclass(frozen=True)(kind)
        return super().__new__(cls)

    @property
    def can_fade(self) -> bool:
        """True if it may fade in and out. A secret must come and go at once."""
        return not self.is_timed

    @property
    def offers_languages(self) -> bool:
        """True only where nothing is waiting to be said, since the voice must start afresh."""
        return False

    @property
    def about(self) -> Topic | None:
        """What its help key shows."""
        return self.topic

    @property
    def scene(self) -> object:
        """Views of one scene ask the same question. A touch never carries into the next scene."""
        return type(self)

    @property
    def animation_key(self) -> object:
        """Views with one key share their motion, which carries on from one to the next."""
        return self


class Help(View):
    shown: Topic


@dataclass(frozen=True)
class Offer:
    game: str  # its name in a record
    title: str
    detail: str


_ARE_YOU_SURE = Topic(
    _("Are you sure?"), _("This can't be taken back, so I ask first. Back changes nothing.")
)


class Confirm(View):
    question: str
    detail: str
    yes: str
    no: str = _("Back")
    explained: Topic = _ARE_YOU_SURE

    @property
    def about(self) -> Topic:
        return self.explained


@dataclass(frozen=True)
class Option:
    label: str
    value: str


@dataclass(frozen=True)
class Odds:
    """How games go when bots play them."""

    games: int
    sides: tuple[str, str]  # the humans' first
    human_share: float
    length: str
    is_settled: bool = False  # until then, more games will move it


class OptionList(View):
    """A touch on an option is `OnItem`."""

    varies_by = ("title",)

    title: str
    options: tuple[Option, ...]
    hint: str
    explained: Topic
    go: str
    back: str | None = _("Back")
    odds: Odds | None = None
    is_a_pause: bool = False
    footnote: str = ""

    @property
    def offers_languages(self) -> bool:
        return self.is_a_pause

    @property
    def about(self) -> Topic:
        return self.explained

    @property
    def scene(self) -> object:
        return OptionList, self.title


class RecapPage(View):
    """Each game has its own kind. It is only ever built from a game that is over."""

    topic = Topic(
        _("The recap"),
        _(
            "The game is over, so nothing is secret now. I turn the pages by myself. The keys at"
            " the bottom right go back, go on, and leave the recap."
        ),
    )

    page: int = field(default=1, kw_only=True)
    pages: int = field(default=1, kw_only=True)

    @property
    def scene(self) -> object:
        return RecapPage, self.page

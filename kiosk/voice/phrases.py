"""What the box says. A line is spoken in parts, so that each name is rendered only once."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from inspect import ismodule
from itertools import zip_longest
from string import Formatter
from types import ModuleType
from typing import Literal

from kiosk import names
from kiosk.language.messages import (
    ENGLISH,
    Language,
    Message,
    Plural,
    _,
    _in,
    joined,
    listed,
    ordinal,
)

_BREAK = "\0"  # on each side of a name
_NUMBERS = ("n", "nth")
_CALLS_TO_SEVERAL = _in("words that call several players", "everyone everybody infected innocent")


@dataclass(frozen=True)
class Line:
    text: str  # the caption
    script: str  # for the voice
    names_a_key: bool = False  # of the box's, so that a phone shows it in the box's language too
    on_said: Callable[[], None] = field(default=lambda: None, compare=False, repr=False)  # in full

    def parts(self, language: Language = ENGLISH) -> tuple[str, ...]:
        """One clip each: the names, and the words between them."""
        pieces = language.words(self.script).split(_BREAK)
        pieces[::2] = [words.lstrip(" ,.:?").rstrip() for words in pieces[::2]]
        return tuple(piece for piece in pieces if any(map(str.isalnum, piece)))

    def heading(self, other: "Line") -> "Line":
        """Returns one line of both, like "2. Who snores?", that is said with the clips of each."""
        script = joined(_BREAK * 2, [self.script, other.script])
        return Line(joined(". ", [self.text, other.text]), script)


@dataclass(frozen=True)
class Name:
    """A player's, or a thing's."""

    text: str
    spoken: str

    @classmethod
    def of(cls, seat: int, text: str, said_as: str = "") -> "Name":
        if spoken := names.spoken(said_as or text):
            return cls(text, spoken)
        return cls.by_number(seat, text)

    @classmethod
    def by_number(cls, seat: int, text: str) -> "Name":
        number = _("Seat {number}", number=seat)
        return cls(_("{name} ({seat})", name=text, seat=number), number)

    @property
    def line(self) -> Line:
        """The name by itself."""
        return Line(self.text, joined("", [_BREAK, self.spoken, _BREAK]))


def roll_call(
    seats: Sequence[str],
    said_as: Sequence[str] = (),
    language: Language = ENGLISH,
    phonemes: Callable[[str], str | None] = lambda name: None,
) -> tuple[Name, ...]:
    """Returns how each seat is called, from seat 1, with any respellings.

    A name that could be taken for another's call, or for a call to several, gives way to a number.
    """
    numbers = [_("Seat {number}", number=seat) for seat in range(1, len(seats) + 1)]
    reserved = {
        names.key(call)
        for one in (ENGLISH, language)
        for call in (*map(one.words, numbers), *one.words(_CALLS_TO_SEVERAL).split())
    }
    called, sounds = [], list[str]()
    for seat, (text, respelt) in enumerate(zip_longest(seats, said_as, fillvalue=""), 1):
        spoken = names.spoken(respelt or text) or ""
        sound = spoken and phonemes(spoken)
        is_like_another = sound and any(names.sound_alike(sound, other) for other in sounds)
        if names.key(spoken) in reserved or is_like_another:
            called.append(Name.by_number(seat, text))
        else:
            called.append(Name.of(seat, text, respelt))
            reserved.add(names.key(spoken))
            sounds += filter(None, [sound])
    return tuple(called)


class Phrase:
    """Something to say, in one or more wordings.

    In a wording, `{n}` is a number, `{nth}` its ordinal, and any other field is one or more names.
    """

    def __init__(
        self,
        *wordings: Message | Plural,
        joined_by: Literal["and", "or"] = "and",
        names_a_key: bool = False,
    ) -> None:
        self._joined_by = joined_by
        self._names_a_key = names_a_key
        self.wordings = wordings

    def line(self, turn: int = 0, n: int = 0, **people: Sequence[Name]) -> Line:
        """The wording for the `turn`th time that this is said."""
        wording = self.wordings[turn % len(self.wordings)]
        message = wording.choose(n) if isinstance(wording, Plural) else wording
        shown: dict[str, object] = {"n": n, "nth": ordinal(n) if "{nth}" in message else n}
        spoken = dict(shown)
        for part, named in people.items():
            shown[part] = listed([name.text for name in named], self._joined_by)
            spoken[part] = listed([name.line.script for name in named], self._joined_by)
        return Line(message.fill(**shown), message.fill(**spoken), self._names_a_key)

    def every_line(self, numbers: Sequence[int] = (0,)) -> Iterator[Line]:
        """Between them, these have every part that this can come to, but for the names."""
        for turn, wording in enumerate(self.wordings):
            english = wording.other if isinstance(wording, Plural) else wording
            fields = {parsed[1] for parsed in Formatter().parse(english) if parsed[1]}
            people = dict.fromkeys(fields.difference(_NUMBERS), [Name("", "")] * 2)
            has_a_number = isinstance(wording, Plural) or fields.intersection(_NUMBERS)
            for n in numbers if has_a_number else [0]:
                yield self.line(turn, n, **people)


def phrases_in(*holders: object) -> Iterator[Phrase]:
    """Yields each phrase that these modules hold, also inside their tables and tuples."""
    for holder in holders:
        if isinstance(holder, Phrase):
            yield holder
        elif isinstance(holder, ModuleType):
            yield from phrases_in(*(v for v in vars(holder).values() if not ismodule(v)))
        elif isinstance(holder, Mapping | tuple):
            yield from phrases_in(*(holder.values() if isinstance(holder, Mapping) else holder))

"""All that is said or shown is a `Message`, put into a language where it is drawn or spoken.

    _("Back")
    _("Seat {number}", number=3)
    _n("{n} vote for {name}", "{n} votes for {name}", votes, name=name)

The English words are the message's key in the gettext catalogue. A plain `str` is a name or a
number, and is the same in every language. An f-string or `+` makes a plain `str` of a message, so
use a field, `listed` or `joined`.

A message with a count in `{n}` has plural forms in a catalogue, even if its English has only one.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from gettext import NullTranslations
from typing import Literal, Self

# An `{n}` that counts nothing: a round's number or the like, or the value after a label.
_NO_COUNT = re.compile(r"\b(round|day|night|die|dog|test) {n}|: {n}(?! \w)", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class Language:
    code: str  # such as "de" or "pt_BR"
    catalogue: NullTranslations
    name: str = "English"  # its own
    letters: frozenset[str] = frozenset()  # that it has beyond ASCII

    @property
    def locale(self) -> str:
        """The language's code, as Babel spells it."""
        return "en_GB" if self.code == "en" else self.code

    def words(self, text: str) -> str:
        if isinstance(text, Message) and self is not ENGLISH:
            return text.render(self)
        return str(text)


ENGLISH = Language("en", NullTranslations())


class Message(str):
    """As a `str` it is its English words, for the log and the command line."""

    __slots__ = ("render",)  # there are thousands

    render: Callable[[Language], str]

    def __new__(cls, render: Callable[[Language], str]) -> Self:
        message = super().__new__(cls, render(ENGLISH))
        message.render = render
        return message

    def fill(self, **fields: object) -> "Message":
        def render(language: Language) -> str:
            values = {k: language.words(v) if isinstance(v, str) else v for k, v in fields.items()}
            return self.render(language).format(**values)

        return Message(render)

    def upper(self) -> "Message":
        return Message(lambda language: self.render(language).upper())


@dataclass(frozen=True)
class Plural:
    """A message whose words depend on a number that is not known yet."""

    one: str
    other: str

    def choose(self, n: int) -> Message:
        return Message(lambda language: language.catalogue.ngettext(self.one, self.other, n))


class _Counted(Message):
    """A message whose form is chosen as its count is filled in."""

    __slots__ = ()

    def fill(self, **fields: object) -> Message:
        english, n = str(self), fields["n"]
        counted = Plural(english, english).choose(n) if isinstance(n, int) else Message(self.render)
        return counted.fill(**fields)


def has_a_count(english: str) -> bool:
    return "{n}" in english and "{n}" in _NO_COUNT.sub("", english)


def _(english: str, /, **fields: object) -> Message:
    """Marks words for translation. With no fields, any in the message are left for `fill`."""
    kind = _Counted if has_a_count(english) else Message
    message = kind(lambda language: language.catalogue.gettext(english))
    return message.fill(**fields) if fields else message


def _n(one: str, other: str, n: int, /, **fields: object) -> Message:
    return Plural(one, other).choose(n).fill(n=n, **fields)


def _in(context: str, english: str, /) -> Message:
    """Makes a message with a context, for English words that another language may translate in two
    ways.
    """
    return Message(lambda language: language.catalogue.pgettext(context, english))


def listed(items: Sequence[str], word: Literal["and", "or"] = "and") -> Message:
    """Lists the items in words: Ann, Bo and Cy."""

    def render(language: Language) -> str:
        words = [language.words(item) for item in items]
        if len(words) < 2:
            return "".join(words)
        from kiosk.language.grammar import (
            grammar,
        )  # slow to load, and the first frame seldom needs it

        return grammar(language.locale).listed(words, "or" if word == "or" else "standard")

    return Message(render)


def some(items: Sequence[str], most: int = 3) -> Message:
    """Lists the first few: Ann, Bo, Cy and 4 more.

    A single one more is named, which takes no longer.
    """
    rest = len(items) - most
    return listed([*items[:most], _n("{n} more", "{n} more", rest)] if rest > 1 else items)


def ordinal(n: int) -> Message:
    forms = {
        "one": _in("ordinal: one", "{n}st"),
        "two": _in("ordinal: two", "{n}nd"),
        "few": _in("ordinal: few", "{n}rd"),
        "many": _in("ordinal: many", "{n}th"),
        "other": _in("ordinal: other", "{n}th"),
    }

    def render(language: Language) -> str:
        from kiosk.language.grammar import grammar

        form = forms.get(grammar(language.locale).ordinal_form(n), forms["other"])
        return form.fill(n=n).render(language)

    return Message(render)


def joined(separator: str, items: Sequence[str]) -> Message:
    """Joins whole sentences or labels, leaving out the empty ones."""
    return Message(lambda language: separator.join(language.words(item) for item in items if item))


def as_sentence(text: str, *, capital: bool = False) -> Message:
    """Adds a full stop, which a fault or an error is written without."""

    def render(language: Language) -> str:
        words = language.words(text)
        words = words[:1].upper() + words[1:] if capital else words
        return words if words.endswith(("?", ".")) else f"{words}."

    return Message(render)

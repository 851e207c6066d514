"""Reads a language's catalogue: a gettext `.po` file, which may be anyone's."""

import io
import re
import unicodedata
from gettext import GNUTranslations
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from kiosk import textfile
from kiosk.errors import BadInput, quoted
from kiosk.locale.grammar import grammar
from kiosk.locale.messages import Language

MAX_BYTES = 2 * 1024 * 1024

_WELL_FORMED = re.compile(r'|#.*|(\S+\s+)?".*"')
# The template has two for each plural, and Babel refuses a second where a language has only one.
_UNUSED_FORM = re.compile(r'msgstr\[[1-9]\] ""(?!\s*")')


class Read(NamedTuple):
    language: Language
    faults: list[str]  # one for each message that was left out
    translated: int  # of those that were not


def read(path: Path, code: str, beneath: Language | None = None) -> Read:
    """What it lacks comes from `beneath`, or else is English. `BadInput` if none can be used."""
    catalog, faults, letters = _parse(path, code), [], set(beneath.letters if beneath else ())
    catalog.locale, catalog.charset, compiled = code, "utf-8", io.BytesIO()
    for message in [message for message in catalog if message.id]:
        forms = _forms(message.string)
        while forms and not forms[-1].strip():
            forms.pop()
        if fault := _fault(message, forms):
            faults.append(f"the message at line {message.lineno}: {fault}")
        if fault or not forms:
            catalog.delete(message.id, message.context)
            continue
        letters.update(letter for letter in "".join(forms) if not letter.isascii())
        if message.pluralizable:  # the last form stands for any more that the language has
            message.string = (*forms, *forms[-1:] * (catalog.num_plurals - len(forms)))
    write_mo(compiled, catalog, use_fuzzy=True)
    compiled.seek(0)
    try:
        translations = GNUTranslations(compiled)
        for n in range(1000):
            translations.plural(n)  # type: ignore[attr-defined]
        name = grammar(Language(code, translations).locale).own_name
    except UnknownLocaleError:
        raise BadInput(f"{quoted(code)} is no language's code") from None
    except (ValueError, IndexError, ArithmeticError):
        raise BadInput("the Plural-Forms in its header can't be read") from None
    if beneath:
        translations.add_fallback(beneath.catalogue)
    return Read(Language(code, translations, name, frozenset(letters)), faults, len(catalog))


def _parse(path: Path, code: str) -> Catalog:
    lines = _UNUSED_FORM.sub("", textfile.read(path, MAX_BYTES)).split("\n")
    for number, line in enumerate(lines, 1):
        if not _WELL_FORMED.fullmatch(line.strip()):  # Babel would drop a letter for a lost quote
            raise textfile.BadLine(number, "a message's words must be within straight quotes")
    try:
        return read_po(lines, locale=code, abort_invalid=True)
    except PoFileError as error:
        too_many = "num_plurals" in str(error)
        cause = (
            "the language has fewer plural forms" if too_many else "this is no part of a message"
        )
        raise textfile.BadLine(error.lineno + 1, cause) from None
    except (ValueError, LookupError) as error:
        raise BadInput(f"it is not a catalogue: {error}") from None


def _fault(message: Message, forms: list[str]) -> str | None:
    """A plural's forms may each spell out its number, `{n}`, or not."""
    spare = {"{n}"} if message.pluralizable else set()
    try:
        wanted = _fields(_forms(message.id)[-1]) | spare
        for form in forms:
            if not form.strip():
                return "one of its plural forms is empty"
            if (message.context or "").startswith("keyboard") and len(form.split()) != 3:
                return "a keyboard must be three rows of keys, with a space between rows"
            if any(unicodedata.category(c) == "Cc" for c in form):
                return "a translation can't hold a line break, or any control character"
            if _fields(form) | spare != wanted:
                return f"its fields must be the English ones: {' '.join(sorted(wanted)) or 'none'}"
    except ValueError:
        return "a brace has no partner"
    return None


def _fields(text: str) -> set[str]:
    """One with a format or a conversion is like no English one."""
    parsed = [field for _, *field in Formatter().parse(text) if field[0] is not None]
    return {"{" + ":".join(filter(None, field)) + "}" for field in parsed}


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])

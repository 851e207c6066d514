"""Reads a language's catalogue: a gettext `.po` file, which may be anyone's."""

import os
import re
import subprocess
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from gettext import c2py
from pathlib import Path
from string import Formatter
from typing import NamedTuple

import polib
from babel import UnknownLocaleError
from babel.messages.plurals import get_plural

from kiosk import textfile
from kiosk.errors import BadInput, quoted
from kiosk.language.grammar import grammar
from kiosk.language.messages import ENGLISH, Language
from kiosk.language.translations import Key, Translations
from kiosk.scratch import scratch_folder

MAX_BYTES = 2 * 1024 * 1024
MOST_FORMS = 6  # as Arabic has
TEMPLATE = Path(__file__).parents[1] / "locale" / "messages.pot"

_PLURAL_RULE = re.compile(r"nplurals\s*=\s*(?P<forms>\d+)\s*;\s*plural\s*=(?P<rule>[^;]*)")
# The first two have gettext leave the bytes alone, whatever charset the header claims.
_GETTEXT_SETTINGS = {"OLD_PO_FILE_INPUT": "1", "OLD_PO_FILE_OUTPUT": "1", "LC_ALL": "C"}


class Read(NamedTuple):
    language: Language
    faults: list[str]  # one for each message that was left out
    translated: int  # how many of the box's messages it gives
    fuzzy: int  # how many more it only guesses at, which are not used


def read_built_in(path: Path, code: str) -> Language:
    """Reads one of the box's own, which the tests have checked."""
    entries = polib.pofile(path, encoding="utf-8")
    forms: dict[Key, list[str]] = {(one.msgctxt, one.msgid): _forms(one) for one in entries}
    return _language(code, forms, entries.metadata, ENGLISH)


def read(path: Path, code: str, beneath: Language = ENGLISH) -> Read:
    """Reads an owner's. What it lacks comes from `beneath`. Raises `BadInput` if it is no use."""
    entries = _parse(path)
    forms, faults, fuzzy = dict[Key, list[str]](), list[str](), 0
    for ours, theirs in _beside_the_template(entries):
        given = _forms(theirs) if ours.msgid_plural else _forms(theirs)[:1]
        if theirs.fuzzy:
            fuzzy += 1
        elif fault := _fault(ours, given):
            faults.append(f"{quoted(ours.msgid)}: {fault}")
        else:
            forms[ours.msgctxt, ours.msgid] = given
    return Read(_language(code, forms, entries.metadata, beneath), faults, len(forms), fuzzy)


def _parse(path: Path) -> polib.POFile:
    """Parses a catalogue.

    gettext's own parser reads the file, and writes it out again in its plainest form for polib. By
    itself, polib refuses a comment with no space after its #, and at a missing quote it drops a
    letter without a word.
    """
    text = textfile.read(path, MAX_BYTES)
    with scratch_folder() as scratch:
        command = [
            "msgattrib",
            "--no-obsolete",
            "--force-po",
            "--no-wrap",
            "--output-file=plain.po",
        ]
        try:
            tidied = subprocess.run(
                command,
                input=text.encode(),
                cwd=scratch,
                env=os.environ | _GETTEXT_SETTINGS,
                capture_output=True,
            )
        except FileNotFoundError:
            raise BadInput("reading it needs gettext: sudo apt install gettext") from None
        if tidied.returncode:
            raise _refusal(tidied.stderr.decode(errors="replace"))
        try:
            return polib.pofile(scratch / "plain.po", encoding="utf-8")
        except (OSError, ValueError):  # as for an escape that makes no letter
            raise BadInput("it is not a catalogue of UTF-8 text") from None


def _refusal(complaints: str) -> BadInput:
    if first := re.search(r"^<stdin>:(\d+)[\d:]* (?!warning)(.*)", complaints, re.MULTILINE):
        advice = "Check the keywords and the straight quotes, there and just above"
        if first[2].startswith("duplicate"):
            return textfile.BadLine(int(first[1]), "this message is given twice. Take one out")
        return textfile.BadLine(int(first[1]), f"{first[2]}. {advice}")
    return BadInput(f"it is not a catalogue: {' '.join(complaints.split())}")


def _beside_the_template(entries: polib.POFile) -> Iterator[tuple[polib.POEntry, polib.POEntry]]:
    """Yields each of our messages that it has words for, with its own entry for that message."""
    given = {(e.msgctxt, e.msgid): e for e in entries if _forms(e)}
    for ours in polib.pofile(TEMPLATE, encoding="utf-8"):
        # A message that was given a singular later is known to older catalogues by its plural.
        keys = ((ours.msgctxt, english) for english in (ours.msgid, ours.msgid_plural))
        if theirs := next((given[key] for key in keys if key in given), None):
            yield ours, theirs


def _forms(entry: polib.POEntry) -> list[str]:
    """Returns its translations, without the empty ones at the end."""
    forms = [form for _, form in sorted(entry.msgstr_plural.items())] or [entry.msgstr]
    while forms and not forms[-1].strip():
        forms.pop()
    return forms


def _language(
    code: str, forms: Mapping[Key, Sequence[str]], header: Mapping[str, str], beneath: Language
) -> Language:
    try:
        name = grammar(Language(code, beneath.catalogue).locale).own_name
    except (UnknownLocaleError, ValueError):
        raise BadInput(f"{quoted(code)} is no language's code") from None
    translations = Translations(forms, _plural_rule(header.get("Plural-Forms", ""), code))
    translations.add_fallback(beneath.catalogue)
    used = {letter for given in forms.values() for form in given for letter in form}
    letters = beneath.letters.union(letter for letter in used if not letter.isascii())
    _, *region = code.split("_")
    return Language(code, translations, " ".join([name, *region]), letters)


def _plural_rule(header: str, code: str) -> Callable[[int], int]:
    """Returns the header's own, or the language's usual one if it has none or only the template's
    blank.
    """
    given = _PLURAL_RULE.search(header)
    if given and not 1 <= float(given["forms"]) <= MOST_FORMS:
        raise BadInput(f"its header's nplurals must be from 1 to {MOST_FORMS}")
    try:
        form_for = c2py(given["rule"] if given else get_plural(code).plural_expr)
        if min(map(form_for, range(1000))) >= 0:
            return form_for
    except (ValueError, ArithmeticError):
        pass
    raise BadInput("the Plural-Forms in its header can't be read")


def _fault(ours: polib.POEntry, forms: Sequence[str]) -> str | None:
    """Returns what keeps these from standing for our message.

    A plural's may leave out its `{n}`.
    """
    spare = {"{n}"} if ours.msgid_plural else set()
    wanted = _fields(ours.msgid_plural or ours.msgid)
    try:
        for form in forms:
            if not form.strip():
                return "one of its plural forms is empty"
            if (ours.msgctxt or "").startswith("keyboard") and len(form.split()) != 3:
                return "a keyboard must be three rows of keys, with a space between rows"
            if any(unicodedata.category(c) == "Cc" for c in form):
                return "a translation can't hold a line break, or any control character"
            if _fields(form) | spare != wanted | spare:
                return f"its fields must be the English ones: {' '.join(sorted(wanted)) or 'none'}"
    except ValueError:
        return "a brace has no partner"
    return None


def _fields(text: str) -> set[str]:
    """Lists the fields as they are written, so that one with a format or a conversion is like no
    English one.
    """
    return {
        "{" + name + f"!{conversion}" * bool(conversion) + f":{spec}" * bool(spec) + "}"
        for _, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }

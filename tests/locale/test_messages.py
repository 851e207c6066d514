"""The messages, and the template that lists them for a translator."""

import ast
import re

import polib
import pytest

from kiosk.language.catalogue import TEMPLATE
from kiosk.language.messages import _, _n, as_sentence, listed, ordinal, some
from tests.locale.template import SOURCE, template


def test_the_template_is_up_to_date():
    is_current = template() == TEMPLATE.read_text()
    assert is_current, "run: .venv/bin/python -m tests.locale.template"


def test_a_field_that_stands_before_a_plural_noun_is_in_a_plural_message():
    counts = re.compile(
        r"{(?!name)\w+} (more )?(letters|players|games|votes|attacks|roles|times|phones)\b"
    )
    counted = [entry for entry in polib.pofile(TEMPLATE) if counts.search(entry.msgid)]
    assert len(counted) > 5
    assert [entry.msgid for entry in counted if not entry.msgid_plural] == []


def calls_that_cannot_be_extracted(source):
    """Those of `_` on anything but a literal, or where it is also the name for an unused value."""
    tree = ast.parse(source)
    for scope in [tree, *(n for n in ast.walk(tree) if hasattr(n, "args") and hasattr(n, "body"))]:
        nodes = list(ast.walk(scope))
        calls = [n for n in nodes if isinstance(n, ast.Call) and getattr(n.func, "id", "") == "_"]
        in_comprehensions = {
            name for n in nodes if isinstance(n, ast.comprehension) for name in ast.walk(n.target)
        }
        is_hidden = scope is not tree and any(
            getattr(n, "arg", "") == "_"
            or (getattr(n, "id", "") == "_" and isinstance(n.ctx, ast.Store))
            for n in set(nodes) - in_comprehensions
        )
        yield from (c.lineno for c in calls if is_hidden or not isinstance(c.args[0], ast.Constant))


def test_every_message_can_be_extracted():
    found = {
        f"{path}:{line}"
        for path in SOURCE.rglob("*.py")
        for line in calls_that_cannot_be_extracted(path.read_text())
    }
    assert not found
    for source in "_(f'Day {day}')", "def f(): a, _ = 1, 2; _('Back')":
        assert list(calls_that_cannot_be_extracted(source))


@pytest.mark.parametrize(
    ("message", "english"),
    [
        (_("Delete {name}?", name="{name}"), "Delete {name}?"),
        (_n("{n} vote", "{n} votes", 1), "1 vote"),
        (_n("{n} vote", "{n} votes", 0), "0 votes"),
        (listed(["Ann", "{0}", "Cy"]), "Ann, {0} and Cy"),
        (listed(["Ann", "Bo"], "or"), "Ann or Bo"),
        (some(["Ann", "Bo", "Cy", "Di", "Ed"]), "Ann, Bo, Cy and 2 more"),
        (some(["Ann", "Bo", "Cy", "Di"]), "Ann, Bo, Cy and Di"),
        (listed([ordinal(n) for n in (1, 2, 13, 23)]), "1st, 2nd, 13th and 23rd"),
        (as_sentence("the name is empty", capital=True), "The name is empty."),
    ],
)
def test_a_message_is_its_english_and_a_name_in_it_stays_text(message, english):
    assert message == english

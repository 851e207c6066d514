import pytest

from kiosk import names
from kiosk.errors import BadInput
from kiosk.language.messages import Plural, _
from kiosk.voice.phrases import Name, Phrase


def test_a_name_is_tidied():
    assert names.check("  Zoe\u0308 \t Ann ") == "Zoë Ann"


@pytest.mark.parametrize(
    "name", ["", " ", "\u200b", "a\x01", "\ud800", "x" * 17, "ANN", "\uff21nn"], ids=ascii
)
def test_names_that_cannot_sit_beside_ann(name):
    with pytest.raises(BadInput):
        names.check(name, ["Ann"])


@pytest.mark.parametrize(
    ("name", "spoken"),
    [
        ("O\u2019Brien", "O'Brien"),
        ("Zoë", "Zoë"),
        ("[[b]]Al", "b Al"),
        ("<break/>", "break"),
        ("Bo 🐧", "Bo"),
        ("李雷", "李雷"),
        ("अनु!", "अनु"),
        *((name, None) for name in ("ᏣᎳᎩ", "Al李", "🐧", "-", "W" * 16, "123456789", "\u0294")),
    ],
)
def test_how_names_are_said(name, spoken):
    assert names.spoken(name) == spoken


def test_a_line_is_spoken_in_parts_and_a_name_is_never_read_as_a_field():
    who = [Name.of(1, "Ann"), Name.of(2, "{who}{n}"), Name.of(3, "🐧")]
    line = Phrase(Plural("{who}, you have {n} vote.", "{who}, you have {n} votes.")).line(
        0, 1, who=who
    )
    assert (line.text, line.parts()) == (
        "Ann, {who}{n} and 🐧 (Seat 3), you have 1 vote.",
        ("Ann", "who n", "and", "Seat 3", "you have 1 vote."),
    )


def test_a_number_can_be_an_ordinal():
    said = [Phrase(_("{nth}")).line(n=n).text for n in (1, 2, 3, 4, 11, 13, 21, 52)]
    assert said == ["1st", "2nd", "3rd", "4th", "11th", "13th", "21st", "52nd"]

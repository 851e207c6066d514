import itertools

import pytest

from kiosk import names
from kiosk.errors import BadInput
from kiosk.language.letters import looks
from kiosk.language.messages import Plural, _
from kiosk.voice.phrases import Name, Phrase, roll_call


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


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("A\u200bnn", "can't be seen .U.200B"),
        ("\u202ennA", "can't be seen .U.202E"),
        ("\u3164", "can't be seen"),
        ("\u2800", "can't be seen"),
        ("\u0410nn", "looks just like Ann"),
        ("\u0391nn", "looks just like Ann"),
        ("Z" + "\u0300" * 15, "too many marks"),
    ],
    ids=ascii,
)
def test_a_name_that_would_mislead_is_refused_but_still_opens_if_it_was_stored(name, cause):
    with pytest.raises(BadInput, match=cause):
        names.check_new(name, ["Ann"])
    assert names.check(name, ["Ann"]) == name


@pytest.mark.parametrize(
    "name",
    [
        "श्रीकृष्ण त्रिपाठी",
        "Nguyễn Thị Ánh",
        "علی\u200cقلی",
        "Анна",
        "Bo ❤\ufe0f",
        "Änn",
        "Lan",
        "O\u2019Neil",
    ],
)
def test_real_names_are_welcome(name):
    assert names.check_new(name, ["Ann", "Ian"]) == name


def test_no_two_calls_sound_alike_and_none_is_a_call_to_all():
    seated = ["Everyone", "Seat 3", "🐧", "Kim", "Kin", "Bo!", "Bo?", "Infected"]
    calls = [name.spoken for name in roll_call(seated, phonemes=str.lower)]
    assert calls == ["Seat 1", "Seat 2", "Seat 3", "Kim", "Seat 5", "Bo", "Seat 7", "Seat 8"]


def test_the_ascii_look_alikes_are_those_of_unicodes_list():
    for one, other in itertools.combinations(map(chr, range(32, 127)), 2):
        listed = bool(looks._twins(one) & looks._twins(other))
        assert looks._are_twins(one, other) == listed, (one, other)

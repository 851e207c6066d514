"""The box's own catalogues, and those that an owner drops beside their recordings."""

import re

import pytest
from babel.messages.pofile import read_po

from kiosk import catalogue
from kiosk.app.spoken_parts import every_line
from kiosk.errors import BadInput
from kiosk.games import games
from kiosk.languages import BUILT_IN, Languages
from kiosk.locale.messages import ENGLISH, _, _n, listed
from kiosk.voice.phrases import Name, Phrase
from tests.locale.every import in_each_other_language
from tests.locale.test_messages import TEMPLATE

FRENCH = """msgid "Back"
msgstr "Arrière"

msgid "Seat {number}"
msgstr "Siège {number}"

msgid "{n} minute"
msgid_plural "{n} minutes"
msgstr[0] "une petite minute"
msgstr[1] "{n} longues minutes"

msgid "Done"
msgstr ""
"""
SEAT = _("Seat {number}", number=3)


def translated(path):
    with path.open("rb") as file:
        return {(m.context, m.id): m.string for m in read_po(file) if m.id}


@in_each_other_language
def test_no_message_is_missing_or_left_over_and_each_has_the_english_fields(language):
    path = BUILT_IN / f"{language.code}.po"
    words = translated(path)
    assert words.keys() ^ translated(TEMPLATE).keys() == set()
    assert [key for key, text in words.items() if not text or not all(text)] == []
    assert catalogue.read(path, language.code).faults == []


@in_each_other_language
def test_every_line_has_words_for_a_voice(language):
    lines = [line for line in every_line(games()) if line.parts()]
    assert [line.text for line in lines if not line.parts(language)] == []


def test_a_name_is_a_clip_of_its_own_and_no_clip_is_only_a_sign():
    spanish, ann = Languages().get("es"), [Name("Ann", "Ann")]
    assert Phrase(_("Delete {name}?")).line(name=ann).parts(spanish) == ("¿Borrar a", "Ann")
    assert Phrase(_("{name}?")).line(name=ann).parts(spanish) == ("Ann",)


def test_spanish_changes_its_and_and_its_or_before_the_same_sound():
    lists = [listed(["Ana", last], word) for last in ("Íñigo", "Olga") for word in ("and", "or")]
    assert [*map(Languages().get("es").words, lists)] == [
        *("Ana e Íñigo", "Ana o Íñigo", "Ana y Olga", "Ana u Olga")
    ]


def with_files(folder, files):
    for name, data in files.items():
        (folder / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return Languages(folder)


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("fr.po", FRENCH),
        ("fr.po", "#, fuzzy\n" + FRENCH),
        ("FR.PO", FRENCH.encode("utf-8-sig")),
        ("fr.po", FRENCH.encode("utf-16")),
        ("fr.po", "\n\n  " + FRENCH.replace("\n", " \r\n\r\n")),
        ("fr.po", FRENCH.replace("\n\n", "\n").strip()),
        ("fr.po", 'msgid ""\nmsgstr "Content-Type: text/plain; charset=ascii\\n"\n' + FRENCH),
        ("fr.po", '#, fuzzy\nmsgid ""\nmsgstr "Language: \\n"\n' + FRENCH),
    ],
)
def test_one_file_is_a_new_language_and_what_it_lacks_is_english(tmp_path, name, saved):
    languages = with_files(tmp_path, {name: saved, "._fr.po": "litter", "fr.mo": "litter"})
    assert [one.name for one in languages.every()] == ["English", "Deutsch", "Español", "Français"]
    minutes = [_n("{n} minute", "{n} minutes", n) for n in (0, 2)]  # French has 0 in the singular
    messages = [_("Back"), SEAT, *minutes, _("Done"), _("Home"), listed(["Ann", "Bo"])]
    assert [*map(languages.get("fr").words, messages)] == [
        *("Arrière", "Siège 3", "une petite minute", "2 longues minutes"),
        *("Done", "Home", "Ann et Bo"),
    ]
    assert (languages.problems(), languages.translated) == ([], {name: 3})


@pytest.mark.parametrize(("code", "done"), [("de", "Fertig"), ("en", "Done")])
def test_a_file_for_one_of_the_boxs_own_rewords_it(tmp_path, code, done):
    language = with_files(tmp_path, {f"{code}.po": FRENCH}).start_in(None, code)
    assert (language.words(_("Back")), language.words(_("Done"))) == ("Arrière", done)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("Siège {nombre}", "the English ones: {number}"),
        ("Siège", "the English ones"),
        ("Siège {number} {}", "the English ones"),
        ("Siège {number.real}", "the English ones"),
        ("Siège {number:>999999999}", "the English ones"),
        ("Siège {number", "a brace has no partner"),
        ("Siège\\n{number}", "line break"),
    ],
)
def test_a_faulty_message_is_named_and_the_rest_are_used(tmp_path, words, cause):
    languages = with_files(tmp_path, {"fr.po": FRENCH.replace("Siège {number}", words)})
    (problem,) = languages.problems()
    assert re.match(f"fr.po .* line 4: .*{re.escape(cause)}", problem)
    assert [*map(languages.get("fr").words, [SEAT, _("Back")])] == ["Seat 3", "Arrière"]


@pytest.mark.parametrize("code", ["fr", "ja", "ar"])
def test_the_template_is_a_sound_start_however_many_plurals_a_language_has(tmp_path, code):
    languages = with_files(tmp_path, {f"{code}.po": TEMPLATE.read_text()})
    assert (languages.problems(), languages.get(code).words(SEAT)) == ([], SEAT)


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (FRENCH.replace("une petite minute", ""), "line 7: one of its plural forms is empty"),
        ('msgctxt "keyboard: three rows of letters"\nmsgid "q a z"\nmsgstr "azerty"', "three rows"),
    ],
)
def test_a_plural_or_a_keyboard_with_a_part_missing_is_named(tmp_path, saved, cause):
    (problem,) = with_files(tmp_path, {"fr.po": saved}).problems()
    assert cause in problem


def test_a_language_may_have_more_plural_forms_than_english(tmp_path):
    more = FRENCH.replace('longues minutes"', 'minuty"\nmsgstr[2] "{n} minut"')
    polish = with_files(tmp_path, {"pl.po": more}).get("pl")
    minutes = [polish.words(_n("{n} minute", "{n} minutes", n)) for n in (2, 5, 22)]
    assert minutes == ["2 minuty", "5 minut", "22 minuty"]


@pytest.mark.parametrize(
    ("name", "saved", "cause"),
    [
        ("fr.po", FRENCH.replace('Arrière"', "Arrière"), "line 2: .* straight quotes"),
        ("fr.po", FRENCH.replace('"Arrière"', "\u201cArrière\u201d"), "line 2: .* straight quotes"),
        ("fr.po", FRENCH.replace("msgstr ", "msgsrt ", 1), "line 2: this is no part"),
        ("fr.po", FRENCH.replace("[0]", "[x]"), "not a catalogue"),
        ("fr.po", FRENCH.encode("latin-1"), "line 2: this is not UTF-8"),
        ("fr.po", 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=1/n;"', "Plural-Forms"),
        ("fr.po", "#" * (catalogue.MAX_BYTES + 1), "over the limit"),
        ("ja.po", FRENCH, "line 7: the language has fewer plural forms"),
        ("xx.po", FRENCH, "'xx' is no language's code"),
        ("french.po", FRENCH, "Name it after its language's code"),
        ("fr.po.txt", FRENCH, "Name it after its language's code"),
    ],
    ids=lambda value: value if len(value) < 40 else "",
)
def test_a_broken_file_is_named_and_is_not_offered(tmp_path, name, saved, cause):
    languages = with_files(tmp_path, {name: saved})
    (problem,) = languages.problems()
    assert re.match(f"{name} is not used.*{cause}", problem)
    languages.current = languages.get("es")
    assert languages.following() is languages.start_in(None, name[:2]) is ENGLISH


def test_a_language_that_is_asked_for_must_be_there(tmp_path):
    with pytest.raises(BadInput, match="unknown language 'fr'; use one of: en, de, es"):
        Languages().start_in("fr", None)
    with pytest.raises(BadInput, match=r"fr\.po is not used: line 1"):
        with_files(tmp_path, {"fr.po": "Bonjour"}).start_in("fr", None)

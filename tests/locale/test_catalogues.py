"""The box's own catalogues, and those that an owner drops beside their recordings."""

import re
import subprocess

import polib
import pytest

from kiosk.app.spoken_parts import every_line
from kiosk.errors import BadInput
from kiosk.games import games
from kiosk.language import catalogue
from kiosk.language.catalogue import TEMPLATE
from kiosk.language.messages import ENGLISH, _, _n, listed
from kiosk.language.on_offer import BUILT_IN, Languages, code_of
from kiosk.voice.phrases import Name, Phrase
from tests.locale.every import in_each_other_language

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


def messages_in(path):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in polib.pofile(path)}


def gettext(*command):
    subprocess.run(command, check=True, capture_output=True)


def with_a_header(*lines):
    return 'msgid ""\nmsgstr ""\n' + "".join(f'"{line}\\n"\n' for line in lines) + FRENCH


@in_each_other_language
def test_no_message_is_missing_or_left_over_and_each_has_the_english_fields(language):
    path = BUILT_IN / f"{language.code}.po"
    assert messages_in(path) ^ messages_in(TEMPLATE) == set()
    read = catalogue.read(path, language.code)
    assert (read.faults, read.translated) == ([], len(messages_in(TEMPLATE)))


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
        ("fr.po", "#no space\n" + FRENCH + "#,\n"),
        ("fr.po", FRENCH + '#, fuzzy\n#~| msgid "Go"\n#~ msgid "Home"\n#~ msgstr "Maison"\n'),
        ("fr.po", FRENCH.replace('"Arrière"', '"Arri" "\\303\\250re" # a note')),
        ("fr.po", FRENCH + 'msgid "Of another program"\nmsgstr "D\'un autre"'),
        ("fr.po", with_a_header("PO-Revision-Date: 2026-03-04")),
        ("fr.po", with_a_header("PO-Revision-Date: 2026-03-04 10:11+02:00")),
        ("fr.po", with_a_header("Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;")),
        ("fr.po", with_a_header("Plural-Forms: nplurals = 2; plural = n>1")),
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
    assert (languages.problems(), languages.catalogues[name].translated) == ([], 3)


def test_a_fuzzy_message_stays_in_english_and_is_counted_apart(tmp_path, kiosk):
    (folder := tmp_path / "lines").mkdir()
    guess = '#, fuzzy\nmsgid "The infected win"\nmsgstr "Les innocents gagnent"\n'
    french = with_files(folder, {"fr.po": FRENCH + guess}).get("fr")
    assert french.words(_("The infected win")) == "The infected win"
    report = kiosk("--data-dir", tmp_path, "lines", "night", "falls")
    assert (report.returncode, report.stdout.splitlines()[-1]) == (
        0,
        "fr.po translates 3 of the box's messages. Marked as fuzzy, and so not used: 1.",
    )


def test_the_manuals_steps_work_with_msginit_and_msgmerge(tmp_path):
    path = tmp_path / "pl.po"
    gettext("msginit", "--no-translator", "--input", TEMPLATE, "--locale", "pl", "--output", path)
    assert messages_in(path) == messages_in(TEMPLATE)
    entries = polib.pofile(path)
    entries.find("Back").msgstr = "Wróć"
    reworded = entries.find("The infected win")
    reworded.msgid, reworded.msgstr = "The infected wins", "Zarażeni wygrywają"
    entries.append(
        polib.POEntry(msgid="Gone since", msgstr="Nie ma", flags=["fuzzy"], previous_msgid="Go")
    )
    entries.save()
    gettext("msgmerge", "--update", "--previous", path, TEMPLATE)
    assert "#~|" in path.read_text()
    read = (languages := Languages(tmp_path)).get("pl").words
    assert [read(_("Back")), read(_("The infected win"))] == ["Wróć", "The infected win"]
    assert (languages.problems(), languages.catalogues["pl.po"][2:]) == ([], (1, 1))


@in_each_other_language
def test_a_whole_translation_of_the_template_passes_the_checks_that_editors_run(language, tmp_path):
    gettext("msgmerge", BUILT_IN / f"{language.code}.po", TEMPLATE, "-o", tmp_path / "merged.po")
    gettext("msgfmt", "--check-format", tmp_path / "merged.po", "-o", tmp_path / "merged.mo")
    assert len(polib.mofile(str(tmp_path / "merged.mo"))) == len(messages_in(TEMPLATE))


def test_without_gettext_the_fault_names_the_fix_and_the_boxs_own_still_work(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert "sudo apt install gettext" in with_files(tmp_path, {"fr.po": FRENCH}).problems()[0]
    assert catalogue.read_built_in(BUILT_IN / "de.po", "de").words(_("Back")) == "Zurück"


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
        ("Siège {:number}", "the English ones"),
        ("Siège {number!r}", "the English ones"),
        ("Siège {number", "a brace has no partner"),
        ("Siège\\n{number}", "line break"),
    ],
)
def test_a_faulty_message_is_named_and_the_rest_are_used(tmp_path, words, cause):
    languages = with_files(tmp_path, {"fr.po": FRENCH.replace("Siège {number}", words)})
    (problem,) = languages.problems()
    assert re.match(f"fr.po .*'Seat {{number}}': .*{re.escape(cause)}", problem)
    assert [*map(languages.get("fr").words, [SEAT, _("Back")])] == ["Seat 3", "Arrière"]


@pytest.mark.parametrize("code", ["fr", "ja", "ar"])
def test_the_template_is_a_sound_start_however_many_plurals_a_language_has(tmp_path, code):
    languages = with_files(tmp_path, {f"{code}.po": TEMPLATE.read_text()})
    assert (languages.problems(), languages.get(code).words(SEAT)) == ([], SEAT)


@pytest.mark.parametrize(
    ("saved", "cause"),
    [
        (FRENCH.replace("une petite minute", ""), "one of its plural forms is empty"),
        (
            FRENCH.replace("{n} minutes", "{all} minutes")
            .replace("{n} longues", "{all}")
            .replace("une petite", "{all}"),
            "ones: {n}",
        ),
        (
            'msgctxt "keyboard: three rows of letters"\n'
            'msgid "qwertyuiop asdfghjkl\' zxcvbnm"\nmsgstr "azerty"',
            "three rows",
        ),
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
    japanese = with_files(tmp_path, {"ja.po": FRENCH}).get("ja")  # or fewer
    assert japanese.words(_n("{n} minute", "{n} minutes", 5)) == "une petite minute"


def test_a_count_has_plural_forms_even_where_the_english_has_one(tmp_path):
    english = "There were {n} votes for {whom}."
    forms = "Padł {n} głos", "Padły {n} głosy", "Padło {n} głosów"
    entry = f'msgid "{english}"\nmsgid_plural "{english}"\n' + "".join(
        f'msgstr[{number}] "{form} na {{whom}}."\n' for number, form in enumerate(forms)
    )
    polish = with_files(tmp_path, {"pl.po": entry}).get("pl")
    said = [Phrase(_(english)).line(n=n, whom=[Name("Bo", "Bo")]).text for n in (1, 2, 5)]
    assert [*map(polish.words, said)] == [
        *("Padł 1 głos na Bo.", "Padły 2 głosy na Bo.", "Padło 5 głosów na Bo.")
    ]


def test_a_message_that_has_become_a_plural_keeps_its_old_translation(tmp_path):
    old = 'msgid "Heard: all {count}."\nmsgstr "Entendus : {count}."'
    heard = _n("Heard: {count}.", "Heard: all {count}.", 1, count=1)
    assert with_files(tmp_path, {"fr.po": old}).get("fr").words(heard) == "Entendus : 1."


@pytest.mark.parametrize(
    ("name", "saved", "cause"),
    [
        ("fr.po", FRENCH.replace('Arrière"', "Arrière"), "line [23]: end-of-line within string"),
        ("fr.po", FRENCH.replace('"Arrière"', "\u201cArrière\u201d"), "line 2: .* straight quotes"),
        ("fr.po", FRENCH.replace("msgstr ", "msgsrt ", 1), 'line 2: keyword "msgsrt" unknown'),
        ("fr.po", FRENCH + 'msgid "Back"\nmsgstr "Encore"', "line 14: this message is given twice"),
        ("fr.po", FRENCH.replace("[0]", "[x]"), "line 9: "),
        ("fr.po", FRENCH.replace("è", "\\350"), "not a catalogue of UTF-8 text"),
        ("fr.po", with_a_header("Plural-Forms: nplurals=1000000000; plural=n;"), "from 1 to 6"),
        ("fr.po", FRENCH.encode("latin-1"), "line 2: this is not UTF-8"),
        ("fr.po", 'msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=1/n;"', "Plural-Forms"),
        ("fr.po", "#" * (catalogue.MAX_BYTES + 1), "over the limit"),
        ("xx.po", FRENCH, "'xx' is no language's code"),
        ("french.po", FRENCH, "Name it after its language's code"),
        ("fr.mo", "compiled", "reads the .po file that it was made from"),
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


@pytest.mark.parametrize("name", ["pt_BR.po", "pt-br.PO"])
def test_a_catalogue_can_be_for_a_region_and_a_browser_gets_the_nearest(tmp_path, name):
    languages = with_files(tmp_path, {name: FRENCH, "pt_BR.mo": "Poedit's", "de_AT.po": FRENCH})
    assert languages.problems() == []
    assert languages.start_in(code_of("PT-br"), None).name == "Português BR"
    asked = ["pt-BR", "pt-PT", "pt", "de-AT", "de-CH", "de", "en-GB-oxendict"]
    assert [languages.best([tag]).code for tag in asked] == [
        *("pt_BR", "pt_BR", "pt_BR", "de_AT", "de", "de", "en")
    ]
    assert [*map(languages.get("de_AT").words, [_("Back"), _("Done")])] == ["Arrière", "Fertig"]


def test_a_language_that_is_asked_for_must_be_there(tmp_path):
    with pytest.raises(BadInput, match="unknown language 'fr'; use one of: en, de, es"):
        Languages().start_in("fr", None)
    with pytest.raises(BadInput, match=r"fr\.po is not used: line 1"):
        with_files(tmp_path, {"fr.po": "Bonjour"}).start_in("fr", None)

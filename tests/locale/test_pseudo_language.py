"""In a made-up language with no Latin letter, any English left has gone round the catalogue."""

import json
import re
from gettext import NullTranslations
from string import ascii_letters

import polib
import pytest

from kiosk.app.spoken_parts import every_line
from kiosk.demo.screenshots import screen_name
from kiosk.engine.views import Help
from kiosk.games import games
from kiosk.language.catalogue import TEMPLATE
from kiosk.language.messages import Language, _
from kiosk.menus.views import Faults
from kiosk.screens.backend.sheet import Sheet, TurnPage, draw
from kiosk.screens.bar import draw_bar
from kiosk.screens.motion import Motion
from tests.screens import gallery

CYRILLIC = str.maketrans(ascii_letters, "".join(chr(0x430 + n % 26) for n in range(52)))
# What the tours bring with them: a stand-in's faults, the devices' names, and a remembered player.
NOT_THE_BOXES_WORDS = re.compile(
    rf"{gallery.A_LONG_FAULT[:12]}.*|pod e66\w+ seat|W{{4,}}|jack|8080/\w+|Thing Kiosk|snowdrift"
)


class PseudoCatalogue(NullTranslations):
    """It translates only what a translator would be given."""

    def __init__(self):
        entries = polib.pofile(TEMPLATE)
        self._listed = {form for entry in entries for form in (entry.msgid, entry.msgid_plural)}

    def gettext(self, message):
        if message not in self._listed:
            return message
        return re.sub(
            r"{.*?}|\w", lambda m: m[0] if m[0][1:] else m[0].translate(CYRILLIC), message
        )

    def ngettext(self, one, other, n):
        return self.gettext(one if n == 1 else other)

    def pgettext(self, context, message):
        return self.gettext(message)


PSEUDO = Language("ru", PseudoCatalogue(), "Псевдо")


def names(seats):
    return [f"Éö {number}" for number in range(1, seats + 1)]


def english_in(texts):
    words = (NOT_THE_BOXES_WORDS.sub("", PSEUDO.words(text)) for text in texts)
    return {text for text in words if re.search("[A-Za-z]{2}", text)}


def drawn(view):
    page = 0
    while True:
        draw(view, sheet := Sheet((800, 480), page, language=PSEUDO))
        sheet.move(Motion())
        draw_bar(sheet, view, "", sheet)
        yield from (written.text for written in sheet.written)
        if not any(isinstance(t.does, TurnPage) and t.does.page for t in sheet.targets):
            return
        page += 1


def words_in(sent):
    """Of what a phone is sent."""
    if isinstance(sent, dict | list):
        for part in (sent | {"type": ""}).values() if isinstance(sent, dict) else sent:
            yield from words_in(part)
    elif isinstance(sent, str):
        yield sent


def walk(tours):
    """Every line that is said, and every view that has a word which its screen has not had yet."""
    said, views, words_seen = set(), [], set()
    for tour in tours:
        rig, script = tour()
        rig.room.sound.language = PSEUDO
        rig.run(script)
        said |= english_in(rig.all("caption")) | english_in(sum(rig.all("speak"), ()))
        said |= english_in(
            text for _, sent in rig.all("phone") for text in words_in(json.loads(sent))
        )
        for view in dict.fromkeys(rig.all("show")):
            words = {(screen_name(view), word) for word in re.findall("[A-Za-z]+", repr(view))}
            if words - words_seen:
                views += [view, Help(view.about)] if view.about else [view]
                words_seen |= words
    shown = {f"{screen_name(view)}: {text}" for view in views for text in english_in(drawn(view))}
    return sorted(said) + sorted(shown)


@pytest.mark.parametrize("seats", [6, 18])
@pytest.mark.slow
def test_the_menus_and_the_party_game_say_and_show_only_messages(window, seats):
    english = walk(gallery.party_tours(seats, names))
    assert not english, "\n".join(english)


@pytest.mark.slow
def test_the_coop_game_says_and_shows_only_messages(window):
    english = walk(gallery.coop_tours(names(3), bots=2))
    assert not english, "\n".join(english)


def test_every_wording_of_every_line_is_a_message():
    parts = [part for line in every_line(games()) for part in line.parts(PSEUDO)]
    assert len(parts) > 300
    assert not english_in(parts)


def test_english_that_goes_round_the_catalogue_is_found(window):
    faults = _("Back"), f"{_('Back')}!", _("Seat {number}", number="one")
    assert len(english_in(drawn(Faults(faults)))) == 2

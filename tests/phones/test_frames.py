import json
from dataclasses import replace

from hypothesis import example, given
from hypothesis import strategies as st

from kiosk.engine.emblems import INNOCENT
from kiosk.engine.phone_views import Answer, Card, Choice, Frame, PhoneView
from kiosk.language.messages import ENGLISH
from kiosk.names import MAX_SIGNS
from kiosk.party.text.roles import ROLES
from kiosk.phones.server.frames import encode

NAME = "\U0001d504" * MAX_SIGNS
SENTENCE = "\u0436" * 100  # a long one, in a script of two bytes a letter
SEATS = tuple(range(1, 61))
NIGHT = PhoneView(NAME, "Night", choices=tuple(Choice(n, NAME) for n in SEATS), seated=(NAME,) * 60)
PICTURE = max((text.picture for text in ROLES.values()), key=lambda shape: sum(map(len, shape)))
FULLEST = Card(
    False, SENTENCE[:30], (SENTENCE + ", ".join(NIGHT.seated),) * 3 + (SENTENCE,), PICTURE
)
FULLEST_ANSWER = Answer(SEATS[-12:])

words = st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=60)
cards = st.none() | st.builds(Card, st.booleans(), words, st.lists(words, max_size=4).map(tuple))
picks = st.lists(st.sampled_from(SEATS), max_size=12).map(tuple)


def length(view, card=None, answer=Answer()):  # noqa: B008
    return len(encode(Frame(replace(view, card=card), 1, 5, answer), ENGLISH))


@given(cards, st.builds(Answer, picks, st.booleans(), st.booleans(), st.booleans()))
@example(FULLEST, FULLEST_ANSWER)
def test_a_nights_length_is_the_same_whatever_the_secrets(card, answer):
    assert length(NIGHT, card, answer) == length(NIGHT)


def test_the_wordiest_card_fits_at_the_smallest_table():
    small = PhoneView("A", "Night", seated=tuple("ABCDE"))
    assert length(small, Card(True, SENTENCE[:30], (SENTENCE,) * 5, PICTURE)) == length(small)


def test_a_frame_is_json_with_all_its_secrets():
    view = replace(NIGHT, card=Card(False, "Side", ("One", "Two"), INNOCENT[-1:]))
    sent = json.loads(encode(Frame(view, 7, 1.26, FULLEST_ANSWER), ENGLISH))
    assert (sent["type"], sent["question"], sent["seconds_left"]) == ("view", 7, 1.3)
    assert sent["choices"][0] == {"seat": 1, "name": NAME, "emblem": 1}
    assert (sent["card"]["lines"], sent["card"]["picture"][:9]) == (["One", "Two"], "M-5.2,1.6")
    assert sent["answer"]["picks"] == list(SEATS[-12:])

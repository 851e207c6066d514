import json
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from kiosk.engine.phone_views import Answer, Card, Choice, Frame, PhoneView, Private
from kiosk.language.messages import ENGLISH
from kiosk.phones.server.frames import encode

NAME = "\U0001d504" * 16
VICTIMS = ", ".join([NAME] * 13)
SENTENCE = "\u0436" * 120  # a long one, in a script of two bytes a letter
SEATS = tuple(range(1, 61))
FULLEST = Private(SENTENCE, SEATS, SEATS[-12:] * 50, Card(False, SENTENCE[:30], SENTENCE + VICTIMS))
FULLEST_ANSWER = Answer(SEATS[-12:])

seats = st.sampled_from(SEATS)
words = st.text(st.characters(exclude_categories=["Cc", "Cs"]), max_size=60)
cards = st.none() | st.builds(Card, st.booleans(), words, words)
some_seats = st.lists(seats, max_size=12).map(tuple)


def night(choices):
    return PhoneView(NAME, "Night", choices=tuple(Choice(n, NAME) for n in SEATS[:choices]))


def length(view, private=Private(), answer=Answer()):  # noqa: B008
    return len(encode(Frame(replace(view, private=private), 1, 5, answer), ENGLISH))


@given(
    st.builds(Private, words, some_seats, some_seats, cards),
    st.builds(Answer, some_seats, st.booleans(), st.booleans(), st.booleans()),
)
@example(FULLEST, FULLEST_ANSWER)
def test_a_nights_length_is_the_same_whatever_the_secrets(private, answer):
    assert length(night(59), private, answer) == length(night(59))


@pytest.mark.parametrize("choices", [0, 4])
def test_a_card_with_two_lists_of_names_fits_however_few_the_choices(choices):
    card = replace(FULLEST.card, text=FULLEST.card.text * 2)
    assert length(night(choices), Private(card=card)) == length(night(choices))


def test_a_frame_is_json_with_all_its_secrets():
    view = replace(night(59), private=FULLEST)
    sent = json.loads(encode(Frame(view, 7, 1.26, FULLEST_ANSWER), ENGLISH))
    assert (sent["type"], sent["question"], sent["seconds_left"]) == ("view", 7, 1.3)
    assert sent["choices"][0] == {"seat": 1, "name": NAME}
    assert sent["card"] == {"is_infected": False, "title": SENTENCE[:30], "text": FULLEST.card.text}
    assert (len(sent["votes"]), sent["answer"]["picks"]) == (600, list(SEATS[-12:]))

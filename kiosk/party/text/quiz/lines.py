"""What the box says in a round of Questions."""

from enum import Enum
from typing import NamedTuple

from kiosk.engine.views import Topic
from kiosk.language.messages import Message, _
from kiosk.party.text.flavour import Flavour
from kiosk.voice.phrases import Line, Phrase

HOW_NUMBERS_WORK = Phrase(
    _("With your side comes a number: the same for all the innocent, but random for the infected.")
)
HOW_TO_ANSWER = Phrase(_("Then I ask three questions, and you answer the one with your number."))
PRACTICE = Phrase(_("Try it. For now, your number is {n}."))
BY_POINTING = Phrase(_("You will answer by pointing."))
BY_FINGERS = Phrase(_("You will answer with zero to five fingers."))
BY_A_HAND = Phrase(_("You will raise a hand for yes."))
NUMBER = Phrase(_("{n}"))
ON_THREE = Phrase(_("All together, on three."))
NOW = Phrase(_("Three! Hold it, and look round."))
IT_WAS = Phrase(_("It was number {n}."))
ABOUT_THE_ANSWERS = Flavour(
    "ABOUT_THE_ANSWERS",
    _("Whose answer did not fit? Let them explain."),
    _("Go round, and give a reason for your answer."),
    _("Whose answer would have suited another question?"),
    _("Who looked round before answering?"),
    _("Who was last to answer?"),
    _("Who played it safe?"),
    _("Whose answer surprised you?"),
    _("Who changed their answer when they saw yours?"),
    _("Pick one answer, and ask: why that?"),
    _("Who has not had to explain their answer yet?"),
    _("Which answer would you have given, if you had to guess?"),
    _("An odd answer can be honest. Whose was?"),
)

HELP = Topic(
    _("Questions"),
    _(
        "Answer only the question with the number that you were given with your side, on the count"
        " of three. The innocent all have the same number. The infected get one at random."
    ),
)


class Way(Enum):
    """How the questions of a set are answered."""

    POINT = BY_POINTING, _("POINT AT SOMEONE")
    FINGERS = BY_FINGERS, _("SHOW 0 TO 5 FINGERS")
    HAND = BY_A_HAND, _("RAISE A HAND FOR YES")

    def __init__(self, phrase: Phrase, label: str) -> None:
        self.phrase = phrase
        self.label = label


class QuestionSet(NamedTuple):
    way: Way
    questions: tuple[Message, Message, Message]

    def line(self, number: int) -> Line:
        return Phrase(self.questions[number - 1]).line()


FOR_PRACTICE = QuestionSet(
    Way.FINGERS,
    (
        _("How many legs has a husky?"),
        _("How many legs has a penguin?"),
        _("How many legs has a whale?"),
    ),
)
PRACTICE_NUMBER = 2

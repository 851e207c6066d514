"""Every set of questions, by its id, which a record notes and so must never be used again."""

from random import Random

from kiosk.party.text.quiz import counting, pointing
from kiosk.party.text.quiz.lines import QuestionSet, Way

SETS = {
    number: QuestionSet(way, questions)
    for way, sets in {
        Way.POINT: pointing.SETS,
        Way.FINGERS: counting.FINGERS,
        Way.HAND: counting.HAND,
    }.items()
    for number, questions in sets.items()
}
ORDER = Random(0).sample(sorted(SETS), len(SETS))  # in which a box goes through them

"""The recap of The Dog: who it was, what they answered each round, and who saw through it."""

from collections.abc import Iterator, Sequence

from kiosk.engine.recap import Chapter
from kiosk.language.messages import _
from kiosk.party.record.dog import DogRecord
from kiosk.party.rules import Numbers, Vote
from kiosk.party.rules.dog import ROUNDS
from kiosk.party.scenes.quiz import set_noted
from kiosk.party.text import dog
from kiosk.party.text.quiz.lines import IT_WAS, QuestionSet
from kiosk.party.views.common import Arrow, Ring, Seat
from kiosk.party.views.ending import Flashback
from kiosk.voice.phrases import Name


def chapters(played: DogRecord, called: Sequence[Name]) -> list[Chapter]:
    return list(_pages(played, called)) if played.moves else []


def rounds_asked(played: DogRecord) -> Iterator[tuple[int, Numbers, QuestionSet]]:
    """Yields each round whose questions were noted, with its number."""
    for (_before, move, after), line in zip(played.steps(), played.written, strict=True):
        if isinstance(move, Numbers) and (asked := set_noted(line)):
            yield len(after.rounds), move, asked


def _pages(played: DogRecord, called: Sequence[Name]) -> Iterator[Chapter]:
    end, seated = played.states[-1], played.header["seats"]
    guilty, name = end.infected_players, seated[end.infected - 1] if end.infected else dog.NAME
    who = [called[seat - 1] for seat in guilty]
    ring = Ring(tuple(Seat(s, n, infected=s in guilty) for s, n in enumerate(seated, 1)))
    for round_number, numbers, asked in rounds_asked(played):
        yield _a_round(ring, round_number, numbers, asked, who)
    for move in played.moves:
        if isinstance(move, Vote):
            right = [
                v for v, named in move.ballots.items() if named == end.infected and v not in guilty
            ]
            arrows = tuple(
                Arrow(v, s, v in guilty) for v, s in move.ballots.items() if s and s != v
            )
            phrase = dog.SAW_THROUGH_IT if right else dog.NOBODY_SAW_IT
            view = Flashback(ring, _("THE VOTE"), name, _("was the Thing"), arrows, tuple(right))
            yield Chapter(view, [phrase.line(who=[called[seat - 1] for seat in right])])


def _a_round(
    ring: Ring, round_number: int, move: Numbers, asked: QuestionSet, who: Sequence[Name]
) -> Chapter:
    """Shows the question that an infected player answered, after reading out the true one."""
    eyebrow = _("ROUND {round}: THE NUMBER WAS {number}", round=round_number, number=move.number)
    said, theirs = [IT_WAS.line(n=move.number), asked.line(move.number)], move.number
    headline: str = _("All alike")
    for seat, theirs in move.guesses.items():  # of whom there is one at most
        headline = _("{name} had number {number}", name=ring[seat].name, number=theirs)
        if theirs == move.number:
            said.append(dog.WAS_LUCKY.line(who=who))
        else:
            said += dog.HAD_ANOTHER.line(who=who), asked.line(theirs)
    if not move.guesses and round_number == ROUNDS:
        said.append(dog.ALL_HONEST.line())
    detail = asked.questions[theirs - 1]
    return Chapter(Flashback(ring, eyebrow, headline, detail, subjects=tuple(move.guesses)), said)

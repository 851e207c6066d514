"""The recap of The Dog: who it was, who had to guess each round, and who saw through it."""

from collections.abc import Iterator, Sequence

from kiosk.engine.recap import Chapter
from kiosk.language.messages import _
from kiosk.party.record.dog import DogRecord
from kiosk.party.rules import Numbers, Vote
from kiosk.party.scenes.quiz import set_noted
from kiosk.party.text import dog
from kiosk.party.views.common import Arrow, Ring, Seat
from kiosk.party.views.ending import Flashback
from kiosk.voice.phrases import Name


def chapters(played: DogRecord, called: Sequence[Name]) -> list[Chapter]:
    return list(_pages(played, called)) if played.moves else []


def _pages(played: DogRecord, called: Sequence[Name]) -> Iterator[Chapter]:
    end, seated = played.states[-1], played.header["seats"]
    guilty, name = end.infected_players, seated[end.infected - 1] if end.infected else dog.NAME
    who = [called[seat - 1] for seat in guilty]
    ring = Ring(tuple(Seat(s, n, infected=s in guilty) for s, n in enumerate(seated, 1)))
    for (_before, move, after), line in zip(played.steps(), played.written, strict=True):
        if isinstance(move, Numbers):
            asked = set_noted(line)
            eyebrow = _(
                "ROUND {round}: QUESTION {number}", round=len(after.rounds), number=move.number
            )
            is_lucky = move.number in move.guesses.values()
            phrase = (
                dog.NOBODY_GUESSED
                if not guilty
                else dog.WAS_LUCKY
                if is_lucky
                else dog.HAD_TO_GUESS
            )
            headline = _("{name} guessed", name=name) if guilty else _("Nobody guessed")
            detail = asked.questions[move.number - 1] if asked else ""
            said = [asked.line(move.number)] if asked else []
            if guilty or len(after.rounds) == 1:
                said.append(phrase.line(who=who))
            yield Chapter(Flashback(ring, eyebrow, headline, detail, subjects=guilty), said)
        elif isinstance(move, Vote):
            right = [
                v for v, named in move.ballots.items() if named == end.infected and v not in guilty
            ]
            arrows = tuple(
                Arrow(v, s, v in guilty) for v, s in move.ballots.items() if s and s != v
            )
            phrase = dog.SAW_THROUGH_IT if right else dog.NOBODY_SAW_IT
            view = Flashback(ring, _("THE VOTE"), name, _("was the Thing"), arrows, tuple(right))
            yield Chapter(view, [phrase.line(who=[called[seat - 1] for seat in right])])

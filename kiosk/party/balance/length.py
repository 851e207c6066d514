"""About how long each move takes, at a table that uses all of its time to talk."""

from dataclasses import dataclass, replace
from typing import assert_never

from kiosk.party import questions, rules
from kiosk.party.channels.plan import share_out
from kiosk.party.channels.steps import Question, Step
from kiosk.party.rules import Event, Move, Phase, State, dog
from kiosk.party.settings import Equipment
from kiosk.party.views.channels import Purpose

# Seconds of lines, pauses and touches, beyond what the channels take
_DUSK_AND_DAWN = 30
_WAKING = 10
_POINTING_AT_ANOTHER = 1.5
_A_VOTE = 22
_A_VOTE_OUT_LOUD = 10  # which needs no counting
_A_TEST = 17
_ANOTHER_TEST = 7
_AN_ACCUSATION = 24
_NEWS = 11
_QUESTIONS = 27
_A_ROUND_OF_THE_DOG = 55  # with its talk
_END_OF_THE_DOG = 35
_A_BALLOT_OUT_LOUD = 3.5
_COUNTING_A_BALLOT = 0.4


@dataclass(frozen=True)
class Timing:
    equipment: Equipment

    def seconds(self, before: State, move: Move, after: State) -> float:
        match move:
            case rules.Infect():
                return 0 if before.attacked else self._night(before)
            case rules.Numbers():
                return _QUESTIONS
            case rules.Vote():
                return self._vote(before, after)
            case rules.Lot() | rules.Burn():
                return _A_TEST
            case rules.Accuse():
                return _AN_ACCUSATION
            case rules.Radio(event):
                return _NEWS * (event is not Event.STATIC)
            case rules.Deal(holders):
                return _NEWS * len(holders)
            case rules.FirstInfected() | rules.Naming() | rules.Leave():
                return 0
            case _:
                assert_never(move)

    def of_the_dog(self) -> float:
        telling = dog.ROUNDS * _seconds(questions.sides_in_the_dog(1), self.equipment)
        voting = _voting(self.equipment)
        return telling + voting + dog.ROUNDS * (_A_ROUND_OF_THE_DOG + _QUESTIONS) + _END_OF_THE_DOG

    def _night(self, state: State) -> float:
        equipment = self._of_the_living(state)
        telling = self._step(state, questions.sides(state, state.day + 1))
        question = questions.victims(state, equipment)
        channel, waking = next(iter(share_out(question, state.living, equipment))), 0.0
        if channel.is_shared or (channel.needs_shut_eyes and state.day):
            more = _POINTING_AT_ANOTHER * (question.most - 1) * channel.is_shared
            waking = _WAKING + more * equipment.settings.pace + (0 if state.day else telling)
        return _DUSK_AND_DAWN + waking + self._step(state, question) + telling

    def _vote(self, before: State, after: State) -> float:
        talk = self.equipment.settings.talk_seconds * (before.phase is Phase.VOTE)
        has = self._of_the_living(before)
        counting = _A_VOTE + len(before.living) * _COUNTING_A_BALLOT
        voting = _voting(has) + (_A_VOTE_OUT_LOUD if _votes_out_loud(has) else counting)
        testing = _A_TEST + _ANOTHER_TEST * (len(after.tested) - 1) if after.tested else 0
        return talk / (2 if before.tested else 1) + voting + testing

    def _step(self, state: State, step: Step) -> float:
        return _seconds(step, self._of_the_living(state))

    def _of_the_living(self, state: State) -> Equipment:
        return replace(self.equipment, seats=state.living)


def _seconds(step: Step, equipment: Equipment) -> float:
    shares = share_out(step, equipment.seats, equipment)
    return sum(channel.seconds(step, seats, equipment) for channel, seats in shares.items())


def _votes_out_loud(has: Equipment) -> bool:
    is_secret = has.settings.secret_votes
    return is_secret is False or not (is_secret or has.phones or has.buttons)


def _voting(has: Equipment) -> float:
    if _votes_out_loud(has):
        return len(has.seats) * _A_BALLOT_OUT_LOUD
    return _seconds(Question(Purpose.VOTE, has.seats), has)

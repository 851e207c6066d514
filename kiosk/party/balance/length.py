"""About how long each move takes, at a table that uses all of its time to talk."""

from dataclasses import dataclass
from typing import assert_never

from kiosk.party import rules
from kiosk.party.channels import buttons as sweep
from kiosk.party.channels import buzzers as signal
from kiosk.party.channels import drumming as victims
from kiosk.party.channels import phones as phone_night
from kiosk.party.channels import screen as lap
from kiosk.party.channels.drumming import Way
from kiosk.party.host.day import tallies
from kiosk.party.rules import Event, Move, Phase, State
from kiosk.party.settings import Settings
from kiosk.party.text.roles import in_play

# Seconds of each step that don't depend on the number of players: lines, pauses and touches.
_DUSK_AND_DAWN = 30
_WAKING = 13
_A_NAMING = 14
_A_VOTE = 22
_A_TEST = 17
_ANOTHER_TEST = 7
_AN_ACCUSATION = 24
_NEWS = 11
_A_BALLOT_BY_TOUCH = 3.5


@dataclass(frozen=True)
class Timing:
    settings: Settings
    has_buttons: bool
    has_buzzers: bool
    share_on_phones: float = 0

    def seconds(self, before: State, move: Move, after: State) -> float:
        match move:
            case rules.Infect():
                return 0 if before.attacked else self._night(before)
            case rules.Naming():
                return self._naming(before) * bool(before.day)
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
            case rules.FirstInfected() | rules.Leave():
                return 0
            case _:
                assert_never(move)

    def _night(self, state: State) -> float:
        options, living = state.options, len(state.living)
        if self.share_on_phones:
            others = round(living * (1 - self.share_on_phones))
            looking = phone_night.TO_LOOK + self._lap(
                others, lap.time_to_look(options, state.day + 1)
            )
            choosing = phone_night.TO_CHOOSE + self._lap(others, lap.TO_TOUCH)
            return _DUSK_AND_DAWN + looking + (choosing if state.day else self._naming(state))
        by_signal = self.has_buzzers and not (options.secret_roles and not state.day)
        if by_signal:
            telling = (signal.SIGNAL + 2) * (
                1 + (any(t.signal for t in in_play(options)) or not state.day)
            )
        else:
            telling = self._lap(living, lap.time_to_look(options, state.day + 1))
        choosing = self._choosing(state) if state.day or by_signal else self._naming(state)
        return _DUSK_AND_DAWN + choosing + telling

    def _choosing(self, state: State) -> float:
        living, more = len(state.living), state.options.victims - 1
        match way := Way.of(self.settings, has_buttons=self.has_buttons):
            case Way.SWEEP:
                return _WAKING + (living * sweep.BEAT + 4 * more) * self.settings.pace
            case Way.DRUM:
                to_touch = lap.TO_TOUCH + (victims.TO_TOUCH_ANOTHER + 4) * more
                return _WAKING + 4 + to_touch * self.settings.pace
            case Way.LAP:
                return _WAKING + self._lap(living, lap.TO_TOUCH)
            case _:
                assert_never(way)

    def _lap(self, living: int, slot: float) -> float:
        return living * (lap.CALL + slot * self.settings.pace + lap.BLANK)

    def _naming(self, state: State) -> float:
        return _A_NAMING + len(state.living) * self._a_ballot()

    def _vote(self, before: State, after: State) -> float:
        talk = (
            self.settings.talk_seconds * (before.phase is Phase.VOTE) / (2 if before.tested else 1)
        )
        voting = len(before.living) * (self._a_ballot() + tallies.FASTEST_BALLOT)
        testing = _A_TEST + _ANOTHER_TEST * (len(after.tested) - 1) if after.tested else 0
        return talk + _A_VOTE + voting + testing

    def _a_ballot(self) -> float:
        at_the_box = sweep.BEAT * self.settings.pace if self.has_buttons else _A_BALLOT_BY_TOUCH
        return at_the_box * (1 - self.share_on_phones)

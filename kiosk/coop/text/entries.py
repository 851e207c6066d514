"""Says what Undo has taken back."""

from collections.abc import Iterator

from kiosk.coop.rules import moves
from kiosk.coop.rules.moves import Move
from kiosk.coop.rules.state import State
from kiosk.coop.text import cast
from kiosk.language.messages import _
from kiosk.voice.phrases import Line, Phrase

_OF_A_CHARACTER: dict[tuple[type, ...], Phrase] = {
    (moves.Suspect,): Phrase(_("Taken back: the suspicion on {who}.")),
    (moves.Expose,): Phrase(_("Taken back: the turning of {who}.")),
    (moves.Clear,): Phrase(_("Taken back: the test of {who}.")),
    (moves.Assign, moves.Resolve): Phrase(_("Taken back: the dice for {who}.")),
    (moves.Place, moves.GoAboard): Phrase(_("Taken back: the place of {who}.")),
}
_OTHERS: dict[tuple[type, ...], Phrase] = {
    (moves.Present,): Phrase(_("Taken back: the head count.")),
    (moves.Roll, moves.Weather): Phrase(_("Taken back: the roll.")),
    (moves.Reroll, moves.SetDie): Phrase(_("Taken back: the change to a die.")),
    (moves.Draw,): Phrase(_("Taken back: the location card.")),
    (moves.Correct,): Phrase(_("Taken back: the change to a counter.")),
    (moves.Kennel,): Phrase(_("Taken back: the kennelling.")),
    (moves.Darkness,): Phrase(_("Taken back: the lights.")),
    (moves.Escape,): Phrase(_("Taken back: the escape.")),
    (moves.Finish,): Phrase(_("Taken back: the end of the game.")),
    (moves.SameRooms,): Phrase(_("Taken back: the same rooms.")),
    (moves.Give, moves.Keep, moves.Refill, moves.DriveOff): Phrase(_("Taken back: the gear.")),
}
_GOING_ON = Phrase(_("Taken back: the last step."))


def taken_back(before: State, move: Move) -> Line:
    for kinds, phrase in _OF_A_CHARACTER.items():
        if isinstance(move, kinds):
            return phrase.line(who=cast.called(before, getattr(move, "who", before.actor)))
    others = (phrase for kinds, phrase in _OTHERS.items() if isinstance(move, kinds))
    return next(others, _GOING_ON).line()


def every_line() -> Iterator[Line]:
    for phrase in *_OF_A_CHARACTER.values(), *_OTHERS.values(), _GOING_ON:
        yield from phrase.every_line()

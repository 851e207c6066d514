"""What the party game asks and tells through the channels, for the host and for the estimate."""

from collections.abc import Sequence

from kiosk.language.messages import _
from kiosk.party.channels.plan import share_out
from kiosk.party.channels.steps import Clue, Question, Reveal, Seats
from kiosk.party.rules.roles.role import Role, Side
from kiosk.party.rules.state import State
from kiosk.party.settings import Equipment
from kiosk.party.text.roles import in_play
from kiosk.party.text.roles.role_text import Signal
from kiosk.party.views.channels import Purpose
from kiosk.voice.phrases import Line

_SIDE_AND_NEWS, _A_PARTNER, _A_FINDING, A_NUMBER = 3, 3, 3, 2  # words on a card


def ballot(state: State, present: Seats, intro: Sequence[Line] = ()) -> Question:
    title = _("Whom shall we test?") if state.day else _("A practice vote")
    return Question(Purpose.VOTE, _candidates(state, present), title, intro=intro)


def victims(state: State, equipment: Equipment) -> Question:
    """Asks by night, without its secrets.

    Everyone is asked if a role names someone; or on the first night, unless the first infected
    can be told in a moment that they are.
    """
    night, seats = state.day + 1, equipment.seats
    are_told = state.day or all(c.is_instant for c in share_out(sides(state, 1), seats, equipment))
    return Question(
        Purpose.VICTIM,
        seats,
        _("Night {night}", night=night),
        most=state.options.victims,
        is_for_everyone=not are_told or any(role.names_on(night) for role in state.options.roles),
    )


def sides(
    state: State, night: int, *, is_a_repeat: bool = False, are_answered: bool = False
) -> Reveal:
    """Tells everyone what that night has left them as. A repeat tells their role again too.

    There is a number with it, until the day's Questions `are_answered`.
    """
    options, in_full = state.options, is_a_repeat or night == 1
    names = options.victims + _A_PARTNER * (options.head_start and night == 1)
    has_numbers = options.questions and not are_answered
    of_roles = (text.most_words if in_full else _A_FINDING for text in in_play(options))
    return Reveal(
        _("Night {night}", night=night),
        needs_words=bool(options.secret_roles) and in_full,
        most_words=_SIDE_AND_NEWS + names + max(of_roles, default=0) + A_NUMBER * has_numbers,
        has_numbers=has_numbers,
        is_the_first=night == 1 and not is_a_repeat,
        clues=[_clue(state, text.role, text.signal) for text in in_play(options) if text.signal],
    )


def sides_in_the_dog(round_number: int) -> Reveal:
    title = _("Round {number}", number=round_number)
    return Reveal(
        title,
        most_words=Reveal.most_words + A_NUMBER,
        has_numbers=True,
        is_the_first=round_number == 1,
    )


def _candidates(state: State, present: Seats) -> tuple[int, ...]:
    candidates = set(state.candidates)
    return tuple(seat for seat in present if seat in candidates)


def _clue(state: State, role: Role, signal: Signal) -> Clue:
    holder, finding = tuple(filter(None, [state.living_holder(role)])), role.finding(state)
    is_a_yes = finding and finding[1] is Side.INFECTED
    return Clue(*signal, yes=holder if is_a_yes else (), blank=() if finding else holder)

"""What the party game asks and tells through the channels, for the host and for the estimate."""

from collections.abc import Sequence

from kiosk.language.messages import _
from kiosk.party.channels.plan import share_out
from kiosk.party.channels.steps import Clue, Question, Reveal, Seats
from kiosk.party.rules.roles.role import Role, Side
from kiosk.party.rules.state import State
from kiosk.party.settings import Equipment
from kiosk.party.text import lines
from kiosk.party.text.roles import in_play
from kiosk.party.views.channels import Purpose
from kiosk.voice.phrases import Line


def ballot(state: State, present: Seats, intro: Sequence[Line] = ()) -> Question:
    title = _("Whom shall we test?") if state.day else _("A practice vote")
    return Question(Purpose.VOTE, _candidates(state, present), title, intro=intro)


def naming(state: State, present: Seats) -> Question:
    """Asks at dusk for a first victim, or for whoever a role acts on."""
    usual = _("Everyone secretly names a victim. Only the choice of the infected counts.")
    on_night_one = (text.first_naming[0] for text in in_play(state.options) if text.first_naming)
    why = lines.WHY_NAME if state.day else next(on_night_one, usual)
    return Question(Purpose.NAMING, _candidates(state, present), _("Name someone"), why)


def victims(state: State, present: Seats) -> Question:
    title, most = _("Night {night}", night=state.day + 1), state.options.victims
    return Question(Purpose.VICTIM, tuple(present), title, most=most, infected=state.infected)


def sides(state: State, night: int, *, is_a_repeat: bool = False) -> Reveal:
    """Tells everyone what that night has left them as. A repeat tells their role again too."""
    options = state.options
    return Reveal(
        _("Night {night}", night=night),
        needs_words=bool(options.secret_roles) and (is_a_repeat or night == 1),
        is_wordy=options.victims > 1 or options.head_start or bool(options.roles),
        has_new_roles=bool(options.roles) and night == 1,
        is_the_first=night == 1 and not is_a_repeat,
        clues=[
            Clue(*t.signal, _finds_infection(state, t.role)) for t in in_play(options) if t.signal
        ],
    )


def chooses_at_dusk(state: State, equipment: Equipment) -> bool:
    """True if everyone names a victim before the first night, since sides can't be told twice."""
    if state.day:
        return False
    return not all(c.is_instant for c in share_out(sides(state, 1), equipment.seats, equipment))


def _candidates(state: State, present: Seats) -> tuple[int, ...]:
    candidates = set(state.candidates)
    return tuple(seat for seat in present if seat in candidates)


def _finds_infection(state: State, role: Role) -> Seats:
    holder, finding = state.living_holder(role), role.finding(state)
    return [holder] if holder and finding and finding[1] is Side.INFECTED else []

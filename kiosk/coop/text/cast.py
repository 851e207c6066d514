"""What each character is called, and how they are shown."""

from kiosk import names
from kiosk.coop import labels
from kiosk.coop.rules.state import State
from kiosk.coop.views import Figure, Track
from kiosk.language.messages import Language, Message, _
from kiosk.voice.phrases import Name


def name(state: State, who: int) -> str:
    return _given_name(state, who) or labels.CREW[who]


def called(state: State, *characters: int) -> list[Name]:
    return [Name(name(state, who), _spoken(state, who)) for who in characters]


def figure(state: State, who: int) -> Figure:
    one = state.character(who)
    is_stale = bool(one.tested_in) and not one.is_cleared
    has_a_portrait = not state.is_companion
    return Figure(
        who, name(state, who), _initial(state, who), has_a_portrait, one.tested_in, is_stale
    )


def figures(state: State) -> tuple[Figure, ...]:
    return tuple(figure(state, who) for who in range(1, len(state.crew) + 1))


def _given_name(state: State, who: int) -> str:
    return state.names[who - 1] if state.names else ""


def _spoken(state: State, who: int) -> str:
    if not (given := _given_name(state, who)):
        return labels.CREW[who]
    return names.spoken(given) or _("Character {number}", number=who)


def _initial(state: State, who: int) -> str:
    """Returns their initial; or two letters, if another's name starts with the same one."""
    if not (given := _given_name(state, who)):
        return labels.INITIALS[who]
    others = [name(state, other) for other in range(1, len(state.crew) + 1) if other != who]

    def render(language: Language) -> str:
        is_shared = any(language.words(other)[:1].upper() == given[:1].upper() for other in others)
        return given[: 1 + is_shared].capitalize()

    return Message(render)


def track(state: State) -> Track:
    numbers = state.numbers
    cubes = tuple((who, state.character(who).cube) for who in state.living)
    strength = state.strength if state.exposed else None
    spaces = numbers.green, numbers.yellow
    threat = state.threat - state.is_threat_held  # the table is told that it stays where it was
    return Track(numbers.track_end, threat, cubes, *spaces, strength, figures(state))

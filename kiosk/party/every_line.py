"""Lists all that the party game can say, for the voice to render and for the owner to record."""

from collections.abc import Iterator, Sequence
from inspect import getmodule
from types import ModuleType

from kiosk.party.channels.phones import by_day
from kiosk.party.channels.plan import CHANNELS
from kiosk.party.recap import lines as recap_lines
from kiosk.party.text import dog, flavour, lines, radio
from kiosk.party.text.quiz import lines as quiz_lines
from kiosk.party.text.quiz.sets import SETS
from kiosk.party.text.roles import ROLES
from kiosk.voice.phrases import Line, phrases_in


def every_line(numbers: Sequence[int]) -> Iterator[Line]:
    """Yields each line of the party game, with each of these numbers. The commonest come first."""
    roles = map(getmodule, ROLES.values())
    return _lines_in(numbers, *_at_any_table(), flavour, *roles, radio, quiz_lines, recap_lines)


def lines_of_the_dog(numbers: Sequence[int]) -> Iterator[Line]:
    return _lines_in(numbers, dog, quiz_lines, *_at_any_table())


def every_question() -> Iterator[Line]:
    """Yields those of Questions, which are too many to be rendered ahead."""
    sets = quiz_lines.FOR_PRACTICE, *SETS.values()
    return (one.line(number) for one in sets for number in (1, 2, 3))


def _at_any_table() -> list[ModuleType | None]:
    return [lines, *map(getmodule, CHANNELS), by_day]


def _lines_in(numbers: Sequence[int], *modules: ModuleType | None) -> Iterator[Line]:
    for phrase in dict.fromkeys(phrases_in(*modules)):
        yield from phrase.every_line(numbers)

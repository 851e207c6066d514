"""Lists all that the party game can say, for the voice to render and for the owner to record."""

from collections.abc import Iterator, Sequence
from inspect import getmodule

from kiosk.party.channels.phones import by_day
from kiosk.party.channels.plan import CHANNELS
from kiosk.party.recap import lines as recap_lines
from kiosk.party.text import flavour, lines, radio
from kiosk.party.text.roles import ROLES
from kiosk.voice.phrases import Line, phrases_in


def every_line(numbers: Sequence[int]) -> Iterator[Line]:
    """Yields each line with each of these numbers. Those that every game needs come first."""
    channels, roles = map(getmodule, CHANNELS), map(getmodule, ROLES.values())
    modules = lines, *channels, by_day, flavour, *roles, radio, recap_lines
    for phrase in dict.fromkeys(phrases_in(*modules)):
        yield from phrase.every_line(numbers)

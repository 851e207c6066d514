"""Every clip that the box's lines are made of, which an owner can record or render ahead."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from kiosk.engine import interruptions, recap
from kiosk.engine.spec import CUT_SHORT, Games
from kiosk.language.messages import ENGLISH, Language
from kiosk.language.on_offer import Languages
from kiosk.menus import respell, self_check, settings
from kiosk.voice import own_recordings
from kiosk.voice.phrases import Line, phrases_in
from sounds import recordings

USUAL_NUMBERS = range(13)

_OF_THE_BOX = (
    *phrases_in(recap),
    *(CUT_SHORT, respell.CANNOT_SAY, settings.SOUND_CHECK),
    *(*interruptions.PHRASES, *self_check.PHRASES),
)


def every_line(games: Games, numbers: Sequence[int] = USUAL_NUMBERS) -> Iterator[Line]:
    """In about the order that they are needed. Those with a number come once for each of these."""
    for phrase in _OF_THE_BOX:
        yield from phrase.every_line(numbers)
    for code in games.values():
        yield from code.every_line(numbers)


def every_part(
    games: Games, numbers: Sequence[int] = USUAL_NUMBERS, language: Language = ENGLISH
) -> list[str]:
    return list(dict.fromkeys(parts_in_turn(games, language, numbers)))


def parts_in_turn(
    games: Games, language: Language, numbers: Sequence[int] = USUAL_NUMBERS
) -> Iterator[str]:
    """Makes each only as it is asked for. Some come more than once."""
    return (part for line in every_line(games, numbers) for part in line.parts(language))


def check_own(folder: Path, games: Games, languages: Languages) -> own_recordings.Checked:
    """The owner's catalogues, and their recordings, which may be in any language."""

    def parts() -> Iterator[str]:
        for language in languages.every():
            yield from every_part(games, range(games.most_players + 1), language)

    problems, retired = own_recordings.check(folder, parts() if recordings.find(folder) else ())
    return own_recordings.Checked([*languages.problems(), *problems], retired)

"""Tells the story of a game that is over, a page at a time. Each game writes its own pages."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kiosk.engine.narrator import BREATH
from kiosk.engine.sound import Sound
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, Flip, Touch
from kiosk.engine.views import RecapPage, View
from kiosk.language.messages import _
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line, Phrase

WHAT_NEXT = Phrase(_("That is the whole story. Shall we play again?"))
MORE_TO_TELL = Phrase(_("For the whole story, touch Recap. Shall we play again?"))
PICTURE_ON_PHONES = Phrase(
    _("Your phones have the story as a picture. If you want it, save it before we go on.")
)

TO_SHOUT = 4.0
TO_TAKE_IT_IN = 2.0
TO_GLANCE = 1.0  # at a page of a recap that was cut short
AFTER_A_SOUND = 0.7
LONGEST_UNASKED = 90.0  # from the first page to the end of the closing line

_MOST_PAGES_THAT_MIGHT_FIT = 20  # so that a long story isn't rendered only to be measured
_LOOK_AGAIN = 0.2  # at whether the voice is ready


@dataclass(frozen=True)
class Gist:
    """What a page says in a recap that is cut short. It must make sense without the others."""

    rank: int  # the lowest is the first to be given time
    lines: Sequence[Line]


@dataclass(frozen=True)
class Chapter:
    view: RecapPage
    lines: Sequence[Line]
    effect: Effect | None = None
    gist: Gist | None = None


async def linger_or_recap(
    table: Table,
    ending: View,
    chapters: Sequence[Chapter],
    touch: Touch | None = None,
) -> Touch:
    """Tells the recap, unless a key is touched first. Returns the touch that leaves the ending.

    If any page has a gist, a recap that nobody asked for is cut to `LONGEST_UNASKED`.
    Phones that have been given the story's picture show it once the recap can't be spoilt.
    """
    has_gists = any(chapter.gist for chapter in chapters)
    if not touch and has_gists:
        touch = await _linger_until_ready(table, ending, chapters)
    elif not touch:
        touch = await table.ask_briefly(ending, linger=TO_SHOUT)
    if touch and touch is not Act.RECAP:
        return touch
    offer = [PICTURE_ON_PHONES.line()] if table.phones.online else []
    if has_gists and not touch and not _fits_whole(table.sound, chapters):
        await tell_recap(table, _cut_short(table.sound, chapters), TO_GLANCE)
        said, said_later = [MORE_TO_TELL.line(), *offer], [WHAT_NEXT.line()]
    else:
        await tell_recap(table, chapters)
        said, said_later = [WHAT_NEXT.line(), *offer], []
    with table.phones.showing_the_picture():
        while (touch := await table.ask(ending, *said)) is Act.RECAP:
            await tell_recap(table, chapters)
            said, said_later = said_later, []
    return touch


async def tell_recap(
    table: Table, chapters: Sequence[Chapter], linger: float = TO_TAKE_IT_IN
) -> None:
    lines = [*(line for chapter in chapters for line in chapter.lines), WHAT_NEXT.line()]
    table.sound.render_ahead(lambda: lines)
    page = 1
    while page <= len(chapters):
        chapter = chapters[page - 1]
        view, touch = replace(chapter.view, page=page, pages=len(chapters)), None
        if chapter.effect:
            table.sound.play(chapter.effect)
            touch = await table.ask_briefly(view, linger=AFTER_A_SOUND)
        touch = touch or await table.ask_briefly(view, *chapter.lines, linger=linger)
        if touch is Act.DONE:
            return
        page = max(page + (touch.pages if isinstance(touch, Flip) else 1), 1)


async def _linger_until_ready(
    table: Table, ending: View, chapters: Sequence[Chapter]
) -> Touch | None:
    """Keeps the ending on show until the recap's lines are rendered.

    A line can be measured only once it is rendered. The ending's keys work meanwhile.
    """
    lines = [line for chapter in chapters if chapter.gist for line in chapter.gist.lines]
    if len(chapters) <= _MOST_PAGES_THAT_MIGHT_FIT:
        lines += [line for chapter in chapters for line in chapter.lines]
    lines += [MORE_TO_TELL.line(), WHAT_NEXT.line()]
    table.sound.render_ahead(lambda: lines)
    preparing = asyncio.create_task(table.sound.prepare(lines))
    try:
        touch = await table.ask_briefly(ending, linger=TO_SHOUT)
        while not touch and not preparing.done():
            touch = await table.ask_briefly(ending, linger=_LOOK_AGAIN)
        if not touch:
            preparing.result()
        return touch
    finally:
        preparing.cancel()


def _fits_whole(sound: Sound, chapters: Sequence[Chapter]) -> bool:
    if len(chapters) > _MOST_PAGES_THAT_MIGHT_FIT:
        return False
    pages = sum(_length(sound, chapter) + TO_TAKE_IT_IN for chapter in chapters)
    return pages + sound.length(WHAT_NEXT.line()) <= LONGEST_UNASKED


def _cut_short(sound: Sound, chapters: Sequence[Chapter]) -> list[Chapter]:
    """Returns the best gists that there is time for, in the order of the story."""
    left = LONGEST_UNASKED - sound.length(MORE_TO_TELL.line())
    gists = [(page, chapter.gist) for page, chapter in enumerate(chapters) if chapter.gist]
    kept = {}
    for page, gist in sorted(gists, key=lambda pair: pair[1].rank):
        chapter = replace(chapters[page], lines=gist.lines)
        if (seconds := _length(sound, chapter) + TO_GLANCE) <= left:
            kept[page] = chapter
            left -= seconds
    return [kept[page] for page in sorted(kept)]


def _length(sound: Sound, chapter: Chapter) -> float:
    spoken = sum(sound.length(line) + BREATH for line in chapter.lines)
    return spoken + (AFTER_A_SOUND if chapter.effect else 0)

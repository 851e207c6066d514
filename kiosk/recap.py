"""Tells the story of a game that is over, a page at a time. Each game writes its own pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kiosk.speech import Line
from kiosk.table import Effect, Table
from kiosk.views import Act, RecapPage

TO_TAKE_IT_IN = 2.0
AFTER_A_SOUND = 0.7


@dataclass(frozen=True)
class Chapter:
    view: RecapPage
    lines: Sequence[Line]
    effect: Effect | None = None


async def tell_recap(table: Table, chapters: Sequence[Chapter]) -> None:
    table.render_ahead(p for chapter in chapters for line in chapter.lines for p in line.parts)
    page = 1
    while page <= len(chapters):
        chapter = chapters[page - 1]
        view, touch = replace(chapter.view, page=page, pages=len(chapters)), None
        if chapter.effect:
            table.play(chapter.effect)
            touch = await table.present(view, linger=AFTER_A_SOUND)
        touch = touch or await table.present(view, *chapter.lines, linger=TO_TAKE_IT_IN)
        if touch and touch.act is Act.DONE:
            return
        page = max(page + (touch.number if touch else 1), 1)

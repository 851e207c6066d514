"""Draws the picture of the story that is on offer, once for each language that asks."""

import asyncio
from collections.abc import Callable

from kiosk.engine.story import Story
from kiosk.language.messages import Language


class Pictures:
    def __init__(self, story_named: Callable[[str], Story | None]) -> None:
        self._story_named = story_named
        self._name = ""
        self._drawn: dict[str, bytes] = {}  # by language
        self._turn = asyncio.Lock()

    async def png(self, name: str, language: Language) -> bytes | None:
        if not (story := self._story_named(name)):
            return None
        async with self._turn:
            if name != self._name:
                self._name, self._drawn = name, {}
            if language.code not in self._drawn:
                self._drawn[language.code] = await asyncio.to_thread(_draw, story, language)
            return self._drawn[language.code]


def _draw(story: Story, language: Language) -> bytes:
    from kiosk.screens.picture import draw_story  # Pillow is not needed until a game has ended

    return draw_story(story, language)

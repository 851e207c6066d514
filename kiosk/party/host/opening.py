"""The story and the rules, before the first night. A touch skips them."""

from kiosk.party import lines
from kiosk.party.host.party import Party
from kiosk.party.views import Story
from kiosk.table import Effect


async def opening(party: Party) -> None:
    table = party.table
    with table.ambience(Effect.WIND, party.settings.wind / 2):
        for page, (headline, phrase) in enumerate(lines.STORY.items(), 1):
            table.show(Story(party.ring(), headline, page, len(lines.STORY)))
            if await table.offer(party.line(phrase)):
                return

"""Fills a speech cache with the lines that need no name. The installer runs this."""

import asyncio
import sys
from pathlib import Path

from kiosk.coop import lines as coop
from kiosk.party import lines as party
from sounds.clip import SoundError
from sounds.voice import Voice

_USUAL_NUMBERS = range(13)


async def warm(cache: Path) -> None:
    voice = Voice(cache)
    party_parts = (part for phrase in party.every_phrase() for part in phrase.parts(_USUAL_NUMBERS))
    try:
        for part in dict.fromkeys([*party_parts, *coop.every_part()]):
            await voice.render_ahead(part)
    except SoundError as error:
        sys.exit(str(error))
    finally:
        await voice.close()


if __name__ == "__main__":
    asyncio.run(warm(Path(sys.argv[1])))

"""`python -m tests.pictures.phones FILE` draws the manual's picture of the page."""

import asyncio
import sys
from dataclasses import replace

from PIL import Image

from kiosk.engine.phone_views import Card
from tests.phones.browser import Phone, chromium
from tests.phones.scripted import BALLOT, NIGHT, SEATED, scripted_box

SIZE = (320, 568)
GAP = 14
SURROUND = "#2f5070"
COLOURS = 96


async def screens():
    async with chromium() as browser, scripted_box() as box:
        box.remembered = ["Ann", "Di", "Flo", "Gus"]
        phone = await Phone.new(browser, SIZE, 2)
        await phone.open(box.url)
        await phone.key("Ann").wait_for()
        yield await phone.picture()
        await phone.tap("Ann")
        await phone.sees(SEATED.title)
        with box.phones.asking(box.now() + 15):
            card = Card(True, "INFECTED", ("Touch your victim.", "Allies chose: Flo", "Allies: Cy"))
            box.show(replace(NIGHT, card=card))
            await phone.tap("Flo")
            yield await phone.picture()
            async with phone.thumb():
                yield await phone.picture()
        with box.phones.asking(box.now() + 15):
            box.show(BALLOT)
            await phone.tap("Gus")
            yield await phone.picture()


async def main(path):
    pictures = [picture async for picture in screens()]
    step = SIZE[0] + GAP
    sheet = Image.new("RGB", (len(pictures) * step + GAP, SIZE[1] + 2 * GAP), SURROUND)
    for place, picture in enumerate(pictures):
        sheet.paste(picture.reduce(2), (GAP + place * step, GAP))
    sheet.quantize(COLOURS, Image.Quantize.FASTOCTREE).save(path, optimize=True)


if __name__ == "__main__":
    asyncio.run(main(sys.argv[1]))

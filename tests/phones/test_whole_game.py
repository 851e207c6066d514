"""Four real pages, and one seat with no phone, play a whole game against the real box.

The test moves the box's clock and each page's, so a slow machine can't make anyone late.
"""

import asyncio
import json
import signal
from contextlib import closing
from urllib.parse import urlsplit

import zxingcpp
from PIL import Image
from playwright.async_api import expect

from kiosk.phones.page.words import WORDS
from kiosk.storage.store import Store
from tests.phones.browser import PATIENCE, Phone, chromium, until
from tests.phones.held_box import NAMES, held_box

ED = 1
ANN, BO, CY, DI = ON_PHONES = (2, 3, 4, 5)


class Table:
    """The guests who have phones. They know only what their pages show."""

    def __init__(self):
        self.box = None
        self.phones = {}
        self.out, self.offline, self.infected = set(), set(), set()
        self.votes, self.night_picks = [], {}

    @property
    def playing(self):
        return [seat for seat in self.phones if seat not in self.out | self.offline]

    async def reach(self, stop):
        self.box.tell("go")
        assert await self.box.next_stop() == stop

    async def each(self, answer, seats=None):
        """Returns once the box has had every answer."""
        seats = seats or self.playing
        expected = self.box.answers + len(seats)
        await asyncio.gather(*(answer(seat, self.phones[seat]) for seat in seats))
        await until(lambda: self.box.answers == expected)

    async def join(self, browser, url):
        for seat in ON_PHONES:
            phone = self.phones[seat] = await Phone.new(browser)
            await phone.context.clock.install(time=0)
            await phone.context.clock.pause_at(3600)
            await phone.open(url)
            await phone.join(NAMES[seat - 1])
            await phone.sees(f"Seat {seat}")

    async def cast(self, ballots, key):
        async def cast(seat, phone):
            await phone.tap(NAMES[ballots[seat] - 1])
            await phone.tap(key)

        await self.each(cast, list(ballots))

    async def choose(self):
        async def touch(seat, phone):
            task = "Touch your victim." if seat in self.infected else "Touch a suspect."
            await expect(phone.page.get_by_text(task)).to_be_visible()
            name = phone.page.locator("#choices button:not(.marked)").last
            self.night_picks[seat] = NAMES.index((await name.inner_text()).strip()) + 1
            await name.tap()

        await self.each(touch)

    async def look(self, seat, phone):
        async with phone.thumb():
            if await phone.page.locator("#card-title").inner_text() == "INFECTED":
                self.infected.add(seat)

    async def vote_for(self, accused):
        """All are agreed but one, who names another while that can't make a tie."""
        await self.each(lambda seat, phone: phone.page.get_by_role("switch").tap())
        await self.reach("vote")
        ballots = dict.fromkeys(self.playing, accused)
        if not self.out:
            ballots[ANN] = next(seat for seat in (BO, CY) if seat != accused)
        await self.cast(ballots, "Cast")
        self.votes.append(ballots)


async def comes_back(phone):
    async with asyncio.timeout(PATIENCE):
        while not await phone.page.locator("#seat").is_visible():
            await phone.context.clock.run_for(250)
            await asyncio.sleep(0.05)


async def scan(box, path):
    box.tell(f"picture {path}")
    await until(lambda: box.pictures)
    (code,) = zxingcpp.read_barcodes(Image.open(path))
    return code.text


def moves(data, kind):
    with closing(Store(data)) as store:
        return [move for move in map(json.loads, store.game().lines[1:]) if move["move"] == kind]


def of_phones(choices):
    return {int(seat): named for seat, named in choices.items() if int(seat) in ON_PHONES}


async def test_a_game_outlasts_a_reload_a_second_tab_a_lost_phone_and_a_kill(display, tmp_path):
    table, data = Table(), tmp_path / "data"
    phones = table.phones
    async with chromium() as browser:
        async with held_box(data, display) as table.box:
            assert await table.box.next_stop() == "invitation"
            url = await scan(table.box, tmp_path / "box.png")
            await table.join(browser, url)

            await table.reach("naming")
            await phones[ANN].page.reload()
            await table.cast({ANN: BO, BO: CY, CY: DI, DI: ANN}, "Done")
            await table.reach("dusk")
            await table.reach("look")
            older = phones[BO].page
            await phones[BO].open(url)
            await expect(older.get_by_text(WORDS["replaced"])).to_be_visible()
            await older.close()
            await table.each(table.look)

            await table.reach("talk")
            await table.reach("vote")
            await table.cast({ANN: DI}, "Cast")
        assert table.box.process.returncode == -signal.SIGKILL
        for phone in phones.values():
            await phone.sees(WORDS["reconnecting"])

        async with held_box(data, display, urlsplit(url).port) as table.box:
            assert await table.box.next_stop() == "resumed"
            await asyncio.gather(*map(comes_back, phones.values()))
            await table.reach("talk")
            await table.vote_for(min(set(ON_PHONES) - table.infected))

            await table.reach("dusk")
            table.offline.add(CY)
            await phones[CY].context.set_offline(True)
            await until(lambda: table.box.missing == [CY])
            await table.reach("choose")
            await table.choose()
            await table.reach("look")
            await table.each(table.look)
            await phones[CY].context.set_offline(False)
            await comes_back(phones[CY])
            table.offline.clear()

            await table.reach("talk")
            await table.each(table.look, [CY])
            for accused in [*sorted(table.infected), ED][:3]:  # after two nights there are three
                if table.out:
                    await table.reach("talk")
                await table.vote_for(accused)
                table.out.add(accused)
            await table.reach("ending")
            for seat, phone in phones.items():
                await phone.sees("The innocent win")
                outcome = "You have lost." if seat in table.infected else "You have won."
                await expect(phone.page.get_by_text(outcome)).to_be_visible()
                await expect(phone.page.get_by_role("log").locator("p")).to_have_count(12)

    assert [of_phones(vote["ballots"]) for vote in moves(data, "vote")] == table.votes
    assert all(str(ED) in vote["ballots"] for vote in moves(data, "vote"))
    picks = of_phones(moves(data, "infect")[1]["picks"])
    assert picks.pop(CY)  # at the box
    assert picks == table.night_picks
    assert [error for phone in phones.values() for error in phone.errors] == []

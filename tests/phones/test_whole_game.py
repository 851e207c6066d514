"""Six real pages, and one seat with no phone, play a whole game against the real box.

The test moves the box's clock, so a slow machine can't make anyone late.
"""

import asyncio
import json
import re
import signal
from base64 import b64decode
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from kiosk.phones.page.words import WORDS
from tests.phones.browser import Phone, chromium, until
from tests.phones.held_box import NAMES, held_box, moves, scan
from tests.phones.wiretap import wiretap

ED = 1
ANN, BO, CY, *_ = ON_PHONES = (2, 3, 4, 5, 6, 7)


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

    async def each(self, answer, field, seats=None):
        """Returns once the box has had an answer with that field from each."""
        seats, self.box.answers = seats or self.playing, []
        await asyncio.gather(*(answer(seat, self.phones[seat]) for seat in seats))
        await until(lambda: sum(bool(one[field]) for one in self.box.answers) >= len(seats))

    async def join(self, browser, url):
        for seat in ON_PHONES:
            phone = self.phones[seat] = await Phone.new(browser)
            await phone.open(url)
            await phone.join(NAMES[seat - 1])
            await phone.sees(f"Seat {seat}")

    async def hide(self, is_hidden):
        await asyncio.gather(*(phone.set_hidden(is_hidden) for phone in self.phones.values()))

    async def cast(self, ballots):
        async def cast(seat, phone):
            await phone.tap(NAMES[ballots[seat] - 1])
            await phone.tap("Cast")

        await self.each(cast, "is_cast", list(ballots))

    async def choose(self):
        async def touch(seat, phone):
            await expect(phone.page.locator("#choices")).to_be_visible()
            async with phone.thumb():
                card = await phone.page.locator("#card").inner_text()
            assert ("Touch your victim." in card) == ("INFECTED" in card)
            pick = next(s for s in ON_PHONES[::-1] if s != seat and NAMES[s - 1] not in card)
            self.night_picks[seat] = pick
            await phone.tap(NAMES[pick - 1])

        await self.each(touch, "picks")

    async def look(self, seats=None):
        async def look(seat, phone):
            await expect(phone.page.locator("#choices")).to_be_hidden()
            async with phone.thumb():
                await phone.context.clock.run_for(500)
                if await phone.page.locator("#card-title").inner_text() == "INFECTED":
                    self.infected.add(seat)

        await self.each(look, "has_looked", seats)

    async def be_ready(self):
        async def touch(seat, phone):
            await phone.settle(switch := phone.page.get_by_role("switch"))
            await switch.tap()

        await self.each(touch, "is_on")

    async def vote_for(self, accused):
        """All are agreed but one, who names another while that can't make a tie."""
        ballots = dict.fromkeys(self.playing, accused)
        if not self.out:
            ballots[ANN] = next(seat for seat in (BO, CY) if seat != accused)
        await self.cast(ballots)
        self.votes.append(ballots)


async def comes_back(phone):
    await expect(phone.page.locator("#seat")).to_be_visible()


def of_phones(choices):
    return {int(seat): named for seat, named in choices.items() if int(seat) in ON_PHONES}


async def play_until_the_first_vote(table, browser, url):
    phones = table.phones
    await table.join(browser, url)
    await table.reach("dusk")
    await table.reach("choose")
    await phones[ANN].page.reload()
    await table.choose()
    await table.reach("look")
    older = phones[BO].page
    await phones[BO].open(url)
    await expect(older.get_by_text(WORDS["replaced"])).to_be_visible()
    await older.close()
    await table.look()
    await table.reach("talk")
    await table.reach("vote")
    await table.cast({ANN: CY})


async def play_to_the_end(table):
    phones = table.phones
    await table.reach("talk")
    await table.hide(True)
    await until(lambda: not table.box.online)
    await table.reach("wake")
    await table.hide(False)
    await until(lambda: len(table.box.online) == len(ON_PHONES))
    assert await table.box.next_stop() == "vote"
    table.box.tell("go")
    await table.vote_for(min(set(ON_PHONES) - table.infected))

    await table.reach("dusk")
    table.offline.add(CY)
    await phones[CY].context.set_offline(True)
    await until(lambda: CY not in table.box.online)
    await table.reach("choose")
    table.night_picks.clear()
    await table.choose()
    await table.reach("look")
    await table.look()
    await phones[CY].context.set_offline(False)
    await comes_back(phones[CY])
    table.offline.clear()

    await table.reach("talk")
    await table.look([CY])
    for accused in [*sorted(table.infected), ED][:3]:  # after two nights there are three
        if table.out:
            await table.reach("talk")
        await table.be_ready()
        await table.reach("vote")
        await table.vote_for(accused)
        table.out.add(accused)
    await table.reach("ending")


@pytest.mark.slow
async def test_a_game_outlasts_locks_losses_and_a_kill_and_its_traffic_tells_nothing(
    display, tmp_path
):
    table, data = Table(), tmp_path / "data"
    phones = table.phones
    async with wiretap() as tap, chromium(tap.address) as browser:
        async with held_box(data, display) as table.box:
            assert await table.box.next_stop() == "invitation"
            url = await scan(table.box, tmp_path / "box.png")
            tap.box_port = urlsplit(url).port
            await play_until_the_first_vote(table, browser, url)
        assert table.box.process.returncode == -signal.SIGKILL
        for phone in phones.values():
            await phone.sees(WORDS["reconnecting"])

        async with held_box(data, display, tap.box_port) as table.box:
            assert await table.box.next_stop() == "resumed"
            await asyncio.gather(*map(comes_back, phones.values()))
            await play_to_the_end(table)
            for seat, phone in phones.items():
                await phone.sees("The innocent win")
                outcome = "You have lost." if seat in table.infected else "You have won."
                await expect(phone.page.get_by_text(outcome)).to_be_visible()
        tokens = [json.loads(await p.page.evaluate("localStorage.token")) for p in phones.values()]

    assert [of_phones(vote["ballots"]) for vote in moves(data, "vote")] == table.votes
    assert all(str(ED) in vote["ballots"] for vote in moves(data, "vote"))
    picks = of_phones(moves(data, "infect")[1]["picks"])
    assert picks.pop(CY)  # at the box
    assert picks == table.night_picks
    assert [error for phone in phones.values() for error in phone.errors] == []

    captured = b"".join(tap.streams)
    events = [b64decode(data) for data in re.findall(rb"data: ([\w+/=]+)\n", captured)]
    assert (len(events) > 500, captured.count(b"POST /line/") > 100) == (True, True)
    for secret in (*NAMES, "INFECTED", "INNOCENT", *tokens):
        assert secret.encode() not in captured + b"".join(events)

"""What a neighbour can see of the page, and what a late thumb can do to it, in a real browser."""

from dataclasses import replace
from itertools import permutations

import pytest
from PIL import ImageChops
from playwright.async_api import expect

from kiosk.engine.phone_views import Answer
from kiosk.party.host import phone_day
from kiosk.party.host.night.dark import night
from tests.party.table import OUTPOST, OUTPOST_DAWN_TWO, OUTPOST_DUSK_TWO, PartyTable
from tests.phones import pages
from tests.phones.browser import SETTLING, SMALL, until
from tests.phones.pages import drawn
from tests.phones.scripted import BALLOT, INFECTED, LOOK, NIGHT, TALK

pytestmark = pytest.mark.asyncio(loop_scope="module")

browser, box, new_phone = pages.browser, pages.box, pages.new_phone
phone, ann = pages.phone, pages.ann

MEDIC, INNOCENT, AWARE = "@Ann", "@Di", "@Hal"


@pytest.fixture(scope="module")
def moments():
    """What a real night and day of Outpost sent to three seats, at each moment that differs."""
    table = PartyTable(*OUTPOST_DUSK_TWO, seats=9, options=OUTPOST, phones=range(1, 10))
    table.seat_guests(*OUTPOST_DAWN_TWO[-3:])
    sent = {MEDIC: [], INNOCENT: [], AWARE: []}
    send = table.handsets.send
    table.handsets.send = lambda to, frame: (sent.get(to, []).append(frame.view), send(to, frame))
    table.perform(night)
    phone_day.refresh(table.party)
    different = dict.fromkeys(zip(*sent.values(), strict=True))
    assert sum(len({view.card for view in views}) == 3 for views in different) >= 4
    # Each has its owner's name, and the other names to choose from, which are no secret.
    return [
        [replace(v, name="Ann", choices=views[0].choices) for v in views] for views in different
    ]


async def stop_the_clock(phone):
    now = await phone.page.evaluate("Date.now()")
    await phone.context.clock.pause_at(now / 1000 + 5)


@pytest.mark.parametrize("locale", ["en-GB", "de", "es"])
@pytest.mark.parametrize("size", [SMALL, (390, 844), (844, 390)], ids=str)
@pytest.mark.slow
async def test_uncovered_the_two_sides_are_the_same_pixels(new_phone, box, moments, size, locale):
    ann = await new_phone(size, 1, locale)
    await ann.open(box.url)
    await ann.tap("Ann")
    await until(lambda: box.phones.online)
    for views in moments:
        pictures = []
        with box.phones.asking(is_quiet=True) as question:
            await drawn(ann, box, views[0])
            await ann.context.clock.run_for(SETTLING)
            for place, view in enumerate(views):
                for seat, name in view.choices[place:][: view.picks]:  # others for each side
                    await ann.tap(name)
                    await until(lambda: question.answers.get(1, Answer()).picks[-1:] == (seat,))  # noqa: B023
                await drawn(ann, box, view)
                pictures.append(await ann.picture())
        assert not any(ImageChops.difference(pictures[0], other).getbbox() for other in pictures)


async def test_a_card_is_small_and_the_same_size_whatever_is_on_it(ann, box, moments):
    places = set()
    box.rest(LOOK)
    async with ann.thumb():
        for view in (view for views in moments for view in views if view.card):
            box.rest(replace(LOOK, card=view.card))
            lines = ann.page.locator("#card-lines")
            await expect(lines.locator("p")).to_have_text(list(map(str, view.card.lines)))
            assert await lines.evaluate("all => all.scrollHeight <= all.clientHeight")
            places.add(tuple((await ann.page.locator("#card").bounding_box()).values()))
    [(_left, _top, width, height)] = places
    assert (width <= 240, height <= 150) == (True, True)


async def places_of_the_keys(phone):
    keys = await phone.page.locator("#seat button.key:visible").all()
    boxes = [await key.bounding_box() for key in keys]
    return [(one["x"] + one["width"] / 2, one["y"] + one["height"] / 2) for one in boxes]


@pytest.mark.parametrize(
    ("before", "after"), list(permutations([TALK, BALLOT, NIGHT], 2)), ids=lambda v: v.title
)
@pytest.mark.slow
async def test_a_late_tap_uncovers_nothing_and_casts_nothing(ann, box, before, after):
    after, clock = replace(after, card=after.card and INFECTED), ann.context.clock
    await stop_the_clock(ann)
    with box.phones.asking():
        await drawn(ann, box, before)
        await clock.run_for(SETTLING)
        places = await places_of_the_keys(ann)
    with box.phones.asking() as question:
        await drawn(ann, box, after)
        places += await places_of_the_keys(ann)
        for _hundred_ms in range(0, 2000, 200):
            await clock.run_for(100)
            for place in places:
                await ann.touch("Start", place)
                await ann.touch("End")
            await ann.touch("Start", places[-1])  # and one that lingers, on the bottom key
            await clock.run_for(100)
            assert "INFECTED" not in await ann.page.content()
            await ann.touch("End")
        await clock.run_for(1000)
        await drawn(ann, box, after)
        assert not question.answers
        await expect(ann.page.get_by_role("button", pressed=True)).to_have_count(0)


async def test_a_thumb_that_came_down_before_the_cover_had_settled_never_opens_it(ann, box):
    await stop_the_clock(ann)
    with box.phones.asking():
        await drawn(ann, box, replace(LOOK, card=INFECTED))
        await ann.touch("Start", *await places_of_the_keys(ann))
        await ann.context.clock.run_for(2 * SETTLING)
        assert "INFECTED" not in await ann.page.content()


async def test_in_the_dark_a_phone_sends_on_each_tick_and_never_at_a_touch(ann, box):
    await stop_the_clock(ann)
    await ann.page.evaluate(
        """() => {
            window.posts = [];
            const post = fetch;
            window.fetch = (url, request) => {
                posts.push([Math.round(performance.now()) % 500, request.body.length]);
                return post(url, request);
            };
        }"""
    )
    with box.phones.asking(is_quiet=True) as question:
        await drawn(ann, box, NIGHT)
        await ann.context.clock.run_for(SETTLING)
        await ann.page.evaluate("posts.length = 0")
        for _seat, name in NIGHT.choices:
            await ann.context.clock.run_for(330)
            await ann.tap(name)
        while question.answers.get(1, Answer()).picks != (NIGHT.choices[-1].seat,):
            await ann.context.clock.run_for(500)
    posts = await ann.page.evaluate("posts")
    assert len(posts) >= 3
    assert len(set(map(tuple, posts))) == 1

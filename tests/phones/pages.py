"""Fixtures for the tests of the page."""

import pytest_asyncio
from playwright.async_api import expect

from tests.phones.browser import SMALL, Phone, chromium
from tests.phones.scripted import SEATED, scripted_box

fixture = pytest_asyncio.fixture(loop_scope="module")


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with chromium() as browser:
        yield browser


@fixture
async def box():
    async with scripted_box() as box:
        yield box


@fixture
async def new_phone(browser, box):
    """Every test also shows that the console has no error, and so no breach of the CSP."""
    phones = []

    async def new(*screen):
        phones.append(await Phone.new(browser, *screen))
        return phones[-1]

    yield new
    for phone in phones:
        await phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []


@fixture
async def phone(new_phone):
    return await new_phone(SMALL)


@fixture
async def ann(phone, box):
    return await seated(phone, box)


async def seated(phone, box):
    await phone.open(box.url)
    await phone.tap("Ann")
    await phone.sees(SEATED.title)
    return phone


async def drawn(phone, box, view):
    """Shows a view of the question, and waits until the page has taken it."""
    box.show(view)
    box.phones.caption("Wait.")
    latest = phone.page.locator("#captions p").last
    await expect(latest).to_have_text("Wait.")
    box.phones.caption("Now.")
    await expect(latest).to_have_text("Now.")

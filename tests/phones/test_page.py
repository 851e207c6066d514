"""The page in a real browser, against the real server, with views that each test scripts."""

import asyncio
import re
from dataclasses import replace

import numpy
import pytest
import pytest_asyncio
from playwright.async_api import expect

from kiosk.engine.emblems import emblem_of
from kiosk.engine.phone_views import Answer, Card, Listing
from kiosk.language.messages import ENGLISH, _
from kiosk.language.on_offer import Languages
from kiosk.phones.page import files
from kiosk.phones.page.words import WORDS
from kiosk.phones.server.websocket import PhoneSocket
from tests.phones.browser import SMALL, USUAL, Phone, chromium, light, until
from tests.phones.scripted import (
    BALLOT,
    INFECTED,
    INNOCENT,
    LOOK,
    NIGHT,
    SEATED,
    TALK,
    TALLY,
    choices,
    scripted_box,
    with_secret,
)

pytestmark = pytest.mark.asyncio(loop_scope="module")
fixture = pytest_asyncio.fixture(loop_scope="module")

MARKUP = "<img src=x>"
SIXTY = choices([f"{'W' * 14}{number:02}" for number in range(60)])
WORDY = Card(True, "INFECTED", "You guard one name each dusk. Newly infected: Bo, Cy, Di. " * 4)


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


async def set_hidden(phone, is_hidden):
    """Headless Chromium never hides a page, so this is what a locked phone would tell it."""
    await phone.page.evaluate(
        """value => {
            Object.defineProperty(document, "hidden", {value, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        is_hidden,
    )


def picked(phone):
    return phone.page.get_by_role("button", pressed=True)


# Joining


async def test_a_guest_types_the_code_and_a_name_and_is_told_of_each_slip(phone, box):
    box.seat("Cy", "another phone")
    await phone.open(box.phones.site.url)
    alert = phone.page.get_by_role("alert")
    code = phone.page.get_by_label(WORDS["ask_code"])
    await code.fill("AAAAA")
    await phone.tap("Next")
    await expect(alert).to_contain_text("That code is wrong")
    await code.fill(f"{box.code.lower()} ")
    await phone.tap("Next")
    await phone.join("cy")
    await expect(alert).to_contain_text("already taken")
    await phone.join("Di")
    await phone.sees(SEATED.title)
    assert list(box.seated) == ["Cy", "Di"]


async def test_a_phone_that_lost_its_seat_can_join_again_under_an_offered_name(ann, box):
    box.is_open_to_any_name = False
    box.seated.clear()
    box.phones.assign([])
    await expect(ann.key("Bo")).to_be_visible()
    await ann.page.reload()
    await expect(ann.key("Bo")).to_be_visible()
    await expect(ann.page.get_by_role("textbox")).to_have_count(0)
    await ann.key("Bo").evaluate("key => { key.click(); key.click() }")
    await ann.sees(SEATED.title)
    assert list(box.seated) == ["Bo"]


async def test_markup_stays_text_everywhere(phone, box):
    box.remembered = [MARKUP]
    await phone.open(box.url)
    await phone.tap(MARKUP)
    await phone.sees(SEATED.title)
    texts = dict.fromkeys(("name", "title", "detail", "cast", "abstain", "switch", "cover"), MARKUP)
    view = replace(TALK, **texts, choices=choices([MARKUP]), listings=(Listing(MARKUP, (MARKUP,)),))
    box.rest(with_secret(view, task=MARKUP, card=Card(True, MARKUP, MARKUP)))
    box.phones.caption(MARKUP)
    async with phone.thumb():
        await expect(phone.page.locator("#seat").get_by_text(MARKUP)).to_have_count(14)
        await expect(phone.page.locator("img")).to_have_count(0)


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.WebSocket",
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})",
    ],
    ids=["no sockets", "no storage"],
)
async def test_a_captive_portal_sends_the_guest_to_a_real_browser(phone, box, lack):
    await phone.context.add_init_script(lack)
    await phone.open(box.url)
    await phone.sees(WORDS["wrong_browser"])
    await expect(phone.page.get_by_text(box.url.removeprefix("http://"))).to_be_visible()


# Keeping the seat


async def test_a_reload_keeps_the_seat_and_the_cast_ballot(ann, box):
    with box.phones.asking() as question:
        box.show(BALLOT)
        await ann.tap("Bo")
        await ann.tap("Di")
        await expect(picked(ann)).to_have_text(["Di"])
        assert not question.answers
        await ann.tap("Cast")
        await expect(ann.page.get_by_text(WORDS["is_cast"])).to_be_visible()
        await ann.page.reload()
        await expect(ann.page.get_by_text(WORDS["is_cast"])).to_be_visible()
        await expect(ann.page.get_by_role("button")).to_have_count(0)
        assert question.answers == {1: Answer((4,), is_cast=True)}
    assert list(box.seated) == ["Ann"]


async def test_the_newest_tab_wins_until_the_older_takes_the_seat_back(ann, box):
    older = ann.page
    await ann.open(box.url)
    await ann.sees(SEATED.title)
    newer, ann.page = ann.page, older
    await ann.sees(WORDS["replaced"])
    await set_hidden(ann, False)
    await ann.sees(WORDS["replaced"])
    await ann.tap(WORDS["take_back"])
    await expect(newer.get_by_text(WORDS["replaced"])).to_be_visible()
    await newer.close()
    with box.phones.asking() as question:
        box.show(BALLOT)
        await ann.tap("Abstain")
        assert await until(lambda: question.answers) == {1: Answer(is_cast=True)}
    assert box.phones.online == {1}


async def test_each_name_has_its_emblem_by_day_and_none_has_one_in_the_dark(ann, box):
    emblems = ann.page.locator(".emblem circle:visible")
    with box.phones.asking():
        await drawn(ann, box, BALLOT)
        colours = [await emblem.get_attribute("fill") for emblem in await emblems.all()]
        seats = 1, *(choice.seat for choice in BALLOT.choices)
        assert colours == [f"#{emblem_of(seat).colour:06x}" for seat in seats]
        await drawn(ann, box, NIGHT)
        await expect(emblems).to_have_count(0)


async def test_offline_no_secret_stays_and_the_page_comes_back_by_itself(ann, box):
    view = replace(NIGHT, cover=LOOK.cover)
    box.rest(with_secret(view, task="Touch your victim.", marked=(3,), votes=(4,), card=INFECTED))
    async with ann.thumb():
        await ann.context.set_offline(True)
        await ann.sees(WORDS["reconnecting"])
        assert not re.search(
            'victim|INFECTED|Flo|href="#(burst|infected)', await ann.page.content()
        )
        assert (await ann.picture()).getpixel((0, 0)) == (0, 0, 0)
    await ann.context.set_offline(False)
    await ann.sees(NIGHT.title)


async def test_a_dead_socket_is_noticed_and_its_ballot_is_neither_shown_nor_sent_again(
    phone, box, monkeypatch
):
    def lose_this_and_all_that_follows(line, *_):  # as TCP never delivers past a gap
        line.send = lambda *_: None

    await phone.context.clock.install()
    ann = await seated(phone, box)
    with box.phones.asking() as question:
        box.show(BALLOT)
        await ann.tap("Bo")
        with monkeypatch.context() as dead:
            lost = []
            dead.setattr(PhoneSocket, "send", lose_this_and_all_that_follows)
            dead.setattr(box.phones, "on_picks", lambda *ballot: lost.append(ballot))
            await ann.tap("Cast")
            await until(lambda: lost)
            await expect(ann.page.get_by_text(WORDS["is_cast"])).to_have_count(0)
            await ann.context.clock.run_for(6100)
            await ann.sees(WORDS["reconnecting"])
        await ann.context.clock.run_for(6100)
        await ann.sees(BALLOT.title)
        await ann.tap("Cy")
        await ann.tap("Cast")
        assert await until(lambda: question.answers) == {1: Answer((3,), is_cast=True)}


async def test_a_locked_phone_covers_its_card_and_is_back_as_soon_as_it_is_seen(phone, box):
    await phone.context.clock.install(time=0)
    ann = await seated(phone, box)
    box.rest(TALK)
    async with ann.thumb():
        await set_hidden(ann, True)
        await expect(ann.page.locator("#card-title")).to_be_empty()
    await ann.context.clock.pause_at(3600)  # so no timer can be what brings it back
    await ann.context.set_offline(True)
    await ann.context.set_offline(False)
    await until(lambda: not box.phones.online)
    box.rest(BALLOT)
    await set_hidden(ann, False)
    await ann.sees(BALLOT.title)


async def test_a_phone_follows_its_browsers_language_until_its_owner_chooses(new_phone, box):
    ana = await new_phone(USUAL, 1, "es-MX")
    await ana.open(box.url)
    await expect(ana.page).to_have_title("La Cosa")
    await ana.tap("Ann")
    await until(lambda: box.phones.online)
    box.rest(replace(TALK, title=_("Time to vote")))
    await ana.sees("Hora de votar")
    await ana.page.get_by_label("Idioma").select_option("de")
    await ana.sees(german := Languages().get("de").words(_("Time to vote")))
    await ana.page.reload()
    await ana.sees(german)
    await expect(ana.page.locator("html")).to_have_attribute("lang", "de")
    await expect(ana.page.get_by_label("Sprache")).to_have_value("de")
    box.rest(NIGHT)
    await expect(ana.page.get_by_label("Sprache")).to_be_hidden()


# Views


async def test_the_time_left_owes_nothing_to_the_date(phone, box):
    await phone.context.clock.install(time="1982-06-25")
    ann = await seated(phone, box)
    bar = ann.page.get_by_role("progressbar", name=WORDS["time_left"])
    with box.phones.asking(box.now() + 1000):
        box.show(BALLOT)
        await expect(bar).to_have_attribute("aria-valuenow", re.compile(r"^(1000|9\d\d)$"))
        await ann.context.clock.set_system_time("2082-06-25")
        await ann.context.clock.run_for(2000)
        assert 900 < int(await bar.get_attribute("aria-valuenow")) <= 998


async def test_a_tick_undoes_no_touch_scroll_or_thumb(ann, box):
    view = with_secret(replace(NIGHT, choices=SIXTY, picks=2), marked=(SIXTY[-1].seat,))
    view = with_secret(replace(view, cover=LOOK.cover), card=INFECTED)
    scroller = ann.page.locator("#scroller")
    with box.phones.asking(is_quiet=True) as question:
        box.show(view)
        for _seat, name in SIXTY[-3:]:
            await ann.tap(name)
        await until(lambda: question.answers.get(1) == Answer((60, 61)))
        question.answers.clear()  # as in a tick that was sent before the touches arrived
        scrolled = await scroller.evaluate("list => list.scrollTop")
        async with ann.thumb():
            await drawn(ann, box, with_secret(view, votes=(61, 61)))
            await expect(ann.page.locator("#card-title")).to_have_text("INFECTED")
        assert await until(lambda: question.answers) == {1: Answer(has_looked=True)}
        await expect(picked(ann)).to_have_text([name for _, name in SIXTY[-2:]])
        await expect(picked(ann).last.locator(".pips > *")).to_have_count(2)
        assert await scroller.evaluate("list => list.scrollTop") == scrolled > 0


async def test_by_day_a_switch_toggles_a_listing_stays_open_and_a_dozen_captions_are_kept(ann, box):
    with box.phones.asking() as question:
        box.show(TALK)
        switch = ann.page.get_by_role("switch", name=TALK.switch)
        for is_on in (True, False):
            await switch.tap()
            await until(lambda is_on=is_on: question.answers.get(1) == Answer(is_on=is_on))
            await expect(switch).to_be_checked(checked=is_on)
        await ann.page.get_by_text(TALLY.title).tap()
        await drawn(ann, box, replace(TALK, listings=(Listing(TALLY.title, ("Bo: 3",)), TALLY)))
        await expect(ann.page.get_by_role("listitem")).to_have_text(list(TALLY.rows))
    for number in range(20):
        box.phones.caption(f"Line {number}")
    captions = ann.page.get_by_role("log").locator("p")
    await expect(captions).to_have_text([f"Line {number}" for number in range(8, 20)])
    await expect(captions.last).to_be_in_viewport()


async def test_a_late_ballot_says_so_and_does_not_look_cast(ann, box):
    with box.phones.asking(box.now() - 1):
        box.show(BALLOT)
        await ann.tap("Bo")
        await ann.tap("Cast")
        await expect(ann.page.get_by_role("alert")).to_have_text("That came too late.")
        await expect(ann.page.get_by_text(WORDS["is_cast"])).to_have_count(0)


async def test_a_screen_reader_gets_the_card_only_when_it_asks(ann, box):
    with box.phones.asking() as question:
        await drawn(ann, box, with_secret(LOOK, card=INFECTED))
        assert "INFECTED" not in await ann.page.content()
        await ann.key(WORDS["read_out"]).dispatch_event("click")
        await expect(ann.page.locator("[aria-live=assertive]")).to_contain_text("INFECTED")
        await expect(ann.page.locator("#card-title")).to_be_empty()
        assert await until(lambda: question.answers) == {1: Answer(has_looked=True)}
    await ann.sees(SEATED.title)
    assert "INFECTED" not in await ann.page.content()


async def test_every_screen_fits_320_pixels_and_every_control_is_large_and_named(phone, box):
    async def check():
        faults = await phone.page.evaluate(
            """() => [...document.querySelectorAll("main:not([hidden]) *:not(svg *, .unseen)")]
                .filter(element => {
                    const {left, right, width, height} = element.getBoundingClientRect();
                    const isSmall = element.matches("button, input, summary")
                        && Math.min(width, height) < 48;
                    const spills = element.scrollWidth > element.clientWidth + 1
                        && element.matches("button, #scroller");
                    return width && (isSmall || spills || left < 0 || right > 320);
                }).map(element => element.outerHTML)"""
        )
        assert faults == []
        assert await phone.page.evaluate("document.documentElement.scrollWidth") == 320
        nodes = (await phone.devtools("Accessibility.getFullAXTree"))["nodes"]
        roles = {"button", "textbox", "switch", "progressbar", "log", "DisclosureTriangle"}
        names = [node["name"]["value"] for node in nodes if node["role"]["value"] in roles]
        assert names
        assert all(names)

    box.remembered = ["Ann", *(name for _, name in SIXTY)]
    await phone.open(box.phones.site.url)
    await expect(phone.key("Next")).to_be_visible()
    await check()
    await phone.page.goto(box.url)
    await expect(phone.key("Ann")).to_be_visible()
    await check()
    await phone.tap("Ann")
    await phone.sees(SEATED.title)
    night = with_secret(replace(NIGHT, choices=SIXTY), marked=(2, 3), votes=(4,) * 29)
    for view in (TALK, replace(BALLOT, choices=SIXTY, cover=TALK.cover), night, LOOK):
        with box.phones.asking(box.now() + 60):
            await drawn(phone, box, replace(view, name=SIXTY[0].name))
            await check()
            assert await phone.page.evaluate("document.documentElement.scrollHeight") == SMALL[1]


async def test_the_page_is_light_silent_and_needs_nothing_that_plain_http_lacks(ann, box):
    served = await asyncio.to_thread(files.read, [ENGLISH])
    assert sum(len(file.body) for file in served.values()) < 150_000
    fonts = await ann.page.evaluate("document.fonts.ready.then(all => [...all].map(f => f.status))")
    assert fonts == ["loaded", "loaded"]
    code = b"".join(file.body for name, file in served.items() if name.endswith(".js")).decode()
    assert not re.search(
        r"navigator\.(?!languages)|crypto|Audio|speechSynthesis|Date\b|HTML\b *[=(]", code
    )


# Secrecy


async def boxes(phone):
    return await phone.page.evaluate(
        """[...document.querySelectorAll("#seat :is(button, h1, #task, #card, #card p)")]
            .map(element => JSON.stringify(element.getBoundingClientRect()))"""
    )


async def assert_alike(phone, box, views, before=None):
    """In layout and in light, and in one ink on black."""
    lights, layouts = [], []
    for number, view in enumerate(views):
        await drawn(phone, box, view)
        if before:
            await before(number)
        picture = await phone.picture()
        lights.append(light(picture))
        layouts.append(await boxes(phone))
        assert numpy.all(numpy.array(picture.getextrema()) <= [(0, 0x8D), (0, 0x9F), (0, 0xB3)])
    print(f"{views[0].title}: the light differs by {max(lights) / min(lights) - 1:.2%}")
    assert max(lights) / min(lights) < 1.02
    assert all(layout == layouts[0] for layout in layouts)


@pytest.mark.parametrize("screen", [(SMALL, 2), (USUAL, 3)], ids=["320", "390"])
async def test_the_two_sides_give_equal_light(new_phone, box, screen):
    ann = await seated(await new_phone(*screen), box)
    for offered in (NIGHT.choices[:4], SIXTY):
        night = replace(NIGHT, choices=offered, picks=2)
        seats = tuple(seat for seat, _ in offered)
        task = "Touch two victims, and agree on them with your allies before the time is up."
        crowded = with_secret(night, task=task, marked=seats[::2], votes=seats[1::2] * 2)
        plain = with_secret(night, task="Touch your victim.", marked=seats[:1], votes=seats[1:2])

        async def touch(number, offered=offered):
            if number:
                await ann.tap(offered[number].name)

        with box.phones.asking(is_quiet=True):
            await assert_alike(ann, box, [night, plain, crowded], touch)
            await ann.page.locator("#scroller").evaluate("list => list.scrollTo(0, 100)")
            await assert_alike(ann, box, [night, crowded])

    def cards(view):
        return [with_secret(view, card=card) for card in (INNOCENT, INFECTED, WORDY)]

    with box.phones.asking(is_quiet=True):
        await assert_alike(ann, box, cards(LOOK)[::2])
        async with ann.thumb():
            await assert_alike(ann, box, cards(LOOK))
            await assert_alike(ann, box, cards(TALK))

"""The page in a real browser, against the real server, with views that each test scripts."""

import asyncio
import re
from dataclasses import replace
from urllib.parse import urlsplit

import aiohttp
import pytest
from playwright.async_api import expect

from kiosk.engine.emblems import emblem_of
from kiosk.engine.phone_views import Answer, Card, Listing
from kiosk.language.messages import ENGLISH, _
from kiosk.language.on_offer import Languages
from kiosk.party.picture import story
from kiosk.phones.page import files
from kiosk.phones.page.words import WORDS
from kiosk.phones.sealing import Seal
from kiosk.phones.server.line import Line
from kiosk.screens.picture import draw_story
from tests.party.table import store_a_game
from tests.phones import pages
from tests.phones.browser import SETTLING, SMALL, USUAL, until
from tests.phones.pages import drawn, seated
from tests.phones.scripted import (
    BALLOT,
    INFECTED,
    LOOK,
    NIGHT,
    SEATED,
    TALK,
    TALLY,
    choices,
)

pytestmark = pytest.mark.asyncio(loop_scope="module")

browser, box, new_phone = pages.browser, pages.box, pages.new_phone
phone, ann = pages.phone, pages.ann

MARKUP = "<img src=x>"
SIXTY = choices([f"{'W' * 14}{number:02}" for number in range(60)])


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
    box.rest(replace(view, card=Card(True, MARKUP, (MARKUP,))))
    box.phones.caption(MARKUP)
    async with phone.thumb():
        await expect(phone.page.locator("#seat").get_by_text(MARKUP)).to_have_count(13)
        await expect(phone.page.locator("img")).to_have_count(0)


@pytest.mark.parametrize(
    "lack",
    [
        "delete window.EventSource",
        "delete window.ResizeObserver",
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})",
    ],
    ids=["no events", "too old", "no storage"],
)
async def test_an_old_browser_or_a_captive_portal_sends_the_guest_to_another(phone, box, lack):
    await phone.context.add_init_script(lack)
    await phone.open(box.url)
    await phone.sees(WORDS["wrong_browser"])
    await expect(phone.page.get_by_text(box.url.removeprefix("http://"))).to_be_visible()
    phone.errors.clear()


async def test_a_guest_who_touched_the_wrong_name_can_say_so(ann, box):
    await ann.tap("Not me")
    await ann.tap("Bo")
    await expect(ann.page.locator("#owner")).to_have_text("Bo")
    assert list(box.seated) == ["Bo"]


async def test_a_latecomer_is_told_that_a_game_is_on_and_then_asked_for_the_code(phone, box):
    with box.phones.joining(box):
        pass
    await phone.open(box.url)
    await expect(phone.page.get_by_text("A game is on.")).to_be_visible()
    await expect(phone.page.get_by_role("textbox")).to_have_count(0)
    with box.phones.joining(box):
        await phone.context.clock.run_for(2000)
        await expect(phone.page.get_by_label(WORDS["ask_code"])).to_be_visible()


async def test_what_was_typed_outlasts_a_lock(phone, box):
    await phone.open(box.url)
    await phone.page.get_by_label(WORDS["ask_name"]).fill("Bartho")
    await phone.set_hidden(True)
    await phone.set_hidden(False)
    await expect(phone.page.get_by_role("textbox", name=WORDS["ask_name"])).to_have_value("Bartho")


async def test_a_page_says_when_the_box_has_closed_its_port(ann, box):
    await box.phones.close()
    await ann.sees(WORDS["closed"])


# Keeping the seat


async def test_a_reload_keeps_the_seat_and_the_cast_ballot(ann, box):
    with box.phones.asking() as question:
        box.show(BALLOT)
        await ann.tap("Bo")
        await ann.tap("Di")
        await expect(picked(ann)).to_have_text(["Di"])
        await until(lambda: question.answers == {1: Answer((4,))})
        await ann.tap("Cast")
        await expect(ann.page.get_by_text(WORDS["is_taken"])).to_be_visible()
        await ann.page.reload()
        await expect(ann.page.get_by_text(WORDS["is_taken"])).to_be_visible()
        await expect(ann.page.get_by_role("button")).to_have_count(0)
        assert question.answers == {1: Answer((4,), is_cast=True)}
    assert list(box.seated) == ["Ann"]


async def test_the_newest_tab_wins_until_the_older_takes_the_seat_back(ann, box):
    older = ann.page
    await ann.open(box.url)
    await ann.sees(SEATED.title)
    newer, ann.page = ann.page, older
    await ann.sees(WORDS["replaced"])
    await ann.set_hidden(False)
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
        seats = [choice.seat for choice in BALLOT.choices]
        assert colours == [f"#{emblem_of(seat).colour:06x}" for seat in seats]
        await drawn(ann, box, NIGHT)
        await expect(emblems).to_have_count(0)


async def test_offline_no_secret_stays_and_the_page_comes_back_by_itself(ann, box):
    box.rest(replace(LOOK, card=INFECTED))
    async with ann.thumb():
        await ann.context.set_offline(True)
        await ann.sees(WORDS["reconnecting"])
        assert not re.search('INFECTED|Flo|"card-face" d="M', await ann.page.content())
        assert (await ann.picture()).getpixel((0, 0)) == (0, 0, 0)
    await ann.context.set_offline(False)
    await ann.sees(NIGHT.title)


async def test_a_dead_stream_is_noticed_and_a_lost_ballot_does_not_look_cast(ann, box, monkeypatch):
    with box.phones.asking() as question:
        box.show(BALLOT)
        await ann.tap("Bo")
        await until(lambda: question.answers)
        with monkeypatch.context() as dead:
            lost = []
            dead.setattr(Line, "_put", lambda line, event: None)
            dead.setattr(box.phones, "on_answer", lambda *ballot: lost.append(ballot))
            box.phones.caption("Unheard")
            await ann.tap("Cast")
            await until(lambda: lost)
            await expect(ann.page.get_by_text(WORDS["is_taken"])).to_have_count(0)
            await ann.context.clock.run_for(7000)
            await ann.sees(WORDS["reconnecting"])
        await ann.context.clock.run_for(7000)
        await ann.sees(BALLOT.title)
        await ann.tap("Cy")
        await ann.tap("Cast")
        await until(lambda: question.answers == {1: Answer((3,), is_cast=True)})


async def test_a_message_that_was_altered_on_its_way_down_is_not_shown(ann, box, monkeypatch):
    seal = Seal.seal
    with monkeypatch.context() as meddler:
        meddler.setattr(Seal, "seal", lambda *given: seal(*given)[:-1] + b"!")
        box.rest(TALK)
        await ann.sees(WORDS["reconnecting"])
    await ann.sees(TALK.title)


async def test_a_locked_phone_covers_its_card_counts_as_asleep_and_is_back_once_seen(ann, box):
    box.rest(TALK)
    async with ann.thumb():
        await ann.set_hidden(True)
        await expect(ann.page.locator("#card-title")).to_be_empty()
    await until(lambda: not box.phones.online)
    box.rest(BALLOT)
    await ann.set_hidden(False)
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


async def test_the_time_left_owes_nothing_to_the_date(ann, box):
    bar = ann.page.get_by_role("progressbar", name=WORDS["time_left"])
    with box.phones.asking(box.now() + 1000):
        box.show(BALLOT)
        await expect(bar).to_have_attribute("aria-valuenow", re.compile(r"^(1000|9\d\d)$"))
        await ann.context.clock.set_system_time("2082-06-25")
        await ann.context.clock.run_for(2000)
        assert 900 < int(await bar.get_attribute("aria-valuenow")) <= 998


async def test_a_tick_or_a_new_card_undoes_no_touch_scroll_or_thumb(ann, box):
    view, scroller = replace(NIGHT, choices=SIXTY, picks=2), ann.page.locator("#scroller")
    box.rest(replace(LOOK, card=None))
    with box.phones.asking(is_quiet=True) as question:
        box.show(view)
        await expect(ann.key(WORDS["more"])).to_be_visible()
        for _seat, name in SIXTY[-3:]:
            await ann.tap(name)
        await until(lambda: question.answers.get(1) == Answer((60, 61)))
        question.answers.clear()  # as in a tick that was sent before the touches arrived
        scrolled = await scroller.evaluate("list => list.scrollTop")
        await drawn(ann, box, view)
        assert await scroller.evaluate("list => list.scrollTop") == scrolled > 0
        thumb = ann.thumb()
        await thumb.__aenter__()
        await expect(ann.page.locator("#card")).to_contain_text(
            f"{SIXTY[-2].name}, {SIXTY[-1].name}"
        )
    with box.phones.asking(is_quiet=True) as question:
        box.show(replace(LOOK, card=INFECTED))
        await expect(ann.page.locator("#card-title")).to_have_text("INFECTED")
        assert await until(lambda: question.answers) == {1: Answer(has_looked=True)}
        await thumb.__aexit__(None, None, None)


async def test_by_day_a_double_tap_toggles_once_a_listing_stays_open_and_captions_stay(ann, box):
    with box.phones.asking() as question:
        box.show(TALK)
        switch = ann.page.get_by_role("switch", name=TALK.switch)
        await expect(switch).to_be_visible()
        for is_on in (True, False):
            await ann.context.clock.run_for(SETTLING)
            await switch.evaluate("key => { key.click(); key.click() }")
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


async def test_once_the_time_is_up_no_touch_seems_to_count(ann, box):
    with box.phones.asking(box.now() + 600) as question:
        box.show(BALLOT)
        await ann.tap("Bo")
        question.until = box.now()
        box.show(BALLOT)
        await expect(ann.key("Cy")).to_be_disabled()
        await expect(ann.key("Cast")).to_be_disabled()


@pytest.mark.parametrize(
    ("size", "seats"), [(SMALL, 7), ((360, 640), 16), ((844, 390), 16)], ids=str
)
async def test_every_name_is_in_sight(new_phone, box, size, seats):
    ann = await seated(await new_phone(size), box)
    for view in BALLOT, NIGHT:
        with box.phones.asking(box.now() + 60):
            await drawn(ann, box, replace(view, choices=SIXTY[:seats]))
            for key in await ann.page.locator("#choices button").all():
                await expect(key).to_be_in_viewport(ratio=0.99)
            await expect(ann.page.locator("#globe")).to_be_hidden()


async def test_a_screen_reader_gets_the_card_only_when_it_asks(ann, box):
    with box.phones.asking() as question:
        await drawn(ann, box, replace(LOOK, card=INFECTED))
        assert "INFECTED" not in await ann.page.content()
        await ann.settle(ann.page.locator("#cover"))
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
    night = replace(NIGHT, choices=SIXTY)
    for view in (TALK, replace(BALLOT, choices=SIXTY, cover=TALK.cover), night, LOOK):
        with box.phones.asking(box.now() + 60):
            await drawn(phone, box, replace(view, name=SIXTY[0].name))
            await check()
            assert await phone.page.evaluate("document.documentElement.scrollHeight") == SMALL[1]


async def test_the_page_is_light_silent_and_needs_nothing_that_plain_http_lacks(ann, box):
    assert await ann.page.evaluate("[isSecureContext, crypto.subtle]") == [False, None]
    served = await asyncio.to_thread(files.read, [ENGLISH])
    assert sum(len(file.body) for file in served.values()) < 150_000
    fonts = await ann.page.evaluate("document.fonts.ready.then(all => [...all].map(f => f.status))")
    assert fonts == ["loaded", "loaded"]
    code = b"".join(served[path.name].body for path in files.FOLDER.glob("*.js")).decode()
    assert not re.search(
        r"navigator\.(?!language)|crypto|Audio|speechSynthesis|Date\b|HTML\b *[=(]", code
    )


async def saved(phone, words):
    async with phone.page.expect_download() as saving:
        await phone.page.get_by_role("link", name=WORDS[words]).tap()
    return (await (await saving.value).path()).read_bytes()


async def test_the_story_is_shown_at_the_ending_and_served_only_by_its_name(ann, box, store):
    async def status_of(address):
        url = urlsplit(address)
        async with aiohttp.request(
            "GET", f"http://127.0.0.1:{url.port}{url.path}", headers={"Host": url.netloc}
        ) as answer:
            return answer.status

    told, picture = story(store_a_game(store)), ann.page.get_by_alt_text(WORDS["story"])
    box.phones.share(told)
    with box.phones.showing_the_picture():
        await expect(picture).to_have_js_property("naturalWidth", 1080)
        assert await saved(ann, "save_story") == draw_story(told, ENGLISH)
        await expect(ann.page.get_by_role("link")).to_have_count(1)
        address = await picture.evaluate("picture => picture.src")
    await expect(picture).to_be_hidden()
    assert await status_of(re.sub(r"/story/\w+", "/story/" + "0" * 32, address)) == 404
    assert await status_of(address) == 200
    box.phones.share(told)
    assert await status_of(address) == 404


async def test_a_phone_keeps_a_story_that_was_never_shown_and_says_when_it_is_old(ann, box, store):
    told = story(store_a_game(store))
    box.phones.share(told)
    assert await saved(ann, "save_last_story") == draw_story(told, ENGLISH)
    box.phones.rest({1: NIGHT})
    await expect(ann.page.get_by_role("link")).to_have_count(0)
    await box.phones.close()
    await expect(ann.page.get_by_text(WORDS["closed"])).to_be_visible()
    assert await saved(ann, "save_earlier_story") == draw_story(told, ENGLISH)

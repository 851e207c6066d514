import asyncio
import hashlib
import socket
import subprocess
import sys
import time
from dataclasses import replace
from gettext import NullTranslations

import aiohttp
import pytest

from kiosk.engine.phone_views import Choice, Frame, Listing, PhoneView
from kiosk.engine.phones import Hotspot, Phones, Site
from kiosk.errors import Fault
from kiosk.language.messages import Language, Message, _
from kiosk.language.on_offer import Languages
from kiosk.phones.link import ServerLink, link_for
from kiosk.phones.network.reach import PhonesConfig, Reach
from kiosk.phones.page import files
from kiosk.phones.page.words import WORDS
from kiosk.phones.server import limits
from tests.phones import served
from tests.phones.served import LOOPBACK, rest_of, serving
from tests.phones.table import BALLOT, NIGHT

box = served.box


class Shouting(NullTranslations):
    def gettext(self, message):
        return message.upper()


class Network:
    def __init__(self):
        self.is_up = False

    async def up(self, *, by_hotspot):
        self.is_up = True
        return Reach(LOOPBACK, Hotspot("box", "secret") if by_hotspot else None, can_switch=True)

    async def down(self):
        self.is_up = False


def phones_on(network, port):
    return Phones(ServerLink(network, port, Languages()), time.monotonic, lambda: None)


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex((LOOPBACK, port)) == 0


def test_the_config_can_forbid_phones():
    assert link_for(PhonesConfig(allowed=False), Languages()) is None


def test_aiohttp_is_not_loaded_until_the_host_asks():
    program = (
        "import sys; from kiosk.phones import link; from kiosk.language.on_offer import Languages;"
        "assert link.link_for(link.PhonesConfig(), Languages()); print('aiohttp' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


async def test_the_port_and_the_network_are_up_only_between_open_and_close():
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    network = Network()
    phones = phones_on(network, port)
    assert (network.is_up, is_listening(port)) == (False, False)
    site = await phones.open(by_hotspot=True)
    assert site == Site(f"http://{LOOPBACK}:{port}", Hotspot("box", "secret"), can_switch=True)
    assert (network.is_up, is_listening(port)) == (True, True)
    with socket.socket() as beside:  # which would be let in, if the server had taken every address
        assert beside.connect_ex((served.OTHER_LOOPBACK, port)) != 0
    await phones.close()
    assert (network.is_up, is_listening(port)) == (False, False)


async def test_a_busy_port_is_a_fault_and_gives_the_network_back():
    network = Network()
    with socket.create_server((LOOPBACK, 0)) as busy:
        port = busy.getsockname()[1]
        with pytest.raises(Fault, match=f"another program is using port {port}") as fault:
            await phones_on(network, port).open()
    assert isinstance(fault.value.message, Message)
    assert not network.is_up


async def test_it_listens_again_at_once_after_sigkill(box):
    program = (
        "import asyncio; from kiosk.phones.link import *; from kiosk.language.messages import *\n"
        "async def main():\n"
        f"    link = link_for(PhonesConfig(address={LOOPBACK!r}, port=0), Languages())\n"
        "    print((await Phones(link, float, float).open()).url, flush=True)\n"
        "    await asyncio.sleep(60)\n"
        "asyncio.run(main())"
    )
    other = await asyncio.create_subprocess_exec(
        sys.executable, "-c", program, stdout=subprocess.PIPE
    )
    try:
        box.url = url = (await other.stdout.readline()).decode().strip()
        await box.connect()
    finally:
        other.kill()
        await other.wait()
    await box.start(int(url.rpartition(":")[2]))
    assert box.url == url
    assert await (await box.connect()).is_alive()


async def test_close_waits_for_nobody(box):
    phone = await box.join("Ann")
    await box.join("Deaf")
    for _line in range(40):
        box.link.send(box.desk.seated["Deaf"], Frame(PhoneView("Deaf", "x" * 30_000)))
        await asyncio.sleep(0)
    reader, writer = await box.tcp()
    writer.write(b"GET / HT")
    assert await phone.is_alive()
    began = time.monotonic()
    await box.phones.close()
    assert time.monotonic() - began < limits.CLOSING_SECONDS
    assert await phone.hear() == {"type": "closed"}
    assert await phone.is_closed()
    assert await rest_of(reader) == b""
    assert not box.phones.online


@pytest.mark.parametrize("path", ["/", "/BCDFG", "/bcdf/"])
async def test_the_page_comes_with_its_guards(box, path):
    response = await box.http.get(box.url + path)
    assert await response.read() == (files.FOLDER / "index.html").read_bytes()
    assert (response.content_type, response.charset) == ("text/html", "utf-8")
    policy = response.headers["Content-Security-Policy"]
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(
        policy.split("; ")
    )
    assert "unsafe" not in policy
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert response.headers["Referrer-Policy"] == "no-referrer"


@pytest.mark.parametrize(("name", "kind"), [("page.js", "javascript"), ("page.css", "css")])
async def test_a_file_is_sent_again_only_if_it_has_changed(box, name, kind):
    url = f"{box.url}/page/{name}"
    first = await box.http.get(url)
    assert (first.content_type, first.headers["Cache-Control"]) == (f"text/{kind}", "no-cache")
    assert (await box.http.get(url, headers={"If-None-Match": first.headers["ETag"]})).status == 304
    assert (await box.http.get(url, headers={"If-None-Match": '"older"'})).status == 200


async def test_a_guest_knocks_joins_and_is_known_by_the_hash_of_a_token(box):
    phone = await box.connect()
    names = await phone.ask("knock", code=box.code.lower())
    assert names == {"type": "names", "names": ["Remembered"], "is_open_to_any_name": True}
    token = (await phone.ask("join", code=box.code, name="Ann"))["token"]
    assert (await phone.hear())["name"] == "Ann"
    assert len(token) * 6 >= 128
    assert box.desk.seated == {"Ann": hashlib.sha256(token.encode()).hexdigest()}
    assert box.phones.online == {1}


async def test_all_that_a_phone_reads_is_in_the_boxs_language():
    languages = Languages()
    languages.current = Language("en", Shouting())
    async with serving(languages) as box:
        phone = await box.join("Ann")
        assert (phone.words["type"], phone.words["words"].keys()) == ("words", WORDS.keys())
        assert phone.words["words"]["join"] == WORDS["join"].upper()
        assert (await phone.ask("nonsense"))["text"].isupper()
        box.phones.caption(_("Back"))
        assert await phone.hear() == {"type": "caption", "text": "BACK"}
        back = _("Back")
        choices, listings = (Choice(1, back),), (Listing(back, (back, "Ann")),)
        box.phones.rest({1: PhoneView(back, back, choices=choices, listings=listings)})
        view = await phone.hear()
        assert view["name"] == view["title"] == view["choices"][0]["name"] == "BACK"
        assert view["listings"] == [{"title": "BACK", "rows": ["BACK", "Ann"]}]


async def test_each_phone_reads_the_first_language_of_its_own_that_the_box_has(box):
    asked = {"Ann": "fr-CA,ES-mx,de", "Bo": "de", "Cy": "fr", "Di": "../de,,%00"}
    phones = [await box.join(name, language=tags) for name, tags in asked.items()]
    assert phones[0].words["languages"] == {"en": "English", "de": "Deutsch", "es": "Español"}
    box.phones.caption(_("Back"))
    assert [(await one.hear())["text"] for one in phones] == ["Atrás", "Zurück", "Back", "Back"]
    for query, join in ("?language=es", "Entrar"), ("", "Join"):
        async with box.http.get(f"{box.url}/page/words.json{query}") as response:
            assert (await response.json())["join"] == join


async def test_each_phone_gets_only_its_own_views_in_order(box):
    ann, bo = await box.join("Ann"), await box.join("Bo")
    stranger = await box.connect()
    with box.phones.asking():
        for number in range(20):
            box.phones.show({1: replace(NIGHT, title=str(number))})
        box.phones.caption("Night falls")
        assert [(await ann.hear())["title"] for _view in range(20)] == list(map(str, range(20)))
        assert await ann.hear() == await bo.hear() == {"type": "caption", "text": "Night falls"}
        assert await bo.is_alive()
        assert await stranger.is_alive()


async def test_picks_a_switch_and_a_look_reach_the_question(box):
    ann = await box.join("Ann")
    with box.phones.asking() as question:
        box.phones.show({1: NIGHT})
        number = (await ann.hear())["question"]
        view = await ann.ask("answer", question=number, picks=[3, 2], is_on=True, has_looked=True)
    assert view["answer"] == {"picks": [3, 2], "is_cast": False, "is_on": True, "has_looked": True}
    assert question.answers[1].picks == (3, 2)


async def test_a_phone_that_was_locked_keeps_its_seat_and_is_sent_the_time_left(box):
    ann = await box.join("Ann")
    ann.call.hang_up()
    await box.until(lambda: not box.phones.online)
    with box.phones.asking(box.now() + 1000):
        box.phones.show({1: BALLOT})
        await box.skip(600)
        view = await (await box.connect()).ask("hello", token=ann.token)
    assert view["title"] == "Vote"
    assert view["seconds_left"] == pytest.approx(400, abs=served.PATIENCE)
    assert box.phones.online == {1}


async def test_the_newest_tab_wins_and_the_closing_of_the_older_changes_nothing(box):
    older, newer = await box.join("Ann"), await box.connect()
    newer.token = older.token
    assert (await newer.ask("hello", token=newer.token))["name"] == "Ann"
    with box.phones.asking() as question:
        box.phones.show({1: BALLOT})
        assert await older.hear() == {"type": "replaced"}
        with pytest.raises(aiohttp.ClientResponseError, match="410"):
            await older.vote(question, [2])
        assert await older.is_closed()
        await box.skip(limits.CLOSING_SECONDS)
        assert (await newer.hear())["title"] == "Vote"
        assert box.phones.online == {1}
        assert (await newer.vote(question, [3]))["answer"]["picks"] == [3]


async def test_a_token_outlasts_a_restart(box):
    ann = await box.join("Ann")
    stored = box.desk.seated
    await box.phones.close()
    await box.start(box.port)
    box.desk.seated = stored
    box.desk.assign()
    assert (await (await box.connect()).ask("hello", token=ann.token))["name"] == "Ann"


async def test_a_page_that_has_gone_quiet_is_asleep_though_its_connection_is_open(box):
    await box.join("Hidden")
    awake = await box.join("Awake")
    await box.skip(limits.SILENT_SECONDS - 2)
    assert await awake.is_alive()
    assert box.phones.online == {1, 2}
    await box.skip(2)
    await box.until(lambda: box.phones.online == {2})


async def test_a_phone_that_never_reads_is_cut_and_holds_up_nobody(box):
    await box.join("Deaf")
    bo = await box.join("Bo")
    size, sent = 20_000, 0
    while 1 in box.phones.online:
        box.phones.caption("x" * size)
        sent += size
        assert (await bo.hear())["type"] == "caption"
        assert sent < 20_000_000  # most of which waits in the client's buffers
    assert box.phones.online == {2}


async def test_a_phone_that_the_host_removes_is_told_and_can_join_again(box):
    ann, bo = await box.join("Ann"), await box.join("Bo")
    box.phones.assign(["", box.desk.seated["Bo"]])
    assert (await ann.hear())["reason"] == "unknown_token"
    assert (await ann.ask("knock", code=box.code))["type"] == "names"
    assert await bo.is_alive()
    assert box.phones.online == {2}


async def test_sixty_phones_and_their_spare_tabs_can_share_an_address(box):
    phones = await asyncio.gather(*(box.join(f"Guest {n}") for n in range(60)))
    tabs = await asyncio.gather(*(box.connect() for _tab in range(20)))
    pages = await asyncio.gather(*(box.http.get(box.url) for _page in range(60)))
    assert {page.status for page in pages} == {200}
    assert len(box.phones.online) == len({phone.token for phone in phones}) == 60
    assert all([await tab.is_alive() for tab in tabs])


async def test_a_bug_costs_one_call_and_its_words_are_not_logged(caplog):
    async with serving() as box:
        ann, bo = await box.join("Ann"), await box.connect()
        box.link.send(box.desk.seated["Ann"], Frame(PhoneView("Ann", "\ud800")))
        box.link.caption("\ud800")
        box.desk.seat = lambda name, phone: int(name)
        await bo.say("join", code=box.code, name="Bobby")
        assert await bo.is_closed()
        assert await ann.is_alive()
    assert len(caplog.records) == 3
    assert "ValueError" in caplog.text
    assert "Bobby" not in caplog.text

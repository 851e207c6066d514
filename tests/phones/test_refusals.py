"""Whatever one client does, it is refused at once, and another phone's ballot gets through."""

import contextlib
import json
from types import SimpleNamespace

import aiohttp
import pytest

from kiosk.engine.phone_views import Refusal
from kiosk.engine.phones import DELIVERY
from kiosk.language.messages import Message
from kiosk.phones.server import limits, messages, refusals
from kiosk.phones.server.allowance import Allowances
from tests.phones import served
from tests.phones.served import LOOPBACK, OTHER_LOOPBACK, rest_of
from tests.phones.table import BALLOT

box = served.box


@pytest.fixture
async def vote(box):
    """Ann is the test's to use. Bo votes after it, and must be counted."""
    ann, bo = await box.join("Ann"), await box.join("Bo")
    with box.phones.asking(box.now() + 1000) as question:
        box.phones.show({1: BALLOT, 2: BALLOT})
        await ann.hear()
        await bo.hear()
        yield SimpleNamespace(ann=ann, bo=bo, question=question)
        assert 2 not in question.answers
        assert (await bo.vote(question, [1]))["answer"]["is_cast"]
        assert question.answers[2].picks == (1,)


def test_every_refusal_has_a_sentence_of_its_own():
    sentences = {refusals.sentence(reason) for reason in Refusal}
    assert len(sentences) == len(Refusal)
    assert all(isinstance(text, Message) and text.endswith(".") for text in sentences)


@pytest.mark.parametrize("token", ["wrong", ""])
async def test_a_wrong_token(box, vote, token):
    assert (await vote.ann.vote(vote.question, [2], token=token))["reason"] == "unknown_token"
    assert await (await box.connect()).ask("hello", token=token) == {
        "type": "refused",
        "reason": "unknown_token",
        "text": refusals.sentence(Refusal.UNKNOWN_TOKEN),
    }
    assert not vote.question.answers


async def test_a_phones_id_is_not_its_token(box, vote):
    refused = await (await box.connect()).ask("hello", token=box.desk.seated["Bo"])
    assert refused["reason"] == "unknown_token"


async def test_an_old_token(box, vote):
    box.phones.assign(["a new phone", box.desk.seated["Bo"]])
    refused = await (await box.connect()).ask("hello", token=vote.ann.token)
    assert refused["reason"] == "unknown_token"


async def test_a_missing_token(vote):
    refused = await vote.ann.ask("picks", question=vote.question.number, seats=[2])
    assert refused["reason"] == "malformed"


async def test_another_seats_token(box, vote):
    token, stranger = vote.bo.token, await box.connect()
    for phone in (vote.ann, stranger):
        assert (await phone.vote(vote.question, [3], token=token))["reason"] == "unknown_token"
    assert (await vote.ann.ask("hello", token=token))["reason"] == "unknown_token"


async def test_a_second_seat_for_one_socket(box, vote):
    assert (await vote.ann.ask("join", code=box.code, name="Cy"))["reason"] == "not_offered"


async def test_a_second_ballot(vote):
    await vote.ann.vote(vote.question, [2])
    assert (await vote.ann.vote(vote.question, [3]))["reason"] == "already_cast"
    assert vote.question.answers[1].picks == (2,)


async def test_a_ballot_for_an_earlier_question(vote):
    earlier = SimpleNamespace(number=vote.question.number - 1)
    assert (await vote.ann.vote(earlier, [2]))["reason"] == "too_late"


async def test_a_ballot_after_the_deadline(box):
    ann = await box.join("Ann")
    with box.phones.asking(box.now() + 1) as question:
        box.phones.show({1: BALLOT})
        await ann.hear()
        await box.skip(1 + DELIVERY)
        assert (await ann.vote(question, [2]))["reason"] == "too_late"
    assert not question.answers


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "null",
        '{"type":"pause"}',
        '{"type":"ping","more":1}',
        '{"type":"hello","token":7}',
        r'{"type":"hello","token":"\ud800"}',
        '{"type":"look","token":"","question":1e999}',
        pytest.param('{"a":' + "[" * 1000, id="deep"),
        pytest.param("x" * messages.MAX_BYTES, id="the longest"),
    ],
)
async def test_a_malformed_message(vote, text):
    await vote.ann.socket.send_str(text)
    assert (await vote.ann.hear())["reason"] == "malformed"
    assert await vote.ann.is_alive()


async def test_a_binary_message(vote):
    await vote.ann.socket.send_bytes(b'{"type":"ping"}')
    assert (await vote.ann.hear())["reason"] == "malformed"


async def test_text_that_is_not_utf8(vote):
    await vote.ann.socket.send_frame(b"\xff", aiohttp.WSMsgType.TEXT)
    assert await vote.ann.is_closed()
    assert vote.ann.socket.close_code == aiohttp.WSCloseCode.INVALID_TEXT


@pytest.mark.parametrize("size", [messages.MAX_BYTES + 1, 2_000_000])
async def test_an_oversized_message(box, vote, size):
    with contextlib.suppress(ConnectionError):
        await vote.ann.socket.send_str('{"type":"ping"}'.ljust(size))
    await box.until(lambda: box.phones.online == {2})
    assert (await vote.ann.socket.receive(served.PATIENCE)).type is not aiohttp.WSMsgType.TEXT


@pytest.mark.parametrize("opcode", [aiohttp.WSMsgType.TEXT, aiohttp.WSMsgType.PING])
async def test_a_flood(vote, opcode):
    for _ in range(2000):
        await vote.ann.socket.send_frame(b'{"type":"ping"}', opcode)
    heard = [json.loads(message.data) async for message in vote.ann.socket]
    assert heard[-1]["reason"] == "too_many"
    assert len(heard) < 2 * limits.MESSAGES_PER_SOCKET.at_once


async def test_a_steady_rate_is_no_flood(box):
    ann, rate = await box.join("Ann"), limits.MESSAGES_PER_SOCKET
    for _ in range(3):
        await box.skip(rate.at_once / rate.per_second)
        assert all([await ann.is_alive() for _ in range(rate.at_once)])


async def test_a_socket_that_keeps_guessing_tokens_is_closed(box, vote):
    guesser = await box.connect()
    for guess in range(limits.WRONG_GUESSES_PER_SOCKET):
        assert (await guesser.ask("hello", token=str(guess)))["reason"] == "unknown_token"
    assert await guesser.is_closed()
    assert (await (await box.connect()).ask("knock", code=box.code))["type"] == "names"


async def test_guessing_codes_slows_only_that_address_and_only_its_joining(box, vote):
    async def knock(code, http=None):
        heard = await (await box.connect(http)).ask("knock", code=code)
        return heard.get("reason", heard["type"])

    rate = limits.WRONG_CODES_PER_ADDRESS
    assert {await knock("AAAAA") for _ in range(rate.at_once)} == {"wrong_code"}
    assert await knock(box.code) == "too_many"
    joined = await (await box.connect()).ask("join", code=box.code, name="Cy")
    assert joined["reason"] == "too_many"
    assert await knock(box.code, box.client(OTHER_LOOPBACK)) == "names"
    assert (await (await box.connect()).ask("hello", token=vote.ann.token))["type"] == "view"
    await box.skip(1 / rate.per_second)
    assert await knock(box.code) == "names"


def test_only_an_allowance_that_has_grown_back_is_forgotten():
    clock = SimpleNamespace(now=0)
    allowances = Allowances(limits.Rate(at_once=2, per_second=1), lambda: clock.now)
    first = allowances.of("first")
    assert [first.spend() for _ in range(3)] == [True, True, False]
    allowances.of("second")
    assert allowances.of("first") is first
    clock.now = 2
    allowances.of("third")
    assert allowances.of("first") is not first


@pytest.mark.parametrize("name", ["<img src=x>", '"},{"\\', "\U0001d504" * 16])
async def test_a_name_stays_text(box, name):
    phone = await box.connect()
    await phone.ask("join", code=box.code, name=name)
    assert (await phone.hear())["name"] == name


@pytest.mark.parametrize(("name", "why"), [("A\x00\x1b[2J", "control"), ("ann", "taken")])
async def test_a_bad_name_is_refused_in_the_desks_words(box, vote, name, why):
    refused = await (await box.connect()).ask("join", code=box.code, name=name)
    assert refused["reason"] == "bad_name"
    assert why in refused["text"]
    assert list(box.desk.seated) == ["Ann", "Bo"]


@pytest.mark.parametrize("origin", [None, "null", "http://other.example", f"http://{LOOPBACK}"])
async def test_a_wrong_origin(box, vote, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await box.http.ws_connect(f"{box.url}/ws", origin=origin)


async def test_a_wrong_host_on_the_socket(box, vote):
    for origin in (box.url, "http://other.example"):
        with pytest.raises(aiohttp.WSServerHandshakeError, match="421"):
            await box.http.ws_connect(
                f"{box.url}/ws", origin=origin, headers={"Host": "other.example"}
            )


async def test_a_subprotocol(box):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="400"):
        await box.connect(protocols=["Ann"])


@pytest.mark.parametrize("path", ["/", "/generate_204", "/hotspot-detect.html"])
async def test_a_probe_for_a_captive_portal_is_not_sent_to_the_page(box, path):
    response = await box.http.get(box.url + path, headers={"Host": "probe.example"})
    assert (response.status, await response.read(), response.history) == (421, b"", ())


@pytest.mark.parametrize(
    ("start", "status"),
    [
        ("GET /page/../server.py", b"404"),
        ("GET /page/%2e%2e%2fserver.py", b"404"),
        ("GET /page/missing.js", b"404"),
        ("GET /favicon.ico", b"404"),
        ("POST /", b"405"),
        ("GET /ws", b"400"),
        ("GET /\x00", b"400"),
        pytest.param("GET /" + "x" * 9000, b"400", id="long"),
    ],
)
async def test_a_request_for_anything_else(box, start, status):
    reader, writer = await box.tcp()
    headers = f"Host: {LOOPBACK}:{box.port}\r\nOrigin: {box.url}\r\n"
    writer.write(f"{start} HTTP/1.1\r\n{headers}\r\n".encode())
    assert (await rest_of(reader)).split()[1] == status


async def test_slow_headers(box, vote):
    reader, writer = await box.tcp()
    for part in (b"GET / HTTP/1.1\r\n", b"Host: "):
        writer.write(part)
        await box.skip(0)
        assert await vote.bo.is_alive()
        await box.skip(limits.REQUEST_SECONDS / 2)
    assert await rest_of(reader) == b""


async def test_a_socket_that_takes_no_seat(box):
    ann, stranger = await box.join("Ann"), await box.connect()
    await box.skip(limits.UNSEATED_SECONDS - 10)
    assert await ann.is_alive()
    assert await stranger.is_alive()
    await box.skip(10)
    assert await stranger.is_closed()
    assert await ann.is_alive()


async def test_too_many_connections_from_one_address(box, vote):
    held = [await box.tcp(OTHER_LOOPBACK) for _ in range(limits.CONNECTIONS_PER_ADDRESS)]
    reader, _writer = await box.tcp(OTHER_LOOPBACK)
    assert await rest_of(reader) == b""
    assert not any(reader.at_eof() for reader, _writer in held)
    assert await (await box.connect()).is_alive()


async def test_too_many_connections_in_all(box, vote, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS", 2)
    reader, _writer = await box.tcp(OTHER_LOOPBACK)
    assert await rest_of(reader) == b""
    await vote.ann.socket.close()
    await box.skip(0)
    assert await (await box.connect()).is_alive()


async def test_too_many_new_connections(monkeypatch):
    monkeypatch.setattr(limits, "NEW_CONNECTIONS_PER_ADDRESS", limits.Rate(1, 0.01))
    async with served.serving() as box:
        await (await box.connect()).socket.close()
        with pytest.raises(aiohttp.ClientConnectionError):
            await box.connect()
        assert await (await box.connect(box.client(OTHER_LOOPBACK))).is_alive()

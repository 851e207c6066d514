"""Whatever one client does, it is refused at once, and another phone's ballot gets through."""

import json
from types import SimpleNamespace

import aiohttp
import pytest

from kiosk.engine.phone_views import Refusal
from kiosk.language.messages import Message
from kiosk.phones.sealing import PHONE_MESSAGE_BYTES, BrokenSeal, Seal
from kiosk.phones.server import limits, refusals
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


async def test_a_ballot_from_a_phone_with_no_seat(box, vote):
    assert (await (await box.connect()).vote(vote.question, [3]))["reason"] == "unknown_token"


async def test_another_seats_token_on_a_call_that_has_a_seat(vote):
    assert (await vote.ann.ask("hello", token=vote.bo.token))["reason"] == "not_offered"


async def test_a_second_seat_for_one_call(box, vote):
    assert (await vote.ann.ask("join", code=box.code, name="Cy"))["reason"] == "not_offered"


async def test_a_second_ballot(vote):
    await vote.ann.vote(vote.question, [2])
    assert (await vote.ann.vote(vote.question, [3]))["reason"] == "already_cast"
    assert vote.question.answers[1].picks == (2,)


async def test_a_ballot_for_an_earlier_question(vote):
    await vote.ann.say("answer", question=vote.question.number - 1, picks=[2], is_cast=True)
    assert not vote.question.answers


def sealed(phone, message):
    data = message if isinstance(message, bytes) else json.dumps(message).encode()
    return phone.call.seal.seal(data.ljust(PHONE_MESSAGE_BYTES))


async def post(box, phone, data):
    async with box.http.post(phone.call.url, data=data) as reply:
        return reply.status


async def test_a_replayed_message(box, vote):
    answer = {"type": "answer", "question": vote.question.number}
    first, second = (sealed(vote.ann, answer | {"picks": [pick]}) for pick in (2, 3))
    assert [await post(box, vote.ann, data) for data in (first, second, first, second)] == [
        200,
        200,
        403,
        403,
    ]
    assert await post(box, vote.bo, second) == 403
    assert vote.question.answers[1].picks == (3,)


async def test_a_message_with_any_byte_altered(box, vote):
    data = sealed(vote.ann, {"type": "answer", "question": vote.question.number, "picks": [2]})
    for place in (*range(40), len(data) - 1):
        altered = data[:place] + bytes([data[place] ^ 2]) + data[place + 1 :]
        assert await post(box, vote.ann, altered) == 403
    assert not vote.question.answers
    assert await post(box, vote.ann, data) == 200


def test_a_message_cannot_be_turned_back_on_its_sender():
    ours, theirs = Seal(is_the_box=True), Seal(is_the_box=False)
    ours.agree(theirs.public_key), theirs.agree(ours.public_key)
    with pytest.raises(BrokenSeal):
        ours.open(data := ours.seal(b"{}"))
    assert theirs.open(data) == b"{}"


@pytest.mark.parametrize("key", ["", "zz", "00" * 32, "ab" * 31], ids=len)
async def test_a_key_that_is_none(box, key):
    assert (await box.http.get(f"{box.url}/line", params={"key": key})).status == 400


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
        '{"type":"answer","question":1e999}',
        pytest.param('{"type":"hello","token":"\xff"}', id="not UTF-8"),
        pytest.param('{"a":' + "[" * 500, id="deep"),
    ],
)
async def test_a_malformed_message(box, vote, text):
    await post(box, vote.ann, sealed(vote.ann, text.encode("latin-1")))
    assert (await vote.ann.hear())["reason"] == "malformed"
    assert await vote.ann.is_alive()


@pytest.mark.parametrize("size", [0, PHONE_MESSAGE_BYTES, 2_000_000])
async def test_a_message_of_another_size_is_refused_before_it_is_read(box, vote, size):
    reader, writer = await box.tcp()
    path = vote.ann.call.url.removeprefix(box.url)
    headers = f"Host: {LOOPBACK}:{box.port}\r\nContent-Length: {size}\r\n"
    writer.write(f"POST {path} HTTP/1.1\r\n{headers}\r\n".encode())
    assert (await rest_of(reader)).split()[1] == b"400"
    assert await vote.ann.is_alive()


async def test_a_flood(box, vote, monkeypatch):
    monkeypatch.setattr(limits, "MESSAGES_PER_LINE", limits.Rate(at_once=5, per_second=0.01))
    flooder = await box.connect()
    statuses = [await post(box, flooder, sealed(flooder, {"type": "ping"})) for _ in range(7)]
    assert (statuses[-1], (await flooder.hear())["reason"]) == (410, "too_many")


async def test_a_steady_rate_is_no_flood(box):
    ann, rate = await box.join("Ann"), limits.MESSAGES_PER_LINE
    for _ in range(3):
        await box.skip(rate.at_once / rate.per_second)
        assert all([await ann.is_alive() for _ in range(rate.at_once)])


async def test_a_call_that_keeps_guessing_tokens_is_closed(box, vote):
    guesser = await box.connect()
    for guess in range(limits.WRONG_GUESSES_PER_LINE):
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


@pytest.mark.parametrize("path", ["/", "/line", "/generate_204", "/hotspot-detect.html"])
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
        ("GET /line", b"400"),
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


async def test_a_guest_can_take_minutes_over_a_name(box):
    guest = await box.connect()
    for _ping in range(40):
        await box.skip(limits.SILENT_SECONDS - 2)
        assert await guest.is_alive()


async def test_too_many_connections_from_one_address(box, vote):
    held = [await box.tcp(OTHER_LOOPBACK) for _ in range(limits.CONNECTIONS_PER_ADDRESS)]
    reader, _writer = await box.tcp(OTHER_LOOPBACK)
    assert await rest_of(reader) == b""
    assert not any(reader.at_eof() for reader, _writer in held)
    assert await (await box.connect()).is_alive()


async def test_too_many_connections_in_all(box, vote, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(limits, "CONNECTIONS", 2)
        reader, _writer = await box.tcp(OTHER_LOOPBACK)
        assert await rest_of(reader) == b""
    assert await (await box.connect()).is_alive()


async def test_too_many_new_connections(monkeypatch):
    monkeypatch.setattr(limits, "NEW_CONNECTIONS_PER_ADDRESS", limits.Rate(2, 0.01))
    async with served.serving() as box:
        await box.connect(), await box.connect()
        with pytest.raises(aiohttp.ClientConnectionError):
            await box.connect()
        assert await (await box.connect(box.client(OTHER_LOOPBACK))).is_alive()

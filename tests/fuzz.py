"""Fuzzes a reader, guided by coverage: `python -m tests.fuzz record|pod|phone [SECONDS]`.

It needs atheris (`.tools/bin/uv pip install atheris`). What it finds becomes a test.
"""

import contextlib
import json
import secrets
import sys
import tempfile
import zlib
from pathlib import Path
from types import SimpleNamespace

import atheris

from tests.engine.records import OUTPOST, OUTPOST_MOVES

with atheris.instrument_imports(include=["kiosk", "hardware"]):
    from hardware.pod import link
    from kiosk import textfile
    from kiosk.engine import record
    from kiosk.engine.phones import Phones
    from kiosk.errors import BadInput
    from kiosk.games import games
    from kiosk.phones.sealing import BrokenSeal, Seal
    from kiosk.phones.server.switchboard import Switchboard, phone_of

    RULEBOOKS = games().rulebooks

from kiosk.coop.pieces import ROOMS
from kiosk.coop.rules import moves
from kiosk.language.messages import ENGLISH
from kiosk.language.on_offer import Languages
from tests.coop.play import CoopTable, bot_game
from tests.party.table import EVERYTHING, PartyTable
from tests.phones.table import BALLOT, NIGHT, Desk

ODD_VALUES = [
    None,
    True,
    -1,
    0,
    61,
    10**30,
    1.5,
    "",
    "\ud800",
    [],
    {},
    [[]],
    {"1": {}},
    [0],
    [7, 7],
]


def read_a_record(data):
    """Anything may be refused, but only as bad input; and what is accepted can be told."""
    with contextlib.suppress(BadInput):
        played = record.read(with_odd_values(textfile.decode(data).split("\n")), RULEBOOKS)
        json.dumps(played.rulebook.summary(played.states[-1]))
        assert all(isinstance(line, str) for line in played.rulebook.story(played))


def with_odd_values(lines):
    """`@` and a letter stand for a value of the wrong kind, which bytes alone seldom hit on."""
    for line in lines:
        for letter, value in enumerate(ODD_VALUES, ord("a")):
            line = line.replace(f"@{chr(letter)}", json.dumps(value))
        yield line


def record_seeds():
    companion = CoopTable(
        moves.Done(),
        moves.Expose(2),
        moves.Clear(3),
        moves.Correct("threat", 4),
        deck=ROOMS,
        header={"crew": ["Mac", *[""] * 5], "supplies": True},
    )
    games = [PartyTable(*EVERYTHING), companion, bot_game(1)]
    outpost = [record.write_line(line) for line in (OUTPOST, *OUTPOST_MOVES)]
    for lines in (outpost, *(game.store.game().lines for game in games)):
        for length in {1, 2, 4, 12, 40, len(lines)}:
            yield "\n".join(lines[:length]).encode()


def hear_a_pod(data):
    """Half of the lines get a good checksum, or the fuzzer would never get past it."""
    edges = []
    pod = link.PodLink(lambda written: None, lambda *edge: edges.append(edge))
    for now, chunk in enumerate(data.split(b"\n")):
        if chunk.startswith(b"+"):
            chunk = b"$%s*%08x\n" % (chunk[1:], zlib.crc32(chunk[1:]))
        pod.receive(chunk, now / 4)
        pod.ping(now / 4)
        for seat, _, age in edges:
            assert seat >= 1
            assert age >= 0
        assert not pod.hello or all(seat <= 12 for seat, _, _ in edges)


def pod_seeds():
    yield b"+HELLO 1 e661 12\n+PONG 1 500 000000000000\n+EDGE 3 1 510\n+PONG 2 750 001000000000\n"
    yield b"+HELLO 2 e661 12 more\n$EDGE 3 1 510*00000000\n"


class PhoneLine:
    """Stands in for a call, with a real seal at each end."""

    def __init__(self):
        self.address, self.phone, self.wrong_guesses = "127.0.0.1", None, 0
        self.language, self.is_open, self.rate = ENGLISH, True, SimpleNamespace(spend=lambda: True)
        self.seal, self.phones_seal = Seal(is_the_box=True), Seal(is_the_box=False)
        self.seal.agree(self.phones_seal.public_key)
        self.phones_seal.agree(self.seal.public_key)

    def send(self, message):
        json.loads(self.phones_seal.open(self.seal.seal(message)))

    def hang_up(self):
        self.is_open = False


def hear_a_phone(data):
    """A line is a message, and an empty one starts a new call. Only seat 3's token is unknown.

    Each is tried as a key, as it is, and sealed; and then the sealed one is replayed.
    """
    to_board = SimpleNamespace(send=lambda *given: board.send(*given), drop=lambda p: board.drop(p))
    phones = Phones(to_board, lambda: 0, lambda: None)
    board = Switchboard(phones, Languages(), lambda: 0)
    desk = Desk(phones)
    for name, token in {"Ann": "one", "Bo": "two", "Cy": secrets.token_hex()}.items():
        desk.seat(name, phone_of(token))
    views = {1: BALLOT, 2: NIGHT, 3: BALLOT}
    with phones.joining(desk) as code, phones.asking() as question:
        phones.show(views)
        line = PhoneLine()
        for text in with_odd_values(data.decode(errors="replace").split("\n")):
            if not text or not line.is_open:
                line = PhoneLine()
            message = text.replace("CODE", code).encode()
            with contextlib.suppress(BrokenSeal):
                Seal(is_the_box=True).agree(text)
            sealed = line.phones_seal.seal(message)
            board.hear(line, line.seal.open(sealed))
            for forged in sealed, message, b"\xff" + sealed[1:]:
                with contextlib.suppress(BrokenSeal):
                    line.seal.open(forged)
                    raise AssertionError("a forged message was opened")
    assert question.answers.keys() <= {1, 2}
    for seat, answer in question.answers.items():
        assert len(answer.picks) <= views[seat].picks
        assert set(answer.picks) <= {choice.seat for choice in views[seat].choices}


def phone_seeds():
    for token in ("one", "two"):
        messages = [
            {"type": "hello", "token": token},
            {"type": "answer", "question": 1, "picks": [3], "is_on": True, "has_looked": True},
            {"type": "answer", "question": 1, "picks": [2], "is_cast": True},
            {"type": "leave"},
            {"type": "ping"},
        ]
        yield "\n".join(map(json.dumps, messages)).encode()
    yield rb'{"type":"knock","code":"CODE"}'
    yield rb'{"type":"join","code":"CODE","name":"Zo\u00eb \ud83d\ude00"}'


def main(target, seconds="600"):
    read, seeds = {
        "record": (read_a_record, record_seeds),
        "pod": (hear_a_pod, pod_seeds),
        "phone": (hear_a_phone, phone_seeds),
    }[target]
    with tempfile.TemporaryDirectory() as corpus:
        for number, seed in enumerate(seeds()):
            Path(corpus, str(number)).write_bytes(seed)
        words = Path(corpus, "words")
        words.write_text("\n".join(f'"@{chr(97 + n)}"' for n in range(len(ODD_VALUES))))
        flags = [
            f"-max_total_time={seconds}",
            "-timeout=10",
            f"-dict={words}",
            "-print_final_stats=1",
        ]
        atheris.Setup([sys.argv[0], corpus, *flags], read)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])

"""The pod's lines, as bytes: `$WORDS*checksum`. Whatever isn't exactly that is dropped."""

import re
import zlib
from dataclasses import dataclass

VERSION = 1
MOST_SEATS = 12
TICKS = 1 << 30  # milliseconds, after which a pod's counter wraps
LONGEST_LINE = 80

_LINE = re.compile(rb"\$([ -#%-)+-~]+)\*([0-9a-f]{8})\r?$")
_HELLO = re.compile(r"HELLO ([0-9]{1,4}) (\w{1,32}) ([0-9]{1,3})(?: .*)?")
_PONG = re.compile(r"PONG ([0-9]{1,10}) ([0-9]{1,10}) ([01]+)")
_EDGE = re.compile(r"EDGE ([0-9]{1,2}) ([01]) ([0-9]{1,10})")


@dataclass(frozen=True)
class PodHello:
    version: int
    identity: str
    seats: int


@dataclass(frozen=True)
class Pong:
    number: int
    tick: int
    held: frozenset[int]


@dataclass(frozen=True)
class Edge:
    seat: int
    down: bool
    tick: int


Message = PodHello | Pong | Edge


def line(*words: object) -> bytes:
    body = " ".join(map(str, words)).encode()
    return b"$%s*%08x\n" % (body, zlib.crc32(body))


def seconds_between(earlier: int, later: int) -> float:
    """Negative if `later` is the earlier. It is right across a wrap."""
    return ((later - earlier + TICKS // 2) % TICKS - TICKS // 2) / 1000


class Parser:
    def __init__(self) -> None:
        self._rest = b""

    def feed(self, data: bytes) -> list[Message]:
        *lines, rest = (self._rest + data).split(b"\n")
        # Only a line's end matters: `$` starts a good one afresh, after any noise.
        self._rest = rest[-LONGEST_LINE:]
        return [message for text in lines if (message := _read(text[-LONGEST_LINE:]))]


def _read(text: bytes) -> Message | None:
    framed = _LINE.search(text)
    if not framed or zlib.crc32(framed[1]) != int(framed[2], 16):
        return None
    body = framed[1].decode()
    if found := _HELLO.fullmatch(body):
        return PodHello(int(found[1]), found[2], int(found[3]))
    if found := _PONG.fullmatch(body):
        held = frozenset(seat for seat, level in enumerate(found[3], 1) if level == "1")
        return Pong(int(found[1]), int(found[2]), held)
    if found := _EDGE.fullmatch(body):
        return Edge(int(found[1]), found[2] == "1", int(found[3]))
    return None

"""The pod's firmware, for MicroPython on a Raspberry Pi Pico. It is installed as main.py.

It stands alone, and talks to the box over USB by the protocol in docs/developers/pod-protocol.md.
"""

import binascii
import select
import sys
import time

import machine

VERSION = 1
BUTTON_PINS = (0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11)
MOTOR_PINS = (12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 26)

# Milliseconds.
QUIET = 20  # without an edge, after which a contact has stopped chattering
HELLO_EVERY = 250
PATIENCE = 2500  # without a ping, after which the box is taken to have gone
LONGEST_BUZZ = 5000

TICKS = 1 << 30  # where the tick counter wraps
LONGEST_LINE = 80


def now() -> int:
    return int(time.ticks_ms()) % TICKS  # type: ignore[attr-defined]


def since(tick: int) -> int:
    return (now() - tick) % TICKS


def checksum(body: bytes) -> bytes:
    return f"{binascii.crc32(body) & 0xFFFFFFFF:08x}".encode()


def send(*words: object) -> None:
    body = " ".join([str(word) for word in words]).encode()
    sys.stdout.buffer.write(b"$" + body + b"*" + checksum(body) + b"\n")


class PodSeat:
    def __init__(self, button: int, motor: int) -> None:
        self.motor = machine.Pin(motor, machine.Pin.OUT, value=0)
        self.button = machine.Pin(button, machine.Pin.IN, machine.Pin.PULL_UP)
        self.down = False  # once it has settled
        self.level = False
        self.first_edge = -1
        self.last_edge = 0
        self.time_away = 0  # from the settled level, since the first edge
        self.pulses = 0

    def settled_edges(self) -> "tuple[tuple[bool, int], ...]":
        """Each change and its tick, once the button is at rest. As in hardware/debounce.py."""
        level = not self.button.value()
        if level != self.level:
            if self.first_edge < 0:
                self.first_edge, self.time_away = now(), 0
            elif self.level != self.down:
                self.time_away += since(self.last_edge)
            self.level, self.last_edge = level, now()
        elif self.first_edge >= 0 and since(self.last_edge) >= QUIET:
            began, self.first_edge = self.first_edge, -1
            if level != self.down:
                self.down = level
                return ((level, began),)
            if self.time_away >= max(QUIET, (self.last_edge - began) % TICKS // 2):
                return (not level, began), (level, self.last_edge)
        return ()


class Pod:
    def __init__(self) -> None:
        self.seats = [PodSeat(BUTTON_PINS[i], MOTOR_PINS[i]) for i in range(len(BUTTON_PINS))]
        self.identity = binascii.hexlify(machine.unique_id()).decode()
        self.is_greeted = False
        self.last_word = now()  # the last hello sent, or the last ping heard
        self.buzz_began = 0
        self.buzz_length = 0
        self.line = b""
        self.port = select.poll()
        self.port.register(sys.stdin, select.POLLIN)

    def run(self) -> None:
        try:
            while True:
                self.listen()
                self.keep_in_touch()
                self.watch_buttons()
                self.run_motors()
        finally:
            self.buzz_length = 0
            self.run_motors()

    def listen(self) -> None:
        # A line's worth at most, so that a flood can't keep us from the buttons.
        for count in range(LONGEST_LINE):
            if not self.port.poll(0 if count else 1):
                return
            byte = sys.stdin.buffer.read(1)
            if byte == b"\n":
                self.obey(self.line.strip())
            self.line = b"" if byte in b"$\n" else (self.line + byte)[:LONGEST_LINE]

    def obey(self, line: bytes) -> None:
        body = line[:-9]
        if line[-9:] != b"*" + checksum(body):
            return
        words = body.split()
        if words == [b"HI", str(VERSION).encode()]:
            self.is_greeted = True
            self.last_word = now()
        elif self.is_greeted and len(words) == 2 and words[0] == b"PING" and words[1].isdigit():
            self.last_word = now()
            held = "".join(["1" if seat.down else "0" for seat in self.seats])
            send("PONG", words[1].decode(), now(), held)
        elif self.is_greeted and len(words) == 3 and words[0] == b"BUZZ":
            self.buzz(words[1], words[2])

    def buzz(self, length: bytes, pulses: bytes) -> None:
        if length.isdigit() and pulses.isdigit() and len(pulses) == len(self.seats):
            self.buzz_began = now()
            self.buzz_length = min(int(length.decode()), LONGEST_BUZZ)
            for i, seat in enumerate(self.seats):
                seat.pulses = pulses[i] - ord("0")

    def keep_in_touch(self) -> None:
        if self.is_greeted and since(self.last_word) > PATIENCE:
            self.is_greeted = False
        if not self.is_greeted and since(self.last_word) >= HELLO_EVERY:
            self.last_word = now()
            send("HELLO", VERSION, self.identity, len(self.seats))

    def watch_buttons(self) -> None:
        for i, seat in enumerate(self.seats):
            for down, tick in seat.settled_edges():
                if self.is_greeted:
                    send("EDGE", i + 1, int(down), tick)

    def run_motors(self) -> None:
        elapsed = since(self.buzz_began)
        if elapsed >= self.buzz_length:
            self.buzz_length = 0
        for seat in self.seats:
            is_on = False
            if self.buzz_length and seat.pulses:
                # Pulses and gaps are equally long, so every pattern starts and ends with the rest.
                is_on = elapsed * (2 * seat.pulses - 1) // self.buzz_length % 2 == 0
            seat.motor.value(is_on)


if __name__ == "__main__":
    Pod().run()

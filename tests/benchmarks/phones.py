"""How long a night's view takes to reach 60 phones: `python -m tests.benchmarks.phones [ROUNDS]`.

The phones are in another process, on loopback. The box takes turns with a bare aiohttp server,
which sends as many ready-made bytes down as many streams. The phones' own work of opening
each is left out. A beat runs on the same loop throughout.
"""

import asyncio
import multiprocessing
import statistics
import sys
import time
import timeit
from base64 import b64encode

import aiohttp
from aiohttp import web

from kiosk.demo.call import Call
from kiosk.engine.phone_views import Card, Choice, Frame, PhoneView
from kiosk.engine.phones import Phones
from kiosk.language.messages import ENGLISH, _
from kiosk.language.on_offer import Languages
from kiosk.phones.link import link_for
from kiosk.phones.network.reach import PhonesConfig
from kiosk.phones.sealing import OVERHEAD, Seal
from kiosk.phones.server import frames, limits
from tests.phones.table import Desk

LOOPBACK = "127.0.0.1"
NAMES = [f"Player {chr(65 + n // 26)}{chr(97 + n % 26)}" for n in range(60)]
BEAT = 1.5
REST = 0.05  # between one sending and the next
TARGET = 2


def night_views():
    everyone = [Choice(seat, name) for seat, name in enumerate(NAMES, 1)]
    card = Card(True, _("Back"), (_("Back"), ", ".join(NAMES[:20])))
    return {
        seat: PhoneView(
            name,
            _("Day {day}", day=3),
            is_dark=True,
            choices=tuple(choice for choice in everyone if choice.seat != seat),
            card=card,
            seated=tuple(NAMES),
        )
        for seat, name in everyone
    }


async def be_the_phones(box_url, bare_url, code, pipe):
    """Reports when the last of them has each message, by the clock that both processes share."""

    async def listen(stream, sizes):
        async for line in stream.content:
            if line != b"\n":
                sizes.append(len(line))
            if len(sizes) == len(NAMES):
                pipe.send((time.monotonic(), sum(sizes)))
                sizes.clear()

    connector, never = aiohttp.TCPConnector(limit=0), aiohttp.ClientTimeout()
    async with aiohttp.ClientSession(connector=connector, timeout=never) as http:
        listeners, from_box, from_bare = [], [], []
        for name in NAMES:
            call = await Call.to(box_url, http)
            await call.say({"type": "join", "code": code, "name": name})
            while (await call.hear())["type"] != "view":
                pass
            listeners.append(asyncio.create_task(listen(call._stream, from_box)))
            listeners.append(asyncio.create_task(listen(await http.get(bare_url), from_bare)))
        pipe.send("seated")
        await asyncio.gather(*listeners)


def phones_process(*args):
    asyncio.run(be_the_phones(*args))


async def bare_server(streams):
    async def accept(request):
        await (stream := web.StreamResponse()).prepare(request)
        streams.append(stream)
        await asyncio.Future()

    listener = await asyncio.get_running_loop().create_server(web.Server(accept), LOOPBACK, 0)
    return listener, f"http://{LOOPBACK}:{listener.sockets[0].getsockname()[1]}"


async def beat(lateness):
    due = time.monotonic()
    while True:
        due += BEAT
        await asyncio.sleep(due - time.monotonic())
        lateness.append(time.monotonic() - due)


async def take_turns(senders, pipe, rounds):
    """The seconds that each took in each round, and the bytes that arrived."""
    seconds, sizes = {name: [] for name in senders}, {}
    for _round in range(rounds):
        for name, send in senders.items():
            began = time.monotonic()
            await send()
            await asyncio.sleep(REST)
            ended, sizes[name] = await asyncio.to_thread(pipe.recv)
            seconds[name].append(ended - began)
    return seconds, sizes


async def measure(rounds):
    link = link_for(PhonesConfig(address=LOOPBACK, port=0), Languages())
    phones = Phones(link, time.monotonic, lambda: None)
    site = await phones.open()
    streams, lateness, views = [], [], night_views()
    listener, bare_url = await bare_server(streams)
    encoded = (frames.encode(Frame(view, 1), ENGLISH) for view in views.values())
    ready_made = [b"data: %b\n\n" % b64encode(bytes(OVERHEAD) + data) for data in encoded]

    async def send_by_box():
        phones.show(views)

    async def send_bare():
        for stream, data in zip(streams, ready_made, strict=True):
            await stream.write(data)

    spawn = multiprocessing.get_context("spawn")
    pipe, their_end = spawn.Pipe()
    beating = asyncio.create_task(beat(lateness))
    with phones.joining(Desk(phones)) as code, phones.asking(is_quiet=True):
        process = spawn.Process(target=phones_process, args=(site.url, bare_url, code, their_end))
        process.start()
        their_end.close()
        try:
            await asyncio.to_thread(pipe.recv)
            seconds, sizes = await take_turns({"box": send_by_box, "bare": send_bare}, pipe, rounds)
        finally:
            beating.cancel()
            process.terminate()
            await phones.close()
            listener.close()
    return seconds, sizes, lateness


def cost_of_sealing():
    """The milliseconds that sealing and base64 take, for one view to each phone."""
    seal = Seal(is_the_box=True)
    seal.agree(Seal(is_the_box=False).public_key)
    encoded = [frames.encode(Frame(view, 1), ENGLISH) for view in night_views().values()]
    rounds = timeit.repeat(
        lambda: [b64encode(seal.seal(data)) for data in encoded], number=1, repeat=99
    )
    return statistics.median(rounds) * 1000


def main(rounds="200"):
    limits.SILENT_SECONDS = 3600  # these phones only listen
    seconds, sizes, lateness = asyncio.run(measure(int(rounds)))
    print(f"A night's view to {len(NAMES)} phones, {rounds} times")
    for name, taken in seconds.items():
        median, worst = statistics.median(taken) * 1000, max(taken) * 1000
        print(f"{name:5} {sizes[name]} bytes, median {median:.2f} ms, worst {worst:.2f} ms")
    ratio = statistics.median(seconds["box"]) / statistics.median(seconds["bare"])
    print(f"ratio {ratio:.2f}, and the target is {TARGET} at most")
    print(f"sealing alone takes {cost_of_sealing():.2f} ms")
    if lateness:
        print(f"the latest of {len(lateness)} beats of {BEAT} s: {max(lateness) * 1000:.1f} ms")
    return int(ratio > TARGET)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

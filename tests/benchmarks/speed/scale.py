"""How the time grows with what is stored, and with the input."""

import contextlib
import io
import json
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from kiosk.app.store_checks import CHECKS
from kiosk.cli import main
from kiosk.engine.touches import Act, Flip, OnKey
from kiosk.games import games
from kiosk.menus.history import History
from kiosk.menus.home import home
from kiosk.storage.recovery import open_store
from tests.benchmarks.speed.beside_the_floor import seconds_to_start
from tests.benchmarks.speed.measure import BOX, beside
from tests.coop.play import CoopTable
from tests.party.table import store_a_game
from tests.rig import NoUpkeep, Rig

FEW, MANY = 10, 10_000
SCREENS = {
    "home": [],
    "history": [Act.HISTORY, Flip(1)],
    "statistics": [Act.HISTORY, OnKey("Players"), Flip(1)],
}


def fill(folder, count):
    """Tables of eight, out of a circle that grows with the games."""
    rng = Random(1)
    with open_store(folder, CHECKS, print) as store:
        store.run("PRAGMA synchronous = OFF")
        for seed in range(count):
            circle = [f"Player {number}" for number in range(8 + count // 10)]
            store_a_game(store, rng.sample(circle, 8), seed)
        (rig := Rig()).run(History(rig.room, store, games()).catch_up())


def timed(work, *args):
    began = time.perf_counter()
    work(*args)
    return time.perf_counter() - began


def paired(work, large, small, times):
    pairs = [(timed(work, *large), timed(work, *small)) for _ in range(times)]
    return (1000 * median(side) for side in zip(*pairs, strict=True))


def visit(store, touches):
    rig = Rig()
    rig.touches(*touches)
    rig.run(home(rig.room, store, Random(1), games(), NoUpkeep()))


def stored():
    with tempfile.TemporaryDirectory() as folder:
        many, few = Path(folder, "many"), Path(folder, "few")
        fill(many, MANY)
        fill(few, FEW)
        pairs = [
            [seconds_to_start([*BOX, "--data-dir", d]) for d in (many, few)] for _ in range(11)
        ]
        starts = map(median, zip(*pairs[1:], strict=True))
        beside("start with 10,000 games, and with 10", *starts, "s", 1.2, 2)
        with open_store(many, CHECKS, print) as large, open_store(few, CHECKS, print) as small:
            for screen, touches in SCREENS.items():
                times = paired(visit, (large, touches), (small, touches), 300)
                beside(f"{screen} with 10,000 games, and with 10", *times, "ms", 1.2, 2)


def command(*args):
    with contextlib.redirect_stdout(io.StringIO()):
        assert main([str(arg) for arg in args]) == 0


def backups():
    def back_up(data):
        (data / "box.zip").unlink(missing_ok=True)
        command("--data-dir", data, "backup", data / "box.zip")

    def restore(data):
        """Over the same games, which is slower than on a new card."""
        command("--data-dir", data, "restore", data / "box.zip")

    with tempfile.TemporaryDirectory() as folder:
        many, few = Path(folder, "many"), Path(folder, "few")
        fill(many, 3000)
        fill(few, 300)
        for name, work in ("backup", back_up), ("restore", restore):
            work(many), work(few)
            times = paired(work, [many], [few], 5)
            beside(f"`{name}` of 3,000 games, and of 300", *times, "ms", 12)


def tenfold():
    with tempfile.TemporaryDirectory() as folder:
        records = []
        for moves in 20_000, 2_000:
            values = (
                {"move": "correct", "counter": "pantry", "value": n % 9} for n in range(moves)
            )
            records.append(Path(folder, f"{moves}.jsonl"))
            records[-1].write_text(
                "\n".join([*CoopTable().store.game().lines, *map(json.dumps, values)])
            )
        with open_store(None, CHECKS, print) as store:
            store_a_game(store)
            Path(folder, "party.jsonl").write_text("\n".join(store.game().lines))
        party = [Path(folder, "party.jsonl")]
        for what, large, small in [
            (
                "`replay` of 20,000 moves, and of 2,000",
                ["replay", records[0]],
                ["replay", records[1]],
            ),
            (
                "`replay` of 1,000 files, and of 100",
                ["replay", *party * 1000],
                ["replay", *party * 100],
            ),
            *(
                (
                    f"`simulate {game}` of {10 * few:,} games, and of {few}",
                    *(["simulate", game, "--seed", 1, "--games", n] for n in (10 * few, few)),
                )
                for game, few in (("party", 500), ("coop", 50))
            ),
        ]:
            beside(what, *paired(command, large, small, 3), "ms", 12)

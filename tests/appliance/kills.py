"""Kills a game at 200 random moments, and checks that the store has all that was announced.

    python -m tests.appliance.kills

The victim is the real host on a real store, on the virtual clock, so that it spends its whole life
making moves. Each one resumes what the last left.
"""

import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from kiosk.app.store_checks import CHECKS
from kiosk.engine import record
from kiosk.engine.touches import OnUnfinished
from kiosk.games import games
from kiosk.menus.home import home
from kiosk.menus.views import Home
from kiosk.party.bots.guests import Guests
from kiosk.party.bots.minds import BotMinds
from kiosk.party.rules import Vote
from kiosk.party.views.channels import LapSlot, Secret
from kiosk.party.views.day import Tally, Verdict
from kiosk.storage.database import GOOD_COPY
from kiosk.storage.good_copy import check_whole
from kiosk.storage.recovery import open_store
from kiosk.storage.store import Store
from tests.rig import NoUpkeep, Rig

KILLS = 200


def play(folder):
    with open_store(folder, CHECKS, sys.exit) as store:  # a kill must never look like damage
        store.on_lasting_change = store.refresh_good_copy

        def announce(view):
            match view:
                case LapSlot(seat=seat, secret=Secret(infected=True)):
                    fact = "infected", seat.number
                case Verdict(seat=seat):
                    fact = "tested", seat
                case Tally(counts=counts):
                    fact = "tally", sorted([count.seat.number, count.ballots] for count in counts)
                case _:
                    return
            print(json.dumps([store.game().id, *fact]), flush=True)

        rig = Rig()
        errands = [(Home, OnUnfinished(0))] if store.open_games() else []
        rig.watchers += [
            announce,
            Guests(rig.clock, rig, BotMinds(Random()), "ABCDEFG", errands).see,
        ]
        rig.run(home(rig.room, store, Random(), games(), NoUpkeep()))


def facts(store, game_id):
    game = record.read(store.game(game_id).lines, games().rulebooks)
    for move, state in zip(game.moves, game.states[1:], strict=True):
        yield from (["infected", seat] for seat in state.turned)
        yield from (["tested", seat] for seat in state.tested)
        if isinstance(move, Vote):
            yield ["tally", sorted(map(list, Counter(move.ballots.values()).items()))]


def main(folder):
    rng, checked = Random(1), 0
    for _ in range(KILLS):
        with subprocess.Popen(
            [sys.executable, "-m", __spec__.name, folder], stdout=subprocess.PIPE
        ) as victim:
            said = victim.stdout.readline()
            time.sleep(rng.uniform(0, 0.15))
            victim.kill()
            said += victim.stdout.read()
        assert victim.returncode == -9
        with closing(Store(folder)) as store:
            store.transact(lambda db: check_whole(db, folder / GOOD_COPY))
            for game_id, *fact in map(json.loads, said.split(b"\n")[:-1]):
                assert fact in facts(store, game_id), (game_id, fact)
                checked += 1
            games = store.game().id
    print(f"{KILLS} kills in {games} games: all {checked} announcements are in the store")


if __name__ == "__main__":
    if sys.argv[1:]:
        play(Path(sys.argv[1]))
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))

"""A real disk that is full or read-only: a small one, mounted where only the test can see it."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from kiosk.app.store_checks import CHECKS
from kiosk.cli import main
from kiosk.engine.touches import Act
from kiosk.party.host.script import host
from kiosk.party.record.game import PartyGame
from kiosk.party.views.day import HotWire, Tally
from kiosk.party.views.pause import PauseMenu
from kiosk.storage.recovery import open_store
from kiosk.storage.store import Store
from tests.party.table import DAY_ONE, EVERYTHING, PartyTable

UNSHARE = ["unshare", "--map-root-user", "--mount"]


@pytest.mark.parametrize("trouble", ["full", "read-only"])
@pytest.mark.slow
def test_the_game_goes_on_from_memory_and_the_box_says_what_will_not_be_kept(tmp_path, trouble):
    can_mount = shutil.which("unshare") and not subprocess.run([*UNSHARE, "true"]).returncode
    if not can_mount and os.environ.get("CI") != "true":
        pytest.skip("this system lets no user mount a disk of their own")
    (tmp_path / "disk").mkdir()
    script = [sys.executable, "-m", __name__, tmp_path / "disk", trouble]
    result = subprocess.run([*UNSHARE, *script], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")
    *exported, report = map(json.loads, result.stdout.splitlines())
    assert [line.get("move") for line in exported] == [None, "first_infected", "infect"]
    [notice] = report.pop("notices")
    assert notice.startswith("Nothing more will be saved")
    assert report == {
        "is_whole": True,
        "warnings": 1,
        "paused": ["This game can't be saved. Keep the power on."],
    }


def play(disk, trouble):
    def fill_the_disk():
        with suppress(OSError), (disk / "filler").open("wb", buffering=0) as filler:
            while filler.write(bytes(4096)):
                pass

    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=1m", "tmpfs", disk], check=True)
    PartyTable(*DAY_ONE, store=(before := Store(disk.parent)))
    for file in disk.parent.glob("kiosk.*"):  # as a power cut leaves them: all is still in the log
        shutil.copy(file, disk)
    before.close()
    if trouble == "read-only":
        (disk / "kiosk.sqlite3-shm").unlink()
        subprocess.run(["mount", "-o", "remount,ro", disk], check=True)
    main(["--data-dir", str(disk), "export"])
    with open_store(disk, CHECKS, (notices := []).append) as store:
        table = PartyTable(store=store, game=PartyGame(store, store.open_games()[0]))
        table.seat_guests(*EVERYTHING[2:], errands=[(HotWire, Act.PAUSE)])
        table.when(Tally, fill_the_disk)
        table.perform(host)
    report = {
        "notices": notices,
        "is_whole": table.moves == list(EVERYTHING),
        "warnings": table.heard("I can no longer save"),
        "paused": [view.note for view in table.shown(PauseMenu)],
    }
    print(json.dumps(report))


if __name__ == "__main__":
    play(Path(sys.argv[1]), sys.argv[2])

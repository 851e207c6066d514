"""What releases stored doesn't depend on the names of our classes.

The records in released/ were written by 0.1.0, and summaries.json is what it made of them.
"""

import io
import json
import shutil
import subprocess
import sys
import tokenize
from pathlib import Path
from typing import get_args

import pytest

from kiosk.coop.record import rulebook as coop
from kiosk.coop.rules.moves import Trace
from kiosk.party.record import rulebook as party
from kiosk.party.rules.moves import Numbers
from kiosk.storage.database import FILE_NAME
from tests.storage.stores import edit

RELEASED = Path(__file__).with_name("released")
SUMMARIES = json.loads((RELEASED / "summaries.json").read_text())
MOVES = {"party": party, "coop": coop}
NOT_YET_RELEASED = {Numbers, Trace}


def with_new_names(source, names):
    lines = source.splitlines(keepends=True)
    for token in reversed(list(tokenize.generate_tokens(io.StringIO(source).readline))):
        if token.type == tokenize.NAME and token.string in names:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column] + "Renamed" + lines[row - 1][column:]
    return "".join(lines)


@pytest.fixture(scope="module")
def renamed(tmp_path_factory):
    """Runs a copy of the program in which every move's class has another name."""
    folder = tmp_path_factory.mktemp("renamed")
    names = {kind.__name__ for game in MOVES.values() for kind in game.MOVES.tags}
    shutil.copytree(
        RELEASED.parents[2] / "kiosk", folder / "kiosk", ignore=shutil.ignore_patterns("*.pyc")
    )
    for path in (folder / "kiosk").rglob("*.py"):
        path.write_text(with_new_names(path.read_text(), names))

    def run(*args):
        command = [sys.executable, *map(str, args)]
        return subprocess.check_output(command, cwd=folder, text=True)

    assert "RenamedVote" in run("-c", "from kiosk.party.rules import moves; print(moves.Move)")
    return run


@pytest.mark.parametrize("game", MOVES)
def test_the_released_records_have_every_kind_of_move(game):
    lines = [
        line for path in RELEASED.glob(f"{game}-*") for line in path.read_text().splitlines()[1:]
    ]
    read = {type(MOVES[game].MOVES.read(json.loads(line))) for line in lines}
    assert read == set(get_args(MOVES[game].Move)) - NOT_YET_RELEASED


@pytest.mark.parametrize("name", SUMMARIES)
def test_each_move_is_written_as_it_was(name):
    forms = MOVES[name.split("-")[0]].RULEBOOK
    for line in (RELEASED / name).read_text().splitlines()[1:]:
        written = json.dumps(forms.write_move(forms.read_move(json.loads(line))))
        assert written == line.replace('"leave"', '"walk_out"')


@pytest.mark.slow
def test_released_records_open_after_every_move_is_renamed(renamed):
    printed = renamed("-m", "kiosk", "replay", "--json", *(RELEASED / name for name in SUMMARIES))
    assert [json.loads(line) for line in printed.splitlines()] == list(SUMMARIES.values())


@pytest.mark.parametrize("version", [1, 2, 3])
@pytest.mark.slow
def test_so_do_released_stores(renamed, kiosk, tmp_path, version):
    edit(tmp_path / FILE_NAME, (RELEASED.parents[1] / f"storage/store_v{version}.sql").read_text())
    for game in 1, 2:
        exported = renamed("-m", "kiosk", "--data-dir", tmp_path, "export", "--game", game)
        (path := tmp_path / "game.jsonl").write_text(exported)
        told = renamed("-m", "kiosk", "replay", path)
        assert (told, bool(told)) == (kiosk("replay", path).stdout, True)

"""The code keeps its shape: small folders, no cycle, and one home for each role and room."""

import re
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from kiosk.coop.pieces import Room
from kiosk.party.text.roles import ROLES

ROOT = Path(__file__).parents[1]
GAMES = ROOT / "kiosk/party", ROOT / "kiosk/coop"


def files_naming(pattern, *folders):
    paths = (path for folder in folders for path in (ROOT / folder).rglob("*.py"))
    return [path for path in paths if re.search(pattern, path.read_text())]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_no_folder_is_crowded(game):
    for folder in (path.parent for path in game.rglob("__init__.py")):
        modules = [path.stem for path in folder.glob("*.py") if path.stem != "__init__"]
        assert len(modules) <= (8 if folder == game else 12), modules


@pytest.mark.parametrize("role", ROLES)
def test_a_role_is_named_in_few_files(role):
    """In any sentence or comment too. As a verb, or as co-op's gear, the word doesn't count."""
    word = rf"{role.title()}\b|{role.upper()}|\b{role}\.\w|import {role}\b|\"{role}\""
    assert 2 <= len(files_naming(word, "kiosk/party", "kiosk/screens/party")) <= 8


@pytest.mark.parametrize("room", Room)
def test_a_room_is_named_in_few_files(room):
    """By the code: its word is also that of counters, numbers and ways out."""
    in_code = rf"Room\.{room.name}\b|{room.name.title().replace('_', '')}(Rules|Guide)"
    assert 2 <= len(files_naming(rf"{in_code}|{room.name} = \"{room}\"", "kiosk")) <= 6


def test_there_is_no_import_cycle():
    graph = grimp.build_graph("kiosk", "hardware", "sounds", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_no_test_module_is_imported():
    assert files_naming(r"(?m)^\s*(from|import) tests\b.*[. ]test_\w", "tests") == []

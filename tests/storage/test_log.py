"""The `-wal` that a power cut leaves: an earlier state is never resumed, and nothing is lost."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path
from unittest.mock import patch

import pytest
from hypothesis import given, settings

from kiosk.app.folders import Folders
from kiosk.app.store_checks import CHECKS
from kiosk.commands.doctor import Doctor
from kiosk.config import Config
from kiosk.games import games
from kiosk.menus.home_view import home_view
from kiosk.party.rules import Infect
from kiosk.storage import good_copy, salvage
from kiosk.storage.database import FILE_NAME, GOOD_COPY, Damaged, Database
from kiosk.storage.recovery import open_store
from kiosk.storage.store import Store
from tests.coop.play import CoopTable
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable, store_a_game
from tests.storage.damage import EXAMPLES, IN_PLACE, OF_ANY_FILE, damages
from tests.storage.stores import check_up, fill, records_in

LOG = f"{FILE_NAME}-wal"
UNFINISHED = 2


def as_earlier_releases_did():
    return patch.object(Database, "empty_the_log", lambda store: None)


def cut_the_power(folder, to):
    """Copies the files of a store that is open, and returns where."""
    return Path(shutil.copytree(folder, to))


@pytest.fixture(scope="module")
def cuts(tmp_path_factory):
    """One evening, cut short with each kind of log. Also its records."""
    folder = tmp_path_factory.mktemp("cuts")
    live = folder / "live"
    with as_earlier_releases_did(), closing(Store(live)) as store:
        store_a_game(store)
        good_copy.refresh(live / FILE_NAME)
        PartyTable(*DAY_ONE, NO_VOTE, Infect(5), store=store)
        store.keep_setting("party.wordings", {"DUSK": 1})
        cut_the_power(live, folder / "long")
        good_copy.refresh(live / FILE_NAME)
        cut_the_power(live, folder / "long, and copied")
    shutil.copyfile(folder / "long" / GOOD_COPY, live / GOOD_COPY)
    with closing(Store(live)) as store:
        with as_earlier_releases_did():
            store.keep_setting("party.wordings", {"DUSK": 2})
        cut_the_power(live, folder / "in mid-write")
        return folder, records_in(store)


def start(folder):
    """Starts a box. Returns its records, what it said was wrong, and its home screen."""
    with open_store(folder, CHECKS, (notices := []).append) as store:
        check_up(store)
        return records_in(store), " ".join(notices), home_view(store, games(), is_new=False)


def survives(cuts, name, damage):
    """Returns whether the unfinished game can be resumed."""
    source, records = cuts
    with tempfile.TemporaryDirectory() as scratch:
        folder = cut_the_power(source / name, Path(scratch) / "data")
        copied = salvage.from_file(folder / GOOD_COPY).games
        damage(folder / LOG)

        found, said, home = start(folder)

        assert found[UNFINISHED] == records[UNFINISHED] if home.unfinished else "mended" in said
        copy = salvage.from_file(folder / GOOD_COPY).games
        assert all(copy[n].lines == found[n] == records[n] for n in copied)
        assert start(folder)[:2] == (found, ""), "it is damaged again"
        return bool(home.unfinished)


@pytest.mark.parametrize("name", ["long", "long, and copied", "in mid-write"])
def test_a_log_that_is_whole_is_used_without_a_word(cuts, name, tmp_path):
    found, said, home = start(cut_the_power(cuts[0] / name, tmp_path / "data"))
    assert (found, said, home.unfinished[0][:17]) == (cuts[1], "", "Party game, day 2")


def test_each_write_leaves_the_log_empty_so_that_the_file_alone_has_all(store, tmp_path):
    PartyTable(*DAY_ONE, store=store)
    assert (tmp_path / LOG).stat().st_size == 0
    assert salvage.from_file(tmp_path / FILE_NAME, with_its_log=False).games[1] == store.game()


@settings(max_examples=EXAMPLES)
@given(damage=damages(OF_ANY_FILE))
def test_whatever_the_damage_to_todays_log_the_game_goes_on_where_it_was(cuts, damage):
    assert survives(cuts, "in mid-write", damage)


@settings(max_examples=EXAMPLES)
@given(damage=damages(IN_PLACE))
@pytest.mark.slow
def test_moves_that_a_damaged_log_has_lost_are_missed_with_no_copy_to_show_it(cuts, damage):
    survives(cuts, "long", damage)


@settings(max_examples=EXAMPLES)
@given(damage=damages(OF_ANY_FILE))
@pytest.mark.slow
def test_whatever_the_damage_to_a_long_log_the_copy_gets_no_worse(cuts, damage):
    survives(cuts, "long, and copied", damage)


def test_a_write_that_the_cut_tore_is_no_damage(cuts, tmp_path):
    folder = cut_the_power(cuts[0] / "long", tmp_path / "data")
    (folder / LOG).write_bytes((folder / LOG).read_bytes()[:-100])
    assert start(folder)[:2] == (cuts[1], "")


def test_an_undo_since_the_copy_was_made_is_no_damage(store, tmp_path):
    game = CoopTable(store=store).game
    good_copy.refresh(tmp_path / FILE_NAME)
    game.undo()
    good_copy.refresh(tmp_path / FILE_NAME)
    assert salvage.from_file(tmp_path / GOOD_COPY).games[1].lines == store.game().lines


@pytest.mark.parametrize("name", ["long", "in mid-write"])
def test_a_backup_that_is_copied_over_the_store_is_not_wiped_by_the_old_log(cuts, name, tmp_path):
    backed_up = fill(tmp_path / "elsewhere")
    folder = cut_the_power(cuts[0] / name, tmp_path / "data")
    shutil.copyfile(tmp_path / "elsewhere" / FILE_NAME, folder / FILE_NAME)
    found = start(folder)[0]
    assert found.items() >= backed_up.items()
    assert (cuts[1][1] in found.values(), start(folder)[1]) == (True, "")


@pytest.mark.parametrize("command", [["export"], ["voice"], ["lines", "night"]])
def test_a_command_that_only_reads_changes_nothing_after_a_cut(cuts, tmp_path, kiosk, command):
    def contents():
        return {path.name: path.read_bytes() for path in folder.iterdir()}

    folder = cut_the_power(cuts[0] / "long", tmp_path / "data")
    before = contents()
    result = kiosk("--data-dir", folder, *command)
    assert contents() == before
    if command == ["export"]:
        assert result.stdout.splitlines() == cuts[1][UNFINISHED]


async def test_doctor_finds_a_damaged_log_and_leaves_it_for_the_box(cuts, tmp_path):
    folder = cut_the_power(cuts[0] / "long", tmp_path / "data")
    doctor = Doctor(Config(), Folders.of(folder))
    assert await doctor.storage() == str(folder)
    (folder / LOG).write_bytes(damaged := (folder / LOG).read_bytes().replace(b"Ann", b"Anm", 1))
    with pytest.raises(Damaged):
        await doctor.storage()
    assert (folder / LOG).read_bytes() == damaged

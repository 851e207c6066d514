"""Whatever happens to the store, the box gets home, and no finished game is lost."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.app.store_checks import CHECKS
from kiosk.party.host.script import host
from kiosk.party.rules import Infect
from kiosk.party.views.day import Talk
from kiosk.party.views.pause import PauseMenu
from kiosk.storage import good_copy, salvage
from kiosk.storage.database import FILE_NAME, GOOD_COPY, Damaged
from kiosk.storage.recovery import open_store
from kiosk.storage.store import Store
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable, store_a_game
from tests.storage.damage import EXAMPLES, damages
from tests.storage.stores import (
    IN_THE_COPY,
    SINCE_THE_COPY,
    UNDER_WAY,
    check_up,
    edit,
    fill,
    start,
)


@pytest.fixture(scope="module", params=[2, 3, 4], ids="store {}".format)
def original(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    return folder, fill(folder, request.param), request.param


with_checksums = pytest.mark.parametrize("original", [3, 4], indirect=True)


@pytest.fixture
def folder(original, tmp_path):
    return Path(shutil.copytree(original[0], tmp_path / "data"))


@settings(max_examples=EXAMPLES)
@given(damage=damages(), looks_round_first=st.booleans())
@pytest.mark.slow
def test_whatever_the_damage(original, damage, looks_round_first):
    source, records, version = original
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(source, Path(scratch) / "data"))
        damage(path := folder / FILE_NAME)
        damaged = path.read_bytes() if path.exists() else None
        still_whole = salvage.from_file(path).games.values()

        found, said, _ = start(folder, looks_round_first=looks_round_first)

        wanted = [records[n] for n in IN_THE_COPY] + [list(g.lines) for g in still_whole]
        assert all(record in found.values() for record in wanted)
        if version >= 3:  # with checksums, nothing is changed unnoticed
            assert all(record in records.values() for record in found.values())
            assert said or found == records
        if "newer" in said:
            assert path.read_bytes() == damaged
            return
        assert "Nothing more" not in said
        assert (folder / "damaged-1.sqlite3").exists() == bool(said and damaged is not None)
        copy = salvage.from_file(folder / GOOD_COPY).games.values()
        assert all(record in [list(game.lines) for game in copy] for record in wanted)
        assert start(folder)[:2] == (found, ""), "it is damaged again"


@settings(max_examples=EXAMPLES // 5)
@given(damage=damages())
@pytest.mark.slow
def test_damage_to_the_good_copy_costs_nothing_and_is_put_right(original, damage):
    source, records, _ = original
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(source, Path(scratch) / "data"))
        damage(folder / GOOD_COPY)
        assert start(folder)[0].items() >= records.items()
        assert salvage.from_file(folder / GOOD_COPY).games.keys() >= records.keys()


def test_a_store_that_is_whole_is_left_in_peace(original, folder):
    assert start(folder)[:2] == (original[1], "")


@pytest.mark.parametrize("how", ["empty", "gone", "garbage", "new"])
@pytest.mark.slow
def test_a_store_with_nothing_in_it_is_restored_and_never_replaces_the_copy(original, folder, how):
    (path := folder / FILE_NAME).unlink()
    if how == "new":
        Store(folder.parent).close()
        shutil.copyfile(folder.parent / FILE_NAME, path)
    elif how != "gone":
        path.write_bytes(content := b"\xff" * 9000 * (how == "garbage"))
    found, said, _ = start(folder)
    assert (found, "Games restored: 3" in said) == ({n: original[1][n] for n in IN_THE_COPY}, True)
    if how in ("empty", "garbage"):
        assert (folder / "damaged-1.sqlite3").read_bytes() == content


LAST_MOVE = f"WHERE game_id = {UNDER_WAY} AND number = 4"


@with_checksums
@pytest.mark.parametrize("is_in_the_copy", [True, False])
@pytest.mark.parametrize(
    "script",
    [
        f"UPDATE games SET setup = replace(setup, '\":', '\";') WHERE id = {UNDER_WAY}",
        f"UPDATE games SET setup = replace(setup, 'leaving', 'leavinf') WHERE id = {UNDER_WAY}",
        f"DELETE FROM moves WHERE game_id = {UNDER_WAY} AND number > 2",
        f"UPDATE moves SET line = CAST(line || x'ff' AS TEXT) {LAST_MOVE}",
        f"UPDATE moves SET line = replace(line, '\"seat\": 5', '\"seat\": 2') {LAST_MOVE}",
        f"UPDATE moves SET line = replace(line, '\"4\": 5', '\"4\": 9') {LAST_MOVE}",
    ],
    ids=["not JSON", "a key", "lost moves", "not text", "an illegal move", "a note"],
)
@pytest.mark.slow
def test_a_damaged_game_resumes_only_from_a_copy_that_is_as_far_on(
    original, folder, script, is_in_the_copy
):
    if is_in_the_copy:
        shutil.copyfile(folder / FILE_NAME, folder / GOOD_COPY)
    edit(folder / FILE_NAME, script)
    found, said, home = start(folder)
    assert found[SINCE_THE_COPY] == original[1][SINCE_THE_COPY]
    assert bool(home.unfinished) == ("can't be resumed" not in said) == is_in_the_copy


@with_checksums
@pytest.mark.parametrize(
    ("key", "old", "new"),
    [
        ("party.seats", '"name"', '"nane"'),
        ("party.seats", '"Bo"', '"Cy"'),
        ("box.settings", "{", "["),
        ("coop.settings", ', ""]', "]"),
        ("coop.rolls", "Actions", "Actiuns"),
    ],
)
@pytest.mark.slow
def test_a_damaged_setting_is_taken_from_the_copy(folder, key, old, new):
    change = f"replace(value, '{old}', '{new}') WHERE key = '{key}'"
    edit(folder / FILE_NAME, f"UPDATE settings SET value = {change}")
    assert "damaged-1" in start(folder)[1]
    with closing(Store(folder)) as store:
        assert old in store.run("SELECT value FROM settings WHERE key = ?", key)[0][0]


@pytest.mark.parametrize("original", [2], indirect=True)
def test_what_was_changed_before_there_were_checksums_is_passed_over_and_kept(folder):
    edit(
        folder / FILE_NAME,
        f"UPDATE moves SET line = replace(line, 'seat\": 5', 'seat\": 2') {LAST_MOVE}",
    )
    edit(folder / FILE_NAME, "UPDATE settings SET value = '7' WHERE key = 'party.seats'")
    found, said, home = start(folder)
    assert (said, home.unfinished, UNDER_WAY in found) == ("", (), True)
    assert "An unfinished game is kept" in home.faults[0]


def test_a_game_that_has_moved_on_is_not_resumed_from_the_copy(tmp_path):
    with closing(Store(tmp_path)) as store:
        game = PartyTable(*DAY_ONE, store=store).game
        good_copy.refresh(tmp_path / FILE_NAME)
        game.play(NO_VOTE)
    edit(tmp_path / FILE_NAME, "UPDATE moves SET line = '' WHERE number = 1")
    _, said, home = start(tmp_path)
    assert (home.unfinished, "can't be resumed" in said) == ((), True)


def test_two_games_with_one_number_are_both_kept_and_the_open_one_goes_on(original, folder):
    with closing(Store(folder.parent)) as other:
        PartyTable(*DAY_ONE, store=other)
        lines = other.open_games()[0].lines
    shutil.copyfile(folder.parent / FILE_NAME, folder / FILE_NAME)
    found, _, home = start(folder)
    assert found.pop(1) == list(lines)
    assert sorted(found.values()) == sorted(original[1][n] for n in IN_THE_COPY)
    assert home.unfinished[0].startswith("Party game, day 1")
    assert start(folder)[1] == ""


def test_what_was_deleted_stays_deleted(folder):
    with open_store(folder, CHECKS, print) as store:
        store.delete_game(1)
    edit(folder / FILE_NAME, "UPDATE games SET told = 99 WHERE id = 3")
    assert sorted(start(folder)[0]) == [3, 4, 5, 6]


def test_damage_in_the_middle_of_a_night_is_mended_without_a_pause(tmp_path):
    with open_store(tmp_path, CHECKS, (notices := []).append) as store:
        store_a_game(store)
        check_up(store)
        table = PartyTable(*DAY_ONE, NO_VOTE, store=store).seat_guests(Infect(5))
        table.at(12, edit, tmp_path / FILE_NAME, "DROP TABLE moves")
        table.stop_at(Talk)
        table.perform(host)
    assert (table.shown(PauseMenu), "Games restored: 2" in notices[0]) == ([], True)
    assert start(tmp_path)[2].unfinished[0].startswith("Party game, day 2")


def test_a_damaged_store_never_replaces_the_copy(tmp_path):
    fill(tmp_path)
    before = (tmp_path / GOOD_COPY).read_bytes()
    edit(tmp_path / FILE_NAME, "UPDATE games SET header = replace(header, 'Ann', 'Anm')")
    with pytest.raises(Damaged):
        good_copy.refresh(tmp_path / FILE_NAME)
    assert (tmp_path / GOOD_COPY).read_bytes() == before


def test_a_store_from_a_newer_release_is_left_untouched_and_the_box_plays_without_it(folder):
    edit(folder / FILE_NAME, "PRAGMA user_version = 99")
    before = [(folder / name).read_bytes() for name in (FILE_NAME, GOOD_COPY)]
    assert "from a newer thing-kiosk" in start(folder)[1]
    assert [(folder / name).read_bytes() for name in (FILE_NAME, GOOD_COPY)] == before


def test_export_reads_what_is_whole_and_changes_nothing(original, folder, kiosk, caplog):
    (folder / FILE_NAME).write_bytes(b"")
    result = kiosk("--data-dir", folder, "export", "--game", 1)
    assert result.stdout.splitlines() == original[1][1]
    assert "is damaged" in caplog.text
    assert sorted(path.name for path in folder.iterdir()) == [FILE_NAME, GOOD_COPY]

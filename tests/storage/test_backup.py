"""`backup` and `restore`, by the command line."""

import json
import os
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from kiosk.app.store_checks import CHECKS
from kiosk.backup import bundle
from kiosk.games import games
from kiosk.menus.history import History
from kiosk.party.record.game import PartyGame
from kiosk.storage.archive import Archive
from kiosk.storage.database import FILE_NAME, GOOD_COPY
from kiosk.storage.recovery import open_store
from kiosk.storage.store import Store
from tests.party.table import DAY_ONE, NO_VOTE, PartyTable, store_a_game
from tests.rig import Rig
from tests.storage.stores import IN_THE_COPY, UNDER_WAY, check_up, edit, fill, records_in

OWN_FILES = {"Zoë.wav": b"a recording", "fr.po": b"a catalogue"}


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    fill(folder := tmp_path_factory.mktemp("original"))
    (folder / "lines").mkdir()
    for name, data in (OWN_FILES | {".DS_Store": b"litter"}).items():
        (folder / "lines" / name).write_bytes(data)
    return folder


@pytest.fixture
def data(original, tmp_path):
    return Path(shutil.copytree(original, tmp_path / "data"))


@pytest.fixture
def backup(data, tmp_path, kiosk):
    made = kiosk("--data-dir", data, "backup", file := tmp_path / "box.zip")
    assert made.stdout.endswith(
        "5 games, 6 players, 1 recording and 1 catalogue, and the settings.\n"
    )
    return file


def on_the_box(folder):
    """Starts a box, which must find nothing wrong, and returns all that it has."""
    with open_store(folder, CHECKS, pytest.fail) as store:
        check_up(store)
        (rig := Rig()).run(History(rig.room, store, games()).catch_up())
        return {
            "games": records_in(store),
            "unfinished": [game.id for game in store.open_games()],
            "players": {n: (store.said_as(n), Archive(store).scores(n)) for n in store.players()},
            "settings": dict(store.run("SELECT key, value FROM settings")),
            "lines": {path.name: path.read_bytes() for path in folder.glob("lines/[!.]*")},
        }


def files_under(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_backup_restores_on_a_new_card_to_all_that_was_there(data, backup, tmp_path, kiosk):
    result = kiosk("--data-dir", new := tmp_path / "new/card", "restore", backup)
    assert result.stdout == f"{new} now has 5 games, 6 players, 1 recording and 1 catalogue.\n"
    for number in *IN_THE_COPY, UNDER_WAY:
        there, here = (
            kiosk("--data-dir", d, "export", "--game", number).stdout for d in (new, data)
        )
        assert there == here != ""
    assert on_the_box(new) == on_the_box(data)
    assert on_the_box(new)["lines"] == OWN_FILES


def test_a_backup_is_made_beside_a_running_box_and_changes_nothing(data, tmp_path, kiosk):
    with open_store(data, CHECKS, pytest.fail) as store:
        store_a_game(store)
        before = files_under(data)
        assert "6 games" in kiosk("--data-dir", data, "backup", tmp_path / "box.zip").stdout
        assert files_under(data) == before


def test_a_backup_of_a_damaged_store_has_what_is_whole_in_it_or_its_copy(
    data, tmp_path, kiosk, caplog
):
    edit(data / FILE_NAME, "DELETE FROM moves WHERE game_id = 1")
    assert "5 games" in kiosk("--data-dir", data, "backup", tmp_path / "box.zip").stdout
    assert "is damaged" in caplog.text


def test_restoring_after_a_power_cut_ignores_the_old_log(
    data, backup, tmp_path, kiosk, monkeypatch
):
    with monkeypatch.context() as patch, closing(Store(tmp_path / "live")) as store:
        patch.setattr(Store, "empty_the_log", lambda store: None)
        store_a_game(store, ["V", "W", "X", "Y", "Z"])
        cut = Path(shutil.copytree(tmp_path / "live", tmp_path / "cut"))
    assert kiosk("--data-dir", cut, "restore", backup).returncode == 0
    assert on_the_box(cut) == on_the_box(data)
    assert list(on_the_box(cut / "replaced-1")["players"]) == list("ZYXWV")


def make_mistakes(data):
    with open_store(data, CHECKS, pytest.fail) as store:
        store.delete_game(1)
        store.delete_player("Cy")
        store.keep_setting("party.settings", {"pace": 1.35})
        PartyGame(store, store.game(UNDER_WAY)).play(NO_VOTE)
        store_a_game(store, ["V", "W", "X", "Y", "Z"])
        check_up(store)
    (data / "lines/fr.po").write_bytes(b"a later catalogue")
    (data / "lines/Zoë.wav").unlink()


def test_restoring_undoes_a_deletion_and_keeps_what_it_replaces(data, backup, kiosk):
    then = on_the_box(data)
    make_mistakes(data)
    since = on_the_box(data)
    said = kiosk("--data-dir", data, "restore", backup).stdout
    assert on_the_box(data) == then | {"unfinished": []}  # that game's later secrets are out
    assert on_the_box(data / "replaced-1") == since
    assert f"What it had before is in {data}/replaced-1." in said
    assert "The backup lacks 2 of the games there." in said
    assert "given up, since their secrets may be out, is 1." in said
    assert "Replaced by the backup's: fr.po.\n" in said
    kiosk("--data-dir", data, "restore", "--add", data / "replaced-1" / FILE_NAME)
    assert on_the_box(data)["games"] == then["games"] | since["games"]  # each once, at its latest
    assert on_the_box(data)["players"]["Cy"] == then["players"]["Cy"]


def test_the_folder_that_a_restore_has_kept_undoes_it(data, backup, kiosk):
    make_mistakes(data)
    since = on_the_box(data)
    kiosk("--data-dir", data, "restore", backup)
    kiosk("--data-dir", data, "restore", data / "replaced-1")
    assert on_the_box(data)["games"] == since["games"]
    assert on_the_box(data)["lines"]["fr.po"] == b"a later catalogue"


def test_adding_changes_no_setting_of_a_box_that_has_been_used(data, backup, tmp_path, kiosk):
    with closing(Store(used := tmp_path / "used")) as store:
        store.remember_player("Zed")
    assert (
        "Games added: 5. Players added: "
        in kiosk("--data-dir", used, "restore", "--add", backup).stdout
    )
    assert (bool(on_the_box(data)["settings"]), on_the_box(used)["settings"]) == (True, {})


def test_adding_brings_back_what_was_deleted_and_leaves_the_rest(data, backup, kiosk):
    then = on_the_box(data)
    make_mistakes(data)
    since = on_the_box(data)
    for _ in range(2):
        assert kiosk("--data-dir", data, "restore", "--add", backup).returncode == 0
        assert on_the_box(data) == since | {
            "games": since["games"] | {1: then["games"][1]},
            "players": then["players"] | {name: since["players"][name] for name in "VWXYZ"},
            "lines": OWN_FILES | since["lines"],
        }


def test_the_games_that_are_whole_in_a_damaged_file_can_be_had_back(original, tmp_path, kiosk):
    """As release 0.1.0 left them, when it took a fault of its own for damage."""
    fill(emptied := tmp_path / "emptied", version=3)
    damaged = (emptied / FILE_NAME).rename(emptied / "damaged-1.sqlite3")
    (emptied / GOOD_COPY).unlink()
    edit(damaged, "UPDATE games SET header = 'x' WHERE id = 3")
    with closing(Store(emptied)) as store:
        for number in range(1, 7):
            store.new_game("party", "{}", {})
            store.delete_game(number)
        store_a_game(store, seed=9)
    said = kiosk("--data-dir", emptied, "restore", "--add", damaged).stdout
    assert "is damaged, so only what is whole" in said
    assert (list(on_the_box(emptied)["games"]), damaged.exists()) == ([1, 4, 5, 6, 7], True)


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_bare_store_of_any_release_is_a_backup(tmp_path, kiosk, version):
    edit(
        file := tmp_path / GOOD_COPY, Path(__file__).with_name(f"store_v{version}.sql").read_text()
    )
    before = file.read_bytes()
    assert kiosk("--data-dir", tmp_path / "new", "restore", file).returncode == 0
    assert (list(on_the_box(tmp_path / "new")["games"]), file.read_bytes()) == ([1, 2], before)


def rezip(file, changes):
    with zipfile.ZipFile(file) as old:
        parts = {name: old.read(name) for name in old.namelist()} | changes
    with zipfile.ZipFile(file, "w") as new:
        for name, part in parts.items():
            if part is not None:
                new.writestr(name, part)


def bare(file, script):
    with zipfile.ZipFile(file) as archive:
        file.write_bytes(archive.read(FILE_NAME))
    edit(file, script)


def another_programs(file):
    file.unlink()
    with closing(sqlite3.connect(file)) as db:
        db.execute("CREATE TABLE songs (title TEXT)")


def flip_a_byte(file):
    data = bytearray(file.read_bytes())
    data[len(data) // 2] ^= 1
    file.write_bytes(data)


SPOILT = {
    "gone": (Path.unlink, "can't be read: No such file"),
    "empty": (lambda file: file.write_bytes(b""), "no backup of thing-kiosk"),
    "text": (lambda file: file.write_text("Hello" * 999), "no backup of thing-kiosk"),
    "another database": (another_programs, "no backup of thing-kiosk"),
    "another archive": (lambda file: rezip(file, {"backup.json": None}), "but no backup"),
    "no store": (lambda file: rezip(file, {FILE_NAME: None}), "but no backup"),
    "cut off": (lambda file: file.write_bytes(file.read_bytes()[:-99]), "damaged or cut off"),
    "a changed byte": (flip_a_byte, "damaged or cut off"),
    "newer": (lambda file: rezip(file, {"backup.json": json.dumps({"format": 2})}), "a newer"),
    "a newer store": (lambda file: bare(file, "PRAGMA user_version = 99"), "a newer"),
    "a way out": (lambda file: rezip(file, {"lines/../../out": "x"}), "which no backup would"),
    "too large": (lambda file: rezip(file, {"lines/a.wav": bytes(10**6)}), "over the limit"),
}


@pytest.mark.parametrize("how", SPOILT)
def test_what_is_no_backup_is_refused_by_name_and_nothing_changes(
    data, backup, tmp_path, kiosk, how, monkeypatch
):
    monkeypatch.setattr(bundle, "MAX_BYTES", 10**6)
    spoil, cause = SPOILT[how]
    spoil(backup)
    before = files_under(tmp_path)
    for folder in data, tmp_path / "new":
        result = kiosk("--data-dir", folder, "restore", backup)
        assert (result.returncode, cause in result.stderr) == (2, True), result.stderr
        assert f"{backup} was not restored" in result.stderr
    assert files_under(tmp_path) == before


def test_a_running_box_is_refused_and_nothing_changes(data, backup, tmp_path, kiosk):
    with open_store(data, CHECKS, pytest.fail):
        before = files_under(tmp_path)
        result = kiosk("--data-dir", data, "restore", backup)
        assert (result.returncode, "a box is running" in result.stderr) == (1, True)
        assert files_under(tmp_path) == before


def test_only_the_data_and_lines_folders_are_written(backup, tmp_path, kiosk):
    rezip(backup, {"../out": "x", "/out": "x", "config.toml": "x"})
    (tmp_path / "box.toml").write_text('[sound]\nlines = "mine"')
    (tmp_path / "mine").mkdir()
    before = files_under(tmp_path)
    kiosk("--config", tmp_path / "box.toml", "--data-dir", tmp_path / "new", "restore", backup)
    assert {str(path.relative_to(tmp_path)) for path in files_under(tmp_path).keys() - before} == {
        *("new", "new/lock", f"new/{FILE_NAME}", f"new/{GOOD_COPY}"),
        *("mine/fr.po", "mine/Zoë.wav"),
    }


def test_what_root_restores_belongs_to_the_boxs_own_user(data, backup, kiosk):
    if os.geteuid():
        pytest.skip("only root can make another user's folder")
    make_mistakes(data)
    for path in data, *data.rglob("*"):
        os.chown(path, 1982, 1982)
    assert kiosk("--data-dir", data, "restore", backup).returncode == 0
    assert {path.stat().st_uid for path in data.rglob("*")} == {1982}


def test_a_backup_overwrites_nothing_and_says_why_it_was_not_made(data, backup, tmp_path, kiosk):
    before = files_under(tmp_path)
    for folder, file, cause in [
        (data, backup, "is there already"),
        (data, tmp_path, f"is a folder. Name a new file in it, such as {tmp_path}/box.zip"),
        (data, tmp_path / "no/box.zip", "can't be written"),
        (tmp_path / "unused", tmp_path / "other.zip", "nothing to back up"),
    ]:
        result = kiosk("--data-dir", folder, "backup", file)
        assert (result.returncode, cause in result.stderr) == (2, True), result.stderr
    assert files_under(tmp_path) == before


def test_restore_reports_no_game_as_lacking_or_given_up_that_has_only_gone_on(kiosk, tmp_path):
    def run(*args):
        return kiosk("--data-dir", data, *args).stdout

    data, backup = tmp_path / "data", tmp_path / "one.zip"
    with closing(Store(data)) as store:
        PartyTable(*DAY_ONE, store=store)
    run("backup", backup)
    with closing(Store(data)) as store:
        game = PartyGame(store, store.game())
        game.play(NO_VOTE)
        game.close()
    assert "given up" not in run("restore", "--add", backup)
    assert "lacks 1 of" in run("restore", backup)
    assert "lacks" not in run("restore", data / "replaced-2")
    assert "Name the backup in it" in kiosk("--data-dir", data, "restore", tmp_path).stderr

"""Puts a backup in the place of what the box has, and keeps that in a folder of its own.

Everything is checked and staged before the first of the box's files changes.
"""

import itertools
import shutil
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from sqlite3 import Connection

from kiosk.backup import bundle, contents
from kiosk.errors import BadInput
from kiosk.scratch import scratch_folder
from kiosk.storage import files, recovery, rows, salvage
from kiosk.storage.database import FILE_NAME, GOOD_COPY, Damaged, TooNew, naming_faults
from kiosk.storage.merge import Merged, added_to
from kiosk.storage.salvage import Salvage

_STORE_FILES = FILE_NAME, f"{FILE_NAME}-wal", GOOD_COPY


@dataclass(frozen=True)
class Backup:
    db: Connection  # in memory, whole, and up to date
    lines: list[Path]
    damage: str = ""  # what was made of a file that was damaged


@dataclass(frozen=True)
class Restored:
    contents: str
    kept_in: Path | None  # the folder that has what was replaced
    games_displaced: int  # those that the box had, and the backup hasn't
    games_gained: int
    players_gained: int
    games_ended: int  # unfinished in the backup, and given up now
    files_replaced: list[str]


@contextmanager
def read(path: Path) -> Iterator[Backup]:
    """Opens a backup, a bare store, or the folder that an earlier restore has kept.

    Raises `BadInput` at anything else. It changes nothing.
    """
    with scratch_folder() as scratch:
        if path.is_dir() and not (path / FILE_NAME).exists():
            raise BadInput("it is a folder. Name the backup in it, such as its box.zip")
        path, lines = (path / FILE_NAME, path) if path.is_dir() else (path, scratch)
        try:
            with path.open("rb") as file:
                is_a_zip = file.read(2) == b"PK"
            if is_a_zip:
                bundle.unpack(path, scratch)
            elif path.stat().st_size > bundle.MAX_BYTES:
                raise BadInput("it is too large to be a backup of thing-kiosk")
        except OSError as error:
            raise BadInput(f"it can't be read: {error.strerror}") from None
        db, damage = _read_store(scratch / FILE_NAME if is_a_zip else path)
        with closing(db):
            yield Backup(db, contents.own_files(lines / bundle.LINES), damage)


def _read_store(path: Path) -> tuple[Connection, str]:
    if _has_our_tables(path):
        try:
            return recovery.read_if_whole(path), ""
        except TooNew:
            raise bundle.Newer from None
        except Damaged:
            sources = recovery.salvage_store(path)
            if any(source.games or source.players or source.settings for source in sources):
                return (merged := Merged(*sources)).as_a_store(), merged.outcome
    raise BadInput("it is no backup of thing-kiosk, or nothing in it is whole")


def _has_our_tables(path: Path) -> bool:
    """An empty file, or another program's, would otherwise pass for a new store."""
    with suppress(Damaged), naming_faults(path), files.open_a_copy(path) as db:
        db.execute("PRAGMA writable_schema = ON")  # as a salvage does
        return {("games",), ("moves",)} <= set(db.execute("SELECT name FROM sqlite_schema"))
    return False


def restore(backup: Backup, data: Path, lines: Path, *, adding: bool) -> Restored:
    """With `adding`, the box keeps all that it has, and gains only what it lacks."""
    with recovery.to_itself(data), naming_faults(data / FILE_NAME), ExitStack() as stack:
        own = _what_the_box_has(data, must_be_readable=adding)
        db, arriving = backup.db, [path for path in backup.lines if not _is_there(path, lines)]
        unfinished = _records(salvage.from_database(db), are_open=True)
        if adding:
            db = stack.enter_context(closing(added_to(own, salvage.from_database(db))))
            arriving = [path for path in arriving if not (lines / path.name).exists()]
        restored = salvage.from_database(db)
        replaced = [path.name for path in arriving if (lines / path.name).exists()]
        _close_games_that_went_on(own, db)
        drafts = {
            data / name: stack.enter_context(files.draft_of(data / name, db))
            for name in (GOOD_COPY, FILE_NAME)  # a cut between the two leaves them to be merged
        }
        drafts |= {lines / one.name: stack.enter_context(_staged(one, lines)) for one in arriving}
        kept_in = _keep(data, [lines / path.name for path in arriving])
        for suffix in "-wal", "-shm":
            Path(f"{data / FILE_NAME}{suffix}").unlink(missing_ok=True)
        for path, draft in drafts.items():
            files.give_to_the_folders_owner(draft)
            files.put_in_place(draft, path)
        newly_ended = _records(salvage.from_database(db)) - _records(own)
        return Restored(
            contents.in_words(db, contents.own_files(lines)),
            kept_in,
            games_displaced=0 if adding else _count_lacking(own, restored),
            games_gained=_count_lacking(restored, own),
            players_gained=len(
                {one.key for one in restored.players} - {p.key for p in own.players}
            ),
            games_ended=len(unfinished & newly_ended),
            files_replaced=replaced,
        )


def _what_the_box_has(data: Path, *, must_be_readable: bool) -> Salvage:
    if must_be_readable:
        with suppress(Damaged):
            files.read_into_memory(data / FILE_NAME).close()  # raises if it is a newer release's
    sources = *recovery.salvage_store(data / FILE_NAME), salvage.from_file(data / GOOD_COPY)
    with closing(Merged(*sources).as_a_store()) as db:
        return salvage.from_database(db)


def _is_there(path: Path, folder: Path) -> bool:
    there = folder / path.name
    return there.is_file() and there.read_bytes() == path.read_bytes()


def _count_lacking(had: Salvage, has: Salvage) -> int:
    """Counts the games of the first that the second lacks, also in any later state."""
    records = {tuple(game.lines) for game in has.games.values()}
    others = (one for one in had.games.values() if tuple(one.lines) not in records)
    later = ((one, has.games.get(one.id)) for one in others if one.has_begun)
    return sum(
        not now or list(now.lines[: len(then.lines)]) != list(then.lines) for then, now in later
    )


def _records(store: Salvage, *, are_open: bool = False) -> set[tuple[str, ...]]:
    return {tuple(game.lines) for game in store.games.values() if game.open == are_open}


def _close_games_that_went_on(own: Salvage, db: Connection) -> None:
    """A game that has moved on since the backup can't go back, for its later secrets are out."""
    with db:
        for (game_id,) in db.execute("SELECT id FROM games WHERE open").fetchall():
            then, now = rows.read_game(db, game_id), own.games.get(game_id)
            assert then
            has_moved = now and (now.lines, now.told, now.open) != (then.lines, then.told, True)
            if game_id in own.deleted or (has_moved and now and now.carries_on(then)):
                rows.write_game(db, replace(then, open=False))


@contextmanager
def _staged(source: Path, folder: Path) -> Iterator[Path]:
    """A hidden copy in that folder, which goes unless it has been put in place."""
    _make_folder(folder)
    draft = folder / f".{abs(hash(source.name))}.part"
    try:
        _copy(source, draft)
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _keep(data: Path, lines: Iterable[Path]) -> Path | None:
    """Copies the store and these files to a new folder, and returns it, if there are any."""
    places = (data / f"replaced-{number}" for number in itertools.count(1))
    folder = next(place for place in places if not place.exists())
    copies = {data / name: folder / name for name in _STORE_FILES}
    copies |= {path: folder / bundle.LINES / path.name for path in lines}
    try:
        for path, copy in copies.items():
            if path.exists():
                _make_folder(copy.parent)
                _copy(path, copy)
                files.give_to_the_folders_owner(copy)
                files.sync(copy.parent)
    except OSError:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    return folder if folder.exists() else None


def _make_folder(folder: Path) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent)
        folder.mkdir()
        files.give_to_the_folders_owner(folder)


def _copy(source: Path, to: Path) -> None:
    files.sync(Path(shutil.copyfile(source, to)))

"""What a backup holds, counted for the owner to check."""

from collections.abc import Collection
from pathlib import Path
from sqlite3 import Connection

from kiosk.language.messages import listed
from sounds import recordings


def own_files(lines: Path) -> list[Path]:
    """The owner's recordings and catalogues, without what other programs leave beside them."""
    return [path for path in sorted(lines.glob("*")) if recordings.is_the_owners(path)]


def in_words(db: Connection, lines: Collection[Path]) -> str:
    [(games, players)] = db.execute("SELECT count(*), (SELECT count(*) FROM players) FROM games")
    catalogues = sum(path.suffix.lower() == ".po" for path in lines)
    heard = sum(map(recordings.may_be_one, lines))
    counts = {"game": games, "player": players, "recording": heard, "catalogue": catalogues}
    return listed([f"{n} {what}{'s' * (n != 1)}" for what, n in counts.items()])

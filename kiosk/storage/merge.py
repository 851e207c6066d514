"""Makes one store of what could be salvaged from a damaged one and from its good copy."""

from dataclasses import replace
from sqlite3 import Connection

from kiosk.language.messages import _, joined
from kiosk.storage import people, rows
from kiosk.storage.database import connect, prepare
from kiosk.storage.rows import NameChange, PlayerRow, StoredGame
from kiosk.storage.salvage import Salvage
from kiosk.storage.schema import name_digest


class Merged:
    """It has every game that is whole in any. An unfinished one goes on only if it is current."""

    def __init__(self, latest: Salvage, *older: Salvage) -> None:
        """Where they differ in a player or a setting, the first that has it holds."""
        self._latest = latest
        self._sources = latest, *older
        self._games = dict(latest.games)
        self._in_doubt = set(latest.games if latest.is_behind else ())  # which may have moved on
        self._records = {tuple(game.lines) for game in latest.games.values() if not game.open}
        seen = (n for one in self._sources for n in (*one.games, *one.broken, *one.deleted))
        self._last_id = max(seen, default=0)
        for source in older:
            for old in source.games.values():
                self._take_in(old)
        # A game that may have moved on can't go back, for its later secrets are out.
        self._stranded = latest.progress.keys() - self._games.keys()
        for game in [self._games[n] for n in self._in_doubt if self._games[n].open]:
            self._games[game.id] = replace(game, open=False)
            self._stranded.add(game.id)

    @property
    def outcome(self) -> str:
        """Tells the players what was restored, and what was lost."""
        deleted = set[int]().union(*(source.deleted for source in self._sources))
        lost = len({*range(1, self._last_id + 1)} - deleted - self._games.keys())
        said = [_("Games restored: {count}", count=len(self._games))]
        if lost:
            said.append(_("Games lost: {count}", count=lost))
        goes_on = any(game.open for game in self._games.values())
        if self._stranded:
            said.append(_("The unfinished game can't be resumed"))
        elif not goes_on and (self._latest.is_behind or not self._latest.games):
            said.append(_("If a game was in progress, it is lost"))
        return joined(". ", said)

    def as_a_store(self) -> Connection:
        """Builds it in memory. The players' records are left for the archive to file again."""
        prepare(db := connect(None), None)
        oldest_first = self._sources[::-1]
        changes = set[NameChange]().union(*(source.name_changes for source in self._sources))
        players: dict[str, PlayerRow] = {}
        for source in oldest_first:
            removed_since = people.removed_by(changes - source.name_changes)
            staying = (one for one in source.players if name_digest(one.name) not in removed_since)
            players |= {player.key: player for player in staying}
        gone = ([n] for n in range(1, self._last_id + 1) if n not in self._games)
        with db:
            for game in self._games.values():
                rows.write_game(db, game)
            db.executemany("INSERT INTO deleted_games VALUES (?)", gone)
            db.execute("DELETE FROM sqlite_sequence")
            db.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", [self._last_id])
            for player in sorted(players.values(), key=lambda player: player.last_seated):
                rows.write_player(db, player.name, player.said_as)
            for change in sorted(changes):
                rows.write_name_change(db, change)
            for source in oldest_first:
                for key, value in source.settings.items():
                    rows.write_setting(db, key, value)
        return db

    def _take_in(self, old: StoredGame) -> None:
        new, game_id = self._games.get(old.id), old.id
        if new.carries_on(old) if new else game_id in self._latest.deleted:
            return
        if new and not (new.is_behind(old) or new.was_given_up_before(old)):
            # Two games have one number, unless this one is there already.
            if tuple(old.lines) in self._records or old.was_given_up_before(new):
                return
            game_id = self._last_id = self._last_id + 1
        self._games[game_id] = replace(old, id=game_id)
        self._records.add(tuple(old.lines))
        told, made = self._latest.progress.get(game_id, (-1, 0))
        if self._latest.is_behind or told != old.told or made >= len(old.lines):
            self._in_doubt.add(game_id)


def added_to(own: Salvage, other: Salvage) -> Connection:
    """Builds a store with all of `own`, and whatever else `other` has, even if it was deleted."""
    returning = {name_digest(player.name) for player in other.players}
    undone = {
        change
        for change in own.name_changes - other.name_changes
        if change.kind == "deleted" and change.old in returning
    }
    undeleted = replace(
        own, deleted=own.deleted - other.games.keys(), name_changes=own.name_changes - undone
    )
    # Another box's deletions are of its own games, and must not take any of ours out of a record.
    renames = {change for change in other.name_changes if change.kind == "renamed"}
    taken = other.name_changes & own.name_changes | (renames if own.games else other.name_changes)
    # A box that has been used keeps its settings, even those that it has left at their defaults.
    settings = {} if own.games or own.players else other.settings
    return Merged(undeleted, replace(other, name_changes=taken, settings=settings)).as_a_store()

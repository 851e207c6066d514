"""Past games with their recaps, and the players with their records."""

import json
from collections.abc import Sequence

from kiosk import names
from kiosk.engine.error_log import passing_over
from kiosk.engine.recap import Chapter, tell_recap
from kiosk.engine.spec import Games, Summary
from kiosk.engine.table import Table
from kiosk.engine.touches import Act, Flip, OnItem, OnKey, Touch
from kiosk.engine.views import Confirm
from kiosk.language.messages import Plural, _, joined
from kiosk.menus.respell import name_line, respell
from kiosk.menus.views import HistoryPage, PastGame, PlayerCard, Row
from kiosk.storage.archive import Archive
from kiosk.storage.rows import SideRecord, StoredGame
from kiosk.storage.store import Store

GAMES, PLAYERS = _("Past games"), _("Players")
ROWS_A_PAGE = 4

_FILED_AT_ONCE = 10
_UNREADABLE = Summary(
    _("A game that can't be read"), _("It is kept, for a later version of the box.")
)


class History:
    def __init__(self, table: Table, store: Store, games: Games) -> None:
        self._table = table
        self._store = store
        self._archive = Archive(store)
        self._games = games

    async def catch_up(self) -> None:
        """Files the games that have ended. One that can't be read waits for a later release."""
        last, mendings = 0, self._store.mendings
        while games := self._archive.unfiled(last, _FILED_AT_ONCE):
            read = {game_id: self._summary(self._store.game(game_id)) for game_id in games}
            self._archive.file({game_id: one.results for game_id, one in read.items() if one})
            last = games[-1] if mendings == self._store.mendings else 0  # a mending unfiles all
            mendings = self._store.mendings
            if len(games) == _FILED_AT_ONCE:
                await self._table.wait(0.001)  # the screen must stay alive through a long backlog

    async def browse(self) -> None:
        tab, skip = GAMES, 0
        while True:
            await self.catch_up()
            mendings = self._store.mendings
            page, has_after = (self._game_rows if tab == GAMES else self._player_rows)(skip)
            if mendings != self._store.mendings:  # reading them found damage
                continue
            if skip and not page:  # its last row has just been deleted
                skip -= ROWS_A_PAGE
                continue
            view = HistoryPage((GAMES, PLAYERS), tab, page, skip > 0, has_after)
            match await self._table.ask(view):
                case Act.BACK:
                    return
                case OnKey(name):
                    tab, skip = GAMES if name == GAMES else PLAYERS, 0
                case Flip(pages):
                    skip = max(skip + pages * ROWS_A_PAGE, 0)
                case OnItem(number) if row := next((r for r in page if r.id == number), None):
                    await (self._game(row) if tab == GAMES else self._player(row.title))

    def _game_rows(self, skip: int) -> tuple[tuple[Row, ...], bool]:
        """A page of them, and whether there is another."""
        ids = self._archive.games(skip, ROWS_A_PAGE + 1)
        return tuple(map(self._game_row, ids[:ROWS_A_PAGE])), len(ids) > ROWS_A_PAGE

    def _game_row(self, number: int) -> Row:
        summary = self._summary(stored := self._store.game(number)) or _UNREADABLE
        detail = joined("   ·   ", [stored.date if stored else "", summary.mode, summary.detail])
        return Row(number, _("{number}. {title}", number=number, title=summary.title), detail)

    def _player_rows(self, skip: int) -> tuple[tuple[Row, ...], bool]:
        def record(name: str) -> str:
            words = Plural("{side}: won {won} of {played}", "{side}: won {won} of {played}")
            sides = [
                words.choose(one.won).fill(n=one.won, **one._asdict()) for one in self._scores(name)
            ]
            return joined("   ·   ", sides) or _("No finished game yet")

        players = self._archive.players(skip, ROWS_A_PAGE + 1)
        rows = tuple(Row(one.id, one.name, record(one.name)) for one in players[:ROWS_A_PAGE])
        return rows, len(players) > ROWS_A_PAGE

    def _scores(self, name: str) -> tuple[SideRecord, ...]:
        """With each side by its name."""
        named = {side: words for code in self._games.values() for side, words in code.sides.items()}
        scores = self._archive.scores(name)
        return tuple(score._replace(side=named.get(score.side, score.side)) for score in scores)

    def _summary(self, stored: StoredGame | None) -> Summary | None:
        """`stored` is None if the game has just been found damaged."""
        with passing_over("A past game"):
            return self._games[stored.game].summarise(self._store, stored) if stored else None
        return None

    def _recap(self, game_id: int) -> Sequence[Chapter]:
        stored = self._store.game(game_id)
        with passing_over("A past game's recap"):
            return self._games[stored.game].recap(self._store, stored) if stored else ()
        return ()

    async def _game(self, row: Row) -> None:
        chapters = self._recap(row.id)
        detail = _("It leaves every player's record too.")
        sure = Confirm(_("Delete this game?"), detail, _("Delete"))
        while (act := (await self._table.ask(PastGame(row, bool(chapters))))) is not Act.BACK:
            if act is Act.RECAP:
                await tell_recap(self._table, chapters)
            elif await self._table.ask(sure) is Act.GO:
                self._store.delete_game(row.id)
                return

    def _is_in_an_unfinished_game(self, name: str) -> bool:
        for game in self._store.open_games():
            with passing_over("An unfinished game"):
                if names.key(name) in map(names.key, json.loads(game.lines[0])["seats"]):
                    return True
        return False

    async def _player(self, name: str) -> None:
        detail = _(
            "Their record is forgotten. Past games keep the name, until they are deleted too."
        )
        if self._is_in_an_unfinished_game(name):
            warning = _("This player stays in the unfinished game, but gets no result from it.")
            detail = joined(" ", [detail, warning])
        sure = Confirm(_("Delete {name}?", name=name), detail, _("Delete"))
        act: Touch | None = None
        while act is not Act.BACK:
            said_as = self._store.said_as(name)
            said = [name_line(name, said_as)] if act in (Act.HEAR, Act.RESPELL) else []
            act = await self._table.ask(PlayerCard(name, said_as, self._scores(name)), *said)
            if act is Act.RESPELL:
                await respell(self._table, self._store, name)
            elif act is Act.DELETE and await self._table.ask(sure) is Act.GO:
                for code in self._games.values():
                    code.forget(self._store, name)
                self._store.delete_player(name)
                return

"""Lets bots try a table's options while the table is still choosing them.

The box's own modes and numbers have been tried beforehand, so their odds are only looked up.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kiosk.engine.table import Table
from kiosk.engine.touches import Touch
from kiosk.engine.views import Odds, OptionList, View

GAMES = 500  # which puts a share within 5 points, 19 times in 20

_SHOWN_AT = (25, 100, 200, 300, 400)
BREATH = 0.004  # between two slices of work, for the screen and the voice

NO_ODDS = Odds(0, ("", ""), 0, "")  # of a game that can't be played


class Played(NamedTuple):
    """One game by bots, or the totals of many."""

    human_wins: float
    length: float
    games: int = 1


class Forecast:
    """Bots' games, played in slices short enough to go unnoticed between two frames."""

    def __init__(
        self,
        sides: tuple[str, str],
        games: Iterator[Played | None],
        say_length: Callable[[float], str],
    ) -> None:
        """`games` gives None to end a slice."""
        self.odds = Odds(0, sides, 0, "")
        self._games = games
        self._say_length = say_length
        self._played = 0
        self._won = self._length = 0.0

    def work(self) -> None:
        while self.odds.games < GAMES and (game := next(self._games)):
            self._played += game.games
            self._won += game.human_wins
            self._length += game.length
            if self._played in _SHOWN_AT or self._played >= GAMES:
                length = self._say_length(self._length / self._played)
                self.odds = Odds(
                    self._played,
                    self.odds.sides,
                    self._won / self._played,
                    length,
                    self._played >= GAMES,
                )


async def ask_with_odds(table: Table, view: OptionList, forecast: Forecast) -> Touch:
    return await ask_meanwhile(table, lambda: replace(view, odds=forecast.odds), [forecast])


async def ask_meanwhile(
    table: Table, view: Callable[[], View], forecasts: Sequence[Forecast]
) -> Touch:
    """Waits for a touch, and keeps the view up to date as the forecasts firm up together."""
    for forecast in forecasts:
        forecast.work()  # which is all that known odds need, so they are in the first frame
    while unfinished := [forecast for forecast in forecasts if forecast.odds.games < GAMES]:
        table.show(view())
        if touch := await table.next_touch(table.now() + BREATH):
            return touch
        min(unfinished, key=lambda forecast: forecast.odds.games).work()
    return await table.ask(view())

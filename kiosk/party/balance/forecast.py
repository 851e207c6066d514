"""Each side's odds at a table, and the length of its game."""

from collections.abc import Generator, Iterator
from random import Random

from kiosk.engine.odds import Forecast, Played
from kiosk.language.messages import _, _n
from kiosk.party import rules
from kiosk.party.balance import known_odds
from kiosk.party.balance.length import Timing
from kiosk.party.bots import dog, simulate
from kiosk.party.rules import Options, Side

_GAMES_TO_TIME = 3  # where the odds are known, to find how long this table takes for each vote
_A_LARGE_TABLE = 24  # above this, one game has votes enough for that
_DOGS_PER_SLICE = 50
_WORK_PER_SLICE = 300  # moves times seats, since a move's cost grows with the table


def forecast(seats: int, options: Options, eye: float, timing: Timing) -> Forecast:
    start, rng, work = rules.start(seats, options), Random(seats), 0

    def play(games: int) -> Generator[None, None, tuple[Played, int]]:
        """Plays in slices. Returns the totals, and the number of votes."""
        nonlocal work
        wins, length, votes = 0, 0.0, 0
        for _game in range(games):
            before = start
            for move, after in simulate.play(start, rng, eye):
                length += timing.seconds(before, move, after)
                before, work, votes = after, work + seats, votes + isinstance(move, rules.Vote)
                if work >= _WORK_PER_SLICE:
                    work = 0
                    yield
            wins += before.winner is Side.INNOCENT
        return Played(wins, length, games), votes

    def games() -> Iterator[Played | None]:
        if known := known_odds.look_up(seats, options, eye):
            sample, votes = yield from play(_GAMES_TO_TIME if seats <= _A_LARGE_TABLE else 1)
            yield Played(known.wins, sample.length * known.votes / votes, known.games)
        while True:
            yield (yield from play(1))[0]

    return Forecast((_("Innocent"), _("Infected")), games(), _length_label)


def forecast_the_dog(timing: Timing) -> Forecast:
    def games() -> Iterator[Played | None]:
        seats = len(timing.equipment.seats)
        rng, length = Random(seats), timing.of_the_dog()
        while True:
            for _game in range(_DOGS_PER_SLICE):
                yield Played(dog.play(seats, rng)[-1][1].winner is Side.INNOCENT, length)
            yield None

    return Forecast(
        (_("Innocent"), _("Infected")),
        games(),
        lambda length: _("About {n} min", n=round(length / 60)),
    )


def _length_label(length: float) -> str:
    minutes = max(5 * round(length / 300), 5)
    if minutes < 120:
        return _("About {n} min", n=minutes)
    return _n("About {n} hour", "About {n} hours", round(minutes / 60))

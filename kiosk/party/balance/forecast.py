"""Each side's odds at a table, and the length of its game."""

from collections.abc import Iterator
from random import Random

from kiosk.engine.odds import Forecast
from kiosk.language.messages import _, _n
from kiosk.party import rules
from kiosk.party.balance.length import Timing
from kiosk.party.bots import dog, simulate
from kiosk.party.rules import Options, Side

_DOGS_PER_SLICE = 10
_WORK_PER_SLICE = 300  # moves times seats, since a move's cost grows with the table


def forecast(seats: int, options: Options, eye: float, timing: Timing) -> Forecast:
    def games() -> Iterator[tuple[bool, float] | None]:
        start, rng, work = rules.start(seats, options), Random(seats), 0
        while True:
            before, length = start, 0.0
            for move, after in simulate.play(start, rng, eye):
                length += timing.seconds(before, move, after)
                before, work = after, work + seats
                if work >= _WORK_PER_SLICE:
                    work = 0
                    yield None
            yield before.winner is Side.INNOCENT, length

    return Forecast((_("Innocent"), _("Infected")), games(), _length_label)


def forecast_the_dog(timing: Timing) -> Forecast:
    def games() -> Iterator[tuple[bool, float] | None]:
        seats = len(timing.equipment.seats)
        rng, length = Random(seats), timing.of_the_dog()
        while True:
            for _game in range(_DOGS_PER_SLICE):
                yield dog.play(seats, rng)[-1][1].winner is Side.INNOCENT, length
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

"""How often the sensible bot wins with these numbers, and in how many rounds."""

from collections.abc import Iterator
from random import Random

from kiosk.coop.bots import simulate
from kiosk.coop.pieces import Side
from kiosk.coop.rules import engine
from kiosk.coop.rules.numbers import Numbers
from kiosk.engine.odds import Forecast
from kiosk.language.messages import Message, _, _n

_MOVES_BETWEEN_YIELDS = 5


def forecast(numbers: Numbers) -> Forecast:
    def games() -> Iterator[tuple[bool, float] | None]:
        start, rng = engine.start(numbers), Random(1)
        while True:
            for count, (_move, state) in enumerate(simulate.play(start, "sensible", rng), 1):
                if state.winner:
                    yield state.winner is Side.HUMANS, state.round
                elif count % _MOVES_BETWEEN_YIELDS == 0:
                    yield None

    return Forecast((_("Humans"), _("Alien")), games(), _length)


def _length(rounds: float) -> Message:
    return _n("About {n} round", "About {n} rounds", round(rounds))

"""What will go wrong at the base by the next round, unless the players see to it."""

from collections.abc import Iterator
from typing import NamedTuple

from kiosk.coop.pieces import Phase, Room, Way
from kiosk.coop.rules.alien import threat
from kiosk.coop.rules.rooms import PLANTS, WAYS_OUT
from kiosk.coop.rules.round import upkeep
from kiosk.coop.rules.state import Count, State
from kiosk.coop.text import cast, lines
from kiosk.voice.phrases import Line


class Danger(NamedTuple):
    line: Line
    room: Room | None = None  # where it can be met


def ahead(state: State) -> list[Danger]:
    """Lists them, the gravest last. The companion knows of none."""
    if state.is_companion or not state.sky:
        return []
    return [*_running_dry(state), *_hunger(state), *_the_threat(state), *_the_end(state)]


def _running_dry(state: State) -> Iterator[Danger]:
    numbers = state.numbers
    for room, plant in PLANTS.items():
        burns = zip(plant.burn_by_sky(numbers), numbers.weather_faces, strict=True)
        is_short = [state[plant.fuel] < burn for burn, faces in burns if faces]
        if state.cold if room is Room.BOILER else state.dark:
            yield Danger(lines.IS_OFF.line(what=lines.things(room)), room)
        elif any(is_short):
            is_sure = all(is_short) and not numbers.forecast_saves
            phrase = lines.WILL_RUN_DRY if is_sure else lines.MAY_RUN_DRY
            if not state[plant.fuel]:
                phrase = lines.IS_DRY if is_sure else lines.MAY_BE_DAMAGED
            yield Danger(phrase.line(what=lines.things(room)), room)


def _hunger(state: State) -> Iterator[Danger]:
    if state.phase is Phase.FOOD or state.phase is Phase.DOGS:  # they have eaten
        return
    tonight = upkeep.eat(state.but(agenda=()))
    if tonight.hungry:
        yield Danger(lines.NO_MEAL_TONIGHT.line(), Room.KITCHEN)
    elif upkeep.eat(tonight).hungry:
        yield Danger(lines.NO_MEAL_TOMORROW.line(), Room.KITCHEN)


def _the_threat(state: State) -> Iterator[Danger]:
    if near := [who for who in state.living if threat.steps_to_threat(state, who) == 1]:
        yield Danger(lines.ONE_STEP_AWAY.line(who=cast.called(state, *near)))


def _the_end(state: State) -> Iterator[Danger]:
    is_burning = state.rescue_is_here or (state.sos and state.numbers.rescue_burns_in_flight)
    if is_burning and state[Count.RESCUE_FUEL] == 1:
        yield Danger(lines.RESCUE_LEAVES.line(), WAYS_OUT[Way.RESCUE].room)
    if upkeep.may_freeze(state):
        yield Danger(lines.MAY_FREEZE.line(), Room.BOILER)

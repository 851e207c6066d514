"""A lap: all eyes are shut, and each player in turn looks, for a slot just like everyone else's."""

from collections.abc import Callable
from dataclasses import replace

from kiosk.engine.narrator import BREATH
from kiosk.engine.touches import OnSeat
from kiosk.language.messages import _
from kiosk.party.channels.steps import Seats
from kiosk.party.gathering import Gathering
from kiosk.party.views.channels import LapSlot
from kiosk.party.views.common import PartyAct
from kiosk.party.views.night import EyesShut
from kiosk.voice.phrases import Phrase

TO_REACH_IT = 2.0  # times as long for a choice, on a screen that stands or by its mouse

# In seconds
BLANK = 2.05  # between two slots: the slowest take 2 s to shut their eyes
_A_GLANCE = 0.35  # a card that is uncovered for less hasn't been seen

MORE_TIME = 2.0  # times as long, for a player who has asked for it

LOOK = Phrase(_("{who}, look."))
LOOK_AND_TOUCH = Phrase(_("{who}, look and touch."))
LOOK_AWAY = Phrase(_("Eyes shut."))


async def lap(
    group: Gathering, cue: Phrase, seats: Seats, look: Callable[[int], LapSlot], length: float
) -> dict[int, LapSlot]:
    """Says the cue, and gives each seat its slot. Returns what each last saw, if anything."""
    table, seen = group.table, {}
    by_button = group.equipment.buttons.issuperset(seats)
    table.show(EyesShut())
    blank_until = table.now() + BLANK
    await group.say(cue)
    for seat in seats:
        view = look(seat)
        call = group.line(LOOK_AND_TOUCH if view.choices else LOOK, seat)
        # The card comes as the name ends, so that eyes are open for the whole of it.
        to_call = group.longest_name([seat]) + _A_GLANCE
        await table.wait(blank_until - to_call - table.now())
        table.start_saying(call)
        await table.wait(to_call)
        lasts = length * (TO_REACH_IT if table.is_upright and view.choices else 1)
        ends = table.now() + lasts * (MORE_TIME if seat in group.setup.needs_time else 1)
        if last := await _slot(group, view, ends, by_button=by_button):
            seen[seat] = last
        table.show(EyesShut())
        blank_until = table.now() + BLANK
    await table.wait(BREATH)
    return seen


async def _slot(group: Gathering, view: LapSlot, ends: float, *, by_button: bool) -> LapSlot | None:
    """Shows one card. "Eyes shut" is timed to end with it."""
    table, look_away, was_seen = group.table, group.line(LOOK_AWAY), False
    uncovered = bool(view.choices) or not by_button
    for until in ends - table.sound.length(look_away), ends:
        if until == ends:
            table.start_saying(look_away)
        while table.now() < until:
            is_shown = uncovered or view.seat.number in table.seats.holding_down
            was_seen |= is_shown and ends - table.now() >= _A_GLANCE
            table.show(view if is_shown else replace(view, secret=None))
            touch = await table.next_touch(until, or_any_change=True)
            if isinstance(touch, OnSeat):
                view = replace(view, picked=with_a_pick(view.picked, touch.seat, view.picks))
            elif touch is PartyAct.SHOW_SIDE:
                uncovered = True  # so that a dead button can't keep a player from their side
    return view if was_seen else None


def with_a_pick(picked: tuple[int, ...], seat: int, most: int) -> tuple[int, ...]:
    """Adds a pick, and drops the oldest if there are too many. A second touch undoes nothing."""
    return (*(other for other in picked if other != seat), seat)[-most:]

"""A lap: with all eyes shut, each player in turn looks at the screen. Every slot is alike."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from kiosk.engine.touches import OnSeat
from kiosk.party.channels.buttons import Picks
from kiosk.party.host.cards import secret_of
from kiosk.party.host.party import Party
from kiosk.party.rules import Options, State
from kiosk.party.text import lines
from kiosk.party.views.channels import LapSlot, Secret
from kiosk.party.views.common import PartyAct
from kiosk.party.views.night import EyesShut

# In seconds
CALL = 0.5  # the screen stays blank while the name is said
TO_LOOK = 2.4
TO_READ_MORE = 1.6  # where there are roles, or several names
TO_READ_A_ROLE = 2.0  # on top of that, the first time
TO_TOUCH = 5.0
TO_FIND_A_PAGE = 2.0  # for each further page of names
TO_SETTLE = 0.8  # once eyes are shut
BLANK = 0.8

NAMES_PER_PAGE = 16
MORE_TIME = 2.0  # times as long, for a player who has asked for it
SECOND_TRY = 1.5

PHRASES = (
    *(lines.LOOKING_LAP, lines.HOLDING_LAP, lines.CHOOSING_LAP, lines.LOOK, lines.LOOK_AND_TOUCH),
    *(lines.LOOK_AWAY, lines.SOMEONE_MISSED_IT, lines.STILL_MISSED),
)


def is_wordy(options: Options) -> bool:
    return options.victims > 1 or options.head_start or bool(options.roles)


def time_to_look(options: Options, day: int) -> float:
    is_a_new_role = bool(options.roles) and day == 1
    return TO_LOOK + TO_READ_MORE * is_wordy(options) + TO_READ_A_ROLE * is_a_new_role


def time_to_touch(party: Party) -> float:
    more_pages = (len(party.present) - 2) // NAMES_PER_PAGE
    return party.paced(TO_TOUCH + TO_FIND_A_PAGE * max(more_pages, 0))


async def show_sides(party: Party, state: State, seats: Sequence[int]) -> None:
    """Anyone who never uncovers their side has it repeated for all, so that they aren't named."""

    def look(seat: int) -> LapSlot:
        secret = secret_of(party, state, seat)
        return LapSlot(party.ring()[seat], state.seats, secret, is_wordy=is_wordy(party.options))

    length = party.paced(time_to_look(party.options, state.day))
    await party.say(lines.HOLDING_LAP if party.have_buttons(seats) else lines.LOOKING_LAP)
    missed = set(seats) - set(await _lap(party, seats, look, length))
    if missed:
        await party.say(lines.SOMEONE_MISSED_IT)
        await party.say(lines.HOLDING_LAP)
        if missed - set(await _lap(party, seats, look, length * SECOND_TRY)):
            await party.say(lines.STILL_MISSED)


async def choose_in_turn(party: Party, seats: Sequence[int]) -> Picks:
    """Everyone touches a name, so that no creaking chair gives anyone away."""
    ring, infected = party.ring(), party.game.state.infected

    def look(seat: int) -> LapSlot:
        allies = tuple(sorted(infected - {seat})) if seat in infected else ()
        choices = tuple(ring[other] for other in party.present if other != seat)
        return LapSlot(
            ring[seat], len(ring.seats), Secret(seat in infected, allies=allies), choices
        )

    await party.say(lines.CHOOSING_LAP)
    seen = await _lap(party, seats, look, time_to_touch(party))
    return {seat: (view.picked,) for seat, view in seen.items() if view.picked}


async def _lap(
    party: Party, seats: Sequence[int], look: Callable[[int], LapSlot], length: float
) -> dict[int, LapSlot]:
    """Returns what each seat last saw, if it saw anything."""
    table, seen = party.table, {}
    call = max(CALL, party.longest_name(seats))
    for seat in seats:
        view = look(seat)
        table.start_saying(party.line(lines.LOOK_AND_TOUCH if view.choices else lines.LOOK, seat))
        await table.wait(call)
        ends = table.now() + length * (MORE_TIME if seat in party.game.setup.needs_time else 1)
        if last := await _slot(party, view, ends, by_button=party.have_buttons(seats)):
            seen[seat] = last
        table.show(EyesShut())
        table.start_saying(look_away := party.line(lines.LOOK_AWAY))
        await table.wait(max(BLANK, table.sound.length(look_away) + 0.1))
    return seen


async def _slot(party: Party, view: LapSlot, ends: float, *, by_button: bool) -> LapSlot | None:
    table, seen = party.table, None
    uncovered = bool(view.choices) or not by_button
    while table.now() < ends:
        if uncovered or view.seat.number in table.seats.holding_down:
            table.show(seen := view)
        else:
            table.show(replace(view, secret=None))
        touch = await table.next_touch(ends, or_any_change=True)
        if isinstance(touch, OnSeat):
            view = replace(view, picked=touch.seat)
        elif touch is PartyAct.SHOW_SIDE:
            uncovered = True  # so that a dead button can't keep a player from their side
    return seen and view

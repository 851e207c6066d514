"""The signal: every living seat's buzzer starts and ends together, and only its pattern differs."""

from collections.abc import Collection

from kiosk.engine.seats import Buzz
from kiosk.party import rules
from kiosk.party.host.party import Party
from kiosk.party.rules import Side, State
from kiosk.party.text import lines
from kiosk.party.text.roles import ROLES, in_play
from kiosk.party.views.night import EyesShut

SIGNAL = 3.0
TO_TAKE_IT_IN = 0.4

PHRASES = (
    lines.SIGNAL,
    lines.WHAT_THE_SIGNAL_MEANS,
    *(t.signal.call for t in ROLES.values() if t.signal),
)


async def signal_sides(party: Party, state: State) -> None:
    party.table.show(EyesShut())
    await party.say(lines.SIGNAL)
    if not party.game.known.day:
        await party.say_once(lines.WHAT_THE_SIGNAL_MEANS)
    await buzz(party, state.turned)
    for call in (t.signal.call for t in in_play(party.options) if t.signal):
        await party.say(call)
        findings = {seat: rules.knowledge(state, seat).finding for seat in party.present}
        await buzz(
            party, [s for s, found in findings.items() if found and found[1] is Side.INFECTED]
        )


async def buzz(party: Party, pulsing: Collection[int]) -> None:
    patterns = {
        party.stations.names[seat - 1]: Buzz.PULSING if seat in pulsing else Buzz.STEADY
        for seat in party.present
    }
    party.table.seats.buzz(patterns, SIGNAL)
    await party.table.wait(SIGNAL + TO_TAKE_IT_IN)

"""The signal: every living seat's buzzer starts and ends together, and only its pattern differs."""

from collections.abc import Collection

from kiosk.engine.seats import Buzz
from kiosk.party import rules
from kiosk.party.host.party import Party
from kiosk.party.rules import Role, Side, State
from kiosk.party.text import lines, outpost_lines
from kiosk.party.views.night import EyesShut

SIGNAL = 3.0
TO_TAKE_IT_IN = 0.4

PHRASES = (lines.SIGNAL, lines.WHAT_THE_SIGNAL_MEANS, outpost_lines.MEDIC_SIGNAL)


async def signal_sides(party: Party, state: State) -> None:
    party.table.show(EyesShut())
    await party.say(lines.SIGNAL)
    if not party.game.known.day:
        await party.say_once(lines.WHAT_THE_SIGNAL_MEANS)
    await buzz(party, state.turned)
    if Role.MEDIC in party.options.roles:  # whether or not its holder lives
        await party.say(outpost_lines.MEDIC_SIGNAL)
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

"""The sweep: the box goes through names on a beat, and each player presses on the one they want."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kiosk.engine.seats import Press
from kiosk.party.host.party import Party
from kiosk.party.text import lines
from kiosk.party.views.channels import Sweep
from kiosk.voice.effects import Effect

# In seconds
BEAT = 1.5
LAG = 0.25  # people are late, never early, so a name's window opens this long after its beat
LEAD_IN = 0.6
DELIVERY = 0.35  # for a press in the last window to be debounced and reach us

Picks = dict[int, tuple[int, ...]]  # each seat: whom they chose


async def sweep(party: Party, order: Sequence[int], view: Sweep) -> Picks:
    """Each seat's last presses. Nothing that can be seen or heard depends on a press."""
    table, beat = party.table, party.paced(BEAT)
    if not view.at_night:
        await party.prepare(lines.NAME)
        beat = max(beat, party.longest_name(order) + 2 * LAG)
    start = table.now() + LEAD_IN
    with table.seats.presses() as presses:
        # Every beat is timed from the start, so that lateness doesn't add up.
        for number, seat in enumerate(order):
            await table.wait_for_beat(start + number * beat)
            table.sound.play(Effect.BEAT)
            if not view.at_night:
                table.start_saying(party.line(lines.NAME, seat))
            table.show(replace(view, seat=seat))
        await table.wait_for_beat(start + len(order) * beat + LAG + DELIVERY)
    picks = _in_order(presses, order, start + LAG, beat)
    return {seat: named[-view.picks :] for seat, named in picks.items()}


def _in_order(presses: Iterable[Press], order: Sequence[int], opens: float, beat: float) -> Picks:
    picks: Picks = {}
    for press in sorted(presses):
        number = int((press.at - opens) // beat)
        if 0 <= number < len(order) and order[number] not in picks.get(press.seat, ()):
            picks[press.seat] = (*picks.get(press.seat, ()), order[number])
    return picks

"""Getting a table ready to shut its eyes."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from kiosk.engine.touches import Act
from kiosk.language.messages import _
from kiosk.party.channels.plan import CHANNELS, Plan
from kiosk.party.channels.steps import Question
from kiosk.party.gathering import Gathering
from kiosk.party.text import lines
from kiosk.party.views.channels import Purpose
from kiosk.party.views.common import PartyAct
from kiosk.party.views.night import Dusk, EyesShut
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line, Phrase

_NO_SOUND_WARNING = _(
    "There is no sound, so a night can't be run with eyes shut. "
    "Plug in a speaker, or have a non-player read out the captions."
)
_IN_THE_DARK = (lines.NIGHT_FALLS, lines.EYES_SHUT, lines.DAY_BREAKS, lines.EYES_OPEN)


class ChangeSeats(Exception):
    """Someone has come or gone before the game's first move."""


class NotNeeded(Exception):
    """The table has thought better of being told its sides again."""


async def before_any_night(group: Gathering, view: Dusk) -> None:
    """Tells any who are called by a number, and finds a helper for any who are hard of hearing."""
    group.settle_the_calls()
    for line in (*_seat_numbers(group), *_helpers(group)):
        group.table.show(view)
        await group.table.say(line)


async def until_ready(
    group: Gathering,
    view: Dusk,
    said: Iterable[Line],
    in_the_dark: Iterable[Phrase] = (),
    most: int = 1,
) -> Plan:
    """Waits for a touch on Ready, settles who uses what, and renders all that may be said.

    `most` is how many names a seat may be asked to choose.
    """
    table, to_say, phrases = group.table, [*said, *_call_for_a_touch(group)], list(in_the_dark)

    def with_any_warning() -> Dusk:
        missing = tuple(seat for channel in CHANNELS for seat in channel.missing(group))
        is_lost = table.sound.faults and not group.equipment.is_everyone(group.equipment.phones)
        return replace(view, warning=_NO_SOUND_WARNING if is_lost else "", missing=missing)

    table.sound.play(Effect.DUSK)
    while True:
        if (touch := await table.ask(with_any_warning, *to_say)) is PartyAct.RESEAT:
            raise ChangeSeats
        if touch is Act.BACK:
            raise NotNeeded
        was_warned, plan = bool(table.sound.faults), Plan(group)
        table.show(EyesShut())
        for line in plan.leave_out_the_missing():
            await table.say(line)
        await group.prepare(*_IN_THE_DARK, *phrases)
        await plan.prepare(most)
        if was_warned or not table.sound.faults:
            return plan


def _call_for_a_touch(group: Gathering) -> list[Line]:
    caution = Plan(group).first(Question(Purpose.VOTE, group.present)).caution
    calls = [line for channel in CHANNELS for line in channel.call_back(group)]
    is_waiting = any(channel.missing(group) for channel in CHANNELS)
    touch = lines.READY_ON_MY_SCREEN if group.equipment.phones else lines.TOUCH_READY
    ready = group.line(lines.READY_WHEN_AWAKE if is_waiting else touch)
    return [*(group.if_unheard(caution) if caution else []), *calls, ready]


def _seat_numbers(group: Gathering) -> list[Line]:
    """Returns a line for each, which counts as heard only once the last has been said."""
    if not group.is_unheard(lines.BY_NUMBER):
        return []
    seats = [seat for seat in group.present if group.called[seat - 1].text != group.name(seat)]
    said = [group.line(lines.BY_NUMBER, seat) for seat in seats]
    return [*(replace(line, on_said=lambda: None) for line in said[:-1]), *said[-1:]]


def _helpers(group: Gathering) -> Iterator[Line]:
    """Pairs each player who is hard of hearing with the nearest one who isn't."""
    ring = group.ring()
    chairs = len(ring.seats)
    hearing = [seat for seat in group.present if seat not in group.setup.hard_of_hearing]
    for seat in group.present:
        if hearing and seat not in hearing:
            ahead = {other: (ring[other].chair - ring[seat].chair) % chairs for other in hearing}
            apart = {other: min(steps, chairs - steps) for other, steps in ahead.items()}
            yield group.line(lines.EARS, seat, helper=min(apart, key=apart.__getitem__))

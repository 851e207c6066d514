"""Dusk: all that a night needs while eyes are still open."""

from collections.abc import Iterator
from dataclasses import replace

from kiosk.language.messages import _
from kiosk.party import questions
from kiosk.party.channels.drumming import MOST_CHAIRS
from kiosk.party.channels.plan import CHANNELS, Plan
from kiosk.party.channels.steps import Question, Reveal
from kiosk.party.host.briefing import announce_the_levers, teach_role
from kiosk.party.host.party import Party
from kiosk.party.text import flavour, lines
from kiosk.party.text.roles import ROLES, in_play
from kiosk.party.views.common import PartyAct
from kiosk.party.views.night import Dusk, EyesShut
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line, Phrase

_NO_SOUND_WARNING = _(
    "There is no sound, so a night can't be run with eyes shut. "
    "Plug in a speaker, or have a non-player read out the captions."
)
_IN_THE_DARK = (
    *(lines.NIGHT_FALLS, lines.EYES_SHUT, lines.FIRST_WAKES),
    *(lines.INFECTED_WAKE, lines.INFECTED_SLEEP, lines.DAY_BREAKS, lines.EYES_OPEN),
)


class ChangeSeats(Exception):
    """Someone has come or gone before the game's first move."""


def explanations() -> Iterator[Phrase]:
    """Yields the lines that explain a night, which a table hears once an evening."""
    yield from (lines.HOW_THEY_WAKE, lines.PHONES_ARE_QUICKER)
    yield from (lesson for channel in CHANNELS for lesson in channel.lessons)
    yield from (text.signal.lesson for text in ROLES.values() if text.signal)


def how_to_choose(plan: Plan, question: Question) -> list[Phrase]:
    waking = [lines.HOW_THEY_WAKE] if they_wake(plan, question) else []
    return [*waking, *plan.explain(question)]


def they_wake(plan: Plan, question: Question) -> bool:
    """True if the infected open their eyes together, which they can't before they know it."""
    channel = plan.first(question)
    return channel.is_shared or (channel.needs_shut_eyes and bool(plan.group.ring().day))


def tonights_sides(party: Party, *, is_chosen: bool = False) -> Reveal:
    """Returns what tonight must tell each seat.

    If the victim was chosen before a pause, the infected may have missed the name.
    """
    step = questions.sides(party.game.state, party.game.known.day + 1)
    return replace(step, needs_words=True) if is_chosen else step


async def dusk(party: Party, *, is_chosen: bool) -> Plan:
    """Returns who will use what tonight, once the table is ready."""
    game = party.game
    headline = _("Night {night}", night=game.known.day + 1)
    view = Dusk(party.ring(), headline, "", can_reseat=not game.has_begun)
    await _teach(party)
    await _before_any_night(party, view)
    said = party.line(lines.NIGHT_AGAIN if party.night_has_begun else flavour.DUSK)
    plan = Plan(party)
    explained = plan.explain(tonights_sides(party, is_chosen=is_chosen))
    if not is_chosen:
        question = questions.victims(game.known, party.equipment)
        explained[:0] = [*_why_it_is_slow(party, question), *how_to_choose(plan, question)]
    return await _until_ready(party, view, said, *party.if_unheard(*explained))


async def before_a_repeat(party: Party, step: Reveal) -> Plan:
    view = Dusk(party.ring(), _("Sides again"), "")
    await _before_any_night(party, view)
    explained = party.if_unheard(*Plan(party).explain(step))
    return await _until_ready(party, view, party.line(lines.BEFORE_REPEAT), *explained)


def _why_it_is_slow(party: Party, question: Question) -> list[Phrase]:
    has = party.equipment
    could_not_drum = has.chairs > MOST_CHAIRS and party.settings.quick_nights is not False
    is_bare = not (has.phones or has.all_have_buttons or question.is_for_everyone)
    return [lines.PHONES_ARE_QUICKER] if could_not_drum and is_bare else []


async def _teach(party: Party) -> None:
    if not party.game.known.day:
        await announce_the_levers(party)
    for text in in_play(party.options):
        if text.role.is_secret and text.taught_on_night == party.game.known.day + 1:
            await teach_role(party, text)


async def _until_ready(party: Party, view: Dusk, *said: Line) -> Plan:
    """Waits for a touch on Ready, and settles who uses what."""
    table = party.table
    to_say = [*said, *_call_for_a_touch(party, lines.TOUCH_READY)]

    def with_any_warning() -> Dusk:
        warning = _NO_SOUND_WARNING if table.sound.faults else ""
        return replace(view, warning=warning, missing=_missing(party))

    table.sound.play(Effect.DUSK)
    while True:
        touch = await table.ask(with_any_warning, *to_say)
        if touch is PartyAct.RESEAT:
            raise ChangeSeats
        was_warned = bool(table.sound.faults)
        table.show(EyesShut())
        plan = Plan(party)
        for line in plan.leave_out_the_missing():
            await table.say(line)
        await party.prepare(*_IN_THE_DARK, *(clue.call for clue in tonights_sides(party).clues))
        await plan.prepare(party.options.victims)
        if was_warned or not table.sound.faults:
            return plan


def _missing(party: Party) -> tuple[int, ...]:
    return tuple(seat for channel in CHANNELS for seat in channel.missing(party))


def _call_for_a_touch(party: Party, usual: Phrase) -> list[Line]:
    caution = Plan(party).first(questions.ballot(party.game.known, party.present)).caution
    calls = [line for channel in CHANNELS for line in channel.call_back(party)]
    return [*(party.if_unheard(caution) if caution else []), *calls, party.line(usual)]


async def _before_any_night(party: Party, view: Dusk) -> None:
    party.settle_the_calls()
    for line in (*_seat_numbers(party), *_helpers(party)):
        party.table.show(view)
        await party.table.say(line)


def _seat_numbers(party: Party) -> Iterator[Line]:
    if party.is_unheard(lines.BY_NUMBER):
        for seat in party.present:
            if party.called[seat - 1].text != party.name(seat):
                yield party.line(lines.BY_NUMBER, seat)


def _helpers(party: Party) -> Iterator[Line]:
    """Pairs each player who is hard of hearing with the nearest one who isn't."""
    chairs = party.game.state.seats
    hearing = [seat for seat in party.present if seat not in party.game.setup.hard_of_hearing]
    for seat in party.present:
        if hearing and seat not in hearing:
            ahead = {other: (party.chair(other) - party.chair(seat)) % chairs for other in hearing}
            apart = {other: min(steps, chairs - steps) for other, steps in ahead.items()}
            yield party.line(lines.EARS, seat, helper=min(apart, key=apart.__getitem__))

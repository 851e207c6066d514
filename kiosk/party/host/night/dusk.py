"""Dusk: all that a night needs while eyes are still open."""

from collections.abc import Iterator
from dataclasses import replace

from kiosk.engine.touches import Act
from kiosk.language.messages import _, _n
from kiosk.party import questions
from kiosk.party.channels.plan import CHANNELS, Plan
from kiosk.party.channels.steps import Reveal
from kiosk.party.host.briefing import announce_the_levers, teach_role
from kiosk.party.host.party import Party
from kiosk.party.rules import Phase
from kiosk.party.text import flavour, lines
from kiosk.party.text.roles import ROLES, in_play
from kiosk.party.views.common import PartyAct
from kiosk.party.views.night import BeforeNaming, Dusk, EyesShut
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
    yield lines.HOW_THEY_WAKE
    yield from (lesson for channel in CHANNELS for lesson in channel.lessons)
    yield from (text.signal.lesson for text in ROLES.values() if text.signal)


def how_to_choose(party: Party) -> list[Phrase]:
    plan, question = Plan(party), questions.victims(party.game.state, party.present)
    waking = [lines.HOW_THEY_WAKE] if plan.first(question).needs_shut_eyes else []
    return [*waking, *plan.explain(question)]


def tonights_sides(party: Party, *, is_chosen: bool = False) -> Reveal:
    """Returns what tonight must tell each seat.

    If the victim was chosen before a pause, the infected may have missed the name.
    """
    step = questions.sides(party.game.state, party.game.known.day + 1)
    return replace(step, needs_words=True) if is_chosen else step


def chooses_at_dusk(party: Party) -> bool:
    return questions.chooses_at_dusk(party.game.known, party.equipment)


async def dusk(party: Party, *, is_chosen: bool) -> dict[int, int]:
    """Returns once the table is ready, with the names that it was asked for."""
    game = party.game
    headline = _("Night {night}", night=game.known.day + 1)
    view = Dusk(party.ring(), headline, "", can_reseat=not game.has_begun)
    await _teach(party)
    await _before_any_night(party, view)
    said = [party.line(lines.NIGHT_AGAIN if party.night_has_begun else flavour.DUSK)]
    explained = Plan(party).explain(tonights_sides(party, is_chosen=is_chosen))
    if not is_chosen and not chooses_at_dusk(party):
        explained[:0] = how_to_choose(party)
    if is_chosen or not (chooses_at_dusk(party) or game.state.phase is Phase.DUSK):
        await _until_ready(party, view, *said, *party.if_unheard(*explained))
        return {}
    question = questions.naming(game.known, party.present)
    await _ask_to_begin(party, headline, question.detail, said)
    while True:
        names = (await Plan(party).ballots(question, party.present)).names
        count = _n(
            "{n} of {players} named someone.",
            "{n} of {players} named someone.",
            len(names),
            players=len(party.present),
        )
        view = replace(view, detail=count, can_reseat=False, can_name_again=True)
        if await _until_ready(party, view, *party.if_unheard(*explained)):
            return names


async def before_a_repeat(party: Party, step: Reveal) -> None:
    view = Dusk(party.ring(), _("Sides again"), "")
    await _before_any_night(party, view)
    explained = party.if_unheard(*Plan(party).explain(step))
    await _until_ready(party, view, party.line(lines.BEFORE_REPEAT), *explained)


async def _teach(party: Party) -> None:
    if not party.game.known.day:
        await announce_the_levers(party)
    for text in in_play(party.options):
        if text.role.is_secret and text.taught_on_night == party.game.known.day + 1:
            await teach_role(party, text)


async def _ask_to_begin(party: Party, headline: str, why: str, said: list[Line]) -> None:
    if chooses_at_dusk(party):
        if not party.is_unheard(lines.PRACTICE_NIGHT):
            said += party.if_unheard(lines.UNLIKE_THE_PRACTICE)
        said.append(party.line(lines.NAME_A_VICTIM))
        if party.options.victims > 1:
            said.append(party.line(lines.CHANCE_TAKES_THE_REST))
        said += [party.line(t.first_naming[1]) for t in in_play(party.options) if t.first_naming]
    else:
        said += party.if_unheard(lines.NAME_SOMEONE) or [party.line(lines.NAME_SOMEONE_AGAIN)]
    view = BeforeNaming(party.ring(), headline, why, can_reseat=not party.game.has_begun)
    said += _call_for_a_touch(party, lines.TOUCH_BEGIN)
    touch = await party.table.ask(lambda: replace(view, missing=_missing(party)), *said)
    if touch is PartyAct.RESEAT:
        raise ChangeSeats


async def _until_ready(party: Party, view: Dusk, *said: Line) -> bool:
    """Waits for a touch on Ready. Returns False if the table wants to name again."""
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
        if touch is not Act.GO:
            return False
        was_warned = bool(table.sound.faults)
        table.show(EyesShut())
        for line in (line for channel in CHANNELS for line in channel.give_up_on(party)):
            await table.say(line)
        # Rendering a line during the night would make its timing uneven.
        calls = (clue.call for clue in tonights_sides(party).clues)
        of_channels = (phrase for channel in CHANNELS for phrase in channel.in_the_dark)
        await party.prepare(*_IN_THE_DARK, *calls, *of_channels, n=party.options.victims)
        if was_warned or not table.sound.faults:
            return True


def _missing(party: Party) -> tuple[int, ...]:
    return tuple(seat for channel in CHANNELS for seat in channel.missing(party))


def _call_for_a_touch(party: Party, usual: Phrase) -> list[Line]:
    caution = Plan(party).first(questions.ballot(party.game.known, party.present)).caution
    calls = [line for channel in CHANNELS for line in channel.call_back(party)]
    return [*(party.if_unheard(caution) if caution else []), *(calls or [party.line(usual)])]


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

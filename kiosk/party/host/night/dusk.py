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
from kiosk.party.scenes import quiz
from kiosk.party.scenes.nightfall import before_any_night, until_ready
from kiosk.party.text import flavour, lines
from kiosk.party.text.roles import ROLES, in_play
from kiosk.party.views.night import Dusk
from kiosk.voice.phrases import Phrase

_IN_THE_DARK = (lines.FIRST_WAKES, lines.INFECTED_WAKE, lines.INFECTED_SLEEP)


def explanations() -> Iterator[Phrase]:
    """Yields the lines that explain a night, which a table hears once an evening."""
    yield from (lines.HOW_THEY_WAKE, lines.PHONES_ARE_QUICKER)
    yield from quiz.LESSONS
    yield from (lesson for channel in CHANNELS for lesson in channel.lessons)
    yield from (one for text in ROLES.values() if text.signal for one in text.signal.lessons)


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
    await before_any_night(party, view)
    said = party.line(lines.NIGHT_AGAIN if party.night_has_begun else flavour.DUSK)
    plan = Plan(party)
    explained = plan.explain(tonights_sides(party, is_chosen=is_chosen))
    if not is_chosen:
        question = questions.victims(game.known, party.equipment)
        explained[:0] = [*_why_it_is_slow(party, question), *how_to_choose(plan, question)]
    in_the_dark = *_IN_THE_DARK, *(clue.call for clue in tonights_sides(party).clues)
    to_say = said, *party.if_unheard(*explained)
    return await until_ready(party, view, to_say, in_the_dark, party.options.victims)


async def before_a_repeat(party: Party, step: Reveal) -> Plan:
    view = Dusk(party.ring(), _("Sides again"), "", is_a_repeat=True)
    await before_any_night(party, view)
    explained = party.if_unheard(*Plan(party).explain(step))
    calls = (clue.call for clue in step.clues)
    return await until_ready(party, view, [party.line(lines.BEFORE_REPEAT), *explained], calls)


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
    if party.options.questions:
        await quiz.teach(party)

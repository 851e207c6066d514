"""What the table hears on waking: a little story, the count, and any message on the radio."""

from kiosk.language.messages import _, listed
from kiosk.party import rules
from kiosk.party.host import phone_day
from kiosk.party.host.briefing import teach_role
from kiosk.party.host.night.dark import repeat
from kiosk.party.host.party import Party
from kiosk.party.rules import Event, Radio, State, events, last_chance_at
from kiosk.party.scenes import quiz
from kiosk.party.text import flavour, lines, radio
from kiosk.party.text.radio import EVENTS
from kiosk.party.text.roles import in_play
from kiosk.party.views.night import Dawn


async def report_the_night(party: Party) -> None:
    """Tells the table what the night has brought, once a day."""
    known = party.game.known
    if party.day_reported == known.day:
        return
    party.table.show(Dawn(party.ring()))
    roles = in_play(party.options)
    news = (text.at_dawn(known) for text in roles)
    await party.say(next(filter(None, news), flavour.DAWN_STORY))
    yesterday = next(state for state in party.game.states if state.day == known.day - 1)
    threshold = last_chance_at(known)
    is_due = known.last_chance or rules.a_last_chance_is_ahead(known)
    if is_due and last_chance_at(yesterday) != threshold:
        await party.say(lines.LAST_CHANCE_HAS_MOVED, n=threshold)
    await party.say(lines.INFECTED_COUNT, n=len(known.infected))
    if known.last_chance:
        await party.say(lines.LAST_CHANCE)
        has_more_tests = known.may_draw_a_spare or known.places > 1 or known.options.events
        await party.say_once(
            lines.WHAT_A_LAST_CHANCE_IS_WITH_SPARES
            if has_more_tests
            else lines.WHAT_A_LAST_CHANCE_IS
        )
    for text in roles:
        if known.day == 1 and not text.role.is_secret and known.living_holder(text.role):
            await teach_role(party, text)
    if known.numbers and party.setup.asked < known.day:
        asked = quiz.latest_set(party.game.record.written)
        await quiz.ask(party, asked, known.numbers.number, lambda: repeat(party))
        party.game.change_setup(asked=known.day)
        phone_day.refresh(party)
    party.day_reported = known.day
    party.remarked_today.clear()


def draw_an_event(party: Party) -> None:
    state = party.game.state
    pointless = Event.FLOODLIGHTS if party.ballots_are_shown(state) else Event.WHITEOUT
    party.game.play(events.draw(state, party.chance, [pointless]))


async def tell_the_event(party: Party, move: Radio) -> None:
    await report_the_night(party)
    if move.event is not Event.STATIC:
        words = EVENTS[move.event]
        said = party.line(radio.RADIO), party.line(words.lesson, *move.seats)
        summary = event_summary(party, party.game.state)
        await party.announce(_("ON THE RADIO"), words.title, summary, *said, lit=move.seats)


def event_summary(party: Party, state: State) -> str:
    if state.event is Event.STATIC:
        return ""
    return EVENTS[state.event].summary.fill(
        names=listed([party.name(s) for s in state.radioed], "or")
    )


def question_of_the_day(party: Party) -> str:
    if not (numbers := party.game.known.numbers):
        return ""
    asked = quiz.latest_set(party.game.record.written).questions[numbers.number - 1]
    return _("I asked: {question}", question=asked)

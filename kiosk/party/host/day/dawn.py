"""What the table hears on waking: a little story, the count, and any message on the radio."""

from kiosk.language.messages import _, listed
from kiosk.party.host.briefing import teach_role
from kiosk.party.host.party import Party
from kiosk.party.rules import Event, Radio, Role, State, events, last_chance_at
from kiosk.party.rules.roles import torch
from kiosk.party.text import flavour, lines, outpost_lines
from kiosk.party.text.outpost_lines import EVENTS
from kiosk.party.views.night import Dawn


async def report_the_night(party: Party) -> None:
    """Once a day."""
    known = party.game.known
    if party.day_reported == known.day:
        return
    party.table.show(Dawn(party.ring()))
    await party.say(outpost_lines.WATCH_HELD if known.saved else flavour.DAWN_STORY)
    yesterday = next(state for state in party.game.states if state.day == known.day - 1)
    if (threshold := last_chance_at(known)) != last_chance_at(yesterday):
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
    if known.day == 1 and torch.bearer(known):
        await teach_role(party, Role.TORCH)
    party.day_reported = known.day
    party.remarked_today.clear()


def draw_an_event(party: Party) -> None:
    state = party.game.state
    pointless = Event.FLOODLIGHTS if party.ballots_are_shown(state) else Event.WHITEOUT
    party.game.play(events.draw(state, party.chance, [pointless]))


async def tell_the_event(party: Party, radio: Radio) -> None:
    await report_the_night(party)
    if radio.event is not Event.STATIC:
        words = EVENTS[radio.event]
        said = party.line(outpost_lines.RADIO), party.line(words.lesson, *radio.seats)
        summary = event_summary(party, party.game.state)
        await party.announce(_("ON THE RADIO"), words.title, summary, *said, lit=radio.seats)


def event_summary(party: Party, state: State) -> str:
    if state.event is Event.STATIC:
        return ""
    return EVENTS[state.event].summary.fill(
        names=listed([party.name(s) for s in state.radioed], "or")
    )

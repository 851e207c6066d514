"""The discussion. When its time runs out, the vote still waits for a player to start it."""

import math
from collections.abc import Mapping
from dataclasses import replace

from kiosk.engine.phone_views import Answer
from kiosk.engine.phones import PhoneQuestion
from kiosk.engine.touches import Act, Touch
from kiosk.language.messages import _, _n, joined
from kiosk.party.host import phone_day
from kiosk.party.host.day import bets
from kiosk.party.host.day.burning import key_and_note, offer_a_burning
from kiosk.party.host.day.dawn import event_summary, question_of_the_day, report_the_night
from kiosk.party.host.day.remarks import next_remark
from kiosk.party.host.day.tallies import browse_tallies, votes_so_far
from kiosk.party.host.night.dark import repeat
from kiosk.party.host.party import Party
from kiosk.party.rules import Event, Phase
from kiosk.party.text import flavour, lines, radio
from kiosk.party.text.quiz.lines import ABOUT_THE_ANSWERS
from kiosk.party.views.common import Notice, PartyAct
from kiosk.party.views.day import Talk
from kiosk.voice.phrases import Line

# In seconds
TICK = 0.25
IN_A_BLACKOUT = 60
FOR_ONE_SENTENCE = 8
MORE_TIME = 60
REMARK_EVERY = 45
WARN_AT = 30
NO_REMARK_IN_THE_LAST = 40
BETWEEN_LINES = 0.3
HOLD = 1.0  # so that a flurry of presses isn't taken for a majority

_MOST_TALK = {Event.BLACKOUT: IN_A_BLACKOUT, Event.SILENCE: 0}


async def talk(party: Party) -> bool:
    """Returns whether the vote is next, which it isn't once someone has been burnt."""
    to_say = [] if party.talk_left is not None else await _begin_talk(party)
    how = lines.END_BY_TOUCH
    if party.talk_left and (party.equipment.phones or party.equipment.all_have_buttons):
        how = lines.END_BY_PHONES if party.equipment.phones else lines.END_BY_BUTTONS
    if party.is_unheard(how) or not party.talk_left:
        to_say.append(party.line(how))
    to_say += bets.how_to_bet(party)
    while (act := await _offer_to_vote(party, to_say)) is not Act.GO:
        if act is PartyAct.BURN and (holder := party.game.state.burner):
            await offer_a_burning(party, holder)
            if party.game.untold:
                return False
        elif act is PartyAct.BET:
            await bets.take_a_bet(party)
        else:
            await (repeat if act is PartyAct.REPEAT else browse_tallies)(party)
    party.ready_to_vote.clear()
    party.talk_left = 0  # so that a vote that a leaver voids starts again without more talk
    return True


async def _begin_talk(party: Party) -> list[Line]:
    state, seconds = party.game.state, float(party.settings.talk_seconds)
    today = [step for step in party.game.record.steps() if step[0].day == state.day]
    counted = [
        after for before, _move, after in today if after.tested or (after.tied and not before.tied)
    ]
    if not counted:
        await report_the_night(party)
        if state.event is Event.SILENCE:
            await _a_sentence_each(party)
            said = []
        else:
            said = [next_remark(party, is_the_first=True), party.line(flavour.TALK)]
            said = [party.line(ABOUT_THE_ANSWERS)] if state.numbers else said
    elif counted[-1].phase is not Phase.VOTE:  # someone has left a runoff, or the finale
        seconds, said = 0, [party.line(lines.VOTE_ANEW)]
    elif state.event is Event.SILENCE:
        said = [party.line(radio.SILENCE_HOLDS)]
    else:
        was_earned = counted[-1].eliminated.issuperset(counted[-1].tested)
        seconds, said = seconds / 2, [party.line(flavour.TALK_AGAIN)] if was_earned else []
    party.talk_left = min(seconds, _MOST_TALK.get(state.event, seconds))
    return said


async def _a_sentence_each(party: Party) -> None:
    for seat in party.present:
        view = Notice(party.ring(), _("SILENCE"), party.name(seat), _("One sentence."), (seat,))
        call = party.line(radio.ONE_SENTENCE, seat)
        await party.table.ask_briefly(view, call, linger=party.paced(FOR_ONE_SENTENCE))


def _note(party: Party) -> str:
    state = party.game.state
    spares = state.spares_left
    notes = [
        event_summary(party, state),
        _n("{n} spare test left.", "{n} spare tests left.", spares) if spares else "",
        key_and_note(party)[1],
        "" if event_summary(party, state) else question_of_the_day(party),
    ]
    return joined(" ", notes)


async def _offer_to_vote(party: Party, to_say: list[Line]) -> Touch:
    with party.table.phones.asking() as poll:
        poll.answers.update(dict.fromkeys(party.ready_to_vote, Answer(is_on=True)))
        poll.answers.update({seat: Answer((on,)) for seat, on in bets.standing(party).items()})
        try:
            return await _count_down(party, to_say, poll)
        finally:
            party.ready_to_vote = {seat for seat, answer in poll.answers.items() if answer.is_on}
            party.bets = {seat: one.picks[0] for seat, one in poll.answers.items() if one.picks}


def _show_the_phones(party: Party, poll: PhoneQuestion, ends: float) -> None:
    """Sends them the talk, if it is new to them, its end has moved, or someone has now looked."""
    have_looked = {seat for seat, answer in poll.answers.items() if answer.has_looked}
    if poll.until != ends or have_looked & party.yet_to_look:
        party.yet_to_look -= have_looked
        poll.until, views, switch = ends, phone_day.day_views(party), _("Ready to vote")
        party.table.phones.show(
            {s: replace(views[s], switch=switch) for s in party.present if s in views}
            | {s: bets.on_a_phone(party, views[s]) for s in bets.bettors(party) if s in views}
        )
        party.table.phones.rest(views)


async def _count_down(party: Party, to_say: list[Line], poll: PhoneQuestion) -> Touch:
    """Runs the clock until the table wants something other than more time."""
    table, ring, answers = party.table, party.ring(), poll.answers
    has_tallies, note = bool(votes_so_far(party)), _note(party)
    burning = party.game.state.burner, key_and_note(party)[0]
    began, takes_bets = table.now(), bets.can_bet_at_the_box(party)
    ends = table.now() + (party.talk_left or 0)
    majority_since = math.inf
    while True:
        _show_the_phones(party, poll, ends)
        now = table.now()
        left, quiet_for = max(ends - now, 0), now - max(table.quiet_since, began - BETWEEN_LINES)
        if party.talk_left and not left:
            to_say.append(party.line(lines.TIME_IS_UP))
        elif left <= WARN_AT < (party.talk_left or 0):
            to_say.append(party.line(lines.HALF_A_MINUTE))
        elif not to_say and left > NO_REMARK_IN_THE_LAST and quiet_for > REMARK_EVERY:
            to_say.append(next_remark(party))
        party.talk_left = left
        view = Talk(
            ring,
            math.ceil(round(left, 3)),
            party.equipment.all_have_buttons,
            has_tallies,
            note,
            *burning,
        )
        ready = sum(answer.is_on for seat, answer in answers.items() if seat in party.present)
        table.show(replace(view, ready=ready, needed=_majority(party), takes_bets=takes_bets))
        if to_say and round(quiet_for, 3) >= BETWEEN_LINES:
            table.say_in_background(to_say.pop(0))

        majority_since = min(majority_since, now) if _most_are_ready(party, answers) else math.inf
        if now >= majority_since + HOLD:
            return Act.GO
        is_idle = not (left or to_say or majority_since < math.inf)
        touch = await table.next_touch(None if is_idle else now + TICK, or_any_change=True)
        if touch is PartyAct.MORE_TIME:
            ends = max(ends, table.now()) + MORE_TIME
        elif touch:
            return touch


def _most_are_ready(party: Party, answers: Mapping[int, Answer]) -> bool:
    ready = party.table.seats.holding_down.union(s for s, answer in answers.items() if answer.is_on)
    return len(ready.intersection(party.present)) >= _majority(party)


def _majority(party: Party) -> int:
    return len(party.present) // 2 + 1

"""A vote on the phones."""

import math
from dataclasses import replace

from kiosk.engine.phone_views import Answer, PhoneView
from kiosk.engine.phones import DELIVERY, PhoneQuestion
from kiosk.language.messages import _, _in
from kiosk.party.channels.phones.replies import (
    SECOND_CHANCE,
    Replies,
    asleep_among,
    choices_for,
    has_chosen,
)
from kiosk.party.channels.steps import Question, Seats
from kiosk.party.gathering import Gathering
from kiosk.party.views.channels import PhoneBallots
from kiosk.voice.phrases import Phrase

# In seconds
TO_WAKE = 20.0  # the longest that a sleeping phone is waited for
TO_VOTE = 14.0
_COUNTDOWN_TICK = 0.25

VOTE_BY_PHONE = Phrase(_("Wake your phone, and vote."))
THE_OTHERS_VOTE = Phrase(_("Everyone else, wake your phone, and vote."))
NOT_ALL_HAVE_VOTED = Phrase(_("Not everyone has voted. Wake your phone, and touch a name."))


async def ask_by_day(group: Gathering, question: Question, voters: Seats) -> Replies:
    """Asks for a ballot. The clock starts when the phones are awake, or at the host's touch."""
    table, view = group.table, PhoneBallots(group.ring(), tuple(voters), None)
    ballots = {seat: _ballot(group, question, seat) for seat in voters}
    table.show(view)
    for line in question.intro:
        await table.say(line)
    with table.phones.asking() as poll:
        table.phones.show(ballots)
        is_a_runoff = any(seat.tied for seat in view.ring.seats)
        table.say_in_background(group.line(THE_OTHERS_VOTE if is_a_runoff else VOTE_BY_PHONE))
        gives_up = table.now() + TO_WAKE
        while (asleep := asleep_among(group, _yet_to_cast(poll))) and table.now() < gives_up:
            table.show(replace(view, asleep=asleep))
            if await table.next_touch(gives_up, or_any_change=True):
                break
        await _count_down(group, poll, view, TO_VOTE, asleep)
        if any(not has_chosen(poll.answers.get(seat)) for seat in voters if seat not in asleep):
            table.say_in_background(group.line(NOT_ALL_HAVE_VOTED))
            await _count_down(group, poll, view, SECOND_CHANCE, asleep)
    return poll.answers


async def _count_down(
    group: Gathering, poll: PhoneQuestion, view: PhoneBallots, seconds: float, gone: Seats
) -> None:
    """Runs the clock until all have cast, but for any who are `gone` and haven't come back."""
    table = group.table
    poll.until = until = table.now() + group.paced(seconds)
    table.phones.show(poll.views)
    while set(waiting := _yet_to_cast(poll)).difference(asleep_among(group, gone)):
        if (left := until - table.now()) <= -DELIVERY:
            break
        # Showing who has cast would single out an abstainer, who needn't touch Cast.
        silent = tuple(seat for seat in waiting if not has_chosen(poll.answers.get(seat)))
        table.show(replace(view, waiting=silent, seconds_left=max(math.ceil(left), 0)))
        await table.next_touch(table.now() + _COUNTDOWN_TICK, or_any_change=True)


def _yet_to_cast(poll: PhoneQuestion) -> tuple[int, ...]:
    return tuple(seat for seat in poll.views if not poll.answers.get(seat, Answer()).is_cast)


def _ballot(group: Gathering, question: Question, voter: int) -> PhoneView:
    return PhoneView(
        group.name(voter),
        question.title,
        _("Hide your screen. Touch a name, and then Cast."),
        choices=choices_for(group, question, voter),
        cast=_in("a ballot", "Cast"),
        abstain=_("Abstain"),
    )

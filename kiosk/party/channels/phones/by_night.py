"""A night on the phones. Uncovered, every screen is the same, and so is what it is sent."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from kiosk.engine.phone_views import Answer, Card, PhoneView
from kiosk.engine.phones import DELIVERY
from kiosk.language.messages import _, _n
from kiosk.party.channels.lap import MORE_TIME
from kiosk.party.channels.phones.replies import (
    SECOND_CHANCE,
    Replies,
    asleep_among,
    choices_for,
    has_chosen,
)
from kiosk.party.channels.steps import Picks, Question, Seats
from kiosk.party.gathering import Gathering
from kiosk.party.views.channels import PhoneNight, Secret
from kiosk.voice.phrases import Phrase

# In seconds
TO_WAKE = 10.0  # the longest that a sleeping phone is waited for
TO_CHOOSE = 10.5
TO_LOOK = 6.0
TICK = 1.0

WAKE_YOUR_PHONES = Phrase(_("Wake up your phones."))
TOUCH_A_NAME = Phrase(_("Read your card, and then choose."))
NOT_ALL_HAVE_CHOSEN = Phrase(_("Someone has not chosen yet. Wake your phone, and touch a name."))
THUMB_DOWN = Phrase(_("Hold your thumb down, to see your side."))
NOT_ALL_HAVE_LOOKED = Phrase(_("Someone has not looked yet. Everyone, hold your thumb down again."))
CHOOSE, LOOK, WAKE = _("Choose on your phone"), _("Hold your thumb down"), _("Wake your phones")
COVER = _("Hold to see your card")


async def ask_by_night(group: Gathering, question: Question, seats: Seats) -> Replies:
    """Asks for a victim or a suspect. Only the card says which."""
    detail = _n("Touch a name.", "Touch {n} names.", question.most)
    views = {
        seat: replace(
            _in_the_dark(group, seat, question.title),
            detail=detail,
            choices=choices_for(group, question, seat),
            picks=question.most,
        )
        for seat in seats
    }

    def card(seat: int, replies: Replies) -> Card:
        picks = question.earlier | {other: reply.picks for other, reply in replies.items()}
        return _task_card(group, question.secret_of(seat), picks, seat)

    asking = _Asking(CHOOSE, TOUCH_A_NAME, NOT_ALL_HAVE_CHOSEN, TO_CHOOSE, has_chosen)
    return await _ask_on_each_tick(group, asking, views, card)


def _task_card(group: Gathering, secret: Secret, picks: Picks, seat: int) -> Card:
    said = [secret.task]
    if mistaken := [pick for pick in picks.get(seat, ()) if pick in secret.allies]:
        said = [_("{name}: one of you. Touch another.", name=group.names(mistaken))]
    if theirs := sorted({pick for ally in secret.allies for pick in picks.get(ally, ())}):
        said.append(_("Allies chose: {names}", names=group.names(theirs)))
    if secret.allies:
        said.append(_("Allies: {names}", names=group.names(secret.allies)))
    return Card(secret.is_with_the_infected, secret.side, tuple(said))


async def show_cards(group: Gathering, title: str, cards: Mapping[int, Card]) -> Seats:
    """Shows each seat its card. Returns who never looked, though all had a second chance."""

    def has_looked(answer: Answer | None) -> bool:
        return bool(answer and answer.has_looked)

    detail = _("Hold the key below for two seconds, to see your side.")
    views = {seat: replace(_in_the_dark(group, seat, title), detail=detail) for seat in cards}
    asking = _Asking(LOOK, THUMB_DOWN, NOT_ALL_HAVE_LOOKED, TO_LOOK, has_looked)
    replies = await _ask_on_each_tick(group, asking, views, lambda seat, _replies: cards[seat])
    return [seat for seat in cards if not has_looked(replies.get(seat))]


def _in_the_dark(group: Gathering, seat: int, title: str) -> PhoneView:
    return PhoneView(group.name(seat), title, is_dark=True, cover=COVER, seated=group.seated)


class _Asking(NamedTuple):
    on_the_box: str
    cue: Phrase
    second_cue: Phrase
    seconds: float
    is_done: Callable[[Answer | None], bool]


async def _ask_on_each_tick(
    group: Gathering,
    asking: _Asking,
    views: Mapping[int, PhoneView],
    card: Callable[[int, Replies], Card],
) -> Replies:
    """Sends every phone its view on each tick and at no other time, whatever anyone touches.

    If anyone isn't done, everyone gets more time. That is asked of both sides alike.
    """
    table, gone = group.table, await _wait_for_sleepers(group, list(views))
    more_time = MORE_TIME if views.keys() & set(group.setup.needs_time) else 1
    table.show(PhoneNight(asking.on_the_box))
    with table.phones.asking(is_quiet=True) as poll:
        for cue, seconds in (asking.cue, asking.seconds), (asking.second_cue, SECOND_CHANCE):
            tick = table.now()
            poll.until = until = tick + group.paced(seconds) * more_time
            table.start_saying(group.line(cue))
            while tick < until:
                table.phones.show(
                    {s: replace(v, card=card(s, poll.answers)) for s, v in views.items()}
                )
                tick = min(tick + TICK, until)
                await table.wait(tick - table.now())
            await table.wait(DELIVERY)
            here = views.keys() - set(asleep_among(group, gone))
            if all(asking.is_done(poll.answers.get(seat)) for seat in here):
                break
    return poll.answers


async def _wait_for_sleepers(group: Gathering, seats: Seats) -> Seats:
    """Returns those whose phones have not woken after all."""
    table = group.table
    if asleep_among(group, seats):
        table.show(PhoneNight(WAKE))
        await group.say(WAKE_YOUR_PHONES)
        gives_up = table.now() + TO_WAKE
        while asleep_among(group, seats) and table.now() < gives_up:
            await table.next_touch(gives_up, or_any_change=True)
    return asleep_among(group, seats)

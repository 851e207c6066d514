"""Asking and telling on guests' phones, all at once."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from kiosk.engine.phone_views import Answer, Card, Choice, PhoneView, Private
from kiosk.engine.phones import DELIVERY
from kiosk.language.messages import _, _in
from kiosk.party.channels.channel import Channel
from kiosk.party.channels.steps import Answers, Question, Reveal, Seats, Step
from kiosk.party.gathering import Gathering
from kiosk.party.settings import Equipment
from kiosk.party.views.channels import PhoneBallots, PhoneNight, Secret
from kiosk.voice.phrases import Line, Phrase

# In seconds
TO_VOTE = 14.0
TO_CHOOSE = 11.0
TO_LOOK = 7.0
TICK = 1.0
_COUNTDOWN_TICK = 0.25

HOW_TO_PICK = Phrase(
    _(
        "At night, cup your phone, and touch a name. The infected see each other there, and"
        " choose a victim. The rest choose a suspect."
    )
)
HOW_TO_PEEK = Phrase(
    _("To see your side, hold your thumb on your phone. Let go, and it is hidden.")
)
HOW_WITHOUT_A_PHONE = Phrase(_("If you have no phone, keep your eyes shut until I call you."))
WAKE_YOUR_PHONE = Phrase(_("{who}, wake your phone."))
TOUCH_WHEN_BACK = Phrase(_("When every phone is back, touch the screen."))
PHONELESS_TONIGHT = Phrase(
    _("{who}, tonight you count as having no phone. Keep your eyes shut until I call you.")
)
VOTE_BY_PHONE = Phrase(_("Vote on your phone, now."))
NOW_THE_REST = Phrase(_("Now for those without a phone."))
SIDE_IS_ON_THE_PHONE = Phrase(_("Your side is on your phone. Hold your thumb on it."))
NIGHT_FALLS_ON_PHONES = Phrase(_("Night falls. Cup your phone, and look only at that."))
OTHERS_SLEEP = Phrase(_("If you have no phone, close your eyes."))
PHONES_WAKE = Phrase(_("If you have a phone, open your eyes. Cup it, and look only at that."))
TOUCH_A_NAME = Phrase(_("Touch a name."))
THUMB_DOWN = Phrase(_("Hold your thumb down, to see your side."))
NOT_ALL_HAVE_LOOKED = Phrase(_("Someone has not looked yet. Everyone, hold your thumb down again."))
DAY_BREAKS_ON_PHONES = Phrase(_("The day breaks. Put your phones down."))

CHOOSE, LOOK = _("Choose on your phone"), _("Hold your thumb down")

_Replies = Mapping[int, Answer]


class ByPhone(Channel):
    needs_shut_eyes = False
    lessons = (HOW_TO_PICK, HOW_TO_PEEK, HOW_WITHOUT_A_PHONE)
    in_the_dark = (
        *(NIGHT_FALLS_ON_PHONES, OTHERS_SLEEP, PHONES_WAKE, TOUCH_A_NAME, THUMB_DOWN),
        *(NOT_ALL_HAVE_LOOKED, DAY_BREAKS_ON_PHONES),
    )
    hand_over = NOW_THE_REST
    reminder = SIDE_IS_ON_THE_PHONE
    dawn = DAY_BREAKS_ON_PHONES

    def takes(self, step: Step, seats: Seats, equipment: Equipment) -> Seats:
        return [seat for seat in seats if seat in equipment.phones]

    def seconds(self, step: Step, seats: Seats, equipment: Equipment) -> float:
        """Ballots come in while the vote is being called."""
        return TO_CHOOSE * step.at_night if isinstance(step, Question) else TO_LOOK

    def explain(self, step: Step, seats: Seats, equipment: Equipment) -> Sequence[Phrase]:
        if isinstance(step, Question):
            return (HOW_TO_PICK,)
        return HOW_TO_PEEK, *([] if equipment.is_everyone(seats) else [HOW_WITHOUT_A_PHONE])

    async def choose(self, group: Gathering, question: Question, seats: Seats) -> Answers:
        ask = _ask_by_night if question.at_night else _ask_by_day
        replies = await ask(group, question, seats)
        silent, online = [seat for seat in seats if seat not in replies], group.equipment.phones
        return Answers(
            {seat: reply.picks for seat, reply in replies.items() if reply.picks},
            late=[seat for seat in silent if seat in online],
            lost=[seat for seat in silent if seat not in online],
        )

    async def reveal(self, group: Gathering, step: Reveal, secrets: Mapping[int, Secret]) -> Seats:
        """Shows each phone its card.

        A player who hasn't looked, but whose phone is still there, can look at any time.
        """
        unseen = await _show(group, step.title, {s: secret.card for s, secret in secrets.items()})
        return sorted(unseen - group.equipment.phones)

    async def practise_reveal(self, group: Gathering, seats: Seats, learners: Seats) -> bool:
        if learners:
            card = Card(False, _("PRACTICE"), _("In the game, this says innocent or infected."))
            await group.prepare(*self.in_the_dark)
            await _show(group, _("Just practice"), dict.fromkeys(learners, card))
        return True

    async def begin_night(self, group: Gathering, *, has_others: bool) -> None:
        group.table.show(PhoneNight(_("Cup your phone")))
        await group.say(NIGHT_FALLS_ON_PHONES)
        if has_others:
            await group.say(OTHERS_SLEEP)

    async def take_over(self, group: Gathering) -> None:
        await group.say(PHONES_WAKE)

    def missing(self, group: Gathering) -> Seats:
        return group.out_of_reach

    def call_back(self, group: Gathering) -> list[Line]:
        if not (missing := self.missing(group)):
            return []
        return [*group.lines(WAKE_YOUR_PHONE, missing), group.line(TOUCH_WHEN_BACK)]

    def give_up_on(self, group: Gathering) -> list[Line]:
        missing = self.missing(group) if group.equipment.phones else ()
        return list(group.lines(PHONELESS_TONIGHT, missing)) if missing else []


async def _ask_by_day(group: Gathering, question: Question, voters: Seats) -> _Replies:
    table = group.table
    view = PhoneBallots(group.ring(), tuple(voters), None)
    for line in question.intro:
        table.show(view)
        await table.say(line)
    until = table.now() + group.paced(TO_VOTE)
    with table.phones.asking(until) as poll:
        table.phones.show({seat: _ballot(group, question, seat) for seat in voters})
        cue = [group.line(VOTE_BY_PHONE)]
        while waiting := tuple(seat for seat in voters if seat not in poll.answers):
            left = None if until is None else until - table.now()
            if left is not None and left <= -DELIVERY:
                break
            seconds = None if left is None else max(math.ceil(left), 0)
            table.show(replace(view, waiting=waiting, seconds_left=seconds))
            if cue:
                table.say_in_background(cue.pop())
            if await table.next_touch(table.now() + _COUNTDOWN_TICK, or_any_change=True):
                break
    return poll.answers


def _ballot(group: Gathering, question: Question, voter: int) -> PhoneView:
    return PhoneView(
        group.name(voter),
        question.title,
        _("Hide your screen. Touch a name, and then Cast."),
        choices=_choices(group, question, voter),
        cast=_in("a ballot", "Cast"),
        abstain=_("Abstain"),
    )


def _choices(group: Gathering, question: Question, seat: int) -> tuple[Choice, ...]:
    return tuple(Choice(other, group.name(other)) for other in question.choices_of(seat))


async def _ask_by_night(group: Gathering, question: Question, seats: Seats) -> _Replies:
    """Asks for a victim or a suspect. The infected see each other, and each other's picks."""
    most, choices = question.most, {seat: _choices(group, question, seat) for seat in seats}

    def view(seat: int, replies: _Replies) -> PhoneView:
        private = Private(question.secret_of(seat).task)
        if seat in question.infected:
            so_far = question.earlier | {other: reply.picks for other, reply in replies.items()}
            allies = question.allies_of(seat)
            theirs = sorted(pick for ally in allies for pick in so_far.get(ally, ()))
            private = Private(private.task, allies, tuple(theirs))
        name = group.name(seat)
        return PhoneView(name, question.title, "", True, choices[seat], most, private=private)

    group.table.show(PhoneNight(CHOOSE))
    return await _ask_on_each_tick(group, seats, view, TOUCH_A_NAME, TO_CHOOSE)


async def _show(group: Gathering, title: str, cards: Mapping[int, Card]) -> set[int]:
    """Shows each seat its card. Returns who never looked, though all had a second chance."""

    def view(seat: int, replies: _Replies) -> PhoneView:
        private, cover = Private(card=cards[seat]), _("Hold your thumb here")
        return PhoneView(group.name(seat), title, is_dark=True, cover=cover, private=private)

    unseen = set(cards)
    for phrase in THUMB_DOWN, NOT_ALL_HAVE_LOOKED:
        group.table.show(PhoneNight(LOOK))
        replies = await _ask_on_each_tick(group, list(cards), view, phrase, TO_LOOK)
        unseen -= {seat for seat, reply in replies.items() if reply.has_looked}
        if unseen.isdisjoint(group.equipment.phones):
            break
    return unseen


async def _ask_on_each_tick(
    group: Gathering,
    seats: Seats,
    view: Callable[[int, _Replies], PhoneView],
    cue: Phrase,
    seconds: float,
) -> _Replies:
    """Sends every phone its view on each tick and at no other time, whatever anyone touches."""
    table = group.table
    tick, until = table.now(), table.now() + group.paced(seconds)
    table.start_saying(group.line(cue))
    with table.phones.asking(until, is_quiet=True) as poll:
        while tick < until:
            table.phones.show({seat: view(seat, poll.answers) for seat in seats})
            tick = min(tick + TICK, until)
            await table.wait(tick - table.now())
        await table.wait(DELIVERY)
    return poll.answers

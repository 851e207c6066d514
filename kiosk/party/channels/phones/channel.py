"""The phones as a channel."""

from collections.abc import Mapping, Sequence

from kiosk.engine.phone_views import Card
from kiosk.language.messages import _
from kiosk.party.channels.channel import Channel
from kiosk.party.channels.phones.by_day import (
    ask_by_day,
)
from kiosk.party.channels.phones.by_night import (
    NOT_ALL_HAVE_CHOSEN,
    NOT_ALL_HAVE_LOOKED,
    THUMB_DOWN,
    TO_CHOOSE,
    TO_LOOK,
    TOUCH_A_NAME,
    WAKE_YOUR_PHONES,
    ask_by_night,
    show_cards,
)
from kiosk.party.channels.phones.replies import asleep_among, has_chosen
from kiosk.party.channels.steps import Answers, Question, Reveal, Seats, Step
from kiosk.party.gathering import Gathering
from kiosk.party.settings import Equipment
from kiosk.party.text import lines
from kiosk.party.views.channels import PhoneNight, Secret
from kiosk.voice.phrases import Line, Phrase

HOW_TO_PICK = Phrase(
    _(
        "At night, everyone touches a name on their phone. First hold the bottom key, and cup the"
        " card. It says what your choice is for, and shows the infected their allies."
    )
)
HOW_TO_PEEK = Phrase(
    _("To see your side, hold your thumb on your phone. Let go, and it is hidden.")
)
HOW_WITHOUT_A_PHONE = Phrase(_("If you have no phone, keep your eyes shut until I call you."))
PHONELESS_TONIGHT = Phrase(
    _("{who}, tonight you count as having no phone. Keep your eyes shut until I call you.")
)
NOW_THE_REST = Phrase(_("Phones down. The rest of this vote is at the box."))
SIDE_IS_ON_THE_PHONE = Phrase(_("Your side is on your phone. Hold your thumb on it."))
NIGHT_FALLS_ON_PHONES = Phrase(_("Night falls. Cup your phone, and look only at that."))
OTHERS_SLEEP = Phrase(_("If you have no phone, close your eyes."))
PHONES_WAKE = Phrase(
    _("If you have a phone, open your eyes. Wake it, cup it, and look only at that.")
)
LOOK_BY_DAY = Phrase(_("If you did not see your side, it stays on your phone all day."))
DAY_BREAKS_ON_PHONES = Phrase(_("The day breaks. Put your phones down."))
_CUP_IT = _("Cup your phone")


class ByPhone(Channel):
    """It takes every seat that owns a phone. Nearly all are locked until their owners are told."""

    needs_shut_eyes = False
    lessons = (HOW_TO_PICK, HOW_TO_PEEK, HOW_WITHOUT_A_PHONE)
    in_the_dark = (
        *(NIGHT_FALLS_ON_PHONES, OTHERS_SLEEP, PHONES_WAKE, WAKE_YOUR_PHONES, TOUCH_A_NAME),
        *(NOT_ALL_HAVE_CHOSEN, lines.NO_CHOICE, THUMB_DOWN, NOT_ALL_HAVE_LOOKED, LOOK_BY_DAY),
        DAY_BREAKS_ON_PHONES,
    )
    hand_over = NOW_THE_REST
    reminder = SIDE_IS_ON_THE_PHONE
    dawn = DAY_BREAKS_ON_PHONES

    def takes(self, step: Step, seats: Seats, equipment: Equipment) -> Seats:
        return [seat for seat in seats if seat in equipment.phones]

    def seconds(self, step: Step, seats: Seats, equipment: Equipment) -> float:
        """Ballots come in while the vote is being called."""
        steady = TO_CHOOSE * step.at_night if isinstance(step, Question) else TO_LOOK
        return steady * equipment.settings.pace

    def explain(self, step: Step, seats: Seats, equipment: Equipment) -> Sequence[Phrase]:
        if isinstance(step, Question):
            return (HOW_TO_PICK,)
        return HOW_TO_PEEK, *([] if equipment.is_everyone(seats) else [HOW_WITHOUT_A_PHONE])

    async def choose(self, group: Gathering, question: Question, seats: Seats) -> Answers:
        """A name that was touched counts, whether or not it was cast."""
        ask = ask_by_night if question.at_night else ask_by_day
        replies = await ask(group, question, seats)
        silent = [seat for seat in seats if not has_chosen(replies.get(seat))]
        lost = asleep_among(group, silent)
        late = [seat for seat in silent if seat not in lost]
        if late and question.at_night and not question.is_practice:
            await group.say(lines.NO_CHOICE)
        return Answers({s: reply.picks for s, reply in replies.items() if reply.picks}, late, lost)

    async def reveal(self, group: Gathering, step: Reveal, secrets: Mapping[int, Secret]) -> Seats:
        """Shows each phone its card. One that is awake, but was never looked at, asks by day."""
        unseen = await show_cards(
            group, step.title, {s: secret.card for s, secret in secrets.items()}
        )
        lost = asleep_among(group, unseen)
        group.yet_to_look = set(unseen).difference(lost)
        if group.yet_to_look:
            await group.say(LOOK_BY_DAY)
        return lost

    async def practise_reveal(self, group: Gathering, seats: Seats, learners: Seats) -> bool:
        if learners:
            card = Card(False, _("PRACTICE"), (_("In the game, this says innocent or infected."),))
            await group.prepare(*self.in_the_dark)
            await show_cards(group, _("Just practice"), dict.fromkeys(learners, card))
        return True

    async def begin_night(self, group: Gathering, *, has_others: bool) -> None:
        group.table.show(PhoneNight(_CUP_IT))
        await group.say(NIGHT_FALLS_ON_PHONES)
        if has_others:
            await group.say(OTHERS_SLEEP)

    async def take_over(self, group: Gathering) -> None:
        group.table.show(PhoneNight(_CUP_IT))
        await group.say(PHONES_WAKE)

    def missing(self, group: Gathering) -> Seats:
        return group.out_of_reach

    def call_back(self, group: Gathering) -> list[Line]:
        return [group.line(WAKE_YOUR_PHONES)] if group.equipment.phones else []

    def give_up_on(self, group: Gathering, seats: Seats) -> list[Line]:
        return list(group.lines(PHONELESS_TONIGHT, seats))

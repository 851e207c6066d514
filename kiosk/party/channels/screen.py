"""Asking and telling on the box's screen, one seat at a time, while all other eyes are shut."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from kiosk.engine.touches import Act, OnSeat, Touch
from kiosk.language.messages import _
from kiosk.party.channels.channel import Channel
from kiosk.party.channels.lap import BLANK, LOOK, LOOK_AND_TOUCH, LOOK_AWAY, TO_REACH_IT, lap
from kiosk.party.channels.steps import Answers, Picks, Question, Reveal, Seats, Step
from kiosk.party.gathering import Gathering
from kiosk.party.settings import Equipment
from kiosk.party.text import lines
from kiosk.party.views.channels import LapSlot, Secret, SecretBallot
from kiosk.party.views.common import PartyAct
from kiosk.party.views.night import EyesShut
from kiosk.party.views.practice import PracticeLook
from kiosk.voice.phrases import Line, Phrase

# In seconds
TO_FIND_THE_CARD = 1.05
A_WORD = 1 / 3
TO_TOUCH = 4.6
TO_TOUCH_ANOTHER = 1.2  # for each name after the first
TO_FIND_A_PAGE = 2.0  # for each further page of names
TO_CALL_AGAIN = 8.0  # a voter who has touched nothing
_TO_SEE_A_PICK = 0.5
_TO_EXPLAIN_AGAIN = 5.0
_A_BALLOT = 4.5
_TO_SHUT_AND_OPEN = 7.0

NAMES_PER_PAGE = 16
SECOND_TRY = 1.5  # times as long
CALLS = 3  # before the vote goes on without a voter

HOW_TO_LOOK = Phrase(
    _(
        "To tell you your side, I call you one at a time. Only then, open your eyes, and look at"
        " the screen."
    )
)
HOLD_TO_SEE = Phrase(_("Hold your button while you look."))
FOR_THE_PHONELESS = Phrase(_("Now for anyone who has no phone."))
HOW_TO_TOUCH = Phrase(
    _(
        "With all eyes shut, I call each of you to look, and touch a name. The screen says what"
        " yours is for."
    )
)
COME_CLOSE = Phrase(_("If I am to call you, sit where you can reach my screen, or its mouse."))
THE_TWO_FACES = Phrase(_("The round face that smiles is innocent. The spiky one is infected."))
THEN_TOUCH = Phrase(_("If you can see both faces, touch the bright key."))
SECRET_VOTE = Phrase(_("When I say your name, and only then, look, and cast your ballot."))
YOUR_BALLOT = Phrase(_("{who}, your ballot."))
CHOOSING_LAP = Phrase(_("On your name, look, and touch a name."))
NO_TOUCH_FROM = Phrase(_("Keep your eyes shut. If you have not touched a name, I call you again."))
LOOKING_LAP = Phrase(_("Wait for your name."))
HOLDING_LAP = Phrase(_("On your name, hold your button."))
SOMEONE_MISSED_IT = Phrase(
    _("Keep your eyes shut. Someone missed their side, so we all look again.")
)
STILL_MISSED = Phrase(
    _("Someone has still not seen their side. In the morning, touch My side."), names_a_key=True
)


class ByScreen(Channel):
    lessons = (HOW_TO_LOOK, HOLD_TO_SEE, FOR_THE_PHONELESS, HOW_TO_TOUCH, COME_CLOSE)
    in_the_dark = (
        *(LOOKING_LAP, HOLDING_LAP, CHOOSING_LAP, LOOK, LOOK_AND_TOUCH, LOOK_AWAY),
        *(SOMEONE_MISSED_IT, STILL_MISSED, NO_TOUCH_FROM, lines.NO_CHOICE),
    )

    def takes(self, step: Step, seats: Seats, equipment: Equipment) -> Seats:
        return seats

    def seconds(self, step: Step, seats: Seats, equipment: Equipment) -> float:
        if isinstance(step, Question) and not step.at_night:
            return _TO_SHUT_AND_OPEN + len(seats) * (_A_BALLOT + BLANK)
        reach = TO_REACH_IT if equipment.is_upright else 1
        slot = time_to_touch(step) * reach if isinstance(step, Question) else _time_to_look(step)
        return len(seats) * (slot * equipment.settings.pace + BLANK)

    def explain(self, step: Step, seats: Seats, equipment: Equipment) -> Sequence[Phrase]:
        if isinstance(step, Question):
            whom = [FOR_THE_PHONELESS] * bool(equipment.phones)
            return *whom, HOW_TO_TOUCH, *[COME_CLOSE] * equipment.is_upright
        return HOW_TO_LOOK, *([HOLD_TO_SEE] if equipment.buttons.issuperset(seats) else [])

    async def choose(self, group: Gathering, question: Question, seats: Seats) -> Answers:
        ask = _choose_in_a_lap if question.at_night else _take_ballots
        return await ask(group, question, seats)

    async def reveal(self, group: Gathering, step: Reveal, secrets: Mapping[int, Secret]) -> Seats:
        """Shows each player their side in turn.

        If anyone never uncovers their side, all look again, so that nobody is singled out.
        """
        ring, seats, length = group.ring(), list(secrets), group.paced(_time_to_look(step))

        def look(seat: int) -> LapSlot:
            return LapSlot(ring[seat], len(ring.seats), secrets[seat])

        cue = HOLDING_LAP if group.equipment.buttons.issuperset(seats) else LOOKING_LAP
        if missed := set(seats) - set(await lap(group, cue, seats, look, length)):
            await group.say(SOMEONE_MISSED_IT)
            if missed - set(await lap(group, cue, seats, look, length * SECOND_TRY)):
                await group.say(STILL_MISSED)
        return ()

    async def practise_reveal(self, group: Gathering, seats: Seats, learners: Seats) -> bool:
        """Runs a practice lap, in which all that matters is said as well as written."""
        table, ring = group.table, group.ring()
        by_button = group.equipment.buttons.issuperset(seats)
        for seat in learners:
            view = PracticeLook(ring[seat], len(ring.seats), by_button, is_covered=by_button)
            call = group.line(LOOK, seat)
            if by_button:
                touch: Touch | None = await table.ask(
                    view, call, group.line(HOLD_TO_SEE), buttons=[seat]
                )
                if touch is not Act.DONE:
                    uncovered, linger = replace(view, is_covered=False), _time_to_look(Reveal())
                    faces = group.if_unheard(THE_TWO_FACES)
                    touch = await table.ask_briefly(uncovered, *faces, linger=group.paced(linger))
            else:
                touch = await _practise_a_look(group, view, call)
            if touch is Act.DONE:
                return False
        return True


def time_to_touch(question: Question) -> float:
    more_pages = max((len(question.candidates) - 2) // NAMES_PER_PAGE, 0)
    return TO_TOUCH + TO_TOUCH_ANOTHER * (question.most - 1) + TO_FIND_A_PAGE * more_pages


def _time_to_look(step: Reveal) -> float:
    return TO_FIND_THE_CARD + A_WORD * step.most_words


async def _choose_in_a_lap(group: Gathering, question: Question, seats: Seats) -> Answers:
    """Calls each player in turn to touch a name, and then any who didn't.

    Everyone must touch one, so neither a creaking chair nor a second call gives a side away.
    """
    ring, length, picks = group.ring(), group.paced(time_to_touch(question)), Picks()

    def look(seat: int) -> LapSlot:
        choices = tuple(ring[other] for other in question.choices_of(seat))
        secret = question.secret_of(seat)
        return LapSlot(ring[seat], len(ring.seats), secret, choices, question.most)

    if question.is_practice:
        return Answers(
            {seat: await _practise_a_choice(group, look(seat), length) for seat in seats}
        )
    for cue, slot in (CHOOSING_LAP, length), (NO_TOUCH_FROM, length * SECOND_TRY):
        seen = await lap(group, cue, seats, look, slot)
        picks |= {seat: view.picked for seat, view in seen.items() if view.picked}
        if not (seats := [seat for seat in seats if seat not in picks]):
            return Answers(picks)
    await group.say(lines.NO_CHOICE)
    return Answers(picks, late=seats)


async def _practise_a_look(group: Gathering, view: PracticeLook, call: Line) -> Touch | None:
    """Explains it again to a learner who touches nothing, and then goes on without them."""
    patience = group.paced(_TO_EXPLAIN_AGAIN)
    said = group.if_unheard(THE_TWO_FACES, THEN_TOUCH)
    if touch := await group.table.ask_briefly(view, call, *said, linger=patience):
        return touch
    said = [group.line(THE_TWO_FACES), group.line(THEN_TOUCH)]
    return await group.table.ask_briefly(view, call, *said, linger=patience)


async def _practise_a_choice(group: Gathering, view: LapSlot, length: float) -> tuple[int, ...]:
    """Goes on as soon as they have touched a name, since nothing is secret."""
    call = group.line(LOOK_AND_TOUCH, view.seat.number)
    if not isinstance(touch := await group.table.ask_briefly(view, call, linger=length), OnSeat):
        return ()
    group.table.show(replace(view, picked=(touch.seat,)))
    await group.table.wait(_TO_SEE_A_PICK)
    return (touch.seat,)


async def _take_ballots(group: Gathering, question: Question, voters: Seats) -> Answers:
    table, picks, late = group.table, Picks(), []
    group.eyes_are_shut = True
    table.show(EyesShut())
    for line in (*question.intro, group.line(lines.EYES_SHUT), group.line(SECRET_VOTE)):
        await table.say(line)
    for voter in voters:
        match await _take_a_ballot(group, question, voter):
            case None:
                late.append(voter)
            case (named,):
                picks[voter] = (named,)
        table.show(EyesShut())
        await group.say(LOOK_AWAY)
        await table.wait(BLANK)
    table.show(EyesShut(may_open=True))
    await group.say(lines.EYES_OPEN)
    group.eyes_are_shut = False
    return Answers(picks, late)


async def _take_a_ballot(group: Gathering, question: Question, voter: int) -> Seats | None:
    """Returns whom they named, which is nobody if they abstained; or None if they never came.

    A name that was touched counts, even if Cast never was.
    """
    view = SecretBallot(group.ring(), voter, question.choices_of(voter), None)
    patience = group.paced(TO_CALL_AGAIN)
    for _call in range(CALLS):
        touch = await group.table.ask_briefly(view, group.line(YOUR_BALLOT, voter), linger=patience)
        while isinstance(touch, OnSeat):
            view = replace(view, picked=touch.seat)
            touch = await group.table.ask_briefly(view, linger=patience)
        if touch is PartyAct.ABSTAIN:
            return ()
        if view.picked:
            return (view.picked,)
    return None

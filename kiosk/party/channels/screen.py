"""Asking and telling on the box's screen, one seat at a time.

By day a player shields it. By night there is a lap: all eyes are shut, and each player in turn
looks, for a slot that is just like everyone else's.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from kiosk.engine.touches import Act, OnSeat, Touch
from kiosk.language.messages import _
from kiosk.party.channels.channel import Channel
from kiosk.party.channels.steps import Answers, Picks, Question, Reveal, Seats, Step
from kiosk.party.gathering import Gathering
from kiosk.party.settings import Equipment
from kiosk.party.views.channels import LapSlot, Secret, SecretBallot
from kiosk.party.views.common import PartyAct
from kiosk.party.views.night import EyesShut
from kiosk.party.views.practice import PracticeLook
from kiosk.voice.phrases import Phrase

# In seconds
CALL = 0.5  # the screen stays blank while the name is said
TO_LOOK = 2.4
TO_READ_MORE = 1.6  # where there are roles, or several names
TO_READ_A_ROLE = 2.0  # on top of that, the first time
TO_TOUCH = 5.0
TO_FIND_A_PAGE = 2.0  # for each further page of names
BLANK = 0.8
_A_BALLOT = 3.5

NAMES_PER_PAGE = 16
MORE_TIME = 2.0  # times as long, for a player who has asked for it
SECOND_TRY = 1.5

HOW_TO_LOOK = Phrase(
    _(
        "To tell you your side, I call you one at a time. Only then, open your eyes, and look at"
        " the screen."
    )
)
HOLD_TO_SEE = Phrase(_("Hold your button while you look."))
THEN_TOUCH = Phrase(_("For now, touch it if you can read it."))
NAME_ON_THE_SCREEN = Phrase(_("In turn, shield the screen, and choose a name."))
YOUR_CHOICE = Phrase(_("{who}, your choice."))
SHIELDED_VOTE = Phrase(_("A secret vote. In turn, shield the screen, and cast your ballot."))
YOUR_BALLOT = Phrase(_("{who}, your ballot."))
CHOOSING_LAP = Phrase(
    _("When I say your name, and only then, look at the screen and touch a name.")
)
LOOKING_LAP = Phrase(_("Wait for your name."))
HOLDING_LAP = Phrase(_("On your name, hold your button."))
SOMEONE_MISSED_IT = Phrase(
    _("Keep your eyes shut. Someone missed their side, so we all look again.")
)
STILL_MISSED = Phrase(_("Someone has still not seen their side. In the morning, touch My side."))
LOOK = Phrase(_("{who}, look."))
LOOK_AND_TOUCH = Phrase(_("{who}, look and touch."))
LOOK_AWAY = Phrase(_("Eyes shut."))


class ByScreen(Channel):
    lessons = (HOW_TO_LOOK, HOLD_TO_SEE)
    in_the_dark = (
        *(LOOKING_LAP, HOLDING_LAP, CHOOSING_LAP, LOOK, LOOK_AND_TOUCH, LOOK_AWAY),
        *(SOMEONE_MISSED_IT, STILL_MISSED),
    )

    def takes(self, step: Step, seats: Seats, equipment: Equipment) -> Seats:
        return seats

    def seconds(self, step: Step, seats: Seats, equipment: Equipment) -> float:
        if isinstance(step, Question) and not step.at_night:
            return len(seats) * _A_BALLOT
        slot = time_to_touch(step) if isinstance(step, Question) else _time_to_look(step)
        return len(seats) * (CALL + slot * equipment.settings.pace + BLANK)

    def explain(self, step: Step, seats: Seats, equipment: Equipment) -> Sequence[Phrase]:
        if isinstance(step, Question):
            return ()  # the lap itself says how
        return self.lessons if equipment.buttons.issuperset(seats) else (HOW_TO_LOOK,)

    async def choose(self, group: Gathering, question: Question, seats: Seats) -> Answers:
        ask = _choose_in_a_lap if question.at_night else _choose_behind_a_hand
        return Answers(await ask(group, question, seats))

    async def reveal(self, group: Gathering, step: Reveal, secrets: Mapping[int, Secret]) -> Seats:
        """Shows each player their side in turn.

        If anyone never uncovers their side, all look again, so that nobody is singled out.
        """
        ring, seats, length = group.ring(), list(secrets), group.paced(_time_to_look(step))

        def look(seat: int) -> LapSlot:
            return LapSlot(ring[seat], len(ring.seats), secrets[seat], is_wordy=step.is_wordy)

        await group.say(HOLDING_LAP if group.equipment.buttons.issuperset(seats) else LOOKING_LAP)
        if missed := set(seats) - set(await _lap(group, seats, look, length)):
            await group.say(SOMEONE_MISSED_IT)
            await group.say(HOLDING_LAP)
            if missed - set(await _lap(group, seats, look, length * SECOND_TRY)):
                await group.say(STILL_MISSED)
        return ()

    async def practise_reveal(self, group: Gathering, seats: Seats, learners: Seats) -> bool:
        """Runs a practice lap, which waits for each learner."""
        table, ring = group.table, group.ring()
        for seat in learners:
            by_button = group.equipment.buttons.issuperset(seats)
            view = PracticeLook(ring[seat], len(ring.seats), by_button, is_covered=by_button)
            said = [group.line(LOOK, seat), *([] if by_button else group.if_unheard(THEN_TOUCH))]
            touch: Touch | None = await table.ask(view, *said, buttons=[seat])
            if by_button and touch is not Act.DONE:
                uncovered = replace(view, is_covered=False)
                touch = await table.ask_briefly(uncovered, linger=group.paced(TO_LOOK))
            if touch is Act.DONE:
                return False
        return True


def time_to_touch(question: Question) -> float:
    more_pages = (len(question.candidates) - 2) // NAMES_PER_PAGE
    return TO_TOUCH + TO_FIND_A_PAGE * max(more_pages, 0)


def _time_to_look(step: Reveal) -> float:
    return TO_LOOK + TO_READ_MORE * step.is_wordy + TO_READ_A_ROLE * step.has_new_roles


async def _choose_behind_a_hand(group: Gathering, question: Question, voters: Seats) -> Picks:
    how = SHIELDED_VOTE if question.is_a_vote else NAME_ON_THE_SCREEN
    ring, intro, picks = group.ring(), [*question.intro, *group.if_unheard(how)], Picks()
    for voter in voters:
        call = group.line(YOUR_BALLOT if question.is_a_vote else YOUR_CHOICE, voter)
        said, intro = [*intro, call], []
        view = SecretBallot(ring, voter, question.choices_of(voter), None, question.purpose)
        touch = await group.table.ask(view, *said)
        while isinstance(touch, OnSeat):
            picks[voter] = (touch.seat,)
            touch = await group.table.ask(replace(view, picked=touch.seat))
        if touch is PartyAct.ABSTAIN:
            picks.pop(voter, None)
    return picks


async def _choose_in_a_lap(group: Gathering, question: Question, seats: Seats) -> Picks:
    """Calls each player in turn to touch a name.

    Everyone touches a name, so that no creaking chair gives anyone away.
    """
    ring = group.ring()

    def look(seat: int) -> LapSlot:
        secret = Secret(seat in question.infected, allies=question.allies_of(seat))
        choices = tuple(ring[other] for other in question.choices_of(seat))
        return LapSlot(ring[seat], len(ring.seats), secret, choices)

    await group.say(CHOOSING_LAP)
    seen = await _lap(group, seats, look, group.paced(time_to_touch(question)))
    return {seat: (view.picked,) for seat, view in seen.items() if view.picked}


async def _lap(
    group: Gathering, seats: Seats, look: Callable[[int], LapSlot], length: float
) -> dict[int, LapSlot]:
    """Gives each seat its slot. Returns what each last saw, if it saw anything."""
    table, seen = group.table, {}
    by_button = group.equipment.buttons.issuperset(seats)
    call = max(CALL, group.longest_name(seats))
    for seat in seats:
        view = look(seat)
        table.start_saying(group.line(LOOK_AND_TOUCH if view.choices else LOOK, seat))
        await table.wait(call)
        ends = table.now() + length * (MORE_TIME if seat in group.setup.needs_time else 1)
        if last := await _slot(group, view, ends, by_button=by_button):
            seen[seat] = last
        table.show(EyesShut())
        table.start_saying(look_away := group.line(LOOK_AWAY))
        await table.wait(max(BLANK, table.sound.length(look_away) + 0.1))
    return seen


async def _slot(group: Gathering, view: LapSlot, ends: float, *, by_button: bool) -> LapSlot | None:
    table, seen = group.table, None
    uncovered = bool(view.choices) or not by_button
    while table.now() < ends:
        if uncovered or view.seat.number in table.seats.holding_down:
            table.show(seen := view)
        else:
            table.show(replace(view, secret=None))
        touch = await table.next_touch(ends, or_any_change=True)
        if isinstance(touch, OnSeat):
            view = replace(view, picked=touch.seat)
        elif touch is PartyAct.SHOW_SIDE:
            uncovered = True  # so that a dead button can't keep a player from their side
    return seen and view

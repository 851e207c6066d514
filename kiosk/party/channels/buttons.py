"""Choosing by button, in a sweep: names go by on a beat, and a player presses on one."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from kiosk.engine.input_queue import DOUBLE_PRESS
from kiosk.engine.seats import Buzz, Press
from kiosk.language.messages import _
from kiosk.party.channels.channel import Channel
from kiosk.party.channels.drumming import MOST_CHAIRS
from kiosk.party.channels.lap import with_a_pick
from kiosk.party.channels.steps import Answers, Picks, Question, Seats, Step
from kiosk.party.gathering import Gathering
from kiosk.party.settings import Equipment
from kiosk.party.text import lines
from kiosk.party.views.channels import Sweep
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Phrase

# In seconds
BEAT = 1.8
LAG = 0.2  # people are 0.2 to 2 s late, so a name's window opens this long after its beat
LEAD_IN = 0.6
DELIVERY = 0.35  # for a press in the last window to be debounced and reach us
TICK = 0.3  # of a buzzer

HOW_TO_SWEEP = Phrase(
    _(
        "Then I count, and everyone presses their button on a number that they have thought of."
        " Think of a new one each time."
    )
)
HOW_THE_CHOOSER_PRESSES = Phrase(
    _("One of the infected is marked with a dot, and presses when the victim is lit instead.")
)
BUTTONS_HIDDEN = Phrase(_("Keep the hand that presses hidden, under the table."))
SWEEP_VOTE = Phrase(
    _(
        "Keep your hand hidden. I will read the names. Press your button on the one that you"
        " suspect."
        " Your last press counts."
    ),
    _("Time to vote. Press on the name you want tested."),
    _("We vote. Press when you hear your suspect."),
)
DECOY = Phrase(_("To fool a neighbour's ears, press on an earlier name too."))
FEEL_THE_TICK = Phrase(_("If you felt a tick, your ballot counted."))
NIGHT_SWEEP = Phrase(_("Everyone, press on a number up to {n}."))
SEVERAL_NUMBERS = Phrase(_("Think of {n} numbers."))
SWEEP_AGAIN = Phrase(_("Someone has not pressed. Think of a new number."))
NUMBER = Phrase(_("{n}"))


class ByButton(Channel):
    is_shared = True
    lessons = (HOW_TO_SWEEP, HOW_THE_CHOOSER_PRESSES, BUTTONS_HIDDEN, DECOY, FEEL_THE_TICK)
    in_the_dark = (SEVERAL_NUMBERS, SWEEP_AGAIN, lines.NO_CHOICE)
    caution = BUTTONS_HIDDEN

    def takes(self, step: Step, seats: Seats, equipment: Equipment) -> Seats:
        if not (isinstance(step, Question) and equipment.buttons.issuperset(seats)):
            return ()
        if not step.at_night:
            return () if equipment.clicks_are_heard else seats
        can_drum = equipment.settings.quick_nights and equipment.chairs <= MOST_CHAIRS
        return (
            seats if equipment.is_everyone(seats) and not (step.is_for_everyone or can_drum) else ()
        )

    def seconds(self, step: Step, seats: Seats, equipment: Equipment) -> float:
        return len(seats) * BEAT * equipment.settings.pace

    def explain(self, step: Step, seats: Seats, equipment: Equipment) -> Sequence[Phrase]:
        return HOW_TO_SWEEP, HOW_THE_CHOOSER_PRESSES

    async def prepare(self, group: Gathering, most: int) -> None:
        if group.equipment.all_have_buttons:
            await super().prepare(group, most)
            await group.prepare(NIGHT_SWEEP, n=len(group.present))
            counted = range(1, len(group.present) + 1)
            await group.table.sound.prepare([NUMBER.line(n=number) for number in counted])

    async def choose(self, group: Gathering, question: Question, seats: Seats) -> Answers:
        view = Sweep(
            group.ring(),
            question.purpose,
            allies=question.allies,
            picks=question.most,
            practice_on=question.practice_on,
            chooser=question.chooser,
        )
        group.table.show(view)
        ask = _ask_by_night if question.at_night else _ask_by_day
        return await ask(group, question, seats, view)


async def _ask_by_day(group: Gathering, question: Question, voters: Seats, view: Sweep) -> Answers:
    table = group.table
    for line in (*question.intro, group.line(SWEEP_VOTE), *group.if_unheard(DECOY)):
        await table.say(line)
    with table.sound.ambience(Effect.WIND, group.settings.wind):  # over the clicks
        picks = await sweep(group, question.candidates, view)
    picks = {seat: named for seat, named in picks.items() if seat in voters}
    if ticked := group.equipment.buzzers.intersection(picks):
        table.seats.buzz({group.stations.names[seat - 1]: Buzz.STEADY for seat in ticked}, TICK)
        await table.wait(TICK)
        await group.say_once(FEEL_THE_TICK)
    return Answers(picks, late=[seat for seat in voters if seat not in picks])


async def _ask_by_night(group: Gathering, question: Question, seats: Seats, view: Sweep) -> Answers:
    """Everyone presses as often, each on beats of their own, and one seat's presses count.

    If all the infected pressed on the victim, their clicks would come together. The names go by
    in a random order, or a listener could count the beats to a click. A second round follows
    anyone's silence, so it says nothing of who the chooser is.
    """
    choosers, picks = [question.chooser] if question.chooser else question.infected, Picks()
    silent = set(question.infected if question.is_practice else seats)
    for is_the_first in True, False:
        if not is_the_first:
            group.table.show(view)
            await group.say(SWEEP_AGAIN)
        if question.most > 1:
            await group.say(SEVERAL_NUMBERS, n=question.most)
        await group.say(NIGHT_SWEEP, n=len(question.candidates))
        order = group.shuffler.sample(question.candidates, len(question.candidates))
        pressed = await sweep(group, order, view)
        picks |= {seat: named for seat, named in pressed.items() if seat in choosers}
        silent.difference_update(pressed)
        if not silent or question.is_practice:
            return Answers(picks)
    await group.say(lines.NO_CHOICE)
    return Answers(picks, late=sorted(silent))


async def sweep(group: Gathering, order: Seats, view: Sweep) -> Picks:
    """Returns each seat's last presses. Nothing that can be seen or heard depends on a press."""
    table, beat = group.table, group.paced(BEAT)
    if not view.at_night:
        await group.prepare(lines.NAME)
        beat = max(beat, group.longest_name(order) + 2 * LAG)
    start = table.now() + LEAD_IN
    with table.seats.presses() as presses:
        # Every beat is timed from the start, so that lateness doesn't add up.
        for number, seat in enumerate(order):
            await table.wait_for_beat(start + number * beat)
            table.sound.play(Effect.BEAT)
            call = (
                group.line(NUMBER, n=number + 1) if view.at_night else group.line(lines.NAME, seat)
            )
            table.start_saying(call)
            table.show(replace(view, seat=seat))
        await table.wait_for_beat(start + len(order) * beat + LAG + DELIVERY)
    picks = _in_order(presses, order, start + LAG, beat)
    return {seat: named[-view.picks :] for seat, named in picks.items()}


def _in_order(presses: Iterable[Press], order: Seats, opens: float, beat: float) -> Picks:
    picks: Picks = {}
    last: dict[int, float] = {}  # when each seat last pressed
    for press in sorted(presses):
        number = int((press.at - opens) // beat)
        is_a_double = press.at - last.get(press.seat, -math.inf) < DOUBLE_PRESS
        if 0 <= number < len(order) and not is_a_double:
            picks[press.seat] = with_a_pick(picks.get(press.seat, ()), order[number], len(order))
            last[press.seat] = press.at
    return picks

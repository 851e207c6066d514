"""Choosing by button, in a sweep: names go by on a beat, and a player presses on one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kiosk.engine.seats import Press
from kiosk.language.messages import _
from kiosk.party.channels.channel import Channel
from kiosk.party.channels.steps import Answers, Picks, Question, Seats, Step
from kiosk.party.gathering import Gathering
from kiosk.party.settings import Equipment
from kiosk.party.text import lines
from kiosk.party.views.channels import Sweep
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Phrase

# In seconds
BEAT = 1.5
LAG = 0.25  # people are late, never early, so a name's window opens this long after its beat
LEAD_IN = 0.6
DELIVERY = 0.35  # for a press in the last window to be debounced and reach us

HOW_TO_SWEEP = Phrase(
    _("The screen shows each name in turn, and the infected press their buttons on the victim's.")
)
HOW_TO_COVER = Phrase(_("The rest of you press too, at any time, so that no click stands out."))
BUTTONS_HIDDEN = Phrase(_("Keep the hand that presses hidden, under the table."))
NAME_BY_SWEEP = Phrase(_("I will read the names. Press your button on the one you choose."))
SWEEP_VOTE = Phrase(
    _(
        "Keep your hand hidden. I will read the names. Press your button on the one you want"
        " tested. Your last press counts."
    ),
    _("Time to vote. Press on the name you want tested."),
    _("We vote. Press when you hear your suspect."),
)
NIGHT_SWEEP = Phrase(_("Everyone, press once."))
NIGHT_SWEEP_SEVERAL = Phrase(_("Everyone, press {n} times."))


class ByButton(Channel):
    is_shared = True
    lessons = (HOW_TO_SWEEP, HOW_TO_COVER, BUTTONS_HIDDEN)
    in_the_dark = (NIGHT_SWEEP, NIGHT_SWEEP_SEVERAL)
    caution = BUTTONS_HIDDEN

    def takes(self, step: Step, seats: Seats, equipment: Equipment) -> Seats:
        if not (isinstance(step, Question) and equipment.buttons.issuperset(seats)):
            return ()
        suits_the_night = equipment.is_everyone(seats) and not equipment.settings.quick_nights
        return seats if suits_the_night or not step.at_night else ()

    def seconds(self, step: Step, seats: Seats, equipment: Equipment) -> float:
        return len(seats) * BEAT * equipment.settings.pace

    def explain(self, step: Step, seats: Seats, equipment: Equipment) -> Sequence[Phrase]:
        return HOW_TO_SWEEP, HOW_TO_COVER

    async def choose(self, group: Gathering, question: Question, seats: Seats) -> Answers:
        order: Seats = question.candidates
        most, purpose = question.most, question.purpose
        view = Sweep(group.ring(), purpose, None, question.allies, most, question.practice_on)
        group.table.show(view)
        for line in question.intro:
            await group.table.say(line)
        if question.at_night:
            await group.say(NIGHT_SWEEP if most == 1 else NIGHT_SWEEP_SEVERAL, n=most)
            # In seat order, a listener could count the beats to the infected's clicks.
            order = group.shuffler.sample(order, len(order))
        else:
            await group.say(SWEEP_VOTE if question.is_a_vote else NAME_BY_SWEEP)
        picks = await sweep(group, order, view)
        # At night the innocent press with their eyes shut, so their presses mean nothing.
        choosers = question.infected if question.at_night else seats
        return Answers({seat: named for seat, named in picks.items() if seat in choosers})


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
            if not view.at_night:
                table.start_saying(group.line(lines.NAME, seat))
            table.show(replace(view, seat=seat))
        await table.wait_for_beat(start + len(order) * beat + LAG + DELIVERY)
    picks = _in_order(presses, order, start + LAG, beat)
    return {seat: named[-view.picks :] for seat, named in picks.items()}


def _in_order(presses: Iterable[Press], order: Seats, opens: float, beat: float) -> Picks:
    picks: Picks = {}
    for press in sorted(presses):
        number = int((press.at - opens) // beat)
        if 0 <= number < len(order) and order[number] not in picks.get(press.seat, ()):
            picks[press.seat] = (*picks.get(press.seat, ()), order[number])
    return picks

"""Choosing a victim on the screen, while everyone drums on the table to cover the touches."""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.engine.touches import OnSeat
from kiosk.language.messages import _
from kiosk.party.channels import screen
from kiosk.party.channels.channel import Channel
from kiosk.party.channels.steps import Answers, Question, Seats, Step
from kiosk.party.gathering import Gathering
from kiosk.party.settings import Equipment
from kiosk.party.views.channels import Drum
from kiosk.voice.phrases import Phrase

# In seconds
TO_TOUCH_ANOTHER = 2.0  # for each victim after the first
_TO_CALL_IT = 4.0

HOW_TO_DRUM = Phrase(
    _(
        "Everyone drums on the table, to cover the sound, while one of the infected touches the"
        " victim's name."
    )
)
DRUM = Phrase(_("Everyone, drum on the table. Infected, touch the screen."))
STOP_DRUMMING = Phrase(_("Stop drumming."))


class ByDrumming(Channel):
    is_shared = True
    lessons = (HOW_TO_DRUM,)
    in_the_dark = (DRUM, STOP_DRUMMING)
    closing = STOP_DRUMMING

    def takes(self, step: Step, seats: Seats, equipment: Equipment) -> Seats:
        is_wanted = equipment.settings.quick_nights is not False and equipment.is_everyone(seats)
        return seats if is_wanted and isinstance(step, Question) and step.at_night else ()

    def seconds(self, step: Step, seats: Seats, equipment: Equipment) -> float:
        assert isinstance(step, Question)
        return _TO_CALL_IT + _time_to_touch(step) * equipment.settings.pace

    def explain(self, step: Step, seats: Seats, equipment: Equipment) -> Sequence[Phrase]:
        return self.lessons

    async def choose(self, group: Gathering, question: Question, seats: Seats) -> Answers:
        table, ring, line = group.table, group.ring(), group.line(DRUM)
        view = Drum(
            tuple(ring[seat] for seat in question.candidates),
            question.allies,
            question.most,
            practice_on=ring[question.practice_on] if question.practice_on else None,
        )
        ends = table.now() + table.sound.length(line) + group.paced(_time_to_touch(question))
        table.show(view)
        table.start_saying(line)
        while isinstance(touch := await table.next_touch(ends), OnSeat):
            # A second touch doesn't undo the first: two of the infected may reach for one name.
            others = tuple(seat for seat in view.picked if seat != touch.seat)
            table.show(view := replace(view, picked=(*others, touch.seat)[-question.most :]))
        return Answers(dict.fromkeys(question.infected, view.picked))


def _time_to_touch(question: Question) -> float:
    return screen.time_to_touch(question) + TO_TOUCH_ANOTHER * (question.most - 1)

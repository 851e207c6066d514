"""Choosing a victim on the screen, while everyone drums beside it.

Every hand is already there, so the guilty one moves only inches, and the noise covers its touch.
"""

from collections.abc import Sequence
from dataclasses import replace

from kiosk.engine.touches import OnSeat
from kiosk.language.messages import _
from kiosk.party.channels import screen
from kiosk.party.channels.channel import Channel
from kiosk.party.channels.lap import with_a_pick
from kiosk.party.channels.steps import Answers, Question, Seats, Step
from kiosk.party.gathering import Gathering
from kiosk.party.settings import Equipment
from kiosk.party.text import lines
from kiosk.party.views.channels import Drum
from kiosk.voice.phrases import Phrase

# In seconds
_TO_CALL_IT = 7.0

MOST_CHAIRS = 10  # at a larger table, not everyone can reach the box

HOW_TO_DRUM = Phrase(
    _(
        "Everyone leans in, and drums on the table just beside me. That hides one of the infected,"
        " who touches the victim's name."
    )
)
DRUM = Phrase(_("Everyone, lean in and drum. If you are infected, touch the screen."))
KEEP_DRUMMING = Phrase(_("Go on drumming. I still need a name."))
SIT_BACK = Phrase(_("Eyes shut, and sit back."))


class ByDrumming(Channel):
    is_shared = True
    lessons = (HOW_TO_DRUM,)
    in_the_dark = (DRUM, KEEP_DRUMMING, SIT_BACK, lines.NO_CHOICE)
    closing = SIT_BACK

    def takes(self, step: Step, seats: Seats, equipment: Equipment) -> Seats:
        is_wanted = equipment.settings.quick_nights is not False and equipment.is_everyone(seats)
        suits = isinstance(step, Question) and step.at_night and not step.is_for_everyone
        return seats if is_wanted and suits and equipment.chairs <= MOST_CHAIRS else ()

    def seconds(self, step: Step, seats: Seats, equipment: Equipment) -> float:
        assert isinstance(step, Question)
        return _TO_CALL_IT + screen.time_to_touch(step) * equipment.settings.pace

    def explain(self, step: Step, seats: Seats, equipment: Equipment) -> Sequence[Phrase]:
        return self.lessons

    async def choose(self, group: Gathering, question: Question, seats: Seats) -> Answers:
        """Asks once more if too few names were touched. Nobody can tell who was slow."""
        table = group.table
        view = Drum(group.ring(), question.allies, question.most, (), question.practice_on)
        table.show(view)
        for cue in DRUM, KEEP_DRUMMING:
            table.start_saying(group.line(cue))
            ends = table.quiet_since + group.paced(screen.time_to_touch(question))
            while isinstance(touch := await table.next_touch(ends), OnSeat):
                view = replace(view, picked=with_a_pick(view.picked, touch.seat, question.most))
                table.show(view)
            if len(view.picked) == question.most:
                break
        else:
            await group.say(lines.NO_CHOICE)
        return Answers(dict.fromkeys(question.infected, view.picked))

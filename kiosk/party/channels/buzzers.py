"""Telling by buzzer, with a signal: all start and end together, and only the pattern differs."""

from collections.abc import Collection, Mapping, Sequence

from kiosk.engine.seats import Buzz
from kiosk.language.messages import _
from kiosk.party.channels.channel import Channel
from kiosk.party.channels.steps import Reveal, Seats, Step
from kiosk.party.gathering import Gathering
from kiosk.party.settings import Equipment
from kiosk.party.views.channels import Secret
from kiosk.party.views.night import EyesShut
from kiosk.voice.phrases import Phrase

# In seconds
SIGNAL = 3.0
TO_TAKE_IT_IN = 0.4
_TO_CALL_IT = 2.0

HOW_TO_FEEL = Phrase(_("Last, your buzzer tells you your side."))
MAKE_A_FIST = Phrase(_("Make a fist."))
WHAT_THE_SIGNAL_MEANS = Phrase(_("One long buzz means innocent. Several short ones mean infected."))
HOW_TO_FEEL_A_NUMBER = Phrase(_("Then it gives your number: one, two or three buzzes."))
YOUR_NUMBER = Phrase(_("Now your number."))
PRACTICE_SIGNAL = Phrase(_("That was one long buzz, which means innocent."))


class ByBuzzer(Channel):
    is_instant = True
    lessons = (HOW_TO_FEEL, HOW_TO_FEEL_A_NUMBER, WHAT_THE_SIGNAL_MEANS)
    in_the_dark = (MAKE_A_FIST, YOUR_NUMBER, WHAT_THE_SIGNAL_MEANS)

    def takes(self, step: Step, seats: Seats, equipment: Equipment) -> Seats:
        can_tell_it = isinstance(step, Reveal) and not step.needs_words
        all_can_feel_it = equipment.is_everyone(seats) and equipment.buzzers.issuperset(seats)
        return seats if can_tell_it and all_can_feel_it else ()

    def seconds(self, step: Step, seats: Seats, equipment: Equipment) -> float:
        assert isinstance(step, Reveal)
        return (_TO_CALL_IT + SIGNAL) * (1 + len(step.clues) + step.has_numbers)

    def explain(self, step: Step, seats: Seats, equipment: Equipment) -> Sequence[Phrase]:
        assert isinstance(step, Reveal)
        return (
            HOW_TO_FEEL,
            *(lesson for clue in step.clues for lesson in clue.lessons),
            *[HOW_TO_FEEL_A_NUMBER] * step.has_numbers,
        )

    async def reveal(self, group: Gathering, step: Reveal, secrets: Mapping[int, Secret]) -> Seats:
        group.table.show(EyesShut())
        await group.say(MAKE_A_FIST)
        if step.is_the_first:
            await group.say_once(WHAT_THE_SIGNAL_MEANS)
        await buzz(group, [seat for seat, secret in secrets.items() if secret.infected])
        group.table.show(EyesShut(signals=1))
        for clue in step.clues:
            await group.say(clue.call)
            await buzz(group, clue.yes, twice=clue.blank)
        if any(secret.number for secret in secrets.values()):  # all have one, or none has
            await group.say(YOUR_NUMBER)
            await _signal(group, {seat: Buzz(secret.number) for seat, secret in secrets.items()})
        return ()

    async def practise_reveal(self, group: Gathering, seats: Seats, learners: Seats) -> bool:
        await group.say(MAKE_A_FIST)
        await buzz(group, pulsing=())
        await group.say(PRACTICE_SIGNAL)
        return True


async def buzz(group: Gathering, pulsing: Collection[int], twice: Collection[int] = ()) -> None:
    others = dict.fromkeys(pulsing, Buzz.PULSING) | dict.fromkeys(twice, Buzz.TWICE)
    await _signal(group, {seat: others.get(seat, Buzz.STEADY) for seat in group.present})


async def _signal(group: Gathering, patterns: Mapping[int, Buzz]) -> None:
    group.table.seats.buzz({group.stations.names[s - 1]: p for s, p in patterns.items()}, SIGNAL)
    await group.table.wait(SIGNAL + TO_TAKE_IT_IN)

"""Decides which seat uses which channel for a step, and runs the step.

The night, the vote, the practice and the estimate of a game's length all go by `share_out`.
"""

from collections.abc import Mapping
from dataclasses import replace

from kiosk.language.messages import _
from kiosk.party.channels.buttons import ByButton
from kiosk.party.channels.buzzers import ByBuzzer
from kiosk.party.channels.channel import Channel
from kiosk.party.channels.drumming import ByDrumming
from kiosk.party.channels.phones.channel import ByPhone
from kiosk.party.channels.screen import ByScreen
from kiosk.party.channels.steps import Answers, Picks, Question, Reveal, Seats, Step
from kiosk.party.gathering import Gathering
from kiosk.party.settings import Equipment
from kiosk.party.views.channels import Secret
from kiosk.voice.phrases import Line, Phrase

# Each takes what seats it can, in this order. The screen takes any.
CHANNELS: list[Channel] = [ByPhone(), ByBuzzer(), ByButton(), ByDrumming(), ByScreen()]

_VOTE_AT_THE_BOX = _("Your phone missed this vote, so your turn is at the box. Put the phone down.")


def share_out(
    step: Step, seats: Seats, equipment: Equipment, after: Channel | None = None
) -> dict[Channel, Seats]:
    """Returns the channels that serve these seats, and the seats of each."""
    shares = {}
    for channel in CHANNELS[CHANNELS.index(after) + 1 if after else 0 :]:
        if seats and (taken := channel.takes(step, seats, equipment)):
            shares[channel] = taken
            seats = [seat for seat in seats if seat not in taken]
    return shares


class Plan:
    """The channels of a table as it is now. It doesn't change if a device then comes or goes."""

    def __init__(self, group: Gathering) -> None:
        self.group = group
        self.equipment = group.equipment
        self._in_use: Channel | None = None  # during a night

    def leave_out_the_missing(self) -> list[Line]:
        """Gives the seats that have lost touch with a channel to others. Returns what to say."""
        said = []
        for channel in CHANNELS:
            if missing := channel.missing(self.group):
                self.equipment = self.equipment.without_phones(missing)
                said += channel.give_up_on(self.group, missing)
        return said

    def shares(self, step: Step) -> dict[Channel, Seats]:
        return share_out(step, self.equipment.seats, self.equipment)

    def first(self, step: Step) -> Channel:
        """Returns the channel that sets the step's character: the first to take a seat."""
        return next(iter(self.shares(step)))

    async def prepare(self, most: int) -> None:
        """Renders all that the channels may say: doing so in the dark would make a night uneven."""
        for channel in CHANNELS:
            await channel.prepare(self.group, most)

    def explain(self, step: Step) -> list[Phrase]:
        return [
            phrase
            for channel, seats in self.shares(step).items()
            for phrase in channel.explain(step, seats, self.equipment)
        ]

    async def ballots(self, question: Question, voters: Seats) -> Answers:
        """Asks by day. A voter whom one channel loses is asked on a later one."""
        picks: Picks = {}
        late: list[int] = []
        channel, lost = None, set[int]()
        while voters:
            channel, seats = self._next(question, voters, channel)
            with self.group.table.phones.noting(lost, _VOTE_AT_THE_BOX):
                answers = await channel.choose(self.group, question, seats)
            lost.update(answers.lost)
            picks |= answers.picks
            late += answers.late
            voters = [seat for seat in voters if seat not in seats or seat in answers.lost]
            if voters:
                intro = [self.group.line(channel.hand_over)] if channel.hand_over else []
                question = replace(question, intro=intro)
        return Answers(picks, late)

    async def begin_night(self, step: Step) -> None:
        """Opens a night whose first step is this one."""
        channels = list(self.shares(step))
        self._in_use = channels[-1 if isinstance(step, Question) else 0]
        await self._in_use.begin_night(self.group, has_others=len(channels) > 1)

    async def victims(self, question: Question) -> Picks:
        """Asks by night. The channels go last first, since the better ones show earlier picks.

        A seat that one of them loses is asked on another, and stays there for the night.
        """
        picks: Picks = {}
        due = list(self.shares(question).items())
        while due:
            channel, seats = due.pop()
            await self._turn_to(channel)
            answers = await channel.choose(self.group, replace(question, earlier=picks), seats)
            picks = picks | answers.picks
            self.equipment = self.equipment.without_phones(answers.lost)
            apart = replace(question, is_for_everyone=True)
            due += share_out(apart, answers.lost, self.equipment, channel).items()
        return picks

    async def reveal(self, step: Reveal, secrets: Mapping[int, Secret]) -> None:
        """Tells these seats. One whom a channel loses is told on a later one."""
        channel = None
        while secrets:
            channel, seats = self._next(step, list(secrets), channel)
            await self._turn_to(channel)
            lost = await channel.reveal(self.group, step, {seat: secrets[seat] for seat in seats})
            secrets = {s: secret for s, secret in secrets.items() if s not in seats or s in lost}

    @property
    def dawn(self) -> Phrase:
        """The words that end the night, for eyes as the last channel has left them."""
        assert self._in_use
        return self._in_use.dawn

    def _next(self, step: Step, seats: Seats, after: Channel | None) -> tuple[Channel, Seats]:
        return next(iter(share_out(step, seats, self.equipment, after).items()))

    async def _turn_to(self, channel: Channel) -> None:
        if not self._in_use or self._in_use.needs_shut_eyes != channel.needs_shut_eyes:
            await channel.take_over(self.group)
        self._in_use = channel

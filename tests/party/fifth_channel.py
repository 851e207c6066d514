"""A whole channel in one file: earpieces, through which a guest is told and asked in a whisper."""

from kiosk.language.messages import _
from kiosk.party.channels.channel import Channel
from kiosk.party.channels.steps import Answers
from kiosk.voice.phrases import Phrase

TO_WHISPER = 40.0  # seconds
HOW_TO_LISTEN = Phrase(_("If you have an earpiece, I will whisper to you."))
LISTEN = Phrase(_("Listen to your earpiece."))


class ByEarpiece(Channel):
    lessons = (HOW_TO_LISTEN,)
    in_the_dark = (LISTEN,)

    def __init__(self, wearers, answer):
        """`answer(question, seat)` stands for the microphone. It gives seats, or nothing."""
        self.wearers, self.answer = wearers, answer
        self.told = []

    def takes(self, step, seats, equipment):
        return [seat for seat in seats if seat in self.wearers]

    def seconds(self, step, seats, equipment):
        return TO_WHISPER

    def explain(self, step, seats, equipment):
        return self.lessons

    async def choose(self, group, question, seats):
        await self._whisper(group)
        answers = {seat: self.answer(question, seat) for seat in seats}
        return Answers({seat: picks for seat, picks in answers.items() if picks})

    async def reveal(self, group, step, secrets):
        await self._whisper(group)
        self.told.append({seat: secret.infected for seat, secret in secrets.items()})
        return ()

    async def _whisper(self, group):
        await group.say(LISTEN)
        await group.table.wait(TO_WHISPER)

"""A round of The Dog: numbers in the dark, the questions, and a short talk."""

import math
from collections.abc import Callable
from contextlib import suppress

from kiosk.engine.phone_views import PhoneView
from kiosk.engine.touches import Act
from kiosk.language.messages import _
from kiosk.party import questions
from kiosk.party.channels.phones.by_night import COVER
from kiosk.party.channels.plan import Plan
from kiosk.party.host.dog.huddle import Huddle
from kiosk.party.rules import Infect, numbers
from kiosk.party.rules.dog import ROUNDS, DogPhase
from kiosk.party.scenes import quiz
from kiosk.party.scenes.nightfall import NotNeeded, before_any_night, until_ready
from kiosk.party.text import dog
from kiosk.party.text.quiz.lines import ABOUT_THE_ANSWERS
from kiosk.party.views.common import PartyAct
from kiosk.party.views.dog import DogDawn, DogStory, DogTalk
from kiosk.party.views.night import Dusk
from kiosk.voice.effects import Effect
from kiosk.voice.phrases import Line

# In seconds
TO_TALK = 45
MORE_TIME = 60
TICK = 0.25


async def teach(huddle: Huddle) -> None:
    """Tells the story and teaches Questions, unless a touch skips it."""
    for headline, phrase in (
        (_("One of you, or the dog"), dog.STORY),
        (_("Three rounds, one test"), dog.HOW_TO_WIN),
    ):
        if await huddle.table.ask_briefly(DogStory(huddle.ring(), headline), huddle.line(phrase)):
            huddle.times_said.update(quiz.LESSONS)
            return
    await quiz.teach(huddle)


async def deal_the_numbers(huddle: Huddle) -> None:
    """Tells everyone their side and their number. One that was stored is told again."""
    game, this_round = huddle.game, huddle.round + 1
    said = [huddle.line(dog.NEXT_ROUND, n=this_round)] if this_round > 1 else []
    plan = await _get_ready(huddle, this_round, said)
    if not game.untold:
        with game.as_one():
            if game.state.phase is DogPhase.INFECT:
                game.play(Infect(huddle.chance.choice(game.state.suspects)))
            drawn = numbers.draw(game.state.infected_players, huddle.chance)
            game.play(drawn, **quiz.next_set(huddle))
    with game.telling():
        await _tell_in_the_dark(huddle, plan, this_round)
    await _wake(huddle, plan)


async def _tell_them_again(huddle: Huddle) -> None:
    """Tells everyone, so that nobody can see who needed it."""
    with suppress(NotNeeded):
        plan = await _get_ready(huddle, huddle.round, [huddle.line(dog.NUMBERS_AGAIN)], again=True)
        await _tell_in_the_dark(huddle, plan, huddle.round)
        await _wake(huddle, plan)


async def _get_ready(
    huddle: Huddle, this_round: int, said: list[Line], *, again: bool = False
) -> Plan:
    step = questions.sides_in_the_dog(this_round)
    view = Dusk(
        huddle.ring(), step.title, "", can_reseat=not huddle.game.has_begun, is_a_repeat=again
    )
    huddle.show_the_phones(step.title, _("Listen to the box."))
    await before_any_night(huddle, view)
    return await until_ready(huddle, view, said + huddle.if_unheard(*Plan(huddle).explain(step)))


async def _tell_in_the_dark(huddle: Huddle, plan: Plan, this_round: int) -> None:
    table, step, seats = huddle.table, questions.sides_in_the_dog(this_round), huddle.present
    huddle.eyes_are_shut = True
    table.phones.rest(
        {s: PhoneView(huddle.name(s), step.title, is_dark=True, cover=COVER) for s in seats}
    )
    with table.sound.ambience(Effect.WIND, huddle.settings.wind):
        await plan.begin_night(step)
        await plan.reveal(step, {seat: huddle.secret_of(huddle.game.state, seat) for seat in seats})


async def _wake(huddle: Huddle, plan: Plan) -> None:
    huddle.table.phones.clear_captions()
    huddle.table.show(DogDawn(huddle.ring()))
    await huddle.say(plan.dawn)
    huddle.eyes_are_shut = False
    huddle.show_the_phones(_("Round {number}", number=huddle.round), _("Listen to the box."))


async def ask_the_questions(huddle: Huddle) -> None:
    game, asked = huddle.game, quiz.latest_set(huddle.game.record.written)
    huddle.show_the_phones(_("Round {number}", number=huddle.round), _("Listen to the box."))
    await quiz.ask(huddle, asked, game.known.rounds[-1].number, lambda: _tell_them_again(huddle))
    game.change_setup(asked=huddle.round)


async def talk(huddle: Huddle) -> None:
    """Runs the clock. When it is up, the table still goes on only at a touch."""
    game = huddle.game
    question = quiz.latest_set(game.record.written).questions[game.known.rounds[-1].number - 1]
    views = huddle.show_the_phones(_("Round {number}", number=huddle.round), question)
    with huddle.table.phones.asking() as poll:

        def set_the_clock(ends: float) -> None:
            if poll.until != ends:
                poll.until = ends
                huddle.table.phones.show(views)

        await _count_down(huddle, question, set_the_clock)


async def _count_down(huddle: Huddle, question: str, on_phones: Callable[[float], None]) -> None:
    table = huddle.table
    to_say = [huddle.line(ABOUT_THE_ANSWERS)] if huddle.talk_left is None else []
    ends = table.now() + (TO_TALK if huddle.talk_left is None else huddle.talk_left)
    while True:
        on_phones(ends)
        before, left = huddle.talk_left, max(ends - table.now(), 0)
        if before and before > TO_TALK / 3 >= left:
            to_say.append(huddle.line(dog.TALK))
        if before and not left:
            to_say.append(huddle.line(dog.TIME_IS_UP))
        huddle.talk_left = left
        seconds = math.ceil(round(left, 3))
        table.show(DogTalk(huddle.ring(), huddle.round, huddle.round == ROUNDS, seconds, question))
        if to_say:
            table.say_in_background(to_say.pop())
        touch = await table.next_touch(table.now() + TICK if left else None)
        if touch is PartyAct.MORE_TIME:
            ends = max(ends, table.now()) + MORE_TIME
        elif touch is Act.GO:
            huddle.talked_in, huddle.talk_left = huddle.round, None
            return
